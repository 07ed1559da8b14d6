import { html, Icon, t } from "arcade/kit";

/**
 * A panel over the island. Unlike a dialog, it leaves the hand and the seats in sight.
 * @param {{ title: string, onClose?: () => void, children?: import("preact").ComponentChildren }} props
 */
export function Panel({ title, onClose, children }) {
  return html`<section class="hex-panel" aria-label=${title} tabindex="-1">
    <header>
      <h2>${title}</h2>
      ${
        onClose &&
        html`<button class="button quiet square" aria-label=${t("Close")} onClick=${onClose}>
          <${Icon} name="x" />
        </button>`
      }
    </header>
    ${children}
  </section>`;
}
