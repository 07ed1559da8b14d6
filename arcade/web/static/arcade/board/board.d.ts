// "arcade/board": the import map points it at the board.js of the game on the page.

import type { ComponentChildren, FunctionComponent } from "preact";
import type { BoardProps, NameOf, View } from "arcade/kit";

export const Board: FunctionComponent<BoardProps>;
export function status(view: View, nameOf: NameOf): ComponentChildren;
export const seatLine: ((view: View, seat: number) => ComponentChildren) | undefined;
export const canClaim: ((view: View) => boolean) | undefined;
export const drawsSeats: boolean | undefined;
export const Library: FunctionComponent | undefined;
