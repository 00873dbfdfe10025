"""What a game has, so that no card speaks of something that it lacks."""

from generator.core.forces import Side
from generator.core.scenario import Scenario
from generator.solo.landmarks import goals

# All that can be taken for granted of an enemy with no roster.
UNKNOWN_TAGS = frozenset({"men", "foot", "shooter"})


def tags_of(side: Side | None) -> frozenset[str]:
    return frozenset().union(*(unit.tags for unit in side.units)) if side else UNKNOWN_TAGS


def circumstances(scenario: Scenario, side: Side | None) -> frozenset[str]:
    """The period, what the table offers, and what this side has and faces."""
    table, own = scenario.table, tags_of(side)
    foes = [foe for foe in scenario.sides if foe is not side]
    theirs = frozenset().union(*map(tags_of, foes)) if foes else UNKNOWN_TAGS
    has = {
        scenario.period: True,
        "gunpowder": scenario.period != "ancient",
        "cover": table is None or any(feature.cover != "open" for feature in table.terrain),
        "objective": bool(table and table.objectives and side),
        "flank": bool(goals(scenario, side)["flank"]),
        "friends": side is None or len(side.units) > 1,
        "melee": "men" in own and "men" in theirs,
        "shooter": "shooter" in own,
        "leader": "leader" in own,
        "foe-armour": "armour" in theirs,
        "foe-shooter": "shooter" in theirs,
    }
    return frozenset(name for name, true in has.items() if true)
