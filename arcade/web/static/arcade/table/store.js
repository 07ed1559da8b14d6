// All that the page shows, as one value that is replaced on every change.

import { t, tn } from "arcade/kit";
import { seatNamer } from "../board/names.js";
import { language, page } from "./page.js";
import { request } from "./server.js";

/** @import { Advice, Message, Narrated, OwnStatus, SentSignals } from "../kit/wire.js" */
/** @import { Problem } from "./server.js" */

/** @param {string} name */
const isOn = (name) => localStorage.getItem(name) === "on";

export const HIDE_TALK = `hideTalk:${page.code}`;

let table = {
  view: page.view,
  /** @type {unknown[]} */
  events: [],
  /** @type {object | null} The action on its way. */
  pending: null,
  /** Whether the server has been slow to answer that action. */
  overdue: false,
  nameOf: seatNamer(page.view.room.seats),
  online: true,
  /** @type {Narrated[]} */
  lines: [],
  /** @type {Message[]} */
  talk: [],
  /** @type {(Narrated | Message)[]} The last few lines that arrived live. */
  news: [],
  policy: page.policy,
  hideTalk: sessionStorage.getItem(HIDE_TALK) !== null,
  /** @type {OwnStatus | null} This player's sanctions, blocks and reports. */
  own: null,
  /** @type {SentSignals | null} */
  signals: null,
  /** The decision that the coach was asked about, and the answer. */
  consultation: /** @type {{ decision: string, advice: Advice | null } | null} */ (null),
  reclaiming: page.reclaiming,
  displaced: page.displaced,
  /** @type {{ name: string, about?: number } | null} */
  sheet: null,
  /** @type {{ text: string } | null} */
  toast: null,
  preferred: { sound: isOn("sound"), notify: isOn("notify"), focus: isOn("focus") },
};

/** @typedef {typeof table} Table */

/** @type {(table: Table) => void} */
let draw = () => {};

export const current = () => table;

/** @param {Partial<Table>} change */
export function update(change) {
  table = { ...table, ...change };
  draw(table);
}

/** @param {(table: Table) => void} listener */
export function onChange(listener) {
  draw = listener;
  draw(table);
}

/** @type {(name: string, about?: number) => void} */
export const open = (name, about) => update({ sheet: { name, about } });

export const close = () => update({ sheet: null });

/** @type {(name: keyof Table["preferred"], on: boolean) => void} */
export function prefer(name, on) {
  localStorage.setItem(name, on ? "on" : "off");
  update({ preferred: { ...table.preferred, [name]: on } });
}

/** @param {string} text */
export function tell(text) {
  const toast = { text };
  update({ toast });
  setTimeout(() => table.toast === toast && update({ toast: null }), 4500);
}

/** @param {Problem} problem */
export function explain({ code, message, localMessage, status, retryAfter }) {
  if (code === "UNREACHABLE") return t("The server cannot be reached. Try again in a moment.");
  if (code === "STALE_SEQ") return t("The game moved on before your move arrived.");
  if (code === "NOT_YOUR_TURN") return t("It is not your turn.");
  if (code === "GAME_OVER") return t("The game is over.");
  if (code === "SEAT_TAKEN") return t("That seat has been taken.");
  if (status === 429 && retryAfter && retryAfter <= 30)
    return tn("Not so fast: wait {count} second.", "Not so fast: wait {count} seconds.", retryAfter);
  // The refusal of a sanctioned player gives the sanction's end in UTC.
  return (localMessage ?? message).replace(/(\d{4}-\d\d-\d\d) (\d\d:\d\d) UTC/, (_, day, time) =>
    localTime(`${day}T${time}Z`),
  );
}

/** @param {string} iso A moment, which is written in the player's own time zone. */
export function localTime(iso) {
  const locale = navigator.languages.find((tag) => tag.split("-")[0] === language) ?? language;
  return new Date(iso).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}

/**
 * Makes a request and gives its reply. If it is refused, the reason is shown and there is no reply.
 * @param {string} path
 * @param {object} [body]
 */
export async function ask(path, body) {
  const { reply, problem } = await request(path, body);
  if (problem) tell(explain(problem));
  return reply;
}
