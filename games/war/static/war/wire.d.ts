// Written by `python -m tools.wire_types`. Edit the Python types instead.

export type AnyWireType =
  | Battle
  | CardFlipped
  | CardPlayed
  | Flip
  | GameOver
  | Legal
  | PlayCard
  | Player
  | Reshuffled
  | Result
  | Standing
  | Tie
  | State
  | War
  | Action
  | Event;
export type Action = Flip | PlayCard;
export type Event = CardPlayed | CardFlipped | War | Battle | Reshuffled | GameOver;

/**
 * A finished round. Its face-down cards are turned over as they are taken.
 */
export interface Battle {
  type: "battle";
  round: number;
  ties: Tie[];
  cards: string[] | null;
  winner: number;
  taken: number;
}
export interface Tie {
  cards: string[];
  down: string[][];
}
export interface CardFlipped {
  type: "flipped";
  seat: number;
  card: string;
}
export interface CardPlayed {
  type: "played";
  seat: number;
  card: string | null;
}
export interface Flip {
  type: "flip";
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
  cards: string[];
}
export interface PlayCard {
  type: "play";
  card: string;
}
export interface Player {
  total: number;
  handCount: number;
  pileCount: number;
  wonCount: number;
  hand: string[] | null;
  played: boolean;
  card: string | null;
}
export interface Reshuffled {
  type: "reshuffled";
  seat: number;
  count: number;
}
export interface State {
  mode: "tactical" | "classic";
  round: number;
  maxRounds: number;
  players: Player[];
  wars: War[];
  pot: number;
  last: Battle | null;
}
export interface War {
  type: "war";
  cards: string[];
  down: number[];
}
