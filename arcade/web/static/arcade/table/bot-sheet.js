// "Seat a bot", in a room that has not started.

import { html, Sheet, t } from "arcade/kit";
import { ModelChoices } from "../../hosted/choices.js";
import { LEVELS } from "../kit/seats.js";
import { OnlineAgents } from "./inviting.js";
import { Item } from "./menu-items.js";
import { ask, close } from "./store.js";

/** @import { Table } from "./store.js" */

/**
 * The house bot's levels, the agents that are online, and any models that the server offers.
 * @param {{ table: Table, about: number }} props
 */
export function BotSheet({ table, about }) {
  /** @param {object} choice */
  const seating = (choice) => () =>
    ask("seats", { op: "replace", seat: about, ...choice }).then((reply) => reply && close());
  /** @type {Record<string, string>} */
  const hints = {
    low: t("Makes mistakes. Good for learning."),
    medium: t("A fair fight."),
    high: t("Plays to win."),
  };

  return html`<${Sheet} title=${t("Seat a bot")} onClose=${close}>
    <div class="menu">
      ${Object.entries(LEVELS).map(([effort, label]) => html`<${Item} icon="bot" label=${label} hint=${hints[effort]} onClick=${seating({ effort })} />`)}
      ${table.view.room.seats[about]?.accepts.includes("agent") && html`<${OnlineAgents} />`}
      <${ModelChoices} seat=${about} />
    </div>
  <//>`;
}
