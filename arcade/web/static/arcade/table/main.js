// The room's page: a lobby that becomes the table.

import { board } from "../board/game-board.js";
import { html, Sheet, t, useEffect } from "arcade/kit";
import { render } from "preact";
import { RoomContext } from "../kit/seats.js";
import { useTurnAlerts } from "./turn-alerts.js";
import { Toolbar } from "./toolbar.js";
import { CoachWarning } from "./coach.js";
import { rememberCommitment } from "./seed-commitments.js";
import { Announcer } from "./feed.js";
import { Menu, Speed } from "./menu.js";
import { useOwnStatus } from "./moderation.js";
import { Toast } from "./notices.js";
import { Play } from "./play.js";
import { acceptMove, GetSeatBack, MoveDevice, RecoveryLink } from "./reclaim.js";
import { LineSheet, SeatSheet } from "./seat-sheets.js";
import { saveDraft, serverNow } from "./server.js";
import { connect } from "./session.js";
import { ShareRoom } from "./share.js";
import { SignalSheet } from "./signals.js";
import { close, current, onChange } from "./store.js";
import { TextBoard } from "./text-board.js";

/** @import { Table } from "./store.js" */

// A game never goes back to its lobby, so a table that has started does not load that code.
const lobby = current().view.state ? null : await import("./lobby.js");

/** @type {Record<string, import("preact").FunctionComponent<any>>} */
const SHEETS = {
  menu: Menu,
  seat: SeatSheet,
  ...(lobby && { bot: lobby.BotSheet }),
  line: LineSheet,
  coach: CoachWarning,
  signals: SignalSheet,
  device: MoveDevice,
  recovery: RecoveryLink,
  seatBack: GetSeatBack,
  text: TextBoard,
  share: ({ table }) =>
    html`<${Sheet} title=${t("Share")} onClose=${close}>
      <div class="stack"><${ShareRoom} />${lobby && html`<${lobby.InviteByName} table=${table} />`}</div>
    <//>`,
  library: () => html`<${Sheet} title=${t("Library")} onClose=${close} wide><${board.Library} /><//>`,
  speed: ({ table }) => html`<${Sheet} title=${t("Speed")} onClose=${close}><${Speed} table=${table} /><//>`,
};

/** @param {{ table: Table }} props */
function Room({ table }) {
  const { view, sheet, toast } = table;
  useEffect(() => rememberCommitment(view.room), [view.room.status]);
  useOwnStatus(table);
  useTurnAlerts(view.legal !== null && view.room.seats[view.you ?? 0].control === "self", table.preferred);
  return html`<${view.state ? Play : lobby?.Lobby} table=${table} />
    <${Announcer} table=${table} />
    ${sheet && html`<${SHEETS[sheet.name]} key=${sheet.name} table=${table} about=${sheet.about} />`}
    ${toast && html`<${Toast} key=${toast} text=${toast.text} />`}`;
}

export function start() {
  const [main, tools] = ["table", "bar-tools"].map(
    (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
  );
  main.replaceChildren();

  onChange((table) => {
    const context = { room: table.view.room, now: serverNow, saveDraft };
    document.body.classList.toggle("focused", table.preferred.focus && table.view.state !== null);
    render(html`<${RoomContext.Provider} value=${context}><${Toolbar} table=${table} /><//>`, tools);
    render(html`<${RoomContext.Provider} value=${context}><${Room} table=${table} /><//>`, main);
  });
  connect();
  acceptMove();
  addEventListener("hashchange", acceptMove);
}
