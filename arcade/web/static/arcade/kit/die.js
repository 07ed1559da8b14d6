import { html } from "./html.js";
import { t } from "./words.js";

// The pips of each face, as places on a three by three grid.
const FACES = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/**
 * An ivory die, or a coloured one with white pips. It tumbles whenever `rollKey` changes.
 * @param {{ value: number, colour?: string, rollKey?: unknown, size?: number | string, x?: number,
 *   y?: number }} props
 */
export function Die({ value, colour, rollKey, size = 40, ...rest }) {
  return html`<svg
    class="die"
    viewBox="0 0 100 100"
    width=${size}
    height=${size}
    role="img"
    aria-label=${t("Die: {value}", { value })}
    ...${rest}
  >
    <g key=${rollKey} class="die-body ${rollKey == null ? "" : "rolling"}">
      <rect x="3" y="3" width="94" height="94" rx="22" style=${{ fill: colour ?? "var(--paper)" }} />
      <path d="M3 69q0 22 22 22h50q22 0 22-22v6q0 22-22 22H25Q3 97 3 75z" fill="#0003" />
      <rect x="3" y="3" width="94" height="94" rx="22" fill="none" stroke="#0004" stroke-width="2" />
      ${FACES[value - 1].map(
        (place) =>
          html`<circle
            cx=${27 + (place % 3) * 23}
            cy=${25 + Math.floor(place / 3) * 23}
            r="9"
            style=${{ fill: colour ? "#fff" : "var(--ink)" }}
          />`,
      )}
    </g>
  </svg>`;
}
