"""Fitting a whole-page sheet: one page in the largest type that allows it, or else as many as it takes."""

from collections.abc import Iterator

from generator.render.fit import Rung, highest, ladder
from generator.render.frames import back_face, footer_strip, header_strip
from generator.render.layout import lay_all
from generator.render.pieces import Back, Sheet
from generator.render.shapes import MM, WHITE, Drawing, Placed, Rect, Shape
from generator.render.sizes import Size
from generator.render.strips import Strip, TooTall, height_of, stack, take
from generator.render.theme import Style, Theme, style_for

_GUTTER = 4.5 * MM
_NARROWEST_COLUMN = 19  # times the type size


class SheetFitter:
    def __init__(self, size: Size, theme: Theme) -> None:
        self._theme = theme
        self._width, self._height = size[0] * MM, size[1] * MM
        self._scale = size[0] / 186

    def fit(self, sheet: Sheet) -> list[Drawing]:
        floor = self._theme.look.type.body
        rungs = ladder(floor, 11 * self._scale, 10)

        def on_one_page(rung: Rung) -> list[Drawing] | None:
            pages = self._pages(sheet, rung, strict=rung[0] > floor)
            try:
                first = next(pages)
                return None if next(pages, None) else [first]
            except TooTall:
                return None

        # A sheet that runs on anyway gains nothing from the smallest type.
        return highest(rungs[:-1], on_one_page) or list(self._pages(sheet, (max(floor, 9), 0.3), strict=False))

    def _style(self, sheet: Sheet, rung: Rung) -> Style:
        return style_for(self._theme, self._theme.accent(sheet.accent), *rung, self._height)

    def _opening(self, sheet: Sheet, is_first: bool) -> tuple[list[Shape], float, float]:
        """A page's frame, and the top and bottom of the room inside it."""
        floor = self._theme.look.type.body
        frame, small = (self._style(sheet, (max(floor, round(size * self._scale, 1)), 0)) for size in (13, 8))
        footer = footer_strip(sheet.footer, self._width, small)
        shapes: list[Shape] = [Placed(0, self._height - footer.height, footer.drawing)]
        if frame.paper != WHITE:
            shapes.insert(0, Rect(-3 * MM, -3 * MM, self._width + 6 * MM, self._height + 5 * MM, frame.paper))
        if sheet.cover and is_first:
            height = self._height * 0.5
            emblem = Back(*sheet.header, sheet.accent, sheet.logo)
            art = back_face(emblem, self._width, height, self._style(sheet, (frame.size * 1.25, 0)))
            header = Strip(height, Drawing([Placed(0, 0, art)], Rect(0, 0, self._width, height)))
        else:
            heading = sheet.header if is_first else sheet.header._replace(subtitle=sheet.continued)
            header = header_strip(heading, self._width, frame, sheet.logo)
        shapes.append(Placed(0, 0, header.drawing))
        return shapes, header.height + frame.size * 0.5, self._height - footer.height - small.size * 0.4

    def _pages(self, sheet: Sheet, rung: Rung, strict: bool) -> Iterator[Drawing]:
        style = self._style(sheet, rung)
        shapes, top, bottom = self._opening(sheet, is_first=True)
        y = top
        for wanted, blocks in sheet.bands:
            count = max(1, min(wanted, int(self._width / (self._theme.look.type.body * _NARROWEST_COLUMN))))
            width = round((self._width - _GUTTER * (count - 1)) / count, 2)
            rest = lay_all(blocks, width, style)
            if strict and any(strip.strained for strip in rest):
                raise TooTall
            while rest:
                columns, left_over = _balanced(rest, count, bottom - y)
                is_stub = bool(left_over) and y > top and (not columns[0] or columns[0][-1].keep)
                if not is_stub:
                    if not columns[0]:
                        raise TooTall
                    for index, column in enumerate(columns):
                        shapes += stack(column, index * (width + _GUTTER), y)
                    y += max(map(height_of, columns)) + style.size * (0.7 + 0.5 * style.air)
                    rest = left_over
                if rest:
                    yield Drawing(shapes)
                    shapes, top, bottom = self._opening(sheet, is_first=False)
                    y = top
        yield Drawing(shapes)


def _fill(strips: list[Strip], count: int, room: float) -> tuple[list[list[Strip]], list[Strip]]:
    columns = []
    for _ in range(count):
        column, strips = take(strips, room)
        columns.append(column)
    return columns, strips


def _balanced(strips: list[Strip], count: int, room: float) -> tuple[list[list[Strip]], list[Strip]]:
    """The shortest columns that hold everything without parting what should stay together, if `room` does."""
    best = _fill(strips, count, room)
    low, high = height_of(strips) / count, room
    while not best[1] and high - low > 2:
        middle = (low + high) / 2
        columns, rest = _fill(strips, count, middle)
        if rest or any(column and column[-1].keep and column[-1] is not strips[-1] for column in columns):
            low = middle
        else:
            best, high = (columns, rest), middle
    return best
