// Asks for the match's review, and follows it until it is done.

import { t, useEffect, useState } from "arcade/kit";
import { language, page } from "./replay-data.js";

/** @import { Mark } from "../arcade/kit/wire.js" */

/**
 * @typedef {object} StepReview
 * @property {number} seq
 * @property {number | null} seat
 * @property {"forced" | "best" | "good" | "inaccuracy" | "mistake" | "blunder"} verdict
 * @property {number} loss
 * @property {number[]} chances
 * @property {number[]} luck
 * @property {Advice | null} advice
 */

/**
 * @typedef {object} Advice
 * @property {Record<string, string>} played
 * @property {Record<string, string>} move
 * @property {Record<string, string>} reason
 * @property {Record<string, string> | null} [effect] Shown in place of the loss.
 * @property {Mark[]} marks
 */

/** @typedef {{ openingChances: number[], steps: StepReview[] }} Review */

/**
 * It has no field at all until the review has been asked for.
 * @typedef {{ progress?: number, review?: Review, problem?: string }} ReviewState
 */

const POLL_MS = 1000;

/** @returns {Promise<ReviewState>} */
async function fetchReview() {
  try {
    const response = await fetch(`/api/matches/${page.id}/review`, {
      headers: { "Accept-Language": language },
    });
    const reply = await response.json();
    if (!response.ok) return { problem: reply.error.localMessage ?? reply.error.message };
    return response.status === 202 ? reply : { review: reply };
  } catch {
    return { problem: t("The review could not be loaded.") };
  }
}

/** @returns {[ReviewState, () => void]} The state, and the function that asks for the review. */
export function useReview() {
  const [state, setState] = useState(/** @type {ReviewState} */ (page.hasReview ? { progress: 0 } : {}));
  useEffect(() => {
    if (state.progress === undefined) return;
    let timer = 0;
    (async function poll() {
      const next = await fetchReview();
      setState(next);
      if (next.progress !== undefined) timer = setTimeout(poll, POLL_MS);
    })();
    return () => clearTimeout(timer);
  }, [state.progress === undefined]);
  return [state, () => setState({ progress: 0 })];
}

/**
 * The steps that were inaccuracies or worse: the viewer's own, or everyone's for a spectator.
 * @param {Review | undefined} review
 * @param {number | null} viewer
 */
export const mistakesOf = (review, viewer) =>
  review?.steps.filter(({ advice, seat }) => advice && (viewer === null || seat === viewer)) ?? [];

/**
 * The position before the next or the previous mistake, where the better move can be shown on the board.
 * @param {StepReview[]} mistakes
 * @param {number} step
 * @param {number} direction 1 or -1.
 */
export function positionOfMistake(mistakes, step, direction) {
  const positions = mistakes.map(({ seq }) => seq - 1);
  return direction > 0 ? positions.find((at) => at > step) : positions.findLast((at) => at < step);
}
