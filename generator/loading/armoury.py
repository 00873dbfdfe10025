"""Real names of weapons and vehicles, and the generic kind of each."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Annotated, Self

from generator.core.forces import Item, Kind
from generator.core.names import fold, nearest, quoted
from generator.core.problems import Mistake, Place
from generator.core.ruleset import Ruleset
from generator.loading.counts import count_in
from generator.reading.entry import Entry
from generator.reading.values import Name, up_to

_UNIT_SPELLINGS = (
    (re.compile(r'(?<=\d)(?:"|″|”|in(?!ch))'), "inch"),
    (re.compile(r"(?<=\d)pounder"), "pdr"),
    (re.compile(r"(?<=\d)calib(?:re|er)"), "cal"),
    (re.compile(r"^0(?=\d\dcal)"), ""),
)
_PLURALS = (("s", ""), ("es", ""), ("ves", "fe"), ("ies", "y"), ("men", "man"))


class _KindEntry(Entry):
    label: Name = ""
    gun: Name = ""
    tags: Annotated[tuple[Name, ...], up_to(20)] = ()
    names: Annotated[tuple[Name, ...], up_to(200)] = ()


class _ArmouryFile(Entry):
    weapons: dict[Name, _KindEntry]
    vehicles: dict[Name, _KindEntry]


@cache
def catalogue() -> dict[Kind, tuple[str, ...]]:
    """Every kind, with its real names."""
    return {kind: tuple(map(str, entry.names)) for kind, entry in _entries().items()}


@cache
def _entries() -> dict[Kind, _KindEntry]:
    file = _ArmouryFile.read_bundled(Path(__file__).with_name("armoury.yaml"))
    return {
        Kind(str(key), str(entry.label) or key.replace("-", " "), frozenset(map(str, (*entry.tags, *extra)))): entry
        for entries, extra in ((file.weapons, ()), (file.vehicles, ("vehicle",)))
        for key, entry in entries.items()
    }


def _key(name: str) -> str:
    key = fold(name)
    for spelling, standard in _UNIT_SPELLINGS:
        key = spelling.sub(standard, key)
    return key


def _singulars(name: str) -> Iterator[str]:
    yield name
    for plural, singular in _PLURALS:
        if name.lower().endswith(plural):
            yield (name[: -len(plural)] + singular).rstrip("'’")


class Armoury:
    """Our names, and the rows that a ruleset or its house rules add. Only whole names match."""

    def __init__(self, weapon_rows: Iterable[str] = (), vehicle_rows: Iterable[str] = ()) -> None:
        self._kinds = {kind.key: kind for kind in catalogue()}
        named = {name: kind for kind, names in catalogue().items() for name in (kind.label, *names)}
        self._guns = {kind: str(entry.gun) for kind, entry in _entries().items() if entry.gun}
        self._names = {_key(name): name for name in named}
        self._by_key = {_key(name): kind for name, kind in named.items()}
        for rows, tag in ((weapon_rows, "shooter"), (vehicle_rows, "vehicle")):
            for row in map(str, rows):
                if row not in self._kinds:
                    self._add_row(row, tag)
        self._found: dict[str, tuple[str, Kind] | None] = {}
        self._hints: dict[str, str | None] = {}

    @classmethod
    def of(cls, ruleset: Ruleset) -> Self:
        rules = ruleset.rules
        return cls([*rules.weapons, *rules.counts_as, *rules.no_effect], rules.vehicles)

    def _add_row(self, row: str, tag: str) -> None:
        """A row called after something real is still that sort of thing, for its gun, its role and its events."""
        alike = self._by_key.get(_key(row))
        if alike and ("vehicle" in alike.tags) != (tag == "vehicle"):
            alike = None
        kind = self._kinds[row] = Kind(row, row.replace("-", " "), alike.tags if alike else frozenset({tag}))
        if alike in self._guns:
            self._guns[kind] = self._guns[alike]
        if alike and _key(alike.key) == _key(row):  # "Light Mortar" is the row for every light mortar
            self._kinds[alike.key] = kind
            self._by_key = {key: kind if known is alike else known for key, known in self._by_key.items()}
        self._names[_key(row)], self._by_key[_key(row)] = row, kind

    def find(self, name: str, place: Place) -> Item | None:
        if name not in self._found:
            matches = ((singular, self._by_key.get(_key(singular))) for singular in _singulars(str(name)))
            self._found[name] = next(((singular, kind) for singular, kind in matches if kind), None)
        found = self._found[name]
        return Item(*found, place) if found else None

    def weapon(self, name: str, place: Place) -> Item:
        item = self.find(name, place)
        if item is None:
            if name.isdecimal():
                raise Mistake(f"{quoted(name)} is a number with no weapon.", f"Write it like {name}x Rifle.", place)
            other = 'Pick one from "fieldcards list weapons", or write {name: Old Bess, as: rifle}. Kit goes in notes.'
            raise Mistake(f"{quoted(name)} is not a weapon that we know.", self._hint(name, False, other), place)
        if "vehicle" in item.kind.tags:
            raise Mistake(f"{quoted(name)} is a vehicle, not a weapon.", f"Give it a unit with vehicle: {name}", place)
        return item

    def vehicle(self, name: str, place: Place) -> Item:
        item = self.find(name, place)
        if item is None:
            other = "Name a kind, as in {name: Bessie, as: medium tank}. For several, add copies: to the unit."
            raise Mistake(f"{quoted(name)} is not a vehicle that we know.", self._hint(name, True, other), place)
        if "vehicle" not in item.kind.tags:
            raise Mistake(f"{quoted(name)} is a weapon, not a vehicle.", f"Write figures: [{name}]", place)
        return item

    def main_gun(self, vehicle: Item) -> tuple[Item, ...]:
        if vehicle.kind not in self._guns:
            return ()
        kind = self._kinds[self._guns[vehicle.kind]]
        return (Item(kind.label.capitalize(), kind, vehicle.place),)

    def _hint(self, name: str, is_vehicle: bool, otherwise: str) -> str:
        if (counted := count_in(name)) and self.find(counted[1], Place("")):
            number, one = counted
            several = f"vehicle: {one} and, below it, copies: {number}" if is_vehicle else f"{number}x {one}"
            return f"For {number} of them, write {several}. For one, write {one}."
        # A near miss takes a millisecond to find, and a file may hold thousands of unknown names.
        if name not in self._hints and len(self._hints) < 200:
            names = (self._names[key] for key, kind in self._by_key.items() if ("vehicle" in kind.tags) == is_vehicle)
            self._hints[name] = nearest(name, names) or self._name_within(name, is_vehicle)
        return f"Did you mean {close}?" if (close := self._hints.get(name)) else otherwise

    def _name_within(self, name: str, is_vehicle: bool) -> str | None:
        """The Sten of "Sten Mk II". It is only ever offered: a Bren Carrier is no Bren."""
        words = name.split()[:8]
        runs = (words[at : at + size] for size in range(len(words), 0, -1) for at in range(len(words) - size + 1))
        items = (self.find(" ".join(run), Place("")) for run in runs)
        return next((item.name for item in items if item and ("vehicle" in item.kind.tags) == is_vehicle), None)
