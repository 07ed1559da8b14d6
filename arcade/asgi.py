"""The ASGI application."""

import os

import django
from channels.routing import ProtocolTypeRouter

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "arcade.settings")
django.setup(set_prefix=False)

from django.urls import get_resolver  # noqa: E402

from arcade.live.application import Site  # noqa: E402
from arcade.live.static import with_static_files  # noqa: E402

_ = get_resolver().url_patterns  # Loaded now, and not by the first player.
site = Site()
application = ProtocolTypeRouter({"http": with_static_files(site), "websocket": site})
