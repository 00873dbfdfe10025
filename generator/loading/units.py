"""Unit entries into units that the chosen rules can field."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from generator.core import limits
from generator.core.forces import Figure, Item, Unit, unit_letter
from generator.core.names import fold, listing, quoted
from generator.core.problems import Mistake, Place, Problems, refusal
from generator.core.ruleset import Ruleset
from generator.loading.advice import weapon_advice
from generator.loading.armoury import Armoury
from generator.loading.counts import split_line
from generator.loading.schema import FigureEntry, ItemEntry, UnitEntry
from generator.rulesets import registry

_MOST_USUAL_LEADERS = 3
_NOTHING = (
    *("unarmed", "none", "crew", "crewman", "crewmen", "driver", "loader", "medic", "civilian"),
    *("radiooperator", "radioman", "signaller", "stretcherbearer", "bugler", "drummer", "standardbearer"),
)


def refuse_too_many(total: int, place: Place) -> None:
    if total > limits.UNITS:
        message = f"This makes {total:,} units, over the limit of {limits.UNITS:,} in one build."
        raise refusal(place, message, "Use fewer, or split them between files.")


class Muster:
    """Reads the units of every side. With no ruleset, as after a misspelt one, it still checks the names."""

    def __init__(self, ruleset: Ruleset | None, problems: Problems) -> None:
        self._ruleset, self._problems = ruleset, problems
        self._armoury = Armoury.of(ruleset) if ruleset else Armoury()
        self._total = 0
        self._groups: dict[FigureEntry, tuple[Figure, int]] = {}

    def units(self, entries: Sequence[UnitEntry]) -> tuple[Unit, ...]:
        units: list[Unit] = []
        for entry in entries:
            self._total += entry.copies
            refuse_too_many(self._total, entry.place_of("copies"))
            units += self._copies(entry, len(units))
        return tuple(units)

    def _copies(self, entry: UnitEntry, first: int) -> Iterator[Unit]:
        groups = [
            self._groups.get(line) or self._groups.setdefault(line, self._figures(line)) for line in entry.figures
        ]
        size = sum(count for _, count in groups)
        figures = tuple(figure for figure, count in groups if size <= limits.FIGURES for _ in range(count))
        vehicle = self._vehicle(entry.vehicle) if entry.vehicle else None
        weapons = self._armoury.main_gun(vehicle) if vehicle else ()
        for written in entry.weapons if entry.gives("vehicle") else ():
            count, items = self._weapons(written)
            weapons += items * (count or 1)
        if len(weapons) > limits.WEAPONS:
            message = f"The vehicle has {len(weapons):,} weapons, over the limit of {limits.WEAPONS}."
            self._problems.error(entry.place_of("weapons"), message, "Men who ride in it go under figures:.")
        carried = [
            weapon for figure in dict.fromkeys(figure for figure, _ in groups if figures) for weapon in figure.weapons
        ]
        name = str(entry.name) or (vehicle.name if vehicle else carried[0].name if carried else "Unit")
        self._check_shape(entry, name, size)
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

    def _figures(self, entry: FigureEntry) -> tuple[Figure, int]:
        read = [self._weapons(written) for written in entry.weapons]
        counts = [count for count, _ in read if count is not None]
        if counts and (len(read) > 1 or (entry.gives("count") and counts != [entry.count])):
            hint = "Give the count once: as count:, or in front of the figure's only line of weapons."
            self._problems.error(entry.place_of("weapons"), "It is not clear how many figures this is.", hint)
        elif counts and counts[0] > 1 and (entry.name or entry.leader) and not entry.gives("count"):
            message = f"{quoted(entry.weapons[0].name)} was read as {counts[0]} figures, not as one with {counts[0]}."
            self._problems.warn(entry.place_of("weapons"), message, "Give count: for figures, or name each weapon.")
        if "weapons" not in entry.model_fields_set and not entry.has_faults:
            self._check_unarmed(entry)
        self._check_rep(entry)
        weapons = tuple(item for _, items in read for item in items)
        if len(counts) == 1 and weapons:
            self._check_not_a_calibre(entry.weapons[0], counts[0], weapons[0])
        if entry.leader and entry.count > _MOST_USUAL_LEADERS:
            message = f"All {entry.count} of these figures are leaders."
            self._problems.warn(entry.place_of("leader"), message, "If only one is, list that figure on its own.")
        figure = Figure(weapons, str(entry.name), entry.leader, entry.armour, entry.mounted, str(entry.rep))
        return figure, counts[0] if counts else entry.count

    def _check_not_a_calibre(self, written: ItemEntry, count: int, weapon: Item) -> None:
        """Nobody fields 81 mortars, but "81 mortar" and "45 Colt" are what people call them."""
        goes_by_number = weapon.kind.key == "pistol" or weapon.kind.tags & {"artillery", "anti-tank", "machine-gun"}
        if goes_by_number and count >= 20 and written.name in (f"{count} {weapon.name}", f"{weapon.name} ({count})"):
            message = f"The {count} in {quoted(written.name)} could be a count, or part of the name."
            hint = f'For that many, write {count}x {weapon.name}. For one, find its name in "fieldcards list weapons".'
            self._problems.error(written.place_of(), message, hint)

    def _check_unarmed(self, entry: FigureEntry) -> None:
        """{name: Rifle, count: 8} would otherwise be eight unarmed men, and a stray dash would be one more."""
        place = entry.place_of("name")
        with suppress(Mistake):
            _, names = split_line(entry.name, lambda name: self._armoury.find(name, place))
            if any(self._armoury.find(name, place) for name in names):
                hint = f"Write weapons: [{entry.name}]. If it is only a name, add weapons: [unarmed]."
                self._problems.error(place, f"{quoted(entry.name)} is this figure's name, and it has no weapon.", hint)
                return
        if not _is_nothing(entry.name):
            hint = 'If that is right, give its weapon as "unarmed". In YAML, only a figure\'s first key has a dash.'
            self._problems.warn(place, f"{quoted(entry.name) if entry.name else 'This figure'} has no weapon.", hint)

    def _weapons(self, entry: ItemEntry) -> tuple[int | None, tuple[Item, ...]]:
        place, items = entry.place_of("name"), list[Item]()

        def advice(unknown: str) -> str | None:
            return weapon_advice(entry.name, unknown, place, lambda name: self._armoury.find(name, place))

        try:
            if entry.counts_as:
                return None, (Item(str(entry.name), self._armoury.weapon(entry.counts_as, place).kind, place),)
            count, names = split_line(entry.name, lambda name: self._armoury.find(name, place) or _is_nothing(name))
        except Mistake as mistake:
            self._problems.error(mistake.place or place, mistake.message, advice("") or mistake.hint)
            return None, ()
        for name in names:
            try:
                if self._armoury.find(name, place) or not _is_nothing(name):
                    items.append(self._armoury.weapon(name, place))
            except Mistake as mistake:
                self._problems.error(place, mistake.message, advice(name) or mistake.hint)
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
