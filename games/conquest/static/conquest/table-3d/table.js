// The 3D table as a component: its canvases, the board's labels over them, and the camera's buttons.
// This file, and three.js with it, is loaded only when the player chooses the table.

import { html, Icon, t, useLayoutEffect, useRef, useState } from "arcade/kit";
import { FLAT } from "../labels.js";
import { steerByKey, steerByPointer } from "./gestures.js";
import { World } from "./world.js";

/** @import { Drawn, Failure, Projection } from "../types.js" */

/**
 * A replay mounts its board afresh at every jump. Building the world is slow, so it outlives its component
 * for a moment, and the next one takes it over with the camera where it was.
 * @type {World | null}
 */
let world = null;
let disposal = 0;
/** @type {(failure: Failure) => void} */
let reportFailure = () => {};

function takeWorld() {
  clearTimeout(disposal);
  return (world ??= new World(() => reportFailure("lost")));
}

function leaveWorld() {
  disposal = setTimeout(() => {
    world?.dispose();
    world = null;
  });
}

/** @type {(label: string, icon: string, onClick: () => void, more?: string) => unknown} */
const cameraButton = (label, icon, onClick, more = "") =>
  html`<button
    type="button"
    class="zoom-button ${more}"
    aria-label=${label}
    title=${label}
    onClick=${onClick}
  >
    <${Icon} name=${icon} />
  </button>`;

/**
 * @param {{ drawn: Drawn, labels: (projection: Projection) => unknown,
 *   onFailure: (failure: Failure) => void }} props
 */
export function Table3d({ drawn, labels, onFailure }) {
  const box = useRef(/** @type {HTMLElement} */ (/** @type {unknown} */ (null)));
  // The labels are there from the first render, so the focus can pass to them. They move before they are seen.
  const [projection, setProjection] = useState(FLAT);
  reportFailure = onFailure;

  useLayoutEffect(() => {
    const element = box.current;
    /** @type {World} */
    let taken;
    try {
      taken = takeWorld();
    } catch (error) {
      console.warn(error);
      return onFailure("unsupported");
    }
    function resize() {
      const { clientWidth, clientHeight, style } = element;
      style.setProperty("--screen-px", `${1000 / Math.min(clientWidth, clientHeight)}px`);
      taken.resize(clientWidth, clientHeight);
    }
    taken.attach(element);
    resize();
    taken.onCameraMove = () => setProjection(taken.viewpoint.projection());
    taken.onCameraMove();
    const sizes = new ResizeObserver(resize);
    sizes.observe(element);
    const stopSteering = steerByPointer(element, taken.steering);
    return () => {
      sizes.disconnect();
      stopSteering();
      taken.onCameraMove = () => {};
      leaveWorld();
    };
  }, []);
  useLayoutEffect(() => world?.show(drawn), [drawn]);
  useLayoutEffect(() => world?.steering.reveal(drawn.pointedOut), [drawn.pointedOut.join()]);

  /** The keyboard's focus is kept in sight. @param {FocusEvent & { target: SVGElement }} event */
  function onFocusIn({ target }) {
    const id = target.dataset.territory;
    if (id && target.matches(":focus-visible")) world?.steering.reveal([id]);
  }

  const steering = world?.steering;
  return html`<div
    class="cq-3d"
    onKeyDownCapture=${(/** @type {KeyboardEvent} */ event) => steering && steerByKey(event, steering)}
  >
    <div class="zoom-box" ref=${box} onFocusIn=${onFocusIn}>
      <div class="zoom-content"><div class="cq-chart">${labels(projection)}</div></div>
    </div>
    <span data-repeats>
      ${cameraButton(t("Turn the table"), "rotate-ccw", () => steering?.nudge({ turn: -Math.PI / 4 }), "cq-turn")}
    </span>
    ${
      steering?.isHome === false
        ? cameraButton(t("Show the whole map"), "zoom-out", () => steering.goHome())
        : cameraButton(t("Zoom in"), "zoom-in", () => steering?.nudge({ zoom: 2 }))
    }
  </div>`;
}
