"""The commands that answer a question."""

import sys
import textwrap
from fractions import Fraction
from typing import Annotated, Any

import typer

import generator
from generator import OptionError
from generator.cli import options, terminal
from generator.core.names import quoted
from generator.core.odds import percent

_LONGEST_FRACTION = 13


def _cell(name: str, value: object) -> str:
    if not isinstance(value, Fraction):
        return str(value).lower()
    rounded = f"{float(value):.2f}" if name.startswith("mean") else f"{percent(value)}%"
    return f"{rounded:>4} ({value})" if 1 < len(str(value)) <= _LONGEST_FRACTION else f"{rounded:>4}"


def odds(
    rules: Annotated[str, typer.Argument(help="quick-simple, fast-ww2 or featherstone-nuts.")],
    question: Annotated[str, typer.Argument(help="shot, melee, rally or reaction.")],
    parameters: Annotated[list[str] | None, typer.Argument(metavar="[NAME=VALUE]...", help="The situation.")] = None,
    house_rules: options.HouseRules = None,
    height: options.Height = None,
    as_json: options.Json = False,
) -> None:
    """Show exact odds. Leave out weapon, range, cover, kit or rep to see every value of it."""
    sys.set_int_max_str_digits(0)  # a large volley's exact fractions are very long
    with terminal.reporting():
        given: dict[str, Any] = {}
        for word in parameters or ():
            name, equals, value = word.partition("=")
            if not equals or name in (*given, "house_rules"):
                raise OptionError(f"{quoted(word)} should be a name and a value, given once, such as cover=open.")
            given[name] = value
        if height:
            generator.ranges(height)  # no chance depends on it, but a wrong one is still refused
        rows = generator.odds(rules, question, house_rules=house_rules, **given)
    if as_json:
        terminal.print_json(rows)
    elif not rows:
        typer.echo("That shot cannot be made: it is out of range, or the weapon cannot harm the target.")
    else:
        # A default that the user never mentioned is the same in every row, and only widens the table.
        shown = [
            name
            for name, value in rows[0].items()
            if isinstance(value, Fraction)
            or name in (*given, "need")
            or any(row[name] is not False and row[name] != 0 for row in rows)
        ]
        terminal.show_table([[_cell(name, row[name]) for name in shown] for row in rows], shown)


def ranges(
    height: options.Height = None, house_rules: options.HouseRules = None, as_json: options.Json = False
) -> None:
    """Show the ranges that quick-simple measures on the body, in inches and centimetres."""
    with terminal.reporting():
        bands = generator.ranges(height, house_rules=house_rules)
    if as_json:
        terminal.print_json(bands)
        return
    rows = [
        (each["band"], each["inches"], each["cm"], f"{each['play_inches']} in", f"{each['play_cm']} cm")
        for each in bands
    ]
    terminal.show_table(rows, ("band", "inches", "cm", "play as", "or"))


def list_(
    what: Annotated[str | None, typer.Argument(help="rulesets, scenarios, rosters, themes or weapons.")] = None,
    as_json: options.Json = False,
) -> None:
    """Show what is built in."""
    from generator.catalogue import listings

    with terminal.reporting():
        found = listings(what)
    if as_json:
        terminal.print_json(next(iter(found.values())) if what else found)
        return
    for name, rows in found.items():
        typer.secho(name.capitalize(), bold=True)
        if name == "weapons":
            for row in rows:
                typer.echo(
                    textwrap.fill(
                        f"{row['kind']}: {', '.join(row['names'])}",
                        100,
                        initial_indent="  ",
                        subsequent_indent="      ",
                        break_on_hyphens=False,
                    )
                )
        else:
            terminal.show_table([["", *row.values()] for row in rows])
