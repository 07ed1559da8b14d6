// The dice of the last roll. They have a small canvas of their own, so that no name is drawn over them.

import {
  CircleGeometry,
  DirectionalLight,
  HemisphereLight,
  mergeGeometries,
  Mesh,
  MeshPhongMaterial,
  PerspectiveCamera,
  Quaternion,
  RoundedBoxGeometry,
  Scene,
  Vector3,
} from "../vendor/three.js";
import { Animator, easeOut } from "./animator.js";
import { noiseAt } from "./geography.js";
import { SEAT_COLOURS } from "./palette.js";
import { Surface } from "./surface.js";

/** @import { Trail } from "../types.js" */

const UP = new Vector3(0, 1, 0);
const FRONT = new Vector3(0, 0, 1);
/** The way that each face looks, from 1 to 6, and its pips as places on a three by three grid. */
const FACES = [
  { normal: new Vector3(0, 1, 0), pips: [4] },
  { normal: new Vector3(0, 0, 1), pips: [2, 6] },
  { normal: new Vector3(1, 0, 0), pips: [2, 4, 6] },
  { normal: new Vector3(-1, 0, 0), pips: [0, 2, 6, 8] },
  { normal: new Vector3(0, 0, -1), pips: [0, 2, 4, 6, 8] },
  { normal: new Vector3(0, -1, 0), pips: [0, 2, 3, 5, 6, 8] },
];
const SPACING = 1.25;
/** Where each side's innermost die rests, left and right of the middle. */
const FIRST_PLACES = { attacker: -0.25, defender: 1.5 };

function pipGeometry() {
  const pips = FACES.flatMap(({ normal, pips }) =>
    pips.map((place) =>
      new CircleGeometry(0.095, 14)
        .translate(0.245 * ((place % 3) - 1), 0.245 * (Math.floor(place / 3) - 1), 0.503)
        .applyQuaternion(new Quaternion().setFromUnitVectors(FRONT, normal)),
    ),
  );
  return mergeGeometries(pips);
}

export class Dice {
  #animator = new Animator(() => this.surface.draw());
  #dice;
  /** @type {Trail["roll"]} */
  #roll;

  /** @param {() => void} onLost */
  constructor(onLost) {
    const [scene, camera] = [new Scene(), new PerspectiveCamera(12, 1, 5, 40)];
    camera.position.set(0, 15.5, 7.5);
    camera.lookAt(0, 0, -0.95);
    this.surface = new Surface(scene, camera, onLost);
    this.surface.canvas.className = "cq-3d-dice";

    const lamp = new DirectionalLight("#fff", 2.3);
    lamp.position.set(-2, 6, 0.5);
    const [cube, pips] = [new RoundedBoxGeometry(1, 1, 1, 3, 0.14), pipGeometry()];
    const white = new MeshPhongMaterial();
    this.#dice = Array.from({ length: 5 }, () =>
      new Mesh(cube, new MeshPhongMaterial({ shininess: 60, specular: "#444" })).add(new Mesh(pips, white)),
    );
    for (const die of this.#dice) die.visible = false;
    scene.add(lamp, new HemisphereLight("#fff", "#666", 1.2), ...this.#dice);
  }

  resize() {
    this.surface.resize(this.surface.canvas.clientWidth, this.surface.canvas.clientHeight);
    this.#animator.redraw();
  }

  /** @param {Trail["roll"]} roll */
  show(roll) {
    if (roll?.seq === this.#roll?.seq) return;
    this.#roll = roll;
    for (const die of this.#dice) die.visible = false;
    roll?.attackerDice.forEach((value, index, all) => {
      const place = FIRST_PLACES.attacker - (all.length - 1 - index) * SPACING;
      this.#throw(index, value, roll.seat, place, roll.seq);
    });
    roll?.defenderDice.forEach((value, index) => {
      this.#throw(3 + index, value, roll.defender, FIRST_PLACES.defender + index * SPACING, roll.seq);
    });
    this.#animator.redraw();
  }

  dispose() {
    this.#animator.dispose();
    this.surface.dispose();
  }

  /**
   * A die's resting pose is worked out first, and the tumble unwinds to it, so it always shows `value`.
   * @type {(index: number, value: number, seat: number, place: number, seq: number) => void}
   */
  #throw = (index, value, seat, place, seq) => {
    const die = this.#dice[index];
    const [twist, lean, pace] = [1, 2, 3].map((salt) => noiseAt({ x: seq, z: index }, salt) - 0.5);
    const rest = new Quaternion()
      .setFromAxisAngle(UP, 0.5 * twist)
      .multiply(new Quaternion().setFromUnitVectors(FACES[value - 1].normal, UP));
    const axis = new Vector3(1, lean, twist).normalize();
    die.visible = true;
    die.material.color.copy(SEAT_COLOURS[seat]).multiplyScalar(0.62);
    this.#animator.play(die, {
      duration: 520 + 160 * pace,
      step(progress) {
        const left = (1 - progress) ** 2;
        const bounce = 1.1 * left * Math.abs(Math.cos(progress * 2.5 * Math.PI));
        die.position.set(place, bounce, -1.1 * left);
        die.quaternion.setFromAxisAngle(axis, -9 * left).multiply(rest);
        die.scale.setScalar(easeOut(Math.min(1, progress * 5)));
      },
    });
  };
}
