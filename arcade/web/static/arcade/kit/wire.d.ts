// The shapes that the API sends to a browser.

export interface Result {
  reason: string;
  standings: { seat: number; rank: number }[];
}

export interface Seat {
  seat: number;
  kind: "human" | "agent" | "hosted";
  name: string | null;
  label: string | null;
  status: "open" | "claimed" | "ready";
  connected: boolean;
  auto: boolean;
  [more: string]: any;
}

export interface Room {
  code: string;
  game: string;
  status: "waiting" | "playing" | "finished";
  config: Record<string, any>;
  turnDeadline: string | null;
  waitingOn: number[];
  seedCommitment: string | null;
  seats: Seat[];
  [more: string]: any;
}

export interface View<State = any, Legal = any> {
  you: number | null;
  legal: Legal | null;
  state: State & { seq: number; result: Result | null; config: Record<string, any> };
  room: Room;
}

export type Signal =
  | { type: "claim"; claim: string | null }
  | { type: "mark"; target: number; claim: string | null }
  | { type: "reaction"; reaction: string };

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
