import { html, Icon, SeatController, t, tn } from "arcade/kit";
import { Feed } from "./feed.js";
import { InviteByName, useCompanyAlerts } from "./inviting.js";
import { NameForm } from "./name-form.js";
import { delayOf, Notices } from "./notices.js";
import { page } from "./page.js";
import { reconnectTabs } from "./session.js";
import { settingsOf } from "./settings.js";
import { InviteAgent, ShareRoom } from "./share.js";
import { ask, open } from "./store.js";

export { BotSheet } from "./bot-sheet.js";
export { InviteByName };

/** @import { Seat } from "../kit/wire.js" */
/** @import { Table } from "./store.js" */

/** @param {Seat} seat */
function vacancy({ accepts }) {
  if (accepts.length > 1) return t("Open to a person or an agent");
  return accepts[0] === "agent" ? t("Open to an agent") : t("Open to a person");
}

/** @param {{ seat: Seat, table: Table }} props */
function SeatRow({ seat, table: { view, nameOf } }) {
  const number = seat.seat;
  const vacant = seat.status === "open";
  const options = t("Options for seat {number}", { number: number + 1 });
  return html`<li class="seat-${number} ${vacant ? "vacant" : ""}">
    <span class="seat-token">${number + 1}</span>
    <span class="seat-words">
      <span class="seat-title">
        <bdi class="seat-name ${vacant ? "" : "clip"}">${vacant ? vacancy(seat) : nameOf(number)}</bdi>
        ${number === view.room.config.first && html`<span class="badge">${t("Starts")}</span>`}
        ${number === view.you && html`<span class="badge gold">${t("You")}</span>`}
      </span>
      ${!vacant && html`<${SeatController} seat=${number} />`}
    </span>
    ${seat.status === "ready" && html`<span class="badge good"><${Icon} name="check" />${t("Ready")}</span>`}
    ${seat.status === "claimed" && html`<span class="badge">${t("Not ready")}</span>`}
    ${
      vacant &&
      view.host &&
      html`<button class="button small" onClick=${() => open("bot", number)}>
        <${Icon} name="bot" /><span class="narrow-hidden">${t("Seat a bot")}</span>
      </button>`
    }
    ${
      (!vacant || (view.host && view.room.seats.length > page.game.minSeats)) &&
      html`<button class="button quiet square" aria-label=${options} onClick=${() => open("seat", number)}>
        <${Icon} name="ellipsis" />
      </button>`
    }
  </li>`;
}

/** @param {string} name */
async function sit(name) {
  if (!(await ask("claim", { kind: "human", name }))) return false;
  reconnectTabs();
  return Boolean(await ask("ready", {}));
}

/** @param {{ table: Table }} props */
function Controls({ table: { view } }) {
  const { seats } = view.room;
  const vacant = seats.some((seat) => seat.status === "open");
  const unready = seats.some((seat) => seat.status !== "ready");
  const own = view.you === null ? null : seats[view.you];
  const hostStarts = unready
    ? t("The host can start once every seat is taken and ready.")
    : t("Everyone is ready. The host starts the game.");
  return html`<footer class="stack">
    ${own?.status === "claimed" && html`<button class="button gold large" onClick=${() => ask("ready", {})}>${t("I am ready")}</button>`}
    ${
      view.host &&
      html`<div class="row">
          ${vacant && html`<button class="button grow" onClick=${() => ask("seats", { op: "fillBots" })}><${Icon} name="bot" />${t("Fill with bots")}</button>`}
          ${
            seats.length < page.game.maxSeats &&
            html`<button class="button grow" onClick=${() => ask("seats", { op: "add", kind: "any" })}>
              <${Icon} name="plus" />${t("Add a seat")}
            </button>`
          }
        </div>
        <button
          class="button primary large"
          aria-disabled=${unready}
          aria-describedby="waiting-for"
          onClick=${() => unready || ask("start", {})}
        >
          <${Icon} name="play" />${t("Start the game")}
        </button>`
    }
    <p id="waiting-for" class="helptext">
      ${view.room.hasHost ? hostStarts : t("The game starts as soon as everyone is ready.")}
    </p>
  </footer>`;
}

/** @param {Table} table */
function headline({ view }) {
  const vacant = view.room.seats.filter((seat) => seat.status === "open").length;
  if (vacant) return tn("Waiting for {count} more player", "Waiting for {count} more players", vacant);
  return view.room.seats.every((seat) => seat.status === "ready")
    ? t("Ready to start")
    : t("Waiting for everyone to get ready");
}

/**
 * A room before its game starts.
 * @param {{ table: Table }} props
 */
export function Lobby({ table }) {
  const { view, policy } = table;
  const { seats, config } = view.room;
  useCompanyAlerts(table);
  /** @param {"human" | "agent"} kind */
  const roomFor = (kind) => seats.some((seat) => seat.accepts.includes(kind));
  async function leave() {
    if (view.you === null || (await ask("leave", {}))) location.assign("/");
  }

  return html`<div class="wrap lobby" data-status="waiting">
    <div class="felt lobby-head">
      <div class="stack">
        <h2 aria-live="polite">${delayOf(table) ?? headline(table)}</h2>
        <p class="row">${settingsOf(config).map((setting) => html`<span class="badge">${setting}</span>`)}</p>
        ${
          view.you !== null &&
          roomFor("human") &&
          html`<button class="button gold invite" onClick=${() => open("share")}>
            <${Icon} name="share-2" />${t("Invite friends")}
          </button>`
        }
        ${view.you === null && roomFor("human") && html`<${NameForm} name=${page.name} button=${t("Take a seat")} send=${sit} />`}
      </div>
      <img class="wide-only keep" src=${page.game.picture} alt="" />
    </div>
    <div class="stack">
      <section class="card flush lobby-seats">
        <header class="row spread">
          <h2>${t("Seats")}</h2>
          ${
            view.host
              ? html`<a class="button quiet small" href="/r/${page.code}/settings"
                  ><${Icon} name="arrow-left" />${t("Back to the settings")}</a
                >`
              : html`<button class="button quiet small" onClick=${leave}>
                  <${Icon} name="arrow-left" />${t("Leave")}
                </button>`
          }
        </header>
        <${Notices} table=${table} />
        <ul class="rows">
          ${seats.map((seat) => html`<${SeatRow} seat=${seat} table=${table} />`)}
        </ul>
        <${Controls} table=${table} />
      </section>
      ${policy.talk !== "off" && html`<${Feed} table=${table} />`}
    </div>
    <div class="stack">
      <section class="card stack">
        <h2>${t("Invite friends")}</h2>
        <${ShareRoom} />
        <${InviteByName} table=${table} />
      </section>
      ${
        roomFor("agent") &&
        html`<section class="card stack">
          <div>
            <h2>${t("Invite your agent")}</h2>
            <p class="muted fine">${t("Paste this line into an AI assistant that can make web requests.")}</p>
          </div>
          <${InviteAgent} />
        </section>`
      }
    </div>
  </div>`;
}
