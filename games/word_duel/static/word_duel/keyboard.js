import { html, Icon, t, useLayoutEffect, useRef } from "arcade/kit";
import { MEANINGS } from "./tiles.js";

/** @import { Guess, Mark } from "./types.js" */

const ICONS = new URL("icons.svg", import.meta.url);
const ROWS = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
/** @type {Mark[]} */
const BEST_FIRST = ["correct", "present", "absent"];

/**
 * A Latin layout types its own letters. Any other, such as Russian, types the letter printed on the key.
 * @param {KeyboardEvent} event
 */
function letterOf({ key, code }) {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  return /^[^\0-\x7f]$/u.test(key) ? /^Key([A-Z])$/.exec(code)?.[1].toLowerCase() : undefined;
}

/**
 * The keys on the screen, and the real ones. `onKey` gets a letter, "Enter" or "Backspace".
 * @param {{ guesses: Guess[], ready: boolean, onKey: (key: string) => void }} props
 */
export function Keyboard({ guesses, ready, onKey }) {
  const keys = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    function type(event) {
      const target = /** @type {Element} */ (event.target);
      if (event.ctrlKey || event.metaKey || event.altKey || target.closest("input, textarea, select, dialog"))
        return;
      if (event.key === "Enter" && (event.repeat || target.closest("button, a, summary"))) return;
      const key = event.key === "Enter" || event.key === "Backspace" ? event.key : letterOf(event);
      if (!key) return;
      event.preventDefault();
      // The focus moves here, or the next Enter would press the button that was used last.
      keys.current?.focus({ preventScroll: true });
      onKey(key);
    }
    addEventListener("keydown", type);
    return () => removeEventListener("keydown", type);
  });

  /** @type {(key: string, face: unknown, label: string | undefined, kind: string) => unknown} */
  const button = (key, face, label, kind) =>
    html`<button
      type="button"
      class="wd-key ${kind}"
      aria-label=${label}
      data-mark="control:key-${key}"
      onClick=${() => onKey(key)}
    >
      ${face}
    </button>`;

  /** @param {string} letter */
  function letterKey(letter) {
    const marks = guesses.flatMap(({ word, marks }) => marks.filter((_, place) => word?.[place] === letter));
    const mark = BEST_FIRST.find((best) => marks.includes(best));
    const face = letter.toUpperCase();
    return button(letter, face, mark && `${face}: ${MEANINGS[mark]}`, mark ? `wd-${mark}` : "");
  }

  const eraser = html`<${Icon} name="delete" sprite=${ICONS} size="1.7em" />`;
  return html`<div
    ref=${keys}
    class="wd-keyboard"
    data-repeats
    role="group"
    tabindex="-1"
    aria-label=${t("Keyboard")}
    onMouseDown=${(/** @type {MouseEvent} */ event) => {
      event.preventDefault();
      keys.current?.focus({ preventScroll: true });
    }}
  >
    <div>${[...ROWS[0]].map(letterKey)}</div>
    <div>${[...ROWS[1]].map(letterKey)}</div>
    <div>
      ${button("Enter", t("Enter"), undefined, ready ? "wd-wide wd-ready" : "wd-wide")}
      ${[...ROWS[2]].map(letterKey)} ${button("Backspace", eraser, t("Delete a letter"), "wd-wide")}
    </div>
  </div>`;
}
