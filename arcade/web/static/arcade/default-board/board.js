// The board of a game that has none of its own: its text board on a card, and a button for each move.

import { html, t } from "arcade/kit";

/** @import { BoardProps, NameOf, View } from "arcade/kit" */

/** @param {Record<string, string>} texts The same text in each language. */
const inLanguage = (texts) => texts[document.documentElement.lang] ?? texts.en;

/**
 * The text in pieces, in which each `{n}` has become seat n's name. Any other braces are the game's own.
 * @param {string} text
 * @param {View} view
 * @param {NameOf} nameOf
 * @returns {{ text: string, seat?: number }[]}
 */
function pieces(text, view, nameOf) {
  const placeholder = new RegExp(`\\{([0-${view.room.seats.length - 1}])\\}`);
  return text
    .split(placeholder)
    .map((part, at) => (at % 2 ? { text: nameOf(Number(part)), seat: Number(part) } : { text: part }));
}

/** @param {{ text: string, seat?: number }} piece */
const drawPiece = ({ text, seat }) =>
  seat === undefined ? text : html`<bdi class="default-board-name seat-${seat}">${text}</bdi>`;

/** @param {BoardProps} props */
export function Board({ view, act, pending, nameOf }) {
  if (!view.defaultBoard) return null;
  const { text, buttons } = view.defaultBoard;
  const board = pieces(inLanguage(text).trimEnd(), view, nameOf);
  const lines = board
    .map((piece) => piece.text)
    .join("")
    .split("\n");
  const size = { "--columns": Math.max(...lines.map((line) => line.length)), "--lines": lines.length };
  const chosen = JSON.stringify(pending);
  // A player keeps the tray between turns, so that the card does not jump. A replay has no moves to make.
  const hasTray = view.you !== null && view.room.status === "playing";

  return html`<div class="default-board">
    <div class="default-board-felt" tabindex="0" role="group" aria-label=${t("Board")}>
      <pre class="default-board-card" style=${size}>${board.map(drawPiece)}</pre>
    </div>
    ${
      hasTray &&
      html`<div class="default-board-tray">
        <div class="default-board-moves" role="group" aria-label=${t("Your moves")}>
          ${buttons.map(
            ({ action, label, mark }) =>
              html`<button
                key="${view.state.seq} ${JSON.stringify(action)}"
                type="button"
                class="button ${!pending || JSON.stringify(action) === chosen ? "gold" : ""}"
                aria-disabled=${Boolean(pending)}
                data-mark=${mark}
                onClick=${() => pending || act(action)}
              >
                ${pieces(inLanguage(label), view, nameOf)
                  .map((piece) => piece.text)
                  .join("")}
              </button>`,
          )}
          ${buttons.length === 0 && html`<p>${t("Nothing to decide now.")}</p>`}
        </div>
      </div>`
    }
  </div>`;
}

/**
 * @param {View} view
 * @param {NameOf} nameOf
 */
export function status(view, nameOf) {
  return view.legal
    ? t("Your turn: choose a move")
    : t("Waiting for {names}", { names: view.room.waitingOn.map(nameOf).join(", ") });
}
