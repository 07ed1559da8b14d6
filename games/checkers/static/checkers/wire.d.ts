// Written by `python -m tools.wire_types`. Edit the Python types instead.

export type AnyWireType = GameOver | Legal | Action | Moved | Result | Route | Standing | State | Event;
export type Event = Moved | GameOver;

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
  mustCapture: boolean;
  routes: Route[];
}
export interface Route {
  path: string[];
  captures: string[];
  repeats: number;
}
export interface Action {
  type: "move";
  path: string[];
}
export interface Moved {
  type: "moved";
  seat: number;
  path: string[];
  captured: string[];
  crowned: boolean;
}
export interface State {
  /**
   * @minItems 2
   * @maxItems 2
   */
  men: [string[], string[]];
  /**
   * @minItems 2
   * @maxItems 2
   */
  kings: [string[], string[]];
  first: number;
  turn: number;
  quietMoves: number;
  last: Moved | null;
}
