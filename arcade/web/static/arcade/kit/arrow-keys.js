import { centre } from "./motion.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Moves the focus, on an arrow key, to the place on a map that lies most nearly in that direction.
 * @param {KeyboardEvent} event
 * @param {Iterable<Element>} places
 */
export function focusByArrow(event, places) {
  if (!(event.key in ARROWS)) return;
  event.preventDefault();
  const [dx, dy] = ARROWS[event.key];
  const from = centre(/** @type {Element} */ (event.target));
  const ahead = [...places].flatMap((place) => {
    const { x, y } = centre(place);
    const along = (x - from.x) * dx + (y - from.y) * dy;
    const aside = Math.abs((x - from.x) * dy + (y - from.y) * dx);
    return along > 1 ? [{ place, cost: along + 2 * aside }] : [];
  });
  /** @type {SVGElement | undefined} */ (ahead.sort((a, b) => a.cost - b.cost)[0]?.place)?.focus();
}
