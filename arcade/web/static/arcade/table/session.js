// Keeps the store in step with the room, and sees each action through.

import { t } from "arcade/kit";
import { namer } from "../board/names.js";
import { language, page } from "./page.js";
import { Line, newKey, request } from "./server.js";
import { current, explain, tell, update } from "./store.js";

/** @import { View } from "arcade/kit" */
/** @import { Message, Narrated } from "../kit/wire.js" */
/** @import { Table } from "./store.js" */

const STEPS_RECALLED = 80;
const LINES_KEPT = 400;
const UNSENT = `unsent:${page.code}`;

/** @type {{ actionId: string, expectedSeq: number, action: object } | null} It outlives a reload. */
let move = JSON.parse(sessionStorage.getItem(UNSENT) ?? "null");
/** @type {(accepted: boolean) => void} */
let settle = () => {};

const line = new Line({ onFrame, onDrop });

/** Also after the browser has become a player, since a socket keeps the identity that it opened with. */
export const connect = () => line.open();

const sendMove = () => move && line.send({ type: "action", ...move });

/**
 * Resolves to whether the action was accepted. It is sent again until the server has answered.
 * @param {object} action
 * @returns {Promise<boolean>}
 */
export async function act(action) {
  if (move) return false;
  move = { actionId: newKey(), expectedSeq: current().view.state.seq, action };
  sessionStorage.setItem(UNSENT, JSON.stringify(move));
  sendMove();
  update({ pending: action });
  return new Promise((resolve) => (settle = resolve));
}

/**
 * The change that shows a view. Between steps a board keeps the very same state and events, so that
 * nothing on it starts again.
 * @param {View} view
 * @param {unknown[]} events
 * @returns {Partial<Table>}
 */
function shown(view, events) {
  const { view: before, sheet, nameOf } = current();
  if (view.state?.seq < before.state?.seq) return {};
  const [was, is] = [before.room, view.room];
  const outdated =
    is.status !== was.status || is.seats.length !== was.seats.length || view.you !== before.you;
  const renamed = is.seats.some(({ name }, seat) => name !== was.seats[seat]?.name) || outdated;
  const around = { nameOf: renamed ? namer(is.seats) : nameOf, sheet: outdated ? null : sheet };
  if (view.state?.seq !== before.state?.seq || view.you !== before.you) return { view, events, ...around };
  return { view: { ...view, state: before.state, legal: before.legal }, ...around };
}

/**
 * @param {View} view
 * @param {unknown[]} events
 */
function onView(view, events) {
  const before = current();
  if (before.view.you !== null && view.you === null) {
    // Only the page's own request can say whether the seat may be taken back.
    if (view.state) return location.reload();
    tell(t("You no longer have a seat in this room."));
  }
  update({ ...shown(view, events), online: true });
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
  update({ pending: null, ...(view && shown(view, ok && !duplicate ? events : [])) });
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

/** What was said and told while the socket was closed. The talk is read whole, as lines may have gone. */
async function catchUp() {
  const seq = current().view.state?.seq ?? -1;
  let after = Math.max(-1, seq - STEPS_RECALLED, (current().lines.at(-1)?.seq ?? 0) - 1);
  request(`chat?lang=${language}`).then(
    ({ reply }) => reply && update({ talk: withTalk(reply.messages), policy: reply.policy }),
  );
  while (after < seq) {
    const { reply } = await request(`narration?after=${after}&lang=${language}`);
    if (!reply || reply.upTo <= after) return;
    update({ lines: withLines(reply.lines) });
    after = reply.upTo;
  }
}

/**
 * @param {any} frame
 * @param {boolean} first
 */
function onFrame(frame, first) {
  if (frame.type === "view") onView(frame.view, frame.events ?? []);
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
  if (failures % 3 === 0 && (await request("view")).problem?.code === "ROOM_NOT_FOUND") location.reload();
}
