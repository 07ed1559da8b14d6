// The map's shapes and place names.

import { html, t } from "arcade/kit";

/** @type {import("./types.js").Chart} */
export const chart = await (await fetch(new URL("chart.json", import.meta.url))).json();

/**
 * The name of a territory or a region. Its id is its English name in lower case.
 * @param {string} id
 */
export function placeName(id) {
  const english = id[0].toUpperCase() + id.slice(1);
  return t(english);
}

/**
 * A seat's army token, small enough for a line of text.
 * @param {{ seat: number }} props
 */
export function Emblem({ seat }) {
  return html`<svg class="cq-emblem seat-${seat}" viewBox="-30 -30 60 60" aria-hidden="true">
    <path d=${chart.tokens[seat]} />
  </svg>`;
}
