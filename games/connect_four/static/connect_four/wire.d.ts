// Written by `python -m tools.wire_types`. Edit the Python types instead.

export type AnyWireType = Cell | Action | Dropped | GameOver | Legal | Result | Standing | State | Event;
export type Event = Dropped | GameOver;

export interface Cell {
  column: number;
  row: number;
}
export interface Action {
  type: "drop";
  column: number;
}
export interface Dropped {
  type: "dropped";
  seat: number;
  column: number;
  row: number;
}
/**
 * The last event of every game. `games.play` adds it; rules never do.
 */
export interface GameOver {
  type: "gameOver";
  result: Result;
}
/**
 * How a game ended. The `reason` is a key of `Game.endings`, or one that the table gives, such as
 * `resign`.
 */
export interface Result {
  reason: string;
  standings: Standing[];
}
/**
 * One seat's place in a result.
 */
export interface Standing {
  seat: number;
  rank: number;
}
export interface Legal {
  actions: string[];
  columns: number[];
}
export interface State {
  board: (number | null)[][];
  turn: number;
  last: Cell | null;
  winningLine: Cell[];
}
