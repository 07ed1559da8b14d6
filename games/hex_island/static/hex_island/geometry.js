// Where things are drawn. Hexes and corners are in reading order, as the server names them.

/** @typedef {{ x: number, y: number }} Point */

const HALF_WIDTH = 50 * Math.sqrt(3);
const AROUND = [
  [0, -2],
  [1, -1],
  [1, 1],
  [0, 2],
  [-1, 1],
  [-1, -1],
];

const centres = [3, 4, 5, 4, 3].flatMap((length, row) =>
  Array.from({ length }, (_, column) => [2 * column - length + 1, 3 * row - 6]),
);
const rings = centres.map(([x, y]) => AROUND.map(([dx, dy]) => [x + dx, y + dy]));
const distinct = new Map(rings.flat().map((point) => [String(point), point]));

/** @type {(point: number[]) => Point} */
const scaled = ([x, y]) => ({ x: x * HALF_WIDTH, y: y * 50 });

/** @type {Record<string, Point>} */
export const HEXES = Object.fromEntries(
  centres.map((centre, index) => [String.fromCharCode(97 + index), scaled(centre)]),
);

export const CORNERS = [...distinct.values()].map(scaled).sort((a, b) => a.y - b.y || a.x - b.x);

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/**
 * The hexes that touch a corner, or the middle of an edge.
 * @param {Point} point
 */
export const hexesAt = (point) => Object.keys(HEXES).filter((name) => distance(HEXES[name], point) < 101);

/** @param {string} edge */
export const endsOf = (edge) => edge.split("-").map(Number);

/**
 * The middle of an edge, and its slope in degrees.
 * @param {string} edge
 */
export function middleOf(edge) {
  const [a, b] = endsOf(edge).map((corner) => CORNERS[corner]);
  return {
    x: (a.x + b.x) / 2,
    y: (a.y + b.y) / 2,
    angle: (Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI,
  };
}

/** @param {Point & { angle?: number }} place */
export const at = ({ x, y, angle = 0 }) => `translate(${x} ${y}) rotate(${angle})`;

/** An edge joins two corners that are one side of a hex apart, and is named after them. */
export const EDGES = CORNERS.flatMap((one, low) =>
  CORNERS.flatMap((other, high) => (low < high && distance(one, other) < 101 ? `${low}-${high}` : [])),
);
