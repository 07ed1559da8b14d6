import {
  html,
  t,
  useDraft,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  ZoomableMap,
} from "arcade/kit";
import { Developments, Discard, Victims } from "./choices.js";
import { Bank, Hand, TurnButtons, BuildButtons } from "./turn-controls.js";
import { Banner, Dice, flyCards } from "./animations.js";
import { Island } from "./island.js";
import { SeatPanel } from "./seats.js";
import { TradeForm, Offer, UnsentCounter } from "./trade.js";

/** @import { Intent, Props, Table } from "./types.js" */

export { Library } from "./library.js";
export { status } from "./words.js";
export const drawsSeats = true;

const HINTS = {
  road: t("Choose a marked edge for your road"),
  settlement: t("Choose a marked corner for your settlement"),
  city: t("Choose a settlement to turn into a city"),
};
const NEXT_FOCUS = [
  ".hex-panel",
  '.hex-target[tabindex="0"]',
  '.hex-turn .button[aria-disabled="false"]:not(.end-turn)',
];

/** @param {Props} props */
export function Board({ view, events, act, pending, nameOf }) {
  const { state, you, legal } = view;
  const root = useRef(/** @type {HTMLDivElement | null} */ (null));
  const byKeyboard = useRef(false);

  // What the player has begun, such as a trade, lasts until their decision changes. Others' moves keep it.
  const decision = useMemo(() => ({}), [legal && [state.turnNumber, state.phase, state.offersLeft].join()]);
  // A counter-offer is also kept as a draft, which outlives a reload and tells when its offer has closed.
  const openOffer = legal?.actions.includes("counterTrade") && `${state.turnNumber} ${state.offersLeft}`;
  const [counter, keepCounter] = useDraft(
    "counter",
    () => /** @type {{ offer: string, intent: Intent } | null} */ (null),
  );
  const [begun, setBegun] = useState({
    decision,
    intent: counter && counter.offer === openOffer ? counter.intent : null,
  });
  const intent = begun.decision === decision ? begun.intent : null;
  /** @type {Table["intend"]} */
  const intend = (intent) => {
    setBegun({ decision, intent });
    keepCounter(openOffer && intent?.kind === "trade" ? { offer: openOffer, intent } : null);
  };
  /** @type {Table} */
  const table = {
    view,
    pending,
    nameOf,
    intent,
    intend,
    async act(action) {
      if (pending) return false;
      keepCounter(null);
      const accepted = await act(action);
      if (!accepted && action.type === "counterTrade") keepCounter(counter);
      if (accepted) setBegun((now) => (now === begun ? { decision, intent: null } : now));
      return accepted;
    },
  };

  useEffect(() => {
    if (root.current) flyCards(root.current, { view, events });
  }, [events]);

  // Controls come and go with each step, so hand a keyboard player's focus to whatever is next.
  useLayoutEffect(() => {
    const focused = document.activeElement;
    const adrift = focused === document.body || root.current?.contains(focused);
    if (!byKeyboard.current || !adrift || pending || !(legal || intent)) return;
    const next = NEXT_FOCUS.map((selector) => root.current?.querySelector(selector)).find(Boolean);
    /** @type {HTMLElement | undefined} */ (next)?.focus();
  }, [decision, intent?.kind, pending, state.freeRoads]);

  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    byKeyboard.current = true;
    if (event.key === "Escape") intend(null);
  };

  const [own, ...rivals] = state.players.map((_, step) => ((you ?? 0) + step) % state.players.length);
  const { mine } = state;
  // The notice gives way to any panel that asks the player for something.
  const unsent =
    counter?.offer !== openOffer && !intent && !legal?.discard && !(legal && state.offer) && counter?.intent;
  return html`<div
    ref=${root}
    class="hex ${mine ? "" : "hex-watching"}"
    onKeyDown=${onKeyDown}
    onPointerDown=${() => (byKeyboard.current = false)}
  >
    <div class="hex-rivals">
      ${rivals.map((seat) => html`<${SeatPanel} key=${seat} ...${table} seat=${seat} />`)}
    </div>
    <div class="hex-sea">
      <${ZoomableMap} units=${936}><${Island} ...${table} /><//>
      <${Dice} view=${view} events=${events} />
      ${intent?.kind === "build" && html`<p class="hex-hint" role="status">${HINTS[intent.piece]}</p>`}
      <${Banner} view=${view} events=${events} nameOf=${nameOf} />
    </div>
    ${unsent ? html`<${UnsentCounter} terms=${unsent} onClose=${() => keepCounter(null)} />` : panelFor(table)}
    <${Bank} ...${table} />
    <div class="hex-own"><${SeatPanel} ...${table} seat=${own} /></div>
    ${
      mine &&
      html`<${Hand} ...${table} mine=${mine} /><${BuildButtons} ...${table} mine=${mine} /><${TurnButtons}
          ...${table}
        />`
    }
  </div>`;
}

/** @param {Table} table */
function panelFor(table) {
  const { view, intent } = table;
  const { mine, offer } = view.state;
  if (intent?.kind === "cards") return html`<${Developments} ...${table} mine=${mine} />`;
  if (intent?.kind === "trade") return html`<${TradeForm} ...${table} mine=${mine} terms=${intent} />`;
  if (intent?.kind === "rob") return html`<${Victims} ...${table} hex=${intent.hex} />`;
  if (view.legal?.discard) return html`<${Discard} ...${table} mine=${mine} count=${view.legal.discard} />`;
  return offer && html`<${Offer} ...${table} offer=${offer} />`;
}
