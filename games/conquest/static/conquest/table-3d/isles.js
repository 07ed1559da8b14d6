// The land: each territory is a terrace in its owner's colour, on cliffs that run down to a beach.

import { chart } from "../map-data.js";
import {
  Color,
  Float32BufferAttribute,
  Group,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  ShapeUtils,
  Vector2,
  Vector3,
} from "../vendor/three.js";
import { islets, noiseAt, STRETCH, territories } from "./geography.js";
import { chartPen, part, quadBetween, stillModel, stroke, textureOf, triangles } from "./modelling.js";
import { GOLD, IVORY, SEAT_COLOURS } from "./palette.js";

/** @import { Animator } from "./animator.js" */
/** @import { Drawn } from "../types.js" */
/** @import { CanvasTexture } from "../vendor/three.js" */

/** @type {Record<string, string>} Each isle has its own rock, which helps to tell the isles apart. */
const ROCKS = {
  northreach: "#a9b2bb",
  highspire: "#a09a94",
  emberwild: "#7d5f58",
  saltmarsh: "#a8966f",
  duskvale: "#8b8398",
  sunfold: "#d9a66a",
};
const SAND = "#f3dfae";
const PALE = new Color("#fdf8e6");

/**
 * Mixes two colours as CSS does. three.js mixes amounts of light, which turns a pale blue violet.
 * @type {(one: Color, other: Color, share: number) => Color}
 */
const mix = (one, other, share) =>
  one.clone().convertLinearToSRGB().lerp(other.clone().convertLinearToSRGB(), share).convertSRGBToLinear();

/** @param {Vector3[]} outline */
const onGround = (outline) => outline.map(({ x, z }) => new Vector2(x, z));

/**
 * The outline, running anticlockwise as seen from above.
 * @param {Vector3[]} outline
 */
const anticlockwise = (outline) =>
  ShapeUtils.isClockWise(onGround(outline)) ? outline : [...outline].reverse();

/**
 * An outline moved outwards and to another height.
 * @param {Vector3[]} outline It runs anticlockwise.
 * @param {number} outwards
 * @param {number} height
 * @param {number} [roughness] How far each corner may stray, both outwards and upwards.
 */
function contour(outline, outwards, height, roughness = 0) {
  /** @param {number} index */
  const corner = (index) => outline[(index + outline.length) % outline.length];
  return outline.map((point, index) => {
    // Taking the direction over several corners keeps a jagged coast from folding over itself.
    const along = corner(index + 2)
      .clone()
      .add(corner(index + 1));
    along.sub(corner(index - 1)).sub(corner(index - 2));
    const [out, up] = [1, 2].map((salt) => roughness * (noiseAt(point, salt + outwards) - 0.5));
    return new Vector3(-along.z, 0, along.x)
      .setLength(outwards + out)
      .add(point)
      .setY(height + up);
  });
}

/** @type {(upper: Vector3[], lower: Vector3[]) => Vector3[]} */
const band = (upper, lower) => upper.flatMap((_, index) => quadBetween(upper, lower, index));

/** @param {Vector3[]} outline */
const lid = (outline) =>
  ShapeUtils.triangulateShape(onGround(outline), []).flatMap((face) =>
    face.reverse().map((at) => outline[at]),
  );

/** The rounded edge below a territory's top. @param {Vector3[]} outline */
const lip = (outline) => contour(outline, 1.6, outline[0].y - 4);

/** @type {(outline: Vector3[], rock: string) => import("../vendor/three.js").BufferGeometry[]} */
function cliffs(outline, rock) {
  const ledge = contour(outline, 4, outline[0].y * 0.5, 5);
  const foot = contour(outline, 6.5, 3, 2.5);
  return [
    part(triangles(band(lip(outline), ledge)), rock),
    part(triangles(band(ledge, foot)), new Color(rock).multiplyScalar(0.72)),
    part(triangles(band(foot, contour(outline, 15, -1, 1.5))), SAND),
  ];
}

/**
 * How thickly the owner's colour is laid on the land. Black is thickest, and follows the borders.
 * @param {number} pixels
 */
function paintThickness(pixels) {
  const pen = chartPen(pixels, 0);
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, 1000, 1000);
  const borders = new Path2D(chart.coast + chart.over.borders.d);
  for (let width = 44; width > 10; width -= 5) stroke(pen, borders, "#00000009", width);
  stroke(pen, borders, "#00000050", 8);
  stroke(pen, borders, "#000", 3);
  return textureOf(pen);
}

/**
 * Raising a colour to a power deepens it like further coats of paint. Multiplying would only make it grey.
 * @param {{ fragmentShader: string }} shader
 */
function deepenByTexture(shader) {
  shader.fragmentShader = shader.fragmentShader.replace(
    "#include <map_fragment>",
    "diffuseColor.rgb = pow(diffuseColor.rgb, vec3(4.0 - 3.0 * texture2D(map, vMapUv).r));",
  );
}

/**
 * @param {Vector3[]} outline
 * @param {CanvasTexture} map
 */
function terrace(outline, map) {
  const corners = [...lid(outline), ...band(outline, lip(outline))];
  const onChart = corners.flatMap(({ x, z }) => [0.5 + x / 1000, 0.5 - z / STRETCH / 1000]);
  const geometry = triangles(corners).setAttribute("uv", new Float32BufferAttribute(onChart, 2));
  const top = new Mesh(geometry, new MeshLambertMaterial({ map }));
  top.material.onBeforeCompile = deepenByTexture;
  top.receiveShadow = true;

  const height = outline[0].y + 0.8;
  const [inner, outer] = [contour(outline, -4, height), contour(outline, 1.5, height)];
  const rim = new Mesh(
    triangles([...band(inner, outer), ...band(outer, contour(outline, 3, height - 4))]),
    new MeshBasicMaterial(),
  );
  return { top, rim, tint: new Color() };
}

export class Isles {
  group = new Group();
  /** @type {Map<string, ReturnType<typeof terrace>>} */
  #terraces = new Map();
  #animator;

  /**
   * @param {Animator} animator
   * @param {number} pixels The side of the texture.
   */
  constructor(animator, pixels) {
    this.#animator = animator;
    const thickness = paintThickness(pixels);
    const rocks = islets
      .map(anticlockwise)
      .flatMap((outline) => [
        ...cliffs(outline, ROCKS.highspire),
        part(triangles(lid(lip(outline))), "#8fb56a"),
      ]);
    for (const { id, region, outline } of Object.values(territories)) {
      const made = terrace(anticlockwise(outline), thickness);
      this.#terraces.set(id, made);
      this.group.add(made.top, made.rim);
      rocks.push(...cliffs(anticlockwise(outline), ROCKS[region]));
    }
    this.group.add(stillModel(rocks));
  }

  /** @param {Drawn} drawn */
  show({ land, markOf }) {
    for (const [id, { top, rim, tint }] of this.#terraces) {
      const mark = markOf(id);
      rim.visible = mark.includes("chosen") || mark.includes("last");
      rim.material.color.set(mark.includes("chosen") ? GOLD : IVORY);

      const wanted = mix(SEAT_COLOURS[land[id].owner], PALE, mark.includes("faded") ? 0.63 : 0.44);
      if (wanted.equals(tint)) continue;
      tint.copy(wanted);
      const before = top.material.color.clone();
      this.#animator.play(top, {
        duration: 350,
        step: (progress) => top.material.color.lerpColors(before, wanted, progress),
      });
    }
  }
}
