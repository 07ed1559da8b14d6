"""What a browser needs to install the site as an app, and to show its pushes."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.templatetags.static import static
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from arcade.web.translations import SITE

_SERVICE_WORKER = SITE / "web" / "static" / "arcade" / "service-worker.js"


@require_safe
@cache_control(max_age=3600)
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {
            "src": static(f"arcade/app-icons/{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    app = {
        "id": "/",
        "name": "Arcade",
        "start_url": "/",
        "display": "standalone",
        "background_color": "#fbf6e9",
        "theme_color": "#14634d",
        "icons": icons,
    }
    return JsonResponse(app, content_type="application/manifest+json")


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """A browser keeps asking for it at one address, while those of static files change with each release."""
    icon = static("arcade/app-icons/192.png")
    script = _SERVICE_WORKER.read_text("utf-8").replace("ADDRESS_OF_THE_ICON", icon)
    return HttpResponse(script, content_type="text/javascript")
