// The hints of a first game. The server says which is due, and the texts are fetched when the first one is.

import { html, Icon, t, useEffect, useState } from "arcade/kit";
import { language } from "./page.js";
import { request } from "./server.js";
import { ask } from "./store.js";

/** @param {{ id: string | null | undefined }} props */
export function Hint({ id }) {
  const [texts, setTexts] = useState(/** @type {Record<string, string> | null} */ (null));
  useEffect(() => {
    if (id && !texts) request(`hints?lang=${language}`).then(({ reply }) => reply && setTexts(reply.hints));
  }, [id]);
  if (!id || !texts) return null;
  return html`<section class="first-hint" aria-label=${t("Hint")}>
    <p role="status"><${Icon} name="info" /> ${texts[id]}</p>
    <button class="button small primary" onClick=${() => ask("hints", { id })}>${t("Got it")}</button>
    <button class="button small quiet" onClick=${() => ask("hints", {})}>${t("Skip hints")}</button>
  </section>`;
}
