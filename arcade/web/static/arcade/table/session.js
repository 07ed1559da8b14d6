// Keeps the store in step with the room, and sends each action until the server answers.

import { t } from "arcade/kit";
import { seatNamer } from "../board/names.js";
import { language, page } from "./page.js";
import { RoomSocket, newKey, read, request } from "./server.js";
import { current, explain, tell, update } from "./store.js";

/** @import { View } from "arcade/kit" */
/** @import { Message, Narrated } from "../kit/wire.js" */
/** @import { Table } from "./store.js" */

// In a game over days, the play-by-play must reach back to the player's last move.
const STEPS_RECALLED = page.lastMove === null ? 80 : 400;
const LINES_KEPT = 400;
const OVERDUE_MS = 1000;
const UNSENT = `unsent:${page.code}`;

/** @type {{ actionId: string, expectedSeq: number, action: object } | null} The unanswered move, kept across a reload. */
let move = JSON.parse(sessionStorage.getItem(UNSENT) ?? "null");
/** @type {(accepted: boolean) => void} */
let settle = () => {};

const socket = new RoomSocket({ onFrame, onDrop });
const otherTabs = new BroadcastChannel(`seated:${page.code}`);
otherTabs.onmessage = () => socket.open();

export function connect() {
  if (move) update({ pending: isUnseen(page.view) ? move.action : null, overdue: true });
  socket.open();
}

/** Reopens every tab's socket once this browser has a seat. A socket keeps the identity that it opened with. */
export function reconnectTabs() {
  socket.open();
  otherTabs.postMessage(null);
}

/**
 * Whether a view is surely from before the move. A later one may show it, and the board must not add it again.
 * @param {View} view
 */
const isUnseen = (view) => view.legal !== null && view.state.seq === move?.expectedSeq;

const sendMove = () => move && socket.send({ type: "action", ...move });

/**
 * Resolves to whether the action was accepted. It is sent again until the server has answered.
 * @param {object} action
 * @returns {Promise<boolean>}
 */
export async function act(action) {
  if (move) {
    if (current().overdue) tell(t("Your last move is still on its way."));
    return false;
  }
  const actionId = newKey();
  move = { actionId, expectedSeq: current().view.state.seq, action };
  setTimeout(() => move?.actionId === actionId && update({ overdue: true }), OVERDUE_MS);
  sessionStorage.setItem(UNSENT, JSON.stringify(move));
  sendMove();
  update({ pending: action });
  return new Promise((resolve) => (settle = resolve));
}

/**
 * Gives the store update for a new view. If the game has not moved, the board keeps the same state and
 * event objects, so that its animations do not restart.
 * @param {View} view
 * @param {unknown[]} events
 * @returns {Partial<Table>}
 */
function updateFor(view, events) {
  const { view: before, sheet, nameOf } = current();
  if (view.state?.seq < before.state?.seq) return {};
  const [was, is] = [before.room, view.room];
  const outdated =
    is.status !== was.status || is.seats.length !== was.seats.length || view.you !== before.you;
  const renamed = is.seats.some(({ name }, seat) => name !== was.seats[seat]?.name) || outdated;
  const around = { nameOf: renamed ? seatNamer(is.seats) : nameOf, sheet: outdated ? null : sheet };
  if (view.state?.seq !== before.state?.seq || view.you !== before.you) return { view, events, ...around };
  return { view: { ...view, state: before.state, legal: before.legal }, ...around };
}

/**
 * @param {View} view
 * @param {unknown[]} events
 * @param {boolean} first Whether this is the socket's first view, which shows the game as it is stored now.
 */
