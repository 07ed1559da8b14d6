import { html, MarkSpot, seatColour, t, useMemo } from "arcade/kit";
import { Art } from "./art.js";
import { at, CORNERS, EDGES, endsOf, HEXES, hexesAt, middleOf } from "./geometry.js";
import { Targets } from "./targets.js";

/** @import { Message, Piece, State, Table } from "./types.js" */

const BOX = "-466 -468 932 936";
const SHORES = { shallows: 1.75, surf: 1.46, sand: 1.26 };
const WAVES = [
  [-560, -60],
  [-590, 190],
  [-360, -420],
  [560, -130],
  [600, 90],
  [390, 420],
  [-410, 390],
  [410, -390],
];
/** @type {Record<string, Piece>} */
const BUILT = { buildRoad: "road", buildSettlement: "settlement", buildCity: "city" };

/** @param {Table} table */
export function Island(table) {
  const { view, pending, intent } = table;
  const { state } = view;
  const robber = pending?.hex ?? (intent?.kind === "rob" ? intent.hex : state.robber);
  const rolled = state.dice && state.dice[0] + state.dice[1];
  const land = useMemo(
    () => html`<${Land} state=${state} />`,
    [JSON.stringify([state.terrain, state.numbers, state.ports])],
  );
  const { x, y } = HEXES[robber];

  // The land has a layer of its own, so that a move does not paint it again.
  return html`<svg class="hex-island hex-land" viewBox=${BOX} aria-hidden="true">${land}</svg>
    <svg class="hex-island" viewBox=${BOX} role="group" aria-label=${t("The island")}>
      <g aria-hidden="true">
        ${Object.entries(HEXES).map(
          ([name, centre]) =>
            name !== robber &&
            state.numbers[name] === rolled &&
            html`<g key="${name}${state.turnNumber}" transform=${at(centre)}>
              <${Art} name="hex" class="hex-yielding" /><circle class="hex-rolled" cy="23" r="35" />
            </g>`,
        )}
        <g class="hex-robber" style=${{ translate: `${x}px ${y}px` }}>
          ${state.numbers[robber] && html`<${Art} name="hex" class="hex-shade" />`}
          <${Art} name="robber" y=${state.numbers[robber] ? -40 : -8} />
        </g>
        <${Pieces} state=${state} you=${view.you} pending=${pending} />
      </g>
      <${Targets} ...${table} />
    </svg>`;
}

/** @param {{ state: State }} props */
function Land({ state }) {
  return html`
    ${WAVES.map(([x, y]) => html`<${Art} name="wave" x=${x} y=${y} />`)}
    ${Object.entries(SHORES).map(
      ([shore, scale]) =>
        html`<g class="hex-${shore}">
          ${Object.values(HEXES).map((centre) => html`<${Art} name="hex" transform="${at(centre)} scale(${scale})" />`)}
        </g>`,
    )}
    ${Object.entries(state.ports).map(([edge, kind]) => html`<${Port} edge=${edge} kind=${kind} />`)}
    ${Object.entries(HEXES).map(
      ([name, centre]) =>
        html`<g transform=${at(centre)} data-hex=${name}>
          <${Art} name="tile-${state.terrain[name]}" />
          ${state.numbers[name] && html`<${Token} number=${state.numbers[name]} />`}
        </g>`,
    )}
    <${MarkSpots} />
  `;
}

/** Every hex, edge and corner, as a place that can be marked. */
function MarkSpots() {
  /** @type {(name: string, point: { x: number, y: number }, size: number) => unknown} */
  const spot = (name, { x, y }, size) => html`<${MarkSpot} ...${{ name, x, y, size }} />`;
  return [
    Object.entries(HEXES).map(([name, centre]) => spot(`hex:${name}`, centre, 140)),
    EDGES.map((edge) => spot(`edge:${edge}`, middleOf(edge), 56)),
    CORNERS.map((point, corner) => spot(`corner:${corner}`, point, 72)),
  ];
}

/** @param {{ number: number }} props */
function Token({ number }) {
  const pips = 6 - Math.abs(7 - number);
  return html`<g class="hex-token ${pips === 5 ? "hex-red" : ""}" transform="translate(0 23)">
    <${Art} name="token" />
    <text y="8">${number}</text>
    ${Array.from({ length: pips }, (_, pip) => html`<circle cx=${8 * pip - 4 * (pips - 1)} cy="19" r="2.8" />`)}
  </g>`;
}

/** @param {{ edge: string, kind: string }} props */
function Port({ edge, kind }) {
  const middle = middleOf(edge);
  const inland = HEXES[hexesAt(middle)[0]];
  const sign = { x: inland.x + 1.68 * (middle.x - inland.x), y: inland.y + 1.68 * (middle.y - inland.y) };
  const [a, b] = endsOf(edge).map((corner) => CORNERS[corner]);
  return html`<path class="hex-pier" d="M${a.x} ${a.y}L${sign.x} ${sign.y}L${b.x} ${b.y}" />
    <g class="hex-port" transform=${at(sign)}>
      <${Art} name="port" />
      ${
        kind === "any"
          ? html`<text y="11" class="hex-any">3:1</text>`
          : html`<${Art} name=${kind} /><text class="hex-rate" y="27">2:1</text>`
      }
    </g>`;
}

/** @param {{ state: State, you: number | null, pending: Message | null }} props */
function Pieces({ state, you, pending }) {
  /** @type {Map<number | string, { piece: Piece, seat: number }>} */
  const placed = new Map();
  state.players.forEach(({ roads, settlements, cities }, seat) => {
    for (const edge of roads) placed.set(edge, { piece: "road", seat });
    for (const corner of settlements) placed.set(corner, { piece: "settlement", seat });
    for (const corner of cities) placed.set(corner, { piece: "city", seat });
  });
  let last = state.lastBuilt;
  if (pending && you !== null && pending.type in BUILT) {
    last = pending.edge ?? pending.corner;
    placed.set(last ?? 0, { piece: BUILT[pending.type], seat: you });
  }
  const roadsFirst = [...placed].sort(
    ([a], [b]) => Number(typeof a === "number") - Number(typeof b === "number"),
  );

  return roadsFirst.map(
    ([place, { piece, seat }]) =>
      html`<g
        key="${piece}${place}"
        transform=${at(typeof place === "string" ? middleOf(place) : CORNERS[place])}
      >
        <g class="hex-piece ${place === last ? "hex-last" : ""}" style=${{ color: seatColour(seat) }}>
          ${place === last && html`<ellipse rx="46" ry=${piece === "road" ? 22 : 46} />`}
          <${Art} name=${piece} />
          ${
            piece === "road"
              ? Array.from(
                  { length: seat + 1 },
                  (_, dot) => html`<circle cx=${10 * dot - 5 * seat} r="2.6" />`,
                )
              : html`<text y="15">${seat + 1}</text>`
          }
        </g>
      </g>`,
  );
}
