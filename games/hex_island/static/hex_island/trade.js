import { Actions, html, SeatClock, t, tn } from "arcade/kit";
import { Chip, Chips, Picker, RESOURCES, sizeOf } from "./cards.js";
import { Panel } from "./panel.js";
import { listOf, NAMES } from "./words.js";

/** @import { Answer, Cards, Mine, State, Table, Terms } from "./types.js" */

/**
 * Puts together an offer, a counter-offer or a trade with the bank.
 * @param {Table & { mine: Mine, terms: Terms }} props
 */
export function TradeForm(props) {
  const { view, act, intend, mine, terms } = props;
  const { give, get } = terms;
  const countering = view.state.phase === "answer";
  const type = countering ? "counterTrade" : "offerTrade";
  /** @type {(cards: Cards, other: Cards) => Cards} */
  const without = (cards, other) =>
    Object.fromEntries(Object.entries(cards).filter(([name]) => !other[name]));
  const unfinished = !sizeOf(give) || !sizeOf(get);
  const spent = !countering && !view.state.offersLeft;

  return html`<${Panel} title=${countering ? t("Counter-offer") : t("Trade")} onClose=${() => intend(null)}>
    ${countering && html`<p class="hex-deadline"><${SeatClock} seat=${view.you} />${t("Send it before the clock runs out, or you decline the offer.")}</p>`}
    <${Picker}
      label=${t("You get")}
      cards=${get}
      canAdd=${(/** @type {string} */ _, /** @type {number} */ count) => count < 9}
      onChange=${(/** @type {Cards} */ cards) => intend({ kind: "trade", get: cards, give: without(give, cards) })}
    />
    <${Picker}
      label=${t("You give")}
      cards=${give}
      canAdd=${(/** @type {string} */ resource, /** @type {number} */ count) => count < mine.hand[resource]}
      onChange=${(/** @type {Cards} */ cards) => intend({ kind: "trade", give: cards, get: without(get, cards) })}
    />
    <${Actions}
      buttons=${[
        {
          label: countering
            ? t("Send counter-offer")
            : tn("Offer to players ({count} left)", "Offer to players ({count} left)", view.state.offersLeft),
          primary: true,
          disabled: spent
            ? t("You have made all of this turn's offers.")
            : unfinished && t("Choose what you get and what you give."),
          onClick: () => act({ type, give, get }),
        },
      ]}
    />
    ${!countering && html`<${BankTrade} ...${props} />`}
  <//>`;
}

/**
 * What the bank asks for the chosen cards, in each resource.
 * @param {Table & { mine: Mine, terms: Terms }} props
 */
function BankTrade({ view, act, mine, terms: { get } }) {
  const soldOut = Object.keys(get).some((resource) => get[resource] > view.state.bank[resource]);
  const buttons = RESOURCES.map((resource) => {
    const price = mine.rates[resource] * Math.max(1, sizeOf(get));
    const give = { [resource]: price };
    /** @type {[unknown, string][]} */
    const obstacles = [
      [!sizeOf(get), t("First choose what you get.")],
      [get[resource], t("A resource cannot be on both sides.")],
      [soldOut, t("The bank does not have those cards.")],
      [mine.hand[resource] < price, t("The bank asks for {cards}.", { cards: listOf(give) })],
    ];
    return {
      label: html`${price}<${Chip} resource=${resource} /><span class="visually-hidden"
          >${NAMES[resource]}</span
        >`,
      primary: true,
      disabled: obstacles.find(([applies]) => applies)?.[1],
      onClick: () => act({ type: "bankTrade", give, get }),
    };
  });
  return html`<div class="hex-bank-trade" role="group" aria-label=${t("Or pay the bank")}>
    <span aria-hidden="true">${t("Or pay the bank")}</span><${Actions} buttons=${buttons} />
  </div>`;
}

