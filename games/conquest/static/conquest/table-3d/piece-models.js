// The pieces. Each has a body, which takes its seat's colour, and a trim with colours of its own.

import {
  BoxGeometry,
  ConeGeometry,
  CylinderGeometry,
  ExtrudeGeometry,
  IcosahedronGeometry,
  mergeGeometries,
  Shape,
  SphereGeometry,
  Vector2,
} from "../vendor/three.js";
import { part } from "./modelling.js";
import { GOLD, IVORY } from "./palette.js";

/** @import { BufferGeometry } from "../vendor/three.js" */
/** @typedef {"soldier" | "horse" | "tower" | "dust"} Kind */

const STEEL = "#e4e9ee";
const WOOD = "#6b4a2c";
// prettier-ignore
const HORSE_PROFILE = [
  [-9, 5], [9, 5], [8, 12], [2, 22], [6, 23], [12, 20], [15, 24], [6, 35], [2, 36], [0, 41], [-3, 36], [-8, 31],
  [-11, 20],
];

/** @type {(top: number, bottom: number, from: number, to: number) => BufferGeometry} */
const drum = (top, bottom, from, to) =>
  new CylinderGeometry(top, bottom, to - from, 8).translate(0, (from + to) / 2, 0);

/** @type {(body: BufferGeometry[], trim: BufferGeometry[]) => { body: BufferGeometry, trim: BufferGeometry }} */
const model = (body, trim) => ({
  body: mergeGeometries(body.map((one) => part(one, "#fff"))),
  trim: mergeGeometries(trim),
});

function soldier() {
  // The helmet is pushed back, so that the face shows from above.
  const helmet = new SphereGeometry(6, 8, 2, 0, 2 * Math.PI, 0, Math.PI / 2).rotateX(-0.6);
  return model(
    [drum(4.4, 7.6, 2, 14), drum(6.8, 4.4, 15.6, 22), helmet.translate(0, 29, -0.6)],
    [
      part(drum(9.4, 10, 0, 2.4), IVORY),
      part(drum(5, 5, 14, 15.6), GOLD),
      part(new SphereGeometry(5.2, 8, 4).translate(0, 27.4, 0.4), "#ffe3c2"),
      part(new ConeGeometry(1.8, 6, 4).translate(0, 36.5, -3), GOLD),
      part(new BoxGeometry(1.3, 34, 1.3).translate(8, 19, 2), WOOD),
      part(new ConeGeometry(2.2, 8, 4).translate(8, 40, 2), STEEL),
    ],
  );
}

function horse() {
  const profile = new Shape(HORSE_PROFILE.map(([x, y]) => new Vector2(x, y)));
  const carving = { depth: 6, bevelSize: 1.4, bevelThickness: 2.2, bevelSegments: 1 };
  return model(
    [new ExtrudeGeometry(profile, carving).translate(0, 0, -3), drum(10, 12, 2, 6)],
    [
      part(drum(13, 13.6, 0, 2.4), IVORY),
      part(new BoxGeometry(5, 18, 4).rotateZ(-0.4).translate(-10.6, 29, 0), IVORY),
      part(new BoxGeometry(2, 2, 11).translate(4.6, 30.5, 0), IVORY),
    ],
  );
}

function tower() {
  const battlements = [0, 1, 2, 3, 4, 5].map((side) =>
    new BoxGeometry(7, 5, 3.6).translate(0, 40, 10.6).rotateY((side * Math.PI) / 3),
  );
  return model(
    [drum(9.6, 13, 2, 30), drum(13, 13, 32, 38), ...battlements],
    [
      part(drum(14.4, 15, 0, 2.4), IVORY),
      part(drum(13.6, 9.8, 27, 32), IVORY),
      part(drum(9, 9, 38, 38.6), IVORY),
      part(new BoxGeometry(6, 10, 3).translate(0, 7.4, 11.4), WOOD),
      part(drum(0.8, 0.8, 38, 58), WOOD),
      part(new BoxGeometry(12, 7, 0.8).translate(6.5, 54, 0), GOLD),
    ],
  );
}

/** The cloud that a fight raises, with sparks in the attacker's colour. */
function dust() {
  /** @type {(size: number, far: number, height: number, offset: number) => BufferGeometry[]} */
  const ring = (size, far, height, offset) =>
    [0, 1, 2, 3, 4].map((at) =>
      new IcosahedronGeometry(size - (at % 2))
        .translate(far, height + 4 * (at % 3), 0)
        .rotateY(1.26 * at + offset),
    );
  return model(
    ring(2.6, 24, 18, 0.6),
    ring(6, 11, 4, 0).map((puff) => part(puff, "#fff")),
  );
}

export const pieceModels = () => ({ soldier: soldier(), horse: horse(), tower: tower(), dust: dust() });

/**
 * The pieces that stand for a number of armies, largest first: a tower is ten, and a horse is five.
 * @param {number} armies
 * @param {number} most How many pieces there is room for.
 * @returns {Kind[]}
 */
export function piecesFor(armies, most) {
  const towers = Array(Math.floor(armies / 10)).fill("tower");
  const horses = Array(Math.floor((armies % 10) / 5)).fill("horse");
  return [...towers, ...horses, ...Array(armies % 5).fill("soldier")].slice(0, most);
}
