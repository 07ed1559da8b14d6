// The pieces that stand on each territory. They follow the counts, whatever changed them.

import { easeOut } from "./animator.js";
import { territories } from "./geography.js";
import { piecesFor } from "./piece-models.js";
import { Piece } from "./pieces.js";

/** @import { Animator } from "./animator.js" */
/** @import { Pieces } from "./pieces.js" */
/** @import { Drawn } from "../types.js" */

/** Where pieces stand, east and south of the centre. The count's token is between them, and the name in front. */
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

export class Garrisons {
  /** @type {Record<string, Piece[]>} */
  #standing = {};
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

  /** @type {(piece: Piece, id: string, post: number, delay: number) => Piece} */
  #arrive = (piece, id, post, delay) => {
    const { x, y, z } = territories[id].centre;
    const [east, south] = POSTS[post].map((far) => far * (piece.kind === "soldier" ? 1 : LARGE_SPREAD));
    // Soldiers turn a little outwards, and a horse shows its profile.
    piece.rotation.y = piece.kind === "horse" && east < 0 ? Math.PI + 0.3 : Math.sign(east) * 0.25;
    this.#pieces.onTable.add(piece);
    this.#animator.play(piece, {
      duration: 320,
      delay: delay + 40 * post,
      step(progress) {
        piece.position.set(x + east, y + DROP_HEIGHT * (1 - progress ** 2), z + south);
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
        if (progress === 1) this.#pieces.onTable.delete(piece);
      },
    });
  };
}
