// What stands still on the table: each isle's trees or hills, the sea lanes and a few ships.

import { BoxGeometry, ConeGeometry, CylinderGeometry, IcosahedronGeometry } from "../vendor/three.js";
import { fromChart, lanes, noiseAt, terrain } from "./geography.js";
import { part, stillModel } from "./modelling.js";
import { IVORY, RED } from "./palette.js";

/** @import { BufferGeometry, Vector3 } from "../vendor/three.js" */

const WOOD = "#7a5232";
const SNOW = "#ffffff";
const LANE_DASH = 10;
/** Scenery keeps this far from a territory's centre, where the armies stand. */
const CLEARING = 66;
const PORT_CLEARING = 30;
const PORTS = lanes.flatMap(({ curve }) => [curve.v0, curve.v2]);
/** The share of the chart's trees and hills that is left out, as solid ones crowd the land more. */
const THINNING = 0.25;
/** Each ship's place on the chart, and its heading. */
const SHIPS = [
  [300, 700, 0.9],
  [600, 720, 2.1],
  [-70, 520, 1.1],
  [990, 470, 3.6],
];

/** @type {(radius: number, height: number, sides: number, base: number, colour: string) => BufferGeometry} */
const cone = (radius, height, sides, base, colour) =>
  part(new ConeGeometry(radius, height, sides, 1, true).translate(0, base + height / 2, 0), colour);

/** @type {(top: number, bottom: number, height: number, colour: string) => BufferGeometry} */
const column = (top, bottom, height, colour) =>
  part(new CylinderGeometry(top, bottom, height, 6).translate(0, height / 2, 0), colour);

/** @type {(radius: number, height: number, colour: string) => BufferGeometry} */
const lump = (radius, height, colour) =>
  part(new IcosahedronGeometry(radius).translate(0, height, 0), colour);

/** @type {Record<string, (variety: number) => BufferGeometry[]>} `variety` is from 0 to 1. */
const LANDMARKS = {
  northreach: () => [
    column(1.5, 1.5, 5, WOOD),
    cone(9, 14, 6, 4, "#2c6b4f"),
    cone(6.8, 12, 6, 11, "#3b8260"),
    cone(4.2, 9, 6, 18, SNOW),
  ],
  highspire: () => [
    cone(18, 34, 5, 0, "#8f8d96"),
    cone(7.6, 13.4, 5, 21, SNOW),
    cone(11, 17, 5, 0, "#a5a1a3").translate(11, 0, 5),
  ],
  emberwild: (variety) =>
    variety > 0.5
      ? [column(5.5, 16, 19, "#7a5f58"), lump(4.6, 18, "#ff6a1f"), lump(2.6, 27, "#d8d2cc")]
      : [column(1.3, 1.8, 8, WOOD), lump(8, 13, "#cf4f2a")],
  saltmarsh: () => [
    column(11, 12, 0.8, "#7fd3d0"),
    ...[-4, 0, 4].map((x) =>
      cone(2, 18 - Math.abs(x), 4, 0, "#6b8f3a")
        .rotateZ(-x / 14)
        .translate(x, 0, -6),
    ),
    lump(3.5, 1, "#9b9482").translate(9, 0, 4),
  ],
  duskvale: (variety) => [
    column(1.4, 2, 9, WOOD),
    lump(9.5, 15, variety > 0.5 ? "#3d7d55" : "#5a9650"),
    lump(6, 9, "#34694f").translate(7, 0, 3),
  ],
  sunfold: () => [
    column(1.1, 2, 21, "#a97c4a"),
    ...[0, 1, 2, 3, 4, 5].map((leaf) =>
      cone(3, 14, 3, 0, leaf % 2 ? "#4c9e48" : "#6bb84f")
        .rotateZ(1.9)
        .rotateY(leaf * 1.05)
        .translate(0, 22, 0),
    ),
  ],
};

/** @type {(parts: BufferGeometry[], place: Vector3, heading: number, size: number) => BufferGeometry[]} */
const placed = (parts, { x, y, z }, heading, size) =>
  parts.map((one) => one.scale(size, size, size).rotateY(heading).translate(x, y, z));

function landmarks() {
  return terrain
    .filter(({ territory, point }) => point.distanceTo(territory.centre) > CLEARING)
    .filter(({ point }) => noiseAt(point) > THINNING)
    .filter(({ point }) => PORTS.every((port) => port.distanceTo(point) > PORT_CLEARING))
    .flatMap(({ territory, point }) => {
      const [variety, heading, size] = [1, 2, 3].map((salt) => noiseAt(point, salt));
      return placed(LANDMARKS[territory.region](variety), point, heading * 2 * Math.PI, 0.8 + 0.45 * size);
    });
}

/** A lane arches over the water in red and white, as it is dashed on the chart. */
function seaLanes() {
  return lanes.flatMap(({ curve }) => {
    const count = 2 * Math.round(curve.getLength() / LANE_DASH / 2) + 1;
    const dashes = Array.from({ length: count }, (_, index) => {
      const share = (index + 0.5) / count;
      const { x, y, z } = curve.getPointAt(share);
      const dash = new BoxGeometry(9, 3, curve.getLength() / count).lookAt(curve.getTangentAt(share));
      return part(dash.translate(x, y + 1, z), index % 2 ? RED : IVORY);
    });
    const ports = [curve.v0, curve.v2].flatMap((port) =>
      placed([column(8, 9, 4, IVORY), column(5, 5, 6, RED)], port, 0, 1),
    );
    return [...dashes, ...ports];
  });
}

const ship = () => [
  column(8, 5, 7, WOOD).scale(0.85, 1, 2.5),
  column(0.8, 0.8, 38, WOOD),
  cone(13, 27, 4, 9, IVORY).scale(0.3, 1, 1).translate(0, 0, -2),
  cone(7, 17, 4, 8, IVORY).scale(0.3, 1, 1).translate(0, 0, 14),
  part(new BoxGeometry(0.6, 3.5, 8).translate(0, 37, -4), RED),
];

export function scenery() {
  const ships = SHIPS.flatMap(([x, y, heading]) => placed(ship(), fromChart(x, y), heading, 1));
  return stillModel([...landmarks(), ...seaLanes(), ...ships]);
}
