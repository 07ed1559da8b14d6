import { request } from "./server.js";
import { ask, current } from "./store.js";

/** Opens or joins the rematch, ready to play. Where nobody else has to get ready, it starts at once. */
export async function playAgain() {
  const { you, host, room } = current().view;
  const code = room.rematch ?? (await ask("rematch", {}))?.code;
  if (!code) return;
  const address = `/api/rooms/${code}/`;
  const { reply } = await (you === null ? request(`${address}view`) : request(`${address}ready`, {}));
  const allReady = reply?.room.seats.every(
    (/** @type {{ status: string }} */ seat) => seat.status === "ready",
  );
  if (host && allReady) await ask(`${address}start`, {});
  location.assign(`/r/${code}`);
}
