// The review beside the replay's board: the verdict on a move, the better move, and "Try again from here".

import { html, Icon, t } from "arcade/kit";
import { NarratedLine } from "../arcade/board/names.js";
import { SPRITE } from "./replay-controls.js";
import { inLanguage, page } from "./replay-data.js";
import { positionOfMistake } from "./replay-review-data.js";
import { luckOf, perCent, VERDICTS, VerdictMark } from "./replay-verdicts.js";

/** @import { NameOf } from "arcade/kit" */
/** @import { Recording } from "./replay-data.js" */
/** @import { Review, ReviewState, StepReview } from "./replay-review-data.js" */

/**
 * @typedef {object} Props
 * @property {ReviewState} state
 * @property {() => void} onAsk
 * @property {Recording} recording
 * @property {number} step
 * @property {StepReview[]} mistakes
 * @property {(step: number) => void} onStep
 * @property {NameOf} nameOf
 */

/** @param {{ reviewed: StepReview, children?: unknown, button?: unknown }} props */
function Verdict({ reviewed: { verdict, advice, loss }, children, button }) {
  return html`<p class="review-line">
    <${VerdictMark} verdict=${verdict} />
    <span>
      <b>${VERDICTS[verdict].name}${advice && !advice.effect && ` −${perCent(loss)}`}</b> ${children}
      ${advice?.effect && html`<span class="review-effect">${inLanguage(advice.effect)}</span>`} ${button}
    </span>
  </p>`;
}

/**
 * A mistake that is about to be made. The board shows the position before it, with the better move marked.
 * @param {{ next: StepReview, nameOf: NameOf }} props
 */
function ComingMistake({ next, nameOf }) {
  const { played, move, reason } = /** @type {NonNullable<StepReview["advice"]>} */ (next.advice);
  return html`<${Verdict} reviewed=${next}>
      <${NarratedLine} tpl="{${next.seat}}: ${inLanguage(played)}" nameOf=${nameOf} />
    <//>
    <p class="better-move">
      <${Icon} name="lightbulb" />
      <span>
        <b>${t("Better:")} <${NarratedLine} tpl=${inLanguage(move)} nameOf=${nameOf} /></b>
        <${NarratedLine} tpl=${inLanguage(reason)} nameOf=${nameOf} />
      </span>
    </p>`;
}

/** @param {{ played: StepReview } & Pick<Props, "recording" | "onStep" | "nameOf">} props */
function LastMove({ played, recording, onStep, nameOf }) {
  const luck = luckOf(played, recording.viewer);
  const values = luck && { name: nameOf(luck.seat), change: perCent(Math.abs(luck.change)) };
  const button =
    played.advice &&
    html`<button class="button small" onClick=${() => onStep(played.seq - 1)}>
      ${t("Show the better move")}
    </button>`;
  return html`${
    played.verdict !== "forced" &&
    html`<${Verdict} reviewed=${played} button=${button}>
      <${NarratedLine} tpl="{${played.seat}}" nameOf=${nameOf} />
    <//>`
  }
  ${
    values &&
    html`<p class="review-line">
      <${VerdictMark} verdict="luck" />
      <span
        >${luck.change > 0 ? t("Good luck for {name}: +{change}", values) : t("Bad luck for {name}: −{change}", values)}</span
      >
    </p>`
  }`;
}

/** @param {{ chances: number[], nameOf: NameOf }} props */
function Chances({ chances, nameOf }) {
  const inWords = page.sides.map((side) => `${side.map(nameOf).join(", ")} ${perCent(chances[side[0]])}`);
  const label = `${t("Winning chances")}: ${inWords.join("; ")}`;
  return html`<p class="review-chances" role="img" aria-label=${label} title=${label}>
    ${page.sides.map(
      ([seat]) =>
        html`<span class="seat-${seat}" style=${{ flexGrow: 100 * chances[seat] }}
          ><b>${perCent(chances[seat])}</b></span
        >`,
    )}
  </p>`;
}

/** @param {Props & { review: Review }} props */
function Findings({ review, recording, step, onStep, nameOf }) {
  const [played, next] = [review.steps[step - 1], review.steps[step]];
  return html`<${Chances} chances=${played?.chances ?? review.openingChances} nameOf=${nameOf} />
    <div class="review-words" aria-live="polite">
      ${
        next?.advice
          ? html`<${ComingMistake} ...${{ next, nameOf }} />`
          : played
            ? html`<${LastMove} ...${{ played, recording, onStep, nameOf }} />`
            : html`<p class="muted">${t("Step through the moves, or jump to a mistake.")}</p>`
      }
    </div>`;
}

/** @param {Pick<Props, "state" | "onAsk">} props */
function Offer({ state: { progress }, onAsk }) {
  if (progress !== undefined) return html`<progress value=${progress} aria-label=${t("Review")} />`;
  return html`<button class="button primary small" onClick=${onAsk}>${t("Review this match")}</button>`;
}

/** @param {Pick<Props, "mistakes" | "step" | "onStep">} props */
function MistakeJumps({ mistakes, step, onStep }) {
  /** @type {(direction: number, icon: string, label: string, key: string) => unknown} */
  function jump(direction, icon, label, key) {
    const to = positionOfMistake(mistakes, step, direction);
    return html`<button
      class="button small square"
      aria-label=${label}
      aria-keyshortcuts=${key}
      aria-disabled=${to === undefined}
      title="${label} (${key})"
      onClick=${() => to !== undefined && onStep(to)}
    >
      <${Icon} sprite=${SPRITE} name=${icon} />
    </button>`;
  }
  if (!mistakes.length) return html`<p class="muted">${t("No mistakes found")}</p>`;
  const reached = mistakes.filter(({ seq }) => seq - 1 <= step).length;
  return html`<div class="mistake-jumps" data-repeats>
    ${jump(-1, "chevron-left", t("Previous mistake"), "P")}
    <span>${t("Mistakes")}<b>${reached} / ${mistakes.length}</b></span>
    ${jump(1, "chevron-right", t("Next mistake"), "N")}
  </div>`;
}

/**
 * The player takes the seat that they are watching from. A spectator takes the seat that is to move.
 * @param {Pick<Props, "recording" | "step">} props
 */
function TryAgain({ recording: { viewer, frames }, step }) {
  const isOver = step === frames.length - 1;
  return html`<form method="post" action="/matches/${page.id}/retry">
    <input type="hidden" name="csrfmiddlewaretoken" value=${page.csrfToken} />
    <input type="hidden" name="seq" value=${step} />
    <input type="hidden" name="seat" value=${viewer ?? frames[step + 1]?.seat ?? frames[step].waitingOn[0]} />
    <button class="button small" disabled=${isOver}>
      <${Icon} name="rotate-ccw" />${isOver ? t("The game is over") : t("Try again from here")}
    </button>
  </form>`;
}

/** @param {Props} props */
export function ReviewPanel(props) {
  const { review, progress, problem } = props.state;
  const news = progress === undefined ? problem : t("The coach is going through the moves…");
  return html`<section class="review-panel" aria-label=${t("Review")}>
    <div class="review-actions">
      ${review ? html`<${MistakeJumps} ...${props} />` : html`<${Offer} ...${props} />`}
      <${TryAgain} ...${props} />
    </div>
    ${review && html`<${Findings} ...${props} review=${review} />`}
    ${news && html`<p class="review-words muted" role="status">${news}</p>`}
  </section>`;
}
