// The account pages' Show and Copy buttons. They start hidden, as they do nothing without this script.

import "./copy-buttons.js";

for (const button of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-shows]"))) {
  const input = /** @type {HTMLInputElement} */ (document.getElementById(button.dataset.shows ?? ""));
  const [show, hide] = [button.textContent, button.dataset.other ?? ""];
  /** @param {boolean} shown */
  const setShown = (shown) => {
    input.type = shown ? "text" : "password";
    button.textContent = shown ? hide : show;
  };
  // A phone would otherwise correct and capitalise a password while it is shown.
  input.spellcheck = false;
  input.setAttribute("autocapitalize", "none");
  input.setAttribute("autocorrect", "off");
  button.addEventListener("click", () => setShown(input.type === "password"));
  // A browser would remember a text field's value among its suggestions.
  input.form?.addEventListener("submit", () => setShown(false));
  button.hidden = false;
}
