"""What each column of a roster sheet holds, from its heading."""

import re
from functools import lru_cache

from generator.core.names import fold, listing, nearest, quoted
from generator.core.problems import Place, Problems

# Each column's headings, the surest first.
HEADINGS = {
    "unit": ("unit", "unit name", "units", "squad", "section", "team"),
    "count": (
        *("count", "qty", "quantity", "figures", "number of figures", "no of figures", "men", "number of men"),
        *("no of men", "models", "how many", "strength", "amount", "number", "num"),
    ),
    "weapon": ("weapon", "weapons", "weapon name", "weapon type", "armament", "armed with", "arms", "equipment"),
    "name": ("name", "figure", "figure name"),
    "leader": ("leader", "is leader"),
    "rep": ("rep", "reputation"),
    "vehicle": ("vehicle", "vehicles"),
    "notes": ("notes", "note", "comments", "comment", "remarks"),
    "armour": ("armour", "armoured"),
    "mounted": ("mounted",),
    "copies": ("copies",),
    "arrives": ("arrives",),
    "image": ("image", "photo", "picture"),
    "ruleset": ("ruleset",),
}
_COLUMN_OF = {fold(word): (column, rank) for column, words in HEADINGS.items() for rank, word in enumerate(words)}
_NEEDED = ("unit", "count", "weapon")
_MOST_NAMED = 20


@lru_cache(maxsize=1024)
def _column(heading: str) -> tuple[str, int] | None:
    """A bracket after a heading, as in "Weapon(s)" or "Leader (Y/N)", is left out; but then it is less sure."""
    if found := _COLUMN_OF.get(fold(heading[:60].strip(" :?*#"))):
        return found
    bracketed = re.fullmatch(r"([^(]+)\([^()]*\)[ :?*]*", heading[:60])
    found = _COLUMN_OF.get(fold(bracketed[1].strip(" :?*#"))) if bracketed else None
    # "Number (serial)" is no count.
    if found and found[0] == "count" and not re.search(r"(?i)men|fig|model|qty", heading):
        return None
    return (found[0], found[1] + 100) if found else None


def is_header(cells: list[str]) -> bool:
    columns = {found[0] for cell in cells if cell and (found := _column(cell))}
    return len(columns) > 1 and bool(columns & {"unit", "weapon", "vehicle"})


def is_another_header(cells: list[str]) -> bool:
    """Stricter, because a row of figures may happen to hold such words as "Section" and "Leader"."""
    columns = {found[0] for cell in cells if cell and (found := _column(cell))}
    return "unit" in columns and bool(columns & {"weapon", "vehicle"})


def read_header(header: list[str], place: Place, problems: Problems) -> dict[int, str]:
    """The columns that we read, by position. Raises InputError if the sheet cannot do without one."""
    ranked = sorted((found, index) for index, cell in enumerate(header) if cell and (found := _column(cell)))
    chosen: dict[str, tuple[int, int]] = {}
    for (column, rank), index in ranked:
        if chosen.setdefault(column, (rank, index))[1] != index and chosen[column][0] == rank:
            problems.error(place, f"Two columns are headed {quoted(header[index])}.", "Rename or remove one.")
    columns = {index: column for column, (_, index) in chosen.items()}
    ignored = [cell for index, cell in enumerate(header) if cell and index not in columns]
    _note_ignored(ignored[:_MOST_NAMED], [column for column in HEADINGS if column not in chosen], place, problems)
    if "unit" not in chosen or not {"weapon", "vehicle"} & chosen.keys():
        problems.error(place, f"There is no {'weapon' if 'unit' in chosen else 'unit'} column.", "Add one, so headed.")
        raise problems.failure()
    return columns


def _note_ignored(ignored: list[str], absent: list[str], place: Place, problems: Problems) -> None:
    hint = f"We read {listing(HEADINGS)}." + (" With no count, a row is one figure." if "count" in absent else "")
    for heading in ignored:
        meant = next((column for column in absent if nearest(heading, HEADINGS[column], 0.75)), None)
        if meant in _NEEDED:
            problems.error(place, f"We do not know the column {quoted(heading)}.", f"Did you mean {meant}?")
        elif meant:
            hint = f"By {quoted(heading)}, did you mean {meant}?"
    if ignored:
        problems.warn(place, f"Ignored the column{'s' * (len(ignored) > 1)} {listing(map(quoted, ignored))}.", hint)
