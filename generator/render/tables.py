"""Tables: sharing out the width, and setting each row."""

from functools import lru_cache
from itertools import accumulate, pairwise

from generator.render.blocks import Cell, Column, Row, Table
from generator.render.shapes import Drawing, Rect, Shape, rule
from generator.render.strips import Strip
from generator.render.theme import Style
from generator.render.typeset import Setting, baseline_of, draw, draw_line, extent, indent, typeset

_GUTTER = 0.3  # of the type size
_SHADED_INSET = 0.2
_ASIDE_GAP = 0.22
_PAIR = 3.0


def lay_table(table: Table, width: float, style: Style) -> list[Strip]:
    widths = _column_widths(table, width, style)
    strips: list[Strip] = []
    headings: dict[str, Strip] = {}
    for index, row in enumerate(table.rows):
        after_head = index == 0 or table.rows[index - 1].form == "head"
        is_last = index == len(table.rows) - 1
        strip = _lay_row(row, table.columns, widths, table.ruled, after_head, style)
        if row.form == "plain":
            next_is_plain = not is_last and table.rows[index + 1].form == "plain"
            strips.append(strip._replace(repeat=tuple(headings.values()), keep="group" in headings and next_is_plain))
        else:
            headings = {"head": headings["head"]} if row.form == "group" and "head" in headings else {}
            strips.append(strip._replace(repeat=tuple(headings.values()), keep=not is_last))
            headings[row.form] = strip._replace(keep=True)
    return strips


@lru_cache(maxsize=10_000)
def _cell_extent(cell: Cell, style: Style) -> tuple[float, float]:
    (least, most), (aside_least, aside_most) = extent(cell.spans, style), extent(cell.aside, style)
    inset = 2 * _SHADED_INSET * style.size if cell.shade is not None else 0
    return max(least, aside_least) + inset, most + (aside_most and aside_most + _ASIDE_GAP * style.size) + inset


def _gutter(shaded: bool, style: Style) -> float:
    return style.size * (0.18 if shaded else _GUTTER)


def _column_widths(table: Table, width: float, style: Style) -> tuple[tuple[float, ...], float]:
    """Every column gets its widest word if it can, then its unwrapped width. What is left evens out those that grow."""
    count = len(table.columns)
    least, most, shaded = [1.0] * count, [1.0] * count, False
    for row in table.rows:
        column = 0
        for cell in row.cells:
            if cell.across == 1:
                word, whole = _cell_extent(cell, style)
                least[column], most[column] = max(least[column], word), max(most[column], whole)
                shaded |= cell.shade is not None
            column += cell.across
    gutter = _gutter(shaded, style)
    if not shaded and count > 1:
        gutter = round(max(gutter, min(style.size * 0.8, (width - sum(most)) / (count - 1) - 0.01)), 2)
    room = width - gutter * (count - 1)
    if sum(most) <= room:
        grows = [column.grows or not any(each.grows for each in table.columns) for column in table.columns]
        widths = _level(most, [room if grow else own for own, grow in zip(most, grows, strict=True)], room)
    elif sum(least) <= room:
        widths = _level(least, most, room)
    else:
        widths = _level([0] * count, least, room)
    return tuple(round(each + 0.004, 2) for each in widths), gutter


def _level(floors: list[float], ceilings: list[float], room: float) -> list[float]:
    """Widths as nearly equal as their floors and ceilings allow, which add up to `room`."""

    def at(level: float) -> list[float]:
        return [min(max(level, floor), ceiling) for floor, ceiling in zip(floors, ceilings, strict=True)]

    for low, high in pairwise(sorted({0, *floors, *ceilings})):
        below, above = sum(at(low)), sum(at(high))
        if above >= room:
            return at(low + (high - low) * (room - below) / (above - below or 1))
    return ceilings


@lru_cache(maxsize=10_000)
def _lay_row(
    row: Row, columns: tuple[Column, ...], grid: tuple[tuple[float, ...], float], ruled: bool, first: bool, style: Style
) -> Strip:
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
        if aside.lines and _cell_extent(cell, style)[1] > whole + 0.02:
            main, aside = Setting(main.lines + aside.lines, main.height + aside.height), Setting((), 0)
            strained |= cell.shade is not None
        strained |= main.broke_a_word
        set_cells.append((cell, x, width, inset, main, aside, cell.align or columns[column].align))
        column += cell.across
    tallest = max((max(main.height, aside.height) for *_, main, aside, _ in set_cells), default=0)
    padding = style.size * ((0.07 if ruled or row.form != "plain" else 0) + 0.13 * style.air)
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
    if row.form == "head":
        shapes.append(rule(height, whole, style.accent, 0.8))
        height += 0.9
    elif row.form == "group" and not first and not ruled:
        shapes.append(rule(0.5, whole, style.accent, 0.4))
    elif row.form == "plain" and ruled:
        shapes.append(rule(height, whole, style.tones["rule"], 0.4))
    return Strip(height, Drawing(shapes), strained=strained)


def _shading(percent: int | None, box: Rect, style: Style) -> Rect:
    """An empty cell is a box to write in."""
    radius = min(style.corner, 1.6)
    if percent is None or not style.shading:
        return box._replace(stroke=style.tones["rule"], weight=0.5, radius=radius)
    return box._replace(fill=style.tint(0.06 + 0.36 * (percent / 100) ** 0.8), radius=radius)
