// Tells a player that it is their turn: in the tab's title, with a sound and with a notification.

import { t, useEffect, useLayoutEffect, useRef } from "arcade/kit";
import { page } from "./page.js";

const TITLE = document.title;
// A turn of many small steps rings once, and so does a quick exchange with a bot.
const QUIET_MS = 1500;

/** @type {AudioContext | undefined} */
let audio;

export function chime() {
  audio ??= new AudioContext();
  audio.resume();
  for (const [step, pitch] of [659, 988].entries()) {
    const start = audio.currentTime + step * 0.11;
    const tone = new OscillatorNode(audio, { frequency: pitch });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(0.16, start + 0.01)
      .exponentialRampToValueAtTime(0.001, start + 0.5);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  }
}

/** Browsers offer notifications only to pages on HTTPS or localhost. */
export const canNotify = isSecureContext && "Notification" in window;

/**
 * @param {boolean} yourTurn
 * @param {{ sound: boolean, notify: boolean }} wanted
 */
export function useTurnAlerts(yourTurn, { sound, notify }) {
  const lastAsked = useRef(0);
  useLayoutEffect(() => {
    document.title = yourTurn ? `● ${t("Your turn")} · ${TITLE}` : TITLE;
  }, [yourTurn]);

  useEffect(() => {
    if (!yourTurn) return;
    const heard = navigator.userActivation?.hasBeenActive !== false;
    if (sound && heard && Date.now() - lastAsked.current > QUIET_MS) chime();
    const note = notify && document.hidden ? notification() : null;
    return () => {
      lastAsked.current = Date.now();
      note?.close();
    };
  }, [yourTurn]);
}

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
