// The types that only the browser has. Those that the server sends are in wire.d.ts, which is generated.

import type { Result, UntypedView } from "./wire.js";

/** A view of a game that has started, with that game's own state and legal moves. */
export interface View<State = any, Legal = any> extends Omit<UntypedView, "state" | "legal" | "standInHost"> {
  /** A replay's views have no host, and leave this out. */
  standInHost?: boolean;
  legal: Legal | null;
  state: State & { seq: number; result: Result | null; config: Record<string, any> };
}

/** A signal as a board sends it. */
export type Signal =
  | { type: "claim"; claim: string | null }
  | { type: "mark"; target: number; claim: string | null }
  | { type: "reaction"; reaction: string };

/** Signals as a board is given them. */
export interface Signals {
  /** What each seat says that it is. */
  claims: { seat: number; claim: string }[];
  /** What `seat` thinks that `target` is. */
  marks: { seat: number; target: number; claim: string }[];
  /** Those of the last few seconds. `glyph` is what to show. */
  reactions: { id: number; seat: number; reaction: string; glyph: string }[];
  /** Resolves to whether it was accepted. Null for someone who cannot signal. */
  send: ((signal: Signal) => Promise<boolean>) | null;
}
