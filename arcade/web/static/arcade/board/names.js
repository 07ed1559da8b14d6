import { html, SeatName, t } from "arcade/kit";
import { COLOURS } from "../kit/seats.js";

/** @import { NameOf } from "arcade/kit" */

/**
 * Seats that share a name are told apart by their colour.
 * @param {{ name: string | null, kind?: string }[]} seats
 * @returns {NameOf}
 */
export function seatNamer(seats) {
  const names = seats.map(({ name, kind }, seat) => {
    if (kind === "hosted" && name === "House bot") return t("House bot");
    return name || t("Seat {number}", { number: seat + 1 });
  });
  return (seat) => {
    const name = names[seat] ?? t("Seat {number}", { number: seat + 1 });
    return names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} (${COLOURS[seat]})`;
  };
}

/**
 * A line of play-by-play, with each `{n}` as seat n's name in its colour.
 * Each `[n]` is a number that actions count from 0, such as a column. The drawn boards count it from 1.
 * @param {{ tpl: string, nameOf: NameOf }} props
 */
export function NarratedLine({ tpl, nameOf }) {
  return tpl
    .replace(/\[(\d+)\]/g, (_, index) => String(Number(index) + 1))
    .split(/\{(\d+)\}/)
    .map((part, at) =>
      at % 2
        ? html`<bdi class="named seat-${part}"
            ><${SeatName} seat=${Number(part)} name=${nameOf(Number(part))}
          /></bdi>`
        : part,
    );
}
