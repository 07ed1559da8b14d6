// What can be done about a seat, or about a line of talk.

import { html, SeatController, Sheet, t } from "arcade/kit";
import { ModelUsage } from "../../hosted/usage.js";
import { Item } from "./menu-items.js";
import { Block, Report } from "./moderation.js";
import { NameForm } from "./name-form.js";
import { page } from "./page.js";
import { useNotYetGone } from "./reclaim.js";
import { isStalling } from "./status.js";
import { ask, close, open } from "./store.js";

/** @import { Seat } from "../kit/wire.js" */
/** @import { Table } from "./store.js" */

/** @type {(path: string, body: object) => () => unknown} */
const sending = (path, body) => () =>
  ask(path, body).then((reply) => {
    if (reply) close();
    return reply;
  });

/** @param {{ seat: Seat }} props */
function Mute({ seat: { seat, muted, mutedByStaff } }) {
  if (mutedByStaff) return null;
  return html`<${Item}
    icon="mic-off"
    label=${muted ? t("Unmute") : t("Mute")}
    onClick=${sending("chat/moderate", { op: "mute", seat, muted: !muted })}
  />`;
}

/** @param {{ seat: Seat, table: Table }} props */
function Absent({ seat, table: { view } }) {
  const offlineWait = useNotYetGone(seat);
  const notYet = !isStalling(seat) && offlineWait;
  const number = seat.seat;
  const playing = view.room.status === "playing";
  const offline = !seat.connected && !view.room.config.turnDays;
  const gone = (offline || isStalling(seat)) && view.room.status !== "finished";
  const covered = seat.control === "bot" || seat.control === "away";
  return html`${
    playing &&
    (view.host || (!view.room.hasHost && view.you !== null)) &&
    seat.control !== "bot" &&
    html`<${Item}
      icon="bot"
      label=${t("Hand to a bot")}
      disabled=${gone ? !view.host && notYet : t("Only while the player is offline, or after two timeouts in a row.")}
      onClick=${sending("seats", { op: "handToBot", seat: number })}
    />`
  }
  ${playing && view.host && covered && html`<${Item} icon="user" label=${t("Give back to the player")} onClick=${sending("seats", { op: "giveBack", seat: number })} />`}
  ${
    playing &&
    gone &&
    view.you !== null &&
    seat.control === "self" &&
    html`<${Item}
      icon="timer"
      label=${t("Put on auto")}
      disabled=${notYet}
      onClick=${sending("away", { seat: number })}
    />`
  }
  ${
    view.room.status !== "finished" &&
    view.you === null &&
    html`<${Item} icon="key-round" label=${t("This is my seat")} onClick=${() => open("seatBack", number)} />`
  }`;
}

/** @param {{ seat: Seat, table: Table }} props */
function Arrange({ seat: { seat, status, hosted }, table: { view } }) {
  const removable = (status === "open" || hosted) && view.room.seats.length > page.game.minSeats;
  return html`${
    status !== "open" &&
    html`<${Item} icon="bot" label=${t("Replace with a bot")} onClick=${() => open("bot", seat)} />
      <${Item}
        icon="log-out"
        label=${t("Remove from the seat")}
        hint=${!hosted && t("They cannot sit down in this room again.")}
        onClick=${sending("seats", { op: "kick", seat })}
      />`
  }
  ${removable && html`<${Item} icon="trash" label=${t("Take this seat away")} onClick=${sending("seats", { op: "remove", seat })} />`}`;
}

/** @param {{ table: Table, about: number }} props */
export function SeatSheet({ table, about }) {
  const { view, nameOf } = table;
  const seat = view.room.seats[about];
  const waiting = view.room.status === "waiting";
  const own = about === view.you;
  const someoneElse = !own && !seat.hosted && seat.status !== "open";
  const mayRename = own && waiting && !page.signedIn && !seat.muted;
  const rename = (/** @type {string} */ name) => sending("name", { name })();
  return html`<${Sheet} title=${nameOf(about)} onClose=${close}>
    <div class="menu">
      <p class="row seat-facts seat-${about}">
        <span class="badge"><span class="seat-dot" />${t("Seat {number}", { number: about + 1 })}</span>
        ${seat.status !== "open" && html`<span class="badge"><${SeatController} seat=${about} /></span>`}
        ${seat.coached && html`<span class="badge gold">${t("Used the coach")}</span>`}
        ${seat.muted && html`<span class="badge bad">${seat.mutedByStaff ? t("Muted by a moderator") : t("Muted")}</span>`}
      </p>
      <${ModelUsage} table=${table} seat=${about} />
      ${mayRename && html`<${NameForm} name=${seat.name} button=${t("Rename")} send=${rename} />`}
      ${own && waiting && seat.status === "ready" && html`<${Item} icon="timer" label=${t("I am not ready")} onClick=${sending("ready", { ready: false })} />`}
      ${own && waiting && html`<${Item} icon="log-out" label=${t("Give up my seat")} onClick=${sending("leave", {})} />`}
      ${own && html`<${Item} icon="smartphone" label=${t("Move to another device")} onClick=${() => open("device")} />`}
      ${!own && waiting && view.host && html`<${Arrange} seat=${seat} table=${table} />`}
      ${someoneElse && !seat.left && html`<${Absent} seat=${seat} table=${table} />`}
      ${!own && view.host && seat.status !== "open" && seat.hosted?.provider !== "house" && html`<${Mute} seat=${seat} />`}
      ${someoneElse && html`<${Block} subject=${{ seat: about }} name=${seat.name} blocked=${table.own?.blockedSeats.includes(about)} />`}
      ${someoneElse && html`<${Report} subject=${{ seat: about }} label=${t("Report this name")} />`}
    </div>
  <//>`;
}

/** @param {{ table: Table, about: number }} props */
export function LineSheet({ table: { view, talk }, about }) {
  const line = talk.find(({ id }) => id === about);
  if (!line) return null;
  const other = line.seat !== view.you;
  const seat = view.room.seats[line.seat];
  return html`<${Sheet} title=${line.name} onClose=${close}>
    <div class="menu">
      <p class="advice"><bdi>${line.removed ? t("This line was removed.") : line.text}</bdi></p>
      ${other && html`<${Report} subject=${{ line: about }} label=${t("Report this line")} />`}
      ${other && line.author.kind !== "hosted" && html`<${Block} subject=${{ line: about }} name=${line.name} />`}
      ${view.host && html`<${Item} icon="trash" label=${t("Remove this line")} onClick=${sending("chat/moderate", { op: "remove", id: about })} />`}
      ${view.host && other && seat?.name === line.name && html`<${Mute} seat=${seat} />`}
    </div>
  <//>`;
}
