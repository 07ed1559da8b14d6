"""The ASGI application."""

import os

import django
from channels.routing import ProtocolTypeRouter, URLRouter
from django.urls import get_resolver, path, re_path

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "arcade.settings")
django.setup(set_prefix=False)

from arcade.agents.mcp.endpoint import McpEndpoint  # noqa: E402
from arcade.live import consumers, middleware  # noqa: E402
from arcade.live.handler import PooledHandler  # noqa: E402
from arcade.live.static import static_files  # noqa: E402

_ = get_resolver().url_patterns  # Imports the views now, so that the first player need not wait.

_views = PooledHandler()
_http = URLRouter(
    [
        re_path(r"^static/", static_files(not_found=_views)),  # type: ignore[arg-type]
        re_path(r"^mcp/*$", McpEndpoint()),  # type: ignore[arg-type]
        re_path(r"", _views),  # type: ignore[arg-type]
    ]
)
_websocket = URLRouter(
    [
        path("api/rooms/<str:code>/socket", consumers.RoomConsumer.as_asgi()),
        re_path(r"", consumers.UnknownSocketConsumer.as_asgi()),
    ]
)
application = middleware.start_on_first_request(
    middleware.trust_proxies(
        ProtocolTypeRouter({"http": middleware.add_security_headers(_http), "websocket": _websocket})
    )
)
