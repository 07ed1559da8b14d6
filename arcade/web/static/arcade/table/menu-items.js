// The rows of a menu.

import { html, Icon, t, useState } from "arcade/kit";

/**
 * With `confirm`, the first press only asks that question. `disabled` is the reason why.
 * @param {{ icon: string, label: string, hint?: string, confirm?: string, disabled?: string | false,
 *   onClick: () => unknown }} props
 */
export function Item({ icon, label, hint, confirm, disabled, onClick }) {
  const [asking, setAsking] = useState(false);
  const asks = Boolean(confirm) && !asking;
  return html`<button
    class=${confirm ? "danger" : ""}
    aria-live=${confirm && "polite"}
    aria-disabled=${Boolean(disabled)}
    onClick=${() => disabled || (asks ? setAsking(true) : onClick())}
    onBlur=${() => setAsking(false)}
  >
    <${Icon} name=${icon} />
    <span class="grow"
      >${asking ? confirm : label}${(disabled || hint) && html`<span class="helptext">${disabled || hint}</span>`}</span
    >
    ${asking && html`<span class="badge bad">${t("Press again")}</span>`}
  </button>`;
}

/** @param {{ icon: string, label: string, hint?: string, on: boolean, onChange: (on: boolean) => unknown }} props */
export function Toggle({ icon, label, hint, on, onChange }) {
  return html`<label>
    <${Icon} name=${icon} />
    <span class="grow">${label}${hint && html`<span class="helptext">${hint}</span>`}</span>
    <input class="switch" type="checkbox" role="switch" checked=${on} onChange=${() => onChange(!on)} />
  </label>`;
}

/**
 * @template {string} T
 * @param {{ label: string, options: Record<T, string>, value: T, onChange: (value: T) => unknown }} props
 */
export function Segments({ label, options, value, onChange }) {
  return html`<fieldset class="field">
    <legend>${label}</legend>
    <div class="segments">
      ${Object.entries(options).map(
        ([option, name]) =>
          html`<button aria-pressed=${option === value} onClick=${() => onChange(/** @type {T} */ (option))}>
            ${name}
          </button>`,
      )}
    </div>
  </fieldset>`;
}
