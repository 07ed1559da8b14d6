import { html, Sheet, t, useEffect, useState } from "arcade/kit";
import { statusOf } from "../board/host.js";
import { NarratedLine } from "../board/names.js";
import { delayOf } from "./notices.js";
import { language } from "./page.js";
import { read } from "./server.js";
import { act } from "./session.js";
import { close } from "./store.js";

/** @import { Table } from "./store.js" */
/** @import { WordedBoard } from "../kit/wire.js" */

/**
 * The board and the moves in words, in the player's language. It suits a screen reader and the keyboard.
 * @param {{ table: Table }} props
 */
export function TextBoard({ table }) {
  const { nameOf } = table;
  const { seq } = table.view.state;
  const [shown, setShown] = useState(/** @type {WordedBoard} */ ({ seq: -1, tpl: "", moves: [] }));
  useEffect(() => {
    const reading = new AbortController();
    read(`text-board?lang=${language}`, reading.signal).then((board) => board && setShown(board));
    return () => reading.abort();
  }, [seq]);

  /** @param {string} tpl */
  const named = (tpl) => tpl.replace(/\{(\d+)\}/g, (_, seat) => nameOf(Number(seat)));
  const seats = table.view.room.seats.map((_, seat) => `${seat + 1}. ${nameOf(seat)}`).join(", ");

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
          ${table.lines.filter((line) => line.seq === seq).map(({ tpl }) => html`<${NarratedLine} tpl=${tpl} nameOf=${nameOf} />${" "}`)}
        </p>
        <p><b>${delayOf(table) ?? statusOf(table.view, nameOf)}</b></p>
      </div>
      <h3>${t("Your moves")}</h3>
      <div class="row moves" data-seq=${shown.seq}>
        ${shown.moves.map(({ action, tpl }) => html`<button class="button small" onClick=${(/** @type {Event} */ event) => play(event, action)}>${named(tpl)}</button>`)}
        ${shown.seq < 0 && html`<span class="spinner" />`}
        ${shown.seq >= 0 && shown.moves.length === 0 && html`<p class="muted">${t("Nothing to decide now.")}</p>`}
      </div>
      <h3>${t("Board")}</h3>
      <p>${t("Seats")}: ${seats}</p>
      <pre class="snippet text-board" tabindex="0">${named(shown.tpl)}</pre>
    </div>
  <//>`;
}
