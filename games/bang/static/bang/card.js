// Cards, portraits and icons.

import { html, Icon, t } from "arcade/kit";
import { CARDS } from "./reference.js";

const ICONS = new URL("icons.svg", import.meta.url);
const PORTRAITS = new URL("portraits.svg", import.meta.url);

/** @type {Record<string, { icon: string, name: string }>} */
const SUITS = {
  s: { icon: "spades", name: t("spades") },
  h: { icon: "hearts", name: t("hearts") },
  d: { icon: "diamonds", name: t("diamonds") },
  c: { icon: "clubs", name: t("clubs") },
};

/** @param {string} card A face such as `shot:10d`, or a kind alone. */
export const kindOf = (card) => CARDS[card.split(":")[0]];

/** @param {string} card */
function faceOf(card) {
  const face = card.split(":")[1];
  return face ? { rank: face.slice(0, -1).toUpperCase(), suit: SUITS[face.slice(-1)] } : null;
}

/** @param {string} card */
export function cardLabel(card) {
  const face = faceOf(card);
  const { name } = kindOf(card);
  return face ? t("{name}, {rank} of {suit}", { name, rank: face.rank, suit: face.suit.name }) : name;
}

/**
 * @param {{ text: string, oldText?: string }} piece
 * @param {string} mode
 */
export const textIn = (piece, mode) => (mode === "old-classic" && piece.oldText) || piece.text;

/**
 * A tip is written for the usual text, so there is none where Old Classic changes that text.
 * @param {{ text: string, oldText?: string, tip: string }} piece
 * @param {string} mode
 */
export const tipIn = (piece, mode) => (textIn(piece, mode) === piece.text ? piece.tip : "");

/** @param {{ name: string, class?: string }} props */
export const Art = (props) => html`<${Icon} sprite=${ICONS} size="1em" ...${props} />`;

/** @param {{ character: string }} props */
export const Portrait = ({ character }) =>
  html`<${Icon} class="bang-portrait" sprite=${PORTRAITS} name=${character} size="100%" />`;

/**
 * A card, 5 em wide and 7 em high. Without `card` it is face down.
 * @param {{ card?: string | null }} props
 */
export function Card({ card }) {
  if (!card)
    return html`<span class="bang-card back" aria-hidden="true"><${Art} name="desert-skull" /></span>`;
  const [kind, face] = [kindOf(card), faceOf(card)];
  return html`<span class="bang-card ${kind.colour}" role="img" aria-label=${cardLabel(card)}>
    ${face && html`<span class="bang-corner ${face.suit.icon}">${face.rank}<${Art} name=${face.suit.icon} /></span>`}
    ${kind.range && html`<span class="bang-reach">${kind.range}</span>`}
    <${Art} class="bang-card-art" name=${kind.icon} />
    <span class="bang-card-name">${kind.name}</span>
  </span>`;
}

/**
 * A picture beside its name, text and tip.
 * @param {{ art: unknown, name: string, note?: unknown, text: string, tip?: string }} props
 */
export function Entry({ art, name, note, text, tip }) {
  return html`<li class="bang-entry">
    <span class="bang-entry-art">${art}</span>
    <div>
      <p><strong>${name}</strong> <small>${note}</small></p>
      <p>${text}</p>
      ${tip && html`<p class="bang-entry-tip">${tip}</p>`}
    </div>
  </li>`;
}

/** @param {{ icon: string }} props */
export const Emblem = ({ icon }) => html`<span class="bang-emblem"><${Art} name=${icon} /></span>`;
