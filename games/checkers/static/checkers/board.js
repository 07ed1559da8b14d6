import { html, t, tn, useRef } from "arcade/kit";
import { SeatCounter, Token } from "../grid/art.js";
import { Cells } from "../grid/cells.js";
import { objection, Table, useUntilMove } from "../grid/table.js";
import { useDrag } from "./drag.js";
import { hopTo, lifted, piecesOf, routesAlong } from "./hops.js";
import { layout, BoardDrawing } from "./drawing.js";

/** @import { BoardProps, NameOf, View } from "arcade/kit" */
/** @import { Piece } from "./hops.js" */
/** @import { Legal, Moved, State } from "./wire.js" */

const PIECES = 12;
const QUIET_LIMIT = 80;
const QUIET_WARNING = 50;
const UNTOUCHED = { path: /** @type {string[]} */ ([]), slides: false };

/** @type {(state: State, seat: number) => number} */
const countOf = (state, seat) => state.men[seat].length + state.kings[seat].length;

/** @param {BoardProps<State, Legal, { type: string, path: string[] }, Moved & { type: string }>} props */
export function Board({ view, events, act, pending, nameOf }) {
  const { state, legal, you } = view;
  const own = you ?? 0;
  const squares = layout(own === state.first);
  const [complaint, complain] = useUntilMove(state.seq, "");
  const [hand, setHand] = useUntilMove(state.seq, UNTOUCHED);
  const lastSent = useRef("");

  const routes = legal?.routes ?? [];
  const movable = [...new Set(routes.map((route) => route.path[0]))];
  const sent = pending?.type === "move" ? routesAlong(routes, pending.path)[0]?.path : null;
  const path = sent ?? (hand.path.length || movable.length !== 1 ? hand.path : movable);
  const onward = routesAlong(routes, path);
  const held = path.at(-1);
  const targets = pending || !held ? [] : onward.flatMap((route) => route.path[path.length] ?? []);
  const ends = onward
    .map((route) => route.path[route.path.length - 1])
    .filter(
      (cell) => targets.length && cell !== held && !targets.includes(cell) && hopTo(routes, path, cell),
    );
  const midChain = path.length > 1 && targets.length > 0;
  const grabbable = pending ? [] : midChain ? path.slice(-1) : movable;
  const taken = path.length > 1 ? onward[0].captures.slice(0, path.length - 1) : null;
  const pieces = lifted(piecesOf(state), path, taken ?? []);

  /** @type {(next: string[], slides: boolean) => Promise<void>} */
  const advance = async (next, slides) => {
    complain("");
    setHand({ path: next, slides });
    if (routesAlong(routes, next)[0]?.path.length !== next.length) return;
    lastSent.current = `${state.seq + 1} ${next}`;
    if (!(await act({ type: "move", path: next }))) setHand({ path: [], slides: false });
  };

  /** @param {string} cell */
  const whyNot = (cell) => {
    const isOwn = pieces.some((piece) => piece.cell === cell && piece.seat === you);
    if (!legal) return t("Wait for your turn.");
    if (midChain) return t("Finish the chain: jump to a gold spot.");
    if (legal.mustCapture) return t("Capturing is compulsory: jump with a ringed piece.");
    if (isOwn) return t("That piece has nowhere to go.");
    return held ? t("It cannot go there. Pick a gold spot.") : t("First pick one of your ringed pieces.");
  };

  /** @param {string} cell */
  const onPress = (cell) => {
    if (pending || you === null || state.result || cell === held) return;
    const next = hopTo(routes, path, cell);
    if (next) advance(next, true);
    else if (grabbable.includes(cell)) advance([cell], false);
    else complain(whyNot(cell));
  };

  const [drag, grab] = useDrag((cell) => {
    const next = !pending && cell !== held && hopTo(routes, path, cell);
    if (next) advance(next, false);
  });
  /** @type {(cell: string, event: PointerEvent) => void} */
  const onGrab = (cell, event) => {
    if (!grabbable.includes(cell) || event.button) return;
    if (cell !== held) advance([cell], false);
    grab(event);
  };

  // A move made here has been shown already, hop by hop.
  const news = events.findLast((event) => event.type === "moved");
  const replayed = news && lastSent.current !== `${state.seq} ${news.path}` ? news.path : [];
  const journey = hand === UNTOUCHED ? (sent ?? replayed) : hand.slides ? path.slice(-2) : [];
  const trail = taken ? { seat: state.turn, path, captured: taken } : state.last;

  /** @param {Piece | undefined} piece */
  const describe = (piece) => {
    if (!piece) return t("empty");
    const name = nameOf(piece.seat);
    return piece.king ? t("king of {name}", { name }) : t("man of {name}", { name });
  };
  const cells = squares.map(({ name }) => ({
    name,
    label: `${name}, ${describe(pieces.find((piece) => piece.cell === name))}`,
    open: [...grabbable, ...targets, ...ends].includes(name),
    chosen: grabbable.includes(name) ? name === held : undefined,
  }));

  const restart = () => advance([], false);
  const hint = html`<span
      >${objection(complaint) || (midChain ? t("Keep jumping.") : advice(view, path.length))}</span
    >
    ${
      midChain &&
      html`<button type="button" class="button checkers-restart" onClick=${restart}>
        ${t("Start again")}
      </button>`
    }`;
  const victims = pending
    ? []
    : onward.flatMap((route) => route.captures[Math.max(0, path.length - 1)] ?? []);
  return html`<${Table}
    game="checkers"
    rival=${html`<${Captures} state=${state} from=${own} />`}
    own=${html`<${Captures} state=${state} from=${1 - own} />`}
    hint=${hint}
  >
    <${BoardDrawing}
      ...${{ squares, pieces, trail, journey, targets, ends, victims, drag }}
      movable=${grabbable}
      held=${pending ? undefined : held}
    />
    <${Cells} label=${t("Squares")} columns=${8} cells=${cells} onPress=${onPress} onGrab=${onGrab} />
  <//>`;
}

