// SHA-256 (FIPS 180-4). Browsers keep their own from pages that come over plain HTTP.

/** @type {number[]} */
const PRIMES = [];
for (let n = 2; PRIMES.length < 64; n++) if (PRIMES.every((prime) => n % prime)) PRIMES.push(n);

/** @param {number} root */
const fraction = (root) => Math.floor((root % 1) * 2 ** 32);
const START = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
const ROUNDS = PRIMES.map((prime) => fraction(Math.cbrt(prime)));

/** @type {(word: number, bits: number) => number} */
const rotate = (word, bits) => (word >>> bits) | (word << (32 - bits));

/**
 * The hash, as eight words, of a message of at most 13 words: one block, which is all that the dice need.
 * @param {number[]} message
 */
export function sha256(message) {
  const words = new Uint32Array(64);
  words.set([...message, 0x80000000]);
  words[15] = 32 * message.length;
  for (let n = 16; n < 64; n++) {
    const [far, near] = [words[n - 15], words[n - 2]];
    words[n] =
      words[n - 16] +
      (rotate(far, 7) ^ rotate(far, 18) ^ (far >>> 3)) +
      words[n - 7] +
      (rotate(near, 17) ^ rotate(near, 19) ^ (near >>> 10));
  }
  let state = START;
  for (let n = 0; n < 64; n++) {
    const [a, b, c, d, e, f, g, h] = state;
    const first =
      h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g)) + ROUNDS[n] + words[n];
    const second = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    state = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
  }
  return state.map((word, n) => (word + START[n]) >>> 0);
}
