// A button with `data-copies` copies the text of the element with that id. It is hidden until this script runs.

for (const button of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-copies]"))) {
  const source = /** @type {HTMLElement} */ (document.getElementById(button.dataset.copies ?? ""));
  const label = /** @type {HTMLElement} */ (button.querySelector("span"));
  button.addEventListener("click", () => {
    getSelection()?.selectAllChildren(source);
    // navigator.clipboard is missing on plain HTTP, which is how friends on one Wi-Fi play.
    if (document.execCommand("copy")) label.textContent = button.dataset.done ?? "";
  });
  button.hidden = false;
}
