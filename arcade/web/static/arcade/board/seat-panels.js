import { board } from "./game-board.js";
import { html, Icon, SeatClock, SeatController, SeatName, t } from "arcade/kit";
import { winnersOf } from "./host.js";

/** @import { NameOf, View } from "arcade/kit" */

/**
 * Two lists: `.rivals`, in seat order from your left, and `.own`. A spectator sits behind the first seat.
 * @param {{ view: View, nameOf: NameOf, onPick?: (seat: number) => void }} props
 */
export function SeatPanels({ view, nameOf, onPick }) {
  if (board.drawsSeats) return null;
  const { seats, waitingOn } = view.room;
  const [own, ...rivals] = seats.map((_, step) => ((view.you ?? 0) + step) % seats.length);
  const winners = winnersOf(view);

  /** @param {number} seat */
  const panel = (seat) =>
    html`<li key=${seat}>
      <${onPick ? "button" : "div"}
        class="seat-panel seat-${seat} ${waitingOn.includes(seat) ? "asked" : ""}"
        onClick=${onPick && (() => onPick(seat))}
      >
        <span class="seat-token">${seat + 1}</span>
        <span class="seat-words">
          <span class="seat-title">
            <bdi class="seat-name clip"><${SeatName} seat=${seat} name=${nameOf(seat)} /></bdi>
            ${winners.includes(seat) && html`<${Icon} name="trophy" /><span class="visually-hidden">${t("Winner")}</span>`}
            <${SeatController} seat=${seat} />
          </span>
          <span class="seat-line clip">${board.seatLine?.(view, seat)}</span>
        </span>
        <${SeatClock} seat=${seat} />
      <//>
    </li>`;

  return html`<ul class="seat-panels rivals">
      ${rivals.map(panel)}
    </ul>
    <ul class="seat-panels own">
      ${panel(own)}
    </ul>`;
}
