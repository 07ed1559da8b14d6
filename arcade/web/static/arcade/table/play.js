// The frame around a game: status line, board, seats and feed.

import { board } from "../board/game-board.js";
import { html, Icon, t, useMemo } from "arcade/kit";
import { BoardHost } from "../board/host.js";
import { SeatPanels } from "../board/seat-panels.js";
import { callCoach, CoachAdvice, consultationOf } from "./coach.js";
import { Feed } from "./feed.js";
import { Hint } from "./hint.js";
import { Notices } from "./notices.js";
import { Result } from "./result.js";
import { act } from "./session.js";
import { hasSignals, useSignals } from "./signals.js";
import { Status } from "./status.js";
import { open } from "./store.js";

/** @import { Table } from "./store.js" */

/** @param {{ icon: string, label: string, onClick: () => void }} props */
function Tool({ icon, label, onClick }) {
  return html`<button class="button" onClick=${onClick}>
    <${Icon} name=${icon} /><span>${label}</span>
  </button>`;
}

/**
 * A game in play, or over.
 * @param {{ table: Table }} props
 */
export function Play({ table }) {
  const { view, events, pending, nameOf, policy } = table;
  const signals = useSignals(table);
  const over = view.room.status === "finished";
  const seated = view.you !== null;
  const marks = consultationOf(table)?.advice?.marks;
  // The board is memoised, so that a new line in the feed does not draw it again.
  const drawn = useMemo(
    () => html`<${BoardHost} ...${{ view, events, act, pending, nameOf, signals, marks }} />`,
    [view, events, pending, nameOf, signals, marks],
  );

  return html`<div
    class="table ${board.drawsSeats ? "seatless" : ""}"
    data-status=${view.room.status}
    data-seq=${view.state.seq}
    data-asked=${view.legal !== null && !pending}
  >
    <button class="skip button" onClick=${() => open("text")}>${t("Play by text")}</button>
    <${Status} table=${table} />
    <${Notices} table=${table} />
    ${over && html`<${Result} table=${table} />`} ${drawn}
    <div class="table-side">
      <${SeatPanels}
        view=${view}
        nameOf=${nameOf}
        onPick=${(/** @type {number} */ seat) => open("seat", seat)}
      />
      <div class="table-tools">
        ${seated && !over && policy.coachLive && html`<${Tool} icon="lightbulb" label=${t("Coach")} onClick=${callCoach} />`}
        ${seated && hasSignals && html`<${Tool} icon="smile" label=${t("Signals")} onClick=${() => open("signals")} />`}
      </div>
      <${CoachAdvice} table=${table} />
      <${Hint} id=${consultationOf(table) ? null : view.hint} />
      <${Feed} table=${table} />
    </div>
  </div>`;
}
