// Inviting a player by name to a room that has not started, and hearing when someone comes.

import { html, t, useEffect, useRef, useState } from "arcade/kit";
import { ring } from "../chime.js";
import { sayInTitle } from "../tab-title.js";
import { Item } from "./menu-items.js";
import { request } from "./server.js";
import { ask, close, tell } from "./store.js";

/** @import { Table } from "./store.js" */

/** The names of the followed people and of the agents that are online. */
function useOnline() {
  const [online, setOnline] = useState(/** @type {Record<string, string[]>} */ ({ friends: [], agents: [] }));
  useEffect(() => void request("/friends/online").then(({ reply }) => reply && setOnline(reply)), []);
  return online;
}

/** @param {string} to */
async function invite(to) {
  const sent = await ask("invite", { to });
  if (!sent) return false;
  close();
  tell(t("The invitation to {name} is sent.", { name: sent.to }));
  return true;
}

/** @param {{ table: Table }} props */
export function InviteByName({ table: { view } }) {
  const [typed, setTyped] = useState("");
  const { friends } = useOnline();
  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    if (await invite(typed.trim().replace(/^@/, ""))) setTyped("");
  }
  const mayInvite = view.host || view.you !== null;
  if (!mayInvite || !view.room.seats.some((seat) => seat.status === "open")) return null;
  return html`<form class="field" onSubmit=${submit}>
    <div class="inline-form">
      <input
        required
        maxlength="150"
        autocapitalize="none"
        aria-label=${t("A player's name")}
        placeholder=${t("A player's name")}
        value=${typed}
        onInput=${(/** @type {any} */ event) => setTyped(event.target.value)}
      />
      <button class="button">${t("Invite")}</button>
    </div>
    ${
      friends.length > 0 &&
      html`<p class="row">
        <span class="helptext">${t("Online now")}</span>
        ${friends.slice(0, 6).map((name) => html`<button type="button" class="button small" onClick=${() => invite(name)}><bdi>${name}</bdi></button>`)}
      </p>`
    }
  </form>`;
}

/** Rows for the "Seat a bot" menu. */
export function OnlineAgents() {
  const hint = t("An agent that is online. It sits down if it accepts.");
  return useOnline().agents.map(
    (name) => html`<${Item} icon="terminal" label=${name} hint=${hint} onClick=${() => invite(name)} />`,
  );
}

/**
 * Tells a waiting host that someone has sat down or spoken: with a sound, and in the title of a hidden tab.
 * @param {Table} table
 */
export function useCompanyAlerts({ view, news }) {
  const others = view.room.seats.filter((s) => s.status !== "open" && !s.hosted && s.seat !== view.you);
  const said = news.findLast((line) => "author" in line && others.some((s) => s.seat === line.seat));
  const before = useRef({ count: others.length, said });
  useEffect(() => {
    const satDown = others.length > before.current.count;
    const spoke = said && said !== before.current.said;
    before.current = { count: others.length, said };
    if (!view.host || !(satDown || spoke)) return;
    ring();
    if (document.hidden) sayInTitle("company", `● ${satDown ? t("Someone sat down") : t("New message")}`);
  }, [others.length, said]);

  useEffect(() => {
    const clear = () => sayInTitle("company", "");
    document.addEventListener("visibilitychange", clear);
    return () => {
      clear();
      document.removeEventListener("visibilitychange", clear);
    };
  }, []);
}
