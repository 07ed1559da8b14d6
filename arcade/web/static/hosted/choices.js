// Choosing a model for a seat.

import { html, t, useEffect, useState } from "arcade/kit";
import { Item } from "../arcade/table/menu-items.js";
import { request } from "../arcade/table/server.js";
import { ask, close } from "../arcade/table/store.js";
import { dollars } from "./money.js";

/** @typedef {{ id: string, name: string, efforts: string[], free: boolean }} Model */
/** @typedef {{ id: string, name: string, models: Model[] }} Provider */
/** @typedef {{ providers: Provider[], seatBudgetUsd: number, mayPay: boolean }} Offers */

/** @type {Record<string, string>} */
const EFFORTS = {
  standard: t("Usual effort"),
  minimal: t("Minimal effort"),
  low: t("Low effort"),
  medium: t("Medium effort"),
  high: t("High effort"),
  xhigh: t("Very high effort"),
  max: t("Maximum effort"),
};

/** @param {{ seat: number, offers: Offers, provider: Provider, model: Model }} props */
function Choice({ seat, offers, provider, model }) {
  const [choosing, setChoosing] = useState(false);
  /** @param {string} effort */
  async function take(effort) {
    if (await ask("seats", { op: "replace", seat, provider: provider.id, model: model.id, effort })) close();
  }
  const price = model.free ? t("Free") : t("Up to {usd} a game", { usd: dollars(offers.seatBudgetUsd) });
  return html`<${Item}
      icon="sparkles"
      label=${model.name}
      hint="${provider.name} · ${price}"
      disabled=${!model.free && !offers.mayPay && t("A paid model. The staff can allow your account to seat it.")}
      onClick=${() => (model.efforts.length > 1 ? setChoosing(!choosing) : take("standard"))}
    />
    ${
      choosing &&
      html`<div class="field">
        <div class="row" role="group" aria-label=${model.name}>
          ${model.efforts.map((effort) => html`<button class="button small" onClick=${() => take(effort)}>${EFFORTS[effort]}</button>`)}
        </div>
      </div>`
    }`;
}

/**
 * Rows of a menu: the models that the server offers, if any.
 * @param {{ seat: number }} props
 */
export function ModelChoices({ seat }) {
  const [offers, setOffers] = useState(/** @type {Offers | undefined} */ (undefined));
  useEffect(() => void request("/api/hosted/options").then(({ reply }) => setOffers(reply)), []);
  const providers = offers?.providers.filter(({ id }) => id !== "house");
  if (!providers?.length) return null;
  return html`<h3 class="eyebrow">${t("Language models")}</h3>
    ${providers.flatMap((provider) =>
      provider.models.map(
        (model) => html`<${Choice} seat=${seat} offers=${offers} provider=${provider} model=${model} />`,
      ),
    )}`;
}
