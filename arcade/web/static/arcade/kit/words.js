import { forms, plural } from "arcade/words";

/** @typedef {Record<string, string | number>} Values */

/**
 * One pass, so that a name that looks like a placeholder stays a name.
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
