// What a player is still putting together, such as a fleet or a counter-offer.

import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { RoomContext } from "./seats.js";

/** How long before the deadline a draft is sent, so that it arrives in time. */
const MARGIN_MS = 2000;

/**
 * Like `useState`, but the value survives a reload of this room's tab. It must be JSON.
 * @template T
 * @param {string} name
 * @param {() => T} initial
 * @returns {[T, (value: T) => void]}
 */
export function useDraft(name, initial) {
  const key = `draft:${location.pathname}:${name}`;
  /** @param {T} value */
  const store = (value) => {
    if (value === null) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, JSON.stringify(value));
    return value;
  };
  const [draft, setDraft] = useState(
    () => JSON.parse(sessionStorage.getItem(key) ?? "null") ?? store(initial()),
  );
  return [draft, (value) => setDraft(store(value))];
}

/**
 * Calls `send` just before a seat's time runs out.
 * @param {number | null} seat
 * @param {() => unknown} send
 */
export function useBeforeTimeout(seat, send) {
  const { room, now } = useContext(RoomContext);
  const deadline = room?.seats[seat ?? -1]?.deadline;
  const latest = useRef(send);
  latest.current = send;
  useEffect(() => {
    if (!deadline) return;
    const timer = setTimeout(() => latest.current(), Date.parse(deadline) - now() - MARGIN_MS);
    return () => clearTimeout(timer);
  }, [deadline]);
}
