"""The rows of a CSV or XLSX file, as text."""

import csv
import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from generator.core import limits
from generator.core.problems import InputError, Place, Problems, refusal
from generator.reading.files import read_bytes, read_text

Row = tuple[int, list[str]]
IsHeader = Callable[[list[str]], bool]

MOST_ROWS = 50_000
_MOST_COLUMNS = 60
_HEADER_WITHIN = 50
_UNPACKED_BYTES = 4 * limits.FILE_BYTES


def read_rows(path: Path, is_header: IsHeader, problems: Problems) -> list[Row]:
    """Numbered rows that are not blank, from whichever separator or worksheet gives a header."""
    is_workbook = read_bytes(path).startswith(b"PK\x03\x04")
    rows = []
    for number, cells in (_workbook_rows if is_workbook else _csv_rows)(path, is_header, problems):
        if number > MOST_ROWS and any(cells):
            raise refusal(Place(str(path), number), f"The sheet is over the limit of {MOST_ROWS:,} rows.", "Split it.")
        if any(cell.strip() for cell in cells):
            rows.append((number, [cell.strip() for cell in cells]))
    return rows


def _csv_rows(path: Path, is_header: IsHeader, problems: Problems) -> Iterator[Row]:
    text = read_text(path, problems)
    declared = re.match(r'"?sep=([^\n"])"?[,;\t]*\n', text, re.IGNORECASE)
    if declared:
        text = "\n" + text[declared.end() :]

    def parse(separator: str, strict: bool) -> Iterator[Row]:
        reader, line = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict), 1
        try:
            for cells in reader:
                yield line, cells
                line = reader.line_num + 1
        except csv.Error:
            hint = 'Close it. A quote mark inside a cell is written twice: "2"" mortar".'
            raise refusal(Place(str(path), line), "A quote mark in this row is not paired.", hint) from None

    def finds_header(separator: str) -> bool:
        return any(is_header(cells) for _, cells in islice(parse(separator, False), _HEADER_WITHIN))

    return parse(declared[1] if declared else next(filter(finds_header, ",;\t|"), ","), True)


def _workbook_rows(path: Path, is_header: IsHeader, problems: Problems) -> Iterator[Row]:
    import openpyxl

    place = Place(str(path), 1)
    try:
        content = io.BytesIO(read_bytes(path))
        parts = zipfile.ZipFile(content).infolist()
        if sum(part.file_size for part in parts if not part.filename.startswith("xl/media/")) > _UNPACKED_BYTES:
            message = f"Unpacked, the workbook is over the limit of {_UNPACKED_BYTES // 2**20} MB."
            raise refusal(place, message, "Copy the roster into a new workbook.")
        with warnings.catch_warnings(action="ignore"):
            values, formulas = (
                openpyxl.load_workbook(content, read_only=True, data_only=flag) for flag in (True, False)
            )
            shown = [sheet for sheet in values.worksheets if sheet.sheet_state == "visible"]
            rosters = [sheet for sheet in shown if any(is_header(_texts(row)) for row in _rows(sheet, _HEADER_WITHIN))]
            if len(rosters) > 1:
                message = f'Only the sheet "{rosters[0].title}" was read, and not "{rosters[1].title}".'
                problems.warn(place, message, "Keep each roster in a workbook of its own.")
            for sheet in rosters[:1]:
                paired = zip(_rows(sheet, MOST_ROWS + 1), _rows(formulas[sheet.title], MOST_ROWS + 1), strict=True)
                for number, (row, written) in enumerate(paired, 1):
                    # A formula that was never calculated must not pass for an empty cell.
                    yield (
                        number,
                        _texts([typed if value is None else value for value, typed in zip(row, written, strict=True)]),
                    )
    except InputError:
        raise
    except Exception as error:  # openpyxl lets through whatever its parsers raise
        raise refusal(place, "The workbook is damaged, or is not XLSX.", "Open it and save it again.") from error


def _rows(sheet: Any, most: int) -> Iterator[tuple[object, ...]]:
    sheet.reset_dimensions()
    return islice(sheet.iter_rows(max_col=_MOST_COLUMNS, values_only=True), most)


def _texts(values: Any) -> list[str]:
    return ["" if value is None else _text(value) for value in values]


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.12g}"
    if isinstance(value, datetime.time):  # what a spreadsheet makes of 1:35
        return f"{value.hour}:{value.minute:02}"
    if isinstance(value, datetime.datetime):
        return value.date().isoformat()
    return str(value)
