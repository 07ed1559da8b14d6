// Takes a player to their next game in a live tournament. Each game does so once, so they can leave its page.

/** @param {string} code */
export function noteVisit(code) {
  sessionStorage.setItem(`visited ${code}`, "1");
}

/** @param {string} code */
export function goToGameOnce(code) {
  if (sessionStorage.getItem(`visited ${code}`)) return;
  noteVisit(code);
  location.assign(`/r/${code}`);
}

/**
 * For the page of a game that is over. Returns the function that stops waiting.
 * @param {string} tournamentId
 * @param {() => void} onFinish Called if the tournament finishes, so that no next game will come.
 */
export function waitForNextGame(tournamentId, onFinish) {
  async function look() {
    const response = await fetch(`/api/tournaments/${tournamentId}`).catch(() => null);
    const tournament = response?.ok ? await response.json() : null;
    if (tournament?.status === "finished") onFinish();
    if (tournament && !tournament.options.turnDays) tournament.you?.rooms.forEach(goToGameOnce);
  }
  look();
  addEventListener("arcade:news", look);
  return () => removeEventListener("arcade:news", look);
}
