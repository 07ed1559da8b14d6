import { html, Icon, Sheet, t, useEffect, useState } from "arcade/kit";
import { language } from "./page.js";
import { act } from "./session.js";
import { ask, close } from "./store.js";
import { actionText } from "./text-board.js";

/** @import { Table } from "./store.js" */

/** @param {{ table: Table }} props */
export function Coach({ table: { view } }) {
  const [advice, setAdvice] = useState(
    /** @type {{ seq: number, action: object, why: string } | null} */ (null),
  );
  const agreed = view.room.seats[view.you ?? 0].coached;
  const [asked, setAsked] = useState(agreed);
  const deciding = view.legal !== null;
  useEffect(() => {
    setAdvice(null);
    if (!asked || !deciding) return;
    let wanted = true;
    ask(`coach?lang=${language}`, {}).then((reply) => wanted && (reply ? setAdvice(reply) : close()));
    return () => (wanted = false);
  }, [asked, deciding]);

  function body() {
    if (!deciding) return html`<p class="muted">${t("The coach can help when it is your move.")}</p>`;
    if (!asked) {
      return html`<p>
          ${t("The coach shows the move that the hard bot would make in your seat, and why. It knows only what you know.")}
        </p>
        <p class="notice">
          <${Icon}
            name="info"
          />${t("The table will be told, and this match will earn you no rating or achievements.")}
        </p>
        <button class="button primary" onClick=${() => setAsked(true)}>${t("Ask the coach")}</button>`;
    }
    if (!advice) return html`<p class="row muted"><span class="spinner" />${t("Thinking…")}</p>`;
    const play = () => {
      close();
      act(advice.action);
    };
    return html`<p class="advice">${advice.why}</p>
      <button class="button primary" title=${actionText(advice.action)} onClick=${play}>
        ${t("Play this move")}
      </button>`;
  }
  return html`<${Sheet} title=${t("Coach")} onClose=${close}
    ><div class="stack" aria-live="polite">${body()}</div><//
  >`;
}
