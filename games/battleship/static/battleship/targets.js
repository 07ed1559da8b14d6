import { html, pressable, t, useLayoutEffect, useRef, useState } from "arcade/kit";
import { ART, centreOf, signAt } from "./sea.js";
import { ARROWS, cellAt, CELLS, pointOf } from "./placement.js";

/** @import { Sea } from "./types.js" */

/**
 * The rival's cells as buttons. They share one tab stop, which the arrows move, and keep it off turn.
 * @param {{ sea: Sea, targets: string[], aimed: string | null, onFire: (cell: string) => void }} props
 */
export function Targets({ sea, targets, aimed, onFire }) {
  const [cursor, setCursor] = useState("e5");
  const group = useRef(/** @type {SVGGElement | null} */ (null));
  /** @param {string} cell */
  const focus = (cell) =>
    /** @type {SVGElement} */ (group.current?.children[CELLS.indexOf(cell)])?.focus({ preventScroll: true });

  // The button that placed the fleet is gone, so the keyboard would be left nowhere.
  useLayoutEffect(() => {
    if (document.activeElement === document.body && !sea.lastShot) focus(cursor);
  }, []);

  /** @param {KeyboardEvent} event */
  function steer(event) {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const [{ x, y }, [dx, dy]] = [pointOf(cursor), ARROWS[event.key]];
    focus(cellAt(x + dx, y + dy));
  }

  /** @param {string} cell */
  function label(cell) {
    const values = { cell: cell.toUpperCase() };
    if (signAt(sea, cell) === ".") return t("Fire at {cell}", values);
    return signAt(sea, cell) === "x" ? t("{cell}: hit", values) : t("{cell}: miss", values);
  }

  return html`<g ref=${group} onKeyDown=${steer}>
    ${CELLS.map(
      (cell) =>
        html`<g
          class="bs-cell ${cell === aimed ? "bs-aimed" : ""}"
          style=${{ transform: centreOf(pointOf(cell)) }}
          ...${pressable(label(cell), () => targets.includes(cell) && onFire(cell))}
          tabindex=${cell === cursor ? 0 : -1}
          aria-disabled=${!targets.includes(cell)}
          onFocusIn=${() => setCursor(cell)}
        >
          <rect x="-20" y="-20" width="40" height="40" />
          <circle r="2" />
          ${cell === aimed && html`<use href="${ART}#sight" />`}
        </g>`,
    )}
  </g>`;
}
