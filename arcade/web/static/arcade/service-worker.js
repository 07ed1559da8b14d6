// Shows pushes while no page of the site is open. It caches nothing, so a page is never out of date.

/** The server fills this in. */
const ICON_URL = "ADDRESS_OF_THE_ICON";

const worker = /** @type {any} */ (self);

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("push", (/** @type {any} */ event) => {
  const { title, body, path } = event.data.json();
  const options = { body, icon: ICON_URL, data: path };
  event.waitUntil(worker.registration.showNotification(title, options));
});

worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(worker.clients.openWindow(event.notification.data));
});
