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
  accepts: ("human" | "agent")[];
  control: "self" | "auto" | "away" | "bot";
  deadline: string | null;
  muted: boolean;
  coached: boolean;
  hosted: { provider: string; model: string; effort: string } | null;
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
  matchDeadline: string | null;
  reclaims: { id: string; seat: number; allowedBy: number[]; hostAllowed: boolean }[];
  endedBy: number[];
  matchId: string | null;
  rematch: string | null;
}

export interface View<State = any, Legal = any> {
  you: number | null;
  host: boolean;
  standInHost?: boolean;
  legal: Legal | null;
  state: State & { seq: number; result: Result | null; config: Record<string, any> };
  room: Room;
}

export interface Narrated {
  id: string;
  seq: number;
  tier: 1 | 2 | 3;
  text: string;
  tpl: string;
}

export interface Message {
  id: number;
  atSeq: number | null;
  seat: number;
  name: string;
  text: string;
  kind: "talk" | "say" | "system";
  removed?: boolean;
  tpl?: string;
}

export interface Policy {
  talk: "all" | "people" | "off";
  modelsReadTalk: boolean;
  links: boolean;
  coachLive: boolean;
}

export interface SentSignals {
  claims: Record<number, string>;
  marks: { by: number; seat: number; role: string }[];
  reactions: { id: number; seat: number; reaction: string }[];
}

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
