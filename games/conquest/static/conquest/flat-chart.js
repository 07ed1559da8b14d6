// The flat chart: the sea and the tinted land, under the board's labels.

import { html, ZoomableMap } from "arcade/kit";
import { FLAT, TOKEN_RISE, VIEW_BOX } from "./labels.js";
import { chart } from "./map-data.js";

/** @import { Drawn, Ink, Projection, Way } from "./types.js" */

/** @param {Ink} layers */
const inked = (layers) =>
  html`<g class="cq-ink">
    ${Object.entries(layers).map(([name, layer]) => html`<path class="cq-${name}" d=${chart.coast} ...${layer} />`)}
  </g>`;

const SEA = html`<svg viewBox=${VIEW_BOX} aria-hidden="true">${inked(chart.under)}</svg>`;
const OVER = inked(chart.over);
const CLIPS = Object.entries(chart.territories).map(
  ([id, { d }]) => html`<clipPath id="cq-in-${id}"><path d=${d} /></clipPath>`,
);

/** @param {{ drawn: Drawn }} props */
function Land({ drawn: { land, markOf } }) {
  const tints = Object.entries(chart.territories).map(
    ([id, { d }]) =>
      html`<g
        class="cq-tint seat-${land[id].owner} ${markOf(id).includes("faded") ? "faded" : ""}"
        clip-path="url(#cq-in-${id})"
      >
        <path d=${d} /><path d=${d} />
      </g>`,
  );
  return html`<svg viewBox=${VIEW_BOX} aria-hidden="true">${CLIPS}${tints}${OVER}</svg>`;
}

/** @param {Way} props */
function Arrow({ from, to, hostile, past }) {
  const kind = `${hostile ? "hostile" : ""} ${past ? "past" : ""}`;
  const [[x, y], [endX, endY]] = [chart.territories[from].at, chart.territories[to].at];
  const angle = (Math.atan2(endY - y, endX - x) * 180) / Math.PI;
  const tip = Math.hypot(endX - x, endY - y) - 33;
  return html`<g transform="translate(${x} ${y - TOKEN_RISE}) rotate(${angle})">
    <path class="cq-arrow ${kind}" d="M26-5L${tip - 26}-9v-13L${tip} 0l-26 22v-13L26 5z" />
  </g>`;
}

/** @param {{ drawn: Drawn, labels: (projection: Projection, arrow: unknown) => unknown }} props */
export function FlatChart({ drawn, labels }) {
  const { way } = drawn;
  const arrow = way && html`<${Arrow} key="${way.from} ${way.to}" ...${way} />`;
  return html`<${ZoomableMap} units=${1000}>
    <div class="cq-chart">${SEA}<${Land} drawn=${drawn} />${labels(FLAT, arrow)}</div>
  <//>`;
}
