import { html, t } from "arcade/kit";
import { Emblem } from "./art.js";
import { Chip, Chips, RESOURCES } from "./cards.js";
import { PURCHASES } from "./turn-controls.js";
import { DEVELOPMENTS, NAMES } from "./words.js";

const COUNTS = {
  hand: t("Resource cards in hand. With more than 7, a roll of 7 costs half."),
  scroll: t("Development cards not yet played."),
  sword: t("Knights played. The most, from 3, is worth 2 points."),
  length: t("The longest line of roads. The longest, from 5, is worth 2 points."),
};

/** @param {{ title: string, rows: unknown[][] }} props */
const Part = ({ title, rows }) =>
  html`<section>
    <h3>${title}</h3>
    <ul>
      ${rows.map(([picture, words]) => html`<li>${picture}<span>${words}</span></li>`)}
    </ul>
  </section>`;

/** A key to the pictures on the table. */
export function Library() {
  const cards = Object.entries(DEVELOPMENTS).map(([card, { name, text }]) => [
    html`<span class="hex-card hex-development"><${Emblem} name=${card} /></span>`,
    html`<strong>${name}.</strong> ${text}`,
  ]);
  return html`<div class="hex-library">
    <${Part}
      title=${t("Resources")}
      rows=${RESOURCES.map((name) => [html`<${Chip} resource=${name} />`, NAMES[name]])}
    />
    <${Part}
      title=${t("Prices")}
      rows=${PURCHASES.map(({ name, cost }) => [html`<${Chips} cards=${cost} />`, name])}
    />
    <${Part} title=${t("Development cards")} rows=${cards} />
    <${Part}
      title=${t("Beside each player")}
      rows=${Object.entries(COUNTS).map(([icon, text]) => [html`<${Emblem} name=${icon} />`, text])}
    />
  </div>`;
}
