// What the result of a tournament's game offers in place of a rematch.

import { html, Icon, t, useEffect, useState } from "arcade/kit";
import { noteVisit, waitForNextGame } from "../tournament-games.js";
import { page } from "./page.js";
import { request } from "./server.js";

const address = `/tournaments/${page.tournamentId}`;
if (page.tournamentId) noteVisit(page.code);

async function takeBreak() {
  await request(`/api${address}/pause`, {});
  location.assign(address);
}

/** @param {{ table: import("./store.js").Table }} props */
export function TournamentActions({ table }) {
  const { you, room } = table.view;
  const [isFinished, setFinished] = useState(false);
  // Someone who opens an old game is not waiting for a next one.
  const isPlayingOn = you !== null && !room.config.turnDays && page.view.room.status === "playing";
  useEffect(
    () => (isPlayingOn ? waitForNextGame(page.tournamentId ?? "", () => setFinished(true)) : undefined),
    [isPlayingOn],
  );
  return html`<a class="button gold" href=${address}
      ><${Icon} name="trophy" />${isFinished ? t("Final standings") : t("Back to the tournament")}</a
    >
    ${
      isPlayingOn && !isFinished
        ? html`<button class="button" onClick=${takeBreak}>${t("Take a break")}</button>`
        : html`<a class="button" href="/matches/${room.matchId}">${t("Match summary")}</a>`
    }`;
}
