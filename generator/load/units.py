"""Unit entries into units that the chosen rules can field."""

from collections.abc import Iterator, Sequence

from generator.core import limits
from generator.core.forces import Figure, Item, Unit, unit_letter
from generator.core.names import fold, listing, quoted
from generator.core.problems import Mistake, Place, Problems, refusal
from generator.core.ruleset import Ruleset
from generator.load.armoury import Armoury
from generator.load.counts import split_line
from generator.load.schema import FigureEntry, ItemEntry, UnitEntry
from generator.rulesets import registry

_NOTHING = ("unarmed", "none", "crew", "loader", "medic", "civilian")


def refuse_too_many(total: int, place: Place) -> None:
    if total > limits.UNITS:
        message = f"{total:,} units is over the limit of {limits.UNITS:,} in one build."
        raise refusal(place, message, "Use fewer, or split them between files.")


class Muster:
    """Reads the units of every side. With no ruleset, as after a misspelt one, it still checks the names."""

    def __init__(self, ruleset: Ruleset | None, problems: Problems) -> None:
        self._ruleset, self._problems = ruleset, problems
        self._armoury = Armoury(ruleset.rules.weapons, ruleset.rules.vehicles) if ruleset else Armoury()
        self._total = 0

    def units(self, entries: Sequence[UnitEntry]) -> tuple[Unit, ...]:
        units: list[Unit] = []
        for entry in entries:
            self._total += entry.copies
            refuse_too_many(self._total, entry.place_of("copies"))
            units += self._copies(entry, len(units))
        return tuple(units)

    def _copies(self, entry: UnitEntry, first: int) -> Iterator[Unit]:
        figures = tuple(figure for line in entry.figures for figure in self._figures(line))
        vehicle = self._vehicle(entry.vehicle) if entry.vehicle else None
        weapons = self._armoury.main_gun(vehicle) if vehicle else ()
        for written in entry.weapons if entry.gives("vehicle") else ():
            count, items = self._weapons(written)
            weapons += items * min(count or 1, limits.WEAPONS)
        carried = [weapon for figure in dict.fromkeys(figures) for weapon in figure.weapons]
        name = str(entry.name) or (vehicle.name if vehicle else carried[0].name if carried else "Unit")
        self._check_shape(entry, name, len(figures))
        self._check_rep(entry)
        self._check_fielded(name, [vehicle] if vehicle and self._lacks(vehicle) else [*weapons, *carried])
        details = entry.leader, str(entry.rep), entry.arrives, str(entry.notes), entry.image
        for index in range(first, first + entry.copies):
            yield Unit(unit_letter(index), name, entry.place_of(), figures, vehicle, weapons, *details)

    def _check_shape(self, entry: UnitEntry, name: str, size: int) -> None:
        if size > limits.FIGURES:
            message = f"{quoted(name)} has {size:,} figures, over the limit of {limits.FIGURES}."
            self._problems.error(entry.place_of("figures"), message, "Split it, or use copies.")
        if entry.gives("vehicle"):
            return
        if entry.gives("weapons"):
            hint = "For men on foot, list them under figures: [8x Rifle]."
            self._problems.error(entry.place_of("weapons"), f"{quoted(name)} has weapons but no vehicle.", hint)
        elif not entry.source.find("figures"):
            hint = "Add figures: [8x Rifle], or vehicle: Sherman."
            self._problems.error(entry.place_of(), f"{quoted(name)} has no figures and no vehicle.", hint)
        if entry.leader:
            hint = "Mark the figure: {name: Sergeant, weapons: [Sten], leader: true}."
            self._problems.error(entry.place_of("leader"), "On a unit, leader is for a vehicle's commander.", hint)

    def _figures(self, entry: FigureEntry) -> list[Figure]:
        read = [self._weapons(written) for written in entry.weapons]
        counts = [count for count, _ in read if count is not None]
        if counts and (len(read) > 1 or (entry.gives("count") and counts != [entry.count])):
            hint = "Give the count once: as count:, or in front of the figure's only line of weapons."
            self._problems.error(entry.place_of("weapons"), "It is not clear how many figures this is.", hint)
        self._check_rep(entry)
        weapons = tuple(item for _, items in read for item in items)
        figure = Figure(weapons, str(entry.name), entry.leader, entry.armour, entry.mounted, str(entry.rep))
        return [figure] * (counts[0] if counts else entry.count)

    def _weapons(self, entry: ItemEntry) -> tuple[int | None, tuple[Item, ...]]:
        place, items = entry.place_of("name"), list[Item]()
        try:
            if entry.counts_as:
                return None, (Item(str(entry.name), self._armoury.weapon(entry.counts_as, place).kind, place),)
            count, names = split_line(entry.name, lambda name: self._armoury.find(name, place) or _is_nothing(name))
        except Mistake as mistake:
            self._problems.report(mistake, place)
            return None, ()
        for name in names:
            try:
                if self._armoury.find(name, place) or not _is_nothing(name):
                    items.append(self._armoury.weapon(name, place))
            except Mistake as mistake:
                comma_hint = "Put the list in [ ], or join one figure's weapons with +." if "," in name else ""
                self._problems.error(place, mistake.message, comma_hint or mistake.hint)
        return count, tuple(items)

    def _vehicle(self, entry: ItemEntry) -> Item | None:
        try:
            known = self._armoury.vehicle(entry.counts_as or entry.name, entry.place_of("name"))
        except Mistake as mistake:
            self._problems.report(mistake, entry.place_of())
            return None
        return Item(str(entry.name), known.kind, known.place) if entry.counts_as else known

    def _check_rep(self, entry: UnitEntry | FigureEntry) -> None:
        try:
            if self._ruleset and entry.rep:
                self._ruleset.check_rep(entry.rep)
        except Mistake as mistake:
            self._problems.report(mistake, entry.place_of("rep"))

    def _lacks(self, item: Item) -> bool:
        return self._ruleset is not None and self._ruleset.lacks(item)

    def _check_fielded(self, unit_name: str, items: Sequence[Item]) -> None:
        for item in filter(self._lacks, items):
            assert self._ruleset
            is_vehicle = "vehicle" in item.kind.tags
            missing = "vehicles" if is_vehicle and not self._ruleset.rules.vehicles else item.kind.label
            message = f"{self._ruleset.id} has no {missing}, so it cannot field the {item.name} of {quoted(unit_name)}."
            able = [name for name in registry.folders() if not registry.stock(name).lacks(item)]
            ways = [f"Build with --rules {listing(able, 'or')}"] if able else []
            ways += [] if is_vehicle else [f"add {item.kind.key} under weapons: in your house rules"]
            self._problems.error(item.place, message, "; ".join([*ways, "or leave it out."]))


def _is_nothing(name: str) -> bool:
    return fold(name).removesuffix("s") in _NOTHING
