import type { BoardProps, View } from "arcade/kit";

export interface Placement {
  ship: string;
  at: string;
  direction: "across" | "down";
}

export type Lengths = Record<string, number>;

export interface Sea {
  placed: boolean;
  ships: Placement[] | null;
  grid: string[];
  sunk: { ship: string; places: Placement[] }[];
  lastShot: string | null;
}

export interface State {
  phase: "placing" | "firing";
  turn: number;
  lengths: Lengths;
  seas: Sea[];
}

type Legal = { actions: string[]; cells: string[] };
type Action = { type: "place"; ships: Placement[] } | { type: "fire"; cell: string };

export type Table = View<State, Legal>;
export type Props = BoardProps<State, Legal, Action>;
