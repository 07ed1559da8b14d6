// The controls of the seat on turn: what to do next, how many, and the buttons.

import { Actions, Stepper, html, t, tn } from "arcade/kit";
import { placeName } from "./map-data.js";

/** @import { Action, Choice, Legal, Order } from "./types.js" */

/**
 * @typedef {object} Props
 * @property {Legal} legal
 * @property {Order} order
 * @property {(choice: Choice) => void} choose
 * @property {(action: Action) => void} send
 * @property {boolean} autoRolling Whether the attack is being rolled again and again.
 * @property {(autoRolling: boolean) => void} setAutoRolling
 */

/** @param {Order} order */
function guidance({ phase, from, to, sources, max }) {
  const places = { from: from ? placeName(from) : "", to: to ? placeName(to) : "" };
  if (phase === "reinforce") {
    if (to) return t("Armies for {to}", places);
    return tn(
      "Choose a ringed territory for {count} new army.",
      "Choose a ringed territory for {count} new armies.",
      max,
    );
  }
  if (phase === "occupy") return t("{to} is yours. How many move in?", places);
  if (phase === "attack") {
    if (to) return t("Dice against {to}", places);
    if (from) return t("Choose an enemy to attack from {from}.", places);
    return sources.length ? t("Choose a ringed territory to attack from.") : t("You have no attack left.");
  }
  if (to) return t("From {from} to {to}", places);
  if (from) return t("Choose where the armies of {from} go.", places);
  return sources.length ? t("Choose a ringed territory to move armies from.") : t("No armies can move.");
}

/** @param {Props} props */
function buttons({ legal, order, choose, send, autoRolling, setAutoRolling }) {
  const { phase, action, count } = order;
  const back = { label: t("Back"), onClick: () => choose({ moving: phase === "fortify" }) };
  if (action) {
    const confirm = { onClick: () => send(action), primary: true };
    if (phase === "reinforce") return [{ label: t("Place {count}", { count }), ...confirm }];
    if (phase === "occupy") return [{ label: t("Move {count} in", { count }), ...confirm }];
    if (phase === "fortify") return [back, { label: t("Move and end turn"), ...confirm }];
    return [
      back,
      {
        label: autoRolling ? t("Stop rolling") : t("Fight to the end"),
        onClick: () => setAutoRolling(!autoRolling),
      },
      { label: t("Roll"), ...confirm },
    ];
  }
  if (phase === "reinforce") return [];
  const toFortify = {
    label: t("Fortify"),
    mark: "control:endAttack",
    onClick: () => choose({ moving: true }),
    disabled: !legal.fortify.length && t("None of your spare armies borders another territory of yours."),
  };
  const toAttack = legal.attacks.length > 0 && { label: t("Back to attacking"), onClick: () => choose({}) };
  return [Boolean(order.from) && back, phase === "attack" ? toFortify : !order.from && toAttack];
}

/** @param {Props} props */
function endTurn({ order, send }) {
  // Roll stands next to this button, so it also waits while an attack or a move is chosen.
  const unfinished = order.phase === "reinforce" || Boolean(order.action);
  return {
    primary: !order.sources.length,
    disabled: unfinished && t("Finish the current step first."),
    onClick: () => send({ type: "endTurn" }),
  };
}

/** @param {Props} props */
export function TurnControls(props) {
  const { phase, from, to, min, max, count, action } = props.order;
  const label = phase === "attack" ? t("Dice") : t("Armies");
  /** @param {number} count */
  const onChange = (count) => props.choose({ moving: phase === "fortify", from, to, count });
  /** @param {{ currentTarget: HTMLInputElement }} event */
  const onInput = (event) => onChange(event.currentTarget.valueAsNumber);
  const slides = action && phase !== "attack" && max > min;

  return html`<div class="cq-controls">
    <div class="cq-question">
      <p aria-live="polite">${guidance(props.order)}</p>
      ${action && html`<${Stepper} value=${count} ...${{ min, max, onChange, label }} />`}
    </div>
    <div class="cq-buttons">
      ${slides && html`<input type="range" aria-label=${label} ...${{ min, max, onInput }} value=${count} />`}
      <${Actions} buttons=${buttons(props)} endTurn=${endTurn(props)} />
    </div>
  </div>`;
}
