import { html, t } from "arcade/kit";

/** @import { Guess, Mark } from "./types.js" */

export const LENGTH = 5;

/** @type {Record<Mark, string>} */
export const MEANINGS = {
  correct: t("right place"),
  present: t("wrong place"),
  absent: t("not in the word"),
};

/**
 * Each mark has a sign as well as a colour: a dot for the right place and a ring for the wrong one.
 * @param {{ letter?: string, mark?: Mark, place?: number, next?: boolean }} props
 */
export function Tile({ letter, mark, place = 0, next }) {
  const kind = mark ? `wd-marked wd-${mark}` : letter ? "wd-typed" : next ? "wd-next" : "";
  return html`<span class="wd-tile ${kind} ${letter ? "" : "wd-blank"}" style=${{ "--place": place }}
    >${letter}</span
  >`;
}

/**
 * @param {{ label: string, word?: string | null, marks?: Mark[], class?: string, typing?: boolean,
 *   note?: string, markAs?: string }} props
 */
function Row({ label, word, marks = [], class: kind = "", typing, note, markAs }) {
  const named = label ? { role: "img", "aria-label": label } : {};
  return html`<div class="wd-row ${kind}" data-mark=${markAs} ...${named}>
    ${Array.from(
      { length: LENGTH },
      (_, place) =>
        html`<${Tile}
          letter=${word?.[place]}
          mark=${marks[place]}
          place=${place}
          next=${typing && place === word?.length}
        />`,
    )}
    ${note && html`<span class="wd-note">${note}</span>`}
  </div>`;
}

/** @param {Guess} guess */
const spoken = ({ word, marks }) =>
  marks.map((mark, place) => `${word?.[place].toUpperCase() ?? place + 1}: ${MEANINGS[mark]}`).join(", ");

/**
 * One seat's six rows. The first empty one holds the `draft` being typed, or says that a guess is `sealed`.
 * @param {{ seat: number, guesses: Guess[], rounds: number, draft?: string, refusals?: number, sealed?: boolean }} props
 */
export function Rows({ seat, guesses, rounds, draft, refusals = 0, sealed }) {
  return Array.from({ length: rounds }, (_, round) => {
    const guess = guesses[round];
    const markAs = `row:${seat}-${round + 1}`;
    if (guess?.marks.length)
      return html`<${Row} key=${round} markAs=${markAs} label=${spoken(guess)} ...${guess} />`;
    if (guess)
      return html`<${Row} key=${round} label=${t("Too late")} note=${t("Too late")} class="wd-burned" />`;
    if (round === guesses.length && sealed)
      return html`<${Row} key=${round} label=${t("Guessed")} note=${t("Guessed")} class="wd-sealed" />`;
    if (round > guesses.length || draft === undefined)
      return html`<${Row} key=${round} markAs=${markAs} label="" />`;
    return html`<${Row}
      key="draft-${refusals}"
      label=${t("Your guess: {letters}", { letters: [...draft.toUpperCase()].join(" ") })}
      markAs=${markAs}
      word=${draft}
      typing
      class="wd-draft ${refusals ? "wd-refused" : ""}"
    />`;
  });
}
