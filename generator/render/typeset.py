"""Breaking text into lines. What is measured here is exactly what is drawn."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from generator.render.blocks import Span, Spans
from generator.render.fonts import Fonts
from generator.render.glyphs import die
from generator.render.shapes import Shape, Text
from generator.render.theme import Style

LEADING = 1.15
_BASELINE = 0.88
_DIE_SIDE, _DIE_STEP = 1.1, 1.2
_TOLERANCE = 0.01
# A line may end after a space; or, in a long compound, after a hyphen or slash between letters.
# The "A" that opens a sentence stays with its noun.
_WORD = re.compile(r"(?:(?<=[.!?] )A )?[^ ]+ *| +")
_JOINT = re.compile(r"(?<=[^\W\d][-/])(?=[^\W\d])")
_LONG_COMPOUND = 15
_STRANDED = 0.2  # of the measure: a last word this short takes another with it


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


class _Part(NamedTuple):
    """Some letters of one span, and their width at 1 pt with and without the space after them."""

    span: Span
    text: str
    spaced: float
    bare: float


_Word = tuple[_Part, ...]  # parts that stay together. An empty word breaks the line
_NOTHING = Setting((), 0)


def _at_one_point(text: str, role: str, fonts: Fonts) -> float:
    return len(text) * _DIE_STEP - (_DIE_STEP - _DIE_SIDE) if role == "dice" else fonts.measure(text, role)[0]


def _part(span: Span, text: str, fonts: Fonts) -> _Part:
    spaced = _at_one_point(text, span.role, fonts)
    return _Part(span, text, spaced, fonts.measure(text.rstrip(" "), span.role)[0] if text[-1] == " " else spaced)


@lru_cache(maxsize=4096)
def _words(spans: Spans, fonts: Fonts) -> tuple[_Word, ...]:
    words: list[_Word] = []
    word: _Word = ()
    for span in spans:
        if span.text == "\n":
            words += [word, ()] if word else [()]
            word = ()
            continue
        for text in _WORD.findall(span.text):
            if len(text) >= _LONG_COMPOUND:
                *firsts, text = _JOINT.split(text)
                for first in firsts:
                    words.append((*word, _part(span, first, fonts)))
                    word = ()
            word += (_part(span, text, fonts),)
            if text[-1] == " ":
                words.append(word)
                word = ()
    return (*words, word) if word else tuple(words)


def _bare_width(word: Sequence[_Part], sizes: dict[str, float]) -> float:
    last = word[-1]
    width = last.bare * sizes[last.span.size]
    return width + sum([part.spaced * sizes[part.span.size] for part in word[:-1]]) if len(word) > 1 else width


def _line(words: Sequence[_Word], style: Style) -> Line:
    spans: list[Span] = []
    sizes, width, size = style.sizes, 0.0, style.size / 2
    parts = [part for word in words for part in word]
    if not parts:
        return Line((), 0, size)
    start = 0
    for end, part in enumerate(parts, 1):
        span = part.span
        width += part.spaced * sizes[span.size]
        if end == len(parts) or parts[end].span is not span:
            text = "".join([each.text for each in parts[start:end]]) if end - start > 1 else part.text
            text, start = text.rstrip(" ") if end == len(parts) else text, end
            spans.append(span if text == span.text else Span(text, span.role, span.tone, span.size))
            size = max(size, sizes[span.size] * (1.06 if span.role == "dice" else 1))
    return Line(tuple(spans), width - (part.spaced - part.bare) * sizes[span.size], size)


@lru_cache(maxsize=8192)
def _unwrapped(spans: Spans, style: Style) -> Setting:
    lines: list[list[_Word]] = [[]]
    for word in _words(spans, style.fonts):
        if word:
            lines[-1].append(word)
        else:
            lines.append([])
    return _setting(lines, style)


def _setting(words_by_line: list[list[_Word]], style: Style, broke: bool = False) -> Setting:
    lines = tuple([_line(words, style) for words in (words_by_line if words_by_line[-1] else words_by_line[:-1])])
    return Setting(lines, sum([line.size for line in lines]) * LEADING, broke)


def natural_width(spans: Spans, style: Style) -> float:
    """The width with no wrapping."""
    return max([line.width for line in _unwrapped(spans, style).lines], default=0) if spans else 0


def widest_word(spans: Spans, style: Style) -> float:
    return max([_bare_width(word, style.sizes) for word in _words(spans, style.fonts) if word], default=0)


def extent(spans: Spans, style: Style) -> tuple[float, float]:
    return widest_word(spans, style), natural_width(spans, style)


def typeset(spans: Spans, width: float, style: Style) -> Setting:
    if not spans:
        return _NOTHING
    width += _TOLERANCE
    # Text that is sure to wrap is not worth setting on one line first.
    if sum([len(span.text) for span in spans]) * style.size * 0.35 < width:
        whole = _unwrapped(spans, style)
        if max([line.width for line in whole.lines], default=0) <= width:
            return whole
    return _wrapped(spans, width, style)


@lru_cache(maxsize=4096)
def _wrapped(spans: Spans, width: float, style: Style) -> Setting:
    lines: list[list[_Word]] = [[]]
    sizes, used, broke, has_wrapped = style.sizes, 0.0, False, False
    for word in _words(spans, style.fonts):
        if not word:
            lines.append([])
            used, has_wrapped = 0, False
            continue
        bare, last = _bare_width(word, sizes), word[-1]
        if lines[-1] and used + bare > width and (bare <= width or used > width / 2):
            lines.append([])
            used, has_wrapped = 0, True
        if bare <= width:
            lines[-1].append(word)
            used += bare + (last.spaced - last.bare) * sizes[last.span.size]
            continue
        broke = True
        for letter in (_letter(part.span, char, style.fonts) for part in word for char in part.text):
            if lines[-1] and used + letter.bare * sizes[letter.span.size] > width and letter.text != " ":
                lines.append([])
                used = 0
            lines[-1].append((letter,))
            used += letter.spaced * sizes[letter.span.size]
    is_stranded = has_wrapped and not broke and len(lines[-1]) == 1 and used < width * _STRANDED
    if is_stranded and len(lines[-2]) > 3 and _bare_width(lines[-2][-1], sizes) < width / 3:
        lines[-1].insert(0, lines[-2].pop())
    return _setting(lines, style, broke)


def _letter(span: Span, char: str, fonts: Fonts) -> _Part:
    return _Part(span, char, _DIE_STEP, _DIE_SIDE) if span.role == "dice" else _part(span, char, fonts)


def draw_line(line: Line, x: float, baseline: float, style: Style) -> list[Shape]:
    shapes: list[Shape] = []
    for span in line.spans:
        size, colour = style.sizes[span.size], style.tones[span.tone]
        if span.role == "dice":
            for index, face in enumerate(span.text):
                corner = x + index * size * _DIE_STEP, baseline - size * 0.88
                shapes.append(die(face, *corner, size * _DIE_SIDE, style.accent, style.shading))
            x += _at_one_point(span.text, span.role, style.fonts) * size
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
