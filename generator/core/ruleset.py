"""What a ruleset gives the rest of the program. What a hit means stays inside the ruleset."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from generator.core.forces import Body, Item, Side, Unit
from generator.core.problems import Mistake
from generator.core.questions import Question
from generator.core.scenario import Scenario

# Plain data for a template: text, numbers, lists and dicts. Lengths are inches; chances are whole percents.
Facts = dict[str, Any]


class Change(NamedTuple):
    """One house rule: the keys that lead to a value, what the rules said (None for an addition), and what it is now."""

    path: tuple[str, ...]
    was: Any
    now: Any


@dataclass(frozen=True)
class Band:
    """A range band measured on a body: its length in inches, and that length as it is played."""

    name: str
    inches: float
    play: float
    measured: bool


class Yardsticks(NamedTuple):
    """Two lengths that players of these rules have to hand, for the solo deck to speak in."""

    near: float
    far: float


class Ruleset(ABC):
    """One ruleset, with any house rules applied."""

    def __init__(self, folder: Path, rules: Any, changes: Sequence[Change] = ()) -> None:
        self.id = folder.name.replace("_", "-")
        self.folder = folder
        self.rules = rules
        self.changes = tuple(changes)

    def row_of(self, weapon: Item) -> str | None:
        """The row of the weapon table that a weapon uses."""
        row = self.rules.counts_as.get(weapon.kind.key, weapon.kind.key)
        return row if row in self.rules.weapons else None

    def lacks(self, item: Item) -> bool:
        """Whether these rules have no way to field a weapon or vehicle."""
        if "vehicle" in item.kind.tags:
            return item.kind.key not in self.rules.vehicles
        return self.row_of(item) is None and item.kind.key not in self.rules.no_effect

    def check_rep(self, rep: str) -> None:  # noqa: B027
        """Raises Mistake if these rules use Rep and this is not one."""

    def bands(self, body: Body, measure: str) -> Sequence[Band]:
        """The bands that these rules measure on a body, if any. Raises Mistake if they do not grow."""
        return ()

    def doubts(self, scenario: Scenario) -> Iterator[Mistake]:
        """Reasons, peculiar to these rules, why a game may not work."""
        return iter(())

    def tokens(self, scenario: Scenario) -> Facts:
        """How many of each marker the forces need."""
        return {}

    @abstractmethod
    def questions(self) -> Mapping[str, Question]: ...

    @abstractmethod
    def move(self, unit: Unit, side: Side, measure: str) -> float:
        """How far the unit goes in one round."""

    @abstractmethod
    def harm(self, unit: Unit, vehicle: Item | None) -> str | None:
        """The worst that the unit can do to a vehicle, or to figures: "destroys", "stops" or nothing."""

    @abstractmethod
    def yardsticks(self, side: Side, measure: str) -> Yardsticks: ...

    @abstractmethod
    def reference_facts(self, scenario: Scenario) -> Facts: ...

    @abstractmethod
    def unit_facts(self, scenario: Scenario, side: Side) -> Iterator[Facts]:
        """For each unit of the side, in order."""
