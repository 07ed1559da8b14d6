import { html, t, useState } from "arcade/kit";
import { page } from "./page.js";

const YEAR = 365 * 24 * 3600;

/**
 * Asks for a name at the table. A name that `send` accepts is offered again at the next table.
 * Someone who is signed in sits under their account's name.
 * @param {{ name: string, button: string, send: (name: string) => Promise<unknown> }} props
 */
export function NameForm({ name, button, send }) {
  const [typed, setTyped] = useState(name);
  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    if (!(await send(typed.trim() || t("Guest")))) return;
    document.cookie = `name=${encodeURIComponent(typed.trim())}; path=/; max-age=${YEAR}; samesite=lax`;
  }
  if (page.signedIn) {
    return html`<button class="button gold invite" onClick=${() => send(name)}>${button}</button>`;
  }
  return html`<form class="field" onSubmit=${submit}>
    <label for="name">${t("Your name at the table")}</label>
    <div class="inline-form">
      <input
        id="name"
        maxlength="40"
        autocomplete="nickname"
        placeholder=${t("Guest")}
        value=${typed}
        onInput=${(/** @type {any} */ event) => setTyped(event.target.value)}
      />
      <button class="button gold">${button}</button>
    </div>
  </form>`;
}
