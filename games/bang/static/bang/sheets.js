// The dialogs that open from the table.

import { html, SeatController, Sheet, t } from "arcade/kit";
import { Card, cardLabel, Emblem, Entry, kindOf, Portrait, textIn, tipIn } from "./card.js";
import { roleAt } from "./goals.js";
import { CHARACTERS, CLAIMS, MODES, ROLES, UPGRADES } from "./reference.js";
import { isDoubted } from "./seat.js";

/** @import { Props } from "./types.js" */

/** @param {{ card: string, mode: string }} props */
function CardEntry({ card, mode }) {
  const kind = kindOf(card);
  const art = html`<${Card} card=${card} />`;
  return html`<${Entry} art=${art} name=${kind.name} text=${textIn(kind, mode)} tip=${tipIn(kind, mode)} />`;
}

/** @param {{ entry: import("./types.js").Entry, note?: string }} props */
export const EmblemEntry = ({ entry: { icon, name, text }, note }) =>
  html`<${Entry} art=${html`<${Emblem} icon=${icon} />`} ...${{ name, text, note }} />`;

/** @param {Props & { seat: number, onClose: () => void }} props */
function Guess({ view: { you, state }, signals, seat, onClose }) {
  const send = signals?.send;
  if (!send || you === null || state.result || !state.players[you].alive) return null;
  if (!state.players[seat].alive || state.players[seat].role === "marshal") return null;
  const own = seat === you;
  const made = own ? signals.claims : signals.marks.filter((mark) => mark.target === seat);
  const current = made.find((signal) => signal.seat === you)?.claim;
  /** @param {string | null} claim */
  const signal = async (claim) =>
    (await send(own ? { type: "claim", claim } : { type: "mark", target: seat, claim })) && onClose();
  return html`<fieldset class="bang-guess">
    <legend>${own ? t("Tell the table that you are…") : t("Tell the table that you think this is…")}</legend>
    ${Object.entries(CLAIMS).map(
      ([claim, name]) =>
        html`<button
          type="button"
          class="button"
          aria-pressed=${claim === current}
          onClick=${() => signal(claim === current ? null : claim)}
        >
          <${Emblem} icon=${ROLES[claim].icon} />${name}
        </button>`,
    )}
  </fieldset>`;
}

/** @param {Props & { seat: number, onClose: () => void }} props */
export function PlayerSheet(props) {
  const { view, nameOf, signals, seat, onClose } = props;
  const { players, mode } = view.state;
  const player = players[seat];
  const character = CHARACTERS[player.character];
  /** @param {number[]} counts */
  const tally = (counts) =>
    counts.flatMap((count, other) => (count ? `${nameOf(other)} ×${count}` : [])).join(", ");
  const marks = signals?.marks.filter((mark) => mark.target === seat) ?? [];
  const facts = [
    tally(player.attacked) && t("Has attacked: {names}", { names: tally(player.attacked) }),
    tally(player.helped) && t("Has helped: {names}", { names: tally(player.helped) }),
    ...marks.map((mark) =>
      t("{name} suspects: {role}", { name: nameOf(mark.seat), role: ROLES[mark.claim].name }),
    ),
  ].filter(Boolean);
  const doubt = isDoubted(view, player) ? t("or the Double Agent") : "";

  return html`<${Sheet} title=${nameOf(seat)} onClose=${onClose}>
    <div class="bang-sheet">
      <ul class="bang-entries">
        <${Entry}
          art=${html`<${Portrait} character=${player.character} />`}
          name=${character.name}
          note=${html`<${SeatController} seat=${seat} />`}
          text=${textIn(character, mode)}
          tip=${tipIn(character, mode)}
        />
      </ul>
      <${Guess} ...${props} />
      ${facts.length > 0 && html`<div class="bang-record">${facts.map((fact) => html`<p>${fact}</p>`)}</div>`}
      <ul class="bang-entries">
        ${player.role && html`<${EmblemEntry} entry=${roleAt(player.role, view.state)} note=${doubt} />`}
        ${[player.weapon, ...player.inPlay].map((card) => card && html`<${CardEntry} card=${card} mode=${mode} />`)}
        ${player.upgrades.map((upgrade) => html`<${EmblemEntry} entry=${UPGRADES[upgrade]} />`)}
      </ul>
    </div>
  <//>`;
}

/** @param {{ card: string, mode: string, onClose: () => void }} props */
export function CardSheet({ card, mode, onClose }) {
  return html`<${Sheet} title=${t("Top discard")} onClose=${onClose}>
    <ul class="bang-entries">
      <${CardEntry} card=${card} mode=${mode} />
    </ul>
  <//>`;
}

/** @param {{ view: Props["view"], onClose: () => void }} props */
export function RolesSheet({ view: { state }, onClose }) {
  const entries = [...new Set(state.lineUp)].map((role) => {
    const dealt = state.lineUp.filter((other) => other === role).length;
    const out = state.players.filter((player) => !player.alive && player.role === role).length;
    const note = t("{left} of {dealt} still in", { left: dealt - out, dealt });
    return html`<${EmblemEntry} entry=${roleAt(role, state)} note=${note} />`;
  });
  return html`<${Sheet} title=${t("Roles at the table")} onClose=${onClose}>
    <div class="bang-sheet">
      <p class="muted">${t("Mode: {mode}", { mode: MODES[state.mode] })}</p>
      <ul class="bang-entries">
        ${entries}
      </ul>
    </div>
  <//>`;
}

/** @param {{ name: string, picks: string[], onPick: (pick: string) => void, onClose: () => void }} props */
export function PickSheet({ name, picks, onPick, onClose }) {
  return html`<${Sheet} title=${t("Which card from {name}?", { name })} onClose=${onClose}>
    <div class="bang-picks">
      ${picks.map(
        (pick) =>
          html`<button
            type="button"
            class="bang-pick"
            data-pick=${pick}
            aria-label=${pick === "hand" ? undefined : cardLabel(pick)}
            onClick=${() => onPick(pick)}
          >
            <${Card} card=${pick === "hand" ? null : pick} />
            <small>${pick === "hand" ? t("Blind, from the hand") : t("In play")}</small>
          </button>`,
      )}
    </div>
  <//>`;
}
