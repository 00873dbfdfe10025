"""A roster kept in a spreadsheet, turned into the same nodes as one kept in YAML."""

import re
from contextlib import suppress
from functools import cache
from itertools import islice
from pathlib import Path

from generator.core import limits
from generator.core.forces import Item
from generator.core.names import fold, quoted
from generator.core.problems import InputError, Mistake, Place, Problems, refusal
from generator.loading.armoury import Armoury
from generator.loading.cells import Row, read_rows
from generator.loading.columns import is_another_header, is_header, read_header
from generator.loading.counts import split_line
from generator.loading.units import refuse_too_many
from generator.reading.nodes import Fields, Items, Text, text_at

_FIGURE_COLUMNS = ("count", "name", "leader", "rep", "armour", "mounted")
_TOTAL_ALONE = re.compile(r"(?:(?:(?:sub|grand)[ -]?)?totals?|sum|summe|gesamt)\W*", re.IGNORECASE)
_TOTAL = re.compile(rf"{_TOTAL_ALONE.pattern}|.*\b(?:sub)?totals?\b.*", re.IGNORECASE)
_BLANKS = ("", "-", "–", "—", "n/a")
_DITTO = ('"', "〃", "”", "''", "ditto")
_MOUNTED_ON_VEHICLES = {"machine-gun", "anti-tank", "artillery"}

Cells = dict[str, Text]


def is_roster_sheet(path: Path) -> bool:
    """For a .txt, which is what Excel calls tab-separated text, and also what Notepad makes of YAML."""
    try:
        return any(is_another_header(cells) for _, cells in islice(read_rows(path, is_header, Problems()), 10))
    except InputError:
        return False


def read_roster_sheet(path: Path, problems: Problems) -> Fields:
    file, rows, above = str(path), read_rows(path, is_header, problems), list[Row]()
    for number, header in rows:
        if is_header(header):
            header_place = Place(file, number)
            break
        above.append((number, header))
    else:
        hint = 'Head the columns unit, count and weapon. "fieldcards new roster.csv" writes a sheet to fill in.'
        raise refusal(Place(file, 1), "No row names the columns.", hint)
    columns = read_header(header, header_place, problems)
    title = _title(above, columns, file, problems)
    roster, unheaded = _Roster(header_place, problems), set[int]()
    for number, cells in rows:
        place = Place(file, number)
        if _is_comment(cells):
            continue
        if is_another_header(cells):
            if cells != header:
                header, columns = cells, read_header(cells, place, problems)
        elif stray := next(filter(None, cells[len(header) :]), None):
            hint = "Put quotes round a cell that holds the separator, or give the column a heading."
            problems.error(place, f"{quoted(stray)} is beyond the last column.", hint)
        else:
            for index, cell in enumerate(cells[: len(header)]):
                if cell and not header[index] and index not in unheaded:
                    unheaded.add(index)
                    message = f"Ignored column {index + 1}, which has no heading but holds {quoted(cell)}."
                    problems.warn(place, message, "Give it a heading if it matters.")
            roster.add(_named_cells(cells, columns, place), cells, place)
    if not (units := roster.units()):
        problems.error(header_place, "There are no units below this row.", "Add a row for each kind of figure.")
        raise problems.failure()
    roster.document.put("units", units)
    roster.document.put("name", title)
    return roster.document


def _is_comment(cells: list[str]) -> bool:
    """A row of one cell, so that a unit may still be called # 2."""
    return bool(re.match(r"#+ +[^\d ]", cells[0])) and not any(cells[1:])


def _named_cells(cells: list[str], columns: dict[int, str], place: Place) -> Cells:
    named = {}
    for index, column in columns.items():
        cell = cells[index] if index < len(cells) else ""
        if cell.startswith('="') and cell.endswith('"'):  # how Excel is told to keep 007
            cell = cell[2:-1]
        if column == "count" and (times := re.fullmatch(r"(\d+) ?[x×]|[x×] ?(\d+)", cell, re.IGNORECASE)):
            cell = times[1] or times[2]
        if cell.lower() not in _BLANKS and not (column == "unit" and cell.lower() in _DITTO):
            named[column] = text_at(place, cell)
    return named


