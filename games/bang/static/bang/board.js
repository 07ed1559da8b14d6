// BangArena's table. It holds no rules: it marks what `view.legal` allows.

import { html, t, useEffect, useRef, useState } from "arcade/kit";
import { AttackLine, LargeReveal, useFlights } from "./animations.js";
import { CardRow, HintAndButtons, Piles, RoleBar, Upgrades } from "./table-parts.js";
import { endTurnButton, IDLE, planFor } from "./decision-controls.js";
import { Seat } from "./seat.js";
import { CardSheet, PickSheet, PlayerSheet, RolesSheet } from "./sheets.js";

export { Library } from "./library.js";
export { status } from "./status.js";
export const drawsSeats = true;
export const seatLine = () => "";
/** @param {Props["view"]} view */
export const canClaim = ({ state, you }) => !state.result && state.players[you ?? 0].alive;

/** @import { Action, Props } from "./types.js" */

/**
 * @typedef {object} Choice What the player has picked so far in one decision.
 * @property {string} decision
 * @property {number[]} places Places in the hand, followed by the cards being looked at.
 * @property {boolean} [healing]
 * @property {{ seat: number, picks: string[] }} [victim]
 */

/**
 * The hand as it will be once the action on its way has landed.
 * @param {string[]} hand
 * @param {Action | null} pending
 */
function handAfter(hand, pending) {
  const spent = pending?.type === "putBack" ? [] : (pending?.cards ?? [pending?.card]);
  const left = [...hand];
  for (const card of spent) if (card && left.includes(card)) left.splice(left.indexOf(card), 1);
  return left;
}

/**
 * Hands the focus on when the control that had it is gone, so that the keyboard keeps its place.
 * @param {{ current: HTMLElement | null }} board
 */
function useKeptFocus(board) {
  const byKeyboard = useRef(false);
  useEffect(() => {
    if (!byKeyboard.current || document.activeElement !== document.body) return;
    // The focus never goes to End turn, where one Enter too many would end the turn.
    const wanted = [
      ".bang-offer button, .bang-card-row .usable, .actions button:not(.end-turn)",
      ".bang-note",
    ];
    const next = wanted.map((selector) => board.current?.querySelector(selector)).find(Boolean);
    /** @type {HTMLElement | null | undefined} */ (next)?.focus();
  });
  return byKeyboard;
}

/**
 * Whether Jail took the player's last turn. The check passes in a moment, so this lasts until their next turn.
 * @param {Props["events"]} events
 * @param {number | null} you
 */
function useLostTurnToJail(events, you) {
  const lost = useRef(false);
  for (const event of events.filter(({ seat }) => seat === you)) {
    if (event.type === "turnBegan") lost.current = false;
    if (event.type === "checked" && event.check === "jail") lost.current = !event.lucky;
  }
  return lost.current;
}

/** @param {Props} props */
export function Board(props) {
  const { view, events, act, pending, nameOf, signals } = props;
  const { state, you } = view;
  const legal = pending ? null : view.legal;
  const board = useRef(/** @type {HTMLElement | null} */ (null));
  const byKeyboard = useKeptFocus(board);
  useFlights(board, events);
  const jailed = useLostTurnToJail(events, you);

  // A card that is being read stays chosen while the others move.
  const decision = `${view.legal ? state.seq : ""} ${state.hand}`;
  const [stored, setChoice] = useState(/** @type {Choice} */ ({ decision, places: [] }));
  const choice = stored.decision === decision && !pending ? stored : { decision, places: [] };
  const [sheet, setSheet] = useState(/** @type {{ seat?: number, card?: string | null } | null} */ (null));
  const hand = handAfter(state.hand, pending);
  const chosen = choice.places.map((place) => [...hand, ...(legal?.look ?? [])][place]);

  /** @param {boolean} healing */
  const reset = (healing) => setChoice({ decision, places: [], healing });
  /** @type {(seat: number, picks: string[]) => void} */
  const askPick = (seat, picks) => setChoice({ ...choice, victim: { seat, picks } });
  const healing = Boolean(choice.healing);
  const plan = legal
    ? planFor({ state, legal, chosen, healing, act, reset, askPick })
    : { ...IDLE, hint: jailed ? t("Jail took your turn: you did not turn up a ♥.") : "" };

  /** @param {number} place */
  function onChoose(place) {
    const others = choice.places.filter((other) => other !== place);
    const places = others.length < choice.places.length ? others : [...others, place].slice(-plan.limit);
    setChoice({ ...choice, places });
  }
  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    byKeyboard.current = true;
    if (event.key === "Escape" && !choice.victim && !sheet) reset(false);
  }

  const onClose = () => setSheet(null);
  const fan = { asked: legal !== null, chosen: choice.places, onChoose };
  const look = healing ? [] : (legal?.look ?? []);
  const upgrades = healing ? [] : (legal?.upgrades ?? []);
  const { victim } = choice;
  const inPlay = you !== null && state.players[you].alive && !state.result;

  return html`<div
    ref=${board}
    class="bang ${state.highNoon ? "high-noon" : ""}"
    onKeyDown=${onKeyDown}
    onPointerDown=${() => (byKeyboard.current = false)}
  >
    <${RoleBar} view=${view} onRoles=${() => setSheet({})} />
    <div class="bang-arena">
      <div class="bang-felt" />
      <${Piles} state=${state} onDiscard=${() => setSheet({ card: state.discardTop })} />
      <${AttackLine} ...${props} />
      <ol class="bang-seats" aria-label=${t("Players")}>
        ${state.players.map(
          (_, seat) =>
            html`<${Seat}
              ...${{ view, events, signals, nameOf, seat }}
              aiming=${plan.targets.size > 0}
              onAim=${plan.targets.get(seat)}
              onOpen=${() => setSheet({ seat })}
            />`,
        )}
      </ol>
      ${
        look.length > 0 &&
        html`<div class="bang-offer">
          <${CardRow}
            label=${t("Top of the deck")}
            cards=${look}
            usable=${look}
            offset=${hand.length}
            markAs="control:look-"
            ...${fan}
          />
        </div>`
      }
      ${
        upgrades.length > 0 &&
        html`<div class="bang-offer">
          <${Upgrades}
            upgrades=${upgrades}
            onPick=${(/** @type {string} */ upgrade) => act({ type: "upgrade", upgrade })}
          />
        </div>`
      }
      <${LargeReveal} events=${events} nameOf=${nameOf} />
    </div>
    ${
      inPlay &&
      html`<div class="bang-hand-area">
        <${CardRow} label=${t("Your hand")} cards=${hand} usable=${plan.usable} ...${fan} />
        <${HintAndButtons}
          mode=${state.mode}
          character=${state.players[you].character}
          plan=${plan}
          card=${chosen.at(-1)}
          endTurn=${endTurnButton(view.legal, act)}
        />
      </div>`
    }
    ${
      victim &&
      html`<${PickSheet}
        name=${nameOf(victim.seat)}
        picks=${victim.picks}
        onPick=${(/** @type {string} */ pick) => act({ type: "play", card: chosen[0], target: victim.seat, pick })}
        onClose=${() => setChoice({ ...choice, victim: undefined })}
      />`
    }
    ${
      sheet &&
      (sheet.card
        ? html`<${CardSheet} card=${sheet.card} mode=${state.mode} onClose=${onClose} />`
        : sheet.seat === undefined
          ? html`<${RolesSheet} view=${view} onClose=${onClose} />`
          : html`<${PlayerSheet} ...${props} seat=${sheet.seat} onClose=${onClose} />`)
    }
  </div>`;
}
