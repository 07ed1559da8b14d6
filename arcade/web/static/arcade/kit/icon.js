import { html } from "./html.js";

const SITE_SPRITE = new URL("../icons.svg", import.meta.url);

/**
 * A symbol in the current text colour. Inside an SVG, `x` and `y` are its top left corner.
 * @param {{ name: string, sprite?: URL | string, x?: number, y?: number, size?: number | string,
 *   class?: string }} props
 */
export function Icon({ name, sprite = SITE_SPRITE, size = "1.2em", class: more = "", ...rest }) {
  return html`<svg class="icon ${more}" width=${size} height=${size} aria-hidden="true" ...${rest}>
    <use href="${sprite}#${name}" />
  </svg>`;
}
