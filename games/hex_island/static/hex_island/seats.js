import { html, SeatClock, SeatController, SeatName, t, tn } from "arcade/kit";
import { Emblem } from "./art.js";

/** @import { Table } from "./types.js" */

const SAFE_HAND = 7;

/** @param {{ icon: string, value: number, label: string, mark?: string | false }} props */
const Count = ({ icon, value, label, mark }) =>
  html`<span class="hex-count ${mark || ""}" role="img" aria-label=${label} title=${label}>
    <${Emblem} name=${icon} />${value}
  </span>`;

/**
 * All that the table knows about one seat.
 * @param {Table & { seat: number }} props
 */
export function SeatPanel({ view, nameOf, seat }) {
  const { state } = view;
  const player = state.players[seat];
  const points = seat === view.you && state.mine ? state.mine.points : player.points;
  const [road, army] = [state.longestRoad === seat, state.largestArmy === seat];
  const knights = tn("{count} knight played", "{count} knights played", player.knights);
  const length = t("Road length: {count}", { count: player.roadLength });
  const active = state.turn === seat && !state.result;

  return html`<div
    class="hex-plate seat-${seat} ${active ? "hex-active" : ""}"
    data-seat=${seat}
    data-mark="seat:${seat}"
  >
    <span class="hex-who">
      <span class="hex-number" aria-hidden="true">${seat + 1}</span>
      <bdi><${SeatName} seat=${seat} name=${nameOf(seat)} /></bdi>
      <${SeatController} seat=${seat} compact />
    </span>
    <span class="hex-points" role="img" aria-label=${t("Points: {points} of 10", { points })}>
      <b key=${points}>${points}</b><small>/10</small>
    </span>
    <span class="hex-counts">
      <${Count}
        icon="hand"
        value=${player.handCount}
        label=${tn("{count} resource card", "{count} resource cards", player.handCount)}
        mark=${player.handCount > SAFE_HAND && "hex-crowded"}
      />
      <${Count}
        icon="scroll"
        value=${player.developmentCount}
        label=${tn("{count} development card", "{count} development cards", player.developmentCount)}
      />
      <${Count}
        icon="sword"
        value=${player.knights}
        label=${army ? `${t("Largest army")}. ${knights}` : knights}
        mark=${army && "hex-award"}
      />
      <${Count}
        icon="length"
        value=${player.roadLength}
        label=${road ? `${t("Longest road")}. ${length}` : length}
        mark=${road && "hex-award"}
      />
    </span>
    <span class="hex-awards" aria-hidden="true">
      ${army && html`<span>${t("Largest army")} +2</span>`}
      ${road && html`<span>${t("Longest road")} +2</span>`}
      ${player.pointCards ? html`<span>${t("Point cards")} +${player.pointCards}</span>` : null}
    </span>
    <${SeatClock} seat=${seat} />
  </div>`;
}
