// What a player does about another one, and what the moderators have done about this player.

import { html, Icon, t, useEffect, useState } from "arcade/kit";
import { Item, Toggle } from "./menu-items.js";
import { page } from "./page.js";
import { read, serverNow } from "./server.js";
import { reconnectTabs } from "./session.js";
import { ask, close, current, HIDE_TALK, localTime, tell, update } from "./store.js";

/** @import { Message, Narrated, OwnStatus } from "../kit/wire.js" */
/** @import { Table } from "./store.js" */
/** @typedef {{ line: number } | { seat: number }} Subject */

const RECHECK_MS = 30000;

/**
 * Whether a line is shown to this player. The table's own lines always are.
 * @param {Table} table
 * @param {Narrated | Message} line
 */
export const isShown = ({ hideTalk }, line) =>
  "tier" in line || line.kind === "system" || !(hideTalk || line.blocked);

/** @param {Table} table */
export const isClosed = ({ view }) => view.state?.result?.reason === "closed";

/** @param {OwnStatus} own */
function takeStatus(own) {
  const before = current().own;
  if (before?.reportsOpen && own.reportsClosed > before.reportsClosed)
    tell(t("A moderator has dealt with your report. Thank you."));
  update({ own });
}

/**
 * Keeps this player's sanctions, blocks and reports up to date. A moderator's measure changes the seat, so
 * that is when they are read. The end of a sanction or a report changes nothing at the table, so it is polled.
 * @param {Table} table
 */
export function useOwnStatus({ view: { you, room }, own }) {
  const seats = room.seats.map(({ name, muted }) => [name, muted]).join();
  const isPending = Boolean(own?.reportsOpen || own?.sanctions.length);
  const until = own?.sanctions[0]?.until;
  useEffect(() => {
    const unwanted = new AbortController();
    const refresh = () => read("moderation", unwanted.signal).then((reply) => reply && takeStatus(reply));
    refresh();
    const left = until ? Date.parse(until) - serverNow() : Infinity;
    const timer = isPending ? setInterval(refresh, Math.max(1000, Math.min(RECHECK_MS, left + 500))) : 0;
    return () => {
      unwanted.abort();
      clearInterval(timer);
    };
  }, [you, seats, isPending, until]);
}

/** @param {{ sanction: OwnStatus["sanctions"][number] }} props */
export function SanctionWords({ sanction: { kind, reason, until } }) {
  /** @type {Record<string, string>} */
  const headings = {
    mute: t("A moderator has muted you"),
    ban: t("A moderator has banned you"),
    block: t("A moderator has blocked your address"),
  };
  const time = until && localTime(until);
  const why = reason && t("Reason: “{reason}”.", { reason });
  const end = time ? t("It ends on {time}.", { time }) : t("It has no end date.");
  return html`<strong>${headings[kind]}.</strong> ${why} ${end}`;
}

/**
 * Why this seat cannot talk, if it cannot. A staff mute stays on the seat after it has run out, until its next line.
 * @param {Table} table
 */
export function whyMuted(table) {
  const { view, own } = table;
  const seat = view.room.seats[view.you ?? 0];
  if (isClosed(table)) return t("A moderator closed this table");
  if (own?.sanctions.length) return html`<${SanctionWords} sanction=${own.sanctions[0]} />`;
  return seat.muted && !seat.mutedByStaff && t("The host has muted you at this table.");
}

/** @param {{ subject: Subject, label: string }} props */
export function Report({ subject, label }) {
  const [reason, setReason] = useState(/** @type {string | null} */ (null));
  if (reason === null) return html`<${Item} icon="flag" label=${label} onClick=${() => setReason("")} />`;

  /** @param {Event} event */
  async function send(event) {
    event.preventDefault();
    if (!(await ask("report", { ...subject, reason }))) return;
    close();
    tell(t("Thank you. A moderator will look at it."));
    // Reporting makes a guest of a spectator, and a socket keeps the identity that it opened with.
    reconnectTabs();
    const own = await ask("moderation");
    if (own) takeStatus(own);
  }
  return html`<form class="field report-form" onSubmit=${send}>
    <label for="reason">${t("What is wrong? You can leave this empty.")}</label>
    <input
      id="reason"
      maxlength="280"
      autocomplete="off"
      ref=${focus}
      value=${reason}
      onInput=${(/** @type {any} */ event) => setReason(event.target.value)}
    />
    <button class="button primary"><${Icon} name="flag" />${t("Send the report")}</button>
  </form>`;
}

/** @param {HTMLElement | null} element */
const focus = (element) => void (element && queueMicrotask(() => element.focus()));

/** @param {{ subject: Subject, name: string, blocked: boolean }} props */
export function Block({ subject, name, blocked }) {
  async function toggle() {
    const own = await ask("block", { ...subject, blocked: !blocked });
    if (!own) return;
    update({ own, sheet: null, news: [] });
    tell(blocked ? t("You have unblocked {name}.", { name }) : t("You have blocked {name}.", { name }));
    reconnectTabs(); // Each tab then reads the talk again.
  }
  return html`<${Item}
    icon="ban"
    label=${blocked ? t("Unblock") : t("Block")}
    hint=${!blocked && t("Hides their talk. You are never paired with them again.")}
    onClick=${toggle}
  />`;
}

/** @param {boolean} hideTalk */
export function setHideTalk(hideTalk) {
  if (hideTalk) sessionStorage.setItem(HIDE_TALK, "");
  else sessionStorage.removeItem(HIDE_TALK);
  update({ hideTalk, news: [] });
}

/** @param {{ table: Table }} props */
export function TalkSettings({ table }) {
  return html`${
      page.talkAllowed &&
      html`<${Toggle}
        icon="mic-off"
        label=${t("Hide all talk at this table")}
        on=${table.hideTalk}
        onChange=${setHideTalk}
      />`
    } <a href="/blocks" target="_blank"><${Icon} name="ban" />${t("Blocked players")}</a>`;
}
