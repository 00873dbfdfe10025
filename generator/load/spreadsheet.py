"""A roster kept in a spreadsheet, turned into the same nodes as one kept in YAML."""

import re
from pathlib import Path

from generator.core.names import fold, listing, nearest, quoted
from generator.core.problems import Place, Problems, refusal
from generator.load.cells import read_rows
from generator.load.units import refuse_too_many
from generator.reading.nodes import Fields, Items, Text, text_at

# Each column's headings, the surest first.
_HEADINGS = {
    "unit": ("unit", "unit name", "units", "squad", "section", "team"),
    "count": (
        "count",
        "qty",
        "quantity",
        "figures",
        "men",
        "models",
        "how many",
        "amount",
        "number",
        "num",
        "number of figures",
    ),
    "weapon": ("weapon", "weapons", "weapon(s)", "armament", "arms", "equipment"),
    "name": ("name", "figure", "figure name"),
    "leader": ("leader",),
    "rep": ("rep", "reputation"),
    "vehicle": ("vehicle",),
    "notes": ("notes", "note", "comments", "comment", "remarks"),
    "armour": ("armour", "armoured"),
    "mounted": ("mounted",),
    "copies": ("copies",),
    "arrives": ("arrives",),
    "image": ("image", "photo", "picture"),
}
_COLUMN_OF = {fold(word): (column, rank) for column, words in _HEADINGS.items() for rank, word in enumerate(words)}
_FIGURE_COLUMNS = ("count", "name", "leader", "rep", "armour", "mounted")
_TOTAL = re.compile(r"(?:(?:sub|grand)[ -]?)?(?:totals?|sum|summe|gesamt)\b.*|.*\btotals?:?", re.IGNORECASE)
_BLANKS = ("-", "–", "—", "n/a")

Cells = dict[str, Text]


def _column(heading: str) -> tuple[str, int] | None:
    return _COLUMN_OF.get(fold(heading[:40].strip(" :?*#")))


def _is_header(cells: list[str]) -> bool:
    columns = {found[0] for cell in cells if (found := _column(cell))}
    return len(columns) > 1 and bool(columns & {"unit", "weapon", "vehicle"})


def read_roster_sheet(path: Path, problems: Problems) -> Fields:
    file, rows = str(path), read_rows(path, _is_header, problems)
    start = next((index for index, (_, cells) in enumerate(rows) if _is_header(cells)), None)
    if start is None:
        hint = 'Head the columns unit, count and weapon. "fieldcards new roster.csv" writes a sheet to fill in.'
        raise refusal(Place(file, 1), "No row names the columns.", hint)
    header_place, header = Place(file, rows[start][0]), rows[start][1]
    columns = _columns(header, header_place, problems)
    roster = _Roster(header_place, problems)
    for number, cells in rows[start + 1 :]:
        place = Place(file, number)
        if stray := next((cell for index, cell in enumerate(cells) if cell and index >= len(header)), None):
            hint = "Put quotes round a cell that holds the separator, or give the column a heading."
            problems.error(place, f"{quoted(stray)} is beyond the last column.", hint)
        elif not (_is_header(cells) and all(_column(cell) for index, cell in enumerate(cells) if index in columns)):
            written = {columns[index]: cell for index, cell in enumerate(cells) if index in columns and cell}
            roster.add(
                {key: _text(place, cell) for key, cell in written.items() if cell.lower() not in _BLANKS}, cells, place
            )
    document = Fields(header_place, units=roster.units())
    if start:
        document.put("name", text_at(Place(file, rows[0][0]), next(filter(None, rows[0][1])).lstrip("# ")))
    return document


def _text(place: Place, cell: str) -> Text:
    return text_at(place, forced[1] if (forced := re.fullmatch(r'="(.*)"', cell)) else cell)


