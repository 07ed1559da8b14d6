// Keeps a tournament's page current, counts an arena's clock down, and opens the visitor's next game.

import { goToGameOnce } from "../arcade/tournament-games.js";

const TIMEOUT_MS = 15000;

/** @param {Document} page */
const headOf = (page) => /** @type {HTMLElement} */ (page.getElementById("tournament-head"));
/** @param {ParentNode} root */
const partsOf = (root) => /** @type {HTMLElement[]} */ ([...root.querySelectorAll("[data-live]")]);
/** The CSRF token is masked anew in every reply, which is no reason to redraw a form. @param {Element} part */
const contentOf = (part) => part.innerHTML.replace(/name="csrfmiddlewaretoken" value="\w+"/g, "");

const drawn = new Map(partsOf(document).map((part) => [part.id, contentOf(part)]));
const offline = /** @type {HTMLElement} */ (document.getElementById("tournament-offline"));
/** Empty while the page may be out of date in a way that the revision does not show. */
let revision = headOf(document).dataset.revision ?? "";
let endsAt = 0;
let pauseMs = 0;
let refreshes = 0;
let queue = Promise.resolve();

/** @param {HTMLElement} part */
function isInUse(part) {
  return part.querySelector(":is(input, select):focus, details[open], form[aria-busy]") !== null;
}

/** @param {Document} page */
function redraw(page) {
  const head = headOf(page);
  revision = head.dataset.revision ?? "";
  for (const fresh of partsOf(page)) {
    const part = document.getElementById(fresh.id);
    if (!part || drawn.get(fresh.id) === contentOf(fresh)) continue;
    if (isInUse(part)) {
      revision = "";
      continue;
    }
    const scrolled = part.querySelector(".scroll")?.scrollLeft ?? 0;
    const focused = [...part.querySelectorAll("a, button, [tabindex]")].find((one) => one.matches(":focus"));
    drawn.set(fresh.id, contentOf(fresh));
    part.replaceChildren(...fresh.childNodes);
    part.querySelector(".scroll")?.scrollTo(scrolled, 0);
    const controls = /** @type {HTMLElement[]} */ ([...part.querySelectorAll("a, button, [tabindex]")]);
    controls.find((one) => one.outerHTML === focused?.outerHTML)?.focus({ preventScroll: true });
  }
  takeIn(head);
}

/** @param {HTMLElement} head As the server has just sent it. */
function takeIn(head) {
  pauseMs = 1000 * Number(head.dataset.refreshSeconds);
  endsAt = Date.now() + 1000 * Number(head.dataset.secondsLeft ?? 0);
  drawClock();
  if (head.dataset.ownRoom) goToGameOnce(head.dataset.ownRoom);
}

function drawClock() {
  const clock = document.getElementById("arena-clock");
  if (!clock) return;
  const left = Math.max(0, Math.ceil((endsAt - Date.now()) / 1000));
  clock.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  if (!left) revision = "";
}

async function fetchChanges() {
  // Now and then the whole page is asked for, to get who is offline and a large cross-table.
  const after = ++refreshes % 8 ? revision : "";
  try {
    const response = await fetch(`?after=${after}`, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (!response.ok) throw new Error(response.statusText);
    if (response.status !== 204) redraw(new DOMParser().parseFromString(await response.text(), "text/html"));
    offline.hidden = true;
  } catch {
    [revision, offline.hidden] = ["", false];
  }
}

const refresh = () => (queue = queue.then(fetchChanges));
const isOver = () => document.querySelector("[data-finished]") !== null;

async function keepCurrent() {
  if (!document.hidden) await refresh();
  if (!isOver()) setTimeout(keepCurrent, pauseMs);
}

takeIn(headOf(document));
setInterval(drawClock, 250);
if (!isOver()) setTimeout(keepCurrent, pauseMs);
addEventListener("arcade:news", refresh);
document.addEventListener("visibilitychange", () => document.hidden || refresh());
