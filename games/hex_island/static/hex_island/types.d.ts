// The types that only the browser has. Those that the server sends are in wire.d.ts, which is generated.

import type { BoardProps, View } from "arcade/kit";
import type { Legal, OfferTrade, OwnCards, State, VisibleAnswer } from "./wire.js";

export type * from "./wire.js";
export type Cards = OwnCards["hand"];
export type Mine = OwnCards;
export type Answer = VisibleAnswer;
export type Terms = Pick<OfferTrade, "give" | "get">;

/** An action or an event. */
export type Message = { type: string; [field: string]: any };

export type IslandView = View<State, Legal>;
export type Props = BoardProps<State, Legal, Message, Message>;
export type Piece = "road" | "settlement" | "city";

/** What the player has begun to do in the browser, and not yet sent. */
export type Intent =
  | { kind: "build"; piece: Piece }
  | { kind: "settle"; corner: number }
  | { kind: "rob"; hex: string }
  | ({ kind: "trade" } & Terms)
  | { kind: "cards" };

/** What every part of the board is handed. */
export interface Table extends Pick<Props, "view" | "act" | "pending" | "nameOf"> {
  intent: Intent | null;
  intend: (intent: Intent | null) => void;
}
