// Every card, character, role and upgrade, for the table and the rules page.

import { html, t, tn, useState } from "arcade/kit";
import { Card, Entry, Portrait } from "./card.js";
import { CARDS, CHARACTERS, ROLES, UPGRADES } from "./reference.js";
import { EmblemEntry } from "./sheets.js";

/** @param {{ text: string, oldText?: string }} piece */
const fullText = ({ text, oldText }) =>
  oldText ? t("{text} In Old Classic: {oldText}", { text, oldText }) : text;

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
    label: t("Stars"),
    entries: () => Object.values(UPGRADES).map((entry) => html`<${EmblemEntry} entry=${entry} />`),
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
  </div>`;
}
