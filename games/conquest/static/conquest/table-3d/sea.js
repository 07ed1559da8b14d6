// The sea: one flat sheet, painted with the shallows, the surf and the chart's compass rose.

import { chart } from "../map-data.js";
import { Mesh, MeshLambertMaterial, PlaneGeometry, SRGBColorSpace } from "../vendor/three.js";
import { noiseAt, STRETCH } from "./geography.js";
import { chartPen, stroke, textureOf } from "./modelling.js";

/** @import { Palette } from "./palette.js" */

/** How far the painting reaches beyond the chart. Past it, the sea repeats the colour of its edge. */
const MARGIN = 330;
const PAINTED = 1000 + 2 * MARGIN;
const SHEET = 12 * PAINTED;
const SHELF_STEPS = 14;

/**
 * Water that grows paler towards the coasts. It is painted small, so enlarging it blurs the steps.
 * @param {Palette} palette
 * @param {Path2D} coast
 */
function depths({ deep, open, shallows }, coast) {
  const pen = chartPen(256, MARGIN);
  const glow = pen.createRadialGradient(500, 500, 380, 500, 500, PAINTED / 2);
  glow.addColorStop(0, open);
  glow.addColorStop(1, deep);
  pen.fillStyle = glow;
  pen.fillRect(-MARGIN, -MARGIN, PAINTED, PAINTED);
  for (let step = 0; step < SHELF_STEPS; step++) {
    const nearness = (step + 1) / SHELF_STEPS;
    pen.globalAlpha = 0.015 + 0.3 * nearness ** 4;
    stroke(pen, coast, shallows, 34 + 150 * (1 - nearness) ** 1.6);
  }
  return pen.canvas;
}

/** Small crests, scattered over the open water. */
function crests() {
  const path = new Path2D();
  for (let index = 0; index < 900; index++) {
    const [east, south, size] = [1, 2, 3].map((salt) => noiseAt({ x: index, z: index }, salt));
    const [x, y, reach] = [east * PAINTED - MARGIN, south * PAINTED - MARGIN, 4 + 6 * size];
    if (Math.hypot(x - 500, y - 500) > PAINTED / 2 - 30) continue;
    path.moveTo(x - reach, y);
    path.quadraticCurveTo(x - reach / 3, y, x, y - reach / 3);
    path.quadraticCurveTo(x + reach / 3, y, x + reach, y);
  }
  return path;
}

/**
 * @param {Palette} palette
 * @param {number} pixels
 */
function painting(palette, pixels) {
  const coast = new Path2D(chart.coast);
  const pen = chartPen(pixels, MARGIN);
  /** @param {string} layer */
  const inked = (layer) => new Path2D(String(chart.under[layer].d));
  // The outer line of surf is a wide stroke whose middle is erased.
  pen.globalAlpha = 0.34;
  stroke(pen, coast, palette.foam, 53);
  pen.globalAlpha = 1;
  pen.globalCompositeOperation = "destination-out";
  stroke(pen, coast, "#000", 49.5);
  pen.globalCompositeOperation = "source-over";
  pen.globalAlpha = 0.85;
  stroke(pen, coast, palette.foam, 32);
  pen.globalAlpha = 0.2;
  stroke(pen, crests(), palette.foam, 1.5);
  pen.globalAlpha = 0.6;
  pen.fillStyle = palette.foam;
  pen.fill(inked("roseLight"));
  for (const layer of ["dial", "roseDark"]) stroke(pen, inked(layer), palette.foam, 1.3);
  pen.globalAlpha = 1;
  pen.globalCompositeOperation = "destination-over";
  pen.drawImage(depths(palette, coast), -MARGIN, -MARGIN, PAINTED, PAINTED);

  const texture = textureOf(pen);
  texture.colorSpace = SRGBColorSpace;
  texture.repeat.setScalar(SHEET / PAINTED);
  texture.center.setScalar(0.5);
  return texture;
}

export class Sea {
  mesh = new Mesh(
    new PlaneGeometry(SHEET, SHEET * STRETCH, 12, 12).rotateX(-Math.PI / 2),
    new MeshLambertMaterial(),
  );

  constructor() {
    this.mesh.receiveShadow = true;
    // Drawn after the isles, the sea is not shaded where they hide it.
    this.mesh.renderOrder = 1;
  }

  /**
   * @param {Palette} palette
   * @param {number} pixels The side of the texture.
   */
  paint(palette, pixels) {
    this.mesh.material.map?.dispose();
    this.mesh.material.map = painting(palette, pixels);
  }
}
