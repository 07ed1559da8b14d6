import type { BoardProps, View } from "arcade/kit";

export type Mark = "correct" | "present" | "absent";

export interface Guess {
  word: string | null;
  marks: Mark[];
}

export interface State {
  round: number;
  maxRounds: number;
  guesses: Guess[][];
  guessed: boolean[];
  answer: string | null;
}

type Legal = { actions: string[] };

export type Table = View<State, Legal>;
export type Props = BoardProps<State, Legal, { type: "guess"; word: string }>;
