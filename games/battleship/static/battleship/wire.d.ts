// Written by `python -m tools.wire_types`. Edit the Python types instead.

export type AnyWireType =
  | BattleBegan
  | Fire
  | FleetPlaced
  | GameOver
  | Legal
  | PlaceFleet
  | PlaceRandom
  | Placement
  | Result
  | Sea
  | ShotFired
  | Standing
  | State
  | Wreck
  | Action
  | Event;
export type Action = PlaceFleet | PlaceRandom | Fire;
export type Event = FleetPlaced | BattleBegan | ShotFired | GameOver;

export interface BattleBegan {
  type: "battle";
  first: number;
}
export interface Fire {
  type: "fire";
  cell: string;
}
export interface FleetPlaced {
  type: "placed";
  seat: number;
  ships: Placement[] | null;
}
export interface Placement {
  ship: string;
  at: string;
  direction: string;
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
  cells: string[];
}
export interface PlaceFleet {
  type: "place";
  ships: Placement[];
}
export interface PlaceRandom {
  type: "placeRandom";
}
/**
 * One seat's own waters, with the shots that the other seat has fired into them.
 */
export interface Sea {
  placed: boolean;
  ships: Placement[] | null;
  grid: string[];
  sunk: Wreck[];
  lastShot: string | null;
}
export interface Wreck {
  ship: string;
  places: Placement[];
}
export interface ShotFired {
  type: "shot";
  seat: number;
  cell: string;
  result: "miss" | "hit" | "sunk";
  ship?: string | null;
}
export interface State {
  phase: "placing" | "firing";
  turn: number;
  lengths: {
    [k: string]: number;
  };
  seas: Sea[];
}
