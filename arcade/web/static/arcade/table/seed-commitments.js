// Keeps the seed commitments that this browser saw, for the summary's fairness check.

const KEPT = 50;

/**
 * Remembers a commitment that was seen while its game was on. The summary's fairness check can then say
 * that the seed was fixed before the end by this browser's own evidence.
 * @param {import("../kit/wire.js").Room} room
 */
export function rememberCommitment({ status, seedCommitment }) {
  if (status !== "playing") return;
  const seen = new Set([...JSON.parse(localStorage.getItem("commitments") ?? "[]"), seedCommitment]);
  localStorage.setItem("commitments", JSON.stringify([...seen].slice(-KEPT)));
}
