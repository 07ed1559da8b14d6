import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { html } from "./html.js";
import { Icon } from "./icon.js";
import { t } from "./words.js";

const MOST_ZOOM = 3;
const BUTTON_ZOOM = 2;
/** A mouse that moves less than this many pixels has clicked, not dragged. */
const CLICK_SLOP = 6;

/** @typedef {{ x: number, y: number }} Point */

/* eslint-disable supported/scripts -- A browser without touch events never calls this. */
/** @param {TouchList} touches */
function pinchOf(touches) {
  if (touches.length !== 2) return null;
  const [a, b] = [touches[0], touches[1]];
  const spread = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
  return { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2, spread };
}
/* eslint-enable supported/scripts */

/**
 * A map that fills its positioned parent, and can be pinched and panned. Zooming enlarges the content of a
 * scrolling box, so the browser does the panning by finger and wheel, and keeps the focus in sight.
 * `units` is the side of the map's square viewBox. Inside, the CSS length `--screen-px` is one pixel of the
 * screen in those units, so that text can keep a readable size.
 * @param {{ units: number, children?: import("preact").ComponentChildren }} props
 */
export function ZoomableMap({ units, children }) {
  const box = useRef(/** @type {HTMLElement} */ (/** @type {unknown} */ (null)));
  const zoom = useRef(1);
  const [zoomed, setZoomed] = useState(false);
  const pinch = useRef(/** @type {ReturnType<typeof pinchOf>} */ (null));
  const pointer = useRef({ x: 0, y: 0 });
  const draggedPixels = useRef(0);

  function resize() {
    const { clientWidth, clientHeight, style } = box.current;
    style.setProperty("--zoom", String(zoom.current));
    style.setProperty("--screen-px", `${units / (Math.min(clientWidth, clientHeight) * zoom.current)}px`);
    style.overflow = zoom.current > 1 ? "auto" : "";
  }
  useLayoutEffect(() => {
    resize();
    const sizes = new ResizeObserver(resize);
    sizes.observe(box.current);
    return () => sizes.disconnect();
  }, []);

  /**
   * Zooms so that the part of the map under `from` ends up under `to`. Both are points on the screen.
   * @type {(wanted: number, from: Point, to?: Point) => void}
   */
  function zoomTo(wanted, from, to = from) {
    const { x, y } = box.current.getBoundingClientRect();
    const { scrollLeft, scrollTop } = box.current;
    const next = Math.max(1, Math.min(MOST_ZOOM, wanted));
    const growth = next / zoom.current;
    zoom.current = next;
    resize();
    box.current.scrollTo(
      (scrollLeft + from.x - x) * growth - (to.x - x),
      (scrollTop + from.y - y) * growth - (to.y - y),
    );
    setZoomed(next > 1);
  }

  /** @param {TouchEvent} event */
  function onTouch(event) {
    // eslint-disable-next-line supported/scripts -- A browser without touch events never calls this.
    const [before, now] = [pinch.current, pinchOf(event.touches)];
    pinch.current = now;
    if (now && event.cancelable) event.preventDefault();
    if (now && before && event.type === "touchmove")
      zoomTo((zoom.current * now.spread) / before.spread, before, now);
  }

  /** A pinch on a touchpad arrives as the wheel with Ctrl held. @param {WheelEvent} event */
  function onWheel(event) {
    if (!event.ctrlKey) return;
    event.preventDefault();
    zoomTo(zoom.current * Math.exp(-event.deltaY / 200), event);
  }

  /** @param {PointerEvent} event */
  function onPointerMove(event) {
    const [across, down] = [event.clientX - pointer.current.x, event.clientY - pointer.current.y];
    pointer.current = { x: event.clientX, y: event.clientY };
    if (!zoomed || event.pointerType !== "mouse" || event.buttons !== 1) return;
    box.current.scrollBy(-across, -down);
    draggedPixels.current += Math.hypot(across, down);
  }

  /** The click that ends a drag must not press what is under the mouse. @param {MouseEvent} event */
  function onClickCapture(event) {
    if (event.detail && draggedPixels.current > CLICK_SLOP) event.stopPropagation();
  }

  function toggle() {
    const { x, y, width, height } = box.current.getBoundingClientRect();
    zoomTo(zoomed ? 1 : BUTTON_ZOOM, { x: x + width / 2, y: y + height / 2 });
  }

  const label = zoomed ? t("Show the whole map") : t("Zoom in");
  return html`<div
      ref=${box}
      class="zoom-box"
      ontouchstart=${onTouch}
      ontouchmove=${onTouch}
      onPointerDown=${() => (draggedPixels.current = 0)}
      ...${{ onWheel, onPointerMove, onClickCapture }}
    >
      <div class="zoom-content">${children}</div>
    </div>
    <button type="button" class="zoom-button" aria-label=${label} title=${label} onClick=${toggle}>
      <${Icon} name=${zoomed ? "zoom-out" : "zoom-in"} />
    </button>`;
}
