// Getting a seat onto this browser: from another device, or after losing it.

import { html, Icon, Sheet, t, tn, useEffect, useState } from "arcade/kit";
import { Item } from "./menu-items.js";
import { page } from "./page.js";
import { newKey, request } from "./server.js";
import { reconnectTabs } from "./session.js";
import { Copyable } from "./share.js";
import { ask, close, update } from "./store.js";

/** @import { Seat } from "../kit/wire.js" */
/** @import { Table } from "./store.js" */

const LONG_GONE = 60;

/**
 * Why a seat does not count as long gone yet, or false once it does.
 * @param {Seat} seat
 */
export function useNotYetGone({ seat, connected }) {
  const [left, setLeft] = useState(LONG_GONE);
  useEffect(() => {
    if (connected) return;
    request("presence").then(({ reply }) => reply && setLeft(LONG_GONE - reply.seats[seat].offlineSeconds));
    const timer = setInterval(() => setLeft((seconds) => seconds - 1), 1000);
    return () => clearInterval(timer);
  }, [seat, connected]);
  if (connected) return t("Only while the player is offline.");
  return left > 0 && tn("Possible in {count} second.", "Possible in {count} seconds.", left);
}

/** @param {number} seat */
async function reclaimSeat(seat) {
  if (await ask("reclaim", { seat, key: newKey(), hostKey: newKey() })) location.reload();
}

export async function restoreSeat() {
  if (await ask("reclaim/restore", {})) update({ displaced: false });
}

/** Uses the key in a link that came from `MoveDevice` or `RecoveryLink`. */
export async function acceptMove() {
  const key = new URLSearchParams(location.hash.slice(1)).get("move");
  if (!key) return;
  history.replaceState(null, "", location.pathname);
  if (await ask("move/accept", { key })) reconnectTabs();
}

/** @param {{ seat: Seat }} props */
function AskTheTable({ seat }) {
  return html`<${Item}
    icon="key-round"
    label=${t("Ask the table for this seat")}
    disabled=${useNotYetGone(seat)}
    onClick=${() => reclaimSeat(seat.seat)}
  />`;
}

/** @param {{ seat: Seat, way: string }} props */
function WayBack({ seat, way }) {
  if (way === "take")
    return html`<${Item}
      icon="key-round"
      label=${t("Play here")}
      hint=${t("This seat belongs to your account.")}
      onClick=${() => reclaimSeat(seat.seat)}
    />`;
  if (way === "signIn")
    return html`<p class="muted">
        ${t("This seat belongs to an account. Sign in to it, and the seat is yours on any device.")}
      </p>
      ${!page.signedIn && html`<a href="${page.signInUrl}?next=/r/${page.code}"><${Icon} name="user" />${t("Sign in")}</a>`}`;
  if (way === "agentKey")
    return html`<p class="muted">${t("An agent gets this seat back with its key.")}</p>`;
  return html`<p class="muted">
      ${t("Open your recovery link here. Or, in the browser that you played in, choose “Move to another device” from the menu.")}
      ${way === "link" && ` ${t("Nobody at this table can give the seat to you.")}`}
    </p>
    ${way === "ask" && html`<${AskTheTable} seat=${seat} />`}`;
}

/**
 * Tells a spectator how to get back one seat, or without `about` any person's seat.
 * @param {{ table: Table, about?: number }} props
 */
export function GetSeatBack({ table: { view, nameOf }, about }) {
  const [ways, setWays] = useState(/** @type {{ seat: number, way: string }[] | null} */ (null));
  useEffect(() => void ask("recovery").then((reply) => (reply ? setWays(reply.seats) : close())), []);
  const { seats } = view.room;
  const shown = ways?.filter(({ seat }) =>
    about === undefined ? seats[seat].kind === "human" : seat === about,
  );

  return html`<${Sheet} title=${t("Get your seat back")} onClose=${close}>
    <div class="menu">
      ${
        shown?.map(
          ({ seat, way }) =>
            html`<h3 class="row seat-${seat}">
                <span class="seat-dot" /><bdi class="clip">${nameOf(seat)}</bdi>
              </h3>
              <${WayBack} seat=${seats[seat]} way=${way} />`,
        ) ?? html`<span class="spinner" />`
      }
    </div>
  <//>`;
}

export function RecoveryLink() {
  const [url, setUrl] = useState("");
  useEffect(() => void ask("recovery", {}).then((reply) => (reply ? setUrl(reply.url) : close())), []);
  const warning = t(
    "Save this link. If you lose this browser, it gives you your seat back in any other, until the game ends. Whoever opens it takes your seat, so show it to nobody else.",
  );

  return html`<${Sheet} title=${t("Recovery link")} onClose=${close}>
    <div class="stack">
      <p class="muted">${warning}</p>
      <${Copyable} label=${t("Recovery link")} text=${url} />
    </div>
  <//>`;
}

export function MoveDevice() {
  const [offer, setOffer] = useState(/** @type {{ url: string, picture: string } | null} */ (null));
  useEffect(() => {
    ask("move", {}).then(async (move) => {
      const svg = move && (await ask(`/r/${page.code}/qr.svg`, new URLSearchParams({ key: move.key })));
      if (svg) setOffer({ url: move.url, picture: `data:image/svg+xml,${encodeURIComponent(svg)}` });
      else close();
    });
  }, []);

  return html`<${Sheet} title=${t("Move to another device")} onClose=${close}>
    <div class="stack">
      <p class="muted">
        ${t("Scan this with the other device. It works once, within five minutes. Whoever opens it takes your seat, so show it to nobody else.")}
      </p>
      <div class="move-code">
        ${offer ? html`<img class="qr" src=${offer.picture} width="220" height="220" alt=${t("QR code that moves your seat")} />` : html`<span class="spinner" />`}
      </div>
      <${Copyable} label=${t("Link that moves your seat")} text=${offer?.url ?? ""} />
    </div>
  <//>`;
}
