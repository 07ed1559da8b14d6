import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { html } from "./html.js";
import { Icon } from "./icon.js";
import { t } from "./words.js";

/**
 * A dialog, open for as long as it is rendered. Without `onClose` it cannot be dismissed.
 * @param {{ title: string, onClose?: () => void, wide?: boolean,
 *   children?: import("preact").ComponentChildren }} props
 */
export function Sheet({ title, onClose, wide, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it before it is removed hands the focus back to where it came from.
    return () => element?.close();
  }, []);

  /** @param {Event} event */
  const dismiss = (event) => {
    if (event.target !== dialog.current) return;
    event.preventDefault();
    onClose?.();
  };
  return html`<dialog
    ref=${dialog}
    class="sheet ${wide ? "wide" : ""}"
    aria-labelledby=${heading}
    closedby=${onClose ? "closerequest" : "none"}
    onCancel=${dismiss}
    onClick=${dismiss}
  >
    <div class="sheet-head">
      <h2 id=${heading}>${title}</h2>
      ${onClose && html`<button type="button" class="button quiet square" aria-label=${t("Close")} onClick=${onClose}><${Icon} name="x" /></button>`}
    </div>
    <div class="sheet-body" tabindex="0" autofocus>${children}</div>
  </dialog>`;
}
