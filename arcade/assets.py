"""Where static files are, and the fingerprint that lets browsers keep them for good."""

from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

from games import game_files
from games.registry import GAMES

_ROOT = Path(__file__).parent.parent

NAMED_MODULES = {
    "preact": "arcade/vendor/preact.js",
    "preact/hooks": "arcade/vendor/hooks.js",
    "htm": "arcade/vendor/htm.js",
    "arcade/kit": "arcade/kit/index.js",
}
"""The static scripts that any other script may import by name."""


def game_folders() -> list[tuple[str, Path]]:
    """Each folder of games' static files, after the name under which it is served."""
    own = [(game_files.static_prefix(game), game_files.static_folder(game)) for game in GAMES.values()]
    return [("", _ROOT / "games" / "static"), *((name, folder) for name, folder in own if folder.is_dir())]


def fingerprint() -> str:
    """Changes with any static file. As part of the address it also covers relative imports."""
    digest = sha256(version("drf-spectacular-sidecar").encode())
    sites = [*sorted(_ROOT.glob("arcade/*/static")), *_ROOT.glob("accounts/static")]
    for prefix, folder in [*(("", folder) for folder in sites), *game_folders()]:
        for path in sorted(filter(Path.is_file, folder.rglob("*"))):
            digest.update(f"{prefix}/{path.relative_to(folder)}".encode() + path.read_bytes())
    return digest.hexdigest()[:10]
