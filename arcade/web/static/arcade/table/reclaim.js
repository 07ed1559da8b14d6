// Getting a seat onto this browser: from another device, or after losing it.

import { html, Sheet, t, useEffect, useState } from "arcade/kit";
import { page } from "./page.js";
import { newKey } from "./server.js";
import { reconnectTabs } from "./session.js";
import { Copyable } from "./share.js";
import { ask, close, update } from "./store.js";

/** @param {number} seat */
export async function reclaimSeat(seat) {
  if (await ask("reclaim", { seat, key: newKey(), hostKey: newKey() })) location.reload();
}

export async function restoreSeat() {
  if (await ask("reclaim/restore", {})) update({ displaced: false });
}

/** Uses the key in a link that came from `MoveDevice`. */
export async function acceptMove() {
  const key = new URLSearchParams(location.hash.slice(1)).get("move");
  if (!key) return;
  history.replaceState(null, "", location.pathname);
  if (await ask("move/accept", { key })) reconnectTabs();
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
