// The chart's shapes as places in space. A unit is one of the chart's, x runs east, y up and z south.

import { chart } from "../map-data.js";
import { QuadraticBezierCurve3, Vector3 } from "../vendor/three.js";

/** A tilted camera shortens the map from north to south, so the table is drawn longer that way. */
export const STRETCH = 1.34;
/** @type {Record<string, number>} How high each isle's lowest territory is above the sea. */
const ISLE_HEIGHTS = {
  northreach: 22,
  highspire: 26,
  emberwild: 20,
  saltmarsh: 16,
  duskvale: 20,
  sunfold: 19,
};
/** An isle's territories are terraces that rise to the north, so that none hides the one behind it. */
const TERRACE_STEP = 4;
/** @type {Record<string, number>} These names are lifted, or their isles would rise in front of them. */
const TITLE_HEIGHTS = { northreach: 50, emberwild: 48, saltmarsh: 24 };
const LANE_ARCH = 26;

/** @type {(x: number, y: number, height?: number) => Vector3} */
export const fromChart = (x, y, height = 0) => new Vector3(x - 500, height, (y - 500) * STRETCH);

/** @param {string} path */
const numbersIn = (path) => (path.match(/-?[\d.]+/g) ?? []).map(Number);

/**
 * The corners of each closed line in one of the chart's paths. A line is a start and then relative steps.
 * @param {string} path
 * @param {number} height
 */
function outlinesOf(path, height) {
  return (path.match(/M[^M]+/g) ?? []).map((line) => {
    const steps = numbersIn(line);
    const corners = [];
    for (let index = 0, x = 0, y = 0; index < steps.length; index += 2) {
      corners.push(fromChart((x += steps[index]), (y += steps[index + 1]), height));
    }
    return corners.filter((corner, index, all) => !corner.equals(all[(index + 1) % all.length]));
  });
}

/** Each territory's flat top, and the centre at which its armies stand. */
export const territories = Object.fromEntries(
  Object.entries(chart.regions).flatMap(([region, { territories: ids }]) =>
    ids.map((id) => {
      const { at, d } = chart.territories[id];
      const southOfIt = ids.filter((other) => chart.territories[other].at[1] > at[1]);
      const height = ISLE_HEIGHTS[region] + TERRACE_STEP * southOfIt.length;
      return [id, { id, region, centre: fromChart(...at, height), outline: outlinesOf(d, height)[0] }];
    }),
  ),
);

/** Where each isle's name goes. */
export const titles = Object.fromEntries(
  Object.entries(chart.regions).map(([id, { at }]) => [id, fromChart(...at, TITLE_HEIGHTS[id])]),
);

/** The rocks that belong to nobody. The chart's coast lists them after the isles. */
export const islets = outlinesOf(chart.coast, 12).slice(Object.keys(chart.regions).length);

/**
 * Whether a point is inside an outline, by counting the edges to its east.
 * @type {(outline: Vector3[], point: Vector3) => boolean}
 */
function encloses(outline, { x, z }) {
  const crossed = outline.filter((a, index) => {
    const b = outline[(index + 1) % outline.length];
    return a.z > z !== b.z > z && x < a.x + ((z - a.z) / (b.z - a.z)) * (b.x - a.x);
  });
  return crossed.length % 2 === 1;
}

/**
 * A point of the chart that is on land: its territory, and its place on that territory's top.
 * @param {number} x
 * @param {number} y
 */
function onLand(x, y) {
  const point = fromChart(x, y);
  const [territory] = Object.values(territories).filter(({ outline }) => encloses(outline, point));
  return { territory, point: point.setY(territory.centre.y) };
}

/** @param {string} layer */
const partsOf = (layer) => (String(chart.over[layer].d).match(/M[^M]+/g) ?? []).map(numbersIn);

/** Where the chart draws a tree or a hill. */
export const terrain = partsOf("terrain").map(([x, y]) => onLand(x, y));

export const lanes = partsOf("lanes").map(([x, y, bendX, bendY, endX, endY]) => {
  const [start, end] = [onLand(x, y), onLand(endX, endY)];
  const bend = fromChart(bendX, bendY, Math.max(start.point.y, end.point.y) + LANE_ARCH);
  const curve = new QuadraticBezierCurve3(start.point, bend, end.point);
  return { from: start.territory.id, to: end.territory.id, curve };
});

/**
 * A number from 0 to 1 that looks random, but is always the same for a place.
 * @type {(place: { x: number, z: number }, salt?: number) => number}
 */
export const noiseAt = ({ x, z }, salt = 0) =>
  Math.abs(Math.sin(x * 12.9898 + z * 78.233 + salt * 37.719) * 43758.5453) % 1;
