// Runs the table's animations, and asks for a frame only while one is running or something has changed.

import { reducedMotion } from "arcade/kit";

/**
 * @typedef {object} Animation
 * @property {number} duration In milliseconds, as is `delay`.
 * @property {number} [delay]
 * @property {(progress: number) => void} step Called on each frame with 0 to 1. The last call has exactly 1.
 */

/** Whether movement is worth showing. A hidden page gets no frames, so its animations would pile up. */
export const showsMotion = () => !reducedMotion() && !document.hidden;

/** @param {number} progress */
export const easeOut = (progress) => 1 - (1 - progress) ** 3;

export class Animator {
  /** @type {Map<unknown, Animation & { start: number }>} */
  #running = new Map();
  #frame = 0;
  #draw;

  /** @param {() => void} draw */
  constructor(draw) {
    this.#draw = draw;
  }

  /**
   * Starts an animation in place of any that its subject has. Without motion it jumps to its end.
   * @param {unknown} subject
   * @param {Animation} animation
   */
  play(subject, animation) {
    this.stop(subject);
    if (showsMotion()) {
      this.#running.set(subject, { ...animation, start: performance.now() + (animation.delay ?? 0) });
    } else {
      animation.step(1);
    }
    this.redraw();
  }

  /** @param {unknown} subject */
  stop(subject) {
    this.#running.delete(subject);
  }

  redraw() {
    this.#frame ||= requestAnimationFrame(() => this.#advance());
  }

  dispose() {
    cancelAnimationFrame(this.#frame);
    this.#running.clear();
  }

  #advance() {
    const now = performance.now();
    for (const [subject, { start, duration, step }] of this.#running) {
      if (now < start) continue;
      const progress = Math.min(1, (now - start) / duration);
      if (progress === 1) this.#running.delete(subject);
      step(progress);
    }
    this.#draw();
    this.#frame = 0;
    if (this.#running.size) this.redraw();
  }
}
