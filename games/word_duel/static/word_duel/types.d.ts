// The types that only the browser has. Those that the server sends are in wire.d.ts, which is generated.

import type { BoardProps, View } from "arcade/kit";
import type { Action, Guess, Legal, State } from "./wire.js";

export type * from "./wire.js";
export type Mark = Guess["marks"][number];

export type Table = View<State, Legal>;
export type Props = BoardProps<State, Legal, Action>;
