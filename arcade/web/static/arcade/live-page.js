// Keeps the parts of a page that have `data-live="SECONDS"` up to date, by fetching the page again.
//
// It does so that often while the page is in sight, and at once when the player's inbox has news. If the
// page's address now leads elsewhere, such as to a table, the browser follows it.
//
// A page that stays open slows down, so that a class behind one address does not use up its request budget.

const PATIENCE_MS = 15000;
const SLOWED_PAUSE_MS = 10000;

const liveParts = () => /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-live]")]);

/** Django writes another CSRF token into every copy of a page. */
const comparable = (/** @type {Element} */ part) =>
  part.outerHTML.replaceAll(/name="csrfmiddlewaretoken" value="\w+"/g, "");

/** What the server last sent for each part. Other scripts may have changed the part itself since. */
const served = new Map(liveParts().map((part) => [part.id, comparable(part)]));
let timer = 0;
let latestRequest = 0;

/** @param {Document} page */
function update(page) {
  for (const part of liveParts()) {
    const fresh = page.getElementById(part.id);
    if (!fresh) return location.reload();
    if (comparable(fresh) === served.get(part.id)) continue;
    served.set(part.id, comparable(fresh));
    const focused = part.contains(document.activeElement) && document.activeElement?.id;
    fresh.querySelector("details")?.toggleAttribute("open", Boolean(part.querySelector("details[open]")));
    part.replaceWith(fresh);
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  }
  dispatchEvent(new Event("arcade:refreshed"));
}

async function refresh() {
  // A form that is on its way decides where the browser goes next.
  if (!liveParts().length || document.querySelector("form[aria-busy]")) return schedule();
  const request = ++latestRequest;
  try {
    const response = await fetch(location.href, {
      headers: { "X-Live-Parts": "1" },
      redirect: "manual",
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const text = await response.text();
    if (request !== latestRequest || document.querySelector("form[aria-busy]")) return schedule();
    if (response.type === "opaqueredirect") return location.reload();
    if (response.ok) update(new DOMParser().parseFromString(text, "text/html"));
  } catch {
    // The server is out of reach. The page stays as it is until the next try.
  }
  schedule();
}

function schedule() {
  clearTimeout(timer);
  const seconds = liveParts().map((part) => Number(part.dataset.live));
  if (!seconds.length) return;
  const halfOfAge = performance.now() / 2;
  const pause = Math.max(1000 * Math.min(...seconds), Math.min(halfOfAge, SLOWED_PAUSE_MS));
  timer = setTimeout(() => document.hidden || refresh(), pause);
}

// A hidden page waits until it is looked at. Meanwhile its title tells the news.
addEventListener("arcade:news", () => document.hidden || refresh());
document.addEventListener("visibilitychange", () => document.hidden || refresh());
schedule();
