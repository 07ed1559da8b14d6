// Moves the camera by mouse, fingers and keys. A press that does not move is left to the territory under it.

/** @import { Steering } from "./steering.js" */
/** @typedef {{ x: number, y: number }} Point */

/** A pointer that moves less than this many pixels has tapped, not dragged. */
const TAP_SLOP = 8;
const RADIANS_PER_PIXEL = 0.006;

/** @type {Record<string, { turn?: number, tilt?: number }>} These are pressed with Shift. */
const ARROWS = {
  ArrowLeft: { turn: Math.PI / 12 },
  ArrowRight: { turn: -Math.PI / 12 },
  ArrowUp: { tilt: 0.12 },
  ArrowDown: { tilt: -0.12 },
};
/** @type {Record<string, { zoom: number }>} */
const ZOOM_KEYS = { "+": { zoom: 1.4 }, "=": { zoom: 1.4 }, "-": { zoom: 1 / 1.4 } };

/** @param {Point[]} fingers */
function pinchOf([a, b]) {
  const [across, down] = [b.x - a.x, b.y - a.y];
  const middle = { x: a.x + across / 2, y: a.y + down / 2 };
  return { middle, spread: Math.max(1, Math.hypot(across, down)), angle: Math.atan2(down, across) };
}

/**
 * @param {KeyboardEvent} event
 * @param {Steering} steering
 */
export function steerByKey(event, steering) {
  const change = (event.shiftKey && ARROWS[event.key]) || ZOOM_KEYS[event.key];
  if (event.ctrlKey || event.metaKey || event.altKey || !(change || event.key === "0")) return;
  event.preventDefault();
  event.stopPropagation();
  if (change) steering.nudge(change);
  else steering.goHome();
}

/**
 * A drag turns and tilts the whole map. Once it is zoomed in, a drag moves it as on the chart, and it is
 * turned with Shift, the right button or two fingers.
 * @param {HTMLElement} box
 * @param {Steering} steering
 * @returns {() => void} Stops listening.
 */
export function steerByPointer(box, steering) {
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  let dragged = false;

  /** @param {MouseEvent} event */
  function pointOf({ clientX, clientY }) {
    const { left, top } = box.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  /** @param {PointerEvent} event */
  function onDown(event) {
    if (event.isPrimary) pointers.clear();
    pointers.set(event.pointerId, pointOf(event));
    dragged = pointers.size > 1;
    steering.hold();
  }

  /** @param {PointerEvent} event */
  function onMove(event) {
    const [from, to] = [pointers.get(event.pointerId), pointOf(event)];
    if (!from || (!dragged && Math.hypot(to.x - from.x, to.y - from.y) < TAP_SLOP)) return;
    dragged = true;
    const before = [...pointers.values()];
    pointers.set(event.pointerId, to);
    if (pointers.size > 1) {
      const [was, now] = [pinchOf(before), pinchOf([...pointers.values()])];
      steering.turnBy(now.angle - was.angle, 0);
      steering.zoomBy(now.spread / was.spread, was.middle, now.middle);
    } else if (steering.isZoomed && event.buttons === 1 && !event.shiftKey) {
      steering.zoomBy(1, from, to);
    } else {
      steering.turnBy((from.x - to.x) * RADIANS_PER_PIXEL, (from.y - to.y) * RADIANS_PER_PIXEL);
    }
  }

  /** @param {PointerEvent} event */
  function onUp(event) {
    if (pointers.delete(event.pointerId) && !pointers.size) steering.release();
  }

  /** @param {WheelEvent} event */
  function onWheel(event) {
    event.preventDefault();
    // A pinch on a touchpad arrives as the wheel with Ctrl held, in much smaller steps.
    steering.zoomBy(Math.exp(-event.deltaY / (event.ctrlKey ? 120 : 500)), pointOf(event));
  }

  /** The click that ends a drag must not press what is under the pointer. @param {MouseEvent} event */
  function onClick(event) {
    if (event.detail && dragged) event.stopPropagation();
  }

  const listening = new AbortController();
  const { signal } = listening;
  box.addEventListener("pointerdown", onDown, { signal });
  box.addEventListener("wheel", onWheel, { signal, passive: false });
  box.addEventListener("click", onClick, { signal, capture: true });
  box.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  addEventListener("pointermove", onMove, { signal });
  addEventListener("pointerup", onUp, { signal });
  addEventListener("pointercancel", onUp, { signal });
  return () => {
    listening.abort();
    steering.release();
  };
}
