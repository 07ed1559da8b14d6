// The shapes of BangArena's view, and of the tables in reference.js.

import type { BoardProps, View } from "arcade/kit";

export type Words = string;

export interface Entry {
  name: string;
  text: string;
  icon: string;
}

export interface CardKind extends Entry {
  tip: string;
  oldText?: string;
  colour: string;
  copies: number;
  range?: number;
}

export interface Character {
  name: string;
  text: string;
  oldText?: string;
  tip: string;
  hearts: number;
}

export interface Player {
  role: string | null;
  character: string;
  hearts: number;
  maxHearts: number;
  handCount: number;
  alive: boolean;
  weapon: string | null;
  inPlay: string[];
  stars: number;
  upgrades: string[];
  attacked: number[];
  helped: number[];
}

export interface Decision {
  kind: string;
  seat: number;
  source: number | null;
  needed: number;
}

export interface State {
  mode: string;
  lineUp: string[];
  round: number;
  highNoon: boolean;
  turn: number;
  decision: Decision | null;
  players: Player[];
  deckCount: number;
  discardCount: number;
  discardTop: string | null;
  hand: string[];
  distances: (number | null)[] | null;
  range: number | null;
}

export interface Legal {
  actions: string[];
  plays: { card: string; targets: { seat: number; picks: string[] }[] }[];
  unplayable: Record<string, string>;
  answers: string[];
  discard: number;
  draws: { type: "draw"; from: string; target: number | null }[];
  look: string[];
  upgrades: string[];
}

export interface Action {
  type: string;
  card?: string;
  cards?: string[];
  target?: number | null;
  pick?: string;
  upgrade?: string;
  from?: string;
}

export interface Event {
  type: string;
  seat: number;
  [field: string]: any;
}

export type Table = View<State, Legal>;
export type Props = BoardProps<State, Legal, Action, Event>;

/** What the player can do now, given the cards that they have chosen so far. */
export interface Plan {
  /** What to do next, or why the chosen card cannot be used. */
  hint: string;
  buttons: (
    { label: string; onClick: () => unknown; primary?: boolean; disabled?: string | false } | false
  )[];
  /** The cards in the hand that can be used. */
  usable: string[];
  /** How many cards can be chosen together. */
  limit: number;
  /** What pressing each legal target does. */
  targets: Map<number, () => unknown>;
}
