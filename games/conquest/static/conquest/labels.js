// The names, counts and targets that lie over either drawing of the map. They take every tap and key.

import { focusByArrow, html, MarkSpot, pressable, t, useState } from "arcade/kit";
import { chart, placeName } from "./map-data.js";

/** @import { Drawn, Holding, Projection } from "./types.js" */

export const VIEW_BOX = "0 0 1000 1000";
export const TOKEN_RISE = 12;
/** @type {Projection} */
export const FLAT = { territories: chart.territories, regions: chart.regions, scale: 1 };

/** @param {{ land: Record<string, Holding>, projection: Projection }} props */
function Titles({ land, projection }) {
  const titles = Object.entries(chart.regions).map(([id, { bonus, territories }]) => {
    const { owner } = land[territories[0]];
    const held = territories.every((territory) => land[territory].owner === owner);
    return html`<g
      class="cq-title ${held ? `held seat-${owner}` : ""}"
      transform="translate(${projection.regions[id].at}) scale(${projection.scale})"
    >
      ${held && html`<path d="M-112-19h224l-8 19 8 19h-224l8-19z" />`}
      <text y="8">${placeName(id)} +${bonus}</text>
    </g>`;
  });
  return html`<g aria-hidden="true">${titles}</g>`;
}

/**
 * @param {{ id: string, holding: Holding, mark: string, planned: number, label: string,
 *   onPress: (() => void) | null, isTabStop: boolean, onFocus: () => void, projection: Projection }} props
 */
function Territory({ id, holding, mark, planned, label, onPress, isTabStop, onFocus, projection }) {
  const { at, d } = projection.territories[id];
  const armies = holding.armies + planned;
  const role = onPress
    ? { ...pressable(label, onPress), "aria-pressed": mark.includes("chosen") }
    : { role: "img", "aria-label": label };
  return html`<g
    class="cq-territory seat-${holding.owner} ${mark}"
    data-territory=${id}
    ...${role}
    tabindex=${isTabStop ? 0 : -1}
    onFocusIn=${onFocus}
  >
    <path class="cq-outline" d=${d} />
    <g transform="translate(${at}) scale(${projection.scale}) translate(0 ${-TOKEN_RISE})">
      <text class="cq-name">${placeName(id)}</text>
      <g class="cq-piece">
        <circle class="cq-ring-edge" r="32" />
        <circle class="cq-ring" r="32" />
        <${MarkSpot} name="territory:${id}" x=${0} y=${0} size=${68} />
        <path class="cq-sights" d="M-31-31l9 9M31-31l-9 9M-31 31l9-9M31 31l-9-9" />
        <g class="cq-token" key="${holding.owner} ${holding.armies}">
          <path d=${chart.tokens[holding.owner]} />
          <text class=${armies > 99 ? "long" : ""}>${armies}</text>
        </g>
      </g>
    </g>
  </g>`;
}

/** @param {{ id: string, change: number, kind: string, projection: Projection }} props */
function Change({ id, change, kind, projection }) {
  const { at } = projection.territories[id];
  return html`<g transform="translate(${at}) scale(${projection.scale}) translate(22 ${-TOKEN_RISE - 42})">
    <g class="cq-change ${kind} ${change < 0 ? "loss" : ""}">
      <rect x="-25" y="-15" width="50" height="30" rx="15" />
      <text>${change > 0 ? "+" : "−"}${Math.abs(change)}</text>
    </g>
  </g>`;
}

/**
 * The arrows go between the territories that can be pressed. Off turn they go between all of them.
 * @param {KeyboardEvent & { currentTarget: SVGElement }} event
 */
function onKeyDown(event) {
  const open = event.currentTarget.querySelectorAll("[role=button]");
  focusByArrow(event, open.length ? open : event.currentTarget.querySelectorAll("[data-territory]"));
}

/**
 * `children` are drawn over the tokens. `firstStop` is where the Tab key enters the map at first.
 * @param {{ drawn: Drawn, projection: Projection, firstStop: string, labelOf: (id: string) => string,
 *   pressOf: (id: string) => (() => void) | null, children?: unknown }} props
 */
export function Labels({ drawn, projection, firstStop, labelOf, pressOf, children }) {
  const { land, planned, trail, markOf } = drawn;
  // The map is one stop for the Tab key. Every territory can hold the focus, so a turn's end does not drop it.
  const [focused, setFocused] = useState("");
  const territories = Object.entries(land).map(
    ([id, holding]) =>
      html`<${Territory}
        key=${id}
        label=${labelOf(id)}
        mark=${markOf(id)}
        planned=${planned[id] ?? 0}
        isTabStop=${id === (focused || firstStop)}
        onFocus=${() => setFocused(id)}
        onPress=${pressOf(id)}
        ...${{ id, holding, projection }}
      />`,
  );
  /** @type {(changes: Record<string, number>, kind: string, key: unknown) => unknown} */
  const chips = (changes, kind, key) =>
    Object.entries(changes).map(
      ([id, change]) =>
        change !== 0 && html`<${Change} key="${id} ${key}" ...${{ id, change, kind, projection }} />`,
    );

  return html`<svg
    class="cq-pieces"
    viewBox=${VIEW_BOX}
    role="group"
    aria-label=${t("The Sundered Isles")}
    onKeyDown=${onKeyDown}
  >
    <${Titles} ...${{ land, projection }} />
    ${territories}
    <g class="cq-marks" aria-hidden="true">
      ${children}
      <g>${trail && chips(trail.changes, "passing", trail.seq)}</g>
      <g>${chips(planned, "planned", "")}</g>
    </g>
  </svg>`;
}
