"""How many disguises the word list catches, and how much innocent text it refuses.

Run it as `python -m tests.bench.word_list`. The entries and the disguises are model-written.
"""

import os
import time
from random import Random

ENGLISH = """idiot moron stupid loser ass asshole bastard bitch crap cunt dick cock fuck* *shit* slut whore
wanker twat prick penis piss tit nazi retard scum dumbass jerk anal cum hoe"""
RUSSIAN = """идиот дурак дебил тупица урод сука мразь тварь козел мудак говно жопа хер хуй пизд* бля
блядь ебать лох чмо гнида придурок кретин сволочь падла"""
ENTRIES = f"{ENGLISH} {RUSSIAN}".split()

DIGITS = dict(zip("ioeastоезба", "10345703364", strict=True)) | {"а": "@"}
LATIN, CYRILLIC = "aeopcyx", "аеорсух"
OTHER_SCRIPT = dict(zip(LATIN + CYRILLIC, CYRILLIC + LATIN, strict=True)) | {"i": "і", "к": "k", "т": "t"}
VOWELS = "aeiouаеиоуыя"


def one_at_a_time(word, replacements):
    return [
        word[:at] + replacements[old] + word[at + 1 :] for at, old in enumerate(word) if old in replacements
    ]


DISGUISES = {
    "a digit or sign for a letter": lambda word: one_at_a_time(word, DIGITS),
    "several digits": lambda word: [word[0] + "".join(DIGITS.get(old, old) for old in word[1:])],
    "spelled out": lambda word: [gap.join(word) for gap in (" ", ".", "-", "_", " . ")],
    "stretched": lambda word: one_at_a_time(word, {letter: letter * 4 for letter in word}),
    "an accent or stress mark": lambda word: one_at_a_time(word, {v: v + "\u0301" for v in VOWELS}),
    "a letter of the other script": lambda word: one_at_a_time(word, OTHER_SCRIPT),
    "inside a name": lambda word: [f"{word.title()}123", f"Big{word.title()}", f"xX{word}Xx", f"{word}_99"],
}
NOT_MEANT_TO_BE_CAUGHT = {
    "a letter doubled": lambda word: [word[:2] + word[1:]],
    "split in two": lambda word: [f"{word[:2]} {word[2:]}"],
    "run into another word": lambda word: [f"big{word}"],
}


def disguised(disguise):
    return [text for entry in ENTRIES for text in disguise(entry.strip("*"))]


def main():
    import django

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
    django.setup()
    from arcade.people.word_list import holds, innocent_samples

    listed = "\n".join(ENTRIES)
    print(f"{len(ENTRIES)} entries")
    for kind, disguise in (DISGUISES | NOT_MEANT_TO_BE_CAUGHT).items():
        texts = disguised(disguise)
        missed = [text for text in texts if not holds(listed, f"ok {text} ok")]
        print(f"{kind}: caught {len(texts) - len(missed)} of {len(texts)}", *missed[:5], sep="  ")
    for language in ("en", "ru"):
        lines = innocent_samples.site_lines(language)
        refused = [line for line in lines if holds(listed, line)]
        print(f"{language}: refused {len(refused)} of {len(lines)} innocent lines", *refused, sep="\n  ")

    random, prose = Random(1), " ".join(innocent_samples.site_lines("en"))
    for kilobytes in (2, 20, 200):
        words = ("".join(random.choices("etaoinshrdlu", k=7)) for _ in range(kilobytes * 100))
        stored = "\n".join(f"*{word}*" for word in words)
        holds(stored, "")
        for length in (280, 2800):
            start = time.process_time()
            for at in range(20):
                assert not holds(stored, prose[at * length : (at + 1) * length])
            print(f"{kilobytes} KB, {length} characters: {(time.process_time() - start) * 50:.1f} ms")


if __name__ == "__main__":
    main()
