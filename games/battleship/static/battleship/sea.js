// The drawing of one sea: water, ships and shots.

import { html, t } from "arcade/kit";
import { CELLS, COLUMNS, cellsOf, pointOf, SIZE } from "./placement.js";

/** @import { Lengths, Placement, Sea } from "./types.js" */

export const ART = new URL("ships.svg", import.meta.url);
export const CELL = 40;
const SIDE = SIZE * CELL;
const RULED = Array.from(
  { length: SIZE - 1 },
  (_, n) => `M${(n + 1) * CELL} 0v${SIDE}M0 ${(n + 1) * CELL}h${SIDE}`,
).join("");

/** @type {Record<string, string>} */
export const SHIP_NAMES = {
  carrier: t("carrier"),
  battleship: t("battleship"),
  cruiser: t("cruiser"),
  submarine: t("submarine"),
  destroyer: t("destroyer"),
};

/** @param {{ x: number, y: number }} point */
export const centreOf = ({ x, y }) => `translate(${(x + 0.5) * CELL}px, ${(y + 0.5) * CELL}px)`;

/** @type {(sea: Sea, cell: string) => string} */
export const signAt = (sea, cell) => sea.grid[pointOf(cell).y][pointOf(cell).x];

/** @param {{ label: string, children?: unknown, [more: string]: unknown }} props */
export function SeaGrid({ label, children, ...rest }) {
  return html`<svg class="bs-chart" viewBox="-22 -22 426 426" role="group" aria-label=${label} ...${rest}>
    <g class="bs-coordinates" aria-hidden="true">
      ${[...COLUMNS].map(
        (letter, n) =>
          html`<text x=${(n + 0.5) * CELL} y="-8">${letter.toUpperCase()}</text>
            <text x="-12.5" y=${(n + 0.5) * CELL + 4}>${n + 1}</text>`,
      )}
    </g>
    <rect class="bs-water" width=${SIDE} height=${SIDE} rx="3" />
    <g class="bs-soundings">
      <path d="M0 96C50 70 70 110 104 62S120 14 150 0M0 58C36 44 52 66 72 36S80 10 96 0" />
      <path
        d="M400 250C350 262 356 310 306 322S262 372 236 400M400 296C370 306 376 340 336 352S304 384 292 400"
      />
      <use href="${ART}#rose" transform="translate(200 200) scale(1.1)" />
    </g>
    <path class="bs-rules" d=${RULED} />
    ${children}
  </svg>`;
}

/** @param {{ placement: Placement, point?: { x: number, y: number }, children?: unknown, [more: string]: unknown }} props */
export function Ship({ placement, point = pointOf(placement.at), children, ...rest }) {
  const turn = placement.direction === "down" ? 90 : 0;
  return html`<g style=${{ transform: `${centreOf(point)} rotate(${turn}deg)` }} ...${rest}>
    ${children}<use href="${ART}#${placement.ship}" />
  </g>`;
}

/**
 * A fleet, or as much of it as the shots have given away, and the shots themselves.
 * @param {{ sea: Sea, lengths: Lengths }} props
 */
export function ShipsAndShots({ sea, lengths }) {
  const sunk = sea.sunk.map(({ ship }) => ship);
  const ships = sea.ships ?? sea.sunk.flatMap(({ places }) => (places.length === 1 ? places : []));
  const burntOut = ships.filter(({ ship }) => sunk.includes(ship)).flatMap((ship) => cellsOf(ship, lengths));
  return html`<g class="bs-waters">
    ${ships.map(
      (placement) =>
        html`<${Ship}
          key=${placement.ship}
          placement=${placement}
          class="bs-ship ${sunk.includes(placement.ship) ? "bs-wreck" : ""}"
        />`,
    )}
    ${CELLS.filter((cell) => signAt(sea, cell) !== ".").map((cell) => {
      const kind = burntOut.includes(cell) ? "ember" : signAt(sea, cell) === "x" ? "hit" : "miss";
      return html`<g key=${cell} class="bs-${kind}" style=${{ transform: centreOf(pointOf(cell)) }}>
        <use class="bs-peg" href="${ART}#${kind}" />
        ${cell === sea.lastShot && html`<circle class="bs-ripple" r="34" /><use class="bs-last" href="${ART}#sight" />`}
      </g>`;
    })}
  </g>`;
}

/**
 * The five ships, with the sunk ones struck out.
 * @param {{ sea: Sea, lengths: Lengths }} props
 */
export function ShipList({ sea, lengths }) {
  const ships = Object.entries(lengths).map(([ship, length]) => {
    const sunk = sea.sunk.some((wreck) => wreck.ship === ship);
    const values = { ship: SHIP_NAMES[ship], length };
    const label = sunk
      ? t("{ship}, length {length}: sunk", values)
      : t("{ship}, length {length}: afloat", values);
    return html`<li class=${sunk ? "bs-lost" : ""} style=${{ "--length": length }}>
      <svg viewBox="-20 -20 ${length * CELL} ${CELL}" role="img" aria-label=${label}>
        <use href="${ART}#${ship}" />
        ${sunk && html`<path d="M-14 9L${length * CELL - 26} -9" />`}
      </svg>
      <span aria-hidden="true">${length}</span>
    </li>`;
  });
  return html`<ul class="bs-ship-list">
    ${ships}
  </ul>`;
}
