import { html, Icon, t } from "arcade/kit";
import { verdict, winnersOf } from "../board/host.js";
import { Aborted } from "./aborted.js";
import { isClosed } from "./moderation.js";
import { page } from "./page.js";
import { request } from "./server.js";
import { ask, current } from "./store.js";
import { TournamentActions } from "./tournament-result.js";

/** @import { Table } from "./store.js" */

/** Opens or joins the rematch, ready to play. Where nobody else has to get ready, it starts at once. */
async function playAgain() {
  const { you, host, room } = current().view;
  const code = room.rematch ?? (await ask("rematch", {}))?.code;
  if (!code) return;
  const address = `/api/rooms/${code}/`;
  const { reply } = await (you === null ? request(`${address}view`) : request(`${address}ready`, {}));
  const allReady = reply?.room.seats.every(
    (/** @type {{ status: string }} */ seat) => seat.status === "ready",
  );
  if (host && allReady) await ask(`${address}start`, {});
  location.assign(`/r/${code}`);
}

/** @param {Table} table */
function reasonOf({ view, nameOf }) {
  const { reason, standings } = view.state.result;
  const loser = standings.at(-1)?.seat;
  if (reason === "resign")
    return loser === view.you ? t("You resigned.") : t("{name} resigned.", { name: nameOf(loser) });
  if (reason === "forfeit" && loser === view.you) return t("You ran out of time too often.");
  if (reason === "forfeit")
    return t("{name} forfeited by running out of time too often.", { name: nameOf(loser) });
  const { endedBy, decidedBy, seats } = view.room;
  if (endedBy.includes(view.you ?? -1)) return t("You ended the game, which counts as resigning.");
  if (endedBy.length)
    return t("{name} ended the game, which counts as resigning.", { name: endedBy.map(nameOf).join(", ") });
  const leavers = seats.filter(({ left }) => left).map(({ seat }) => nameOf(seat));
  return [
    page.game.endings[reason],
    decidedBy && page.game.endings[decidedBy],
    leavers.length && t("Left before the end: {names}.", { names: leavers.join(", ") }),
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * The result banner replaces the status line, and leaves the final position in sight.
 * @param {{ table: Table }} props
 */
export function Result({ table }) {
  const { view, nameOf } = table;
  if (view.state.result.reason === "aborted") return html`<${Aborted} table=${table} />`;
  const { room, you, host } = view;
  const winners = winnersOf(view);
  const won = winners.includes(you ?? -1);
  const join = you === null ? t("Watch the rematch") : t("Join the rematch");
  const actions = page.tournamentId
    ? html`<${TournamentActions} table=${table} />`
    : html`${
          !isClosed(table) &&
          (room.rematch || host || you !== null) &&
          html`<button class="button gold" onClick=${playAgain}>
            <${Icon} name="rotate-ccw" />${room.rematch ? join : t("Play again")}
          </button>`
        } <a class="button" href="/matches/${room.matchId}">${t("Match summary")}</a>`;
  return html`<section class="result felt ${won ? "won" : ""}" aria-label=${t("Result")}>
    <span class="result-emblem"
      ><${Icon} name=${winners.length && (won || you === null) ? "trophy" : "flag"}
    /></span>
    <div class="result-words">
      <h2>${verdict(view, nameOf)}</h2>
      <p>${reasonOf(table)}</p>
    </div>
    <div class="result-actions">${actions}</div>
  </section>`;
}
