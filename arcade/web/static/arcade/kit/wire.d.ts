// Written by `python -m tools.wire_types`. Edit the Python types instead.

export type AnyWireType =
  | Advice
  | AdviceTemplates
  | Author
  | DefaultBoard
  | Hosted
  | Mark
  | Message
  | MoveButton
  | Narrated
  | OwnStatus
  | Policy
  | Reaction
  | Reclaim
  | Result
  | RoleMark
  | Room
  | Sanction
  | Seat
  | SentSignals
  | Standing
  | UntypedView
  | WordedBoard
  | WordedMove;

export interface Advice {
  seq: number;
  action: {
    [k: string]: any;
  };
  move: string;
  why: string;
  tpl: AdviceTemplates;
  marks: Mark[];
}
/**
 * As in the play-by-play, `[n]` is a number that actions count from 0 and the board from 1.
 */
export interface AdviceTemplates {
  move: string;
  why: string;
}
/**
 * A ring around one place. Each game names its own places, such as `cell:e4` or `seat:2`.
 */
export interface Mark {
  place: string;
  source: string | null;
  label: string;
}
export interface Author {
  kind: string;
  seat: number;
  name: string;
  model?: string;
}
/**
 * Texts are by language, with `{n}` for seat n's name.
 */
export interface DefaultBoard {
  text: {
    [k: string]: string;
  };
  buttons: MoveButton[];
}
export interface MoveButton {
  action: {
    [k: string]: any;
  };
  label: {
    [k: string]: string;
  };
  mark: string | null;
}
export interface Hosted {
  provider: string;
  model: string;
  effort: string;
}
export interface Message {
  id: number;
  at: string;
  atSeq: number | null;
  seat: number;
  name: string;
  text: string;
  kind: string;
  author: Author;
  removed?: boolean;
  blocked?: boolean;
  tpl?: string;
}
export interface Narrated {
  id: string;
  seq: number;
  tier: number;
  seats: number[];
  text: string;
  tpl: string;
}
export interface OwnStatus {
  sanctions: Sanction[];
  blockedSeats: number[];
  reportsOpen: number;
  reportsClosed: number;
}
export interface Sanction {
  kind: string;
  until: string | null;
  reason: string;
}
export interface Policy {
  talk: string;
  modelsReadTalk: boolean;
  links: boolean;
  coachLive: boolean;
  muted: number[];
}
export interface Reaction {
  id: number;
  seat: number;
  reaction: string;
}
export interface Reclaim {
  id: string;
  seat: number;
  allowedBy: number[];
  hostAllowed: boolean;
}
/**
 * How a game ended. The `reason` is a key of `Game.endings`, or one that the table gives, such as
 * `resign`.
 */
export interface Result {
  reason: string;
  standings: Standing[];
}
/**
 * One seat's place in a result.
 */
export interface Standing {
  seat: number;
  rank: number;
}
/**
 * The role that the seat `by` suspects another seat of having.
 */
export interface RoleMark {
  by: number;
  seat: number;
  role: string;
}
export interface Room {
  code: string;
  game: string;
  status: "waiting" | "playing" | "finished";
  config: {
    [k: string]: any;
  };
  turnDeadline: string | null;
  matchDeadline: string | null;
  untimed: boolean;
  waitingOn: number[];
  seedCommitment: string | null;
  seats: Seat[];
  reclaims: Reclaim[];
  hasHost: boolean;
  drawOffers: number[];
  endedBy: number[];
  noShows: number[];
  decidedBy: string | null;
  matchId: string | null;
  rematch: string | null;
}
export interface Seat {
  seat: number;
  kind: "human" | "agent" | "hosted";
  accepts: ("human" | "agent")[];
  name: string | null;
  label: string | null;
  status: "open" | "claimed" | "ready";
  connected: boolean;
  auto: boolean;
  control: "self" | "auto" | "away" | "bot";
  timeouts: number;
  left: boolean;
  drawsOffered: number;
  deadline: string | null;
  bankSeconds: number;
  declinesOffers: boolean;
  muted: boolean;
  mutedByStaff: boolean;
  coached: boolean;
  out: boolean;
  hosted: Hosted | null;
}
export interface SentSignals {
  claims: {
    [k: string]: string;
  };
  marks: RoleMark[];
  reactions: Reaction[];
}
export interface UntypedView {
  you: number | null;
  host: boolean;
  standInHost: boolean;
  legal: {
    [k: string]: any;
  } | null;
  state: {
    [k: string]: any;
  } | null;
  room: Room;
  hint?: string;
  defaultBoard?: DefaultBoard;
  moves?: {
    [k: string]: any;
  }[];
  events?: {
    [k: string]: any;
  }[];
  text?: string;
}
export interface WordedBoard {
  seq: number;
  tpl: string;
  moves: WordedMove[];
}
export interface WordedMove {
  action: {
    [k: string]: any;
  };
  tpl: string;
}
