// What a step's events look like: cards flying, the dice, and a card shown large.

import { Die, fly, html, t, useEffect, useState } from "arcade/kit";
import { Emblem } from "./art.js";
import { Chip, spread } from "./cards.js";
import { DEVELOPMENTS } from "./words.js";

/** @import { Message, Props } from "./types.js" */

const MOST_IN_FLIGHT = 5;

/** @type {(root: Element, props: Pick<Props, "view" | "events">) => void} */
export function flyCards(root, { view: { state, you }, events }) {
  /** @param {string} hex */
  const tile = (hex) => root.querySelector(`[data-hex="${hex}"]`);
  /** @type {(seat: number | null, resource: string | null) => Element | null} */
  const holder = (seat, resource) =>
    seat === null
      ? tile("j")
      : root.querySelector(seat === you && resource ? `.hex-hand .hex-${resource}` : `[data-seat="${seat}"]`);
  /** @type {(cards: (string | null)[], from: number | null, to: number | null) => void} */
  const pass = (cards, from, to) =>
    cards.slice(0, MOST_IN_FLIGHT).forEach((resource, index) => {
      const source = from === null && resource && grownOn(resource);
      const card = html`<span class="hex-flying"><${Chip} resource=${resource} /></span>`;
      fly(source ? tile(source) : holder(from, resource), holder(to, resource), card, { delay: 70 * index });
    });
  const dice = events.find(({ type }) => type === "rolled")?.dice;
  /** @param {string} resource */
  const grownOn = (resource) =>
    dice &&
    Object.keys(state.numbers).find(
      (hex) =>
        state.numbers[hex] === dice[0] + dice[1] && state.terrain[hex] === resource && hex !== state.robber,
    );

  for (const event of events) {
    if (event.type === "collected") pass(spread(event.cards), null, event.seat);
    if (event.type === "discarded") pass(spread(event.cards), event.seat, null);
    if (event.type === "stole") pass([event.resource], event.victim, event.seat);
    if (event.type === "traded") {
      pass(spread(event.give), event.seat, event.partner);
      pass(spread(event.get), event.partner, event.seat);
    }
    if (event.type === "monopolised") {
      for (const [seat, count] of event.taken.entries())
        pass(Array(count).fill(event.resource), seat, event.seat);
    }
  }
}

/**
 * This turn's dice. Until they are rolled, the last ones stay on the table, dimmed.
 * @param {Pick<Props, "view" | "events">} props
 */
export function Dice({ view: { state }, events }) {
  const [last, setLast] = useState(state.dice);
  useEffect(() => {
    const rolled = events.findLast(({ type }) => type === "rolled")?.dice;
    if (rolled || !events.length) setLast(rolled ?? state.dice);
  }, [events]);
  const dice = state.dice ?? last;
  if (!dice) return null;
  const rollKey = state.dice && state.turnNumber;
  return html`<div class="hex-dice ${state.dice ? "" : "hex-stale"}">
    <${Die} value=${dice[0]} rollKey=${rollKey} /><${Die}
      value=${dice[1]}
      rollKey=${rollKey}
      colour="#c0442c"
    />
  </div>`;
}

/** @type {(event: Message, props: Pick<Props, "view" | "nameOf">) => string[] | null} */
function headline(event, { view, nameOf }) {
  const { type, seat, card } = event;
  if (type === "cardPlayed") return [card, DEVELOPMENTS[card].name, nameOf(seat)];
  if (type === "cardBought" && card && seat === view.you)
    return [card, DEVELOPMENTS[card].name, t("Your new card")];
  if (type !== "awarded" || seat === null) return null;
  return event.award === "longestRoad"
    ? ["roadBuilding", t("Longest road"), nameOf(seat)]
    : ["knight", t("Largest army"), nameOf(seat)];
}

/**
 * A card or an award, shown large for a moment. The feed says the same in words.
 * @param {Pick<Props, "view" | "events" | "nameOf">} props
 */
export function Banner(props) {
  const [shown, setShown] = useState(/** @type {string[] | null} */ (null));
  useEffect(() => {
    const news = props.events.map((event) => headline(event, props)).findLast(Boolean);
    if (news) setShown(news);
  }, [props.events]);
  useEffect(() => {
    const timer = setTimeout(() => setShown(null), 1800);
    return () => clearTimeout(timer);
  }, [shown]);
  if (!shown) return null;
  const [icon, title, who] = shown;
  return html`<div class="hex-banner" key=${shown} aria-hidden="true">
    <span class="hex-card hex-development"><${Emblem} name=${icon} /></span>
    <span><strong>${title}</strong><bdi>${who}</bdi></span>
  </div>`;
}
