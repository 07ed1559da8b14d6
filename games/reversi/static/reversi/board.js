import { html, t, tn } from "arcade/kit";
import { FILES, Token } from "../grid/art.js";
import { Cells } from "../grid/cells.js";
import { objection, Table, useUntilMove } from "../grid/table.js";
import { Face, BoardDrawing } from "./drawing.js";

/** @import { BoardProps, NameOf, View } from "arcade/kit" */
/** @import { Legal, State } from "./wire.js" */

/** @type {(state: State, seat: number) => string} */
const colourOf = (state, seat) => (seat === state.black ? t("Black") : t("White"));

/** @param {BoardProps<State, Legal, { type: string, cell: string }, { type: string, seat: number }>} props */
export function Board({ view, events, act, pending, nameOf }) {
  const { state, legal, you } = view;
  const [complaint, complain] = useUntilMove(state.seq, "");
  const open = (!pending && legal?.cells) || [];
  const sent = legal && pending?.type === "place" ? pending.cell : null;
  const squares = state.board.flatMap((seats, row) =>
    seats.map((seat, column) => {
      const name = `${FILES[column]}${row + 1}`;
      return { name, column, row, seat: name === sent ? state.turn : seat };
    }),
  );

  const cells = squares.map(({ name, seat }) => ({
    name,
    label: `${name}, ${seat === null ? t("empty") : colourOf(state, seat)}`,
    open: open.includes(name),
    content:
      open.includes(name) &&
      html`<${Token}>
        <circle class="reversi-spot" r="14" />
        <g class="reversi-held"><${Face} seat=${state.turn} black=${state.black} /></g>
      <//>`,
  }));

  /** @param {string} name */
  const onPress = (name) => {
    const taken = squares.some((square) => square.name === name && square.seat !== null);
    if (open.includes(name)) act({ type: "place", cell: name });
    else if (open.length && taken) complain(t("That square is taken. Pick a gold spot."));
    else if (open.length) complain(t("A disc there would flip nothing. Pick a gold spot."));
    else if (you !== null && !pending && !state.result) complain(t("Wait for your turn."));
  };

  /** @param {number} seat */
  const tray = (seat) =>
    html`<${Token}><${Face} seat=${seat} black=${state.black} /><//>
      <b class="reversi-count">${state.counts[seat]}</b>
      <bdi class="reversi-name">${seat === you ? t("You") : nameOf(seat)}</bdi>`;

  /** @param {number} seat */
  const passNews = (seat) =>
    seat === you
      ? t("You have no move, so you pass.")
      : t("{name} has no move and passes.", { name: nameOf(seat) });
  const pass = events.find((event) => event.type === "passed");
  const hint =
    objection(complaint) ||
    (state.passed !== null && passNews(state.passed)) ||
    (you !== null && t("Trap your rival's discs between two of yours to flip them. Most discs win."));

  const own = you ?? 0;
  return html`<${Table} game="reversi" rival=${tray(1 - own)} own=${tray(own)} hint=${!state.result && hint}>
    <${BoardDrawing} squares=${squares} black=${state.black} last=${sent ?? state.last?.cell} />
    <${Cells} label=${t("Squares")} columns=${FILES.length} cells=${cells} onPress=${onPress} />
    ${pass && html`<p key=${state.seq} class="reversi-pass" aria-hidden="true">${passNews(pass.seat)}</p>`}
  <//>`;
}

/** @type {(view: View<State, Legal>, nameOf: NameOf) => string} */
export function status({ state, legal }, nameOf) {
  if (!legal) return t("{name} is placing a disc", { name: nameOf(state.turn) });
  return state.passed === null
    ? t("Your turn: place a disc on a gold spot")
    : t("Your rival passes: go again");
}

/** @type {(view: View<State, Legal>, seat: number) => string} */
export function seatLine({ state }, seat) {
  return `${colourOf(state, seat)} · ${tn("{count} disc", "{count} discs", state.counts[seat])}`;
}