/**
 * @param {View<State, Legal>} view
 * @param {number} picked The squares chosen so far.
 */
function advice({ state, legal, you }, picked) {
  if (you === null || state.result) return "";
  if (picked > 1) return "";
  if (legal?.mustCapture) return t("Jump over a crossed piece to the gold spot behind it.");
  if (legal?.routes.some((route) => route.repeats === 2)) return t("Repeating the position again is a draw.");
  if (state.quietMoves >= QUIET_WARNING) {
    return tn(
      "A draw in {count} move, unless a piece is taken or a man moves.",
      "A draw in {count} moves, unless a piece is taken or a man moves.",
      Math.ceil((QUIET_LIMIT - state.quietMoves) / 2),
    );
  }
  if (!legal) return t("Take every piece to win. A man on the far row becomes a king.");
  return picked ? t("Now pick a gold spot.") : t("Tap or drag a ringed piece.");
}

/** @param {{ state: State, from: number }} props */
function Captures({ state, from }) {
  const count = PIECES - countOf(state, from);
  const piece = () => html`<${Token}><${SeatCounter} seat=${from} /><//>`;
  return html`<span class="checkers-count">${t("Captured: {count}", { count })}</span>
    <span class="checkers-pile">${Array.from({ length: count }, piece)}</span>`;
}

/** @type {(view: View<State, Legal>, nameOf: NameOf) => string} */
export function status({ state, legal }, nameOf) {
  if (!legal) return t("{name} is moving", { name: nameOf(state.turn) });
  return legal.mustCapture ? t("Your turn: you must capture") : t("Your turn: move a piece");
}

/** @type {(view: View<State, Legal>, seat: number) => string} */
export function seatLine({ state }, seat) {
  const pieces = tn("{count} piece", "{count} pieces", countOf(state, seat));
  const kings = state.kings[seat].length;
  return kings ? `${pieces} · ${tn("{count} king", "{count} kings", kings)}` : pieces;
}
