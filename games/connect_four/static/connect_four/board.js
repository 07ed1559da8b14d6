import { html, t, tn } from "arcade/kit";
import { SeatCounter, Token } from "../grid/art.js";
import { Cells } from "../grid/cells.js";
import { objection, Table, useUntilMove } from "../grid/table.js";
import { BoardDrawing } from "./drawing.js";

/** @import { BoardProps, NameOf, View } from "arcade/kit" */
/** @import { Disc } from "./drawing.js" */
/** @import { Action, Cell, Legal, State } from "./wire.js" */

const DISCS = 21;

/** @param {BoardProps<State, Legal, Action, Cell & { type: string }>} props */
export function Board({ view, events, act, pending, nameOf }) {
  const { state, legal, you } = view;
  const [complaint, complain] = useUntilMove(state.seq, "");
  const open = (!pending && legal?.columns) || [];

  /** @type {Disc[]} */
  const discs = state.board.flatMap((seats, row) =>
    seats.flatMap((seat, column) => {
      const falls = events.some((event) => event.column === column && event.row === row);
      return seat === null ? [] : [{ column, row, seat, falls }];
    }),
  );
  const sent = legal &&
    pending?.type === "drop" && {
      column: pending.column,
      row: state.board.findLastIndex((seats) => seats[pending.column] === null),
    };
  if (sent) discs.push({ ...sent, seat: state.turn, falls: true });

  /** @param {number} column */
  const label = (column) => {
    const names = discs.filter((disc) => disc.column === column).map((disc) => nameOf(disc.seat));
    return names.length
      ? t("Column {number}, from the top: {discs}", { number: column + 1, discs: names.join(", ") })
      : t("Column {number}, empty", { number: column + 1 });
  };
  const cells = state.board[0].map((_, column) => ({
    name: String(column),
    label: label(column),
    open: open.includes(column),
    content:
      open.includes(column) &&
      html`<${Token}>
        <path class="four-arrow" d="M-15 0 0 15 15 0" />
        <g class="four-held"><${SeatCounter} seat=${state.turn} /></g>
      <//>`,
  }));

  /** @param {string} name */
  const onPress = (name) => {
    if (open.includes(Number(name))) act({ type: "drop", column: Number(name) });
    else if (open.length) complain(t("That column is full."));
    else if (you !== null && !pending && !state.result) complain(t("Wait for your turn."));
  };

  const hint =
    you !== null &&
    !state.result &&
    html`<${Token}><${SeatCounter} seat=${you} /><//>
      ${objection(complaint) || t("Line up four of these in any direction.")}`;
  return html`<${Table} game="four" hint=${hint}>
    <${BoardDrawing} discs=${discs} last=${sent || state.last} winning=${state.winningLine} />
    <${Cells}
      label=${t("Columns")}
      markAs="column"
      columns=${cells.length}
      cells=${cells}
      onPress=${onPress}
    />
  <//>`;
}

/** @type {(view: View<State, Legal>, nameOf: NameOf) => string} */
export function status(view, nameOf) {
  return view.legal
    ? t("Your turn: pick a column")
    : t("{name} is picking a column", { name: nameOf(view.state.turn) });
}

/** @type {(view: View<State, Legal>, seat: number) => string} */
export function seatLine(view, seat) {
  const dropped = view.state.board.flat().filter((owner) => owner === seat).length;
  return tn("{count} disc left", "{count} discs left", DISCS - dropped);
}
