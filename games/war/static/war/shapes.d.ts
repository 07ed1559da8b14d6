import type { BoardProps, View } from "arcade/kit";

export interface Player {
  total: number;
  handCount: number;
  pileCount: number;
  wonCount: number;
  hand: string[] | null;
  played: boolean;
  card: string | null;
}

export interface Battle {
  round: number;
  ties: { cards: string[]; down: string[][] }[];
  cards: string[] | null;
  winner: number;
  taken: number;
}

export interface State {
  mode: "tactical" | "classic";
  round: number;
  maxRounds: number;
  players: Player[];
  wars: { cards: string[]; down: number[] }[];
  pot: number;
  last: Battle | null;
}

/** A card on the table. `card` is null while it lies face down. */
export interface Laid {
  card: string | null;
  role: "tie" | "stake" | "lead";
}

export interface Scene {
  round: number;
  lanes: Laid[][];
  /** Null while the round is being fought. */
  settled: Battle | null;
}

type Legal = { actions: string[]; cards: string[] };
export type Action = { type: "flip" } | { type: "play"; card: string };

export type Table = View<State, Legal>;
export type Props = BoardProps<State, Legal, Action>;
