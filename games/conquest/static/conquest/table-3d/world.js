// Puts the 3D table together, and keeps it in step with what the board shows. It knows no rules.

import { DirectionalLight, HemisphereLight, Scene } from "../vendor/three.js";
import { Animator } from "./animator.js";
import { Arrow } from "./arrow.js";
import { Dice } from "./dice.js";
import { Garrisons } from "./garrisons.js";
import { Isles } from "./isles.js";
import { Marches } from "./marches.js";
import { currentPalette, prefersDark } from "./palette.js";
import { Pieces } from "./pieces.js";
import { scenery } from "./scenery.js";
import { Sea } from "./sea.js";
import { Steering } from "./steering.js";
import { pixelRatio, Surface } from "./surface.js";
import { Viewpoint } from "./viewpoint.js";

/** @import { Drawn, Event } from "../types.js" */

/** The side of each texture: the larger one only where the screen can show its detail. */
const texturePixels = () => (Math.min(innerWidth, innerHeight) * pixelRatio() > 600 ? 2048 : 1024);

function sunWithShadows() {
  const sun = new DirectionalLight();
  sun.position.set(-760, 1000, 300);
  sun.castShadow = true;
  Object.assign(sun.shadow.camera, { left: -820, right: 820, top: 660, bottom: -660, near: 600, far: 2000 });
  sun.shadow.mapSize.setScalar(texturePixels());
  sun.shadow.normalBias = 1.2;
  sun.shadow.radius = 2;
  return sun;
}

export class World {
  /** Called before a frame in which the camera has moved, so that the labels move with it. */
  onCameraMove = () => {};
  viewpoint = new Viewpoint();
  #cameraMoved = false;
  #animator = new Animator(() => this.#draw());
  steering = new Steering(this.viewpoint, this.#animator, () => {
    this.#cameraMoved = true;
    this.#animator.redraw();
  });
  #sun = sunWithShadows();
  #sky = new HemisphereLight();
  #sea = new Sea();
  #pieces = new Pieces();
  #garrisons = new Garrisons(this.#animator, this.#pieces);
  #marches = new Marches(this.#animator, this.#pieces);
  #arrow = new Arrow(this.#animator);
  #isles;
  #surface;
  #dice;
  /** @type {Event[] | null} */
  #events = null;
  #shown = "";

  /**
   * Throws if the browser has no WebGL 2.
   * @param {() => void} onLost Called if the browser takes WebGL away later.
   */
  constructor(onLost) {
    const scene = new Scene();
    this.#surface = new Surface(scene, this.viewpoint.camera, onLost);
    this.#surface.renderer.shadowMap.enabled = true;
    this.#dice = new Dice(onLost);
    this.#isles = new Isles(this.#animator, texturePixels());
    scene.add(this.#sun, this.#sky, this.#sea.mesh, this.#isles.group, scenery());
    scene.add(this.#pieces.group, this.#arrow.mesh);
    this.#applyTheme();
    prefersDark.addEventListener("change", this.#applyTheme);
  }

  /** The table goes under the labels, and the dice over them. @param {HTMLElement} box */
  attach(box) {
    box.append(this.#surface.canvas, this.#dice.surface.canvas);
  }

  /** @type {(width: number, height: number) => void} */
  resize = (width, height) => {
    if (!width || !height || (width === this.viewpoint.width && height === this.viewpoint.height)) return;
    this.#surface.resize(width, height);
    this.viewpoint.resize(width, height);
    this.#dice.resize();
    this.steering.refit();
    // Resizing clears a canvas, so it is drawn again before the browser can show it empty.
    if (this.#shown) this.#draw();
  };

  /** @param {Drawn} drawn */
  show(drawn) {
    const { land, planned, way, trail, events, markOf } = drawn;
    // The events that came before the table was opened are not acted out.
    const fresh = this.#events && events !== this.#events ? events : [];
    this.#events = events;
    // The board is rendered for many reasons, such as a line of chat, which must not cost a frame.
    const shown = JSON.stringify([land, planned, way, trail, Object.keys(land).map(markOf)]);
    if (shown !== this.#shown) {
      this.#shown = shown;
      this.#isles.show(drawn);
      const arrivals = this.#marches.play(fresh, land);
      this.#garrisons.show(drawn, arrivals);
      this.#arrow.show(way, Object.keys(arrivals).length > 0);
      this.#dice.show(trail?.roll);
      this.#animator.redraw();
    }
    // While the player must decide, or a move is pointed out, the camera stays where they left it.
    if (drawn.isDeciding || drawn.pointedOut.length || !trail) this.steering.stopFollowing();
    else if (fresh.some((event) => "from" in event || event.type === "reinforced")) {
      this.steering.follow([trail.from ?? trail.to, trail.to]);
    }
  }

  dispose() {
    prefersDark.removeEventListener("change", this.#applyTheme);
    this.steering.dispose();
    this.#animator.dispose();
    this.#dice.dispose();
    this.#surface.dispose();
  }

  #applyTheme = () => {
    const palette = currentPalette();
    this.#sun.color.set(palette.sun);
    this.#sun.intensity = palette.sunlight;
    this.#sky.color.set(palette.sky);
    this.#sky.groundColor.set(palette.bounce);
    this.#sky.intensity = palette.skylight;
    this.#sea.paint(palette, texturePixels());
    this.#animator.redraw();
  };

  #draw() {
    if (this.#cameraMoved) this.onCameraMove();
    this.#cameraMoved = false;
    this.#garrisons.face(this.steering.turn);
    this.#pieces.update();
    this.#surface.draw();
  }
}
