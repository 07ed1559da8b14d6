// Mounts the game's board, and words the status line and the result.

import { board } from "./game-board.js";
import { html, Icon, t } from "arcade/kit";
import { useErrorBoundary } from "preact/hooks";
import { Marks } from "./marks.js";

/** @import { BoardProps, NameOf, View } from "arcade/kit" */

const refuse = async () => false;

/**
 * The game's board in its box. A replay needs only `view`, `events` and `nameOf`.
 * `marks` point a move out, and come from the game's `marks` on the server.
 * Like the seat panels, it must be inside a `RoomContext`.
 * @param {Pick<BoardProps, "view" | "events" | "nameOf"> & Partial<BoardProps>} props
 */
export function BoardHost({ act = refuse, pending = null, signals = null, marks, ...shown }) {
  const [failure, retry] = useErrorBoundary(reportError);
  return html`<section class="board-box" aria-label=${t("Board")}>
    ${
      failure
        ? html`<div class="empty-state">
            <${Icon} name="circle-alert" />
            <p>
              ${t("The board could not be drawn. The game is safe, and the text board in the menu still works.")}
            </p>
            <button class="button" onClick=${retry}>${t("Try again")}</button>
          </div>`
        : html`<${board.Board} ...${{ act, pending, signals, marks, ...shown }} />`
    }
    ${marks && html`<${Marks} marks=${marks} />`}
  </section>`;
}

/**
 * Who won, in a few words.
 * @param {View} view
 * @param {NameOf} nameOf
 */
export function verdict(view, nameOf) {
  const winners = winnersOf(view);
  if (winners.includes(view.you ?? -1)) return winners.length > 1 ? t("Your side wins") : t("You win");
  if (winners.length === 1) return t("{name} wins", { name: nameOf(winners[0]) });
  if (winners.length) return t("{names} win", { names: winners.map(nameOf).join(", ") });
  return view.state.result.standings.length ? t("A draw") : t("No winner");
}

/**
 * The seats ranked first, unless everyone is: that is a draw.
 * @param {View} view
 * @returns {number[]}
 */
export function winnersOf(view) {
  /** @type {{ seat: number, rank: number }[]} */
  const standings = view.state.result?.standings ?? [];
  const first = standings.filter(({ rank }) => rank === 1).map(({ seat }) => seat);
  return first.length < standings.length ? first : [];
}

/**
 * Who is deciding what, or who won.
 * @param {View} view
 * @param {NameOf} nameOf
 */
export const statusOf = (view, nameOf) =>
  view.state.result ? verdict(view, nameOf) : board.status(view, nameOf);
