// Translates the table's texts. They stay English unless the page loads a catalogue, which calls setWords.

/** @typedef {Record<string, string | number>} Values */

/** @type {Record<string, string[]>} */
let forms = {};
let plural = (/** @type {number} */ count) => Number(count !== 1);

/**
 * @param {typeof forms} translations Each English text's translation, in each of its plural forms.
 * @param {typeof plural} pluralRule Gives the index of the form that goes with a count.
 */
export function setWords(translations, pluralRule) {
  [forms, plural] = [translations, pluralRule];
}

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
