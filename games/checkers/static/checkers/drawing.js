// The maple and walnut board, and the pieces on it.

import { html, reducedMotion, useLayoutEffect, useRef } from "arcade/kit";
import { centre, FILES, Gradient, Lettering, SeatCounter, Sheen, translate } from "../grid/art.js";

/** @import { Point } from "../grid/art.js" */
/** @import { Piece } from "./hops.js" */
/** @import { Moved } from "./wire.js" */

/** @typedef {Point & { name: string, file: string, rank: number, dark: boolean }} Square */

const HOP_MS = 240;
const CROWN = "m-20 13-4-24 14 10 10-17 10 17 14-10-4 24z";
const GRAIN = "M-50-34q30-9 55-2t45-5M-50-12q40 8 62 0t38 3M-50 14q22-8 52-1t48-6M-50 37q35 7 60-1t40 2";

/**
 * The squares in reading order, as seen by the first player or by the second.
 * @param {boolean} asFirst
 * @returns {Square[]}
 */
export function layout(asFirst) {
  return FILES.flatMap((_, row) =>
    FILES.map((_, column) => {
      const [file, rank] = asFirst ? [FILES[column], 8 - row] : [FILES[7 - column], row + 1];
      return { name: `${file}${rank}`, file, rank, dark: (row + column) % 2 === 1, ...centre(column, row) };
    }),
  );
}

/** @param {{ piece: Piece, at: Point, journey: Point[], ringed: boolean, held: boolean }} props */
function Man({ piece, at, journey, ringed, held }) {
  const element = useRef(/** @type {SVGGElement | null} */ (null));
  const stops = journey.map(translate);
  useLayoutEffect(() => {
    if (stops.length < 2 || reducedMotion()) return;
    const frames = stops.map((transform) => ({ transform, easing: "ease-in-out" }));
    element.current?.animate(frames, HOP_MS * (stops.length - 1));
  }, [stops.join()]);

  return html`<g ref=${element} style=${{ transform: translate(at) }}>
    <g class="checkers-piece ${held ? "held" : ""}">
      ${ringed && html`<circle class="checkers-ring" r="46" />`}
      <g transform="scale(0.95)">
        <circle r="40" cy="6" fill="#0007" />
        <${SeatCounter} seat=${piece.seat} />
        ${piece.king && html`<path class="checkers-crown" d=${CROWN} />`}
      </g>
    </g>
  </g>`;
}

/** @param {Square} square */
function Inlay({ x, y, dark }) {
  return html`<g
    transform="translate(${x} ${y}) rotate(${(dark ? 90 : 0) + ((x + 3 * y) % 400 > 100 ? 180 : 0)})"
  >
    ${dark && html`<rect x="-50" y="-50" width="100" height="100" fill="#5c3a25" />`}
    <path d=${GRAIN} fill="none" stroke=${dark ? "#0000001a" : "#8a5a2417"} stroke-width="2.5" />
  </g>`;
}

/**
 * @param {object} props
 * @param {Square[]} props.squares
 * @param {Piece[]} props.pieces
 * @param {Moved | null} props.trail The last move, or the one being made.
 * @param {string[]} props.journey The squares that a piece should be seen to travel.
 * @param {string[]} props.movable
 * @param {string[]} props.targets
 * @param {string[]} props.ends Where a chain can be sent in one go.
 * @param {string[]} props.victims
 * @param {string} [props.held]
 * @param {Point | null} props.drag
 */
export function BoardDrawing({
  squares,
  pieces,
  trail,
  journey,
  movable,
  targets,
  ends,
  victims,
  held,
  drag,
}) {
  const at = Object.fromEntries(squares.map((square) => [square.name, square]));
  /** @param {string} cell */
  const on = (cell) => ({ transform: translate(at[cell]) });
  const traveller = journey.at(-1);
  /** @param {Piece} piece */
  const height = ({ cell }) => Number(cell === traveller) + 2 * Number(cell === held);

  return html`<svg viewBox="-40 -40 880 880" aria-hidden="true">
    <defs>
      <${Sheen} />
      <${Gradient} id="checkers-rim" from="#56331c" to="#321c0f" />
      <${Gradient} id="checkers-maple" from="#f0dcb4" to="#dfc08d" />
    </defs>
    <rect x="-39" y="-39" width="878" height="878" rx="18" fill="url(#checkers-rim)" stroke="#fff3" />
    <rect x="-3" y="-3" width="806" height="806" fill="url(#checkers-maple)" />
    <g>${squares.map(Inlay)}</g>
    <${Lettering}
      files=${squares.slice(0, 8).map((square) => square.file)}
      ranks=${squares.filter((_, index) => index % 8 === 0).map((square) => square.rank)}
    />
    <g class="checkers-trail">
      ${[...new Set(trail?.path)].map((cell) => html`<path d="M-50-50h100v100H-50z" style=${on(cell)} />`)}
    </g>
    <g>
      ${trail?.captured.map((cell, hop) => {
        const wait = journey.length > 2 ? HOP_MS * (hop + 0.5) : HOP_MS / 2;
        return html`<g key=${cell} style=${on(cell)}>
          <g class="checkers-taken" style=${{ "--wait": `${wait}ms` }}
            ><${SeatCounter} seat=${1 - trail.seat}
          /></g>
        </g>`;
      })}
    </g>
    <g class="checkers-ends">${ends.map((cell) => html`<circle r="17" style=${on(cell)} />`)}</g>
    <g class="checkers-targets">${targets.map((cell) => html`<circle r="17" style=${on(cell)} />`)}</g>
    <g>
      ${pieces
        .toSorted((one, other) => height(one) - height(other))
        .map(
          (piece) =>
            html`<${Man}
              key="${piece.seat} ${piece.cell}"
              piece=${piece}
              at=${(piece.cell === held && drag) || at[piece.cell]}
              journey=${piece.cell === traveller ? journey.map((cell) => at[cell]) : []}
              ringed=${movable.includes(piece.cell)}
              held=${piece.cell === held}
            />`,
        )}
    </g>
    <g class="checkers-victims">
      ${[...new Set(victims)].map((cell) => html`<path d="m-14-14 28 28m0-28-28 28" style=${on(cell)} />`)}
    </g>
  </svg>`;
}
