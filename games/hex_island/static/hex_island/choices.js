// The small decisions that need more than a press: discards, whom to rob, and development cards.

import { Actions, html, t, tn, useState } from "arcade/kit";
import { Emblem } from "./art.js";
import { Chip, Picker, RESOURCES, sizeOf } from "./cards.js";
import { Bank, whyNotNow } from "./turn-controls.js";
import { Panel } from "./panel.js";
import { DEVELOPMENTS, NAMES } from "./words.js";

/** @import { Cards, Mine, Table } from "./types.js" */

/**
 * Chooses exactly `count` cards out of `stock`.
 * @param {{ stock: Cards, count: number, label: string, verb: string, send: (cards: Cards) => void }} props
 */
function ExactPicker({ stock, count, label, verb, send }) {
  const [cards, setCards] = useState(/** @type {Cards} */ ({}));
  const left = count - sizeOf(cards);
  const button = {
    label: `${verb} (${sizeOf(cards)}/${count})`,
    primary: true,
    disabled: left > 0 && tn("Choose {count} more card.", "Choose {count} more cards.", left),
    onClick: () => send(cards),
  };
  return html`<${Picker}
      label=${label}
      cards=${cards}
      onChange=${setCards}
      canAdd=${(/** @type {string} */ resource, /** @type {number} */ taken) => left > 0 && taken < stock[resource]}
    />
    <${Actions} buttons=${[button]} />`;
}

/** @param {Table & { mine: Mine, count: number }} props */
export function Discard({ act, mine, count }) {
  return html`<${Panel} title=${t("Too many cards: give up half")}>
    <${ExactPicker}
      stock=${mine.hand}
      count=${count}
      label=${t("You give")}
      verb=${t("Discard")}
      send=${(/** @type {Cards} */ cards) => act({ type: "discard", cards })}
    />
  <//>`;
}

/** @param {Table & { hex: string }} props */
export function Victims({ view, act, intend, nameOf, hex }) {
  return html`<${Panel} title=${t("Whom do you rob?")} onClose=${() => intend(null)}>
    ${view.legal?.robber[hex].map(
      (victim) =>
        html`<button
          class="button hex-victim seat-${victim}"
          onClick=${() => act({ type: "moveRobber", hex, victim })}
        >
          <span class="hex-who"
            ><span class="hex-number" aria-hidden="true">${victim + 1}</span
            ><bdi>${nameOf(victim)}</bdi></span
          >
          <small>${tn("{count} card", "{count} cards", view.state.players[victim].handCount)}</small>
        </button>`,
    )}
  <//>`;
}

/** @type {(props: Table & { mine: Mine }, card: string) => string} */
function whyUnplayable({ view, mine }, card) {
  if (mine.boughtThisTurn[card] === mine.development[card]) return t("You can play it from your next turn.");
  const { turn, phase, cardPlayed } = view.state;
  if (turn === view.you && cardPlayed) return t("You can play only one card a turn.");
  return (!(turn === view.you && phase === "roll") && whyNotNow(view)) || t("It would do nothing now.");
}

/** @param {Table & { mine: Mine }} props */
export function Developments(props) {
  const { view, act, intend, mine } = props;
  const [asking, setAsking] = useState("");
  const close = () => intend(null);

  if (asking === "plenty") {
    return html`<${Panel} key="plenty" title=${DEVELOPMENTS.plenty.name} onClose=${close}>
      <${ExactPicker}
        stock=${view.state.bank}
        count=${Math.min(2, sizeOf(view.state.bank))}
        label=${t("You get")}
        verb=${t("Take")}
        send=${(/** @type {Cards} */ cards) => act({ type: "playPlenty", cards })}
      />
    <//>`;
  }
  if (asking === "monopoly") {
    const buttons = RESOURCES.map((resource) => ({
      label: html`<${Chip} resource=${resource} />${NAMES[resource]}`,
      onClick: () => act({ type: "playMonopoly", resource }),
    }));
    return html`<${Panel} key="monopoly" title=${DEVELOPMENTS.monopoly.name} onClose=${close}>
      <p>${DEVELOPMENTS.monopoly.text}</p>
      <div class="hex-kinds"><${Actions} buttons=${buttons} /></div>
    <//>`;
  }

  /** @param {[string, number]} held */
  const row = ([card, count]) => {
    const type = `play${card[0].toUpperCase()}${card.slice(1)}`;
    const { name, text } = DEVELOPMENTS[card];
    const play = {
      label: html`${t("Play")}<span class="visually-hidden">${name}</span>`,
      primary: true,
      disabled: !view.legal?.actions.includes(type) && whyUnplayable(props, card),
      onClick: () => (card === "plenty" || card === "monopoly" ? setAsking(card) : act({ type })),
    };
    return html`<li>
      <span class="hex-card hex-development"><${Emblem} name=${card} /><b>${count}</b></span>
      <span><strong>${name}</strong><small>${text}</small></span>
      ${card !== "point" && html`<${Actions} buttons=${[play]} />`}
    </li>`;
  };
  const held = Object.entries(mine.development);
  return html`<${Panel} title=${t("Development cards")} onClose=${close}>
    ${
      held.length
        ? html`<ul class="hex-held">
            ${held.map(row)}
          </ul>`
        : html`<p>
            ${t("You have none yet. A card may be a knight, a point, free roads or free resources.")}
          </p>`
    }
    <${Bank} ...${props} />
  <//>`;
}
