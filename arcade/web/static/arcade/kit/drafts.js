// What a player is still putting together, such as a fleet or a counter-offer.

import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { RoomContext } from "./seats.js";

/** How long before the deadline a draft is sent, so that it arrives in time. */
const MARGIN_MS = 2000;
/** How long a draft must stay unchanged before it is saved. So at most one is saved in this time. */
const SAVE_AFTER_MS = 1000;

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
 * Plays `action` just before a seat's time runs out. A page that is hidden, closed or offline may not get to
 * do so, so it also saves the action on the server shortly after each change, and when it is hidden.
 * @template {object} A
 * @param {number | null} seat
 * @param {A} action
 * @param {(action: A) => unknown} act
 */
export function useBeforeTimeout(seat, action, act) {
  const { room, now, saveDraft } = useContext(RoomContext);
  const deadline = room?.seats[seat ?? -1]?.deadline;
  const latest = useRef({ action, act });
  latest.current = { action, act };
  useEffect(() => {
    if (!deadline) return;
    const send = () => latest.current.act(latest.current.action);
    const saveIfHidden = () => document.hidden && saveDraft?.(latest.current.action);
    const timer = setTimeout(send, Date.parse(deadline) - now() - MARGIN_MS);
    document.addEventListener("visibilitychange", saveIfHidden);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", saveIfHidden);
    };
  }, [deadline]);

  // Opening the page saves nothing, or a second device would replace what was arranged on the first.
  const draft = JSON.stringify(action);
  const previous = useRef(draft);
  useEffect(() => {
    if (draft === previous.current) return;
    previous.current = draft;
    const timer = setTimeout(() => saveDraft?.(latest.current.action), SAVE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [draft]);
}
