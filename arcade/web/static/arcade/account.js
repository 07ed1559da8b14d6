// The account pages' Show and Copy buttons. They start hidden, as they do nothing without this script.

/** @param {string} selector */
const buttons = (selector) =>
  /** @type {NodeListOf<HTMLButtonElement>} */ (document.querySelectorAll(selector));

for (const button of buttons("[data-shows]")) {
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

for (const button of buttons("[data-copies]")) {
  const secret = /** @type {HTMLElement} */ (document.getElementById(button.dataset.copies ?? ""));
  const label = /** @type {HTMLElement} */ (button.querySelector("span"));
  button.addEventListener("click", () => {
    getSelection()?.selectAllChildren(secret);
    // navigator.clipboard is missing on plain HTTP, which is how friends on one Wi-Fi play.
    if (document.execCommand("copy")) label.textContent = button.dataset.done ?? "";
  });
  button.hidden = false;
}
