// Decides where the camera goes. The player's hand always comes before following the action.

import { MathUtils } from "../vendor/three.js";
import { showsMotion } from "./animator.js";
import { territories } from "./geography.js";

/** @import { Animator } from "./animator.js" */
/** @import { Pose, Viewpoint } from "./viewpoint.js" */

const { clamp, lerp, smoothstep } = MathUtils;
const MOST_ZOOM = 3;
const [LEAST_TILT, MOST_TILT] = [0.12, 1.05];
const FOLLOWING_ZOOM = 1.45;
/** Following waits this long after the player last moved the camera. */
const HANDS_OFF_MS = 3000;
/** The camera goes back when nothing has happened for this long. */
const LINGER_MS = 3000;

/** The point midway between some territories. @param {string[]} ids */
function middleOf(ids) {
  /** @param {"x" | "z"} axis */
  const mean = (axis) => ids.reduce((sum, id) => sum + territories[id].centre[axis], 0) / ids.length;
  return { x: mean("x"), z: mean("z") };
}

export class Steering {
  /** @type {Pose | null} Where the player has put the camera. It is null until they move it. */
  #chosen = null;
  #pose;
  #held = false;
  #steeredAt = -Infinity;
  #lingering = 0;
  #following = false;
  #viewpoint;
  #animator;
  #onMove;

  /**
   * @param {Viewpoint} viewpoint
   * @param {Animator} animator
   * @param {() => void} onMove
   */
  constructor(viewpoint, animator, onMove) {
    this.#viewpoint = viewpoint;
    this.#animator = animator;
    this.#onMove = onMove;
    this.#pose = viewpoint.home;
  }

  /** Where the camera is when it follows nothing. */
  get #rest() {
    return this.#chosen ?? this.#viewpoint.home;
  }

  get turn() {
    return this.#pose.turn;
  }

  get isHome() {
    return !this.#chosen;
  }

  get isZoomed() {
    return (this.#chosen?.zoom ?? 1) > 1.05;
  }

  /** Fits the camera to a canvas whose size has changed. */
  refit() {
    this.#halt();
    this.#take(this.#rest);
  }

  /** A finger or a button is down. The camera stops, so that what is under it stays there. */
  hold() {
    this.#held = true;
    this.#interrupt();
  }

  release() {
    this.#held = false;
  }

  /** @type {(turn: number, tilt: number) => void} */
  turnBy = (turn, tilt) => this.#steer({ turn: this.#pose.turn + turn, tilt: this.#pose.tilt + tilt });

  /**
   * Zooms, and moves the point of the map that was under `from` to under `to`. Both are pixels of the canvas.
   * @type {(factor: number, from: { x: number, y: number }, to?: { x: number, y: number }) => void}
   */
  zoomBy = (factor, from, to = from) => {
    const grabbed = this.#viewpoint.groundAt(from.x, from.y);
    this.#steer({ zoom: this.#pose.zoom * factor });
    const { x, z } = grabbed.sub(this.#viewpoint.groundAt(to.x, to.y));
    this.#steer({ x: this.#pose.x + x, z: this.#pose.z + z });
  };

  /** One press of a button or a key. @param {{ turn?: number, tilt?: number, zoom?: number }} change */
  nudge({ turn = 0, tilt = 0, zoom = 1 }) {
    const from = this.#rest;
    this.#choose({ ...from, turn: from.turn + turn, tilt: from.tilt + tilt, zoom: from.zoom * zoom });
  }

  goHome() {
    this.#chosen = null;
    this.#steeredAt = -Infinity;
    this.#goBack();
  }

  /** Brings territories into sight, if any of them is not. @param {string[]} ids */
  reveal(ids) {
    if (!this.#chosen || ids.every((id) => this.#viewpoint.sees(id))) return;
    this.#choose({
      ...this.#chosen,
      ...middleOf(ids),
      zoom: Math.min(this.#chosen.zoom, ids.length > 1 ? 2 : MOST_ZOOM),
    });
  }

  /** Leans in towards a move, unless the player is using the camera. @param {string[]} ids */
  follow(ids) {
    const inUse = this.#held || this.isZoomed || performance.now() - this.#steeredAt < HANDS_OFF_MS;
    if (inUse || !showsMotion()) return;
    const closer = { ...this.#rest, ...middleOf(ids), zoom: FOLLOWING_ZOOM };
    this.#glide(
      this.#limited(closer),
      800,
      () => (this.#lingering = setTimeout(() => this.#goBack(), LINGER_MS)),
    );
    this.#following = true;
  }

  stopFollowing() {
    if (this.#following) this.#goBack();
  }

  dispose() {
    clearTimeout(this.#lingering);
  }

  /**
   * The nearest pose that is allowed. The closer the camera is, the further it may look from the middle.
   * @param {Pose} wanted
   * @returns {Pose}
   */
  #limited(wanted) {
    const pose = {
      ...wanted,
      tilt: clamp(wanted.tilt, LEAST_TILT, MOST_TILT),
      zoom: clamp(wanted.zoom, 1, MOST_ZOOM),
    };
    const reach = Math.min(1, 2 * (1 - 1 / this.#viewpoint.closeness(pose)));
    return {
      ...pose,
      x: clamp(pose.x, -440 * reach, 440 * reach),
      z: clamp(pose.z, -620 * reach, 620 * reach),
    };
  }

  #goBack() {
    // The way back is never more than half a turn.
    const wanted = this.#rest;
    const turns = Math.round((this.#pose.turn - wanted.turn) / (2 * Math.PI));
    this.#pose = { ...this.#pose, turn: this.#pose.turn - 2 * Math.PI * turns };
    this.#glide(wanted, 380);
  }

  /** Stops the camera where it is. If that is not where it was meant to rest, the place becomes the player's. */
  #interrupt() {
    if (JSON.stringify(this.#rest) !== JSON.stringify(this.#pose)) this.#steer({});
    else this.#halt();
  }

  #halt() {
    this.#animator.stop(this);
    clearTimeout(this.#lingering);
    this.#following = false;
  }

  /** @param {Partial<Pose>} change */
  #steer(change) {
    this.#halt();
    this.#steeredAt = performance.now();
    this.#take((this.#chosen = this.#limited({ ...this.#pose, ...change })));
  }

  /** @param {Pose} pose */
  #choose(pose) {
    this.#steeredAt = performance.now();
    this.#glide((this.#chosen = this.#limited(pose)), 300);
  }

  /** @type {(to: Pose, duration: number, onArrival?: () => void) => void} */
  #glide = (to, duration, onArrival) => {
    this.#halt();
    const from = this.#pose;
    this.#animator.play(this, {
      duration,
      step: (progress) => {
        /** @param {keyof Pose} key */
        const now = (key) => lerp(from[key], to[key], smoothstep(progress, 0, 1));
        this.#take({ x: now("x"), z: now("z"), turn: now("turn"), tilt: now("tilt"), zoom: now("zoom") });
        if (progress === 1) onArrival?.();
      },
    });
  };

  /** @param {Pose} pose */
  #take(pose) {
    this.#pose = pose;
    this.#viewpoint.take(pose);
    this.#onMove();
  }
}
