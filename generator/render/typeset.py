"""Breaking text into lines. What is measured here is exactly what is drawn."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from generator.render.blocks import Span, Spans
from generator.render.glyphs import die
from generator.render.shapes import Shape, Text
from generator.render.theme import Style

LEADING = 1.15
_BASELINE = 0.88
_DIE_SIDE, _DIE_STEP = 1.1, 1.2
_TOLERANCE = 0.01
# A line may end after a space, or after a hyphen or slash between letters.
_WORD = re.compile(r"[^ ]+?(?:(?<=[^\W\d])[-/](?=[^\W\d])| +|$)| +")


class Line(NamedTuple):
    spans: Spans
    width: float
    size: float  # of its largest type

    @property
    def height(self) -> float:
        return self.size * LEADING


class Setting(NamedTuple):
    lines: tuple[Line, ...]
    height: float
    broke_a_word: bool = False


def width_of(span: Span, style: Style) -> float:
    if span.role == "dice":
        return (len(span.text) * _DIE_STEP - (_DIE_STEP - _DIE_SIDE)) * style.sizes[span.size]
    return style.fonts.measure(span.text, span.role)[0] * style.sizes[span.size]


def _line(spans: list[Span] | Spans, style: Style) -> Line:
    merged: list[Span] = []
    for span in spans:
        if merged and merged[-1][1:] == span[1:]:
            merged[-1] = Span(merged[-1].text + span.text, *span[1:])
        else:
            merged.append(span)
    if merged and merged[-1].text.endswith(" "):
        merged[-1] = Span(merged[-1].text.rstrip(" "), *merged[-1][1:])
    size = max(
        [style.sizes[span.size] * (1.06 if span.role == "dice" else 1) for span in merged], default=style.size / 2
    )
    return Line(tuple(merged), sum([width_of(span, style) for span in merged]), size)


def _words(spans: Spans) -> Iterator[list[Span]]:
    """Runs that stay together, each with the space after it."""
    word: list[Span] = []
    for span in spans:
        if span.text == "\n":
            yield from ([word, [span]] if word else [[span]])
            word = []
            continue
        parts = _WORD.findall(span.text)
        for index, part in enumerate(parts, 1):
            word.append(Span(part, *span[1:]))
            if index < len(parts) or part.endswith(" "):
                yield word
                word = []
    if word:
        yield word


@lru_cache(maxsize=20_000)
def extent(spans: Spans, style: Style) -> tuple[float, float]:
    """The widest word, and the width with no wrapping."""
    widest = max((_line(word, style).width for word in _words(spans) if word[0].text != "\n"), default=0)
    return widest, max((line.width for line in typeset(spans, float("inf"), style).lines), default=0)


@lru_cache(maxsize=20_000)
def typeset(spans: Spans, width: float, style: Style) -> Setting:
    if not spans:
        return Setting((), 0)
    width += _TOLERANCE
    if all(span.text != "\n" for span in spans) and (whole := _line(spans, style)).width <= width:
        return Setting((whole,), whole.height)
    lines: list[Line] = []
    current: list[Span] = []
    used, broke = 0.0, False
    for word in _words(spans):
        if word[0].text == "\n":
            lines.append(_line(current, style))
            current, used = [], 0
            continue
        spaced = sum([width_of(span, style) for span in word])
        bare = spaced if used + spaced <= width else _line(word, style).width
        if current and used + bare > width and (bare <= width or used > width / 2):
            lines.append(_line(current, style))
            current, used = [], 0
        if bare <= width:
            current += word
            used += spaced
            continue
        broke = True
        for letter in (Span(char, *span[1:]) for span in word for char in span.text):
            step = (
                width_of(letter, style) + (letter.role == "dice") * (_DIE_STEP - _DIE_SIDE) * style.sizes[letter.size]
            )
            if current and used + step > width and letter.text != " ":
                lines.append(_line(current, style))
                current, used = [], 0
            current.append(letter)
            used += step
    if current:
        lines.append(_line(current, style))
    return Setting(tuple(lines), sum(line.height for line in lines), broke)


def draw_line(line: Line, x: float, baseline: float, style: Style) -> list[Shape]:
    shapes: list[Shape] = []
    for span in line.spans:
        size, colour = style.sizes[span.size], style.tones[span.tone]
        if span.role == "dice":
            for index, face in enumerate(span.text):
                corner = x + index * size * _DIE_STEP, baseline - size * 0.88
                shapes.append(die(face, *corner, size * _DIE_SIDE, style.accent, style.shading))
            x += width_of(span, style)
            continue
        for text, font, width in style.fonts.measure(span.text, span.role)[1]:
            shapes.append(Text(x, baseline, text, font, size, colour))
            x += width * size
    return shapes


def baseline_of(line: Line) -> float:
    return line.size * _BASELINE


def indent(line: Line, width: float, align: str) -> float:
    return 0 if align == "left" else (width - line.width) / (2 if align == "centre" else 1)


def draw(setting: Setting, x: float, y: float, width: float, style: Style, align: str = "left") -> list[Shape]:
    shapes: list[Shape] = []
    for line in setting.lines:
        shapes += draw_line(line, x + indent(line, width, align), y + baseline_of(line), style)
        y += line.height
    return shapes


def label(text: str, x: float, middle: float, size: float, role: str, colour: str, style: Style) -> list[Shape]:
    """One short line, centred on a point."""
    whole, runs = style.fonts.measure(text, role)
    shapes: list[Shape] = []
    x -= whole * size / 2
    for run, font, width in runs:
        shapes.append(Text(x, middle + size * 0.34, run, font, size, colour))
        x += width * size
    return shapes
