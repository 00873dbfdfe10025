"""A game, read and checked: everything that printing and playtesting start from."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from generator.core.forces import Body, Side, Unit
from generator.core.problems import Place, Problem
from generator.core.table import Table

if TYPE_CHECKING:
    from generator.core.ruleset import Ruleset

DIFFICULTIES = ("normal", "easy", "hard")


@dataclass(frozen=True)
class OwnEvent:
    title: str
    text: str
    act: int | None
    place: Place


@dataclass(frozen=True)
class Solo:
    """`enemy` is the side that the deck plays. With one side only it is None: an enemy we know nothing of."""

    enemy: Side | None
    seed: int = 1
    difficulty: str = "normal"
    events: tuple[OwnEvent, ...] = ()


@dataclass(frozen=True)
class Setting:
    """A print option as it was written, and where."""

    text: str
    place: Place


@dataclass(frozen=True, eq=False)
class Scenario:
    """What `load` returns and `build` takes. Only `title`, `rules` and `warnings` are public."""

    title: str
    path: Path
    ruleset: "Ruleset"
    sides: tuple[Side, ...]
    solo: Solo
    rounds: int
    table: Table | None
    body: Body
    period: str
    situation: str
    umpire: str
    measure: str
    output_name: str
    settings: Mapping[str, Setting]
    texts: Mapping[str, Place]  # every text that the user wrote, so that a missing glyph has a line
    pictures: Mapping[Path, Place]
    warnings: tuple[Problem, ...] = ()

    @property
    def rules(self) -> str:
        return self.ruleset.id

    @property
    def place(self) -> Place:
        return Place(str(self.path))

    @property
    def units(self) -> list[Unit]:
        return [unit for side in self.sides for unit in side.units]

    def foes(self, side: Side) -> list[Side]:
        return [other for other in self.sides if other is not side]
