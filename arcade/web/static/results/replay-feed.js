// The replay's caption and play-by-play.

import { html, Icon, t, useLayoutEffect, useRef } from "arcade/kit";
import { NarratedLine } from "../arcade/board/names.js";
import { language } from "./replay-data.js";

/** @import { NameOf } from "arcade/kit" */
/** @import { Frame, Reasons } from "./replay-data.js" */

const STEPS_SHOWN = 60;

/** @param {Frame["lines"][number]} line */
const wordsOf = (line) => line.tpl[language] ?? line.tpl.en;

/**
 * The most important line of a step.
 * @param {{ frame: Frame, nameOf: NameOf }} props
 */
export function Caption({ frame, nameOf }) {
  const [line] = frame.lines.toSorted((one, other) => one.tier - other.tier);
  if (line) return html`<${NarratedLine} tpl=${wordsOf(line)} nameOf=${nameOf} />`;
  return frame.seq ? t("Move {number}", { number: frame.seq }) : t("The start");
}

/**
 * The play-by-play up to a step, with each model's reason under its move.
 * @param {{ frames: Frame[], step: number, reasons: Reasons, nameOf: NameOf }} props
 */
export function ReplayFeed({ frames, step, reasons, nameOf }) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => box.current?.scrollTo(0, box.current.scrollHeight), [frames, step, reasons]);

  /** @param {Frame} frame */
  function told({ seq, lines }) {
    const reason = reasons.get(seq);
    return html`${lines.map(
      (line, index) =>
        html`<li key="${seq}.${index}" class="told-${line.tier}">
          <${NarratedLine} tpl=${wordsOf(line)} nameOf=${nameOf} />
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
