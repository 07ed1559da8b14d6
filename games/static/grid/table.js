import { html, useState } from "arcade/kit";

/** @import { ComponentChildren } from "preact" */

/**
 * A square board, with a tray for each seat and a line of help.
 * @param {{ game: string, rival?: ComponentChildren, own?: ComponentChildren, hint: ComponentChildren,
 *   children?: ComponentChildren }} props
 */
export function Table({ game, rival, own, hint, children }) {
  return html`<div class="grid-table ${game} ${own ? "with-trays" : ""}">
    ${rival && html`<div class="grid-tray rival">${rival}</div>`}
    <div class="grid-board">${children}</div>
    ${own && html`<div class="grid-tray own">${own}</div>`}
    <p class="grid-hint" aria-live="polite">${hint}</p>
  </div>`;
}

/**
 * State that lasts until the next move.
 * @template T
 * @param {number} seq
 * @param {T} blank
 * @returns {[T, (value: T) => void]}
 */
export function useUntilMove(seq, blank) {
  const [kept, keep] = useState({ seq, value: blank });
  return [kept.seq === seq ? kept.value : blank, (value) => keep({ seq, value })];
}

/**
 * Why a press did nothing, in place of the usual hint.
 * @param {string} text
 */
export const objection = (text) => text && html`<b class="grid-objection">${text}</b>`;
