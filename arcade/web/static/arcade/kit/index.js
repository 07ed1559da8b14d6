// All that a game's board may import, as "arcade/kit".

export { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
export { focusByArrow } from "./arrow-keys.js";
export { Actions, Stepper, pressable } from "./controls.js";
export { Die } from "./die.js";
export { useBeforeTimeout, useDraft } from "./drafts.js";
export { html } from "./html.js";
export { Icon } from "./icon.js";
export { MarkSpot } from "./mark-spot.js";
export { fly, reducedMotion, usePrevious } from "./motion.js";
export { SeatClock, SeatController, SeatName, seatColour } from "./seats.js";
export { Sheet } from "./sheet.js";
export { t, tn } from "./words.js";
export { ZoomableMap } from "./zoom.js";

/**
 * @template [State=any], [Legal=any]
 * @typedef {import("./types.js").View<State, Legal>} View
 */

/** @typedef {import("./types.js").Signals} Signals */
/** @typedef {(seat: number) => string} NameOf */

/**
 * @template [State=any], [Legal=any], [Action=any], [Event=any]
 * @typedef {object} BoardProps
 * @property {View<State, Legal>} view
 * @property {Event[]} events
 * @property {(action: Action) => Promise<boolean>} act
 * @property {Action | null} pending
 * @property {NameOf} nameOf
 * @property {Signals | null} signals
 * @property {import("./wire.js").Mark[]} [marks] The frame draws them. A board may need to keep them in sight.
 */
