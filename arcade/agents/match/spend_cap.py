"""Keeps one run within `--max-cost`, across all of its processes."""

import multiprocessing
from pathlib import Path
from typing import Any

from arcade.agents.match.plan import SeriesError


class SpendCap:
    """Every change goes to `log` at once, so the series' total is right however a run ends."""

    def __init__(self, limit: int, log: Path) -> None:
        self._limit, self._log = limit, log
        self._spent: Any = multiprocessing.get_context("spawn").Value("q", 0)

    @property
    def spent(self) -> int:
        """What this run has spent or reserved. It takes no lock, which a killed process could be holding."""
        return int(self._spent.get_obj().value)

    @property
    def spent_by_series(self) -> int:
        """What this run and those that it resumes have spent, on unfinished and void games too."""
        return sum(map(int, self._log.read_text().split()))

    def reserve(self, amount: int) -> None:
        with self._spent.get_lock():
            if amount and self._spent.value + amount > self._limit:
                raise SeriesError("The next call could have passed --max-cost.")
            self._add(amount)

    def refund(self, amount: int) -> None:
        with self._spent.get_lock():
            self._add(-amount)

    def _add(self, amount: int) -> None:
        if amount:
            self._spent.value += amount
            with self._log.open("a") as log:
                log.write(f"{amount}\n")
