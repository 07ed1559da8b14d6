// Written by `python -m tools.wire_types`. Edit the Python types instead.

export type AnyWireType =
  | AnswerShown
  | Burned
  | GameOver
  | Guess
  | Guessed
  | Legal
  | Action
  | Result
  | RoundOver
  | Standing
  | State
  | Event;
export type Event = Guessed | Burned | RoundOver | AnswerShown | GameOver;

export interface AnswerShown {
  type: "answer";
  word: string;
}
export interface Burned {
  type: "burned";
  seat: number;
  round: number;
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
export interface Guess {
  word: string | null;
  marks: ("correct" | "present" | "absent")[];
}
/**
 * Until the game is over, only the seat that guessed gets the word and its marks here.
 */
export interface Guessed {
  type: "guessed";
  seat: number;
  round: number;
  word: string | null;
  marks: ("correct" | "present" | "absent")[] | null;
}
export interface Legal {
  actions: string[];
  length: number;
}
export interface Action {
  type: "guess";
  word: string;
}
export interface RoundOver {
  type: "roundOver";
  round: number;
  marks: ("correct" | "present" | "absent")[][];
}
export interface State {
  round: number;
  maxRounds: number;
  guesses: Guess[][];
  guessed: boolean[];
  answer: string | null;
}
