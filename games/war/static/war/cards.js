import { html, t } from "arcade/kit";

const DECK = new URL("deck.svg", import.meta.url);

/** @type {Record<string, string>} */
const RANKS = { J: t("jack"), Q: t("queen"), K: t("king"), A: t("ace") };
/** @type {Record<string, string>} */
const SUITS = { S: t("spades"), H: t("hearts"), D: t("diamonds"), C: t("clubs") };

/** @param {string} card */
export const rankOf = (card) => card.slice(0, -1);

/** @param {string} card */
export const cardName = (card) =>
  t("{rank} of {suit}", { rank: RANKS[rankOf(card)] ?? rankOf(card), suit: SUITS[card.slice(-1)] });

/**
 * A card's face, or without `card` its back.
 * @param {{ card?: string | null, class?: string }} props
 */
export function Card({ card, class: kind = "" }) {
  const named = card ? { role: "img", "aria-label": cardName(card) } : { "aria-hidden": true };
  return html`<svg class="war-card ${kind}" viewBox="-50 -70 100 140" ...${named}>
    <use href="${DECK}#card-${card ?? "back"}" />
  </svg>`;
}

/**
 * A face-down pile, as thick as its count.
 * @param {{ count: number, label: string, class: string }} props
 */
export function Pile({ count, label, class: kind }) {
  return html`<div class="war-pile ${kind}">
    <div class="war-stack">
      ${Array.from({ length: Math.min(4, Math.ceil(count / 6)) }, (_, layer) => html`<span style=${{ "--layer": layer }}><${Card} /></span>`)}
    </div>
    <p>${label} <b>${count}</b></p>
  </div>`;
}
