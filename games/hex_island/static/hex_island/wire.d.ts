// Hex Island's part of a view, as the API sends it.

import type { BoardProps, View } from "arcade/kit";

export type Cards = Record<string, number>;

export interface Player {
  points: number;
  pointCards: number | null;
  handCount: number;
  developmentCount: number;
  knights: number;
  roadLength: number;
  settlements: number[];
  cities: number[];
  roads: string[];
}

export interface Mine {
  hand: Cards;
  development: Cards;
  boughtThisTurn: Cards;
  rates: Cards;
  points: number;
}

export interface Terms {
  give: Cards;
  get: Cards;
}

export interface Answer extends Terms {
  seat: number;
  answer: "waiting" | "accept" | "decline" | "counter";
}

export interface State {
  phase: string;
  turn: number;
  turnNumber: number;
  dice: [number, number] | null;
  terrain: Record<string, string>;
  numbers: Record<string, number>;
  ports: Record<string, string>;
  robber: string;
  lastBuilt: number | string | null;
  players: Player[];
  longestRoad: number | null;
  largestArmy: number | null;
  bank: Cards;
  deckCount: number;
  cardPlayed: boolean;
  freeRoads: number;
  discards: number[];
  offer: (Terms & { answers: Answer[] }) | null;
  offersLeft: number;
  mine: Mine | null;
}

export interface Legal {
  actions: string[];
  roads: string[];
  settlements: number[];
  cities: number[];
  robber: Record<string, number[]>;
  discard: number;
  partners: number[];
}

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
