import { render } from "preact";
import { useRef } from "preact/hooks";

export const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * What `value` was before it last changed. Renders that leave it the same do not disturb that.
 * @template T
 * @param {T} value
 * @returns {T | undefined}
 */
export function usePrevious(value) {
  const seen = useRef({ now: value, before: /** @type {T | undefined} */ (undefined) });
  if (seen.current.now !== value) seen.current = { now: value, before: seen.current.now };
  return seen.current.before;
}

/** @param {Element} element */
export function centre(element) {
  const box = element.getBoundingClientRect();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/**
 * Sends a thing across the table, and resolves when it lands. It flies outside the board's box.
 * @param {Element | null | undefined} from
 * @param {Element | null | undefined} to
 * @param {Node | import("preact").ComponentChildren} node
 * @param {{ delay?: number, duration?: number }} [timing]
 */
export async function fly(from, to, node, { delay = 0, duration = 400 } = {}) {
  if (!from || !to || reducedMotion() || document.hidden) return;
  const [start, end] = [centre(from), centre(to)];
  const carrier = document.createElement("div");
  carrier.className = "flying";
  carrier.inert = true;
  Object.assign(carrier.style, { left: `${start.x}px`, top: `${start.y}px`, opacity: 0 });
  if (!(node instanceof Node)) render(node, carrier);
  else carrier.append(node);
  document.body.append(carrier);
  const landed = `translate(${end.x - start.x}px, ${end.y - start.y}px)`;
  const path = [
    { transform: "scale(0.8)", opacity: 1 },
    { opacity: 1, offset: 0.9 },
    { transform: `${landed} scale(0.9)`, opacity: 0.4 },
  ];
  await carrier.animate(path, { delay, duration, easing: "ease-in-out" }).finished;
  render(null, carrier);
  carrier.remove();
}
