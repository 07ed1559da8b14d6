import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { html } from "./html.js";
import { Icon } from "./icon.js";
import { t } from "./words.js";

/** @import { Room, Seat } from "./wire.js" */

/** The room around the board, the server's time and, at a live table, a way to leave a draft with the server. */
export const RoomContext = createContext(
  /** @type {{ room: Room | null, now: () => number, saveDraft?: (action: object) => unknown }} */ ({
    room: null,
    now: Date.now,
  }),
);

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

const HOUR = 3600;
const DAY = 24 * HOUR;

/**
 * A length of time in its two largest units, such as "0:42", "5h 12m" or "2d 23h".
 * @param {number} seconds
 */
export function clockFace(seconds) {
  const [days, hours, minutes] = [seconds / DAY, (seconds % DAY) / HOUR, (seconds % HOUR) / 60].map(
    Math.floor,
  );
  if (days) return t("{days}d {hours}h", { days, hours });
  if (hours) return t("{hours}h {minutes}m", { hours, minutes });
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * A seat's timer. It shows only while that seat is being asked. It counts down the time for the move, and
 * then the bank, which has a plus sign.
 * @param {{ seat: number }} props
 */
export function SeatClock({ seat }) {
  const { room } = useContext(RoomContext);
  const seconds = useSecondsLeft(room?.seats[seat].deadline);
  if (!room || seconds === null) return null;
  const { turnDays, turnSeconds, bankSeconds } = room.config;
  const bank = room.seats[seat].bankSeconds;
  const inBank = bank > 0 && seconds <= bank;
  const forMove = seconds - bank;
  const share = Math.min(1, inBank ? seconds / bankSeconds : forMove / (turnDays * DAY || turnSeconds));
  return html`<span
    class="seat-clock ${seconds <= 10 && share < 0.5 ? "urgent" : ""}"
    role="timer"
    style=${{ "--left": share }}
    title=${bank ? t("Time bank: {time}", { time: clockFace(Math.min(bank, seconds)) }) : undefined}
    >${inBank ? `+${clockFace(seconds)}` : clockFace(forMove)}</span
  >`;
}

/** @type {Record<string, string>} */
export const LEVELS = { low: t("Easy bot"), medium: t("Medium bot"), high: t("Hard bot") };

/**
 * @param {Seat} seat
 * @param {boolean} overDays Being offline is usual in such a game, so it is not shown.
 */
function controllerOf(seat, overDays) {
  if (seat.left) return { icon: "bot", text: t("Left: a bot plays") };
  if (seat.control === "bot") return { icon: "bot", text: t("Bot standing in") };
  if (seat.auto) return { icon: "timer", text: t("On auto") };
  if (!seat.connected && !overDays) return { icon: "wifi-off", text: t("Offline") };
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
  const { icon, text } = controllerOf(room.seats[seat], Boolean(room.config.turnDays));
  return html`<span class="seat-controller" title=${text}>
    <${Icon} name=${icon} /><span class=${compact ? "visually-hidden" : ""}>${text}</span>
  </span>`;
}
