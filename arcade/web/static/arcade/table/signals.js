import { board } from "../board/game-board.js";
import { html, Sheet, t, useEffect, useMemo, useRef, useState } from "arcade/kit";
import { page } from "./page.js";
import { ask, close } from "./store.js";

/** @import { Signal, Signals } from "../kit/types.js" */
/** @import { SentSignals } from "../kit/wire.js" */
/** @import { Table } from "./store.js" */

const REACTION_MS = 4000;

/** @type {Record<string, { glyph: string, label: string }>} */
const REACTIONS = {
  nice: { glyph: "👍", label: t("Nice") },
  funny: { glyph: "😂", label: t("Funny") },
  angry: { glyph: "😠", label: t("Angry") },
  scared: { glyph: "😱", label: t("Scared") },
  deal: { glyph: "🤝", label: t("Let's deal") },
  suspicious: { glyph: "🤔", label: t("Suspicious") },
  gg: { glyph: "GG", label: t("Good game") },
};

export const hasSignals = Object.keys(page.game.claims).length > 0;

/** @param {Signal} signal */
async function send(signal) {
  if (signal.type === "reaction") return Boolean(await ask("signals", signal));
  const seat = signal.type === "mark" ? signal.target : undefined;
  return Boolean(await ask("signals", { type: signal.type, seat, role: signal.claim }));
}

/**
 * The signals as a board is given them. Reactions from before the page opened are not shown.
 * @param {Table} table
 * @returns {Signals | null}
 */
export function useSignals({ signals, view, own, hideTalk }) {
  const newest = signals?.reactions.at(-1)?.id ?? 0;
  const opening = useRef(/** @type {number | null} */ (null));
  if (signals) opening.current ??= newest;
  const [faded, setFaded] = useState(0);
  useEffect(() => void setTimeout(() => setFaded(newest), REACTION_MS), [newest]);

  const since = Math.max(faded, opening.current ?? 0);
  return useMemo(() => {
    if (!signals) return null;
    const reactions = signals.reactions.filter(({ seat }) => !hideTalk && !own?.blockedSeats.includes(seat));
    return forBoard({ ...signals, reactions }, since, view.you !== null);
  }, [signals, since, view.you, own, hideTalk]);
}

/**
 * @param {SentSignals} signals
 * @param {number} since The last reaction that is no longer shown.
 * @param {boolean} seated
 * @returns {Signals}
 */
function forBoard(signals, since, seated) {
  return {
    claims: Object.entries(signals.claims).map(([seat, claim]) => ({ seat: Number(seat), claim })),
    marks: signals.marks.map(({ by, seat, role }) => ({ seat: by, target: seat, claim: role })),
    reactions: signals.reactions
      .filter(({ id }) => id > since)
      .map((reaction) => ({ ...reaction, glyph: REACTIONS[reaction.reaction].glyph })),
    send: seated ? send : null,
  };
}

/** @param {{ table: Table }} props */
export function SignalSheet({ table: { signals, view } }) {
  const claimed = signals?.claims[view.you ?? -1];
  /** @param {Signal} signal */
  const pick = (signal) => () => send(signal).then((sent) => sent && close());
  return html`<${Sheet} title=${t("Signals")} onClose=${close}>
    <div class="stack">
      <div class="reactions">
        ${Object.entries(REACTIONS).map(
          ([reaction, { glyph, label }]) =>
            html`<button class="button" onClick=${pick({ type: "reaction", reaction })}>
              <b aria-hidden="true">${glyph}</b>${label}
            </button>`,
        )}
      </div>
      ${
        (board.canClaim?.(view) ?? true) &&
        html`<fieldset class="field">
          <legend>${t("Who I am")}</legend>
          <div class="segments">
            ${Object.entries(page.game.claims).map(
              ([claim, label]) =>
                html`<button
                  aria-pressed=${claim === claimed}
                  onClick=${pick({ type: "claim", claim: claim === claimed ? null : claim })}
                >
                  ${label}
                </button>`,
            )}
          </div>
          <p class="helptext">
            ${t("Bluffing is allowed. Tap a portrait to say who you think someone is. Bots and agents see no signals.")}
          </p>
        </fieldset>`
      }
    </div>
  <//>`;
}
