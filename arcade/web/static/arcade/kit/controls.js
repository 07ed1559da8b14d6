import { useEffect, useState } from "preact/hooks";
import { html } from "./html.js";
import { Icon } from "./icon.js";
import { t } from "./words.js";

/**
 * @typedef {object} Button
 * @property {import("preact").ComponentChildren} label
 * @property {() => unknown} onClick
 * @property {boolean} [primary]
 * @property {string} [mark] Its name as a place that can be marked, such as `control:roll`.
 * @property {string | false | null} [disabled] The reason why.
 */

/**
 * A row of buttons. A disabled one can still be pressed, and then says why it is disabled.
 * `endTurn` is drawn last, in a place that no other button takes. Pass it even while it is disabled.
 * @param {{ buttons: (Button | false | null | undefined)[], endTurn?: Omit<Button, "label"> }} props
 */
export function Actions({ buttons, endTurn }) {
  const [reason, setReason] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setReason(""), 3000);
    return () => clearTimeout(timer);
  }, [reason]);

  /** @type {(button: Button, kind?: string) => unknown} */
  const draw = (button, kind = "") =>
    html`<button
      type="button"
      class="button ${kind} ${button.primary ? "gold" : ""}"
      aria-disabled=${Boolean(button.disabled)}
      data-mark=${button.mark}
      title=${button.disabled || undefined}
      onClick=${() => {
        setReason(button.disabled || "");
        if (!button.disabled) button.onClick();
      }}
    >
      ${button.label}
    </button>`;

  return html`<div class="actions">
    ${buttons.map((button) => button && draw(button))}
    ${endTurn && draw({ ...endTurn, label: t("End turn"), mark: "control:endTurn", primary: endTurn.primary && !endTurn.disabled }, "end-turn")}
    <p class="actions-reason" aria-live="polite">${reason || null}</p>
  </div>`;
}

/** @param {{ value: number, min: number, max: number, onChange: (value: number) => void, label: string }} props */
export function Stepper({ value, min, max, onChange, label }) {
  /** @param {number} wanted */
  const set = (wanted) => onChange(Math.max(min, Math.min(max, wanted)));
  /** @type {Record<string, number>} */
  const keys = {
    ArrowUp: value + 1,
    ArrowRight: value + 1,
    ArrowDown: value - 1,
    ArrowLeft: value - 1,
    Home: min,
    End: max,
  };
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    if (!(event.key in keys)) return;
    event.preventDefault();
    set(keys[event.key]);
  };
  /** @type {(icon: string, name: string, wanted: number) => unknown} */
  const step = (icon, name, wanted) =>
    html`<button
      type="button"
      class="button square"
      aria-label=${name}
      aria-disabled=${wanted < min || wanted > max}
      onClick=${() => set(wanted)}
    >
      <${Icon} name=${icon} />
    </button>`;

  return html`<div class="stepper" data-repeats role="group" aria-label=${label}>
    ${step("minus", t("Fewer"), value - 1)}
    <span
      role="spinbutton"
      tabindex="0"
      aria-label=${label}
      aria-valuenow=${value}
      aria-valuemin=${min}
      aria-valuemax=${max}
      onKeyDown=${onKeyDown}
      >${value}</span
    >
    ${step("plus", t("More"), value + 1)}
  </div>`;
}

/**
 * Props that make an SVG shape a button, for the keyboard too. With no `onPress` there are none.
 * @param {string} label
 * @param {((event: Event) => unknown) | false | null} [onPress]
 */
export function pressable(label, onPress) {
  if (!onPress) return {};
  return {
    role: "button",
    tabindex: 0,
    cursor: "pointer",
    "aria-label": label,
    onClick: onPress,
    /** @param {KeyboardEvent} event */
    onKeyDown(event) {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      // A click, as on a real button, lets double-press.js judge the key too.
      event.currentTarget?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    },
  };
}
