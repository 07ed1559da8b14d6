"""CSV files that a spreadsheet opens safely, whatever players have called themselves."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence


def _as_text(cell: object) -> object:
    """Escape a cell that starts like a formula, which a spreadsheet would otherwise run."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(("=", "+", "-", "@")) else cell


def as_csv(columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> bytes:
    """The file starts with a byte order mark, or Excel would misread names."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(columns)
    writer.writerows([_as_text(row[column]) for column in columns] for row in rows)
    return text.getvalue().encode("utf-8-sig")
