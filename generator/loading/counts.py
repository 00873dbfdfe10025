"""A line such as "8x Rifle + Bayonet", as a count and the names of weapons."""

import re
from collections.abc import Callable

from generator.core import limits
from generator.core.names import quoted
from generator.core.problems import Mistake
from generator.reading.values import parse_whole

_NUMBER = r"(-?[0-9]+(?:[.,][0-9]+)?)"
_BEFORE = re.compile(rf"(?i)(?:{_NUMBER}\s*[x×*]\s*|{_NUMBER}\s+(?:[-–]\s+)?|[x×]\s*{_NUMBER}\s+)(?P<name>\S.*)")
_AFTER = re.compile(rf"(?P<name>.*?\S)\s*(?:[x×*]\s*{_NUMBER}|\(\s*[x×]?\s*{_NUMBER}\s*[x×]?\s*\))", re.IGNORECASE)
_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_AND = re.compile(r"\s*\+\s*|\s+(?:&|and|with|w/)\s+", re.IGNORECASE)


def count_in(text: str) -> tuple[str, str] | None:
    """The number and the name, where a count has been written in a way that we do not take."""
    if found := re.fullmatch(r"([0-9]{1,3})\s*[x×*]?\s*(\D.*)", text):
        return found[1], found[2]
    if found := re.fullmatch(r"(.*?\S)[\s:]+\(?[x×*]?\s*([0-9]{1,3})\)?", text):
        return found[2], found[1]
    word, _, rest = text.partition(" ")
    return (str(_WORDS.index(word.lower()) + 1), rest) if word.lower() in _WORDS and rest else None


def split_count(text: str, is_known: Callable[[str], object]) -> tuple[int | None, str]:
    """The whole name is tried first, so that "6 pdr" is one gun. But "1 2 pdr" is never a 12-pounder."""
    if is_known(text) and not re.match(r"\d+\s+\d", text):
        return None, text
    readings = [found for pattern in (_BEFORE, _AFTER) if (found := pattern.fullmatch(text))]
    if not readings:
        return None, text
    found = next((reading for reading in readings if is_known(reading["name"])), readings[0])
    number = next(group for group in found.groups() if group and re.fullmatch(_NUMBER, group))
    if not is_known(found["name"]) and re.match(r"(?i)(pdr|pounder|inch|in|mm|cm|cal)\b", found["name"]):
        return None, text
    try:
        return parse_whole(number, 1, limits.FIGURES), found["name"]
    except Mistake as mistake:
        raise Mistake(f"The count in {quoted(text)}: {mistake.message}", mistake.hint) from None


def split_line(text: str, is_known: Callable[[str], object]) -> tuple[int | None, list[str]]:
    """One count may stand at either end of the line, or beside its first weapon."""
    parts = [text] if is_known(text) else [part for part in _AND.split(text) if part] or [text]
    split = [split_count(part, is_known) for part in parts]
    counts = [count for count, _ in split if count is not None]
    counts_a_later_weapon = any(
        count and _BEFORE.fullmatch(part) for (count, _), part in zip(split[1:], parts[1:], strict=True)
    )
    if len(counts) > 1 or counts_a_later_weapon:
        hint = '"+" joins the weapons of one figure. Give each kind of figure its own line, with its count first.'
        raise Mistake(f"{quoted(text)} counts a weapon after the first.", hint)
    return counts[0] if counts else None, [name for _, name in split]
