"""With rediss://, each of the three users of Redis checks the server's certificate."""

import subprocess

from tests.support.servers import arcade
from tests.support.services import eventually, free_port, is_listening

CONNECT = """
from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.core.cache import cache
from arcade.background.celery import app

for connect in (
    lambda: cache.get("key"),
    lambda: async_to_sync(get_channel_layer().group_send)("group", {"type": "news"}),
    lambda: app.connection_for_write().ensure_connection(max_retries=0),
):
    try:
        connect()
        print("connected")
    except Exception as error:
        print("refused" if "CERTIFICATE_VERIFY_FAILED" in str(error) else repr(error))
"""


def test_only_a_trusted_certificate_for_the_right_host_is_accepted(tmp_path):
    certify = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=redis -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*certify.split(), "-keyout", "key", "-out", "cert"], cwd=tmp_path, capture_output=True)
    port = free_port()
    options = "--port 0 --bind 127.0.0.1 --tls-cert-file cert --tls-key-file key --tls-auth-clients no"

    def outcomes(url):
        ran = arcade("shell", "--no-imports", "-c", CONNECT, folder=tmp_path, REDIS_URL=url)
        return ran.stdout.splitlines()

    command = ["redis-server", *options.split(), "--tls-port", str(port)]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.DEVNULL) as redis:
        try:
            eventually(lambda: is_listening(port))
            trusted = f"?ssl_ca_certs={tmp_path / 'cert'}"
            assert outcomes(f"rediss://127.0.0.1:{port}/0") == ["refused"] * 3
            assert outcomes(f"rediss://localhost:{port}/0{trusted}") == ["refused"] * 3
            assert outcomes(f"rediss://127.0.0.1:{port}/0{trusted}") == ["connected"] * 3
        finally:
            redis.kill()
