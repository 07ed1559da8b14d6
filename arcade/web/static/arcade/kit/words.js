import { forms, plural } from "arcade/words";

/** @typedef {Record<string, string | number>} Values */

/**
 * Fills the placeholders in one pass, so that a player's name that looks like one is left alone.
 * @param {string} text
 * @param {Values} values
 */
const fill = (text, values) => text.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));

/**
 * @param {string} text
 * @param {Values} [values]
 */
export function t(text, values = {}) {
  return fill(forms[text]?.[0] ?? text, values);
}

/**
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {Values} [values]
 */
export function tn(one, many, count, values = {}) {
  return fill(forms[one]?.[plural(count)] ?? (count === 1 ? one : many), { count, ...values });
}
