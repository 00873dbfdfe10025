"""Dice for mechanics to roll. A mechanic is a pure function whose last argument is its dice."""

import random
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, TypeVar

Result = TypeVar("Result")


class Dice(ABC):
    @abstractmethod
    def roll(self, sides: int = 6) -> int:
        """1 to `sides`, each as likely."""

    def heads(self) -> bool:
        return self.roll(2) == 1

    def settle(self, mechanic: Callable[..., Result | None], *situation: Any) -> Result:
        """Plays a smaller mechanic, and again for as long as it answers None, as a rerolled tie does."""
        while (result := mechanic(*situation, self)) is None:
            pass
        return result


class SeededDice(Dice):
    """Real rolls. Each is kept in `thrown` as (sides, face) until the caller clears it, for telling a game."""

    def __init__(self, source: random.Random) -> None:
        self._random = source.random
        self.thrown: list[tuple[int, int]] = []

    def roll(self, sides: int = 6) -> int:
        face = int(self._random() * sides) + 1
        self.thrown.append((sides, face))
        return face


def stream(seed: int, *name: object) -> random.Random:
    """A named stream of randomness. Drawing more from one never changes another."""
    return random.Random("/".join(map(str, (seed, *name))))
