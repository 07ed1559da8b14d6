import { html, MarkSpot } from "arcade/kit";
import { CELLS, pointOf } from "./placement.js";
import { CELL } from "./sea.js";

/**
 * Every cell of that seat's sea, as a place that can be marked.
 * @param {{ seat: number }} props
 */
export const MarkSpots = ({ seat }) =>
  CELLS.map((cell) => {
    const { x, y } = pointOf(cell);
    return html`<${MarkSpot}
      name="cell:${seat}-${cell}"
      x=${(x + 0.5) * CELL}
      y=${(y + 0.5) * CELL}
      size=${CELL - 6}
    />`;
  });
