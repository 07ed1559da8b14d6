// Acts a step's events out with soldiers that come and go: they march, meet at a border, and fall.

import { MathUtils } from "../vendor/three.js";
import { showsMotion } from "./animator.js";
import { PIECE_SIZE } from "./garrisons.js";
import { Piece } from "./pieces.js";
import { routeBetween } from "./routes.js";

/** @import { Animator } from "./animator.js" */
/** @import { Pieces } from "./pieces.js" */
/** @import { Event, Holding, Roll } from "../types.js" */
/** @import { Route } from "./routes.js" */

const { smoothstep } = MathUtils;
const FIGHT_MS = 1100;
/** The share of a fight after which the two sides have met. */
const CLASH = 0.35;
const MARCH_MS = 800;
const LONGEST_COLUMN = 4;
const RANK_SPACING = 23;
/** Fast bots can send a whole turn at once. Only its last moves are acted out. */
const MOST_MOVES = 4;

/**
 * Puts a soldier on a route, facing along it and bobbing as it walks.
 * @type {(piece: Piece, route: Route, share: number, aside: number) => void}
 */
function walk(piece, route, share, aside) {
  const ahead = route(share + 0.02).sub(route(share));
  const heading = Math.atan2(ahead.x, ahead.z);
  piece.rotation.set(0, heading, 0.12 * Math.sin(share * 26));
  piece.position.copy(route(share));
  piece.position.x += aside * Math.cos(heading);
  piece.position.z -= aside * Math.sin(heading);
  piece.position.y += 3 + 5 * Math.abs(Math.sin(share * 26));
}

export class Marches {
  #animator;
  #pieces;

  /**
   * @param {Animator} animator
   * @param {Pieces} pieces
   */
  constructor(animator, pieces) {
    this.#animator = animator;
    this.#pieces = pieces;
  }

  /**
   * @param {Event[]} events
   * @param {Record<string, Holding>} land
   * @returns {Record<string, number>} How long it takes, in milliseconds, until each target is reached.
   */
  play(events, land) {
    /** @type {Record<string, number>} */
    const arrivals = {};
    if (!showsMotion()) return arrivals;
    for (const event of events.filter((event) => "from" in event).slice(-MOST_MOVES)) {
      if (event.type === "attacked") {
        this.#fight(event);
        arrivals[event.to] = CLASH * FIGHT_MS;
      } else {
        const delay = event.to in arrivals ? FIGHT_MS / 2 : 0;
        const friendly = Object.keys(land).filter((id) => land[id].owner === event.seat);
        this.#march(event, routeBetween(event.from, event.to, friendly), delay);
        arrivals[event.to] = delay + MARCH_MS * 0.7;
      }
    }
    return arrivals;
  }

  /** Each die is a soldier, and as many of them fall as their side has lost. @param {Roll} roll */
  #fight(roll) {
    const sides = /** @type {const} */ ([
      [roll.seat, routeBetween(roll.from, roll.to), roll.attackerDice.length, roll.attackerLosses],
      [roll.defender, routeBetween(roll.to, roll.from), roll.defenderDice.length, roll.defenderLosses],
    ]);
    const border = routeBetween(roll.from, roll.to)(0.5);
    this.#send(new Piece("dust", roll.seat), 420, 0.85 * CLASH * FIGHT_MS, (piece, progress) => {
      piece.position.copy(border).setY(border.y + 8 + 26 * progress);
      piece.rotation.y = progress;
      piece.scale.multiplyScalar(0.5 + 0.8 * progress);
    });
    for (const [seat, route, count, losses] of sides) {
      for (let index = 0; index < count; index++) {
        this.#send(new Piece("soldier", seat), FIGHT_MS, 0, (piece, progress) => {
          const falls = index < losses;
          const advance = smoothstep(progress, 0, CLASH) - (falls ? 0 : smoothstep(progress, 0.65, 1));
          walk(piece, route, 0.16 + 0.25 * advance, (index - (count - 1) / 2) * RANK_SPACING);
          if (falls) piece.rotation.x = (-Math.PI / 2) * smoothstep(progress, CLASH, CLASH + 0.22);
        });
      }
    }
  }

  /**
   * @param {{ seat: number, armies: number }} move
   * @param {Route} route
   * @param {number} delay
   */
  #march({ seat, armies }, route, delay) {
    for (let index = 0; index < Math.min(armies, LONGEST_COLUMN); index++) {
      this.#send(new Piece("soldier", seat), MARCH_MS, delay + 110 * index, (piece, progress) =>
        walk(piece, route, progress, 0),
      );
    }
  }

  /**
   * Brings a piece on for the length of one animation. It grows at the start and shrinks at the end.
   * @param {Piece} piece
   * @param {number} duration
   * @param {number} delay
   * @param {(piece: Piece, progress: number) => void} pose
   */
  #send(piece, duration, delay, pose) {
    this.#pieces.onTable.add(piece);
    this.#animator.play(piece, {
      duration,
      delay,
      step: (progress) => {
        piece.scale.setScalar(PIECE_SIZE * (smoothstep(progress, 0, 0.1) - smoothstep(progress, 0.88, 1)));
        pose(piece, progress);
        if (progress === 1) this.#pieces.onTable.delete(piece);
      },
    });
  }
}