@cache
def _armoury() -> Armoury:
    return Armoury()


def _known_in(cell: Text | None) -> list[Item]:
    """The weapons or vehicles of ours that a cell names."""
    if cell is not None:
        with suppress(Mistake):
            line = " + ".join(_weapons_in(cell[:200]))
            _, names = split_line(line, lambda name: _armoury().find(name, cell.place))
            return [item for name in names if (item := _armoury().find(name, cell.place))]
    return []


def _title(above: list[Row], columns: dict[int, str], file: str, problems: Problems) -> Text | None:
    """Sorting a sheet can leave figures above its headings, and they must not pass for a title."""
    titles = []
    for number, cells in above[:200]:
        named = _named_cells(cells, columns, place := Place(file, number))
        if len(named) > 1 and (_known_in(named.get("weapon")) or _known_in(named.get("vehicle"))):
            message = f"The row {quoted(' '.join(filter(None, cells)))} is above the headings."
            problems.error(place, message, "Move the row of headings to the top.")
        elif not (first := next(filter(None, cells))).startswith("#"):
            titles.append(text_at(place, first[: limits.NAME_LETTERS]))
    return titles[0] if titles else None


def _weapons_in(cell: str) -> list[str]:
    return [part.strip() for part in re.split(r"[;+\n]|,(?!\d)", cell) if part.strip()] or [cell]


def _unit_key(name: str) -> str:
    return fold(re.sub(r"(?<=\d)[\s./-]+(?=\d)", ":", name[:200]))  # section 1.1 is not section 11


