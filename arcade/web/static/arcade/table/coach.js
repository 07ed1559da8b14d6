// The coach: its warning, and its advice beside the board, which marks the move.

import { html, Icon, Sheet, t, useLayoutEffect, useRef } from "arcade/kit";
import { NarratedLine } from "../board/names.js";
import { language } from "./page.js";
import { act } from "./session.js";
import { ask, close, current, open, update } from "./store.js";

/** @import { Table } from "./store.js" */

/**
 * Tells this seat's decision from its next one. The game's `seq` cannot, where seats decide at once.
 * @param {Table["view"]} view
 */
const decisionOf = ({ legal, room, you }) => legal && JSON.stringify([legal, room.seats[you ?? 0].deadline]);

/**
 * What the coach has been asked about the decision that is open now, if anything.
 * @param {Table} table
 */
export const consultationOf = ({ consultation, view, pending }) =>
  !pending && consultation?.decision === decisionOf(view) ? consultation : null;

const dismiss = () => update({ consultation: null });

/** The advice takes the focus away with it, so the coach's button gets it back. */
function putAway() {
  dismiss();
  /** @type {HTMLElement | null} */ (document.querySelector(".table-tools button"))?.focus();
}

async function consult() {
  const asked = { decision: decisionOf(current().view), advice: null };
  update({ sheet: null, consultation: asked });
  const advice = await ask(`coach?lang=${language}`, {});
  if (current().consultation === asked) update({ consultation: advice ? { ...asked, advice } : null });
}

/** Asks the coach, after a warning if this seat has not asked before. */
export function callCoach() {
  const { view } = current();
  if (view.legal && view.room.seats[view.you ?? 0].coached) consult();
  else open("coach");
}

/** @param {{ table: Table }} props */
export function CoachWarning({ table: { view } }) {
  const warning = html`<p>
      ${t("The coach shows the move that the hard bot would make in your seat, and why. It knows only what you know.")}
    </p>
    <p class="notice">
      <${Icon}
        name="info"
      />${t("The table will be told, and this match will earn you no rating or achievements.")}
    </p>
    <button class="button primary" onClick=${consult}>${t("Ask the coach")}</button>`;
  return html`<${Sheet} title=${t("Coach")} onClose=${close}>
    <div class="stack" aria-live="polite">
      ${view.legal ? warning : html`<p class="muted">${t("The coach can help when it is your move.")}</p>`}
    </div>
  <//>`;
}

/** @param {{ table: Table }} props */
export function CoachAdvice({ table }) {
  const consultation = consultationOf(table);
  const card = useRef(/** @type {HTMLElement | null} */ (null));
  const [shown, advice] = [consultation !== null, consultation?.advice];
  // Advice that has ended is forgotten, because a later decision may look the same.
  useLayoutEffect(() => {
    if (!shown && table.consultation) queueMicrotask(dismiss);
  });
  // The focus makes a screen reader say the advice, and brings it into sight on a short screen.
  useLayoutEffect(() => card.current?.focus(), [shown, advice]);
  if (!shown) return null;

  const words = advice
    ? html`<p class="coach-move"><${NarratedLine} tpl=${advice.tpl.move} nameOf=${table.nameOf} /></p>
        <p><${NarratedLine} tpl=${advice.tpl.why} nameOf=${table.nameOf} /></p>`
    : html`<p class="row muted"><span class="spinner" />${t("Thinking…")}</p>`;
  return html`<section ref=${card} class="coach-advice" tabindex="-1" aria-label=${t("Coach")}>
    <div aria-live="polite">${words}</div>
    <button class="button small primary" disabled=${!advice} onClick=${() => advice && act(advice.action)}>
      ${t("Play this move")}
    </button>
    <button class="button small" aria-label=${t("Put the advice away")} onClick=${putAway}>
      <${Icon} name="x" />
    </button>
  </section>`;
}
