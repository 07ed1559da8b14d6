// The names and signs of a review's verdicts, and which luck is worth showing.

import { html, Icon, t } from "arcade/kit";

/** @import { StepReview } from "./replay-review-data.js" */

const LEAST_LUCK = 0.03;

export const VERDICTS = {
  best: { name: t("Best move"), sign: "!" },
  good: { name: t("Good move"), sign: html`<${Icon} name="check" />` },
  inaccuracy: { name: t("Inaccuracy"), sign: "?!" },
  mistake: { name: t("Mistake"), sign: "?" },
  blunder: { name: t("Blunder"), sign: "??" },
  forced: { name: t("No choice"), sign: html`<${Icon} name="arrow-right" />` },
  luck: { name: t("Luck"), sign: html`<${Icon} name="dices" />` },
};

/** @param {number} share */
export const perCent = (share) => `${Math.round(100 * share)}%`;

/**
 * A verdict's sign. With `alone`, no words stand beside it, so it names itself.
 * @param {{ verdict: keyof typeof VERDICTS, alone?: boolean }} props
 */
export function VerdictMark({ verdict, alone = false }) {
  const { name, sign } = VERDICTS[verdict];
  const naming = alone ? { role: "img", "aria-label": name, title: name } : { "aria-hidden": true };
  return html`<i class="verdict-mark ${verdict === "luck" ? "luck-mark" : verdict}" ...${naming}>${sign}</i>`;
}

/**
 * The step's luck for the viewer, or else for the mover, or else for whoever it mattered to most.
 * @param {StepReview} reviewed
 * @param {number | null} viewer
 */
export function luckOf({ luck, seat: mover }, viewer) {
  const sizes = luck.map(Math.abs);
  const seat = [viewer, mover, sizes.indexOf(Math.max(...sizes))].find(
    (one) => one !== null && sizes[one] >= LEAST_LUCK,
  );
  return typeof seat === "number" ? { seat, change: luck[seat] } : null;
}
