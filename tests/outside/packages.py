"""Lays games out in a folder as pip would, for a process that has the folder in its `PYTHONPATH`."""

from arcade.authoring.new_game import package_files


def write(folder, files):
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text, "utf-8")


def starter(game_id):
    """The files of the module that `arcade new-game` writes."""
    return {path: text for path, text in package_files(game_id).items() if path.startswith("arcade_")}


def declare(folder, **entry_points):
    lines = [f"{name} = {target}" for name, target in entry_points.items()]
    files = {
        "METADATA": "Metadata-Version: 2.1\nName: some-games\nVersion: 1\n",
        "entry_points.txt": "\n".join(["[arcade.games]", *lines]),
    }
    write(folder / "some_games-1.dist-info", files)