def _columns(header: list[str], place: Place, problems: Problems) -> dict[int, str]:
    ranked = sorted((found, index) for index, cell in enumerate(header) if (found := _column(cell)))
    chosen: dict[str, tuple[int, int]] = {}
    for (column, rank), index in ranked:
        if chosen.setdefault(column, (rank, index))[1] != index and chosen[column][0] == rank:
            problems.error(place, f"Two columns are headed {quoted(header[index])}.", "Rename or remove one.")
    columns = {index: column for column, (_, index) in chosen.items()}
    ignored = [cell for index, cell in enumerate(header) if cell and index not in columns]
    for heading in ignored:
        meant = nearest(heading, [column for column in ("unit", "count", "weapon") if column not in chosen])
        if meant or ("count" not in chosen and nearest(heading, _HEADINGS["count"])):
            problems.error(place, f"We do not know the column {quoted(heading)}.", f"Did you mean {meant or 'count'}?")
    if ignored:
        message = f"Ignored the column{'s' * (len(ignored) > 1)} {listing(map(quoted, ignored))}."
        hint = f"We read {listing(_HEADINGS)}." + ("" if "count" in chosen else " With no count, a row is one figure.")
        problems.warn(place, message, hint)
    if "unit" not in chosen or not {"weapon", "vehicle"} & chosen.keys():
        problems.error(place, f"There is no {'weapon' if 'unit' in chosen else 'unit'} column.", "Add one, so headed.")
        raise problems.failure()
    return columns


class _Roster:
    def __init__(self, place: Place, problems: Problems) -> None:
        self._place, self._problems = place, problems
        self._units: list[Fields] = []
        self._by_name: dict[str, Fields] = {}
        self._current: Fields | None = None

    def units(self) -> Items:
        filled = Items(self._place)
        for unit in self._units:
            if unit.find("figures") or unit.find("vehicle"):
                filled.append(unit)
            else:
                message = f"Ignored {quoted(unit.find('name'))}, which has no figures."
                self._problems.warn(unit.place, message, "Give it a weapon or a vehicle if it is a unit.")
        return filled

    def add(self, cells: Cells, whole_row: list[str], place: Place) -> None:
        is_armed = "vehicle" in cells or ("weapon" in cells and not _TOTAL.fullmatch(cells["weapon"]))
        labels = [cell for cell in whole_row if cell != cells.get("notes")]
        if not is_armed and (cells.keys() <= {"count"} or any(_TOTAL.fullmatch(cell[:60]) for cell in labels)):
            message = f"Ignored the row {quoted(' '.join(filter(None, whole_row)))}: it is a total, or names nothing."
            self._problems.warn(place, message)
        elif re.fullmatch(r"0+([.,]0*)?", cells.get("count", "")):
            self._problems.warn(place, "Ignored this row, whose count is 0.")
            self._unit(cells, place)
        elif (unit := self._unit(cells, place)) is not None:
            self._fill(unit, cells, place)

    def _unit(self, cells: Cells, place: Place) -> Fields | None:
        """A blank cell continues the unit above. A second vehicle is always a unit of its own."""
        if "unit" in cells:
            earlier = self._by_name.get(fold(cells["unit"]))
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
            unit = self._current = self._by_name[fold(str(name))] = Fields(place, name=name)
            self._units.append(unit)
            refuse_too_many(len(self._units), place)
        return unit

    def _fill(self, unit: Fields, cells: Cells, place: Place) -> None:
        for key in ("copies", "arrives", "image"):
            self._set(unit, key, cells.get(key))
        if "notes" in cells and cells["notes"] not in (earlier := str(unit.find("notes") or "")).split("\n"):
            unit.put("notes", text_at(place, f"{earlier}\n{cells['notes']}"))
        if "vehicle" in cells:
            named = Fields(place, name=cells.get("name"), **{"as": cells["vehicle"]})
            unit.put("vehicle", named if "name" in cells else cells["vehicle"])
            for key, column in (("copies", "count"), ("weapons", "weapon"), ("leader", "leader")):
                self._set(unit, key, cells.get(column) if cells.get(column) != "1" or key != "copies" else None)
            return
        if "rep" in cells and not unit.find("figures") and not unit.find("rep"):
            unit.put("rep", cells["rep"])
        if "weapon" in cells or "name" in cells:
            figure = Fields(place, **{key: cells[key] for key in _FIGURE_COLUMNS if key in cells})
            figure.put("weapons", text_at(place, re.sub(r"\s*[,;]\s+", " + ", cells.get("weapon", "unarmed"))))
            figures = unit.find("figures")
            if not isinstance(figures, Items):
                unit.put("figures", figures := Items(place))
            figures.append(figure)
        elif "count" in cells:
            self._problems.error(place, "This row has a count but no weapon.", 'Name one, or write "unarmed".')

    def _set(self, unit: Fields, key: str, value: Text | None) -> None:
        earlier = unit.find(key)
        if value is not None and earlier not in (None, value):
            message = f"{key} is {quoted(value)} here, but {quoted(earlier)} earlier in the same unit."
            self._problems.error(value.place, message, "Give it once.")
        elif value is not None:
            unit.put(key, value)
