// The map. It works out once what is to be shown, and gives that to the flat chart or to the 3D table.

import { html, t, tn } from "arcade/kit";
import { DrawingSwitch } from "./drawing-choice.js";
import { FlatChart } from "./flat-chart.js";
import { Labels } from "./labels.js";
import { placeName } from "./map-data.js";

/** @import { DrawingChoice } from "./drawing-choice.js" */
/** @import { Drawn, Event, Holding, Order, Projection, Props, Trail, Way } from "./types.js" */

/**
 * @param {Order | null} order
 * @param {string} id
 */
function markOf(order, id) {
  if (!order) return "";
  const aim = order.phase === "attack" ? "target" : "open";
  if (id === order.to) return `chosen ${aim}`;
  if (id === order.from) return "chosen open";
  if (order.from) return order.targets.includes(id) ? aim : "faded";
  return order.sources.includes(id) ? "open" : "";
}

/**
 * The move being chosen, or else the last one made.
 * @param {Order | null} order
 * @param {Trail | null} trail
 * @returns {Way | null}
 */
function wayOf(order, trail) {
  const past = !order?.from;
  const { from, to } = (past ? trail : order) ?? {};
  const hostile = past ? Boolean(trail?.roll) : order?.phase === "attack";
  return from && to ? { from, to, hostile, past } : null;
}

/**
 * @param {{ land: Record<string, Holding>, order: Order | null, trail: Trail | null, events: Event[],
 *   planned: Record<string, number>, marks: Props["marks"], nameOf: import("arcade/kit").NameOf,
 *   pressOf: (id: string) => (() => void) | null, drawing: DrawingChoice }} props
 */
export function GameMap({ land, order, trail, events, planned, marks, nameOf, pressOf, drawing }) {
  const ids = Object.keys(land);
  /** @type {Drawn} */
  const drawn = {
    land,
    planned,
    trail,
    events,
    markOf: (id) => `${markOf(order, id)} ${id === trail?.to ? "last" : ""}`,
    way: wayOf(order, trail),
    isDeciding: Boolean(order),
    pointedOut: ids.filter((id) => marks?.some(({ place }) => place === `territory:${id}`)),
  };

  /** @param {string} id */
  function labelOf(id) {
    const garrison = tn("{place}: {count} army, {name}", "{place}: {count} armies, {name}", land[id].armies, {
      place: placeName(id),
      name: nameOf(land[id].owner),
    });
    const hostile = pressOf(id) && order?.phase === "attack" && !order.sources.includes(id);
    return hostile ? t("Attack {garrison}", { garrison }) : garrison;
  }
  const firstStop = order?.from || ids.find(pressOf) || ids[0];
  /** @type {(projection: Projection, children?: unknown) => unknown} */
  const labels = (projection, children) =>
    html`<${Labels} ...${{ drawn, projection, firstStop, labelOf, pressOf, children }} />`;

  return html`<div class="cq-map">
    <${drawing.Table3d ?? FlatChart} ...${{ drawn, labels }} onFailure=${drawing.onFailure} />
    <${DrawingSwitch} choice=${drawing} />
  </div>`;
}
