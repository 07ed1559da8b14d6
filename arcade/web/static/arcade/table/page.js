// What the server wrote into the page about this room and its game.

/**
 * @typedef {object} Page
 * @property {string} code
 * @property {string} link The address to give to friends.
 * @property {string} name What this browser was last called at a table.
 * @property {number} now The server's time.
 * @property {import("arcade/kit").View} view
 * @property {import("../kit/wire.js").Policy} policy
 * @property {boolean} talkAllowed By the operator.
 * @property {boolean} signedIn
 * @property {string} signInUrl
 * @property {boolean} displaced This browser's seat was reclaimed, and it may take it back.
 * @property {string | null} reclaiming The id of this browser's open request for a seat.
 * @property {number | null} lastMove In a game over days, the `seq` of this player's last move.
 * @property {string | null} tournamentId
 * @property {object} game
 * @property {string} game.id
 * @property {string} game.name
 * @property {string} game.picture
 * @property {number} game.minSeats
 * @property {number} game.maxSeats
 * @property {boolean} game.resign
 * @property {boolean} game.earlyEnd
 * @property {boolean} game.hasOffers Whether a player can decline offers in advance.
 * @property {Record<string, string>} game.claims What a player may say that they are.
 * @property {Record<string, string>} game.endings A sentence for each reason that a game ends.
 * @property {{ option: string, label: string, values: [unknown, string][] }[]} game.choices
 */

/** @type {Page} */
export const page = JSON.parse(document.getElementById("page")?.textContent ?? "");

export const language = document.documentElement.lang;
