import { html, t, tn, useLayoutEffect, useRef, useState } from "arcade/kit";
import { Keyboard } from "./keyboard.js";
import { LENGTH, MEANINGS, Rows, Tile } from "./tiles.js";

/** @import { NameOf } from "arcade/kit" */
/** @import { Guess, Props, Table } from "./types.js" */

/** @param {Guess[]} guesses */
const placed = (guesses) =>
  Math.max(0, ...guesses.map(({ marks }) => marks.filter((mark) => mark === "correct").length));

/**
 * The word being typed. It can be typed ahead while the rival thinks.
 * @param {Props} props
 * @param {number} made How many guesses the player has made.
 */
function useTypedWord({ view, act, pending }, made) {
  const [shown, setShown] = useState({ letters: "", refusals: 0, hint: "" });
  // The draft is also kept in a ref, because keys can come faster than renders.
  const draft = useRef(shown);
  /** @param {Partial<typeof shown>} change */
  const update = (change) => setShown((draft.current = { ...draft.current, hint: "", ...change }));
  /** @param {string} hint */
  const refuse = (hint) => update({ refusals: draft.current.refusals + 1, hint });
  useLayoutEffect(() => update({ refusals: 0 }), [made]);
  useLayoutEffect(() => update({}), [Boolean(view.legal)]);

  /** @param {string} key */
  async function onKey(key) {
    const { letters } = draft.current;
    if (key === "Backspace") return update({ letters: letters.slice(0, -1) });
    if (key !== "Enter") return update({ letters: (letters + key).slice(0, LENGTH) });
    if (pending) return;
    if (letters.length < LENGTH) return refuse(t("A guess has five letters"));
    if (!view.legal) return refuse(t("Wait for your rival's guess"));
    update({ letters: "" });
    if (await act({ type: "guess", word: letters })) return;
    update({ letters, refusals: draft.current.refusals + 1 });
  }
  return { ...shown, onKey };
}

/** @param {Props} props */
export function Board(props) {
  const { view, pending, nameOf } = props;
  const { guesses, guessed, maxRounds, answer } = view.state;
  const near = view.you ?? 0;
  const playing = view.you !== null && view.room.status === "playing";
  const { letters, refusals, hint, onKey } = useTypedWord(props, guesses[near].length);
  const hunting = playing && placed(guesses[near]) < LENGTH;
  // The stream can bring a guess's marks before its reply does.
  const sending = view.legal && guesses[near].at(-1)?.word !== pending?.word ? pending?.word : undefined;

  /** @param {number} seat */
  const sheet = (seat) => {
    const own = seat === view.you;
    const title = own ? t("You") : nameOf(seat);
    return html`<div class="wd-sheet seat-${seat} ${own ? "" : "wd-other"}" role="group" aria-label=${title}>
      <h2><bdi>${title}</bdi></h2>
      <${Rows}
        seat=${seat}
        guesses=${guesses[seat]}
        rounds=${maxRounds}
        draft=${own && hunting ? (sending ?? letters) : undefined}
        refusals=${refusals}
        sealed=${!own && !answer && guessed[seat]}
      />
    </div>`;
  };

  return html`<div class="wd ${playing ? "wd-playing" : ""}">
    ${answer && html`<p class="wd-answer">${t("The word was")} <strong lang="en">${answer}</strong></p>`}
    <div class="wd-sheets">${sheet(near)}${sheet(1 - near)}</div>
    <div class="wd-foot">
      <p class="wd-hint" aria-live="polite">${hint || null}</p>
      <ul class="wd-legend">
        ${Object.entries(MEANINGS).map(([mark, meaning]) => html`<li><${Tile} mark=${mark} />${meaning}</li>`)}
      </ul>
    </div>
    ${playing && html`<${Keyboard} guesses=${guesses[near]} ready=${Boolean(view.legal) && letters.length === LENGTH} onKey=${onKey} />`}
  </div>`;
}

/**
 * @param {Table} view
 * @param {NameOf} nameOf
 */
export function status({ state, legal, you }, nameOf) {
  const { round, maxRounds, guessed, guesses } = state;
  if (legal && round === 1) return t("Type any five-letter English word and press Enter");
  if (legal) return t("Round {round} of {maxRounds}: your guess", { round, maxRounds });
  if (!guessed.includes(true))
    return t("Round {round} of {maxRounds}: both are guessing", { round, maxRounds });
  const name = nameOf(guessed.indexOf(false));
  if (you !== null && placed(guesses[you]) === LENGTH)
    return t("Found it! {name} has one guess to draw", { name });
  return t("Round {round} of {maxRounds}: {name} is guessing", { round, maxRounds, name });
}

/**
 * @param {Table} view
 * @param {number} seat
 */
export function seatLine({ state }, seat) {
  const best = placed(state.guesses[seat]);
  return best === LENGTH
    ? t("Found the word")
    : tn("{count} letter in place", "{count} letters in place", best);
}
