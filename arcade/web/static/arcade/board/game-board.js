// The board.js of the game on this page. The page sets it before it starts the table, replay or library.

/** @import { ComponentChildren, FunctionComponent } from "preact" */
/** @import { BoardProps, NameOf, View } from "arcade/kit" */

/**
 * What a game's board.js exports.
 * @typedef {object} GameBoard
 * @property {FunctionComponent<BoardProps>} Board
 * @property {(view: View, nameOf: NameOf) => ComponentChildren} status
 * @property {(view: View, seat: number) => ComponentChildren} [seatLine]
 * @property {(view: View) => boolean} [canClaim]
 * @property {boolean} [drawsSeats]
 * @property {FunctionComponent} [Library]
 */

/** @type {GameBoard} */
export let board;

/** @param {GameBoard} module */
export function setBoard(module) {
  board = module;
}
