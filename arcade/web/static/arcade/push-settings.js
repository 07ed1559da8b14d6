// Subscribes this browser to pushes, and sends the subscription with the settings page's form.

/* eslint-disable supported/scripts -- The button is hidden in a browser without push. */

const form = /** @type {HTMLFormElement | null} */ (document.getElementById("push-on"));
const button = form?.querySelector("button");

/** @param {"unsupported" | "blocked" | "failed" | null} problem */
function explain(problem) {
  for (const note of document.querySelectorAll("[data-push-problem]"))
    note.toggleAttribute("hidden", note.getAttribute("data-push-problem") !== problem);
}

/** @param {HTMLFormElement} form */
async function subscribe(form) {
  if ((await Notification.requestPermission()) !== "granted") return explain("blocked");
  await navigator.serviceWorker.register("/service-worker.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  // An earlier subscription may be another account's, or be for a key that the site no longer has.
  await (await pushManager.getSubscription())?.unsubscribe();
  const subscription = await pushManager.subscribe({
    userVisibleOnly: true,
    applicationServerKey: form.dataset.key,
  });
  const { endpoint, keys } = subscription.toJSON();
  for (const [name, value] of Object.entries({ endpoint, ...keys })) form[name].value = value;
  form.submit();
}

if (form && button) {
  const supported = "PushManager" in window && "serviceWorker" in navigator;
  button.hidden = !supported;
  explain(supported ? null : "unsupported");
  button.addEventListener("click", async () => {
    button.disabled = true;
    explain(null);
    await subscribe(form).catch(() => explain("failed"));
    button.disabled = false;
  });
}
