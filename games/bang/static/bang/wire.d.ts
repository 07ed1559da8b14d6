// Written by `python -m tools.wire_types`. Edit the Python types instead.

export type AnyWireType =
  | Answer
  | Answered
  | CheckDynamite
  | Checked
  | Discard
  | Discarded
  | DrawInput
  | DrawOutput
  | Drew
  | DynamitePassed
  | Eliminated
  | EndTurn
  | GameOver
  | Heal
  | Healed
  | HighNoon
  | Hit
  | Inherited
  | Legal
  | Looked
  | Pending
  | PickUpgrade
  | Play
  | Playable
  | Played
  | Player
  | PutBack
  | Reshuffled
  | Result
  | Seated
  | Showed
  | Standing
  | Starred
  | TakeHit
  | Target
  | Took
  | TurnBegan
  | TurnEnded
  | Upgraded
  | State
  | Action
  | Event;
export type Action =
  Play | EndTurn | Discard | Answer | TakeHit | DrawInput | PutBack | Heal | CheckDynamite | PickUpgrade;
export type Event =
  | Seated
  | TurnBegan
  | TurnEnded
  | HighNoon
  | Reshuffled
  | Drew
  | Looked
  | Showed
  | Played
  | Answered
  | Took
  | Inherited
  | Discarded
  | Checked
  | DynamitePassed
  | Hit
  | Healed
  | Eliminated
  | Starred
  | Upgraded
  | GameOver;

export interface Answer {
  type: "answer";
  card: string;
}
export interface Answered {
  type: "answered";
  seat: number;
  card: string;
  attack: "shot" | "buckshot" | "raid" | "duel";
  stopped: boolean;
}
export interface CheckDynamite {
  type: "checkDynamite";
}
export interface Checked {
  type: "checked";
  seat: number;
  check: "cover" | "jail" | "dynamite";
  cards: string[];
  lucky: boolean;
}
export interface Discard {
  type: "discard";
  cards: string[];
}
export interface Discarded {
  type: "discarded";
  seat: number;
  cards: string[];
  reason: "limit" | "toss" | "replaced" | "heal" | "penalty" | "eliminated";
}
export interface DrawInput {
  type: "draw";
  from?: string;
  target?: number | null;
}
export interface DrawOutput {
  type: "draw";
  from: string;
  target: number | null;
}
export interface Drew {
  type: "drew";
  seat: number;
  count: number;
  cards: string[] | null;
  reason: "deal" | "turn" | "card" | "ability" | "bounty";
}
export interface DynamitePassed {
  type: "dynamitePassed";
  seat: number;
  to: number;
}
export interface Eliminated {
  type: "eliminated";
  seat: number;
  role: "marshal" | "deputy" | "raider" | "loner" | "double-agent";
  by: number | null;
}
export interface EndTurn {
  type: "endTurn";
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
export interface Heal {
  type: "heal";
  cards: string[];
}
export interface Healed {
  type: "healed";
  seat: number;
  hearts: number;
}
export interface HighNoon {
  type: "highNoon";
}
export interface Hit {
  type: "hit";
  seat: number;
  source: number | null;
  cause: "shot" | "buckshot" | "raid" | "duel" | "dynamite";
  damage: number;
  hearts: number;
}
export interface Inherited {
  type: "inherited";
  seat: number;
  owner: number;
  count: number;
  cards: string[] | null;
}
export interface Legal {
  actions: string[];
  plays: Playable[];
  unplayable: {
    [k: string]: string;
  };
  answers: string[];
  discard: number;
  draws: DrawOutput[];
  look: string[];
  upgrades: ("sharpshooter" | "toughness" | "instinct")[];
}
export interface Playable {
  card: string;
  targets: Target[];
}
export interface Target {
  seat: number;
  picks: string[];
}
export interface Looked {
  type: "looked";
  seat: number;
  cards: string[] | null;
}
/**
 * An effect that has still to happen to `seat`, or a question to it.
 */
export interface Pending {
  kind:
    | "dynamite"
    | "jail"
    | "draw"
    | "look"
    | "play"
    | "discard"
    | "next"
    | "cover"
    | "upgrade"
    | "shot"
    | "buckshot"
    | "raid"
    | "duel";
  seat: number;
  source: number | null;
  needed: number;
}
export interface PickUpgrade {
  type: "upgrade";
  upgrade: string;
}
export interface Play {
  type: "play";
  card: string;
  target?: number | null;
  pick?: string | null;
}
export interface Played {
  type: "played";
  seat: number;
  card: string;
  as: string;
  target: number | null;
}
/**
 * What the whole table knows about a seat.
 */
export interface Player {
  role: ("marshal" | "deputy" | "raider" | "loner" | "double-agent") | null;
  character: string;
  hearts: number;
  maxHearts: number;
  handCount: number;
  alive: boolean;
  weapon: string | null;
  inPlay: string[];
  stars: number;
  upgrades: ("sharpshooter" | "toughness" | "instinct")[];
  attacked: number[];
  helped: number[];
}
export interface PutBack {
  type: "putBack";
  card: string;
}
export interface Reshuffled {
  type: "reshuffled";
}
export interface Seated {
  type: "seated";
  seat: number;
  character: string;
  role: ("marshal" | "deputy" | "raider" | "loner" | "double-agent") | null;
}
export interface Showed {
  type: "showed";
  seat: number;
  card: string;
}
export interface Starred {
  type: "starred";
  seat: number;
  reason: "glory" | "bounty" | "last-bullet";
}
export interface TakeHit {
  type: "takeHit";
}
export interface Took {
  type: "took";
  seat: number;
  from: "hand" | "play" | "discard";
  owner: number | null;
  card: string | null;
}
export interface TurnBegan {
  type: "turnBegan";
  seat: number;
  round: number;
}
export interface TurnEnded {
  type: "turnEnded";
  seat: number;
}
export interface Upgraded {
  type: "upgraded";
  seat: number;
  upgrade: "sharpshooter" | "toughness" | "instinct";
}
export interface State {
  mode: "classic" | "partners" | "double-agent" | "old-classic";
  lineUp: ("marshal" | "deputy" | "raider" | "loner" | "double-agent")[];
  round: number;
  highNoon: boolean;
  turn: number;
  shotsFired: number;
  decision: Pending | null;
  players: Player[];
  deckCount: number;
  discardCount: number;
  discardTop: string | null;
  hand: string[];
  distances: (number | null)[] | null;
  range: number | null;
}
