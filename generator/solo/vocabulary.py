"""Everything that an order or an event can ask or do. Templates word these; the battle carries them out."""

from enum import StrEnum
from typing import NamedTuple


class Test(StrEnum):
    """Asked of one unit, except for the last three, which are asked of its side."""

    ON_TABLE = "on-table"
    IN_RESERVE = "in-reserve"
    IN_COVER = "in-cover"
    IN_OPEN = "in-open"
    SEEN = "seen"
    UNSEEN = "unseen"
    HAS_LOSSES = "has-losses"
    UNHURT = "unhurt"
    ALONE = "alone"
    FOE_NEAR = "foe-near"
    FOE_FAR = "foe-far"
    NEAR_OBJECTIVE = "near-objective"
    NEAR_FEATURE = "near-feature"
    SHAKEN = "shaken"
    WOUNDED = "wounded"
    STOPPED = "stopped"
    COVER_AHEAD = "cover-ahead"
    GOAL_AHEAD = "goal-ahead"
    GOAL_LOST = "goal-lost"
    WATCHING = "watching"
    OUTNUMBERS = "outnumbers"
    CAN_OVERRUN = "can-overrun"
    FRIEND_ENGAGED = "friend-engaged"
    BEHIND = "behind"
    HOLDS_OBJECTIVE = "holds-objective"
    HOLDS_NONE = "holds-none"


SIDE_TESTS = (Test.BEHIND, Test.HOLDS_OBJECTIVE, Test.HOLDS_NONE)


class Verb(StrEnum):
    STAY = "stay"  # and take any shot that can hit
    FIRE = "fire"
    GO = "go"
    BOUND = "bound"
    CLOSE = "close"
    CHARGE = "charge"
    JOIN = "join"
    TAKE_COVER = "take-cover"
    DUCK = "duck"  # to cover ahead, or else the nearest
    PRESS_ON = "press-on"  # to cover ahead, or else at the firers
    RECOIL = "recoil"  # the suppressed fall back if in the open, and the rest fire


class Trouble(StrEnum):
    """What being in trouble means; each ruleset picks one."""

    SHAKEN = "shaken"
    OUTRANGED = "outranged"
    EXPOSED = "exposed"


class Role(StrEnum):
    FERRY = "ferry"
    HUNTER = "hunter"
    GUNNER = "gunner"
    SHOCK = "shock"
    COMMAND = "command"
    LED = "led"
    GUARD = "guard"
    ASSAULT = "assault"
    LINE = "line"


STAND_OFF = 2.0  # inches: a move that is not a charge stops this far from an enemy
TARGET_RULES = ("nearest", "easiest", "largest", "smallest", "freshest")


class Effect(NamedTuple):
    """Whether it helps the unit that it falls on, the tag that unit must have, and whether it is over at once."""

    helps: bool
    tag: str = ""
    at_once: bool = False


EFFECTS = {
    "advance": Effect(True, at_once=True),
    "take-cover": Effect(True, at_once=True),
    "fall-back": Effect(False, at_once=True),
    "free-shot": Effect(True, "shooter", at_once=True),
    "straggler": Effect(True, "foot", at_once=True),
    "early": Effect(True, "reserve", at_once=True),
    "late": Effect(False, "reserve", at_once=True),
    "initiative": Effect(True),
    "halt": Effect(False),
    "fast": Effect(True),
    "slow": Effect(False),
    "hold-fire": Effect(False, "shooter"),
    "dug-in": Effect(True),
    "exposed": Effect(False),
    "hidden": Effect(True),
    "blinded": Effect(False, "shooter"),
    "steady": Effect(True, "shooter"),
    "shaky": Effect(False, "shooter"),
    "fierce": Effect(True, "men"),
    "weary": Effect(False, "men"),
    "timid": Effect(False, "men"),
    # Only rules that have reactions, morale, Rep or tank classes use the rest.
    "no-reaction": Effect(False, "shooter"),
    "stealthy": Effect(True),
    "pin": Effect(False, at_once=True),
    "suppress": Effect(False, at_once=True),
    "rally": Effect(True, at_once=True),
    "mend": Effect(True, at_once=True),
    "one-shot": Effect(False, "machine-gun"),
    "extra-shot": Effect(True, "machine-gun"),
    "no-support": Effect(False, "squad"),
    "leaderless": Effect(False, "leader"),
    "cool": Effect(True, "shooter"),
    "marching-fire": Effect(True, "shooter"),
    "rep-up": Effect(True),
    "rep-down": Effect(False),
    "extra-dice": Effect(True, "shooter"),
    "one-die": Effect(False, "shooter"),
    "tough": Effect(True),
    "careless": Effect(False),
    "stand-firm": Effect(True),
    "quick-draw": Effect(True, "shooter"),
    "slow-draw": Effect(False, "shooter"),
    "alert": Effect(True, "shooter"),
    "extra-target": Effect(True, "shooter"),
    "one-target": Effect(False, "machine-gun"),
    "long-shot": Effect(True, "shooter"),
    "two-coins": Effect(True),
    "wins-ties": Effect(True, "men"),
    "shields": Effect(True, "men"),
    "heavier-gun": Effect(True, "anti-tank"),
    "throw-track": Effect(False, "tank", at_once=True),
    "repair": Effect(True, "tank", at_once=True),
}
