import { html, t, useLayoutEffect, useRef } from "arcade/kit";
import { Card, cardName } from "./cards.js";

/** @type {(place: number, count: number) => object} */
const fanned = (place, count) => ({ "--offset": place - (count - 1) / 2 });

/**
 * Someone else's cards: backs, until the game is over. A `picked` card stands out from the rest.
 * @param {{ cards: (string | null)[], picked: boolean }} props
 */
export function Fan({ cards, picked }) {
  const shown = picked ? cards.toSpliced(Math.floor(cards.length / 2), 0, null) : cards;
  return html`<div class="war-hand">
    ${shown.map(
      (card, place) =>
        html`<span
          class="war-held ${picked && place === Math.floor(cards.length / 2) ? "war-picked" : ""}"
          style=${fanned(place, shown.length)}
          data-mark=${card && `card:${card}`}
          ><${Card} card=${card}
        /></span>`,
    )}
  </div>`;
}

/** @param {{ cards: string[], playable: string[], onPlay: (card: string) => void }} props */
export function Hand({ cards, playable, onPlay }) {
  const hand = useRef(/** @type {HTMLElement | null} */ (null));
  const byKeyboard = useRef(false);
  // A played card takes the focus away with it.
  useLayoutEffect(() => {
    if (!byKeyboard.current || document.activeElement !== document.body) return;
    /** @type {HTMLElement | null | undefined} */ (hand.current?.lastElementChild)?.focus();
  });

  /** @param {KeyboardEvent} event */
  function step(event) {
    const { previousElementSibling, nextElementSibling } = /** @type {Element} */ (event.target);
    const beside = { ArrowLeft: previousElementSibling, ArrowRight: nextElementSibling }[event.key];
    if (beside instanceof HTMLElement) beside.focus();
  }

  return html`<div ref=${hand} class="war-hand" role="group" aria-label=${t("Your hand")} onKeyDown=${step}>
    ${cards.map(
      (card, place) =>
        html`<button
          key=${card}
          type="button"
          class="war-held"
          data-mark="card:${card}"
          style=${fanned(place, cards.length)}
          aria-label=${t("Play: {card}", { card: cardName(card) })}
          aria-disabled=${!playable.includes(card)}
          onClick=${(/** @type {MouseEvent} */ event) => {
            byKeyboard.current = event.detail === 0;
            if (playable.includes(card)) onPlay(card);
          }}
        >
          <${Card} card=${card} />
        </button>`,
    )}
  </div>`;
}
