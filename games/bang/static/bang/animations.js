// What moves on the felt: cards in flight, the line of the last attack, and checks shown large.

import { fly, html, t, useEffect, useLayoutEffect, useRef, useState } from "arcade/kit";
import { Art, Card } from "./card.js";

/** @import { Event, Props } from "./types.js" */

const FLASH_MS = 1900;
const MOST_IN_FLIGHT = 4;

/** @type {Record<string, [string, string]>} */
const VERDICTS = {
  cover: [t("No Cover"), t("Cover holds")],
  jail: [t("Stays in Jail"), t("Breaks out")],
  dynamite: [t("Boom!"), t("No blast")],
};

/**
 * Where an event's cards go from and to: a seat, or a pile.
 * @param {Event} event
 * @returns {[number | string, number | string, (string | null)[]] | undefined}
 */
function flightOf(event) {
  const { type, seat, card, cards, count } = event;
  if (type === "played") return [seat, event.target ?? "discards", [card]];
  if (type === "answered") return [seat, "discards", [card]];
  if (type === "discarded") return [seat, "discards", cards];
  if (type === "drew") return ["deck", seat, cards ?? Array(count).fill(null)];
  if (type === "took") return [event.owner ?? "discards", seat, [card]];
  if (type === "inherited") return [event.owner, seat, cards ?? Array(count).fill(null)];
  if (type === "dynamitePassed") return [seat, event.to, ["dynamite"]];
}

/**
 * @param {{ current: HTMLElement | null }} board
 * @param {Event[]} events
 */
export function useFlights(board, events) {
  useEffect(() => {
    /** @param {number | string} place */
    const find = (place) => board.current?.querySelector(`[data-seat="${place}"], [data-pile="${place}"]`);
    const flights = events.map(flightOf).filter((flight) => flight !== undefined);
    flights.forEach(([from, to, cards], order) =>
      cards.slice(0, MOST_IN_FLIGHT).forEach((card, copy) => {
        const node = html`<span class="bang-flying"><${Card} card=${card} /></span>`;
        fly(find(from), find(to), node, { delay: 140 * order + 70 * copy });
      }),
    );
  }, [events]);
}

/** @param {{ event: Event, nameOf: Props["nameOf"] }} props */
function RevealedCards({ event, nameOf }) {
  if (event.type === "highNoon") {
    return html`<div class="bang-reveal noon">
      <span class="bang-coin"><${Art} name="sun" /></span>
      <b>${t("High Noon")}</b>${t("No Shot limit, Cover or healing")}
    </div>`;
  }
  /** @type {string[]} */
  const cards = event.cards ?? [event.card];
  const coin = html`<span class="bang-coin"
    ><${Art} name=${event.lucky ? "barrel" : "bullet-impacts"}
  /></span>`;
  return html`<div class="bang-reveal ${event.lucky === false ? "unlucky" : ""}">
    <span class="bang-turned"
      >${cards.length ? cards.map((card) => html`<${Card} card=${card} />`) : coin}</span
    >
    <b>${event.check ? VERDICTS[event.check][Number(event.lucky)] : t("Second card")}</b>
    <span>${nameOf(event.seat)}</span>
  </div>`;
}

/**
 * The reveal stays after its step, because bots may move again at once. The feed says the same in words.
 * @param {Pick<Props, "events" | "nameOf">} props
 */
export function LargeReveal({ events, nameOf }) {
  const [shown, setShown] = useState({ id: 0, events: /** @type {Event[]} */ ([]) });
  useEffect(() => {
    const striking = events.filter(({ type }) => ["checked", "showed", "highNoon"].includes(type));
    if (striking.length) setShown(({ id }) => ({ id: id + 1, events: striking.slice(-2) }));
  }, [events]);
  useEffect(() => {
    const timer = setTimeout(() => setShown(({ id }) => ({ id, events: [] })), FLASH_MS);
    return () => clearTimeout(timer);
  }, [shown.id]);
  return html`<div key=${shown.id} class="bang-flash" aria-hidden="true">
    ${shown.events.map((event) => html`<${RevealedCards} event=${event} nameOf=${nameOf} />`)}
  </div>`;
}

/**
 * The attack being answered, or else the last card that was aimed at someone in this turn.
 * @param {Props} props
 * @returns {number[] | null}
 */
function useLastAttack({ view, events, pending }) {
  const last = useRef(/** @type {number[] | null} */ (null));
  if (!events.length) last.current = null;
  for (const { type, seat, target } of events) {
    if (type === "played") last.current = target === null || target === seat ? null : [seat, target];
    if (type === "turnBegan") last.current = null;
  }
  const { decision } = view.state;
  if (view.you !== null && typeof pending?.target === "number") return [view.you, pending.target];
  return decision && decision.source !== null ? [decision.source, decision.seat] : last.current;
}

/**
 * A curve across the felt, from the edge of one seat to the edge of another.
 * @param {Element} felt
 * @param {number[]} seats
 */
function curveBetween(felt, seats) {
  const box = felt.getBoundingClientRect();
  const [x, y] = [box.width / 2, box.height / 2];
  const [from, to] = seats.map((seat) => {
    const plate = felt.parentElement?.querySelector(`[data-seat="${seat}"]`)?.getBoundingClientRect() ?? box;
    const dx = plate.x + plate.width / 2 - box.x - x;
    const dy = plate.y + plate.height / 2 - box.y - y;
    const outside = 1 - Math.min((plate.width / 2 + 6) / Math.abs(dx), (plate.height / 2 + 6) / Math.abs(dy));
    return `${x + dx * outside} ${y + dy * outside}`;
  });
  return `M${from}Q${x} ${y} ${to}`;
}

/** @param {Props} props */
export function AttackLine(props) {
  const felt = useRef(/** @type {SVGSVGElement | null} */ (null));
  const seats = useLastAttack(props);
  const [curve, setCurve] = useState("");
  useLayoutEffect(() => {
    const element = felt.current;
    if (!seats || !element) return setCurve("");
    const observer = new ResizeObserver(() => setCurve(curveBetween(element, seats)));
    observer.observe(element);
    return () => observer.disconnect();
  }, [String(seats), props.view.you]);
  return html`<svg ref=${felt} class="bang-aim" aria-hidden="true">
    <marker
      id="bang-arrow"
      viewBox="0 0 10 10"
      refX="7"
      refY="5"
      markerWidth="4"
      markerHeight="4"
      orient="auto"
    >
      <path d="M0 0l10 5-10 5z" />
    </marker>
    ${curve && html`<g key=${curve}><path d=${curve} /><path d=${curve} marker-end="url(#bang-arrow)" /></g>`}
  </svg>`;
}
