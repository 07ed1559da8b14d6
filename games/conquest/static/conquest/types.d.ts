// Conquest on the wire, and its chart.

export interface Holding {
  owner: number;
  armies: number;
}

export interface Occupation {
  from: string;
  to: string;
  min: number;
  max: number;
}

export type Phase = "reinforce" | "attack" | "occupy" | "fortify";

export interface State {
  turnOrder: number[];
  territories: Record<string, Holding>;
  turn: {
    number: number;
    seat: number;
    phase: Phase;
    reinforcementsLeft: number;
    pendingOccupy: Occupation | null;
  };
}

export interface Legal {
  phase: Phase;
  reinforce: { territories: string[]; armiesLeft: number } | null;
  attacks: { from: string; to: string; maxDice: number }[];
  occupy: Occupation | null;
  fortify: { from: string; to: string[]; maxArmies: number }[];
}

export type Action =
  | { type: "reinforce"; territory: string; armies: number }
  | { type: "attack"; from: string; to: string; dice: number }
  | { type: "occupy"; armies: number }
  | { type: "fortify"; from: string; to: string; armies: number }
  | { type: "endTurn" };

export interface Roll {
  type: "attacked";
  seat: number;
  defender: number;
  from: string;
  to: string;
  attackerDice: number[];
  defenderDice: number[];
  attackerLosses: number;
  defenderLosses: number;
}

export type Event =
  | Roll
  | { type: "reinforced"; territory: string; armies: number }
  | { type: "captured" | "occupied" | "fortified"; from: string; to: string; armies: number }
  | { type: "turnStarted" };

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
