// Arranges the fleet. A ship always moves to the nearest free place, so the fleet is always legal.

import { Actions, html, Icon, t, useBeforeTimeout, useDraft, useRef, useState } from "arcade/kit";
import { MarkSpots } from "./mark-spots.js";
import { CELL, SeaGrid, Ship, SHIP_NAMES } from "./sea.js";
import { ARROWS, freePlacements, nearest, pointOf, shuffled, SIZE } from "./placement.js";

/** @import { Placement, Props } from "./types.js" */
/** @typedef {{ x: number, y: number }} Point */

const ICONS = new URL("icons.svg", import.meta.url);
/** @type {Record<string, string>} */
const DIRECTIONS = { across: t("across"), down: t("down") };
/** A pointer that strays less than this, in cells, has tapped rather than dragged. */
const TAP_SLOP = 0.25;

/**
 * Where a pointer is, in cells.
 * @param {MouseEvent} event
 */
function pointUnder(event) {
  const chart = /** @type {SVGElement} */ (event.currentTarget).ownerSVGElement;
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(
    chart?.getScreenCTM()?.inverse(),
  );
  return { x: x / CELL - 0.5, y: y / CELL - 0.5 };
}

/** @param {Pick<Props, "view" | "act" | "pending">} props */
export function FleetEditor({ view, act, pending }) {
  const { lengths } = view.state;
  const [fleet, setFleet] = useDraft("fleet", () => shuffled(lengths));
  const placing = /** @type {const} */ ({ type: "place", ships: fleet });
  useBeforeTimeout(view.you, placing, act);
  const [chosen, setChosen] = useState(0);
  const [held, setHeld] = useState(/** @type {Point | null} */ (null));
  const grip = useRef(/** @type {{ from: Point, moved: boolean } | null} */ (null));

  /** @type {(ship: Placement, point: Point) => Placement | undefined} */
  const placementNear = (ship, point) => nearest(freePlacements(ship, fleet, lengths), point);
  /** @param {Placement | undefined} moved */
  const settle = (moved) =>
    !pending && setFleet(fleet.map((ship) => (ship.ship === moved?.ship ? moved : ship)));

  /** @param {Placement} ship */
  function turn(ship) {
    const { x, y } = pointOf(ship.at);
    const shift = Math.floor((lengths[ship.ship] - 1) / 2) * (ship.direction === "across" ? 1 : -1);
    const direction = ship.direction === "across" ? "down" : "across";
    settle(placementNear({ ...ship, direction }, { x: x + shift, y: y - shift }));
  }

  /** @type {(ship: Placement, step: [number, number]) => void} */
  function nudge(ship, [dx, dy]) {
    const from = pointOf(ship.at);
    const ahead = freePlacements(ship, fleet, lengths).filter(({ at }) => {
      const { x, y } = pointOf(at);
      return Math.sign(x - from.x) === dx && Math.sign(y - from.y) === dy;
    });
    settle(nearest(ahead, from));
  }

  /** @type {(ship: Placement, event: PointerEvent) => Point | null} */
  function dragged(ship, event) {
    if (!grip.current) return null;
    const [now, { from }, start] = [pointUnder(event), grip.current, pointOf(ship.at)];
    grip.current.moved ||= Math.hypot(now.x - from.x, now.y - from.y) > TAP_SLOP;
    return grip.current.moved ? { x: start.x + now.x - from.x, y: start.y + now.y - from.y } : null;
  }

  /** @type {(ship: Placement, number: number) => object} */
  const handles = (ship, number) => ({
    role: "button",
    tabindex: 0,
    "aria-label": t("{ship} at {cell}, {direction}", {
      ship: SHIP_NAMES[ship.ship],
      cell: ship.at.toUpperCase(),
      direction: DIRECTIONS[ship.direction],
    }),
    "aria-describedby": "bs-keys",
    onFocusIn: () => setChosen(number),
    /** @param {PointerEvent} event */
    onPointerDown(event) {
      if (event.button || !event.isPrimary) return;
      /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
      grip.current = { from: pointUnder(event), moved: false };
      setChosen(number);
    },
    /** @param {PointerEvent} event */
    onPointerMove: (event) => event.isPrimary && setHeld(dragged(ship, event)),
    /** @param {PointerEvent} event */
    onPointerUp(event) {
      if (!grip.current || !event.isPrimary) return;
      const dropped = dragged(ship, event);
      if (dropped) settle(placementNear(ship, dropped));
      else turn(ship);
    },
    onLostPointerCapture() {
      grip.current = null;
      setHeld(null);
    },
    /** @param {KeyboardEvent} event */
    onKeyDown(event) {
      if (event.key in ARROWS) nudge(ship, ARROWS[event.key]);
      else if (event.key === "Enter" || event.key === " ") turn(ship);
      else return;
      event.preventDefault();
    },
  });

  const landing = held && placementNear(fleet[chosen], held);
  const busy = pending && t("Your fleet is on its way.");
  const buttons = [
    {
      label: html`<${Icon} name="shuffle" sprite=${ICONS} />${t("Shuffle")}`,
      mark: "control:shuffle",
      onClick: () => setFleet(shuffled(lengths)),
      disabled: busy,
    },
    {
      label: html`<${Icon} name="rotate-cw" sprite=${ICONS} />${t("Turn")}`,
      onClick: () => turn(fleet[chosen]),
      disabled: busy,
    },
    {
      label: t("To battle"),
      primary: true,
      onClick: () => act(placing),
      disabled: busy,
    },
  ];
  return html`<div class="bs-editor">
    <${SeaGrid} label=${t("Your fleet")}>
      <${MarkSpots} seat=${view.you} />
      <rect
        class="bs-open-water"
        width=${SIZE * CELL}
        height=${SIZE * CELL}
        onClick=${(/** @type {MouseEvent} */ event) => settle(placementNear(fleet[chosen], pointUnder(event)))}
      />
      ${landing && html`<${Ship} placement=${landing} class="bs-landing" />`}
      ${fleet.map(
        (ship, number) =>
          html`<${Ship}
            key=${ship.ship}
            placement=${ship}
            point=${(number === chosen && held) || undefined}
            class="bs-ship bs-movable ${number === chosen ? (held ? "bs-chosen bs-held" : "bs-chosen") : ""}"
            ...${handles(ship, number)}
          >
            <rect x="-19" y="-19" width=${lengths[ship.ship] * CELL - 2} height=${CELL - 2} rx="8" />
          <//>`,
      )}
    <//>
    <div class="bs-editor-controls">
      <h2>${t("Hide your fleet")}</h2>
      <p>${t("Drag a ship to move it. Tap it to turn it.")}</p>
      <p id="bs-keys">${t("By keyboard: Tab picks a ship, the arrows move it and Enter turns it.")}</p>
      <${Actions} buttons=${buttons} />
    </div>
  </div>`;
}
