import { html } from "./html.js";

/**
 * An invisible square in an SVG board, for a place that can be marked but has no element of its own.
 * `x` and `y` are its centre.
 * @param {{ name: string, x: number, y: number, size: number }} props
 */
export const MarkSpot = ({ name, x, y, size }) =>
  html`<rect
    class="mark-spot"
    data-mark=${name}
    x=${x - size / 2}
    y=${y - size / 2}
    width=${size}
    height=${size}
  />`;
