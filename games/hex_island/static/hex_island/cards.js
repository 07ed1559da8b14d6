import { html, Icon, t } from "arcade/kit";
import { Glyph } from "./art.js";
import { listOf, NAMES } from "./words.js";

/** @import { Cards } from "./types.js" */

export const RESOURCES = ["wood", "brick", "sheep", "wheat", "ore"];

/** @param {Cards} cards */
export const sizeOf = (cards) => Object.values(cards).reduce((sum, count) => sum + count, 0);

/**
 * One name for each card.
 * @param {Cards} cards
 * @returns {string[]}
 */
export const spread = (cards) => Object.entries(cards).flatMap(([name, count]) => Array(count).fill(name));

/**
 * A small card. Without a resource it is face down.
 * @param {{ resource?: string | null }} props
 */
export const Chip = ({ resource }) =>
  html`<span class="hex-chip hex-${resource ?? "back"}"
    >${resource && html`<${Glyph} name=${resource} />`}</span
  >`;

/**
 * Some cards in a row: one by one while they are few, otherwise with their counts.
 * @param {{ cards: Cards }} props
 */
export function Chips({ cards }) {
  const shown =
    sizeOf(cards) <= 5
      ? spread(cards).map((resource) => html`<${Chip} resource=${resource} />`)
      : Object.entries(cards).map(
          ([resource, count]) => html`<b>${count}</b><${Chip} resource=${resource} />`,
        );
  return html`<span class="hex-chips" role="img" aria-label=${listOf(cards)}>${shown}</span>`;
}

/**
 * A stack of one resource, which is a button if it has `onClick`.
 * @param {{ resource: string, count: number, label: string, onClick?: (() => void) | false,
 *   full?: boolean, mark?: string }} props
 */
export function Stack({ resource, count, label, onClick, full, mark }) {
  return html`<${onClick ? "button" : "span"}
    class="hex-card hex-${resource} ${count ? "" : "hex-none"}"
    role=${onClick ? undefined : "img"}
    aria-label=${label}
    aria-disabled=${onClick ? Boolean(full) : undefined}
    title=${NAMES[resource]}
    data-mark=${mark}
    onClick=${onClick && !full ? onClick : undefined}
  >
    <${Glyph} name=${resource} /><b key=${count}>${count}</b>
  <//>`;
}

/**
 * Press a card to add one, and the minus under it to take one back.
 * @param {{ label: string, cards: Cards, onChange: (cards: Cards) => void,
 *   canAdd: (resource: string, count: number) => boolean }} props
 */
export function Picker({ label, cards, onChange, canAdd }) {
  /** @type {(resource: string, count: number) => void} */
  const set = (resource, count) =>
    onChange(Object.fromEntries(Object.entries({ ...cards, [resource]: count }).filter(([, n]) => n > 0)));

  /** @param {string} resource */
  const column = (resource) => {
    const count = cards[resource] ?? 0;
    const values = { resource: NAMES[resource], count };
    return html`<div class="hex-pick">
      <${Stack}
        resource=${resource}
        count=${count}
        label=${t("Add {resource} ({count} so far)", values)}
        full=${!canAdd(resource, count)}
        onClick=${() => set(resource, count + 1)}
      />
      <button
        class="hex-less"
        aria-label=${t("Take back {resource}", values)}
        aria-disabled=${!count}
        tabindex=${count ? 0 : -1}
        onClick=${() => set(resource, count - 1)}
      >
        <${Icon} name="minus" />
      </button>
    </div>`;
  };
  return html`<div class="hex-picker" data-repeats role="group" aria-label=${label}>
    <span aria-hidden="true">${label}</span>${RESOURCES.map(column)}
  </div>`;
}
