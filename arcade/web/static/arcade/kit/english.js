// "arcade/words" for English, which needs no catalogue. The server writes one like it for other languages.

/** @type {Record<string, string[]>} */
export const forms = {};

/** @param {number} n */
export const plural = (n) => Number(n !== 1);
