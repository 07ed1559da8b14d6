import { html, Icon } from "arcade/kit";

const ART = new URL("art.svg", import.meta.url);
const SPRITE = new URL("icons.svg", import.meta.url);

/**
 * One of the drawings, around the origin of the SVG that it is in.
 * @param {{ name: string, [attribute: string]: unknown }} props
 */
export const Art = ({ name, ...rest }) => html`<use href="${ART}#${name}" ...${rest} />`;

/**
 * A resource or a piece, as a small picture of its own.
 * @param {{ name: string }} props
 */
export function Glyph({ name }) {
  const box = { city: "-40 -47 80 80", road: "-36 -36 72 72" }[name] ?? "-32 -32 64 64";
  return html`<svg class="hex-glyph" viewBox=${box} aria-hidden="true">
    <${Art} name=${name} transform=${name === "road" ? "rotate(-35)" : undefined} />
  </svg>`;
}

/** @param {{ name: string }} props */
export const Emblem = ({ name }) => html`<${Icon} name=${name} sprite=${SPRITE} />`;
