// The types that only the browser has. Those that the server sends are in wire.d.ts, which is generated.

import type { Action, Attacked, Event, Holding, Legal, State, Turn } from "./wire.js";

export type * from "./wire.js";
export type Phase = Turn["phase"];
export type Roll = Attacked;

export type View = import("arcade/kit").View<State, Legal>;
export type Props = import("arcade/kit").BoardProps<State, Legal, Action, Event>;

/** What the player has pointed at so far. `moving` means that they have turned from attack to fortify. */
export interface Choice {
  from?: string;
  to?: string;
  count?: number;
  moving?: boolean;
}

/** A choice, cut down to what is legal now. `action` is there once it is complete. */
export interface Order {
  phase: Phase;
  from?: string;
  to?: string;
  sources: string[];
  targets: string[];
  min: number;
  max: number;
  count: number;
  action?: Action;
}

/** The last move, as the chart marks it. */
export interface Trail {
  seq: number;
  from?: string;
  to: string;
  changes: Record<string, number>;
  roll?: Roll & { seq: number };
}

export type Ink = Record<string, Record<string, string | number>>;

export interface Chart {
  territories: Record<string, { at: [number, number]; d: string }>;
  regions: Record<string, { at: [number, number]; bonus: number; territories: string[] }>;
  tokens: string[];
  coast: string;
  under: Ink;
  over: Ink;
}

/** Where a drawing of the map puts each place, in the 1000 by 1000 units of the labels over it. */
export interface Projection {
  territories: Record<string, { at: [number, number]; d: string }>;
  regions: Record<string, { at: [number, number] }>;
  /** How much the labels are enlarged. */
  scale: number;
}

/** The arrow between two territories. It is `past` for the last move, as against one being chosen. */
export interface Way {
  from: string;
  to: string;
  hostile: boolean;
  past: boolean;
}

/** All that a drawing of the map shows, whether it is the chart or the 3D table. */
export interface Drawn {
  land: Record<string, Holding>;
  /** The armies that the move being chosen would add or take away. */
  planned: Record<string, number>;
  /** A territory's CSS classes, such as `chosen`, `target`, `faded` and `last`. */
  markOf: (id: string) => string;
  way: Way | null;
  trail: Trail | null;
  events: Event[];
  /** Whether the player has a decision to make. */
  isDeciding: boolean;
  /** The territories of the move that the coach or the review marks. */
  pointedOut: string[];
}

/** Why the chart has taken over from the 3D table. */
export type Failure = "unsupported" | "unloaded" | "lost";
