import { Actions, fly, html, Icon, t, tn, useEffect, useRef } from "arcade/kit";
import { Card, Pile, rankOf } from "./cards.js";
import { Fan, Hand } from "./hands.js";
import { shownRound } from "./shown-round.js";

/** @import { NameOf } from "arcade/kit" */
/** @import { Props, Scene, Table } from "./types.js" */

const ICONS = new URL("icons.svg", import.meta.url);

/** @param {Props} props */
export function Board(props) {
  const { view, events, nameOf } = props;
  const { state } = view;
  const pending = useUnanswered(props);
  const scene = shownRound(view, pending);
  const table = useSweep(scene, events.length > 0 || Boolean(pending));
  const near = view.you ?? 0;
  const atWar = scene.lanes[0].some(({ role }) => role === "tie");

  /** @type {(seat: number, place: string) => unknown} */
  const side = (seat, place) => {
    const { pileCount, wonCount, total } = state.players[seat];
    const name = seat === view.you ? t("You") : nameOf(seat);
    return html`<div class="war-side ${place} seat-${seat}" role="group" aria-label=${name}>
      <p class="war-chip" role="img" aria-label=${seatLine(view, seat)}>${total}</p>
      <div class="war-seat"><${Holding} ...${props} pending=${pending} seat=${seat} scene=${scene} /></div>
      <${Pile} class="war-draw" count=${pileCount} label=${t("Pile")} />
      <${PlayedCards} scene=${scene} seat=${seat} />
      <${Pile} class="war-won" count=${wonCount} label=${t("Won")} />
    </div>`;
  };

  return html`<div ref=${table} class="war war-${state.mode} ${atWar && !scene.settled ? "war-raging" : ""}">
    <p class="war-round">
      ${t("Round")} <b>${state.round}<small>/${state.maxRounds}</small></b>
    </p>
    ${side(1 - near, "war-far")}
    <p class="war-call">
      ${atWar && html`<${Icon} name="crossed-swords" sprite=${ICONS} />`}<span
        >${call(view, scene, nameOf)}</span
      >
    </p>
    ${side(near, "war-near")}
  </div>`;
}

/**
 * The pending action, until a view shows it. Otherwise a flip that the stream reports before its
 * reply arrives would be drawn again in the next round.
 * @param {Props} props
 */
function useUnanswered({ view, pending }) {
  const decision = `${view.state.round} ${view.state.wars.length}`;
  const sent = useRef({ pending, decision });
  if (sent.current.pending !== pending) sent.current = { pending, decision };
  return view.legal && sent.current.decision === decision ? pending : null;
}

/**
 * When a finished round leaves the table, its cards fly to the winner.
 * @param {Scene} scene
 * @param {boolean} moving False after a jump.
 */
function useSweep(scene, moving) {
  const table = useRef(/** @type {HTMLElement | null} */ (null));
  const before = useRef(scene);
  useEffect(() => {
    const { settled, lanes, round } = before.current;
    before.current = scene;
    if (!settled || !moving || scene.round !== round + 1) return;
    const pile = table.current?.querySelector(`.seat-${settled.winner} .war-won`);
    for (const [seat, laid] of lanes.entries()) {
      const lane = table.current?.querySelector(`.seat-${seat} .war-lane`);
      laid.forEach(({ card }, place) =>
        fly(lane, pile, html`<${Card} card=${card} class="war-flying" />`, { delay: 30 * place }),
      );
    }
  });
  return table;
}

/** @param {{ scene: Scene, seat: number }} props */
function PlayedCards({ scene, seat }) {
  const { settled, round, lanes } = scene;
  const fate = settled ? (settled.winner === seat ? "war-victor" : "war-beaten") : "";
  const waiting = !settled && lanes[seat].at(-1)?.role !== "lead";
  return html`<div class="war-lane ${fate}">
    ${lanes[seat].map(
      ({ card, role }, place) =>
        html`<span key="${round} ${place}" class="war-laid war-${role}" style=${{ "--place": place % 4 }}>
          <${Card} key=${card} card=${card} />
        </span>`,
    )}
    ${waiting && html`<span key="spot" class="war-spot"></span>`}
    ${settled?.winner === seat && html`<b key="gain ${round}" class="war-gain" aria-hidden="true">+${settled.taken}</b>`}
  </div>`;
}

/** @param {Props & { seat: number, scene: Scene }} props */
function Holding({ view, act, pending, seat, scene }) {
  const { mode, players } = view.state;
  const { hand, handCount, played } = players[seat];
  if (seat !== view.you || view.room.status !== "playing") {
    const picked = mode === "tactical" && played && Boolean(scene.settled);
    return html`<${Fan} cards=${hand ?? Array(handCount).fill(null)} picked=${picked} />`;
  }
  if (mode === "classic") {
    const disabled = (!view.legal || pending) && t("Wait for your rival's card.");
    return html`<${Actions}
      buttons=${[{ label: t("Flip a card"), mark: "control:flip", primary: true, disabled, onClick: () => act({ type: "flip" }) }]}
    />`;
  }
  return html`<${Hand}
    cards=${hand?.filter((card) => pending?.type !== "play" || card !== pending.card)}
    playable=${pending ? [] : (view.legal?.cards ?? [])}
    onPlay=${(/** @type {string} */ card) => act({ type: "play", card })}
  />`;
}

/**
 * The line across the middle of the table.
 * @param {Table} view
 * @param {Scene} scene
 * @param {NameOf} nameOf
 */
function call({ state, you }, { settled }, nameOf) {
  if (!settled && state.pot)
    return tn("War! {count} card at stake", "War! {count} cards at stake", state.pot);
  if (!settled)
    return state.mode === "tactical" ? t("High card wins, but a 2 beats an ace") : t("High card wins");
  const { winner, taken, cards, ties } = settled;
  if (cards && !ties.length && rankOf(cards[winner]) === "2") return t("The 2 topples the ace!");
  if (winner === you) return tn("You take {count} card", "You take {count} cards", taken);
  return tn("{name} takes {count} card", "{name} takes {count} cards", taken, { name: nameOf(winner) });
}

/**
 * @param {Table} view
 * @param {NameOf} nameOf
 */
export function status({ state, legal }, nameOf) {
  const classic = state.mode === "classic";
  if (legal && state.pot)
    return classic ? t("War! Flip the card that decides it") : t("War! Pick the card that decides it");
  if (legal) return classic ? t("Flip your top card") : t("Pick a card from your hand");
  const done = state.players.findIndex(({ played }) => played);
  return done < 0 ? t("Both are about to play") : t("Waiting for {name}", { name: nameOf(1 - done) });
}

/**
 * @param {Table} view
 * @param {number} seat
 */
export function seatLine({ state }, seat) {
  return tn("{count} card", "{count} cards", state.players[seat].total);
}
