// The menu's ways to end a game, or your own part in it.

import { html, t, tn } from "arcade/kit";
import { Item } from "./menu-items.js";
import { page } from "./page.js";
import { ask, close } from "./store.js";

/** @import { Table } from "./store.js" */

const DRAW_OFFERS_A_GAME = 3;

/** @param {boolean} offer */
export const sendDraw = (offer) => ask("draw", { offer }).then(close);

/** @param {{ table: Table, you: number }} props */
function Draw({ table: { view }, you }) {
  const { drawOffers, seats } = view.room;
  if (drawOffers.includes(you))
    return html`<${Item}
      icon="users"
      label=${t("Withdraw the draw offer")}
      onClick=${() => sendDraw(false)}
    />`;
  if (drawOffers.length)
    return html`<${Item} icon="users" label=${t("Accept the draw")} onClick=${() => sendDraw(true)} />`;
  const left = DRAW_OFFERS_A_GAME - seats[you].drawsOffered;
  const rival = seats[1 - you];
  const againstBot = rival.hosted || rival.control === "bot";
  return html`<${Item}
    icon="users"
    label=${t("Offer a draw")}
    hint=${left < DRAW_OFFERS_A_GAME && tn("{count} offer left.", "{count} offers left.", left)}
    disabled=${againstBot ? t("Bots do not agree to draws.") : !left && t("You have made all three offers.")}
    onClick=${() => sendDraw(true)}
  />`;
}

/** @param {{ table: Table, you: number }} props */
export function WaysOut({ table, you }) {
  const { seats } = table.view.room;
  const duel = seats.length === 2;
  const leave = async () => (await ask("leave", {})) && location.assign("/");
  const cost = duel ? t("You resign, and go back to the games.") : t("You take a loss, and a bot plays on.");
  return html`${
      duel &&
      html`<${Draw} table=${table} you=${you} />
        <${Item}
          icon="flag"
          label=${t("Resign")}
          confirm=${t("Give up this game?")}
          onClick=${() => ask("leave", {}).then(close)}
        />`
    }
    <${Item}
      icon="log-out"
      label=${t("Leave the game")}
      hint=${seats[you].out ? t("You are out, so your result stays as it is.") : cost}
      confirm=${t("Leave for good?")}
      onClick=${leave}
    />`;
}

/**
 * A host who plays, or played, cannot stop the game for the other people in it.
 * @param {{ table: Table }} props
 */
export function EndGame({ table: { view } }) {
  const { status, seats } = view.room;
  if (status !== "playing" || !page.game.earlyEnd || view.standInHost) return null;
  const seated = view.you !== null;
  const othersPlay = seats.some(({ seat, kind, left }) => seat !== view.you && kind === "human" && !left);
  if (othersPlay && (seated || seats.some(({ left }) => left))) return null;
  return html`<${Item}
    icon="circle-stop"
    label=${t("End the game")}
    confirm=${seated ? t("End it, and take the loss?") : t("End it with no winner?")}
    onClick=${() => ask("end", {}).then(close)}
  />`;
}
