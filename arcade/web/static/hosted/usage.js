// What a model's seat has used, and what the host can do when the house bot has it.

import { html, t, useEffect, useState } from "arcade/kit";
import { Item } from "../arcade/table/menu-items.js";
import { newKey, request } from "../arcade/table/server.js";
import { ask, tell } from "../arcade/table/store.js";
import { dollars } from "./money.js";

/** @import { Table } from "../arcade/table/store.js" */

/**
 * @typedef {{ seat: number, free: boolean, budgetUsd: number | null, spentUsd: number | null,
 *   modelMoves: number, houseMoves: number, fill: string | null }} SeatUsage
 */
/** @typedef {{ seats: SeatUsage[], mayTopUp: boolean }} Usage */

const TOP_UP_USD = 1;
const REFRESH_MS = 3000;
const DOUBLE_TAP_MS = 1000;
const CAPPED = t("A spend cap is reached. The model comes back by itself when there is room.");

/** @type {Record<string, string>} */
const WHY = {
  budget: t("Its budget is too low for another move."),
  refused: t("Its provider turned it down."),
  failing: t("Its provider is not answering. It tries again by itself."),
  unusable: t("Its replies hold no usable move. It tries again by itself."),
  context: t("Its server cuts the prompt short. The operator must give it a longer context."),
  unavailable: t("This server cannot call it."),
};

/** @param {{ label: string, value: string | number }} props */
const Figure = ({ label, value }) =>
  html`<div>
    <dt>${label}</dt>
    <dd>${value}</dd>
  </div>`;

/**
 * Rows of a seat's menu. There are none unless a model has the seat and the game has started.
 * @param {{ table: Table, seat: number }} props
 */
export function ModelUsage({ table: { view }, seat }) {
  const { hosted, control } = view.room.seats[seat];
  const { status } = view.room;
  const shown = Boolean(hosted) && hosted?.provider !== "house" && status !== "waiting";
  const [usage, setUsage] = useState(/** @type {Usage | undefined} */ (undefined));
  useEffect(() => {
    if (!shown) return;
    const refresh = () => request("usage").then(({ reply }) => reply && setUsage(reply));
    refresh();
    if (status !== "playing") return;
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, [shown, status, control]);

  const own = usage?.seats.find((one) => one.seat === seat);
  // A top-up keeps its id until the new budget has been on show for a moment, so that neither a double tap
  // nor a tap after a lost reply adds twice.
  const [topUp, setTopUp] = useState({ id: "", budget: own?.budgetUsd });
  useEffect(() => {
    if (!own || topUp.budget === own.budgetUsd) return;
    const renew = () => setTopUp({ id: newKey(), budget: own.budgetUsd });
    if (!topUp.id) return renew();
    const timer = setTimeout(renew, DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, [own?.budgetUsd]);
  if (!usage || !own) return null;
  /** @type {(path: string, body: object, done: string) => () => Promise<void>} */
  const sending = (path, body, done) => async () => {
    const reply = await ask(path, { seat, ...body });
    if (!reply) return;
    setUsage(reply);
    tell(done);
  };
  const mayResume = view.host && ["refused", "context", "failing", "unusable"].includes(own.fill ?? "");
  return html`<div class="field">
      <div class="stack">
        ${own.fill && html`<p class="notice">${WHY[own.fill] ?? CAPPED}</p>`}
        <dl class="figures">
          <${Figure} label=${t("Its own moves")} value=${own.modelMoves} />
          <${Figure} label=${t("House bot's moves")} value=${own.houseMoves} />
          ${!own.free && own.spentUsd !== null && html`<${Figure} label=${t("Spent")} value=${dollars(own.spentUsd)} />`}
          ${own.budgetUsd !== null && html`<${Figure} label=${t("Budget")} value=${dollars(own.budgetUsd)} />`}
        </dl>
        ${!own.free && own.spentUsd === null && html`<p class="helptext">${t("Its spending is shown after the game, as it could give away a secret.")}</p>`}
      </div>
    </div>
    ${
      usage.mayTopUp &&
      !own.free &&
      topUp.id &&
      html`<${Item}
        icon="plus"
        label=${t("Add {usd} to its budget", { usd: dollars(TOP_UP_USD) })}
        onClick=${sending("topup", { usd: TOP_UP_USD, actionId: topUp.id }, t("Credit added."))}
      />`
    }
    ${mayResume && html`<${Item} icon="rotate-ccw" label=${t("Ask it to try again")} onClick=${sending("resume", {}, t("It will try again on its next move."))} />`}`;
}
