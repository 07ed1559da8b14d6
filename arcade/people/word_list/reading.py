"""Reads a word list as people keep one: in lines, between commas, or as a column of a spreadsheet."""

import csv
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

import regex

from arcade.people.word_list.letters import spelling

MAX_ENTRY_LENGTH = 100

_HEADING = regex.compile(
    r"((bad|banned|blocked|swear|запрещенн\w+)[ _-]?)?"
    r"(words?|terms?|phrases?|text|entry|entries|keywords?|profanity|слов[оа]|фраз[аы])"
)
_FIGURE = regex.compile(r"[-+]?\d[\d .:/%-]*|true|false|yes|no|да|нет")
_COMMENT = regex.compile(r'^[\s"]*(#|//|```|sep=).*|\s#(\s.*|$)')
_QUOTED = r'"[^"]*+(?:""[^"]*+)*+"'
_QUOTED_CELL = regex.compile(rf"(?m)(?<=[,;\t]){_QUOTED}(?=[,;\t\r]|$)|^{_QUOTED}(?=[,;\t])")

Row = list[str]


class Unreadable(ValueError):
    """Its message tells the admin what to change."""


@dataclass
class Reading:
    entries: set[str] = field(default_factory=set)
    skipped: list[tuple[str, str]] = field(default_factory=list)
    """Each piece of text that was not taken as an entry, after the reason why."""

    def skip(self, why: str, *cells: str) -> None:
        self.skipped += [(why, cell) for cell in cells if cell]

    def without_comment(self, text: str) -> str:
        comment = _COMMENT.search(text)
        if comment is None:
            return text
        self.skip("Comments", comment[0].strip())
        return text[: comment.start()]

    def add(self, cell: str) -> None:
        if len(cell) > MAX_ENTRY_LENGTH:
            raise Unreadable(
                f"“{cell[:30]}…” is longer than {MAX_ENTRY_LENGTH} characters. "
                "Put each word or phrase on a line of its own."
            )
        cell = self.without_comment(cell)
        if cell.strip("* "):
            self.entries.add(cell)
        else:
            self.skip("Stars alone, which would match everything", cell)


def _cell(text: str) -> str:
    """A stored entry has no separator or quotation mark, so that it reads the same when it is saved again."""
    return " ".join(regex.sub('[,;"“”«»]', " ", spelling(text)).split())


def _rows(text: str, reading: Reading) -> Iterator[Row]:
    text = _QUOTED_CELL.sub(lambda cell: " ".join(cell[0].split()), text.replace("\ufeff", ""))
    for line in text.splitlines():
        line = reading.without_comment(line)
        try:
            cells = next(csv.reader([regex.sub("[;\t]", ",", line.strip(" "))], skipinitialspace=True))
        except csv.Error:
            raise Unreadable("A line is too long. Put each word or phrase on a line of its own.") from None
        if any(row := [_cell(cell) for cell in cells]):
            yield row


def _heading(rows: list[Row]) -> tuple[int, int] | None:
    """The row and the column of the cell that names the column of words. A title may stand above it."""
    for number, row in enumerate(rows[:5]):
        if number < len(rows) - 1 and (number == 0 or len(row) > 1):
            for column, cell in enumerate(row):
                if _HEADING.fullmatch(cell):
                    return number, column
    return None


def _take_column(rows: list[Row], column: int, first_row: int, reading: Reading) -> None:
    for row in rows[:first_row]:
        reading.skip("Headings", *row)
    for row in rows[first_row:]:
        reading.skip("Other columns", *row[:column], *row[column + 1 :])
        if column < len(row):
            reading.add(row[column])


def _take_cells(rows: list[Row], reading: Reading) -> None:
    """Rows of several cells are a table only if they have a heading or a column of figures."""
    if heading := _heading(rows):
        return _take_column(rows, heading[1], heading[0] + 1, reading)
    columns = zip(*(rows[1:] or rows), strict=False)
    has_figures = [all(_FIGURE.fullmatch(cell) for cell in column) for column in columns]
    if len(rows) > 1 and len(set(map(len, rows))) == 1 and any(has_figures) and not all(has_figures):
        has_heading = not _FIGURE.fullmatch(rows[0][has_figures.index(True)])
        return _take_column(rows, has_figures.index(False), int(has_heading), reading)
    for cell in (cell for row in rows for cell in row):
        if _FIGURE.fullmatch(cell):
            reading.skip("Figures beside words", cell)
        else:
            reading.add(cell)
    return None


def _take_rows(rows: list[Row], reading: Reading) -> None:
    for has_cells, group in groupby(rows, key=lambda row: len(row) > 1):
        if has_cells:
            _take_cells(list(group), reading)
        else:
            _take_column(list(group), 0, 0, reading)


def read(typed: str, file: str = "") -> Reading:
    """A file's heading holds for all of it. In the typed text, a table may be pasted below other entries."""
    reading = Reading()
    _take_rows(list(_rows(typed, reading)), reading)
    rows = list(_rows(file, reading))
    if heading := _heading(rows):
        _take_column(rows, heading[1], heading[0] + 1, reading)
    else:
        _take_rows(rows, reading)
    return reading
