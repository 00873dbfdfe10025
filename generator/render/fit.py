"""Fitting a card: wrap, then shrink to the floor, then continue. It knows the card, and never the paper."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from generator.render.blocks import Block
from generator.render.frames import back_face, footer_strip, ground, header_strip
from generator.render.layout import is_strained, lay_all
from generator.render.pieces import Card, Header
from generator.render.shapes import MM, Drawing, Placed
from generator.render.sizes import CARDS, Size
from generator.render.strips import Strip, TooTall, height_of, spare_share, stack, take
from generator.render.theme import Style, Theme, style_for

Rung = tuple[float, float]  # type size and air

_MARGIN = 3.3 * MM
_AIRS = (2.4, 1.6, 1.0)
_GIVE = 0.2  # about how much a strip grows, in type sizes, for each unit of air


class Faces(NamedTuple):
    fronts: list[Drawing]
    seconds: list[Drawing]
    back: Drawing


@lru_cache(maxsize=64)
def ladder(floor: float, top: float, steps: int) -> tuple[Rung, ...]:
    """From the largest and loosest setting to the smallest and tightest. Larger type needs more air."""
    top = max(top, floor)
    least_air = {
        round(floor + (top - floor) * step / steps, 1): 0.3 + 0.7 * step / steps for step in range(steps, -1, -1)
    }
    rungs = [(size, air) for size, least in least_air.items() for air in (*_AIRS, least) if air >= least]
    return (*dict.fromkeys(rungs), (floor, 0))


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
        room, floor = self._room(card, header, frame), self._style(card.accent, self._rungs[-1])
        front, second = card.blocks, card.second
        used = height_of(lay_all((*front, *card.foot), self._inner, floor))
        for blocks in filter(None, card.spill):
            strips = lay_all(blocks, self._inner, floor)
            if (more := sum([strip.gap + strip.height for strip in strips])) <= room - used:
                front, used = front + blocks, used + more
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
        room, floor = self._room(card, header, frame), self._style(card.accent, self._rungs[-1])
        rest = lay_all((*blocks, *foot), self._inner, floor)
        if height_of(rest) <= room:
            style = self._largest_style(card, (*blocks, *foot), rest, room, floor)
            body, low = lay_all(blocks, self._inner, style), lay_all(foot, self._inner, style)
            return [self._face(card, header, body, low, frame)]
        faces: list[Drawing] = []
        while rest:
            strips, rest = take(rest, self._room(card, header, frame))
            if not strips:
                raise TooTall
            faces.append(self._face(card, header, strips, [], frame))
            header = header_strip(heading._replace(subtitle=card.continued), self._inner, frame)
        return faces

    def _largest_style(
        self, card: Card, blocks: Sequence[Block], tight: list[Strip], room: float, floor: Style
    ) -> Style:
        """Most settings can be ruled out from how the blocks lie at the floor, without laying them out again."""
        height, give, too_wide = height_of(tight), len(tight) * _GIVE, 0.0
        for size, air in self._roomy_rungs if card.roomy else self._rungs:
            if size == too_wide or height * size / floor.size + give * air * size > room * 1.03:
                continue
            style = self._style(card.accent, (size, air))
            if is_strained(blocks, self._inner, style, floor):
                too_wide = size
            elif height_of(lay_all(blocks, self._inner, style)) <= room:
                return style
        return floor

    def _face(self, card: Card, header: Strip, body: list[Strip], foot: list[Strip], frame: Style) -> Drawing:
        margin, room = self._margin, self._room(card, header, frame)
        footer = footer_strip(card.footer, self._inner, frame)
        gaps = spare_share(body) + bool(foot) + 1
        extra = max(0, min(frame.size * 0.35, (room - height_of(body + foot)) / gaps))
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
