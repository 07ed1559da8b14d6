// The ways that marching pieces take, so that they walk on land and lanes rather than over open water.

import { lanes, territories } from "./geography.js";

/** @import { Vector3 } from "../vendor/three.js" */
/** @typedef {(share: number) => Vector3} Route Gives the point at a share of the way, from 0 to 1. */

/** @type {(one: string, other: string) => (typeof lanes)[0] | undefined} */
const laneBetween = (one, other) =>
  lanes.find(({ from, to }) => (from === one && to === other) || (from === other && to === one));

/** @type {(one: string, other: string) => boolean} */
const outlinesTouch = (one, other) =>
  territories[one].region === territories[other].region &&
  territories[one].outline.some((a) => territories[other].outline.some((b) => a.x === b.x && a.z === b.z));

/**
 * The shortest chain of territories from one to another. Without one, it is just the two ends.
 * @param {string} from
 * @param {string} to
 * @param {string[]} through The territories that may be crossed.
 */
function chainBetween(from, to, through) {
  const chains = new Map([[from, [from]]]);
  for (const [end, chain] of chains) {
    if (end === to) return chain;
    for (const next of [to, ...through]) {
      const isNextDoor = !chains.has(next) && (laneBetween(end, next) || outlinesTouch(end, next));
      if (isNextDoor) chains.set(next, [...chain, next]);
    }
  }
  return [from, to];
}

/**
 * @param {string} from
 * @param {string} to
 * @param {string[]} [through] The territories that may be crossed.
 * @returns {Route}
 */
export function routeBetween(from, to, through = []) {
  const stops = chainBetween(from, to, through).flatMap((id, index, chain) => {
    const lane = laneBetween(id, chain[index + 1]);
    const crossing = lane?.curve.getPoints(4) ?? [];
    return [territories[id].centre, ...(lane?.from === id ? crossing : crossing.reverse())];
  });
  const legs = stops.slice(1).map((stop, index) => stop.distanceTo(stops[index]));
  const length = legs.reduce((sum, leg) => sum + leg);
  return (share) => {
    let [leg, left] = [0, share * length];
    while (leg < legs.length - 1 && left > legs[leg]) left -= legs[leg++];
    return stops[leg].clone().lerp(stops[leg + 1], left / legs[leg]);
  };
}
