// A canvas that WebGL draws a scene on, and the freeing of all that it holds.

import { Mesh, WebGLRenderer } from "../vendor/three.js";

/** @import { PerspectiveCamera, Scene } from "../vendor/three.js" */

/** A denser canvas than this costs a phone much, and looks no better. */
const MOST_PIXEL_RATIO = 2;

export const pixelRatio = () => Math.min(devicePixelRatio, MOST_PIXEL_RATIO);

export class Surface {
  canvas = document.createElement("canvas");
  #onLost;

  /**
   * Throws if the browser has no WebGL 2.
   * @param {Scene} scene
   * @param {PerspectiveCamera} camera
   * @param {() => void} onLost Called if the browser takes the context away.
   */
  constructor(scene, camera, onLost) {
    const context = this.canvas.getContext("webgl2", { antialias: true, powerPreference: "low-power" });
    if (!context) throw new Error("This browser has no WebGL 2.");
    this.renderer = new WebGLRenderer({ canvas: this.canvas, context, alpha: true });
    this.scene = scene;
    this.camera = camera;
    this.#onLost = onLost;
    this.canvas.addEventListener("webglcontextlost", onLost);
    this.canvas.setAttribute("aria-hidden", "true");
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  resize(width, height) {
    this.renderer.setDrawingBufferSize(width, height, pixelRatio());
    this.camera.aspect = width / height;
    this.camera.updateProjectionMatrix();
  }

  draw() {
    this.renderer.render(this.scene, this.camera);
  }

  dispose() {
    this.canvas.removeEventListener("webglcontextlost", this.#onLost);
    for (const mesh of this.scene.getObjectsByProperty("isMesh", true)) {
      if (!(mesh instanceof Mesh)) continue;
      mesh.geometry.dispose();
      mesh.material.map?.dispose();
      mesh.material.dispose();
    }
    this.renderer.dispose();
    // A browser allows a page only a few contexts, and would keep this one until it collects garbage.
    if (!this.renderer.getContext().isContextLost()) this.renderer.forceContextLoss();
    this.canvas.remove();
  }
}
