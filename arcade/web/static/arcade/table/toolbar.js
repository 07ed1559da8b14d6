// The buttons and badges above the table.

import { board } from "../board/game-board.js";
import { html, Icon, t } from "arcade/kit";
import { clockFace, useSecondsLeft } from "../kit/seats.js";
import { canNotify } from "./turn-alerts.js";
import { setNotify, setSound } from "./menu.js";
import { page } from "./page.js";
import { SPEEDS } from "./settings.js";
import { open, prefer } from "./store.js";

/** @import { Table } from "./store.js" */

/** @param {{ icon: string, label: string, on?: boolean, class?: string, onClick: () => unknown }} props */
function Tool({ icon, label, on, class: more = "", onClick }) {
  return html`<button
    class="button quiet square ${more}"
    title=${label}
    aria-label=${label}
    aria-pressed=${on}
    onClick=${onClick}
  >
    <${Icon} name=${icon} />
  </button>`;
}

/** @param {{ deadline: string | null }} props */
function MatchClock({ deadline }) {
  const seconds = useSecondsLeft(deadline);
  if (seconds === null) return null;
  return html`<span class="badge ${seconds > 300 ? "wide-only" : "bad"}" role="timer">
    <${Icon} name="timer" />${t("{time} left", { time: clockFace(seconds) })}
  </span>`;
}

/**
 * The buttons above the table.
 * @param {{ table: Table }} props
 */
export function Toolbar({ table: { view, preferred } }) {
  const { status, seats, config, matchDeadline } = view.room;
  const playing = status === "playing";
  const seated = view.you !== null;
  const speeds = /** @type {Record<string, string>} */ (SPEEDS);
  return html`${playing && !seated && html`<span class="badge"><${Icon} name="eye" /><span class="narrow-hidden">${t("Watching")}</span></span>`}
    ${playing && html`<${MatchClock} deadline=${matchDeadline} />`}
    ${
      playing &&
      view.host &&
      seats.some((seat) => seat.hosted || seat.control === "bot") &&
      html`<button class="button quiet small" title=${t("Speed of the bots")} onClick=${() => open("speed")}>
        <${Icon} name="gauge" /><span class="narrow-hidden">${speeds[config.speed] ?? t("Instant")}</span>
      </button>`
    }
    ${seated && html`<${Tool} class="wide-only" icon="volume-2" label=${t("Sound on your turn")} on=${preferred.sound} onClick=${() => setSound(!preferred.sound)} />`}
    ${
      seated &&
      canNotify &&
      html`<${Tool}
        class="wide-only"
        icon="bell"
        label=${t("Notify me on my turn")}
        on=${preferred.notify}
        onClick=${() => setNotify(!preferred.notify)}
      />`
    }
    ${
      view.state &&
      html`<${Tool}
        class="wide-only keep"
        icon=${preferred.focus ? "minimize" : "maximize"}
        label=${t("Focus mode")}
        on=${preferred.focus}
        onClick=${() => prefer("focus", !preferred.focus)}
      />`
    }
    ${
      board.Library
        ? html`<${Tool} icon="book-open" label=${t("Library")} onClick=${() => open("library")} />`
        : html`<a
            class="button quiet square wide-only"
            href="/rules/${page.game.id}"
            target="_blank"
            title=${t("Rules")}
            aria-label=${t("Rules")}
            ><${Icon} name="book-open"
          /></a>`
    } <${Tool} icon="menu" label=${t("Menu")} onClick=${() => open("menu")} />`;
}
