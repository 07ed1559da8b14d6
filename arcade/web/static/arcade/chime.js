// The site's one sound.

/** A chime that the browser has held back for longer than this is dropped, as its moment has passed. */
const LATEST_MS = 1000;

/** @type {AudioContext | undefined} */
let audio;

const isWanted = () => localStorage.getItem("sound") !== "off";

export async function chime() {
  const asked = performance.now();
  audio ??= new AudioContext();
  await audio.resume();
  if (performance.now() - asked > LATEST_MS) return;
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

/** Calls someone who is waiting for company, unless they have turned the sound off. */
export function ring() {
  if (isWanted()) chime();
}

// Safari lets a page start its audio only during a tap, and stops it again whenever the phone is locked.
addEventListener("click", () => isWanted() && (audio ??= new AudioContext()).resume(), { capture: true });
