import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { html } from "./html.js";
import { Icon } from "./icon.js";
import { t } from "./words.js";

/** @import { Room, Seat } from "./wire.js" */

/** The room around the board, and the server's time. */
export const RoomContext = createContext({ room: /** @type {Room | null} */ (null), now: Date.now });

/** @param {number} seat */
export const seatColour = (seat) => `var(--seat-${seat})`;

export const COLOURS = [
  t("Blue"),
  t("Orange"),
  t("Purple"),
  t("Green"),
  t("Pink"),
  t("Yellow"),
  t("Teal"),
  t("Brown"),
];

/**
 * A seat's name. A cramped plate can hide `.seat-aside`, which leaves a shared name as its colour alone.
 * @param {{ seat: number, name: string }} props
 */
export function SeatName({ seat, name }) {
  const colour = COLOURS[seat];
  if (!name.endsWith(` (${colour})`)) return name;
  const aside = (/** @type {string} */ text) => html`<span class="seat-aside">${text}</span>`;
  return [aside(name.slice(0, name.lastIndexOf(colour))), colour, aside(")")];
}

/**
 * The whole seconds left until a deadline, kept up to date.
 * @param {string | null | undefined} deadline
 */
export function useSecondsLeft(deadline) {
  const { now } = useContext(RoomContext);
  const [, setTick] = useState(0);
  const left = deadline ? Math.max(0, Date.parse(deadline) - now()) : null;
  useEffect(() => {
    if (!left) return;
    const timer = setTimeout(() => setTick((tick) => tick + 1), left % 1000 || 1000);
    return () => clearTimeout(timer);
  });
  return left === null ? null : Math.ceil(left / 1000);
}

/** @param {number} seconds */
export const clockFace = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/**
 * A seat's timer. It shows only while that seat is being asked.
 * @param {{ seat: number }} props
 */
export function SeatClock({ seat }) {
  const { room } = useContext(RoomContext);
  const seconds = useSecondsLeft(room?.seats[seat].deadline);
  if (!room || seconds === null) return null;
  const share = Math.min(1, seconds / room.config.turnSeconds);
  return html`<span
    class="seat-clock ${seconds <= 10 && share < 0.5 ? "urgent" : ""}"
    role="timer"
    style=${{ "--left": share }}
    >${clockFace(seconds)}</span
  >`;
}

/** @type {Record<string, string>} */
export const LEVELS = { low: t("Easy bot"), medium: t("Medium bot"), high: t("Hard bot") };

/** @param {Seat} seat */
function controllerOf(seat) {
  if (seat.control === "bot") return { icon: "bot", text: t("Bot standing in") };
  if (seat.auto) return { icon: "timer", text: t("On auto") };
  if (!seat.connected) return { icon: "wifi-off", text: t("Offline") };
  if (seat.hosted?.provider === "house")
    return { icon: "bot", text: LEVELS[seat.hosted.effort] ?? LEVELS.high };
  if (seat.hosted) return { icon: "sparkles", text: seat.label || seat.hosted.model };
  if (seat.kind === "agent") return { icon: "terminal", text: seat.label || t("Agent") };
  return { icon: "user", text: t("Person") };
}

/**
 * Who plays a seat, in the current text colour. `compact` shows the icon alone.
 * @param {{ seat: number, compact?: boolean }} props
 */
export function SeatController({ seat, compact }) {
  const { room } = useContext(RoomContext);
  if (!room) return null;
  const { icon, text } = controllerOf(room.seats[seat]);
  return html`<span class="seat-controller" title=${text}>
    <${Icon} name=${icon} /><span class=${compact ? "visually-hidden" : ""}>${text}</span>
  </span>`;
}
