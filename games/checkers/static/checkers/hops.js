// Following the legal routes one hop at a time. `path` is always the squares chosen so far.

/** @import { Route, State } from "./wire.js" */

/** @typedef {{ cell: string, seat: number, king: boolean }} Piece */

/** @type {(routes: Route[], path: string[]) => Route[]} */
export const routesAlong = (routes, path) =>
  routes.filter((route) => path.every((cell, at) => route.path[at] === cell));

/**
 * The path after choosing `cell`: the next hop, or the end of a chain that only one route reaches.
 * @type {(routes: Route[], path: string[], cell: string) => string[] | null}
 */
export function hopTo(routes, path, cell) {
  if (!path.length) return null;
  if (routesAlong(routes, [...path, cell]).length) return [...path, cell];
  const ending = routesAlong(routes, path).filter((route) => route.path.at(-1) === cell);
  return ending.length === 1 ? ending[0].path : null;
}

/** @type {(state: State) => Piece[]} */
export const piecesOf = ({ men, kings }) =>
  [0, 1].flatMap((seat) =>
    [...men[seat], ...kings[seat]].map((cell) => ({ cell, seat, king: kings[seat].includes(cell) })),
  );

/**
 * The pieces with one of them carried along `path`.
 * @type {(pieces: Piece[], path: string[], taken: string[]) => Piece[]}
 */
export const lifted = (pieces, path, taken) =>
  pieces
    .filter((piece) => !taken.includes(piece.cell))
    .map((piece) => (piece.cell === path[0] ? { ...piece, cell: path[path.length - 1] } : piece));
