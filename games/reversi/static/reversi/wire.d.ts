// Written by `python -m tools.wire_types`. Edit the Python types instead.

export type AnyWireType = GameOver | Legal | Passed | Action | Placed | Result | Standing | State | Event;
export type Event = Placed | Passed | GameOver;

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
  cells: string[];
}
export interface Passed {
  type: "passed";
  seat: number;
}
export interface Action {
  type: "place";
  cell: string;
}
export interface Placed {
  type: "placed";
  seat: number;
  cell: string;
  flipped: string[];
}
export interface State {
  board: (number | null)[][];
  black: number;
  turn: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  counts: [number, number];
  last: Placed | null;
  passed: number | null;
}
