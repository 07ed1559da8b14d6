"""Keeps the tokens of seats that a bot took by invitation, so that it can go on after a restart.

A game that the server pairs needs none, because there the agent's key is the seat's token.
"""

from hashlib import sha256
from pathlib import Path

from arcade.agents.data_folder import data_folder


class SeatTokens:
    def __init__(self, key: str) -> None:
        self._key = key
        self._finished: dict[str, str] = {}

    def _file(self, code: str) -> Path:
        return data_folder("seats") / sha256(f"{self._key} {code}".encode()).hexdigest()[:32]

    def save(self, code: str, token: str) -> None:
        self._file(code).write_text(token)

    def find(self, code: str) -> str | None:
        file = self._file(code)
        return file.read_text() if file.exists() else self._finished.get(code)

    def finish(self, code: str) -> None:
        """Keep the token only in memory from now on. It is still the seat's token in a rematch."""
        if token := self.find(code):
            self._finished[code] = token
        self._file(code).unlink(missing_ok=True)
