// Builds models out of coloured parts, and textures out of drawings.

import {
  BufferGeometry,
  CanvasTexture,
  Color,
  Float32BufferAttribute,
  mergeGeometries,
  Mesh,
  MeshLambertMaterial,
} from "../vendor/three.js";

/** @import { Vector3 } from "../vendor/three.js" */

/**
 * A geometry in one colour, in the form that lets it be merged with any other part.
 * @param {BufferGeometry} geometry
 * @param {string | Color} colour
 */
export function part(geometry, colour) {
  const painted = geometry.index ? geometry.toNonIndexed() : geometry;
  const rgb = new Color(colour).toArray();
  const colours = Float32Array.from(
    { length: 3 * painted.attributes.position.count },
    (_, at) => rgb[at % 3],
  );
  return painted.deleteAttribute("uv").setAttribute("color", new Float32BufferAttribute(colours, 3));
}

/**
 * A geometry of flat triangles. Every three corners make one, and run anticlockwise on its visible side.
 * @param {Vector3[]} corners
 */
export function triangles(corners) {
  const geometry = new BufferGeometry().setFromPoints(corners);
  geometry.computeVertexNormals();
  return geometry;
}

/**
 * The corners of the two triangles that join an edge of one line to the same edge of another.
 * @type {(one: Vector3[], other: Vector3[], index: number) => Vector3[]}
 */
export function quadBetween(one, other, index) {
  const next = (index + 1) % one.length;
  return [one[index], other[index], other[next], one[index], other[next], one[next]];
}

/**
 * Parts that never move, as one faceted mesh, which takes one call to draw.
 * @param {BufferGeometry[]} parts
 */
export function stillModel(parts) {
  const material = new MeshLambertMaterial({ vertexColors: true, flatShading: true });
  const mesh = new Mesh(mergeGeometries(parts), material);
  mesh.castShadow = mesh.receiveShadow = true;
  return mesh;
}

/**
 * A square canvas, and a pen that draws on it in the chart's units.
 * @param {number} pixels
 * @param {number} margin How far the canvas reaches beyond each side of the chart.
 */
export function chartPen(pixels, margin) {
  const canvas = Object.assign(document.createElement("canvas"), { width: pixels, height: pixels });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  const scale = pixels / (1000 + 2 * margin);
  pen.setTransform(scale, 0, 0, scale, margin * scale, margin * scale);
  pen.lineJoin = pen.lineCap = "round";
  return pen;
}

/** @type {(pen: CanvasRenderingContext2D, path: Path2D, colour: string, width: number) => void} */
export function stroke(pen, path, colour, width) {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke(path);
}

/** @param {CanvasRenderingContext2D} pen */
export const textureOf = (pen) => new CanvasTexture(pen.canvas);
