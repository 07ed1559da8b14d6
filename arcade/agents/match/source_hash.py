"""Hashes a Python player's code, so that `--resume` can tell when it has been rewritten."""

import ast
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path


def _imported_files(file: Path, roots: list[Path]) -> Iterator[Path]:
    """Every path under `roots` that the file's imports could name, imports inside functions included."""
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            folders, names = roots, [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            folders = list(file.parents[node.level - 1 : node.level]) if node.level else roots
            names = [f"{node.module or ''}.{alias.name}".lstrip(".") for alias in node.names]
        else:
            continue
        for folder in folders:
            for name in names:
                path = folder
                for part in name.split("."):
                    path /= part
                    yield from (path.with_suffix(".py"), path / "__init__.py")


def source_hash(file: Path, roots: list[Path]) -> str:
    """The hash covers the file, and all that it imports from `roots`, directly or not."""
    files, unread = {file}, [file]
    while unread:
        with suppress(SyntaxError, ValueError):  # A compiled module has no imports that can be read.
            found = {path for path in _imported_files(unread.pop(), roots) if path.is_file()} - files
            files |= found
            unread += found
    return sha256(b"\0".join(path.read_bytes() for path in sorted(files))).hexdigest()
