"""Tables: sharing out the width, and setting each row."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise, zip_longest

from generator.render.blocks import Cell, Column, Row, Table
from generator.render.shapes import Drawing, Rect, Shape, rule
from generator.render.strips import Strip
from generator.render.theme import Style
from generator.render.typeset import Setting, baseline_of, draw, draw_line, extent, indent, typeset

_GUTTER = 0.3  # of the type size
_SHADED_INSET = 0.2
_ASIDE_GAP = 0.22
_LABEL_EASE = 0.4  # between a label and the tint beside it, where there is room
_PAIR = 3.0
_SHORT_CELL = 20  # a cell no longer than this reads better on one line in smaller type
_WIDE = 6  # a table with more columns may be set in two halves
_EMPTY_ROW = Row(())

_Grid = tuple[tuple[float, ...], float]  # the columns' widths, and the gutter


def lay_table(table: Table, width: float, style: Style) -> list[Strip]:
    grid, is_tight, breaks_words = _column_widths(table, width, style)
    if breaks_words and len(table.columns) > _WIDE and all(len(row.cells) == row.across for row in table.rows):
        upper, lower = (lay_table(half, width, style) for half in _halves(table))
        return [*upper, *(strip._replace(gap=style.size / 2, strained=True) for strip in lower[:1]), *lower[1:]]
    strips: list[Strip] = []
    heads: tuple[Strip, ...] = ()
    group: tuple[Strip, ...] = ()
    for row, following in zip_longest(table.rows, [row.form for row in table.rows[1:]]):
        if row.form == "plain":
            closes = "group" if group and following != "plain" and not table.ruled else "row" if table.ruled else ""
            height, drawing, strained = _lay_row(row, table.columns, grid, closes, style)
            strips.append(Strip(height, drawing, 0, bool(group) and following == "plain", heads + group, strained))
            continue
        closes = "group" if row.form == "head" and following != "head" else ""
        height, drawing, strained = _lay_row(row, table.columns, grid, closes, style)
        if row.form == "head" and not (strips and heads and strips[-1].drawing is heads[-1].drawing):
            heads = ()
        strips.append(Strip(height, drawing, 0, following is not None, heads, strained))
        again = (Strip(height, drawing, keep=True),)
        heads, group = (heads + again, ()) if row.form == "head" else (heads, again)
    if is_tight and strips:
        strips[0] = strips[0]._replace(strained=True)
    return strips


def _halves(table: Table) -> Iterator[Table]:
    """For a table that is too wide. Each half has the first column, which holds the labels."""
    middle = len(table.columns) // 2 + 1
    for part in (slice(1, middle), slice(middle, None)):
        rows = [(row.cells[:1] + row.cells[part], row.form) for row in table.rows]
        columns = table.columns[:1] + table.columns[part]
        yield Table(columns, tuple(Row(cells, form, len(cells)) for cells, form in rows), table.ruled)


@lru_cache(maxsize=10_000)
def _cell_extent(cell: Cell, style: Style) -> tuple[float, float]:
    (least, most), (aside_least, aside_most) = extent(cell.spans, style), extent(cell.aside, style)
    inset = 2 * _SHADED_INSET * style.size if cell.shade is not None else 0
    return max(least, aside_least) + inset, most + (aside_most and aside_most + _ASIDE_GAP * style.size) + inset


def _gutter(shaded: bool, style: Style) -> float:
    return style.size * (0.18 if shaded else _GUTTER)


@lru_cache(maxsize=4096)
def _row_extents(row: Row, count: int, style: Style) -> tuple[tuple[float, ...], tuple[float, ...], bool]:
    """What each column needs for this row's widest word, and for no wrapping; and whether the row is shaded."""
    least, most, column = [1.0] * count, [1.0] * count, 0
    for cell in row.cells:
        if cell.across == 1:
            least[column], most[column] = _cell_extent(cell, style)
        column += cell.across
    return tuple(least), tuple(most), any(cell.shade is not None for cell in row.cells)


def _column_widths(table: Table, width: float, style: Style) -> tuple[_Grid, bool, bool]:
    rows = [_row_extents(row, len(table.columns), style) for row in (_EMPTY_ROW, *table.rows)]
    leasts, mosts, shaded = zip(*rows, strict=True)
    least, most = (tuple(map(max, zip(*each, strict=True))) for each in (leasts, mosts))
    return _share_out(width, table.columns, least, most, any(shaded), style)


