// The arrow that arches from one territory to another, for the move being chosen or the last one made.

import { mergeGeometries, Mesh, MeshBasicMaterial, QuadraticBezierCurve3, Vector3 } from "../vendor/three.js";
import { territories } from "./geography.js";
import { part, quadBetween, triangles } from "./modelling.js";
import { GOLD, IVORY, RED } from "./palette.js";

/** @import { Animator } from "./animator.js" */
/** @import { Way } from "../types.js" */

const UP = new Vector3(0, 1, 0);
/** The arrow starts and ends this far from each centre, clear of the tokens. */
const GAP = 28;
const HEAD = 32;
const WAIT_MS = 1100;
const BOW = 46;
const SEGMENTS = 10;

/**
 * A flat arrow along a curve.
 * @param {QuadraticBezierCurve3} curve
 * @param {number} edge How much larger it is all round. A larger one lies just below, as an outline.
 */
function ribbon(curve, edge) {
  const [length, aside] = [curve.getLength(), curve.v2.clone().sub(curve.v0).cross(UP).normalize()];
  const neck = 1 - (HEAD + edge) / length;
  const shaft = Array.from({ length: SEGMENTS + 1 }, (_, at) => [
    (neck * at) / SEGMENTS,
    4.5 + (4.5 * at) / SEGMENTS + edge,
  ]);
  const widths = [...shaft, [neck, 20 + 2.2 * edge], [1 - (edge ? 0 : 4.5 / length), 0]];
  const [left, right] = [-1, 1].map((side) =>
    widths.map(([share, width]) =>
      curve
        .getPointAt(share)
        .addScaledVector(aside, side * width)
        .addScaledVector(UP, -edge / 2),
    ),
  );
  return triangles(left.slice(1).flatMap((_, index) => quadBetween(left, right, index)));
}

export class Arrow {
  mesh = new Mesh(undefined, new MeshBasicMaterial({ vertexColors: true }));
  #shown = "";
  #animator;

  /** @param {Animator} animator */
  constructor(animator) {
    this.#animator = animator;
    this.mesh.castShadow = true;
  }

  /**
   * @param {Way | null} way
   * @param {boolean} isActedOut Whether soldiers are setting off. The arrow waits, as it would hide them.
   */
  show(way, isActedOut) {
    this.mesh.visible = Boolean(way);
    if (isActedOut) {
      const { material } = this.mesh;
      this.#animator.play(this, {
        duration: WAIT_MS,
        step: (progress) => (material.visible = progress === 1),
      });
    }
    if (!way || JSON.stringify(way) === this.#shown) return;
    this.#shown = JSON.stringify(way);
    const [from, to] = [territories[way.from].centre, territories[way.to].centre];
    const gap = GAP / from.distanceTo(to);
    const [start, bend, end] = [
      [gap, 34],
      [0.5, 96],
      [1 - gap, 40],
    ].map(([share, height]) => from.clone().lerp(to, share).addScaledVector(UP, height));
    // Seen from the south, an arch that runs north is hidden behind the labels unless it also bends aside.
    const northward = (from.z - to.z) / from.distanceTo(to);
    bend.x += (to.x > from.x ? -BOW : BOW) * northward;
    const curve = new QuadraticBezierCurve3(start, bend, end);
    const [fill, edge] = way.hostile ? [RED, IVORY] : [way.past ? IVORY : GOLD, "#2b2118"];
    this.mesh.geometry.dispose();
    this.mesh.geometry = mergeGeometries([part(ribbon(curve, 2.2), edge), part(ribbon(curve, 0), fill)]);
  }
}
