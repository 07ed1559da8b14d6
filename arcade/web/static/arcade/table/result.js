import { html, Icon, t } from "arcade/kit";
import { verdict, winnersOf } from "../board/host.js";
import { page } from "./page.js";
import { playAgain } from "./rematch.js";

/** @import { Table } from "./store.js" */

/** @param {{ table: Table }} props */
function NextSteps({ table }) {
  const { room, you, host } = table.view;
  return html`${
    room.rematch
      ? html`<button class="button gold" onClick=${playAgain}>
          <${Icon} name="rotate-ccw" />${you === null ? t("Watch the rematch") : t("Join the rematch")}
        </button>`
      : (you !== null || host) &&
        html`<button class="button primary" onClick=${playAgain}>
          <${Icon} name="rotate-ccw" />${t("Play again")}
        </button>`
  }
  ${room.matchId && html`<a class="button" href="/matches/${room.matchId}">${t("Match summary")}</a>`}`;
}

/** @param {{ table: Table, onClose: () => void }} props */
export function ResultCard({ table, onClose }) {
  const { view, nameOf } = table;
  const winners = winnersOf(view);
  const won = view.you === null ? winners.length > 0 : winners.includes(view.you);
  return html`<section class="card result ${won ? "won" : ""}" aria-label=${t("Result")}>
    <div class="result-head">
      <span class="result-emblem"><${Icon} name=${won ? "trophy" : "flag"} /></span>
      <h2>${verdict(view, nameOf)}</h2>
      <p class="muted fine">${page.game.endings[view.state.result.reason]}</p>
    </div>
    <div class="row"><${NextSteps} table=${table} /></div>
    <button class="button quiet square" aria-label=${t("Show the board")} onClick=${onClose}>
      <${Icon} name="x" />
    </button>
  </section>`;
}
