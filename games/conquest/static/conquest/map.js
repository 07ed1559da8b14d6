// The map: the sea, the tinted land, and the tokens with their arrows and targets.

import { focusByArrow, html, MarkSpot, pressable, t, tn, useState, ZoomableMap } from "arcade/kit";
import { chart, placeName } from "./map-data.js";

/** @import { Holding, Ink, Order, Trail } from "./types.js" */

const VIEW_BOX = "0 0 1000 1000";
const TOKEN_RISE = 12;

/** @param {Ink} layers */
const inked = (layers) =>
  html`<g class="cq-ink">
    ${Object.entries(layers).map(([name, layer]) => html`<path class="cq-${name}" d=${chart.coast} ...${layer} />`)}
  </g>`;

const SEA = html`<svg viewBox=${VIEW_BOX} aria-hidden="true">${inked(chart.under)}</svg>`;
const OVER = inked(chart.over);
const CLIPS = Object.entries(chart.territories).map(
  ([id, { d }]) => html`<clipPath id="cq-in-${id}"><path d=${d} /></clipPath>`,
);

/** @param {{ land: Record<string, Holding>, isFaded: (id: string) => boolean }} props */
function Land({ land, isFaded }) {
  const tints = Object.entries(chart.territories).map(
    ([id, { d }]) =>
      html`<g
        class="cq-tint seat-${land[id].owner} ${isFaded(id) ? "faded" : ""}"
        clip-path="url(#cq-in-${id})"
      >
        <path d=${d} /><path d=${d} />
      </g>`,
  );
  const titles = Object.entries(chart.regions).map(([id, { at, bonus, territories }]) => {
    const { owner } = land[territories[0]];
    const held = territories.every((territory) => land[territory].owner === owner);
    return html`<g class="cq-title ${held ? `held seat-${owner}` : ""}" transform="translate(${at})">
      ${held && html`<path d="M-112-19h224l-8 19 8 19h-224l8-19z" />`}
      <text y="8">${placeName(id)} +${bonus}</text>
    </g>`;
  });
  return html`<svg viewBox=${VIEW_BOX} aria-hidden="true">${CLIPS}${tints}${OVER}${titles}</svg>`;
}

/** @param {{ from: string, to: string, kind: string }} props */
function Arrow({ from, to, kind }) {
  const [[x, y], [endX, endY]] = [chart.territories[from].at, chart.territories[to].at];
  const angle = (Math.atan2(endY - y, endX - x) * 180) / Math.PI;
  const tip = Math.hypot(endX - x, endY - y) - 33;
  return html`<g transform="translate(${x} ${y - TOKEN_RISE}) rotate(${angle})">
    <path class="cq-arrow ${kind}" d="M26-5L${tip - 26}-9v-13L${tip} 0l-26 22v-13L26 5z" />
  </g>`;
}

/**
 * @param {{ id: string, holding: Holding, mark: string, planned: number, label: string,
 *   onPress: (() => void) | null, isTabStop: boolean, onFocus: () => void }} props
 */
function Territory({ id, holding, mark, planned, label, onPress, isTabStop, onFocus }) {
  const { at, d } = chart.territories[id];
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
    <g transform="translate(${at[0]} ${at[1] - TOKEN_RISE})">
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

/** @param {{ id: string, change: number, kind: string }} props */
function Change({ id, change, kind }) {
  const [x, y] = chart.territories[id].at;
  return html`<g transform="translate(${x + 22} ${y - TOKEN_RISE - 42})">
    <g class="cq-change ${kind} ${change < 0 ? "loss" : ""}">
      <rect x="-25" y="-15" width="50" height="30" rx="15" />
      <text>${change > 0 ? "+" : "−"}${Math.abs(change)}</text>
    </g>
  </g>`;
}

/**
 * @param {Order | null} order
 * @param {string} id
 */
function markOf(order, id) {
  if (!order) return "";
  const aim = order.phase === "attack" ? "target" : "open";
  if (id === order.to) return `chosen ${aim}`;
  if (id === order.from) return "chosen open";
  if (order.from) return order.targets.includes(id) ? aim : "faded";
  return order.sources.includes(id) ? "open" : "";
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
 * @param {{ land: Record<string, Holding>, order: Order | null, trail: Trail | null,
 *   planned: Record<string, number>, nameOf: import("arcade/kit").NameOf,
 *   pressOf: (id: string) => (() => void) | null }} props
 */
export function GameMap({ land, order, trail, planned, nameOf, pressOf }) {
  // The map is one stop for the Tab key. Every territory can hold the focus, so a turn's end does not drop it.
  const [focused, setFocused] = useState("");
  const ids = Object.keys(land);
  const tabStop = focused || order?.from || ids.find(pressOf) || ids[0];
  const territories = Object.entries(land).map(([id, holding]) => {
    const mark = markOf(order, id);
    const garrison = tn("{place}: {count} army, {name}", "{place}: {count} armies, {name}", holding.armies, {
      place: placeName(id),
      name: nameOf(holding.owner),
    });
    const onPress = pressOf(id);
    const hostile = onPress && order?.phase === "attack" && !order.sources.includes(id);
    return html`<${Territory}
      key=${id}
      label=${hostile ? t("Attack {garrison}", { garrison }) : garrison}
      mark="${mark} ${id === trail?.to ? "last" : ""}"
      planned=${planned[id] ?? 0}
      isTabStop=${id === tabStop}
      onFocus=${() => setFocused(id)}
      ...${{ id, holding, onPress }}
    />`;
  });
  /** @type {(changes: Record<string, number>, kind: string, key: unknown) => unknown} */
  const chips = (changes, kind, key) =>
    Object.entries(changes).map(
      ([id, change]) => change !== 0 && html`<${Change} key="${id} ${key}" ...${{ id, change, kind }} />`,
    );
  const way = order?.from ? order : trail;
  const hostile = way === order ? order?.phase === "attack" : trail?.roll;
  const kind = `${hostile ? "hostile" : ""} ${way === trail ? "past" : ""}`;

  return html`<div class="cq-map">
    <${ZoomableMap} units=${1000}
      ><div class="cq-chart">
        ${SEA}
        <${Land} land=${land} isFaded=${(/** @type {string} */ id) => markOf(order, id) === "faded"} />
        <svg
          class="cq-pieces"
          viewBox=${VIEW_BOX}
          role="group"
          aria-label=${t("The Sundered Isles")}
          onKeyDown=${onKeyDown}
        >
          ${territories}
          <g class="cq-marks" aria-hidden="true">
            ${way?.from && way.to && html`<${Arrow} key="${way.from} ${way.to}" from=${way.from} to=${way.to} kind=${kind} />`}
            <g>${trail && chips(trail.changes, "passing", trail.seq)}</g>
            <g>${chips(planned, "planned", "")}</g>
          </g>
        </svg>
      </div><//
    >
  </div>`;
}
