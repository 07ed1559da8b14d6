// Turns `view.legal` and the cards chosen so far into a hint, buttons and targets.

import { t, tn } from "arcade/kit";
import { kindOf } from "./card.js";
import { REFUSALS } from "./reference.js";

/** @import { Action, Legal, Plan, State } from "./types.js" */

/**
 * @typedef {object} Situation
 * @property {State} state
 * @property {Legal} legal
 * @property {string[]} chosen
 * @property {boolean} healing
 * @property {(action: Action) => unknown} act
 * @property {(healing: boolean) => void} reset Clears the choice.
 * @property {(seat: number, picks: string[]) => void} askPick
 */

/** @type {Plan} */
export const IDLE = { hint: "", buttons: [], usable: [], limit: 1, targets: new Map() };

/**
 * @param {Situation} now
 * @returns {Partial<Plan>}
 */
function playing({ legal, chosen: [card], act, reset, askPick }) {
  const usable = legal.plays.map((play) => play.card);
  const playable = legal.plays.find((play) => play.card === card);
  if (!playable) {
    const advice = usable.length
      ? t("Tap a lit card to play it, or end your turn.")
      : t("Nothing more to play.");
    return { usable, hint: card ? REFUSALS[legal.unplayable[card]] : advice };
  }
  const cancel = { label: t("Cancel"), onClick: () => reset(false) };
  if (!playable.targets.length) {
    const play = { label: t("Play card"), primary: true, onClick: () => act({ type: "play", card }) };
    return { usable, buttons: [play, cancel] };
  }
  const targets = new Map();
  for (const { seat, picks } of playable.targets) {
    // A card in play is never taken unseen: the player confirms which one.
    const asks = picks.some((pick) => pick !== "hand");
    targets.set(seat, () => (asks ? askPick(seat, picks) : act({ type: "play", card, target: seat })));
  }
  return { usable, targets, hint: t("Tap a marked player."), buttons: [cancel] };
}

/**
 * @param {Situation} now
 * @returns {Partial<Plan>}
 */
function answering({ state, legal, chosen, act }) {
  const { needed = 1, seat = 0 } = state.decision ?? {};
  const held = state.hand.filter((card) => legal.answers.includes(card));
  // One Flask stops even a Shot that would take two Ricochets.
  const flask = held.find((card) => card.startsWith("flask"));
  const enough = held.length >= needed || Boolean(flask);
  const suggested = (needed > 1 && flask) || legal.answers[0];
  const card = legal.answers.includes(chosen[0]) ? chosen[0] : suggested;
  const fatal = state.players[seat].hearts === 1 ? t("This hit puts you out of the game.") : "";
  const takeHit = {
    label: t("Take the hit"),
    mark: "control:takeHit",
    primary: !enough,
    onClick: () => act({ type: "takeHit" }),
  };
  if (!card) return { hint: `${t("Nothing in your hand can stop this.")} ${fatal}`, buttons: [takeHit] };

  let advice = fatal ? t("Answer with a lit card.") : t("Answer with a lit card, or lose a heart.");
  if (needed > 1) advice = t("It takes two Ricochets to stop this Shot.");
  if (!enough) advice = t("It takes two Ricochets to stop this Shot, and you hold one.");
  const label = t("Use {name}", { name: kindOf(card).name });
  return {
    usable: legal.answers,
    hint: `${advice} ${fatal}`,
    buttons: [{ label, primary: enough, onClick: () => act({ type: "answer", card }) }, takeHit],
  };
}

/**
 * @param {Situation} now
 * @param {"discard" | "heal"} type
 * @param {number} limit
 * @returns {Partial<Plan>}
 */
function spending({ state, chosen, act, reset }, type, limit) {
  const missing = limit - chosen.length;
  const more = missing > 0 && tn("Choose {count} more card.", "Choose {count} more cards.", missing);
  const why =
    type === "heal" ? t("Two cards buy back a heart.") : t("You may keep as many cards as you have hearts.");
  const label = type === "heal" ? t("Heal") : t("Discard");
  return {
    limit,
    usable: state.hand,
    hint: chosen.length ? more || "" : `${why} ${more}`,
    buttons: [
      {
        label,
        mark: `control:${type}`,
        primary: true,
        disabled: more,
        onClick: () => act({ type, cards: chosen }),
      },
      type === "heal" && { label: t("Cancel"), onClick: () => reset(false) },
    ],
  };
}

/**
 * @param {Situation} now
 * @returns {Partial<Plan>}
 */
function drawing({ legal, act }) {
  const targets = new Map();
  const buttons = [];
  for (const draw of legal.draws) {
    const label = draw.from === "deck" ? t("From the deck") : t("Top discard");
    if (draw.target === null)
      buttons.push({ label, mark: `control:draw-${draw.from}`, primary: true, onClick: () => act(draw) });
    else targets.set(draw.target, () => act(draw));
  }
  const hint = targets.size
    ? t("Tap a marked player to take your first card from their hand, or draw as usual.")
    : t("Your first card can come from the deck, or be the top discard.");
  return { hint, buttons, targets };
}

/**
 * @param {Situation} now
 * @returns {Partial<Plan>}
 */
function looking({ legal, chosen: [card], act }) {
  const hint = !legal.look.includes(card) && t("Tap the card to put back. You keep the other two.");
  const onClick = () => act({ type: "putBack", card });
  return { hint: hint || "", buttons: [{ label: t("Put back"), primary: true, disabled: hint, onClick }] };
}

/**
 * @param {Situation} now
 * @returns {Partial<Plan>}
 */
function deciding(now) {
  const { actions, discard } = now.legal;
  if (actions.includes("endTurn")) return playing(now);
  if (actions.includes("takeHit")) return answering(now);
  if (actions.includes("discard")) return spending(now, "discard", discard);
  if (actions.includes("draw")) return drawing(now);
  if (actions.includes("putBack")) return looking(now);
  if (actions.includes("upgrade")) return { hint: t("An upgrade lasts for the rest of the match.") };
  const onClick = () => now.act({ type: "checkDynamite" });
  return {
    hint: t("A blast costs 3 hearts."),
    buttons: [{ label: t("Check"), mark: "control:checkDynamite", primary: true, onClick }],
  };
}

/**
 * @param {Legal | null} legal
 * @param {Situation["act"]} act
 */
export function endTurnButton(legal, act) {
  const why = legal ? t("Finish the current step first.") : t("Wait for your turn.");
  return {
    primary: legal?.plays.length === 0,
    disabled: !legal?.actions.includes("endTurn") && why,
    onClick: () => act({ type: "endTurn" }),
  };
}

/**
 * @param {Situation} now
 * @returns {Plan}
 */
export function planFor(now) {
  if (now.healing) return { ...IDLE, ...spending(now, "heal", 2) };
  const plan = { ...IDLE, ...deciding(now) };
  if (!now.legal.actions.includes("heal")) return plan;
  return {
    ...plan,
    buttons: [...plan.buttons, { label: t("Heal"), mark: "control:heal", onClick: () => now.reset(true) }],
  };
}
