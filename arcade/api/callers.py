"""Works out who sent a request, from its token or its cookie, and checks where it came from."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, QueryDict
from rest_framework.authentication import CSRFCheck

from accounts import identity
from accounts.tokens import digest
from arcade.tables import rate_limit
from arcade.tables.access import Caller
from arcade.tables.refusal import forbidden, unauthorized
from games.phrases import phrase

_TOKEN_PARAMETERS = ("t", "token", "access_token", "hostToken")


def address(request: HttpRequest) -> str:
    """The network address that limits are counted against."""
    return rate_limit.address_of(request.META.get("REMOTE_ADDR", ""))


def browser(request: HttpRequest, enrol: bool = False) -> Caller:
    """The caller of a page. With `enrol`, a browser that has no player becomes a new guest."""
    player = identity.ensure_player_id(request) if enrol else identity.player_id(request)
    sign_in = identity.sign_in_of(request) if player else None
    return Caller(address=address(request), player=player, browser=True, sign_in=sign_in)


def site_url(request: HttpRequest) -> str:
    return settings.ARCADE_URL or f"{request.scheme}://{request.get_host()}"


def require_own_origin(request: HttpRequest) -> None:
    """Refuse a request that a page of another site has made."""
    origin = request.META.get("HTTP_ORIGIN")
    if origin is None:
        foreign = request.META.get("HTTP_SEC_FETCH_SITE") == "cross-site"
    else:
        own = {f"{scheme}://{request.get_host()}".lower() for scheme in ("http", "https")}
        foreign = origin.lower() not in own and origin not in settings.CSRF_TRUSTED_ORIGINS
    if foreign:
        raise forbidden("Requests from another site's page are not accepted")


def identify(request: HttpRequest) -> Caller:
    """A bearer token outranks a cookie. A write by cookie must pass Django's CSRF check."""
    meta = request.META
    if meta.get("QUERY_STRING") and any(name in request.GET for name in _TOKEN_PARAMETERS):
        raise unauthorized("Send the token as 'Authorization: Bearer <token>', never in a URL")
    writes = request.method not in ("GET", "HEAD", "OPTIONS")
    if writes or "HTTP_UPGRADE" in meta:
        require_own_origin(request)
    if header := meta.get("HTTP_AUTHORIZATION"):
        scheme, _, token = header.strip().partition(" ")
        if scheme.lower() != "bearer" or not token.strip():
            raise unauthorized("Send the token as 'Authorization: Bearer <token>'")
        return Caller(address=address(request), token=digest(token.strip()))
    if not is_browser(request) or not hasattr(request, "session"):
        return Caller(address=address(request))
    if writes:
        _check_csrf(request)
    return browser(request)


def is_browser(request: HttpRequest) -> bool:
    """Whether the request is identified by a session. The headers alone tell, so this reads no database."""
    meta = request.META
    if "HTTP_AUTHORIZATION" in meta:
        return False
    from_a_page = "HTTP_X_CSRFTOKEN" in meta or ("HTTP_UPGRADE" in meta and "HTTP_ORIGIN" in meta)
    return from_a_page or ("HTTP_COOKIE" in meta and settings.SESSION_COOKIE_NAME in request.COOKIES)


def _check_csrf(request: HttpRequest) -> None:
    def nothing(request: HttpRequest) -> HttpResponse:
        return HttpResponse()

    request.POST = QueryDict()  # The body is JSON whatever its type: the check must not read it as a form.
    check = CSRFCheck(nothing)
    check.process_request(request)
    if check.process_view(request, nothing, (), {}):
        raise forbidden(phrase("A request by cookie needs the X-CSRFToken header"))
