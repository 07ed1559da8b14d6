// A replay's data: what the page says about the match, its frames, and the view that a frame makes.

/** @import { View } from "arcade/kit" */
/** @import { Seat } from "../arcade/kit/wire.js" */

/**
 * @typedef {object} Frame
 * @property {number} seq
 * @property {number | null} seat
 * @property {string} by
 * @property {any} state
 * @property {any[]} events
 * @property {number[]} waitingOn
 * @property {View["defaultBoard"]} defaultBoard Only in a game that has no board of its own.
 * @property {{ tier: number, tpl: Record<string, string> }[]} lines
 */

/** @typedef {{ viewer: number | null, frames: Frame[] }} Recording */
/** @typedef {Map<number, { seat: number, text: string }>} Reasons */

/**
 * @type {{ id: string, game: string, rulesVersion: string, config: Record<string, any>, own: number | null,
 *   sides: number[][], hasReview: boolean, csrfToken: string,
 *   seedCommitment: string, seats: Pick<Seat, "seat" | "kind" | "name" | "label" | "hosted">[] }}
 */
export const page = JSON.parse(document.getElementById("page")?.textContent ?? "");

export const language = document.documentElement.lang;

/** @param {Record<string, string>} sentence The same sentence in each language. */
export const inLanguage = (sentence) => sentence[language] ?? sentence.en;

/** @param {string} path */
async function fetchMatchData(path) {
  const response = await fetch(`/api/matches/${page.id}/${path}`);
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

/**
 * @param {number | null} viewer
 * @returns {Promise<Recording>}
 */
export async function loadRecording(viewer) {
  return { viewer, ...(await fetchMatchData(viewer === null ? "replay" : `replay?seat=${viewer}`)) };
}

/**
 * What each model said of its moves, by step.
 * @returns {Promise<Reasons>}
 */
export async function loadReasons() {
  if (!page.seats.some(({ hosted }) => hosted && hosted.provider !== "house")) return new Map();
  /** @type {{ reasons: { seq: number, seat: number, text: string }[] }} */
  const { reasons } = await fetchMatchData("reasons");
  return new Map(reasons.map((reason) => [reason.seq, reason]));
}

/**
 * Builds the view at a step. It has no legal moves and its room is finished, so the board shows no controls.
 * @param {Recording} recording
 * @param {number} step
 * @returns {View}
 */
export function viewAt({ viewer, frames }, step) {
  const { state, waitingOn, seat: mover, by, defaultBoard } = frames[step];
  const { config, rulesVersion, seedCommitment } = page;
  const status = "finished";
  const seats = page.seats.map((seat) => ({
    ...seat,
    status: "ready",
    connected: true,
    auto: false,
    accepts: [],
    control: by === "standIn" && mover === seat.seat ? "bot" : "self",
    deadline: null,
  }));
  const room = {
    game: page.game,
    status,
    config,
    waitingOn,
    seedCommitment,
    seats,
    reclaims: [],
    endedBy: [],
  };
  return {
    you: viewer,
    host: false,
    legal: null,
    defaultBoard,
    state: { ...state, status, config, rulesVersion },
    room: /** @type {any} */ (room),
  };
}
