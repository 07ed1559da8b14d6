// The pieces that stand on each territory. They follow the counts, whatever changed them.

import { Object3D } from "../vendor/three.js";
import { easeOut } from "./animator.js";
import { territories } from "./geography.js";
import { piecesFor } from "./piece-models.js";
import { Piece } from "./pieces.js";

/** @import { Animator } from "./animator.js" */
/** @import { Pieces } from "./pieces.js" */
/** @import { Drawn } from "../types.js" */

/** Where pieces stand, right of the centre and in front of it. They leave room for the count and the name. */
const POSTS = [
  [-39, 10],
  [39, 10],
  [-27, -28],
  [27, -28],
  [0, -50],
];
/** A horse or a tower is wider than a soldier, and stands further out. */
const LARGE_SPREAD = 1.15;
const DROP_HEIGHT = 60;
export const PIECE_SIZE = 1.3;

/** @param {import("../vendor/three.js").Vector3} centre */
function campAt(centre) {
  const camp = new Object3D();
  camp.position.copy(centre);
  return camp;
}

export class Garrisons {
  /** @type {Record<string, Piece[]>} */
  #standing = {};
  /** A territory's pieces stand in its camp, which turns with the camera so that no label hides them. */
  #camps = Object.fromEntries(Object.values(territories).map(({ id, centre }) => [id, campAt(centre)]));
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
   * @param {Drawn} drawn
   * @param {Record<string, number>} delays How long a territory's change waits for a fight or a march there.
   */
  show({ land, planned }, delays) {
    for (const [id, { owner, armies }] of Object.entries(land)) {
      const before = this.#standing[id] ?? [];
      const delay = delays[id] ?? 0;
      const after = piecesFor(armies + (planned[id] ?? 0), POSTS.length).map((kind, post) =>
        before[post]?.kind === kind && before[post].seat === owner
          ? before[post]
          : this.#arrive(new Piece(kind, owner), id, post, delay),
      );
      for (const piece of before) if (!after.includes(piece)) this.#leave(piece, delay / 2);
      this.#standing[id] = after;
    }
  }

  /** @param {number} turn The camera's. */
  face(turn) {
    for (const camp of Object.values(this.#camps)) camp.rotation.y = turn;
  }

  /** @type {(piece: Piece, id: string, post: number, delay: number) => Piece} */
  #arrive = (piece, id, post, delay) => {
    const [right, front] = POSTS[post].map((far) => far * (piece.kind === "soldier" ? 1 : LARGE_SPREAD));
    // A piece turns a little towards the sun, and a horse looks away from the count.
    piece.rotation.y = (piece.kind === "horse" && right < 0 ? Math.PI : 0) - 0.35;
    this.#camps[id].add(piece);
    this.#pieces.onTable.add(piece);
    this.#animator.play(piece, {
      duration: 320,
      delay: delay + 40 * post,
      step(progress) {
        piece.position.set(right, DROP_HEIGHT * (1 - progress ** 2), front);
        piece.scale.setScalar(PIECE_SIZE * easeOut(progress));
      },
    });
    return piece;
  };

  /** @type {(piece: Piece, delay: number) => void} */
  #leave = (piece, delay) => {
    const size = piece.scale.x;
    this.#animator.play(piece, {
      duration: 220,
      delay,
      step: (progress) => {
        piece.scale.setScalar(size * (1 - progress));
        if (progress === 1) this.#pieces.onTable.delete(piece.removeFromParent());
      },
    });
  };
}
