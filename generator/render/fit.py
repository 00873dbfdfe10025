"""Fitting a card: wrap, then shrink to the floor, then continue. It knows the card, and never the paper."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from generator.render.blocks import Block
from generator.render.frames import back_face, footer_strip, ground, header_strip
from generator.render.layout import lay_all
from generator.render.pieces import Card, Header
from generator.render.shapes import MM, Drawing, Placed
from generator.render.sizes import CARDS, Size
from generator.render.strips import Strip, TooTall, height_of, stack, take
from generator.render.theme import Style, Theme, style_for

Laid = TypeVar("Laid")
Rung = tuple[float, float]  # type size and air

_MARGIN = 3.3 * MM
_AIR_AT_THE_TOP = (1.6, 2.4)


class Faces(NamedTuple):
    fronts: list[Drawing]
    seconds: list[Drawing]
    back: Drawing


@lru_cache(maxsize=64)
def ladder(floor: float, top: float, steps: int) -> tuple[Rung, ...]:
    """From the smallest and tightest setting to the largest and loosest."""
    top = max(top, floor)
    rising = [(round(floor + (top - floor) * step / steps, 1), 0.3 + 0.7 * step / steps) for step in range(steps + 1)]
    return ((floor, 0), *rising, *((rising[-1][0], air) for air in _AIR_AT_THE_TOP))


def highest(rungs: Sequence[Rung], attempt: Callable[[Rung], Laid | None]) -> Laid | None:
    """The result at the highest rung that works, by halving."""
    low, high, best = 0, len(rungs) - 1, None
    while low <= high:
        middle = (low + high) // 2
        if (result := attempt(rungs[middle])) is None:
            high = middle - 1
        else:
            low, best = middle + 1, result
    return best


class CardFitter:
    def __init__(self, size: Size, theme: Theme) -> None:
        self._theme = theme
        self._width, self._height = size[0] * MM, size[1] * MM
        (poker_width, poker_height), floor = CARDS["poker"], theme.look.type.body
        across, down = size[0] / poker_width, size[1] / poker_height
        scale = min((across * down) ** 0.5, across * 1.1, down)
        self._margin = _MARGIN * max(1, min(scale, 1.15))
        self._inner = self._width - 2 * self._margin
        self._frame_size = max(floor, round(8 * scale, 1))
        self._rungs, self._roomy_rungs = ladder(floor, 9.6 * scale, 4), ladder(floor, 10.8 * scale, 6)

    def fit(self, card: Card) -> Faces:
        """Raises TooTall if the card cannot be printed whole, as when a shuffled one needs a second face."""
        frame = self._style(card.accent, (self._frame_size, 0))
        header = header_strip(card.header, self._inner, frame)
        room, floor = self._room(card, header, frame), self._style(card.accent, self._rungs[0])
        front, second = card.blocks, card.second
        for blocks in card.spill:
            if height_of(lay_all((*front, *blocks, *card.foot), self._inner, floor)) <= room:
                front += blocks
            else:
                second += blocks
        fronts = self._faces(card, card.header, header, front, card.foot, frame)
        seconds = []
        if second:
            turned = card.header._replace(subtitle=card.second_subtitle or card.continued)
            seconds = self._faces(card, turned, header_strip(turned, self._inner, frame), second, (), frame)
        if card.shuffled and len(fronts) + len(seconds) > 1:
            raise TooTall
        back_style = self._style(card.back.accent, (self._frame_size, 0))
        return Faces(fronts, seconds, back_face(card.back, self._width, self._height, back_style))

    def _style(self, accent: str, rung: Rung) -> Style:
        return style_for(self._theme, self._theme.accent(accent), *rung, self._height)

    def _room(self, card: Card, header: Strip, frame: Style) -> float:
        footer = footer_strip(card.footer, self._inner, frame)
        return self._height - 2 * self._margin - header.height - footer.height - frame.size * 0.5

    def _faces(
        self, card: Card, heading: Header, header: Strip, blocks: Sequence[Block], foot: Sequence[Block], frame: Style
    ) -> list[Drawing]:
        room = self._room(card, header, frame)

        def attempt(rung: Rung) -> tuple[list[Strip], list[Strip]] | None:
            style = self._style(card.accent, rung)
            body, low = lay_all(blocks, self._inner, style), lay_all(foot, self._inner, style)
            strips = body + low
            is_strained = rung[0] > self._rungs[0][0] and any(strip.strained for strip in strips)
            return None if is_strained or height_of(strips) > room else (body, low)

        if fitted := highest(self._roomy_rungs if card.roomy else self._rungs, attempt):
            return [self._face(card, header, *fitted, frame)]
        faces: list[Drawing] = []
        rest = lay_all((*blocks, *foot), self._inner, self._style(card.accent, self._rungs[0]))
        while rest:
            strips, rest = take(rest, self._room(card, header, frame))
            if not strips:
                raise TooTall
            faces.append(self._face(card, header, strips, [], frame))
            header = header_strip(heading._replace(subtitle=card.continued), self._inner, frame)
        return faces

    def _face(self, card: Card, header: Strip, body: list[Strip], foot: list[Strip], frame: Style) -> Drawing:
        margin, room = self._margin, self._room(card, header, frame)
        footer = footer_strip(card.footer, self._inner, frame)
        gaps = sum(bool(strip.gap) for strip in body[1:]) + bool(foot) + 1
        extra = max(0, min(frame.size * 0.45, (room - height_of(body + foot)) / gaps))
        top = margin + header.height + frame.size * 0.3
        return Drawing(
            [
                *ground(self._width, self._height, frame),
                Placed(margin, margin, header.drawing),
                *stack(body, margin, top + extra * 0.6, extra),
                *stack(foot, margin, top + room - height_of(foot)),
                Placed(margin, self._height - margin - footer.height, footer.drawing),
            ]
        )
