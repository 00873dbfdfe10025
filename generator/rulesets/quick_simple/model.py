"""The shape of rules.yaml."""

from typing import Annotated

from pydantic import Field

from generator.reading.entry import Entry
from generator.reading.values import Height, Name, Share, one_of, only_keys, whole
from generator.rulesets.common import CommonRules, Face

BANDS = ("short", "medium", "long", "very-long", "extreme")
CLASSES = ("light", "medium", "heavy")
MOVERS = ("foot", "wagon", "tracked", "cavalry", "wheeled", "boat")

BandName = Annotated[str, one_of(*BANDS)]
Class = Annotated[str | None, one_of(*CLASSES)]


class Rulings(Entry):
    noun = "rulings section"

    artillery: Annotated[str, one_of("flat", "by-band")]
    multiple_targets: Annotated[str, one_of("spread", "stack")]


class BandRule(Entry):
    noun = "band"

    hits_on: Face
    share: Share


class Weapon(Entry):
    noun = "weapon"

    reach: BandName
    targets: Annotated[int, whole(1, 20)] = 1
    hits_on: Annotated[int | None, whole(1, 6)] = None
    tank_class: Class = Field(default=None, alias="class")
    blast: Annotated[str | None, one_of(*BANDS)] = None


class Melee(Entry):
    noun = "melee section"

    sword: Face
    armour: Face


class Vehicle(Entry):
    noun = "vehicle"

    moves: Annotated[str, one_of(*MOVERS)]
    tank_class: Class = Field(default=None, alias="class")


class Rules(CommonRules):
    rulings: Rulings
    bands: Annotated[dict[Name, BandRule], only_keys(*BANDS)]
    default_height: Height
    moves: Annotated[dict[Name, BandName], only_keys(*MOVERS)]
    weapons: dict[Name, Weapon]
    melee: Melee
    vehicles: dict[Name, Vehicle]
