"""Fieldcards: printable cards, maps and a solo deck for miniature wargames.

The names in `__all__` are the public API. Everything in the submodules may change.
"""

from generator.api import CheckResult, build, check, load, odds, ranges
from generator.core.problems import InputError, OptionError, Problem
from generator.core.report import PrintedPiece, Report, WrittenFile
from generator.core.scenario import Scenario

__all__ = [
    "CheckResult",
    "InputError",
    "OptionError",
    "PrintedPiece",
    "Problem",
    "Report",
    "Scenario",
    "WrittenFile",
    "build",
    "check",
    "load",
    "odds",
    "ranges",
]
