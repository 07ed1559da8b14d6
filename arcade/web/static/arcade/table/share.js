import { html, Icon, t, useEffect, useRef, useState } from "arcade/kit";
import { page } from "./page.js";

const ONLY_HERE = t(
  "This link works only on this computer. For friends on your Wi-Fi, start the server with {flag}.",
  { flag: "--lan" },
);

/**
 * Text with a button that copies it.
 * @param {{ label: string, text: string, rows?: number }} props
 */
export function Copyable({ label, text, rows }) {
  const box = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setCopied(false), 2000);
    return () => clearTimeout(timer);
  }, [copied]);

  function copy() {
    box.current?.select();
    // navigator.clipboard is missing on plain HTTP, which is how friends on one Wi-Fi play.
    setCopied(document.execCommand("copy"));
  }
  return html`<div class="inline-form copyable">
    <${rows ? "textarea" : "input"}
      ref=${box}
      class="input"
      readonly
      rows=${rows}
      aria-label=${label}
      value=${text}
    />
    <button class="button" onClick=${copy} aria-live="polite">
      <${Icon} name=${copied ? "check" : "copy"} />
      <span class=${rows ? "visually-hidden" : ""}>${copied ? t("Copied") : t("Copy")}</span>
    </button>
  </div>`;
}

export function ShareRoom() {
  const share = () => navigator.share?.({ title: page.game.name, url: page.link }).catch(() => {});
  const onlyHere = ["localhost", "127.0.0.1", "[::1]"].includes(new URL(page.link).hostname);
  return html`<div class="stack">
    <div class="share">
      <div>
        <p class="eyebrow">${t("Room code")}</p>
        <p class="table-code">${page.code}</p>
        ${"share" in navigator && html`<button class="button small" onClick=${share}><${Icon} name="share-2" />${t("Share")}</button>`}
      </div>
      <img
        class="qr"
        src="/r/${page.code}/qr.svg"
        width="124"
        height="124"
        alt=${t("QR code of the room's link")}
      />
    </div>
    <${Copyable} label=${t("Room link")} text=${page.link} />
    ${onlyHere && html`<p class="helptext">${ONLY_HERE}</p>`}
  </div>`;
}

export function InviteAgent() {
  const line = t("Play {game} with me. Read {address} and follow it.", {
    game: page.game.name,
    address: `${page.link}/agent.md`,
  });
  return html`<${Copyable} label=${t("Invitation for an agent")} text=${line} rows=${3} />`;
}
