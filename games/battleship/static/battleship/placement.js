// Cells, and where a ship can go while its owner arranges the fleet. The server judges the result.

/** @import { Lengths, Placement } from "./types.js" */

export const SIZE = 10;
export const COLUMNS = "abcdefghij";

/** @type {(x: number, y: number) => string} */
export const cellAt = (x, y) => `${COLUMNS[x]}${y + 1}`;

/** @param {string} cell */
export const pointOf = (cell) => ({ x: COLUMNS.indexOf(cell[0]), y: Number(cell.slice(1)) - 1 });

export const CELLS = Array.from({ length: SIZE * SIZE }, (_, n) => cellAt(n % SIZE, Math.floor(n / SIZE)));

/** @type {Record<string, [number, number]>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {Placement} placement
 * @param {Lengths} lengths
 */
export function cellsOf({ ship, at, direction }, lengths) {
  const { x, y } = pointOf(at);
  return Array.from({ length: lengths[ship] }, (_, n) =>
    direction === "down" ? cellAt(x, y + n) : cellAt(x + n, y),
  );
}

/**
 * Where a ship can lie in its direction, clear of the others.
 * @param {Placement} placement
 * @param {Placement[]} fleet
 * @param {Lengths} lengths
 */
export function freePlacements(placement, fleet, lengths) {
  const taken = fleet
    .filter(({ ship }) => ship !== placement.ship)
    .flatMap((other) => cellsOf(other, lengths));
  const free = new Set(CELLS.filter((cell) => !taken.includes(cell)));
  return CELLS.map((at) => ({ ...placement, at })).filter((moved) =>
    cellsOf(moved, lengths).every((cell) => free.has(cell)),
  );
}

/**
 * @param {Placement[]} places
 * @param {{ x: number, y: number }} point
 * @returns {Placement | undefined}
 */
export function nearest(places, point) {
  /** @param {Placement} place */
  const distance = ({ at }) => Math.hypot(pointOf(at).x - point.x, pointOf(at).y - point.y);
  return places.toSorted((a, b) => distance(a) - distance(b))[0];
}

/** @param {Lengths} lengths */
export function shuffled(lengths) {
  /** @type {Placement[]} */
  const fleet = [];
  for (const ship of Object.keys(lengths)) {
    const places = freePlacements(
      { ship, at: "a1", direction: Math.random() < 0.5 ? "across" : "down" },
      fleet,
      lengths,
    );
    fleet.push(places[Math.floor(Math.random() * places.length)]);
  }
  return fleet;
}
