// Turns a pose into a camera, and the camera into the places on the screen where the labels go.

import { MathUtils, Matrix4, PerspectiveCamera, Vector3 } from "../vendor/three.js";
import { STRETCH, territories, titles } from "./geography.js";

/** @import { Projection } from "../types.js" */

/**
 * @typedef {object} Pose
 * @property {number} x The point that is looked at, east of the middle.
 * @property {number} z The same point, south of the middle.
 * @property {number} turn In radians, from looking north.
 * @property {number} tilt In radians, from looking straight down.
 * @property {number} zoom It is 1 at home.
 */

/** Below this width or height in pixels the labels barely fit. */
const SMALL = 520;
/**
 * How the whole map is framed. A narrow field of view keeps the far isles from shrinking. `top` and `bottom`
 * are the pixels left free for the names, the dice and the buttons, and `across` is the share of the width.
 * `depth` is the cosine of the tilt at which the map fills a square.
 */
const FRAMINGS = {
  small: { fov: 6, top: 12, bottom: 32, across: 0.995, depth: 0.775 },
  large: { fov: 16, top: 26, bottom: 50, across: 0.97, depth: 0.81 },
};
const TITLE_HALF_WIDTH = 112;

/** The points that must be in sight for the whole map to be. */
const EXTENT = [
  ...Object.values(territories).flatMap(({ outline }) => outline.filter((_, index) => index % 6 === 0)),
  ...Object.values(titles).flatMap((at) =>
    [-1, 1].map((side) => at.clone().setX(at.x + side * TITLE_HALF_WIDTH)),
  ),
];

export class Viewpoint {
  camera = new PerspectiveCamera();
  width = 1;
  height = 1;
  /** @type {Pose} The pose that shows the whole map. */
  home = { x: 0, z: 0, turn: 0, tilt: 0.7, zoom: 1 };
  #wholeMap = { distance: 1, forward: 0 };
  #toScreen = new Matrix4();
  #zoom = 1;

  /**
   * @param {number} width
   * @param {number} height
   */
  resize(width, height) {
    Object.assign(this, { width, height });
    const framing = FRAMINGS[Math.min(width, height) < SMALL ? "small" : "large"];
    this.camera.fov = framing.fov;
    // The wider the canvas, the more the map is tilted, so that it fills the canvas both ways.
    const shape = (height - framing.top - framing.bottom) / width;
    this.home = { ...this.home, tilt: Math.acos(MathUtils.clamp(framing.depth * shape, 0.69, 0.8)) };
    this.#wholeMap = this.#fit(framing);
  }

  /**
   * How much larger the land is than at home. Turning or tilting the map squeezes its rows together, so
   * the camera then moves in until the labels have their room again.
   * @param {Pose} pose
   */
  closeness({ turn, tilt, zoom }) {
    const squeeze =
      (Math.hypot(Math.cos(turn), STRETCH * Math.sin(turn)) * Math.cos(this.home.tilt)) / Math.cos(tilt);
    return zoom * Math.max(1, squeeze);
  }

  /** @param {Pose} pose */
  take(pose) {
    const closeness = this.closeness(pose);
    const shift = this.#wholeMap.forward / closeness;
    const [x, z] = [pose.x - shift * Math.sin(pose.turn), pose.z - shift * Math.cos(pose.turn)];
    this.#place({ ...pose, x, z }, this.#wholeMap.distance / closeness);
    this.#zoom = pose.zoom;
  }

  /**
   * The point at the sea's level that lies under a point of the canvas, given in pixels.
   * @type {(left: number, top: number) => Vector3}
   */
  groundAt = (left, top) => {
    const eye = this.camera.position;
    const ray = new Vector3((2 * left) / this.width - 1, 1 - (2 * top) / this.height, 0);
    ray.unproject(this.camera).sub(eye);
    return ray.multiplyScalar(-eye.y / ray.y).add(eye);
  };

  /** Whether a territory's label is in sight. @param {string} id */
  sees(id) {
    const { x, y } = this.#project(territories[id].centre);
    return Math.max(Math.abs(x), Math.abs(y)) < 0.94;
  }

  /** @returns {Projection} */
  projection() {
    const unit = 500 / Math.min(this.width, this.height);
    /** @type {(point: Vector3) => [number, number]} */
    const onLabels = (point) => {
      const { x, y } = this.#project(point);
      return [
        Math.round(5000 + 10 * x * this.width * unit) / 10,
        Math.round(5000 - 10 * y * this.height * unit) / 10,
      ];
    };
    /** @type {<T, U>(places: Record<string, T>, map: (place: T) => U) => Record<string, U>} */
    const each = (places, map) =>
      Object.fromEntries(Object.entries(places).map(([id, one]) => [id, map(one)]));
    return {
      territories: each(territories, ({ centre, outline }) => ({
        at: onLabels(centre),
        d: `M${outline.map(onLabels).join(" ")}z`,
      })),
      regions: each(titles, (at) => ({ at: onLabels(at) })),
      // Labels grow more slowly than the land, so zooming in uncovers the pieces.
      scale: MathUtils.clamp(this.#zoom ** 0.4, 1, 1.5),
    };
  }

  /**
   * Finds how far away the whole map fits, and how far ahead of its middle to look. Perspective makes each
   * depend on the other, so the camera is tried and corrected a few times.
   * @param {typeof FRAMINGS.small} framing
   */
  #fit(framing) {
    const { tilt } = this.home;
    const [top, bottom] = [1 - (2 * framing.top) / this.height, (2 * framing.bottom) / this.height - 1];

    const slope = Math.tan(MathUtils.degToRad(this.camera.fov / 2));
    let [distance, forward] = [700 / slope, 0];
    for (let round = 0; round < 5; round++) {
      this.#place({ ...this.home, z: -forward }, distance);
      const seen = EXTENT.map((point) => this.#project(point));
      const [high, low] = [Math.max(...seen.map(({ y }) => y)), Math.min(...seen.map(({ y }) => y))];
      forward += (((high + low - top - bottom) / 2) * distance * slope) / Math.cos(tilt);
      distance *= Math.max(
        (high - low) / (top - bottom),
        ...seen.map(({ x }) => Math.abs(x) / framing.across),
      );
    }
    return { distance, forward };
  }

  /** @type {(pose: Omit<Pose, "zoom">, distance: number) => void} */
  #place = ({ x, z, turn, tilt }, distance) => {
    const { camera } = this;
    camera.position.setFromSphericalCoords(distance, tilt, turn).add(new Vector3(x, 0, z));
    camera.lookAt(x, 0, z);
    camera.near = distance / 4;
    camera.far = distance * 5;
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
    this.#toScreen.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
  };

  /** A point's place on the canvas, from -1 to 1 each way. @param {Vector3} point */
  #project({ x, y, z }) {
    const m = this.#toScreen.elements;
    // A point behind the camera would be mirrored into sight, so its depth is kept positive.
    const depth = Math.max(50, m[3] * x + m[7] * y + m[11] * z + m[15]);
    return {
      x: (m[0] * x + m[4] * y + m[8] * z + m[12]) / depth,
      y: (m[1] * x + m[5] * y + m[9] * z + m[13]) / depth,
    };
  }
}
