import { html, Sheet, t, useEffect, useState } from "arcade/kit";
import { statusOf } from "../board/host.js";
import { NarratedLine } from "../board/names.js";
import { delayOf } from "./notices.js";
import { read } from "./server.js";
import { act } from "./session.js";
import { close } from "./store.js";

/** @import { Table } from "./store.js" */

/**
 * `{ type: "endTurn", to: ["a1", "b2"] }` as "end turn, to a1 b2".
 * @param {unknown} part
 * @returns {string}
 */
export function actionText(part) {
  if (Array.isArray(part)) return part.map(actionText).join(" ");
  if (part === null || typeof part !== "object") return String(part);
  return Object.entries(part)
    .filter(([, value]) => value !== null)
    .map(([key, value]) => (key === "type" ? value : `${key} ${actionText(value)}`))
    .join(", ")
    .replace(/([a-z])([A-Z])/g, (_, before, capital) => `${before} ${capital.toLowerCase()}`);
}

/**
 * The board and the moves as an agent reads them, which also suits a screen reader.
 * @param {{ table: Table }} props
 */
export function TextBoard({ table }) {
  const { nameOf } = table;
  const { seq } = table.view.state;
  const [shown, setShown] = useState({ seq: -1, text: "", moves: /** @type {object[]} */ ([]) });
  useEffect(() => {
    const reading = new AbortController();
    const replies = ["view?format=text", "view?moves=1"].map((path) => read(path, reading.signal));
    Promise.all(replies).then(([text, view]) => {
      if (text && view) setShown({ seq: view.state.seq, text, moves: view.moves ?? [] });
    });
    return () => reading.abort();
  }, [seq]);

  /** @param {Event} event @param {object} move */
  function play(event, move) {
    if (shown.seq !== seq) return;
    // The button is about to go, and the focus must not go with it.
    /** @type {HTMLElement} */ (
      /** @type {HTMLElement} */ (event.currentTarget).closest(".sheet-body")
    ).focus();
    act(move);
  }
  return html`<${Sheet} title=${t("Text board and moves")} onClose=${close} wide>
    <div class="stack">
      <div role="status">
        <p>
          ${table.lines.filter((line) => line.seq === seq).map(({ tpl }) => html`<${NarratedLine} tpl=${tpl} nameOf=${nameOf} countFrom=${0} />${" "}`)}
        </p>
        <p><b>${delayOf(table) ?? statusOf(table.view, nameOf)}</b></p>
      </div>
      <h3>${t("Your moves")}</h3>
      <div class="row moves" data-seq=${shown.seq} lang=${shown.moves.length ? "en" : undefined}>
        ${shown.moves.map((move) => html`<button class="button small" onClick=${(/** @type {Event} */ event) => play(event, move)}>${actionText(move)}</button>`)}
        ${shown.seq < 0 && html`<span class="spinner" />`}
        ${shown.seq >= 0 && shown.moves.length === 0 && html`<p class="muted">${t("Nothing to decide now.")}</p>`}
      </div>
      <h3>${t("Board")}</h3>
      <pre class="snippet text-board" lang="en" tabindex="0">${shown.text}</pre>
    </div>
  <//>`;
}
