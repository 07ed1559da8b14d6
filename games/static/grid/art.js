// Round pieces and the lettering of a board. A cell is 100 units wide, and the first starts at 0, 0.

import { html, seatColour } from "arcade/kit";

export const CELL = 100;
export const FILES = [..."abcdefgh"];

/** @typedef {{ x: number, y: number }} Point */

/** @type {(column: number, row: number) => Point} */
export const centre = (column, row) => ({ x: CELL * (column + 0.5), y: CELL * (row + 0.5) });

/** @param {Point} point */
export const translate = ({ x, y }) => `translate(${x}px, ${y}px)`;

/** @param {{ id: string, from: string, to: string }} props */
export function Gradient({ id, from, to }) {
  return html`<linearGradient id=${id} x2="0.35" y2="1">
    <stop offset="0" stop-color=${from} />
    <stop offset="1" stop-color=${to} />
  </linearGradient>`;
}

/** What `Counter` paints with. Draw it once. */
export function Sheen() {
  return html`<linearGradient id="grid-sheen" x2="0.35" y2="1">
    <stop offset="0" stop-color="#fff" stop-opacity="0.36" />
    <stop offset="0.5" stop-color="#fff" stop-opacity="0" />
    <stop offset="0.5" stop-opacity="0" />
    <stop offset="1" stop-opacity="0.22" />
  </linearGradient>`;
}

/**
 * A polished piece, centred on 0, 0.
 * @param {{ colour: string }} props
 */
export function Counter({ colour }) {
  return html`<circle r="40" style=${{ fill: colour }} /><circle r="40" fill="url(#grid-sheen)" />`;
}

/**
 * A piece in a seat's colour. Seat 1's has a second groove, so colour is not all that differs.
 * @param {{ seat: number }} props
 */
export function SeatCounter({ seat }) {
  const grooves = [29, 16].slice(0, seat + 1);
  return html`<${Counter} colour=${seatColour(seat)} />
    <g fill="none" stroke-width="3">
      ${grooves.map((r) => html`<circle r=${r} cy="1.5" stroke="#fff4" /><circle r=${r} stroke="#0004" />`)}
    </g>`;
}

/**
 * One piece on its own, outside the board.
 * @param {{ children?: import("preact").ComponentChildren }} props
 */
export function Token({ children }) {
  return html`<svg class="grid-token" viewBox="-42 -42 84 84" aria-hidden="true">${children}</svg>`;
}

/**
 * The names of the columns from the left and of the rows from the top.
 * @param {{ files: string[], ranks: number[] }} props
 */
export function Lettering({ files, ranks }) {
  return html`<g class="grid-lettering">
    ${files.map((file, at) => html`<text x=${centre(at, 0).x} y=${CELL * ranks.length + 19}>${file}</text>`)}
    ${ranks.map((rank, at) => html`<text x="-20" y=${centre(0, at).y}>${rank}</text>`)}
  </g>`;
}