/** @param {{ gets: Cards, gives: Cards, yours: boolean }} props */
const Deal = ({ gets, gives, yours }) =>
  html`<div class="hex-deal">
    <span><small>${yours ? t("You give") : t("Gives")}</small><${Chips} cards=${gives} /></span>
    <span><small>${yours ? t("You get") : t("Gets")}</small><${Chips} cards=${gets} /></span>
  </div>`;

/**
 * Says that an offer closed while the player was still writing a counter-offer.
 * @param {{ terms: Terms, onClose: () => void }} props
 */
export function UnsentCounter({ terms, onClose }) {
  return html`<${Panel} title=${t("Counter-offer not sent")} onClose=${onClose}>
    <p role="alert">${t("The offer closed before you sent this. You can offer it on your own turn.")}</p>
    <${Deal} gives=${terms.give} gets=${terms.get} yours />
  <//>`;
}

/**
 * The open offer, with each seat's answer.
 * @param {Table & { offer: NonNullable<State["offer"]> }} props
 */
export function Offer(props) {
  const { view, act, intend, nameOf, offer } = props;
  const { state, you, legal } = view;
  const own = you === state.turn;
  const asked = offer.answers.some(({ seat }) => seat === you);
  const terms = asked ? { give: offer.get, get: offer.give } : offer;
  const can = (/** @type {string} */ action) => legal?.actions.includes(action);
  const payable = Object.entries(terms.give).filter(
    ([resource, count]) => count <= (state.mine?.hand[resource] ?? 0),
  );

  const answers = [
    { label: t("Decline"), mark: "control:declineTrade", onClick: () => act({ type: "declineTrade" }) },
    {
      label: t("Counter"),
      mark: "control:counterTrade",
      disabled: !can("counterTrade") && t("You have no cards to give."),
      onClick: () => intend({ kind: "trade", give: Object.fromEntries(payable), get: terms.get }),
    },
    {
      label: t("Accept"),
      mark: "control:acceptTrade",
      primary: true,
      disabled: !can("acceptTrade") && t("You do not hold those cards."),
      onClick: () => act({ type: "acceptTrade" }),
    },
  ];
  const withdraw = [
    {
      label: t("Withdraw the offer"),
      mark: "control:cancelTrade",
      onClick: () => act({ type: "cancelTrade" }),
    },
  ];

  return html`<${Panel} title=${own ? t("Your offer") : t("{name} offers", { name: nameOf(state.turn) })}>
    <${Deal} gives=${terms.give} gets=${terms.get} yours=${own || asked} />
    <ul class="hex-answers">
      ${offer.answers.map((answer) => !(legal && answer.seat === you) && html`<${Reply} ...${props} answer=${answer} />`)}
    </ul>
    ${legal && html`<${Actions} buttons=${own ? withdraw : answers} />`}
  <//>`;
}

/** @param {Table & { answer: Answer }} props */
function Reply({ view, act, nameOf, answer: { seat, answer, give, get } }) {
  const own = view.you === view.state.turn;
  const said = {
    waiting: t("thinking…"),
    accept: t("accepts"),
    decline: t("declines"),
    counter: t("counters"),
  };
  const confirm = {
    label: html`${t("Trade")}<span class="visually-hidden">${nameOf(seat)}</span>`,
    primary: true,
    disabled: !view.legal?.partners.includes(seat) && t("You do not hold those cards."),
    mark: `control:confirmTrade-${seat}`,
    onClick: () => act({ type: "confirmTrade", partner: seat }),
  };
  return html`<li class="seat-${seat} hex-said-${answer}">
    <span class="hex-who"
      ><span class="hex-number" aria-hidden="true">${seat + 1}</span><bdi>${nameOf(seat)}</bdi></span
    >
    <em>${said[answer]}</em>
    ${own && view.legal && answer !== "decline" && html`<${Actions} buttons=${[confirm]} />`}
    ${answer === "counter" && html`<${Deal} gives=${own ? get : give} gets=${own ? give : get} yours=${own} />`}
  </li>`;
}
