// The server refuses in English. arcade/web/refusals.py lists the sentences that have a translation.

import { t } from "arcade/kit";

/** @param {string} text */
function sentence(text) {
  /** @type {Record<string, string>} */
  const numbers = {};
  let place = 0;
  const known = text.replace(/\d+(?:[-: ]\d+)*/g, (number) => {
    numbers[place] = number;
    return `{${place++}}`;
  });
  return t(known, numbers);
}

/** @param {string} message */
export const translated = (message) =>
  message
    .split(/(?<=\.) /)
    .map(sentence)
    .join(" ");
