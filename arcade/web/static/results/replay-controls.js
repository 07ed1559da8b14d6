import { html, Icon, t } from "arcade/kit";
import { page } from "./replay-data.js";

/** @import { NameOf } from "arcade/kit" */
/** @import { StepReview } from "./replay-review-data.js" */

export const SPRITE = new URL("icons.svg", import.meta.url);

/**
 * @param {{ step: number, last: number, playing: boolean, onStep: (step: number) => void,
 *   onPlay: () => void, mistakes: StepReview[] }} props
 */
export function Scrubber({ step, last, playing, onStep, onPlay, mistakes }) {
  /** @type {(icon: string, label: string, to: number, extra?: string) => unknown} */
  const jump = (icon, label, to, extra = "") =>
    html`<button
      class="button square ${extra}"
      data-repeats
      aria-label=${label}
      title=${label}
      onClick=${() => onStep(to)}
    >
      <${Icon} sprite=${SPRITE} name=${icon} />
    </button>`;
  const playLabel = playing ? t("Pause") : t("Play the moves");
  return html`<div class="scrubber" role="group" aria-label=${t("Replay")}>
    ${jump("skip-back", t("To the start"), 0, "wide-only")}
    ${jump("chevron-left", t("Previous move"), step - 1)}
    <button class="button square gold" aria-label=${playLabel} title=${playLabel} onClick=${onPlay}>
      <${Icon} sprite=${SPRITE} name=${playing ? "pause" : "play"} />
    </button>
    ${jump("chevron-right", t("Next move"), step + 1)}
    ${jump("skip-forward", t("To the end"), last, "wide-only")}
    <span class="scrubber-track">
      <span class="scrubber-ticks">
        ${mistakes.map(({ seq, verdict }) => html`<i class=${verdict} style=${{ left: `${(100 * (seq - 1)) / last}%` }} />`)}
      </span>
      <input
        type="range"
        aria-label=${t("Move")}
        max=${last}
        value=${step}
        onInput=${(/** @type {any} */ event) => onStep(event.target.valueAsNumber)}
    /></span>
    <span class="scrubber-count">${step} / ${last}</span>
  </div>`;
}

/** @param {{ viewer: number | null, nameOf: NameOf, onPick: (viewer: number | null) => void }} props */
export function ViewerChoice({ viewer, nameOf, onPick }) {
  /** @param {{ target: HTMLSelectElement }} event */
  const pick = ({ target: { value } }) => onPick(value ? Number(value) : null);
  return html`<div class="viewer-choice">
    <label for="viewer"><${Icon} name="eye" /> ${t("Seen by")}</label>
    <select id="viewer" class="input" value=${viewer ?? ""} onChange=${pick}>
      <option value="">${t("A spectator")}</option>
      ${page.seats.map(({ seat }) => html`<option value=${seat}>${nameOf(seat)}</option>`)}
    </select>
  </div>`;
}
