// Every card, character and role, and the rules in brief, for the table and the rules page.

import { html, t, tn, useState } from "arcade/kit";
import { Card, Entry, Portrait } from "./card.js";
import { CARDS, CHARACTERS, ROLES, UPGRADES } from "./reference.js";
import { EmblemEntry } from "./sheets.js";

/** @param {{ text: string, oldText?: string }} piece */
const fullText = ({ text, oldText }) =>
  oldText ? t("{text} In Old Classic: {oldText}", { text, oldText }) : text;

const BASICS = [
  {
    icon: "western-hat",
    name: t("A turn"),
    text: t("Draw two cards, play any number but only one Shot, then discard down to your hearts."),
  },
  {
    icon: "move-horizontal",
    name: t("Distance"),
    text: t("Count living seats the shorter way round. With no weapon, your Shots reach distance 1."),
  },
  {
    icon: "sun",
    name: t("High Noon"),
    text: t("From round 8, Shots are unlimited, and Cover and healing stop working. Not in Old Classic."),
  },
  {
    icon: "hasty-grave",
    name: t("Elimination"),
    text: t("At 0 hearts your role is shown. A Marshal who eliminates a Deputy loses all his cards."),
  },
  {
    icon: "round-star",
    name: t("Stars"),
    text: t("Each elimination earns a star, and each star one of these upgrades. Not in Old Classic."),
  },
];

const SHELVES = [
  {
    label: t("Cards"),
    entries: () =>
      Object.entries(CARDS).map(
        ([card, kind]) =>
          html`<${Entry}
            art=${html`<${Card} card=${card} />`}
            name=${kind.name}
            note=${t("{copies} in the deck", { copies: kind.copies })}
            text=${fullText(kind)}
            tip=${kind.tip}
          />`,
      ),
  },
  {
    label: t("Characters"),
    entries: () =>
      Object.entries(CHARACTERS).map(
        ([id, character]) =>
          html`<${Entry}
            art=${html`<${Portrait} character=${id} />`}
            name=${character.name}
            note=${tn("{count} heart", "{count} hearts", character.hearts)}
            text=${fullText(character)}
            tip=${character.tip}
          />`,
      ),
  },
  {
    label: t("Roles"),
    entries: () => Object.values(ROLES).map((entry) => html`<${EmblemEntry} entry=${entry} />`),
  },
  {
    label: t("Rules"),
    entries: () =>
      [...BASICS, ...Object.values(UPGRADES)].map((entry) => html`<${EmblemEntry} entry=${entry} />`),
  },
];

export function Library() {
  const [open, setOpen] = useState(SHELVES[0]);
  return html`<div class="bang-sheet">
    <div class="bang-shelves">
      ${SHELVES.map(
        (shelf) =>
          html`<button
            type="button"
            class="button small"
            aria-pressed=${shelf === open}
            onClick=${() => setOpen(shelf)}
          >
            ${shelf.label}
          </button>`,
      )}
    </div>
    <ul class="bang-entries">
      ${open.entries()}
    </ul>
    ${open === SHELVES.at(-1) && html`<a href="/rules/bang" target="_blank">${t("The full rules and FAQ")}</a>`}
  </div>`;
}
