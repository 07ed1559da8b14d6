// Every piece on the table. All pieces of a kind are drawn in one call, as copies of one model.

import { Group, InstancedMesh, MeshPhongMaterial, Object3D } from "../vendor/three.js";
import { SEAT_COLOURS } from "./palette.js";
import { pieceModels } from "./piece-models.js";

/** @import { Kind } from "./piece-models.js" */

/** There is room for every garrison and many marches. Pieces beyond this number are not drawn. */
const MOST_OF_A_KIND = 400;
/** A piece is darker than its seat's colour, so that it stands out on its own land. */
const BODY_COLOURS = SEAT_COLOURS.map((colour) => colour.clone().multiplyScalar(0.8));

export class Piece extends Object3D {
  /**
   * @param {Kind} kind
   * @param {number} seat
   */
  constructor(kind, seat) {
    super();
    this.kind = kind;
    this.seat = seat;
    // A piece first faces its way, and then leans or falls from there. It has no size until it is animated.
    this.rotation.order = "YXZ";
    this.scale.setScalar(0);
  }
}

export class Pieces {
  group = new Group();
  /** @type {Set<Piece>} */
  onTable = new Set();
  #meshes;

  constructor() {
    const material = new MeshPhongMaterial({ vertexColors: true, shininess: 50, specular: "#555" });
    this.#meshes = Object.entries(pieceModels()).map(([kind, model]) => {
      const [body, trim] = [model.body, model.trim].map((geometry) => {
        const mesh = new InstancedMesh(geometry, material, MOST_OF_A_KIND);
        // Every copy starts white. With colours on both meshes, they share one shader.
        mesh.setColorAt(0, material.color);
        mesh.castShadow = true;
        mesh.frustumCulled = false;
        return mesh;
      });
      this.group.add(body, trim);
      return { kind, body, trim };
    });
  }

  /** Copies the pieces' places into the meshes, before a frame is drawn. */
  update() {
    for (const { kind, body, trim } of this.#meshes) {
      const pieces = [...this.onTable].filter((piece) => piece.kind === kind).slice(0, MOST_OF_A_KIND);
      pieces.forEach((piece, index) => {
        piece.updateWorldMatrix(true, false);
        body.setMatrixAt(index, piece.matrixWorld);
        trim.setMatrixAt(index, piece.matrixWorld);
        body.setColorAt(index, BODY_COLOURS[piece.seat]);
      });
      body.count = trim.count = pieces.length;
      body.instanceMatrix.needsUpdate = trim.instanceMatrix.needsUpdate = true;
      if (body.instanceColor) body.instanceColor.needsUpdate = true;
    }
  }
}
