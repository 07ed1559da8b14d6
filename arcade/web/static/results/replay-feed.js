// The replay's caption and play-by-play.

import { html, Icon, t, useLayoutEffect, useRef } from "arcade/kit";
import { NarratedLine } from "../arcade/board/names.js";
import { inLanguage } from "./replay-data.js";
import { luckOf, VerdictMark } from "./replay-verdicts.js";

/** @import { NameOf } from "arcade/kit" */
/** @import { Frame, Reasons } from "./replay-data.js" */
/** @import { Review, StepReview } from "./replay-review-data.js" */

const STEPS_SHOWN = 60;

/**
 * The signs beside a step: its verdict unless there was no choice, and its luck.
 * @param {{ reviewed?: StepReview }} props
 */
function StepMarks({ reviewed }) {
  if (!reviewed) return null;
  return html`${reviewed.verdict !== "forced" && html`<${VerdictMark} verdict=${reviewed.verdict} alone />`}
  ${luckOf(reviewed, null) && html`<${VerdictMark} verdict="luck" alone />`}`;
}

/**
 * The most important line of a step.
 * @param {{ frame: Frame, nameOf: NameOf }} props
 */
export function Caption({ frame, nameOf }) {
  const [line] = frame.lines.toSorted((one, other) => one.tier - other.tier);
  if (line) return html`<${NarratedLine} tpl=${inLanguage(line.tpl)} nameOf=${nameOf} />`;
  return frame.seq ? t("Move {number}", { number: frame.seq }) : t("The start");
}

/**
 * The play-by-play up to a step, with each model's reason under its move.
 * @param {{ frames: Frame[], step: number, reasons: Reasons, review?: Review, nameOf: NameOf }} props
 */
export function ReplayFeed({ frames, step, reasons, review, nameOf }) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => box.current?.scrollTo(0, box.current.scrollHeight), [frames, step, reasons]);

  /** @param {Frame} frame */
  function told({ seq, lines }) {
    const reason = reasons.get(seq);
    return html`${lines.map(
      (line, index) =>
        html`<li key="${seq}.${index}" class="told-${line.tier}">
          ${index === 0 && html`<${StepMarks} reviewed=${review?.steps[seq - 1]} />`}
          <${NarratedLine} tpl=${inLanguage(line.tpl)} nameOf=${nameOf} />
        </li>`,
    )}
    ${
      reason &&
      html`<li key=${seq} class="said seat-${reason.seat}">
        <p>
          <${Icon} name="sparkles" /> <bdi class="named">${nameOf(reason.seat)}</bdi>${" "}
          <bdi>${reason.text}</bdi>
        </p>
      </li>`
    }`;
  }

  return html`<section class="replay-feed" aria-label=${t("Play-by-play")}>
    <div class="feed-lines" ref=${box} tabindex="0">
      <ol>
        ${frames.slice(Math.max(0, step - STEPS_SHOWN), step + 1).map(told)}
      </ol>
    </div>
  </section>`;
}