@lru_cache(maxsize=1024)
def _share_out(
    width: float, columns: tuple[Column, ...], least: Sequence[float], most: Sequence[float], shaded: bool, style: Style
) -> tuple[_Grid, bool, bool]:
    """The grid; whether its columns are too close for comfort; and whether they are too narrow for their words.

    Every column gets its widest word if it can, then its unwrapped width. What is left evens out those that grow.
    """
    count = len(columns)
    gutter = _gutter(shaded, style)
    if not shaded and count > 1:
        gutter = round(max(gutter, min(style.size * 0.8, (width - sum(most)) / (count - 1) - 0.01)), 2)
    room = width - gutter * (count - 1)
    if sum(most) <= room:
        grows = [column.grows or not any(each.grows for each in columns) for column in columns]
        ease = min(style.size * _LABEL_EASE, (room - sum(most)) / count) if shaded else 0
        floors = [own if grow else own + ease for own, grow in zip(most, grows, strict=True)]
        widths = _level(floors, [room if grow else own for own, grow in zip(floors, grows, strict=True)], room)
    elif sum(least) <= room:
        widths = _level(least, most, room)
    else:
        widths = _level([0] * count, least, room)
    is_tight = width - sum(most) < (count - 1) * style.size * (0.3 if shaded else 0.5)
    return (tuple(round(each + 0.004, 2) for each in widths), gutter), is_tight, sum(least) > room


def _level(floors: Sequence[float], ceilings: Sequence[float], room: float) -> list[float]:
    """Widths as nearly equal as their floors and ceilings allow, which add up to `room`."""

    def at(level: float) -> list[float]:
        return [min(max(level, floor), ceiling) for floor, ceiling in zip(floors, ceilings, strict=True)]

    for low, high in pairwise(sorted({0, *floors, *ceilings})):
        below, above = sum(at(low)), sum(at(high))
        if above >= room:
            return at(low + (high - low) * (room - below) / (above - below or 1))
    return list(ceilings)


@lru_cache(maxsize=10_000)
def _lay_row(
    row: Row, columns: tuple[Column, ...], grid: _Grid, closes: str, style: Style
) -> tuple[float, Drawing, bool]:
    """Its height, its drawing, and whether it is strained. It is ruled off if it `closes` a row or a group."""
    widths, gutter = grid
    lefts = [0, *accumulate(width + gutter for width in widths)]
    set_cells, column, strained = [], 0, False
    for cell in row.cells:
        inset = _SHADED_INSET * style.size if cell.shade is not None else 0
        whole = lefts[column + cell.across] - lefts[column] - gutter
        if inset and cell.aside:  # a pair stays nearer each other than to the next cell
            inset += max(0, whole - max(_PAIR * style.size, _cell_extent(cell, style)[1])) / 2 * 0.85
        x, width = lefts[column] + inset, whole - 2 * inset
        main, aside = typeset(cell.spans, width, style), typeset(cell.aside, width, style)
        natural = _cell_extent(cell, style)[1]
        if aside.lines and natural > whole + 0.02:
            main, aside = Setting(main.lines + aside.lines, main.height + aside.height), Setting((), 0)
        strained |= main.broke_a_word or whole + 0.02 < natural < _SHORT_CELL * style.size
        set_cells.append((cell, x, width, inset, main, aside, cell.align or columns[column].align))
        column += cell.across
    tallest = max((max(main.height, aside.height) for *_, main, aside, _ in set_cells), default=0)
    padding = style.size * ((0.07 if closes == "row" or row.form != "plain" else 0) + 0.13 * style.air)
    if any(cell.shade is not None and len(main.lines) > 1 for cell, *_, main, _, _ in set_cells):
        padding += style.size * 0.2
    height, whole = tallest + 2 * padding, lefts[-1] - gutter
    # One-line cells share a baseline, whatever their sizes.
    lines = [line for *_, main, aside, _ in set_cells if len(main.lines) < 2 for line in main.lines + aside.lines]
    lead = max(lines, key=lambda line: line.size, default=None)
    share_above = 1 if row.form == "head" else 0.5
    shapes: list[Shape] = []
    for cell, x, width, inset, main, aside, align in set_cells:
        if cell.shade is not None:
            shapes.append(
                _shading(
                    cell.shade if cell.spans else None, Rect(x - inset, 0.45, width + 2 * inset, height - 0.9), style
                )
            )
        if len(main.lines) > 1:
            shapes += draw(main, x, padding + (tallest - main.height) * share_above, width, style, align)
        elif lead:
            baseline = padding + (tallest - lead.height) * share_above + baseline_of(lead)
            for line in main.lines:
                shapes += draw_line(line, x + indent(line, width, "left" if aside.lines else align), baseline, style)
            for line in aside.lines:
                shapes += draw_line(line, x + width - line.width, baseline, style)
    if closes == "row":
        shapes.append(rule(height, whole, style.tones["rule"], 0.4))
    elif closes and row.form == "head":
        shapes.append(rule(height, whole, style.accent, 0.8))
        height += 0.9
    elif closes:
        shapes.append(rule(height + 0.4 + padding / 2, whole, style.accent, 0.4))
        height += padding
    return height, Drawing(shapes), strained


def _shading(percent: int | None, box: Rect, style: Style) -> Rect:
    """An empty cell is a box to write in."""
    radius = min(style.corner, 1.6)
    if percent is None or not style.shading:
        return box._replace(stroke=style.tones["rule"], weight=0.5, radius=radius)
    return box._replace(fill=style.tint(0.06 + 0.36 * (percent / 100) ** 0.8), radius=radius)
