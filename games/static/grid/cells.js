import { html, useState } from "arcade/kit";

/**
 * @typedef {object} Cell
 * @property {string} name
 * @property {string} label
 * @property {boolean} open Whether it can be played. One that cannot is still pressed, to say why not.
 * @property {boolean} [chosen]
 * @property {import("preact").ComponentChildren} [content]
 */

/**
 * The buttons that lie over a board's picture. They outlive every move, so the focus is never lost.
 * Tab visits the open ones, and the arrow keys reach them all. A mark finds a cell as `cell:NAME`.
 * @param {{ label: string, columns: number, cells: Cell[], onPress: (name: string) => void,
 *   onGrab?: (name: string, event: PointerEvent) => void, markAs?: string }} props
 */
export function Cells({ label, columns, cells, onPress, onGrab, markAs = "cell" }) {
  const [cursor, setCursor] = useState(/** @type {number | null} */ (null));
  const entry = cursor ?? (cells.some((cell) => cell.open) ? null : 0);

  /** @type {(event: KeyboardEvent, at: number) => void} */
  const onKeyDown = (event, at) => {
    const column = at % columns;
    const next = {
      ArrowLeft: column > 0 ? at - 1 : at,
      ArrowRight: column < columns - 1 ? at + 1 : at,
      ArrowUp: at - columns,
      ArrowDown: at + columns,
    }[event.key];
    if (next === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    // A replay steps with the same keys.
    event.stopPropagation();
    const buttons = /** @type {HTMLElement} */ (event.currentTarget).parentElement?.children;
    /** @type {HTMLElement | undefined} */ (buttons?.[next])?.focus();
  };

  return html`<div class="grid-cells" role="group" aria-label=${label} style=${{ "--columns": columns }}>
    ${cells.map(
      (cell, at) =>
        html`<button
          type="button"
          data-cell=${cell.name}
          data-mark="${markAs}:${cell.name}"
          aria-label=${cell.label}
          aria-disabled=${!cell.open}
          aria-pressed=${cell.chosen}
          tabindex=${cell.open || at === entry ? 0 : -1}
          onFocus=${() => setCursor(at)}
          onBlur=${() => setCursor(null)}
          onClick=${() => onPress(cell.name)}
          onKeyDown=${(/** @type {KeyboardEvent} */ event) => onKeyDown(event, at)}
          onPointerDown=${(/** @type {PointerEvent} */ event) => onGrab?.(cell.name, event)}
        >
          ${cell.content}
        </button>`,
    )}
  </div>`;
}
