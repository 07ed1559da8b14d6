// Every page loads this, so that a double tap, a double click or a second Enter counts as one press.
//
// A press is ignored if it closely follows another on the same spot, or if its button appeared a moment ago
// by no act of the player. A quick press somewhere else is deliberate, and goes through. Controls that are
// meant to be pressed again and again, such as a stepper, stand in an element with `data-repeats`.

const PAUSE_MS = 400;
const SAME_SPOT_PX = 32;
/** A button that changes this soon after a press was changed by that press, so the player expects it. */
const OWN_CHANGE_MS = 100;
/** A form that is still unanswered after this long can be sent again, as its request may have been stopped. */
const RESEND_MS = 10000;
const CONTROLS = "a, button, summary, dialog, [role=button], [type=submit], [type=checkbox]";

/** @typedef {{ time: number, x: number, y: number, byKeyboard: boolean }} Press */

/** @type {Press | null} The last press that counted. It may have been made on the page before this one. */
let last = JSON.parse(sessionStorage.getItem("last-press") ?? "null");
sessionStorage.removeItem("last-press");
/** @type {Element | null} */
let lastControl = null;
let byKeyboard = false;

/** @type {WeakMap<Element, { label: string | null, since: number }>} */
const buttons = new WeakMap();

/**
 * @param {Press} press
 * @param {Element} control
 */
function isSecondPress(press, control) {
  // The clock may have been set back since a press on an earlier page.
  if (!last || Math.abs(press.time - last.time) > PAUSE_MS) return false;
  if (control.closest("[data-repeats]")?.contains(lastControl)) return false;
  if (control === lastControl || (press.byKeyboard && last.byKeyboard)) return true;
  return Math.hypot(press.x - last.x, press.y - last.y) < SAME_SPOT_PX;
}

/** @param {MouseEvent} event */
function onClick(event) {
  const control = /** @type {Element} */ (event.target).closest(CONTROLS);
  // A click on a label is judged when the browser passes it on to the label's input.
  if (!control || (control.matches("dialog") && control !== event.target)) return;
  const press = {
    time: performance.timeOrigin + event.timeStamp,
    x: event.clientX,
    y: event.clientY,
    byKeyboard,
  };
  const isNew = event.timeStamp - (buttons.get(control)?.since ?? -Infinity) < PAUSE_MS;
  if (isNew || isSecondPress(press, control)) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    [last, lastControl] = [press, control];
  }
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  byKeyboard = true;
  const target = /** @type {Element} */ (event.target);
  // Any other key moves the focus or types, so the press that follows it is deliberate.
  if (event.key !== "Enter" && event.key !== " ") last = null;
  else if (event.repeat && target.matches(CONTROLS) && !target.closest("[data-repeats]")) {
    event.preventDefault();
    event.stopPropagation();
  }
}

/**
 * Notes when each button got its present label.
 * @param {boolean} expected Whether the player expects the new labels, which then need no pause.
 */
function noteButtons(expected) {
  for (const button of document.querySelectorAll("button.button")) {
    if (buttons.get(button)?.label === button.textContent) continue;
    buttons.set(button, { label: button.textContent, since: expected ? -Infinity : performance.now() });
  }
}

/** @param {SubmitEvent} event */
function onSubmit(event) {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (event.defaultPrevented) return;
  // A second request would replace the first one's answer, which may hold a key that is shown only once.
  if (form.ariaBusy) return event.preventDefault();
  form.ariaBusy = "true";
  setTimeout(() => (form.ariaBusy = null), RESEND_MS);
}

addEventListener("click", onClick, { capture: true });
addEventListener("keydown", onKeyDown, { capture: true });
addEventListener("pointerdown", () => (byKeyboard = false), { capture: true });
addEventListener("submit", onSubmit);
addEventListener("pagehide", () => {
  if (last) sessionStorage.setItem("last-press", JSON.stringify(last));
  // The Back button may show this very page again, and its forms must work then.
  for (const form of document.forms) form.ariaBusy = null;
});
// By now the page's own scripts have drawn its first buttons.
addEventListener("DOMContentLoaded", () => {
  noteButtons(true);
  const followsPress = () => performance.timeOrigin + performance.now() - (last?.time ?? 0) < OWN_CHANGE_MS;
  const changes = new MutationObserver(() => noteButtons(followsPress()));
  changes.observe(document.body, { subtree: true, childList: true, characterData: true });
});
