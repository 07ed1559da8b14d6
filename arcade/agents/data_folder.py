"""Where the commands that need no server keep their files."""

from pathlib import Path

import platformdirs

from arcade.environment_variables import setting


def data_folder(name: str) -> Path:
    """The subfolder of that name, which is made if it is missing. Only its owner can read it."""
    parent = setting("ARCADE_DATA_DIR", platformdirs.user_data_path("arcade"), Path).expanduser()
    parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    (parent / name).mkdir(mode=0o700, exist_ok=True)
    return parent / name
