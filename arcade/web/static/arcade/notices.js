// Shows what needs the player on any page: the header's badge, the tab's title, and a card for what cannot wait.

import { ring } from "./chime.js";
import { followNotices } from "./notice-feed.js";
import { sayInTitle } from "./tab-title.js";

const [badge, card, served] = ["notice-badge", "notice-card", "notices"].map(
  (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
);
const room = badge.dataset.room ?? "";
/** @type {import("./notice-feed.js").Notices} */
let notices = JSON.parse(served.textContent ?? "");
/** The keys of the cards that this page has known of, so that each rings once. */
const known = new Set();
let isLeaving = false;

/** @param {string} key */
function isWanted(key) {
  const listed = document.getElementById(`list-${key}`);
  const isInSight = listed && listed.getBoundingClientRect().top > 0;
  return key !== room && !isInSight && !sessionStorage.getItem(`later ${key}`);
}

/** @param {boolean} isLeader Only the tab that heard the news from the server rings, or goes to the table. */
function drawCard(isLeader) {
  const offers = document.createElement("template");
  offers.innerHTML = notices.cards;
  const cards = /** @type {HTMLElement[]} */ ([...offers.content.children]);
  const keys = cards.map((each) => each.dataset.key ?? "");
  const arrived = cards.filter((each) => !known.has(each.dataset.key));
  if (isLeader && arrived.length) ring();
  const awaited = arrived.find((each) => document.querySelector(`[data-awaits="${each.dataset.game}"]`));
  if (awaited && isLeader && !document.hidden) {
    isLeaving = true;
    return location.replace(`/r/${awaited.dataset.key}`);
  }
  keys.forEach((key) => known.add(key));
  const first = keys.findIndex(isWanted);
  if (card.dataset.key === (keys[first] ?? "")) return;
  card.dataset.key = keys[first] ?? "";
  card.replaceChildren(cards[first] ?? "");
}

card.addEventListener("click", (event) => {
  if (!(/** @type {Element} */ (event.target).closest("[data-later]"))) return;
  sessionStorage.setItem(`later ${card.dataset.key}`, "1");
  drawCard(false);
});
addEventListener("arcade:refreshed", () => drawCard(false));

followNotices(notices, room, (latest, isLeader) => {
  if (latest.badge !== notices.badge) badge.innerHTML = latest.badge;
  const isNews = latest.upTo !== notices.upTo;
  notices = latest;
  sayInTitle("notices", notices.title);
  drawCard(isLeader);
  if (isNews && !isLeaving) dispatchEvent(new Event("arcade:news"));
});
