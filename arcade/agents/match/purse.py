"""What a series may spend, shared between its processes."""

import multiprocessing
from typing import Any

from arcade.agents.match.plan import CannotPlay


class Purse:
    def __init__(self, limit: int) -> None:
        self.limit = limit
        self._spent: Any = multiprocessing.get_context("spawn").Value("q", 0)

    @property
    def spent(self) -> int:
        """Reservations included."""
        return int(self._spent.value)

    def reserve(self, amount: int) -> None:
        with self._spent.get_lock():
            if amount and self._spent.value + amount > self.limit:
                raise CannotPlay("The next call could have passed --max-cost.")
            self._spent.value += amount

    def give_back(self, amount: int) -> None:
        with self._spent.get_lock():
            self._spent.value -= amount
