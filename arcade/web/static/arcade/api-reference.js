// Starts Swagger UI on the API's reference page, in the site's theme.

const root = document.documentElement;
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const followTheme = () =>
  root.classList.toggle(
    "dark-mode",
    root.dataset.theme ? root.dataset.theme === "dark" : prefersDark.matches,
  );
prefersDark.addEventListener("change", followTheme);
followTheme();

/** @type {any} */ (window).SwaggerUIBundle({
  url: "/api/schema",
  dom_id: "#reference",
  deepLinking: true,
  defaultModelsExpandDepth: 0,
  validatorUrl: null,
  // "Try it out" calls as an agent would, and not as the reader's own player.
  requestInterceptor: (/** @type {object} */ request) => ({ ...request, credentials: "omit" }),
});
