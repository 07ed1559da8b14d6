import { t, tn } from "arcade/kit";

/** @import { NameOf } from "arcade/kit" */
/** @import { Cards, IslandView } from "./types.js" */

/** @type {Record<string, string>} */
export const NAMES = {
  wood: t("wood"),
  brick: t("brick"),
  sheep: t("sheep"),
  wheat: t("wheat"),
  ore: t("ore"),
  desert: t("desert"),
};

/** @type {Record<string, { name: string, text: string }>} */
export const DEVELOPMENTS = {
  knight: { name: t("Knight"), text: t("Move the robber and steal a card.") },
  roadBuilding: { name: t("Road Building"), text: t("Place two roads for free.") },
  plenty: { name: t("Plenty"), text: t("Take any two cards from the bank.") },
  monopoly: { name: t("Monopoly"), text: t("Take every card of one resource from the others.") },
  point: { name: t("Point card"), text: t("Worth 1 point. It stays hidden until the end.") },
};

/** @param {Cards} cards */
export const listOf = (cards) =>
  Object.entries(cards)
    .filter(([, count]) => count)
    .map(([resource, count]) => t("{count} {resource}", { count, resource: NAMES[resource] }))
    .join(", ");

/** @type {(view: IslandView, nameOf: NameOf) => string} */
export function status(view, nameOf) {
  return view.legal ? yourMove(view, nameOf) : theirMove(view, nameOf);
}

/** @type {(view: IslandView, nameOf: NameOf) => string} */
function yourMove({ state, legal, you }, nameOf) {
  switch (state.phase) {
    case "setupSettlement":
      return state.players[you ?? 0].settlements.length
        ? t("Place your second settlement. It gives you your first cards.")
        : t("Place a settlement. More dots mean more cards.");
    case "setupRoad":
      return t("Place a road next to your new settlement");
    case "roll":
      return t("Your turn: roll the dice");
    case "discard":
      return tn("A 7: discard {count} card", "A 7: discard {count} cards", legal?.discard ?? 0);
    case "robber":
      return t("Move the robber to block a hex and steal a card");
    case "freeRoad":
      return tn("Place {count} free road", "Place {count} free roads", state.freeRoads);
    case "answer":
      return t("{name} offers you a trade", { name: nameOf(state.turn) });
    case "confirm":
      return t("Choose who to trade with");
    default:
      return t("Build, trade or end your turn");
  }
}

/** @type {(view: IslandView, nameOf: NameOf) => string} */
function theirMove({ state }, nameOf) {
  const name = nameOf(state.turn);
  switch (state.phase) {
    case "setupSettlement":
      return t("{name} is placing a settlement", { name });
    case "setupRoad":
    case "freeRoad":
      return t("{name} is placing a road", { name });
    case "roll":
      return t("{name} is about to roll", { name });
    case "discard": {
      const names = state.discards.flatMap((due, seat) => (due ? [nameOf(seat)] : [])).join(", ");
      return t("A 7. Still to discard: {names}", { names });
    }
    case "robber":
      return t("{name} is moving the robber", { name });
    case "answer":
      return t("Waiting for answers to the offer");
    case "confirm":
      return t("{name} is choosing who to trade with", { name });
    default:
      return t("{name} is building and trading", { name });
  }
}