function onView(view, events, first) {
  const before = current();
  // The site has been restored from a backup, and what this page knows has not happened.
  if (first && (view.state?.seq ?? -1) < before.view.state?.seq) return location.reload();
  if (before.view.you !== null && view.you === null) {
    if (view.state && view.room.seats[before.view.you].left) return location.assign("/");
    // Only the page's own request can say whether the seat may be taken back.
    if (view.state) return location.reload();
    tell(t("You no longer have a seat in this room."));
  }
  const pending = (first || before.overdue) && !isUnseen(view) ? null : before.pending;
  update({ ...updateFor(view, events), pending, online: true });
  if (before.reclaiming && !view.room.reclaims.some(({ id }) => id === before.reclaiming)) {
    update({ reclaiming: null });
    if (view.you === null) tell(t("The table did not give you the seat."));
  }
}

/** @param {any} result */
function onResult({ actionId, ok, duplicate, events, view, error, status, retryAfter }) {
  if (!move || actionId !== move.actionId) return;
  if (status === 429 || status >= 500) return void setTimeout(sendMove, 1000 * (retryAfter ?? 2));
  move = null;
  sessionStorage.removeItem(UNSENT);
  const settled = settle;
  update({ pending: null, overdue: false, ...(view && updateFor(view, ok && !duplicate ? events : [])) });
  if (!ok) tell(explain(error));
  settled(ok);
}

/**
 * A line that is sent again, such as one that was removed, replaces the old copy.
 * @template {Narrated | Message} T
 * @param {T[]} known
 * @param {T[]} fresh
 */
const joined = (known, fresh) => [...new Map([...known, ...fresh].map((each) => [each.id, each])).values()];

/** @param {Narrated[]} fresh */
const withLines = (fresh) =>
  joined(current().lines, fresh)
    .sort((a, b) => a.seq - b.seq)
    .slice(-LINES_KEPT);

/** @param {Message[]} fresh */
const withTalk = (fresh) => joined(current().talk, fresh).sort((a, b) => a.id - b.id);

/** @param {Narrated | Message} fresh */
const withNews = (fresh) => joined(current().news, [fresh]).slice(-8);

let catchingUp = new AbortController();
/** @type {number | null} Where the gap in the play-by-play starts. Live lines may already follow it. */
let gapAfter = null;

/** Fetches the talk and play-by-play missed while offline. All talk is read again, as lines may be removed. */
async function catchUp() {
  catchingUp.abort();
  const { signal } = (catchingUp = new AbortController());
  const seq = current().view.state?.seq ?? -1;
  gapAfter = Math.max(seq - STEPS_RECALLED, gapAfter ?? (current().lines.at(-1)?.seq ?? 0) - 1);
  read(`chat?lang=${language}`, signal).then(
    (reply) => reply && update({ talk: withTalk(reply.messages), policy: reply.policy }),
  );
  while (gapAfter < seq) {
    const reply = await read(`narration?after=${gapAfter}&lang=${language}`, signal);
    if (!reply || reply.upTo <= gapAfter) return;
    update({ lines: withLines(reply.lines) });
    gapAfter = Number(reply.upTo);
  }
  gapAfter = null;
}

/**
 * @param {any} frame
 * @param {boolean} first
 */
function onFrame(frame, first) {
  if (frame.type === "view") onView(frame.view, frame.events ?? [], first);
  if (frame.type === "result") onResult(frame);
  if (frame.type === "narration") update({ lines: withLines([frame.line]), news: withNews(frame.line) });
  if (frame.type === "chat") update({ talk: withTalk([frame.message]), news: withNews(frame.message) });
  if (frame.type === "chat-policy") update({ policy: frame.policy });
  if (frame.type === "signals") update({ signals: frame.signals });
  if (first) {
    sendMove();
    catchUp();
  }
}

/** @param {number} failures */
async function onDrop(failures) {
  update({ online: false });
  // A refused socket does not say why, and the room may be gone for good.
  // The staff can delete a room that has not started, so a lobby asks at once.
  const asks = failures % 3 === 0 || (failures === 1 && !current().view.state && navigator.onLine);
  if (asks && (await request("view")).problem?.code === "ROOM_NOT_FOUND") location.reload();
}
