"""The real settings, on a scratch folder. TEST_DATABASE_URL chooses PostgreSQL."""

import atexit
import os
import shutil
import tempfile

for _name in [
    name for name in os.environ if name.startswith("ARCADE_") or name in ("DATABASE_URL", "REDIS_URL")
]:
    del os.environ[_name]
os.environ["ARCADE_DATA_DIR"] = tempfile.mkdtemp(prefix="arcade-test-")
os.environ["DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")
atexit.register(shutil.rmtree, os.environ["ARCADE_DATA_DIR"], ignore_errors=True)

from arcade.settings import *  # noqa: E402, F403
from arcade.settings import DATA_DIR, DATABASES  # noqa: E402

# Servers that tests start choose their own.
del os.environ["ARCADE_DATA_DIR"], os.environ["DATABASE_URL"]

_database = DATABASES["default"]
if _database["ENGINE"].endswith("sqlite3"):
    # A file, as the server's threads each have a connection; but no test here cuts the power.
    _database["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
    _database["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
