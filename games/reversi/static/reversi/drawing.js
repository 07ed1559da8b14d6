// The baize in its ebony case, and the two-faced discs on it.

import { html, seatColour } from "arcade/kit";
import { CELL, centre, Counter, FILES, Gradient, Lettering, Sheen, translate } from "../grid/art.js";

/** @typedef {{ name: string, column: number, row: number, seat: number | null }} Square */

const RANKS = FILES.map((_, row) => row + 1);
const LINES = RANKS.map((at) => `M${CELL * at} 0v800M0 ${CELL * at}h800`).join("");
const STUDS = [200, 600].flatMap((x) => [200, 600].map((y) => ({ x, y })));
const RIPPLE_MS = 45;

/**
 * One side of a disc, inlaid with its seat's colour.
 * @param {{ seat: number, black: number }} props
 */
export function Face({ seat, black }) {
  return html`<${Counter} colour=${seat === black ? "#17191d" : "#faf6ec"} />
    <circle r="29" fill="none" stroke-width="2.5" opacity="0.8" style=${{ stroke: seatColour(seat) }} />`;
}

/** @param {{ square: Square, black: number, last?: Square }} props */
function Disc({ square, black, last = square }) {
  const away = Math.max(Math.abs(square.column - last.column), Math.abs(square.row - last.row));
  const style = {
    transform: translate(centre(square.column, square.row)),
    "--wait": `${RIPPLE_MS * away}ms`,
  };
  return html`<g style=${style}>
    <g class="reversi-disc ${square.seat === black ? "" : "white"}">
      <circle r="40" cy="5" fill="#0006" />
      <${Face} seat=${black} black=${black} />
      <g class="reversi-back"><${Face} seat=${1 - black} black=${black} /></g>
    </g>
  </g>`;
}

/** @param {{ squares: Square[], black: number, last?: string }} props */
export function BoardDrawing({ squares, black, last }) {
  const discs = squares.filter((square) => square.seat !== null);
  const newest = discs.find((square) => square.name === last);
  return html`<svg viewBox="-40 -40 880 880" aria-hidden="true">
    <defs>
      <${Sheen} />
      <${Gradient} id="reversi-case" from="#343a37" to="#161918" />
      <${Gradient} id="reversi-baize" from="#2b9463" to="#1a6f49" />
    </defs>
    <rect x="-39" y="-39" width="878" height="878" rx="24" fill="url(#reversi-case)" stroke="#fff2" />
    <rect width="800" height="800" fill="url(#reversi-baize)" />
    <path d="M0 800V0h800${LINES}" fill="none" stroke="#0d3b28" stroke-width="3" />
    ${STUDS.map(({ x, y }) => html`<circle cx=${x} cy=${y} r="7" fill="#0d3b28" />`)}
    <${Lettering} files=${FILES} ranks=${RANKS} />
    <g>
      ${discs.map((square) => html`<${Disc} key=${square.name} square=${square} black=${black} last=${newest} />`)}
    </g>
    ${
      newest &&
      html`<circle
        r="11"
        style=${{ transform: translate(centre(newest.column, newest.row)), fill: seatColour(newest.seat ?? 0) }}
      />`
    }
  </svg>`;
}
