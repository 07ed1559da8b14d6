import { useEffect, useLayoutEffect, useRef, useState } from "arcade/kit";
import { CELL, FILES } from "../grid/art.js";

/** @import { Point } from "../grid/art.js" */

// A finger that moves less than this many pixels is tapping.
const SLOP = 6;

/**
 * Where on the board the held piece is being dragged, and the function that starts a drag from a square.
 * @param {(cell: string) => void} onDrop
 * @returns {[Point | null, (event: PointerEvent) => void]}
 */
export function useDrag(onDrop) {
  const [point, setPoint] = useState(/** @type {Point | null} */ (null));
  const drop = useRef(onDrop);
  const listening = useRef(/** @type {AbortController | null} */ (null));
  useLayoutEffect(() => {
    drop.current = onDrop;
  });
  useEffect(() => () => listening.current?.abort(), []);

  const stop = () => {
    listening.current?.abort();
    setPoint(null);
  };

  /** @param {PointerEvent} start */
  const grab = (start) => {
    const squares = /** @type {HTMLElement} */ (
      /** @type {HTMLElement} */ (start.currentTarget).parentElement
    );
    /** @param {PointerEvent} event */
    const onMove = ({ clientX, clientY }) => {
      const box = squares.getBoundingClientRect();
      const scale = (CELL * FILES.length) / box.width;
      const moved = Math.hypot(clientX - start.clientX, clientY - start.clientY) > SLOP;
      setPoint(moved ? { x: (clientX - box.x) * scale, y: (clientY - box.y) * scale } : null);
    };
    /** @param {PointerEvent} event */
    const onUp = ({ clientX, clientY }) => {
      stop();
      const cell = document.elementFromPoint(clientX, clientY)?.getAttribute("data-cell");
      if (cell) drop.current(cell);
    };
    stop();
    const { signal } = (listening.current = new AbortController());
    addEventListener("pointermove", onMove, { signal });
    addEventListener("pointerup", onUp, { signal });
    addEventListener("pointercancel", stop, { signal });
  };
  return [point, grab];
}