class _Roster:
    def __init__(self, place: Place, problems: Problems) -> None:
        self._place, self._problems = place, problems
        self.document = Fields(place)
        self._units: list[Fields] = []
        self._by_name: dict[str, Fields] = {}
        self._current: Fields | None = None
        self._counted, self._counted_by_last_total, self._counted_before_unit = 0, 0, 0

    def units(self) -> Items:
        filled = Items(self._place)
        for unit in self._units:
            if unit.find("figures") or unit.find("vehicle"):
                filled.append(unit)
                _share_rep(unit)
            else:
                message = f"Ignored {quoted(unit.find('name'))}, which has no figures."
                self._problems.warn(unit.place, message, "Give it a weapon or a vehicle if it is a unit.")
        return filled

    def add(self, cells: Cells, whole_row: list[str], place: Place) -> None:
        if "ruleset" in cells:
            self._set(self.document, "rules", cells.pop("ruleset"))
        if self._is_total(cells, whole_row):
            message = f"Ignored the row {quoted(' '.join(filter(None, whole_row)))}: it is a total, or names nothing."
            self._problems.warn(place, message)
            self._counted_by_last_total = self._counted
        elif re.fullmatch(r"0+([.,]0*)?", cells.get("count", "")):
            self._problems.warn(place, "Ignored this row, whose count is 0.")
            self._unit(cells, place)
        elif (unit := self._unit(cells, place)) is not None:
            self._fill(unit, cells, place)
            if cells.keys() & {"weapon", "name", "vehicle"}:
                self._counted += _number(cells.get("count", "1")) or 0

    def _is_total(self, cells: Cells, whole_row: list[str]) -> bool:
        if _TOTAL_ALONE.fullmatch(cells.get("unit", "")[:60]):
            return True
        if "vehicle" in cells or ("weapon" in cells and not _TOTAL.fullmatch(cells["weapon"][:60])):
            return False
        if any(_TOTAL.fullmatch(cell[:60]) for cell in whole_row if cell != cells.get("notes")):
            return True
        # A count alone is a total only if it adds up. Otherwise it is figures whose weapon was left out.
        sums = (self._counted - start for start in (0, self._counted_by_last_total, self._counted_before_unit))
        return cells.keys() <= {"count"} and _number(cells.get("count", "")) in (None, *sums)

    def _unit(self, cells: Cells, place: Place) -> Fields | None:
        """A blank cell continues the unit above. A second vehicle is always a unit of its own."""
        if "unit" in cells:
            earlier = self._by_name.get(_unit_key(cells["unit"]))
            if earlier is not None and earlier is not self._current and "vehicle" not in cells:
                message = f"{quoted(cells['unit'])} is also on row {earlier.place.line}; both were read as one unit."
                self._problems.warn(place, message, "If they are two, give them different names.")
            self._current = earlier
        elif self._current is None:
            self._problems.error(place, "This row belongs to no unit.", "Fill in its unit column.")
            return None
        unit = self._current
        if unit is None or ("vehicle" in cells and unit.find("vehicle")):
            name = cells.get("unit") or (unit.find("name") if unit else None)
            unit = self._current = self._by_name[_unit_key(str(name))] = Fields(place, name=name)
            self._units.append(unit)
            self._counted_before_unit = self._counted
            refuse_too_many(len(self._units), place)
        return unit

    def _fill(self, unit: Fields, cells: Cells, place: Place) -> None:
        for key in ("copies", "arrives", "image"):
            if key in cells:
                self._set(unit, key, cells[key])
        if "notes" in cells and cells["notes"] not in (earlier := str(unit.find("notes") or "")).split("\n"):
            unit.put("notes", text_at(place, f"{earlier}\n{cells['notes']}"))
        if "vehicle" in cells:
            self._fill_vehicle(unit, cells, place)
        elif "count" in cells and not cells.keys() & {"weapon", "name"}:
            self._problems.error(place, "This row has a count but no weapon.", 'Name one, or write "unarmed".')
        elif cells.keys() & {"weapon", "name"}:
            figure = Fields(place, **{key: cells[key] for key in _FIGURE_COLUMNS if key in cells})
            if "weapon" in cells:
                figure.put("weapons", text_at(place, " + ".join(_weapons_in(cells["weapon"]))))
            figures = unit.find("figures")
            if not isinstance(figures, Items):
                unit.put("figures", figures := Items(place))
            figures.append(figure)
            if len(figures) > limits.FIGURES:
                message = f"{quoted(unit.find('name'))} is over the limit of {limits.FIGURES} figures."
                raise refusal(place, message, "Split it, or fill in the unit column where the next unit starts.")
        elif "rep" in cells:
            self._set(unit, "rep", cells["rep"])

    def _fill_vehicle(self, unit: Fields, cells: Cells, place: Place) -> None:
        carried = [item for item in _known_in(cells.get("weapon")) if not item.kind.tags & _MOUNTED_ON_VEHICLES]
        if carried:
            message = f"It is not clear whether this row is a {cells['vehicle'][:60]} or men with {carried[0].name}."
            self._problems.error(place, message, "Give the vehicle a row of its own, and its men the rows below it.")
        named = Fields(place, name=cells.get("name"), **{"as": cells["vehicle"]})
        unit.put("vehicle", named if "name" in cells else cells["vehicle"])
        for key, column in (("copies", "count"), ("leader", "leader"), ("rep", "rep")):
            if column in cells and not (column == "count" and _number(cells[column]) == 1):
                self._set(unit, key, cells[column])
        if "weapon" in cells:
            unit.put("weapons", Items(place, (text_at(place, part) for part in _weapons_in(cells["weapon"]))))

    def _set(self, unit: Fields, key: str, value: Text) -> None:
        if (earlier := unit.find(key)) is not None and fold(str(earlier)) != fold(value):
            message = f"{key} is {quoted(value)} here, but {quoted(earlier)} on row {earlier.place.line}."
            self._problems.error(value.place, message, "Give it once.")
        else:
            unit.put(key, value)


def _number(cell: str) -> int | None:
    return int(digits[1]) if (digits := re.fullmatch(r"(\d{1,9})(?:[.,]00?)?", cell)) else None


def _share_rep(unit: Fields) -> None:
    """A Rep on a unit's first row serves all of it, unless another row gives a different one."""
    figures = unit.find("figures")
    reps = [figure.find("rep") for figure in figures or () if isinstance(figure, Fields)]
    if reps and reps[0] and not unit.find("rep") and all(rep in (None, reps[0]) for rep in reps):
        unit.put("rep", reps[0])
