"""Where static files are, and the fingerprint that lets browsers keep them for good."""

from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

_ROOT = Path(__file__).parent.parent

NAMED_MODULES = {
    "preact": "arcade/vendor/preact.js",
    "preact/hooks": "arcade/vendor/hooks.js",
    "htm": "arcade/vendor/htm.js",
    "arcade/kit": "arcade/kit/index.js",
}
"""The static scripts that any other script may import by name."""


def game_folders() -> list[Path]:
    return sorted([*_ROOT.glob("games/static"), *_ROOT.glob("games/*/static")])


def fingerprint() -> str:
    """Changes with any static file. As part of the address it also covers relative imports."""
    digest = sha256(version("drf-spectacular-sidecar").encode())
    for folder in [*sorted(_ROOT.glob("arcade/*/static")), *_ROOT.glob("accounts/static"), *game_folders()]:
        for path in sorted(folder.rglob("*.*")):
            digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()[:10]
