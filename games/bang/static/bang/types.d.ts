// The types that only the browser has. Those that the server sends are in wire.d.ts, which is generated.

import type { BoardProps, View } from "arcade/kit";
import type { Action as WireAction, Event as WireEvent, Legal, Pending, State } from "./wire.js";

export type * from "./wire.js";
export type Decision = Pending;

// The board reads fields such as `seat` and `card` without first checking which member of the union it has.
export type Action = WireAction & Record<string, any>;
export type Event = WireEvent & Record<string, any>;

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

export type Table = View<State, Legal>;
export type Props = BoardProps<State, Legal, Action, Event>;

/** What the player can do now, given the cards that they have chosen so far. */
export interface Plan {
  /** What to do next, or why the chosen card cannot be used. */
  hint: string;
  buttons: (
    | { label: string; onClick: () => unknown; primary?: boolean; mark?: string; disabled?: string | false }
    | false
  )[];
  /** The cards in the hand that can be used. */
  usable: string[];
  /** How many cards can be chosen together. */
  limit: number;
  /** What pressing each legal target does. */
  targets: Map<number, () => unknown>;
}
