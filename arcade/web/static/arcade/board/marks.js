// Draws the marks that point a move out. A board only names its places, with `data-mark`.

import { html, useLayoutEffect, useRef, useState } from "arcade/kit";

/** @import { Mark } from "../kit/wire.js" */
/** @typedef {{ x: number, y: number, width: number, height: number }} Area The centre and the size. */

const GAP = 2;
const ARROW_HEAD = 7;
const SHORTEST_ARROW = 22;
const LABEL_HEIGHT = 18;

/**
 * Where a place is within the board's box. It is null if the board does not show that place just now.
 * @param {Element} box
 * @param {string | null} place
 * @returns {Area | null}
 */
function areaOf(box, place) {
  const element = place && box.querySelector(`[data-mark~="${CSS.escape(place)}"]`);
  if (!element) return null;
  const { left, top, width, height } = element.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  const visible = (element.closest(".zoom-box") ?? box).getBoundingClientRect();
  if (!width || x < visible.left || x > visible.right || y < visible.top || y > visible.bottom) return null;
  const origin = box.getBoundingClientRect();
  return { x: x - origin.left, y: y - origin.top, width: width + 2 * GAP, height: height + 2 * GAP };
}

/**
 * Boards move their pieces, and maps are pinched and panned, so the places are measured on every frame.
 * @param {{ current: Element | null }} layer
 * @param {Mark[]} marks
 */
function useAreas(layer, marks) {
  const [measured, setMeasured] = useState("[]");
  useLayoutEffect(() => {
    let frame = 0;
    (function measure() {
      const box = /** @type {Element} */ (layer.current?.parentElement);
      const found = marks.map((mark) => ({
        ...mark,
        area: areaOf(box, mark.place),
        start: areaOf(box, mark.source),
      }));
      // As text, a measurement that has not changed draws nothing again.
      setMeasured(JSON.stringify(found.filter(({ area }) => area)));
      frame = requestAnimationFrame(measure);
    })();
    return () => cancelAnimationFrame(frame);
  }, [marks]);
  return /** @type {(Mark & { area: Area, start: Area | null })[]} */ (JSON.parse(measured));
}

/** @param {Area} area */
function ring({ x, y, width, height }) {
  const rounding = Math.abs(width - height) < 1 ? width / 2 : Math.min(12, height / 3);
  return html`<rect x=${x - width / 2} y=${y - height / 2} width=${width} height=${height} rx=${rounding} />`;
}

/** @type {(from: Area, to: Area) => unknown} */
function arrow(from, to) {
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [start, end] = [from, to].map(({ width, height }) => Math.min(width, height) / 2);
  // Between neighbours there is no room for an arrow, so it reaches into both rings.
  const reach = Math.max(0, (SHORTEST_ARROW - (length - start - end)) / 2);
  const [tail, tip] = [start - reach, length - end + reach];
  return html`<path
    d="M${tail} 0H${tip}m${-ARROW_HEAD} ${-ARROW_HEAD}L${tip} 0l${-ARROW_HEAD} ${ARROW_HEAD}"
    transform="translate(${from.x} ${from.y}) rotate(${(angle * 180) / Math.PI})"
  />`;
}

/** @type {(area: Area, text: string) => unknown} */
function label({ x, y, height }, text) {
  const width = 9 * text.length + 9;
  return html`<g
    class="mark-label"
    transform="translate(${x} ${Math.max(LABEL_HEIGHT / 2, y - height / 2 - 4)})"
  >
    <rect
      x=${-width / 2}
      y=${-LABEL_HEIGHT / 2}
      width=${width}
      height=${LABEL_HEIGHT}
      rx=${LABEL_HEIGHT / 2}
    />
    <text y="4.5">${text}</text>
  </g>`;
}

/**
 * A triangle that points at a place from above, or from just inside where there is no room above.
 * @param {Area} area
 */
const pointer = ({ x, y, height }) =>
  html`<path class="mark-pointer" d="M${x} ${Math.max(20, y - height / 2 - 3)}l-10-15h20z" />`;

/**
 * Draws the shapes twice, so that a light line has a dark edge.
 * @param {() => unknown} shapes
 */
const outlined = (shapes) => html`<g class="mark-edges">${shapes()}</g><g class="mark-lines">${shapes()}</g>`;

/**
 * A layer over the whole board. Shape carries each mark: a ring, and on the last one a label, or a pointer
 * unless an arrow already comes from above. Screen readers get the move in words instead.
 * @param {{ marks: Mark[] }} props
 */
export function Marks({ marks }) {
  const layer = useRef(/** @type {SVGSVGElement | null} */ (null));
  const shown = useAreas(layer, marks);
  const main = shown.at(-1);
  return html`<svg
    ref=${layer}
    class="marks"
    data-places=${shown.map(({ place }) => place).join(" ")}
    aria-hidden="true"
  >
    ${outlined(() => shown.map(({ area }) => ring(area)))}
    ${outlined(() => shown.map(({ area, start }) => start && arrow(start, area)))}
    ${shown.map((mark) => mark.label && label(mark.area, mark.label))}
    ${main && !main.label && !(main.start && main.start.y < main.area.y) && pointer(main.area)}
  </svg>`;
}
