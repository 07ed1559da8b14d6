// The banner of a game that was called off because a player did not come.

import { html, Icon, t } from "arcade/kit";
import { page } from "./page.js";
import { TournamentActions } from "./tournament-result.js";

/** @param {import("./store.js").Table} table */
function reasonOf({ view, nameOf }) {
  const { noShows } = view.room;
  const [names, isOwn] = [noShows.map(nameOf).join(", "), noShows.includes(view.you ?? -1)];
  if (!noShows.length) return page.game.endings.aborted;
  if (page.tournamentId)
    return isOwn
      ? t("You did not make a first move, so you lost that game.")
      : t("No first move came from {names}, who will score nothing for this game.", { names });
  return isOwn
    ? t("You did not make a first move in time. If it happens again, you will wait longer for a game.")
    : t("No first move came from {names}. The game does not count.", { names });
}

/** @param {{ table: import("./store.js").Table }} props */
export function Aborted({ table }) {
  return html`<section class="result felt" aria-label=${t("Result")}>
    <span class="result-emblem"><${Icon} name="timer" /></span>
    <div class="result-words">
      <h2>${t("The game was called off")}</h2>
      <p>${reasonOf(table)}</p>
    </div>
    <div class="result-actions">
      ${
        page.tournamentId
          ? html`<${TournamentActions} table=${table} />`
          : html`<a class="button gold" href="/find/${page.game.id}">
              <${Icon} name="search" />${t("Find an opponent")}
            </a>`
      }
    </div>
  </section>`;
}
