"""Keeps one run within `--max-cost`, across all of its processes."""

import multiprocessing
from copy import copy
from pathlib import Path
from typing import Any

from arcade.agents.match.plan import SeriesError


class SpendCap:
    """Each call's highest possible cost is reserved before the call is made."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._log: Path | None = None
        self._spent: Any = multiprocessing.get_context("spawn").Value("q", 0)

    def logging_to(self, log: Path) -> "SpendCap":
        """The same cap, which writes each change at once, so a series' total is right however a run ends."""
        cap = copy(self)
        cap._log = log
        return cap

    @property
    def spent(self) -> int:
        """What this run has spent or reserved. It takes no lock, which a killed process could be holding."""
        return int(self._spent.get_obj().value)

    def reserve(self, amount: int) -> None:
        with self._spent.get_lock():
            if amount and self._spent.value + amount > self._limit:
                raise SeriesError("The next call could have passed --max-cost.")
            self._add(amount)

    def refund(self, amount: int) -> None:
        with self._spent.get_lock():
            self._add(-amount)

    def _add(self, amount: int) -> None:
        self._spent.value += amount
        if amount and self._log:
            with self._log.open("a") as log:
                log.write(f"{amount}\n")
