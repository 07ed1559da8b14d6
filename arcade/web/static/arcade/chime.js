// The site's one sound.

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

/** Calls someone who is waiting for company, unless they have turned the sound off. */
export function ring() {
  const mayPlay = navigator.userActivation?.hasBeenActive !== false;
  if (mayPlay && localStorage.getItem("sound") !== "off") chime();
}
