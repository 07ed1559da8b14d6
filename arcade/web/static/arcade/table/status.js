// The status line. When the table is held up by someone who has gone, it says so and offers the remedy.

import { html, SeatClock, t } from "arcade/kit";
import { statusOf } from "../board/host.js";
import { delayOf } from "./notices.js";
import { page } from "./page.js";
import { useNotYetGone } from "./reclaim.js";
import { ask, tell } from "./store.js";

/** @import { Seat } from "../kit/wire.js" */
/** @import { Table } from "./store.js" */

/**
 * After two timeouts in a row, a player counts as gone even with their page open.
 * @param {Seat} seat
 */
export const isStalling = (seat) => seat.timeouts >= 2;

/**
 * The rival whom the viewer is waiting for in vain, if there is one.
 * @param {Table} table
 */
function absentRival({ view }) {
  if (view.legal !== null) return undefined;
  // A silent agent may only be thinking, and in a game over days everyone is offline most of the time.
  const isGone = (/** @type {Seat} */ seat) =>
    isStalling(seat) ||
    (!seat.connected && !view.room.config.turnDays && (seat.kind === "human" || seat.timeouts > 0));
  return view.room.waitingOn
    .map((number) => view.room.seats[number])
    .find((seat) => seat.control === "self" && !seat.hosted && isGone(seat));
}

/** @param {{ seat: Seat, table: Table }} props */
function Absence({ seat, table: { view, nameOf } }) {
  const notYet = useNotYetGone(seat);
  const name = nameOf(seat.seat);
  const seatsBot = view.host || !view.room.hasHost;
  const whyNot = !view.host && !isStalling(seat) && notYet;
  const remedy = () =>
    seatsBot ? ask("seats", { op: "handToBot", seat: seat.seat }) : ask("away", { seat: seat.seat });
  const stalling = page.game.resign
    ? t("{name} timed out twice. One more forfeits.", { name })
    : t("{name} keeps timing out.", { name });
  return html`<p role="status">${isStalling(seat) ? stalling : t("{name} is offline.", { name })}</p>
    ${
      (view.host || view.you !== null) &&
      html`<button
        class="button small"
        aria-disabled=${Boolean(whyNot)}
        onClick=${() => (whyNot ? tell(whyNot) : remedy())}
      >
        ${seatsBot ? t("Hand to a bot") : t("Put on auto")}
      </button>`
    }`;
}

/** @param {{ table: Table }} props */
export function Status({ table }) {
  const { view, nameOf, online } = table;
  const delay = delayOf(table);
  const absent = !delay && absentRival(table);
  if (absent)
    return html`<div class="status held-up">
      <${Absence} key=${absent.seat} seat=${absent} table=${table} />
    </div>`;
  const yours = online && view.legal !== null;
  const mood = view.state.result ? "finished" : delay ? "delayed" : yours ? "yours" : "";
  return html`<div class="status ${mood}">
    ${delay && html`<span class="spinner" />`}
    <p role="status">${delay ?? statusOf(view, nameOf)}</p>
    ${yours && html`<${SeatClock} seat=${view.you} />`}
    ${yours && view.room.untimed && html`<span class="badge">${t("No clock")}</span>`}
  </div>`;
}
