import { Icon, html, t, tn, useEffect, useLayoutEffect, useMemo, useRef, useState } from "arcade/kit";
import { useDrawingChoice } from "./drawing-choice.js";
import { Emblem } from "./map-data.js";
import { GameMap } from "./map.js";
import { TurnControls } from "./turn-controls.js";
import { Dice, Regions, Steps } from "./side-panel.js";
import { armyChanges, orderOf, choiceAfterTap } from "./move-draft.js";

/** @import { Action, Choice, Event, Props, Trail, View } from "./types.js" */

const SPRITE = new URL("icons.svg", import.meta.url);
const PAUSE_BETWEEN_ROLLS = 400;

/**
 * The last move. It stays marked through steps that move nothing, but not through a reload or a jump.
 * @param {Event[]} events
 * @param {number} seq
 */
function useLastMove(events, seq) {
  const last = useRef(/** @type {Trail | null} */ (null));
  return useMemo(() => {
    if (!events.length) last.current = null;
    for (const event of events) {
      if (event.type === "attacked") {
        const { from, to } = event;
        const changes = { [from]: -event.attackerLosses, [to]: -event.defenderLosses };
        last.current = { seq, from, to, changes, roll: { ...event, seq } };
      } else if (event.type === "reinforced") {
        last.current = { seq, to: event.territory, changes: { [event.territory]: event.armies } };
      } else if (event.type === "fortified") {
        last.current = { seq, from: event.from, to: event.to, changes: { [event.to]: event.armies } };
      } else if (event.type === "turnStarted" && last.current) {
        last.current = { ...last.current, roll: undefined };
      }
    }
    return last.current;
  }, [events, seq]);
}

/**
 * What the player is pointing at. It lasts for one phase of one turn, and follows a capture.
 * @param {View} view
 * @param {Event[]} events
 * @returns {[Choice, (choice: Choice) => void]}
 */
function useChoice({ state: { turn } }, events) {
  const moment = `${turn.number} ${turn.phase} ${turn.reinforcementsLeft}`;
  const [kept, keep] = useState({ moment, choice: /** @type {Choice} */ ({}) });
  /** @param {Choice} choice */
  const choose = (choice) => keep({ moment, choice });
  useLayoutEffect(() => {
    for (const event of events) {
      if (event.type === "captured" || event.type === "occupied") choose({ from: event.to });
      if (event.type === "reinforced" && turn.phase === "attack") choose({ from: event.territory });
    }
  }, [events]);
  return [kept.moment === moment ? kept.choice : {}, choose];
}

/** When the control that had the keyboard's focus is gone, the focus goes to the likely next one. */
function useKeptFocus() {
  const root = useRef(/** @type {HTMLElement | null} */ (null));
  const hadFocus = root.current?.querySelector(":focus-visible");
  useLayoutEffect(() => {
    if (!hadFocus || hadFocus.isConnected) return;
    // The focus never goes to End turn, where one Enter too many would end the turn.
    const places = [".button.gold:not(.end-turn)", ".cq-territory.chosen", '.cq-territory[tabindex="0"]'];
    // A change between the chart and the 3D table replaces every territory with its like.
    const territory = hadFocus.getAttribute("data-territory");
    if (territory) places.unshift(`[data-territory="${territory}"]`);
    const next = places.map((place) => root.current?.querySelector(place)).find(Boolean);
    /** @type {HTMLElement | null | undefined} */ (next)?.focus();
  });
  return root;
}

/** @param {Props} props */
export function Board({ view, events, act, pending, nameOf, marks }) {
  const { state, legal, you } = view;
  const trail = useLastMove(events, state.seq);
  const root = useKeptFocus();
  const drawing = useDrawingChoice();
  const [choice, setChoice] = useChoice(view, events);
  const [autoRolling, setAutoRolling] = useState(false);
  const order = legal && orderOf(legal, choice);

  /** @param {Choice} next */
  const choose = (next) => {
    setAutoRolling(false);
    setChoice(next);
  };
  /** @param {Action} action */
  const send = async (action) => {
    if (!pending && !(await act(action))) setAutoRolling(false);
  };

  const assault = autoRolling && order?.action?.type === "attack" ? order.action : null;
  useEffect(() => {
    if (!assault) return setAutoRolling(false);
    if (pending) return;
    const timer = setTimeout(() => send(assault), trail?.roll?.to === assault.to ? PAUSE_BETWEEN_ROLLS : 0);
    return () => clearTimeout(timer);
  }, [autoRolling, pending, state.seq]);

  /** Gives what a tap on a territory does. Tapping the chosen one again confirms. @param {string} id */
  const pressOf = (id) => {
    if (!legal || !order) return null;
    const { action } = order;
    if (action && id === order.to) return () => send(action);
    const next = choiceAfterTap(legal, state, order, id);
    return next && (() => choose(next));
  };
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => event.key === "Escape" && choose({ moving: choice.moving });

  const land = state.territories;
  const planned = armyChanges(pending ?? order?.action, state);
  return html`<div class="cq-board ${order ? "on-turn" : ""}" ref=${root} onKeyDown=${onKeyDown}>
    <${GameMap} ...${{ land, order, trail, events, planned, marks, nameOf, pressOf, drawing }} />
    <div class="cq-panel">
      <${Steps} turn=${state.turn} phase=${state.result ? null : (order ?? state.turn).phase} />
      <${Regions} land=${land} you=${you} />
      ${trail?.roll && html`<${Dice} roll=${trail.roll} />`}
      ${order && html`<${TurnControls} ...${{ legal, order, choose, send, autoRolling, setAutoRolling }} />`}
    </div>
  </div>`;
}

/**
 * @param {View} view
 * @param {import("arcade/kit").NameOf} nameOf
 */
export function status({ state: { turn }, legal }, nameOf) {
  if (legal) {
    return {
      reinforce: tn(
        "Your turn: place {count} army",
        "Your turn: place {count} armies",
        turn.reinforcementsLeft,
      ),
      attack: t("Attack, fortify or end your turn"),
      occupy: t("Choose how many armies move in"),
      fortify: t("Fortify or end your turn"),
    }[turn.phase];
  }
  const name = nameOf(turn.seat);
  if (turn.phase === "reinforce") return t("{name} is placing armies", { name });
  return turn.phase === "fortify" ? t("{name} is fortifying", { name }) : t("{name} is attacking", { name });
}

/**
 * @param {View} view
 * @param {number} seat
 */
export function seatLine({ state }, seat) {
  const held = Object.values(state.territories).filter((holding) => holding.owner === seat);
  if (!held.length) return t("Eliminated");
  const armies = held.reduce((sum, holding) => sum + holding.armies, 0);
  return html`<span class="cq-score">
    <${Emblem} seat=${seat} />
    <span class="cq-long">${tn("{count} land", "{count} lands", held.length)}</span>
    <span class="cq-short" aria-hidden="true">${held.length}</span>
    <${Icon} name="crossed-swords" sprite=${SPRITE} size="1.1em" />
    <span class="cq-long">${tn("{count} army", "{count} armies", armies)}</span>
    <span class="cq-short" aria-hidden="true">${armies}</span>
  </span>`;
}
