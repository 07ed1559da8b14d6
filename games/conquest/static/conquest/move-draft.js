// Turns taps on the map into an action. All that is allowed comes from `view.legal`.

/** @import { Action, Choice, Legal, Order, State } from "./types.js" */

/**
 * @param {Legal} legal
 * @param {Choice} choice
 * @returns {Order}
 */
export function orderOf(legal, choice) {
  /** @type {(min: number, max: number) => { min: number, max: number, count: number }} */
  const range = (min, max) => ({ min, max, count: Math.max(min, Math.min(max, choice.count ?? max)) });

  if (legal.reinforce) {
    const { territories, armiesLeft } = legal.reinforce;
    const to = territories.find((territory) => territory === choice.to);
    const amount = range(1, armiesLeft);
    /** @type {Action | undefined} */
    const action = to ? { type: "reinforce", territory: to, armies: amount.count } : undefined;
    return { phase: "reinforce", to, sources: territories, targets: [], ...amount, action };
  }
  if (legal.occupy) {
    const { from, to, min, max } = legal.occupy;
    const amount = range(min, max);
    /** @type {Action} */
    const action = { type: "occupy", armies: amount.count };
    return { phase: "occupy", from, to, sources: [], targets: [to], ...amount, action };
  }

  const phase = choice.moving ? "fortify" : legal.phase;
  const ways =
    phase === "attack"
      ? legal.attacks.map(({ from, to, maxDice }) => ({ from, to, most: maxDice }))
      : legal.fortify.flatMap(({ from, to, maxArmies }) => to.map((to) => ({ from, to, most: maxArmies })));
  const onward = ways.filter((way) => way.from === choice.from);
  const way = onward.find((way) => way.to === choice.to);
  const amount = range(1, way?.most ?? 1);
  return {
    phase,
    from: onward[0]?.from,
    to: way?.to,
    sources: [...new Set(ways.map((way) => way.from))],
    targets: onward.map((way) => way.to),
    ...amount,
    action:
      way &&
      (phase === "attack"
        ? { type: "attack", from: way.from, to: way.to, dice: amount.count }
        : { type: "fortify", from: way.from, to: way.to, armies: amount.count }),
  };
}

/**
 * The choice after a tap on a territory, or null where a tap does nothing.
 * @param {Legal} legal
 * @param {State} state
 * @param {Order} order
 * @param {string} territory
 * @returns {Choice | null}
 */
export function choiceAfterTap(legal, state, order, territory) {
  const moving = order.phase === "fortify";
  if (order.targets.includes(territory)) return { moving, from: order.from, to: territory };
  if (order.sources.includes(territory)) {
    if (order.phase === "reinforce") return { to: territory };
    return territory === order.from ? { moving } : { moving, from: territory };
  }
  if (order.phase !== "attack") return null;
  // Going straight for an enemy attacks it from the strongest neighbour.
  const [strongest] = legal.attacks
    .filter((attack) => attack.to === territory)
    .sort((a, b) => state.territories[b.from].armies - state.territories[a.from].armies);
  return strongest ? { from: strongest.from, to: territory } : null;
}

/**
 * The armies that an action would add to or take from each territory. Dice cannot be foreseen.
 * @param {Action | null | undefined} action
 * @param {State} state
 * @returns {Record<string, number>}
 */
export function armyChanges(action, { turn: { pendingOccupy: taken } }) {
  if (action?.type === "reinforce") return { [action.territory]: action.armies };
  if (action?.type === "fortify") return { [action.from]: -action.armies, [action.to]: action.armies };
  if (action?.type !== "occupy" || !taken) return {};
  return { [taken.from]: taken.min - action.armies, [taken.to]: action.armies - taken.min };
}
