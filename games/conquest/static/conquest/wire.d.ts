// Written by `python -m tools.wire_types`. Edit the Python types instead.

export type AnyWireType =
  | Attack
  | AttackEnded
  | AttackOption
  | Attacked
  | Captured
  | Dealt
  | Eliminated
  | Elimination
  | EndAttack
  | EndTurn
  | Fortified
  | Fortify
  | FortifyOption
  | GameOver
  | Grant
  | Holding
  | Legal
  | Occupation
  | Occupied
  | Occupy
  | RegionBroken
  | RegionTaken
  | Reinforce
  | ReinforceOption
  | Reinforced
  | Result
  | Standing
  | Turn
  | TurnEnded
  | TurnStarted
  | State
  | Action
  | Event;
export type Action = Reinforce | Attack | Occupy | EndAttack | Fortify | EndTurn;
export type Event =
  | Dealt
  | TurnStarted
  | Reinforced
  | Attacked
  | Captured
  | RegionTaken
  | RegionBroken
  | Eliminated
  | Occupied
  | AttackEnded
  | Fortified
  | TurnEnded
  | GameOver;

export interface Attack {
  type: "attack";
  from: string;
  to: string;
  dice: number;
}
export interface AttackEnded {
  type: "attackEnded";
  seat: number;
}
export interface AttackOption {
  from: string;
  to: string;
  maxDice: number;
}
export interface Attacked {
  type: "attacked";
  seat: number;
  defender: number;
  from: string;
  to: string;
  attackerDice: number[];
  defenderDice: number[];
  attackerLosses: number;
  defenderLosses: number;
}
export interface Captured {
  type: "captured";
  seat: number;
  defender: number;
  from: string;
  to: string;
  armies: number;
}
export interface Dealt {
  type: "dealt";
  turnOrder: number[];
  deal: Grant[];
}
export interface Grant {
  territory: string;
  seat: number;
}
export interface Eliminated {
  type: "eliminated";
  seat: number;
  by: number;
}
export interface Elimination {
  seat: number;
  by: number;
  turn: number;
  seq: number;
}
export interface EndAttack {
  type: "endAttack";
}
export interface EndTurn {
  type: "endTurn";
}
export interface Fortified {
  type: "fortified";
  seat: number;
  from: string;
  to: string;
  armies: number;
}
export interface Fortify {
  type: "fortify";
  from: string;
  to: string;
  armies: number;
}
export interface FortifyOption {
  from: string;
  to: string[];
  maxArmies: number;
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
export interface Holding {
  owner: number;
  armies: number;
}
export interface Legal {
  seat: number;
  phase: "reinforce" | "attack" | "occupy" | "fortify";
  actions: string[];
  reinforce: ReinforceOption | null;
  attacks: AttackOption[];
  occupy: Occupation | null;
  fortify: FortifyOption[];
}
export interface ReinforceOption {
  territories: string[];
  armiesLeft: number;
}
/**
 * The move into a captured territory. `min` and `max` are totals, and `min` armies have moved in
 * already.
 */
export interface Occupation {
  from: string;
  to: string;
  min: number;
  max: number;
}
export interface Occupied {
  type: "occupied";
  seat: number;
  from: string;
  to: string;
  armies: number;
}
export interface Occupy {
  type: "occupy";
  armies: number;
}
export interface RegionBroken {
  type: "regionBroken";
  seat: number;
  by: number;
  region: string;
}
export interface RegionTaken {
  type: "regionTaken";
  seat: number;
  region: string;
}
export interface Reinforce {
  type: "reinforce";
  territory: string;
  armies: number;
}
export interface Reinforced {
  type: "reinforced";
  seat: number;
  territory: string;
  armies: number;
}
export interface Turn {
  number: number;
  seat: number;
  phase: "reinforce" | "attack" | "occupy" | "fortify";
  reinforcementsLeft: number;
  pendingOccupy: Occupation | null;
}
export interface TurnEnded {
  type: "turnEnded";
  seat: number;
}
export interface TurnStarted {
  type: "turnStarted";
  seat: number;
  turn: number;
  reinforcements: number;
}
export interface State {
  turnOrder: number[];
  territories: {
    [k: string]: Holding;
  };
  turn: Turn;
  eliminated: Elimination[];
  mapId: string;
}
