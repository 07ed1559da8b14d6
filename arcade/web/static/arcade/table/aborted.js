// The banner of a game that was called off because a player did not come.

import { html, Icon, t } from "arcade/kit";
import { page } from "./page.js";

/** @param {{ table: import("./store.js").Table }} props */
export function Aborted({ table: { view, nameOf } }) {
  const { room, you } = view;
  const reason = room.noShows.includes(you ?? -1)
    ? t("You did not make a first move in time. If it happens again, you will wait longer for a game.")
    : t("No first move came from {names}. The game does not count.", {
        names: room.noShows.map(nameOf).join(", "),
      });
  return html`<section class="result felt" aria-label=${t("Result")}>
    <span class="result-emblem"><${Icon} name="timer" /></span>
    <div class="result-words">
      <h2>${t("The game was called off")}</h2>
      <p>${room.noShows.length ? reason : page.game.endings.aborted}</p>
    </div>
    <div class="result-actions">
      <a class="button gold" href="/find/${page.game.id}"
        ><${Icon} name="search" />${t("Find an opponent")}</a
      >
    </div>
  </section>`;
}
