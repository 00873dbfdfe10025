"""Mends for a line of weapons that we could not read, written as people first think of writing it."""

import re
from collections.abc import Callable
from pathlib import PurePath

from generator.core.forces import Item, names_a_rank
from generator.core.problems import Place

SPREADSHEETS = (".csv", ".tsv", ".xlsx", ".xlsm")
_KIT = re.compile(r"(?i)grenade|\b(?:bombs?|scopes?|radio|wireless|binoculars|ammo|ammunition|shields?|helmets?)\b")
_MAN_AND_WEAPON = re.compile(r"(?i)(?:1\s*[x×]?\s+)?([^\W\d][^(),:]*?)(?:\s+(?:with|w/)\s+|\s*[(,:]\s*)([^()]+)\)?")


def weapon_advice(line: str, unknown: str, place: Place, find: Callable[[str], Item | None]) -> str | None:
    """`unknown` is the part of the line that is no weapon."""
    in_sheet = PurePath(place.file).suffix.lower() in SPREADSHEETS
    if getattr(line, "runs_on", False):
        return "It runs on to the next line. Start each figure with a dash and a space, all in the same column."
    if _KIT.search(unknown) and not any(map(find, unknown.split()[:8])):
        return "These rules give it no effect. Leave it out, or mention it in the unit's notes."
    if (found := _MAN_AND_WEAPON.fullmatch(line)) and not find(found[1]) and find(weapon := found[2].strip()):
        if in_sheet:
            return f"Put {found[1]} in a column headed name, and {weapon} alone under weapon."
        return f"Write {{name: {found[1]}, weapons: [{weapon}]{', leader: true' * names_a_rank(found[1])}}}."
    if in_sheet and (item := find(unknown)) and "vehicle" in item.kind.tags:
        return "Put it in a column headed vehicle, on a row of its own."
    if re.search(r",(?![0-9])", line):
        return "Put the list in [ ], or join one figure's weapons with +."
    return None
