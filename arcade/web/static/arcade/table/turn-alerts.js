// Tells a player that it is their turn: in the tab's title, with a sound and with a notification.

import { t, useEffect, useLayoutEffect, useRef } from "arcade/kit";
import { chime } from "../chime.js";
import { sayInTitle } from "../tab-title.js";
import { page } from "./page.js";

// A turn of many small steps rings once, and so does a quick exchange with a bot.
const QUIET_MS = 1500;

/** Browsers offer notifications only to pages on HTTPS or localhost. */
export const canNotify = isSecureContext && "Notification" in window;

/**
 * @param {boolean} yourTurn
 * @param {{ sound: boolean, notify: boolean }} wanted
 */
export function useTurnAlerts(yourTurn, { sound, notify }) {
  const lastAsked = useRef(0);
  useLayoutEffect(() => {
    sayInTitle("turn", yourTurn ? `● ${t("Your turn")}` : "");
  }, [yourTurn]);

  useEffect(() => {
    if (!yourTurn) return;
    if (sound && Date.now() - lastAsked.current > QUIET_MS) chime();
    const note = notify && document.hidden ? notification() : null;
    return () => {
      lastAsked.current = Date.now();
      // eslint-disable-next-line supported/scripts -- Only a browser with notifications has a note.
      note?.close();
    };
  }, [yourTurn]);
}

/* eslint-disable supported/scripts -- This goes on only if canNotify. */
function notification() {
  if (!canNotify || Notification.permission !== "granted") return null;
  try {
    const note = new Notification(t("Your turn"), { body: page.game.name, tag: page.code });
    note.onclick = () => window.focus();
    return note;
  } catch {
    // Chrome on Android has the class, but lets only a service worker use it.
    navigator.vibrate?.(200);
    return null;
  }
}
