// The fixed parts of the table: the role bar, the piles, your hand and the note beside it.

import { Actions, html, t } from "arcade/kit";
import { Art, Card, cardLabel, Emblem, kindOf, textIn, tipIn } from "./card.js";
import { roleAt } from "./goals.js";
import { CHARACTERS, ROLES, UPGRADES } from "./reference.js";

/** @import { Plan, State, Table } from "./types.js" */

/** @param {{ view: Table, onRoles: () => void }} props */
export function RoleBar({ view: { you, state }, onRoles }) {
  const ownRole = state.players[you ?? -1]?.role;
  const own = ownRole ? roleAt(ownRole, state) : null;
  const out = you !== null && !state.players[you].alive && !state.result;
  const fallen = state.players.flatMap((player) => (player.alive ? [] : [player.role]));
  const lineUp = state.lineUp.map((role, place) => {
    const struck = place - state.lineUp.indexOf(role) < fallen.filter((other) => other === role).length;
    return html`<span class="bang-dealt ${struck ? "fallen" : ""}"
      ><${Art} name=${ROLES[role].icon}
    /></span>`;
  });
  const round = t("Round {round}", { round: state.round });
  return html`<div class="bang-role-bar">
    <p class="bang-you">
      <${Emblem} icon=${own?.icon ?? "spyglass"} />
      <span>
        <b>${own ? t("Your role: {role}", { role: own.name }) : t("You are watching")}</b>
        ${out ? t("You are out, but you can watch.") : (own?.text ?? t("Roles stay hidden until a player is out."))}
      </span>
    </p>
    <button type="button" class="bang-line-up" onClick=${onRoles}>
      <b class=${state.highNoon ? "noon" : ""}>
        ${state.highNoon ? html`<${Art} name="sun" />${t("High Noon")} · ${state.round}` : round}
      </b>
      <span class="bang-wide-only">${t("Roles at the table")}</span>
      <span>${lineUp}</span>
    </button>
  </div>`;
}

/** @param {{ state: State, onDiscard: () => void }} props */
export function Piles({ state: { deckCount, discardTop, discardCount }, onDiscard }) {
  return html`<div class="bang-piles">
    <span
      class="bang-pile"
      data-pile="deck"
      data-mark="pile:deck"
      role="img"
      aria-label=${t("Deck: {count}", { count: deckCount })}
    >
      <${Card} /><b>${deckCount}</b>
    </span>
    ${
      discardTop
        ? html`<button
            type="button"
            class="bang-pile"
            data-pile="discards"
            data-mark="pile:discard"
            aria-label="${t("Top discard")}: ${cardLabel(discardTop)}"
            onClick=${onDiscard}
          >
            <${Card} key=${discardTop} card=${discardTop} /><b>${discardCount}</b>
          </button>`
        : html`<span class="bang-pile empty" data-pile="discards" />`
    }
  </div>`;
}

/**
 * Cards that can be chosen. `offset` numbers the first of them.
 * @param {{ label: string, cards: string[], offset?: number, markAs?: string, usable: string[], asked: boolean,
 *   chosen: number[], onChoose: (place: number) => void }} props
 */
export function CardRow({ label, cards, offset = 0, markAs = "card:", usable, asked, chosen, onChoose }) {
  return html`<ul class="bang-card-row" aria-label=${label} style=${{ "--cards": cards.length }}>
    ${cards.map(
      (card, place) =>
        html`<li key="${card}${cards.indexOf(card) === place ? "" : "-twin"}">
          <button
            type="button"
            class=${usable.includes(card) ? "usable" : asked ? "idle" : ""}
            data-card=${card}
            data-mark=${markAs + card}
            aria-pressed=${chosen.includes(offset + place)}
            onClick=${() => onChoose(offset + place)}
          >
            <${Card} card=${card} />
          </button>
        </li>`,
    )}
  </ul>`;
}

/** @param {{ upgrades: string[], onPick: (upgrade: string) => void }} props */
export function Upgrades({ upgrades, onPick }) {
  return upgrades.map((upgrade) => {
    const { icon, name, text } = UPGRADES[upgrade];
    return html`<button
      type="button"
      class="bang-upgrade"
      data-upgrade=${upgrade}
      data-mark="control:${upgrade}"
      onClick=${() => onPick(upgrade)}
    >
      <${Emblem} icon=${icon} /><span><b>${name}</b>${text}</span>
    </button>`;
  });
}

/** @param {{ mode: string, character: string, plan: Plan, card?: string, endTurn: object }} props */
export function HintAndButtons({ mode, character, plan, card, endTurn }) {
  const kind = card && kindOf(card);
  const own = CHARACTERS[character];
  const waiting = t("Tap a card or a player to read about them.");
  return html`<div
      class="bang-note"
      role="group"
      tabindex="0"
      aria-live="polite"
      aria-label=${t("What to do")}
    >
      ${plan.hint && html`<p class="bang-hint">${plan.hint}</p>`}
      ${kind && html`<p><b>${kind.name}.</b> ${textIn(kind, mode)} <i>${tipIn(kind, mode)}</i></p>`}
      ${!kind && html`<p class="bang-own-ability"><b>${own.name}.</b> ${textIn(own, mode)}</p>`}
      ${!plan.hint && !kind && html`<p><i>${waiting}</i></p>`}
    </div>
    <${Actions} buttons=${plan.buttons} endTurn=${endTurn} />`;
}
