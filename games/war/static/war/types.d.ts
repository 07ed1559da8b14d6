// The types that only the browser has. Those that the server sends are in wire.d.ts, which is generated.

import type { BoardProps, View } from "arcade/kit";
import type { Action, Battle, Legal, State } from "./wire.js";

export type * from "./wire.js";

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

export type Table = View<State, Legal>;
export type Props = BoardProps<State, Legal, Action>;
