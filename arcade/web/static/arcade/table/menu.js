import { board } from "../board/game-board.js";
import { html, Icon, SeatController, Sheet, t } from "arcade/kit";
import { chime } from "../chime.js";
import { canNotify } from "./turn-alerts.js";
import { Item, Segments, Toggle } from "./menu-items.js";
import { TalkSettings } from "./moderation.js";
import { DeclineOffers } from "./over-days.js";
import { page } from "./page.js";
import { settingsOf, SPEEDS } from "./settings.js";
import { ask, close, open, prefer, tell } from "./store.js";
import { EndGame, WaysOut } from "./ways-out.js";

/** @import { Table } from "./store.js" */

/** @param {boolean} on */
export async function setNotify(on) {
  // eslint-disable-next-line supported/scripts -- The switch is offered only if canNotify.
  const allowed = on && (await Notification.requestPermission()) === "granted";
  if (on && !allowed) tell(t("Your browser blocks notifications from this site."));
  prefer("notify", allowed);
}

/** @param {boolean} on */
export function setSound(on) {
  prefer("sound", on);
  if (on) chime();
}

/** @param {{ table: Table }} props */
export function Speed({ table }) {
  return html`<${Segments}
    label=${t("Speed of the bots")}
    options=${SPEEDS}
    value=${table.view.room.config.speed}
    onChange=${(/** @type {string} */ speed) => ask("speed", { speed })}
  />`;
}

/** @param {{ table: Table }} props */
function OwnSeat({ table }) {
  const { view } = table;
  if (view.you === null || view.room.status === "finished") return null;
  const playing = view.room.status === "playing";
  return html`<h3 class="eyebrow">${t("Your seat")}</h3>
    ${
      playing &&
      html`<${Toggle}
        icon="timer"
        label=${t("Auto")}
        hint=${t("The table makes the simplest move for you.")}
        on=${view.room.seats[view.you].auto}
        onChange=${(/** @type {boolean} */ auto) => ask("auto", { auto })}
      />`
    }
    <${DeclineOffers} table=${table} />
    <${Item} icon="smartphone" label=${t("Move to another device")} onClick=${() => open("device")} />
    ${
      !page.signedIn &&
      html`<${Item}
        icon="key-round"
        label=${t("Recovery link")}
        hint=${t("Gets your seat back if you lose this browser.")}
        onClick=${() => open("recovery")}
      />`
    }
    ${playing && html`<${WaysOut} table=${table} you=${view.you} />`}`;
}

/** @param {{ table: Table }} props */
function HostControls({ table }) {
  const { view, policy } = table;
  if (!view.host) return null;
  /** @param {string} name */
  const change = (name) => (/** @type {unknown} */ value) =>
    ask("chat/moderate", { op: "policy", policy: { [name]: value } });
  const talkers = { all: t("Everyone"), people: t("People"), off: t("Nobody") };
  const hasModels = view.room.seats.some((seat) => seat.hosted && seat.hosted.provider !== "house");
  return html`<h3 class="eyebrow">${t("Host")}</h3>
    ${view.room.status !== "finished" && html`<${Speed} table=${table} />`}
    ${
      page.talkAllowed &&
      html`<${Segments}
          label=${t("Who can talk")}
          options=${talkers}
          value=${policy.talk}
          onChange=${change("talk")}
        />
        <${Toggle}
          icon="link"
          label=${t("Allow links in talk")}
          on=${policy.links}
          onChange=${change("links")}
        />`
    }
    <${Toggle}
      icon="lightbulb"
      label=${t("Allow the coach")}
      on=${policy.coachLive}
      onChange=${change("coachLive")}
    />
    ${hasModels && html`<${Toggle} icon="sparkles" label=${t("Models read the talk")} on=${policy.modelsReadTalk} onChange=${change("modelsReadTalk")} />`}
    <${EndGame} table=${table} />`;
}

/** @param {{ table: Table }} props */
export function Menu({ table }) {
  const { view, nameOf, preferred } = table;
  return html`<${Sheet} title=${t("Menu")} onClose=${close}>
    <div class="menu">
      <a href="/rules/${page.game.id}" target="_blank"><${Icon} name="book-open" />${t("Rules")}</a>
      ${board.Library && html`<${Item} icon="search" label=${t("Library")} onClick=${() => open("library")} />`}
      ${view.state && html`<${Item} icon="list" label=${t("Text board and moves")} onClick=${() => open("text")} />`}
      <${Item} icon="share-2" label=${t("Share")} onClick=${() => open("share")} />
      <${OwnSeat} table=${table} />
      <h3 class="eyebrow">${t("On this device")}</h3>
      <${Toggle}
        icon="volume-2"
        label=${t("Sound on your turn")}
        on=${preferred.sound}
        onChange=${setSound}
      />
      ${canNotify && html`<${Toggle} icon="bell" label=${t("Notify me on my turn")} on=${preferred.notify} onChange=${setNotify} />`}
      <${Toggle}
        icon="maximize"
        label=${t("Focus mode")}
        hint=${t("Hides the feed and all that you do not need to play.")}
        on=${preferred.focus}
        onChange=${(/** @type {boolean} */ on) => prefer("focus", on)}
      />
      <button class="when-light" form="preferences" name="theme" value="dark">
        <${Icon} name="moon" />${t("Dark theme")}
      </button>
      <button class="when-dark" form="preferences" name="theme" value="light">
        <${Icon} name="sun" />${t("Light theme")}
      </button>
      <${HostControls} table=${table} />
      <h3 class="eyebrow">${t("At the table")}</h3>
      ${view.room.seats.map(
        ({ seat, status }) =>
          status !== "open" &&
          html`<button class="seat-${seat}" onClick=${() => open("seat", seat)}>
            <span class="seat-dot" /><bdi class="grow clip">${nameOf(seat)}</bdi>
            <${SeatController} seat=${seat} /><${Icon} name="chevron-right" />
          </button>`,
      )}
      <${TalkSettings} table=${table} />
      <p class="helptext">${settingsOf(view.room.config).join(" · ")}</p>
    </div>
  <//>`;
}
