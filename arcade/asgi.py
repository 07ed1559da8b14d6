"""The ASGI application."""

import os

import django
from channels.routing import ProtocolTypeRouter

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "arcade.settings")
django.setup(set_prefix=False)

from django.urls import get_resolver  # noqa: E402

from arcade.agents.mcp.door import SiteWithMcp  # noqa: E402
from arcade.live.static import with_static_files  # noqa: E402

_ = get_resolver().url_patterns  # Loaded now, and not by the first player.
site = SiteWithMcp()
application = ProtocolTypeRouter({"http": with_static_files(site), "websocket": site})
