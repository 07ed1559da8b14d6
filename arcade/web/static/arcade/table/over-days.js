// The bar of a game over days: what happened since the player left, and the way to their next game.

import { html, Icon, Sheet, t, tn, useEffect, useState } from "arcade/kit";
import { NarratedLine } from "../board/names.js";
import { Toggle } from "./menu-items.js";
import { page } from "./page.js";
import { ask, current } from "./store.js";

/** @import { Narrated } from "../kit/wire.js" */
/** @import { Table } from "./store.js" */

/**
 * The play-by-play since the player's last move, whichever device they made it on.
 * @param {Table} table
 */
function useMissedLines({ lines, pending }) {
  // It is null from a move on this page until the player next leaves the page.
  const [leftAt, setLeftAt] = useState(page.lastMove);
  useEffect(() => void (pending && setLeftAt(null)), [pending]);
  useEffect(() => {
    const noteLeaving = () => document.hidden && setLeftAt((seq) => seq ?? current().view.state.seq);
    document.addEventListener("visibilitychange", noteLeaving);
    return () => document.removeEventListener("visibilitychange", noteLeaving);
  }, []);
  return leftAt === null ? [] : lines.filter(({ seq, tier }) => seq > leftAt && tier < 3);
}

/** @param {{ line: Narrated, table: Table }} props */
const Words = ({ line, table }) =>
  line.tpl ? html`<${NarratedLine} tpl=${line.tpl} nameOf=${table.nameOf} />` : line.text;

/** @param {{ table: Table }} props */
export function DeclineOffers({ table: { view } }) {
  if (!page.game.hasOffers || view.you === null || view.room.status !== "playing") return null;
  return html`<${Toggle}
    icon="x"
    label=${t("Decline all trade offers")}
    hint=${t("Nobody waits for your answer. It shows nothing about your hand.")}
    on=${view.room.seats[view.you].declinesOffers}
    onChange=${(/** @type {boolean} */ decline) => ask("decline-offers", { decline })}
  />`;
}

/**
 * The bar keeps its height whatever it shows, so that the board never moves under a finger.
 * @param {{ table: Table }} props
 */
export function OverDaysBar({ table }) {
  const { view } = table;
  const missed = useMissedLines(table);
  const [opened, setOpened] = useState(false);
  const latest = missed.at(-1);
  const pace = tn("{count} day a move", "{count} days a move", view.room.config.turnDays);
  const title = latest ? t("Since you left") : t("A game over days");
  return html`<div class="notice over-days">
      <button class="over-days-news" aria-haspopup="dialog" onClick=${() => setOpened(true)}>
        <b>${title}${missed.length > 1 && ` · ${missed.length}`}<${Icon} name="chevron-down" /></b>
        <span class="clip">${latest ? html`<${Words} line=${latest} table=${table} />` : pace}</span>
      </button>
      <a class="button small ${view.legal ? "" : "primary"}" href="/next?after=${page.code}">
        ${t("Next game")}<${Icon} name="arrow-right" />
      </a>
    </div>
    ${
      opened &&
      html`<${Sheet} title=${title} onClose=${() => setOpened(false)}>
        ${
          latest
            ? html`<ol class="over-days-story">
                ${missed.map((line) => html`<li key=${line.id}><${Words} line=${line} table=${table} /></li>`)}
              </ol>`
            : html`<p class="over-days-story">
                ${t("You can close this page. The game waits under Your games on the home page.")}
              </p>`
        }
        <div class="menu">
          <${DeclineOffers} table=${table} />
          <a href="/account/notifications"><${Icon} name="bell" />${t("Notifications")}</a>
        </div>
      <//>`
    }`;
}
