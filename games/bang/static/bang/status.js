import { t, tn } from "arcade/kit";
import { CARDS } from "./reference.js";

/** @import { NameOf } from "arcade/kit" */
/** @import { Decision, Table } from "./types.js" */

/**
 * @param {Table} view
 * @param {Decision} decision
 */
function ownStatus(view, { kind }) {
  const count = view.state.hand.length - view.state.players[view.you ?? 0].hearts;
  if (kind === "discard") return tn("Discard {count} card", "Discard {count} cards", count);
  if (kind === "draw") return t("Your turn: choose where to draw");
  if (kind === "look") return t("Your turn: put one card back");
  if (kind === "upgrade") return t("You earned a star: pick an upgrade");
  if (kind === "dynamite") return t("Heal before the Dynamite check?");
  return t("Your turn: play cards");
}

/**
 * @param {Table} view
 * @param {NameOf} nameOf
 */
export function status(view, nameOf) {
  const { decision } = view.state;
  if (!decision) return "";
  const { kind, seat, source } = decision;
  const name = nameOf(seat);
  if (source !== null) {
    const attack = { name, card: CARDS[kind].name, attacker: nameOf(source) };
    if (seat === view.you) return t("Your response · {card} from {attacker}", attack);
    return t("Response · {name} · {card}", attack);
  }
  if (seat === view.you) return ownStatus(view, decision);
  if (kind === "discard") return t("{name} is discarding", { name });
  if (kind === "upgrade") return t("{name} is picking an upgrade", { name });
  return t("{name} is playing", { name });
}
