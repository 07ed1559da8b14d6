import { focusByArrow, html, pressable, seatColour, t, useState } from "arcade/kit";
import { Art } from "./art.js";
import { at, CORNERS, endsOf, HEXES, hexesAt, middleOf } from "./geometry.js";
import { NAMES } from "./words.js";

/** @import { Point } from "./geometry.js" */
/** @import { Piece, State, Table } from "./types.js" */
/** @typedef {{ id: string, kind: Piece | "robber", place: Point, label: string, press: (event: Event) => void }} Target */

/** @type {Record<string, Piece>} */
const ASKED_FOR = { setupSettlement: "settlement", setupRoad: "road", freeRoad: "road" };

/** @type {(state: State, hex: string) => string} */
const tileName = (state, hex) => `${NAMES[state.terrain[hex]]} ${state.numbers[hex] ?? ""}`.trim();

/** @type {(state: State, corner: number) => string} */
function cornerName(state, corner) {
  const ports = Object.entries(state.ports)
    .filter(([edge]) => endsOf(edge).includes(corner))
    .map(([, kind]) =>
      kind === "any" ? t("3:1 port") : t("2:1 port: {resource}", { resource: NAMES[kind] }),
    );
  return `${corner} (${[...hexesAt(CORNERS[corner]).map((hex) => tileName(state, hex)), ...ports].join(", ")})`;
}

/** Whether the last press was a finger's. In Safari the click itself does not say. */
let isTouching = false;
addEventListener("pointerdown", (event) => (isTouching = event.pointerType === "touch"), { capture: true });
addEventListener("keydown", () => (isTouching = false), { capture: true });

/** @type {(table: Table) => Target[]} */
function targetsOf({ view: { state, legal }, act, pending, intent, intend, nameOf }) {
  if (!legal || pending) return [];
  const piece = ASKED_FOR[state.phase] ?? (intent?.kind === "build" && intent.piece);
  if (piece === "road") {
    return legal.roads.map((edge) => {
      const [from, to] = endsOf(edge).map((corner) => cornerName(state, corner));
      const label = t("Road from {from} to {to}", { from, to });
      return {
        id: edge,
        kind: piece,
        place: middleOf(edge),
        label,
        press: () => act({ type: "buildRoad", edge }),
      };
    });
  }
  if (piece) {
    return (piece === "city" ? legal.cities : legal.settlements).map((corner) => {
      const place = cornerName(state, corner);
      const chosen = intent?.kind === "settle" && intent.corner === corner;
      return {
        id: String(corner),
        kind: piece,
        place: CORNERS[corner],
        label: piece === "city" ? t("City at {place}", { place }) : t("Settlement at {place}", { place }),
        press() {
          // Corners are a finger's width apart, and an opening settlement decides much: show it first.
          if (state.phase === "setupSettlement" && isTouching && !chosen) intend({ kind: "settle", corner });
          else act({ type: piece === "city" ? "buildCity" : "buildSettlement", corner });
        },
      };
    });
  }
  return Object.entries(legal.robber).map(([hex, victims]) => ({
    id: hex,
    kind: "robber",
    place: HEXES[hex],
    label: [t("Robber to {place}", { place: tileName(state, hex) }), ...victims.map(nameOf)].join(", "),
    press: () =>
      victims.length > 1
        ? intend({ kind: "rob", hex })
        : act({ type: "moveRobber", hex, victim: victims[0] ?? null }),
  }));
}

/** @param {{ kind: Target["kind"] }} props */
function Mark({ kind }) {
  if (kind === "road") return html`<rect class="hex-mark" x="-28" y="-11" width="56" height="22" rx="11" />`;
  if (kind === "settlement") return html`<circle class="hex-mark" r="17" />`;
  const ring = { cy: kind === "robber" ? 23 : -3, r: kind === "robber" ? 40 : 46 };
  return html`<circle class="hex-rim" ...${ring} /><circle class="hex-mark" ...${ring} />`;
}

/**
 * The places that can be pressed now. They are one stop for the Tab key, and the arrows move between them.
 * @param {Table} table
 */
export function Targets(table) {
  const targets = targetsOf(table);
  const [focused, setFocused] = useState("");
  const current = targets.find(({ id }) => id === focused) ?? targets[0];
  const chosen = table.intent?.kind === "settle" && String(table.intent.corner);

  /** @param {KeyboardEvent & { currentTarget: SVGElement }} event */
  const onKeyDown = (event) => focusByArrow(event, event.currentTarget.children);

  return html`<g onKeyDown=${onKeyDown} style=${{ color: seatColour(table.view.you ?? 0) }}>
    ${targets.map(
      ({ id, kind, place, label, press }) =>
        html`<g
          key="${kind}${id}"
          class="hex-target hex-for-${kind} ${id === chosen ? "hex-chosen" : ""}"
          transform=${at(place)}
          data-place=${id}
          ...${pressable(label, press)}
          tabindex=${id === current.id ? 0 : -1}
          onFocus=${() => setFocused(id)}
        >
          <circle class="hex-reach" r=${kind === "robber" ? 84 : 46} />
          <${Mark} kind=${kind} />
          <${Art} class="hex-ghost" name=${kind} y=${kind === "robber" ? -40 : 0} />
        </g>`,
    )}
  </g>`;
}
