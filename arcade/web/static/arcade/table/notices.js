// Notices above the board, such as a request for a seat, and the toast for errors.

import { html, Icon, t, useLayoutEffect, useState } from "arcade/kit";
import { SanctionWords } from "./moderation.js";
import { OverDaysBar } from "./over-days.js";
import { page } from "./page.js";
import { restoreSeat } from "./reclaim.js";
import { ask, open } from "./store.js";
import { sendDraw } from "./ways-out.js";

/** @import { Table } from "./store.js" */

/**
 * What the table is waiting for the server to do, if anything.
 * @param {Table} table
 */
export function delayOf({ online, overdue }) {
  if (!online) return t("Reconnecting. Your game is safe.");
  return overdue ? t("Sending your move…") : null;
}

/** @param {{ icon: string, text: unknown, children?: unknown }} props */
function Notice({ icon, text, children }) {
  return html`<div class="notice" role="status">
    <${Icon} name=${icon} />
    <p class="grow">${text}</p>
    ${children}
  </div>`;
}

/** A player who opens their own game in a new browser looks like any spectator, so every spectator is told. */
function OwnGameHint() {
  const key = `watching:${page.code}`;
  const [dismissed, setDismissed] = useState(sessionStorage.getItem(key) !== null);
  if (dismissed) return null;
  const dismiss = () => {
    sessionStorage.setItem(key, "");
    setDismissed(true);
  };
  return html`<${Notice} icon="key-round" text=${t("Is this your game?")}>
    <button class="button small primary" onClick=${() => open("seatBack")}>${t("Get my seat")}</button>
    <button class="button small" aria-label=${t("I am only watching")} onClick=${dismiss}>
      <${Icon} name="x" />
    </button>
  <//>`;
}

/** @param {{ table: Table }} props */
export function Notices({ table }) {
  const { view, nameOf, reclaiming, displaced, own } = table;
  const { you, host, room } = view;
  const overDays = you !== null && room.config.turnDays && html`<${OverDaysBar} table=${table} />`;
  if (room.status === "finished") return null;
  const control = you === null ? "self" : room.seats[you].control;
  const requests = room.reclaims.filter(({ allowedBy, hostAllowed }) =>
    you === null ? host && !hostAllowed : !allowedBy.includes(you),
  );
  const mayHaveLostSeat =
    you === null &&
    !reclaiming &&
    !displaced &&
    room.seats.some(
      ({ kind, status, connected, left }) =>
        kind === "human" && !left && status !== "open" && (room.status === "playing" || !connected),
    );
  /** @type {(id: string, allow: boolean) => () => unknown} */
  const answer = (id, allow) => () => ask("reclaim/approve", { id, allow });

  return html`<div class="table-notices">
    ${overDays}
    ${you === null && own?.sanctions[0] && html`<${Notice} icon="ban" text=${html`<${SanctionWords} sanction=${own.sanctions[0]} />`} />`}
    ${
      control !== "self" &&
      html`<${Notice}
        icon=${control === "bot" ? "bot" : "timer"}
        text=${control === "bot" ? t("A bot is playing for you.") : t("You are on auto.")}
      >
        <button class="button small primary" onClick=${() => ask("auto", { auto: false })}>
          ${t("Take my seat back")}
        </button>
      <//>`
    }
    ${
      you !== null &&
      room.drawOffers.map((seat) =>
        seat === you
          ? html`<${Notice} icon="users" text=${t("You have offered a draw.")}>
              <button class="button small" onClick=${() => sendDraw(false)}>${t("Withdraw")}</button>
            <//>`
          : html`<${Notice} icon="users" text=${t("{name} offers a draw.", { name: nameOf(seat) })}>
              <button class="button small primary" onClick=${() => sendDraw(true)}>${t("Agree")}</button>
              <button class="button small" onClick=${() => sendDraw(false)}>${t("Play on")}</button>
            <//>`,
      )
    }
    ${requests.map(
      ({ id, seat }) =>
        html`<${Notice}
          key=${id}
          icon="key-round"
          text=${t("Someone asks for the seat of {name} (request {id}).", { name: nameOf(seat), id })}
        >
          ${seat !== you && html`<button class="button small primary" onClick=${answer(id, true)}>${t("Allow")}</button>`}
          ${(host || seat === you) && html`<button class="button small" onClick=${answer(id, false)}>${t("Refuse")}</button>`}
        <//>`,
    )}
    ${mayHaveLostSeat && html`<${OwnGameHint} />`}
    ${you === null && reclaiming && html`<${Notice} icon="key-round" text=${t("You asked for a seat (request {id}). The table is deciding.", { id: reclaiming })} />`}
    ${
      you === null &&
      displaced &&
      html`<${Notice} icon="key-round" text=${t("Your seat was given to someone who asked for it.")}>
        <button class="button small primary" onClick=${restoreSeat}>${t("Take my seat back")}</button>
      <//>`
    }
  </div>`;
}

/**
 * An open dialog covers the rest of the page and hides it from screen readers, so the toast goes inside it.
 * @param {{ text: string }} props
 */
export function Toast({ text }) {
  useLayoutEffect(() => {
    const toast = Object.assign(document.createElement("p"), { className: "toast", textContent: text });
    toast.setAttribute("role", "alert");
    const shown = new AbortController();
    const place = () => {
      const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
      dialog?.addEventListener("close", place, { once: true, signal: shown.signal });
      (dialog ?? document.body).append(toast);
    };
    place();
    return () => {
      shown.abort();
      toast.remove();
    };
  }, [text]);
  return null;
}
