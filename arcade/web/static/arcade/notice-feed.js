// Follows the player's notices with one long poll for the whole browser, however many tabs are open.
//
// The tab that was opened or looked at last makes the requests, and passes each reply to the others. Web Locks
// could choose that tab, but they are missing on plain HTTP, which is how friends on one Wi-Fi play.

/**
 * @typedef {{ upTo: number, expectsNews: boolean, isWaiting?: boolean, title: string, badge: string,
 *   cards: string }} Notices
 */

/** The server answers within 25 seconds. After this long, a request or the tab that made it is taken for lost. */
const SILENCE_MS = 35000;
/** Spreads out the tabs that could take over, so that usually only one does. */
const TAKEOVER_MS = 500;
const LONGEST_PAUSE_MS = 8000;
/** A long poll counts as being online, which holds back push and mail. So a tab left this long only glances. */
const AWAY_AFTER_MS = 120000;
const GLANCE_EVERY_MS = 25000;

const sleep = (/** @type {number} */ ms) => new Promise((resume) => setTimeout(resume, ms));

/**
 * Gives up when `signal` aborts, or when the server has been silent for too long.
 * @param {string} address
 * @param {AbortSignal} signal
 * @returns {Promise<Notices>}
 */
async function fetchNotices(address, signal) {
  const request = new AbortController();
  const abort = () => request.abort();
  const timer = setTimeout(abort, SILENCE_MS);
  signal.addEventListener("abort", abort);
  try {
    const response = await fetch(address, { signal: request.signal });
    if (response.status !== 200) throw new Error(response.statusText);
    return await response.json();
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", abort);
  }
}

/**
 * @param {Notices} notices As the page was served with them.
 * @param {string} room The code of the table on this page, if any.
 * @param {(notices: Notices, isLeader: boolean) => void} onNotices
 */
export function followNotices(notices, room, onNotices) {
  const tabs = new BroadcastChannel("notices");
  /** @type {AbortController | null} Set while this tab makes the requests. */
  let leading = null;
  let ledSince = 0;
  let takeover = 0;
  let lastLookedAt = Date.now();

  /** @type {(signal: AbortSignal, waits: boolean) => Promise<void>} */
  async function poll(signal, waits) {
    for (let failures = 0; !signal.aborted && (notices.expectsNews || !waits);) {
      try {
        notices = await fetchNotices(`/notices?room=${room}${waits ? `&after=${notices.upTo}` : ""}`, signal);
        [failures, waits] = [0, true];
        tabs.postMessage({ notices });
        onNotices(notices, true);
        if (document.hidden && !notices.isWaiting && Date.now() - lastLookedAt > AWAY_AFTER_MS) {
          await sleep(GLANCE_EVERY_MS);
          waits = false;
        }
      } catch {
        await sleep(Math.min(LONGEST_PAUSE_MS, 500 * 2 ** failures++) * (0.5 + Math.random()));
        waits = false;
      }
    }
  }

  /** @param {boolean} isCurrent Whether this tab's notices are known to be up to date. */
  function lead(isCurrent) {
    stop();
    leading = new AbortController();
    ledSince = Date.now() + Math.random();
    tabs.postMessage({ ledSince });
    poll(leading.signal, isCurrent);
  }

  function stop() {
    clearTimeout(takeover);
    leading?.abort();
    leading = null;
  }

  /** @param {number} silence How long to wait for the leading tab before taking its place. */
  function follow(silence) {
    stop();
    if (notices.expectsNews) takeover = setTimeout(() => lead(false), silence + Math.random() * TAKEOVER_MS);
  }

  tabs.onmessage = ({ data }) => {
    if (data.notices) onNotices((notices = data.notices), false);
    if (!leading) follow(data.left || (data.hid && !document.hidden) ? TAKEOVER_MS : SILENCE_MS);
    else if (data.ledSince > ledSince) follow(SILENCE_MS);
  };
  addEventListener("pagehide", () => {
    if (leading) tabs.postMessage({ left: true });
    stop();
  });
  addEventListener("pageshow", (event) => event.persisted && lead(false));
  document.addEventListener("visibilitychange", () => {
    lastLookedAt = Date.now();
    // A phone that wakes up can hold a request that looks open and is not, so even the leader starts again.
    if (!document.hidden) lead(false);
    else if (leading) tabs.postMessage({ hid: true });
  });
  onNotices(notices, false);
  lead(true);
}
