"""Build Word Duel's lists from SCOWL (Debian's `scowl`): `python -m tools.word_lists [FOLDER]`.

Changing the answers changes which word a seed draws, so raise the game's version afterwards.
"""

import re
import sys
import tomllib
from collections.abc import Iterable
from pathlib import Path

SCOWL = Path("/usr/share/dict/scowl")
LISTS = Path(__file__).parent.parent / "games" / "word_duel" / "lists"

_AMERICAN = ("english", "american")
_ALL_SPELLINGS = (*_AMERICAN, "british", "british_z", "variant_1", "british_variant_1")
_LABELLED = {
    label: set(words.split())
    for label, words in tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8")).items()
}


def read(scowl: Path, spellings: Iterable[str], level: int) -> set[str]:
    """The plain lower-case words up to a level. SCOWL's higher levels hold rarer words."""
    paths = (path for spelling in spellings for path in scowl.glob(f"{spelling}-words.*"))
    lines = (line for path in paths if int(path.suffix[1:]) <= level for line in path.read_bytes().split())
    return {line.decode() for line in lines if re.fullmatch(rb"[a-z]+", line)}


def is_inflected(word: str, dictionary: set[str]) -> bool:
    """Whether it is a regular plural, third person or past tense."""
    if word in _LABELLED["look_inflected"] or word.endswith("ss"):
        return False
    return word.endswith(("ed", "es")) or (word.endswith("s") and word[:-1] in dictionary)


def build(scowl: Path) -> dict[str, list[str]]:
    guesses = {word for word in read(scowl, _ALL_SPELLINGS, 70) if len(word) == 5} - _LABELLED["offensive"]
    common = read(scowl, _AMERICAN, 35)
    unfit = set().union(*(words for label, words in _LABELLED.items() if label != "look_inflected"))
    answers = {word for word in (common & guesses) - unfit if not is_inflected(word, common)}
    return {"guesses": sorted(guesses), "answers": sorted(answers)}


if __name__ == "__main__":
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else SCOWL
    if not (folder / "english-words.10").exists():
        sys.exit(f"{folder} does not hold SCOWL's lists. Install the scowl package, or name its folder.")
    for name, words in build(folder).items():
        (LISTS / f"{name}.txt").write_text("\n".join(words) + "\n", "utf-8")
        print(f"{len(words):,} {name}")
