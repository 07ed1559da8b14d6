// The tab's title, in front of which several scripts may each put a few words.

const TITLE = document.title;
/** @type {Map<string, string>} */
const prefixes = new Map();

/**
 * @param {string} source Names the caller, whose earlier words these replace.
 * @param {string} words Empty, to say nothing.
 */
export function sayInTitle(source, words) {
  prefixes.set(source, words);
  document.title = [...prefixes.values(), TITLE].filter(Boolean).join(" · ");
}
