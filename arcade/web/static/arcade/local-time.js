// Every page loads this. It rewrites the times that `{% local_time %}` gave in UTC in the visitor's own zone.

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const PARTS = {
  both: { dateStyle: "medium", timeStyle: "short" },
  date: { dateStyle: "medium" },
  time: { timeStyle: "short" },
};

// The page decides the language. The browser adds the region, which decides the order and the 24-hour clock.
const language = document.documentElement.lang.slice(0, 2);
const locale = navigator.languages.find((tag) => tag.split("-")[0] === language) ?? language;

function rewriteTimes() {
  for (const element of document.querySelectorAll("time")) {
    if (!element.dataset.local) continue;
    const moment = new Date(element.dateTime);
    element.textContent = moment.toLocaleString(locale, PARTS[element.dataset.local]);
    element.title = moment.toLocaleString(locale, { dateStyle: "full", timeStyle: "long" });
  }
}
rewriteTimes();
addEventListener("arcade:refreshed", rewriteTimes);

// A form that takes dates sends the zone with them, and then needs no note that they are in UTC.
for (const input of document.querySelectorAll("input[data-time-zone]")) {
  input.setAttribute("value", Intl.DateTimeFormat().resolvedOptions().timeZone);
}
for (const note of document.querySelectorAll("[data-utc-note]")) note.remove();
