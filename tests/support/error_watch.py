"""Collects the script errors of Firefox and WebKit, whose WebDriver has no command for reading them."""

COOKIE = "watch-errors"

_SCRIPT = """
const note = (text) => {
    const errors = JSON.parse(sessionStorage.errors ?? "[]");
    sessionStorage.errors = JSON.stringify([...errors, `${location.pathname}: ${text}`]);
};
const onError = ({ message, filename, lineno, target }) =>
    note(message ? `${message} (${filename}:${lineno})` : `Failed to load ${target.outerHTML}`);
addEventListener("error", onError, { capture: true });
addEventListener("unhandledrejection", ({ reason }) => note(`${reason} (${reason?.stack})`));
addEventListener("securitypolicyviolation", (event) => note(`Refused by ${event.violatedDirective}`));
console.error = (...parts) => note(parts.join(" "));
"""


def middleware(get_response):
    """In a browser that has `COOKIE`, each page first runs a script that lists errors in sessionStorage."""

    def add_script(request):
        if COOKIE not in request.COOKIES:
            return get_response(request)
        request.META.pop("HTTP_ACCEPT_ENCODING", None)  # Some views would compress their page.
        response = get_response(request)
        if response.get("Content-Type", "").startswith("text/html"):
            head = f'<head><script nonce="{request.csp_nonce}">{{{_SCRIPT}}}</script>'
            response.content = response.content.replace(b"<head>", head.encode(), 1)
        return response

    return add_script
