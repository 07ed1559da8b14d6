// The summary's fairness check: the seed against its commitment, and each listed draw against the seed.

import { sha256 } from "./sha256.js";

/** @typedef {{ seq: number, bound: number, value: number }} Draw */

const card = /** @type {HTMLElement} */ (document.getElementById("fairness"));
const button = /** @type {HTMLButtonElement} */ (card.querySelector("button"));
const { match, commitment, replayable } = card.dataset;

/** @param {string} part */
async function fetchMatchData(part) {
  const response = await fetch(`/api/matches/${match}/${part}`);
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

/**
 * The first draw that the seed does not give.
 * @param {number[]} seed
 * @param {Draw[]} draws
 */
function firstWrong(seed, draws) {
  let cursor = 0;
  return draws.find(({ bound, value }) => {
    if (!(bound >= 1 && bound <= 2 ** 32)) return true;
    const fair = Math.floor(2 ** 32 / bound) * bound;
    let drawn;
    do drawn = sha256([...seed, cursor++])[0];
    while (drawn >= fair);
    return drawn % bound !== value;
  });
}

/** Whether the table noted this commitment, in this browser, before the game was over. */
function seenInPlay() {
  try {
    return JSON.parse(localStorage.getItem("commitments") ?? "[]").includes(commitment);
  } catch {
    return false;
  }
}

/** @returns {Promise<Record<string, number | null>>} The findings to show, each with its figure. */
async function check() {
  /** @type {[{ seed: string }, { draws: Draw[] } | null]} */
  const [record, listed] = await Promise.all([
    fetchMatchData("record"),
    replayable === undefined ? null : fetchMatchData("draws"),
  ]);
  const seed = (record.seed.match(/.{8}/g) ?? []).map((word) => parseInt(word, 16));
  const fingerprint = sha256(seed).map((word) => word.toString(16).padStart(8, "0"));
  if (fingerprint.join("") !== commitment) return { "bad-seed": null };
  const sound = { seed: null, ...(seenInPlay() && { seen: null }) };
  if (!listed) return sound;
  const wrong = firstWrong(seed, listed.draws);
  if (wrong) return { "bad-draw": wrong.seq };
  return listed.draws.length ? { ...sound, draws: listed.draws.length } : { ...sound, "no-draws": null };
}

button.hidden = false;
button.addEventListener("click", async () => {
  /** @type {Record<string, number | null>} */
  const findings = await check().catch(() => ({ offline: null }));
  for (const line of /** @type {NodeListOf<HTMLElement>} */ (card.querySelectorAll("[data-finding]"))) {
    const figure = findings[line.dataset.finding ?? ""];
    line.hidden = figure === undefined;
    line.querySelector("b")?.replaceChildren(String(figure));
  }
});
