"""Static files: gathered and compressed once for each release, then kept by browsers for good."""

import re
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.templatetags.static import static
from servestatic import ServeStaticASGI
from servestatic.compress import Compressor

from arcade.assets import NAMED_MODULES
from arcade.live.asgi_types import Application

_PREFIX = "/static/"
_LEFT_OUT = ["*.d.ts", "*.map", "redoc", "swagger-ui-standalone-preset.js"]
_NAMED_IMPORT = re.compile(rf"""\b(from\s*|import\s*\(?\s*)["']({"|".join(NAMED_MODULES)})["']""".encode())


def _with_addresses(script: bytes) -> bytes:
    """Replace each imported name with its address, because Safari has no import maps before 16.4."""
    return _NAMED_IMPORT.sub(
        lambda found: b'%s"%s"' % (found[1], static(NAMED_MODULES[found[2].decode()]).encode()), script
    )


def _gather(root: Path) -> None:
    """Copy and compress the static files into `root`. If processes start together, the first copy stays."""
    root.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=root.parent) as scratch:
        draft, compressor = Path(scratch) / "files", Compressor(use_brotli=False, use_zstd=False, quiet=True)
        for finder in get_finders():
            for name, storage in finder.list(_LEFT_OUT):
                target = draft / (getattr(storage, "prefix", None) or "") / name
                if not target.exists():
                    target.parent.mkdir(parents=True, exist_ok=True)
                    content = Path(storage.path(name)).read_bytes()
                    target.write_bytes(_with_addresses(content) if target.suffix == ".js" else content)
                    if compressor.should_compress(name):
                        compressor.compress(str(target))
        with suppress(OSError):
            draft.rename(root)


def static_files(not_found: Application) -> Application:
    """The application that serves /static/. It hands a request for a missing file to `not_found`.

    Other releases' files are served too, as a page from an older or a newer process may ask for them.
    """
    root: Path = settings.STATIC_ROOT
    if not root.exists():
        _gather(root)
    root.touch()
    for old in sorted(root.parent.glob("?" * len(root.name)), key=lambda path: path.stat().st_mtime)[:-2]:
        shutil.rmtree(old, ignore_errors=True)
    # With `autorefresh`, each request looks on the disk, so it sees files that came or went since the start.
    files: Application = ServeStaticASGI(
        not_found,
        root=root.parent,
        prefix=_PREFIX,
        autorefresh=True,
        immutable_file_test=lambda path, url: True,
    )
    return files
