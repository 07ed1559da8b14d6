// Your hand, the build buttons, the turn buttons and the bank.

import { Actions, html, seatColour, t, tn } from "arcade/kit";
import { Emblem, Glyph } from "./art.js";
import { Chip, Chips, RESOURCES, sizeOf, Stack } from "./cards.js";
import { listOf, NAMES } from "./words.js";

/** @import { Cards, IslandView, Mine, Piece, Table } from "./types.js" */

/**
 * The price list, to show. Whether something can be bought is for `view.legal` to say.
 * @type {{ piece: Piece | null, action: string, name: string, cost: Cards, stuck: string }[]}
 */
export const PURCHASES = [
  {
    piece: "road",
    action: "buildRoad",
    name: t("Road"),
    cost: { wood: 1, brick: 1 },
    stuck: t("You have no road left, or nowhere to put one."),
  },
  {
    piece: "settlement",
    action: "buildSettlement",
    name: t("Settlement"),
    cost: { wood: 1, brick: 1, sheep: 1, wheat: 1 },
    stuck: t("You need a spare settlement, and a corner on your roads with no building next to it."),
  },
  {
    piece: "city",
    action: "buildCity",
    name: t("City"),
    cost: { wheat: 2, ore: 3 },
    stuck: t("You need a spare city, and a settlement for it to replace."),
  },
  {
    piece: null,
    action: "buyCard",
    name: t("Card"),
    cost: { sheep: 1, wheat: 1, ore: 1 },
    stuck: t("There are no development cards left."),
  },
];

/**
 * Why it is not the time to build or trade, if it is not.
 * @param {IslandView} view
 */
export function whyNotNow({ state, you, legal }) {
  if (state.result) return t("The game is over.");
  if (!state.turnNumber) return t("Everyone places two settlements and roads first.");
  if (state.turn !== you) return t("Wait for your turn.");
  if (state.phase === "roll") return t("Roll the dice first.");
  return state.phase === "main" && legal ? null : t("Finish the current step first.");
}

/** @param {Table & { mine: Mine }} props */
export function Hand({ view, mine, intent, intend }) {
  const held = sizeOf(mine.development);
  const ready = view.legal?.actions.some((action) => action.startsWith("play"));
  const canTrade = !whyNotNow(view) && intent?.kind !== "trade";

  /** @param {string} resource */
  const stack = (resource) => {
    const count = mine.hand[resource];
    return html`<${Stack}
      resource=${resource}
      count=${count}
      mark="control:${resource}"
      label=${t("{count} {resource}", { count, resource: NAMES[resource] })}
      onClick=${canTrade && count > 0 && (() => intend({ kind: "trade", give: { [resource]: 1 }, get: {} }))}
    />`;
  };
  return html`<div class="hex-hand" role="group" aria-label=${t("Your hand")}>
    ${RESOURCES.map(stack)}
    <button
      class="hex-card hex-development ${held ? "" : "hex-none"} ${ready ? "hex-ready" : ""}"
      aria-label=${tn("{count} development card", "{count} development cards", held)}
      aria-expanded=${intent?.kind === "cards"}
      data-mark="control:development"
      onClick=${() => intend(intent?.kind === "cards" ? null : { kind: "cards" })}
    >
      <${Emblem} name="development" /><b key=${held}>${held}</b>
    </button>
  </div>`;
}

/** @param {Table & { mine: Mine }} props */
export function BuildButtons({ view, mine, act, intent, intend }) {
  const buttons = PURCHASES.map(({ piece, action, name, cost, stuck }) => {
    const lacking = Object.entries(cost).map(([resource, due]) => [
      resource,
      Math.max(0, due - mine.hand[resource]),
    ]);
    const missing = listOf(Object.fromEntries(lacking));
    const possible = view.legal?.actions.includes(action);
    const chosen = intent?.kind === "build" && intent.piece === piece;
    return {
      label: html`<span class="hex-purchase ${chosen ? "hex-chosen" : ""}">
        <span class="hex-sample" style=${{ color: piece && seatColour(view.you ?? 0) }}>
          ${piece ? html`<${Glyph} name=${piece} />` : html`<${Emblem} name="development" />`}
        </span>
        <span class="hex-name">${name}</span>
        <${Chips} cards=${cost} />
      </span>`,
      mark: `control:${action}`,
      primary: true,
      disabled:
        whyNotNow(view) ?? (!possible && (missing ? t("You still need: {missing}.", { missing }) : stuck)),
      onClick: () => (piece ? intend(chosen ? null : { kind: "build", piece }) : act({ type: action })),
    };
  });
  return html`<div class="hex-build" role="group" aria-label=${t("Build")}>
    <${Actions} buttons=${buttons} />
  </div>`;
}

/**
 * The three buttons keep their places, so that a double click on the dice cannot end the turn.
 * @param {Table} props
 */
export function TurnButtons({ view, act, intent, intend }) {
  const why = whyNotNow(view);
  const can = (/** @type {string} */ action) => Boolean(view.legal?.actions.includes(action));
  const buttons =
    intent?.kind === "settle"
      ? [
          {
            label: t("Settle here"),
            primary: true,
            onClick: () => act({ type: "buildSettlement", corner: intent.corner }),
          },
        ]
      : [
          {
            label: t("Roll"),
            mark: "control:roll",
            primary: true,
            disabled: !can("roll") && (why ?? t("You have already rolled.")),
            onClick: () => act({ type: "roll" }),
          },
          {
            label: t("Trade"),
            mark: "control:bankTrade control:offerTrade",
            disabled: why,
            onClick: () => intend(intent?.kind === "trade" ? null : { kind: "trade", give: {}, get: {} }),
          },
        ];
  const endTurn = {
    primary: !PURCHASES.some(({ action }) => can(action)),
    disabled: why,
    onClick: () => act({ type: "endTurn" }),
  };
  return html`<div class="hex-turn"><${Actions} buttons=${buttons} endTurn=${endTurn} /></div>`;
}

/** @param {Table} props */
export function Bank({ view: { state } }) {
  const deck = tn("{count} development card", "{count} development cards", state.deckCount);
  return html`<div class="hex-bank" role="img" aria-label="${t("Bank")}: ${listOf(state.bank)}, ${deck}">
    <span class="hex-caption">${t("Bank")}</span>
    ${RESOURCES.map((resource) => html`<span><${Chip} resource=${resource} />${state.bank[resource]}</span>`)}
    <span
      ><span class="hex-chip hex-development"><${Emblem} name="development" /></span>${state.deckCount}</span
    >
  </div>`;
}
