// The panel beside the map: the turn's steps, the last roll and who holds each region.

import { Die, html, seatColour, t, tn } from "arcade/kit";
import { Emblem, chart, placeName } from "./map-data.js";

/** @import { Holding, Phase, Roll, State } from "./types.js" */

/** @param {{ turn: State["turn"], phase: Phase | null }} props */
export function Steps({ turn, phase }) {
  const steps = { reinforce: t("Reinforce"), attack: t("Attack"), fortify: t("Fortify") };
  const current = phase === "occupy" ? "attack" : phase;
  return html`<div class="cq-steps seat-${turn.seat}">
    <p><${Emblem} seat=${turn.seat} />${t("Turn {number} of 100", { number: turn.number })}</p>
    <ol>
      ${Object.entries(steps).map(
        ([step, name]) => html`<li aria-current=${step === current ? "step" : undefined}>${name}</li>`,
      )}
    </ol>
  </div>`;
}

/** @param {{ roll: Roll & { seq: number } }} props */
export function Dice({ roll }) {
  /** @type {(place: string, seat: number, faces: number[], lost: number) => unknown} */
  const side = (place, seat, faces, lost) =>
    html`<div class="cq-side">
      <span class="cq-place">${placeName(place)}</span>
      ${faces.map((value) => html`<${Die} value=${value} colour=${seatColour(seat)} rollKey=${roll.seq} />`)}
      <b
        class=${lost ? "loss" : ""}
        role="img"
        aria-label=${tn("{count} army lost", "{count} armies lost", lost)}
      >
        ${lost ? `−${lost}` : "0"}
      </b>
    </div>`;
  return html`<div class="cq-dice" role="group" aria-label=${t("The last roll")}>
    ${side(roll.from, roll.seat, roll.attackerDice, roll.attackerLosses)}
    ${side(roll.to, roll.defender, roll.defenderDice, roll.defenderLosses)}
  </div>`;
}

/** @param {{ land: Record<string, Holding>, you: number | null }} props */
export function Regions({ land, you }) {
  const rows = Object.entries(chart.regions).map(([id, { bonus, territories }]) => {
    const owners = territories.map((territory) => land[territory].owner).sort();
    const count = owners.filter((owner) => owner === you).length;
    return html`<li>
      <span>${placeName(id)}</span>
      ${you !== null && html`<span class="visually-hidden">${t("You hold {count} of 5", { count })}</span>`}
      ${owners.map((owner) => html`<${Emblem} seat=${owner} />`)}
      <b class=${owners[0] === owners[4] ? `held seat-${owners[0]}` : ""}>+${bonus}</b>
    </li>`;
  });
  return html`<div class="cq-regions">
    <p>${t("A whole island pays extra armies each turn")}</p>
    <ul>
      ${rows}
    </ul>
  </div>`;
}
