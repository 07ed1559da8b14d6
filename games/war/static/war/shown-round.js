/** @import { Action, Laid, Scene, Table } from "./types.js" */

/**
 * What lies between the players. A finished round stays there until you play again, so that a quick
 * rival cannot sweep it away before you have seen it.
 * @param {Table} view
 * @param {Action | null} pending
 * @returns {Scene}
 */
export function shownRound({ state, you }, pending) {
  const { last, wars, players, round } = state;
  const begun = wars.length > 0 || (you !== null && !state.result && (players[you].played || pending));
  if (last && !begun) {
    const lanes = players.map((_, seat) => [
      ...last.ties.flatMap(({ cards, down }) => tied(cards[seat], down[seat])),
      ...(last.cards ? [lead(last.cards[seat])] : []),
    ]);
    return { round: last.round, lanes, settled: last };
  }
  const lanes = players.map(({ played, card }, seat) => {
    const ties = wars.flatMap(({ cards, down }) => tied(cards[seat], Array(down[seat]).fill(null)));
    if (played) return [...ties, lead(card)];
    return seat === you && pending ? [...ties, lead(pending.type === "play" ? pending.card : null)] : ties;
  });
  return { round, lanes, settled: null };
}

/** @type {(card: string | null) => Laid} */
const lead = (card) => ({ card, role: "lead" });

/** @type {(card: string, down: (string | null)[]) => Laid[]} */
const tied = (card, down) => [
  { card, role: "tie" },
  ...down.map((stake) => /** @type {Laid} */ ({ card: stake, role: "stake" })),
];
