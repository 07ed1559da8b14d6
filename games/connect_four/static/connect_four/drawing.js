// The upright rack, with the discs falling behind its face.

import { html, useState } from "arcade/kit";
import { CELL, centre, Gradient, SeatCounter, Sheen, translate } from "../grid/art.js";

/** @import { Cell } from "./wire.js" */

/** @typedef {Cell & { seat: number, falls: boolean }} Disc */

const [COLUMNS, ROWS] = [7, 6];
const HOLES = Array.from({ length: COLUMNS * ROWS }, (_, at) =>
  centre(at % COLUMNS, Math.floor(at / COLUMNS)),
);
const OUTLINE = "M14-14h672a30 30 0 0 1 30 30v616H-16V16a30 30 0 0 1 30-30z";
const FACE = OUTLINE + HOLES.map(({ x, y }) => `M${x - 41} ${y}a41 41 0 1 0 82 0 41 41 0 1 0-82 0`).join("");

/** @param {Cell} cell */
const keyOf = ({ column, row }) => `${column}:${row}`;

/** @param {Cell} cell */
const placed = ({ column, row }) => ({ transform: translate(centre(column, row)) });

/** @param {{ disc: Disc, faded: boolean }} props */
function FallingDisc({ disc, faded }) {
  // The fall is decided once, when the disc appears, so that a quick reply does not cut its fall short.
  const [falls] = useState(disc.falls);
  const fall = { "--height": `${-CELL * (disc.row + 1)}px`, "--time": `${260 + 28 * disc.row}ms` };
  return html`<g class="four-disc ${faded ? "faded" : ""}" style=${placed(disc)}>
    <g class=${falls ? "four-falling" : ""} style=${fall}>
      <g transform="scale(1.1)"><${SeatCounter} seat=${disc.seat} /></g>
    </g>
  </g>`;
}

/** @param {{ discs: Disc[], last: Cell | null, winning: Cell[] }} props */
export function BoardDrawing({ discs, last, winning }) {
  const won = new Set(winning.map(keyOf));
  return html`<svg viewBox="-40 -112 780 780" aria-hidden="true">
    <defs>
      <${Sheen} />
      <${Gradient} id="four-face" from="#fbf3df" to="#dfcda6" />
      <${Gradient} id="four-bevel" from="#a08a5c" to="#fffaf0" />
      <${Gradient} id="four-foot" from="#8a5a33" to="#54331b" />
    </defs>
    <ellipse cx="350" cy="654" rx="388" ry="12" fill="#0006" />
    <path d=${OUTLINE} fill="#131c38" />
    ${discs.map(
      (disc) =>
        html`<${FallingDisc} key=${keyOf(disc)} disc=${disc} faded=${won.size && !won.has(keyOf(disc))} />`,
    )}
    <path d=${FACE} fill="url(#four-face)" fill-rule="evenodd" />
    <path d=${OUTLINE} fill="none" stroke="#fff9" stroke-width="2" />
    <g fill="none" stroke="url(#four-bevel)" stroke-width="4">
      ${HOLES.map(({ x, y }) => html`<circle cx=${x} cy=${y} r="42" />`)}
    </g>
    <rect x="-30" y="612" width="760" height="42" rx="14" fill="url(#four-foot)" stroke="#ffffff24" />
    <g class="grid-lettering">
      ${HOLES.slice(0, COLUMNS).map(({ x }, column) => html`<text x=${x} y="633">${column + 1}</text>`)}
    </g>
    ${winning.map((cell) => html`<circle key=${keyOf(cell)} class="four-won" r="30" style=${placed(cell)} />`)}
    ${last && html`<circle key="last ${keyOf(last)}" class="four-last" r="8" style=${placed(last)} />`}
  </svg>`;
}
