// The play-by-play and the talk.

import { html, Icon, t, useLayoutEffect, useMemo, useRef, useState } from "arcade/kit";
import { NarratedLine } from "../board/names.js";
import { isShown, setHideTalk, whyMuted } from "./moderation.js";
import { ask, open } from "./store.js";

/** @import { Message, Narrated } from "../kit/wire.js" */
/** @import { Table } from "./store.js" */

const MOST_LINES = 200;

/**
 * Talk goes after the step during which it was said.
 * @param {Table} table
 * @param {string} filter
 */
function merged(table, filter) {
  const told = table.lines.filter((line) => filter === "all" || (filter === "key" && line.tier === 1));
  const said = filter === "key" ? [] : table.talk.filter((line) => isShown(table, line));
  /** @param {Narrated | Message} line */
  const place = (line) => ("tier" in line ? line.seq : (line.atSeq ?? -1) + 0.5);
  return [...told, ...said].sort((a, b) => place(a) - place(b)).slice(-MOST_LINES);
}

/** @param {{ line: Narrated | Message, table: Table }} props */
function Words({ line, table }) {
  if (line.tpl) return html`<${NarratedLine} tpl=${line.tpl} nameOf=${table.nameOf} />`;
  if ("tier" in line || line.kind === "system") return line.text;
  return html`<bdi class="named seat-${line.seat}">${line.name}</bdi>${" "}${
      line.removed ? html`<i class="muted">${t("This line was removed.")}</i>` : html`<bdi>${line.text}</bdi>`
    }`;
}

/** @param {{ line: Narrated | Message, table: Table }} props */
function Line({ line, table }) {
  return useMemo(() => drawn(line, table), [line, table.nameOf, table.view.host]);
}

/**
 * @param {Narrated | Message} line
 * @param {Table} table
 */
function drawn(line, table) {
  const words = html`<${Words} line=${line} table=${table} />`;
  if ("tier" in line) return html`<li class="told-${line.tier}">${words}</li>`;
  if (line.kind === "system") return html`<li class="said-system">${words}</li>`;
  const { you, host } = table.view;
  return html`<li class="said seat-${line.seat}">
    <p>${words}</p>
    ${
      !line.removed &&
      (host || line.seat !== you) &&
      html`<button
        class="button quiet square"
        aria-label=${t("Options for the line by {name}", { name: line.name })}
        onClick=${() => open("line", line.id)}
      >
        <${Icon} name="ellipsis" />
      </button>`
    }
  </li>`;
}

/** @param {{ table: Table }} props */
function Composer({ table }) {
  const { view, policy } = table;
  const [text, setText] = useState("");
  if (policy.talk === "off") return null;
  if (table.hideTalk) {
    return html`<p class="feed-closed row spread">
      ${t("You have hidden the talk.")}
      <button class="button small" onClick=${() => setHideTalk(false)}>${t("Show the talk")}</button>
    </p>`;
  }
  if (view.you === null) return html`<p class="feed-closed">${t("Only seated players can talk.")}</p>`;
  const muted = whyMuted(table);
  if (muted) return html`<p class="feed-closed">${muted}</p>`;

  /** @param {Event} event */
  async function send(event) {
    event.preventDefault();
    if (!text.trim()) return;
    setText("");
    if (!(await ask("chat", { text }))) setText((typed) => typed || text);
  }
  return html`<form class="inline-form" onSubmit=${send}>
    <input
      class="input"
      maxlength="280"
      enterkeyhint="send"
      autocomplete="off"
      placeholder=${t("Say something")}
      aria-label=${t("Say something")}
      value=${text}
      onInput=${(/** @type {any} */ event) => setText(event.target.value)}
    />
    <button class="button square" aria-label=${t("Send")}><${Icon} name="send" /></button>
  </form>`;
}

/** @param {{ table: Table }} props */
export function Feed({ table }) {
  const [filter, setFilter] = useState("all");
  const [opened, setOpened] = useState(false);
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const following = useRef(true);
  const lines = merged(table, filter);
  const newest = lines.at(-1);
  useLayoutEffect(() => {
    const follow = () => following.current && box.current?.scrollTo(0, box.current.scrollHeight);
    follow();
    // Lines that came while the feed was folded away are caught up with when it has a size again.
    const sizes = new ResizeObserver(follow);
    if (box.current) sizes.observe(box.current);
    return () => sizes.disconnect();
  }, [newest, lines.length, filter, opened]);

  const others = table.talk.filter(
    (line) => line.kind !== "system" && line.seat !== table.view.you && isShown(table, line),
  );
  const read = useRef(0);
  if (opened) read.current = others.length;
  const unread = others.length - read.current;

  /** @param {{ currentTarget: HTMLElement }} event */
  const onScroll = ({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
    following.current = scrollHeight - scrollTop - clientHeight < 40;
  };
  /** @type {(name: string, label: string) => unknown} */
  const tab = (name, label) =>
    html`<button
      aria-pressed=${filter === name}
      onClick=${() => {
        following.current = true;
        setFilter(name);
      }}
    >
      ${label}
    </button>`;

  return html`<section
    class="feed ${opened ? "open" : ""}"
    aria-label=${t("Play-by-play and talk")}
    onKeyDown=${(/** @type {KeyboardEvent} */ event) => event.key === "Escape" && setOpened(false)}
  >
    <button class="feed-peek" aria-expanded="false" onClick=${() => setOpened(true)}>
      <${Icon} name="message-circle" />
      <span class="grow feed-latest"
        >${newest ? html`<${Words} line=${newest} table=${table} />` : t("Play-by-play and talk")}</span
      >
      ${unread > 0 && html`<span class="badge gold">${unread}</span>`}
      <${Icon} name="chevron-up" />
    </button>
    ${
      table.view.state &&
      html`<div class="feed-head">
        <div class="tabs">
          ${tab("all", t("All"))}${tab("key", t("Highlights"))}${(table.policy.talk !== "off" || filter === "talk") && tab("talk", t("Talk"))}
        </div>
        <button class="button quiet square" aria-label=${t("Close")} onClick=${() => setOpened(false)}>
          <${Icon} name="chevron-down" />
        </button>
      </div>`
    }
    <div class="feed-lines" ref=${box} tabindex="0" onScroll=${onScroll}>
      ${
        newest
          ? html`<ol>
              ${lines.map((line) => html`<${Line} key=${line.id} line=${line} table=${table} />`)}
            </ol>`
          : html`<div class="empty-state">
              <${Icon} name="message-circle" />
              <p>${t("All quiet so far.")}</p>
            </div>`
      }
    </div>
    <${Composer} table=${table} />
  </section>`;
}

/**
 * Reads new lines aloud. It is apart from the feed, which a phone and focus mode hide.
 * @param {{ table: Table }} props
 */
export function Announcer({ table }) {
  return html`<div class="visually-hidden" role="log" aria-label=${t("Latest events")}>
    ${table.news.filter((line) => isShown(table, line)).map((line) => html`<p key=${line.id}><${Words} line=${line} table=${table} /></p>`)}
  </div>`;
}
