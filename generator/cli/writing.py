"""The commands that write a file to edit."""

from pathlib import Path
from typing import Annotated

import typer

from generator.cli import options, terminal
from generator.cli.helping import Commands
from generator.cli.options import examples
from generator.core.names import counted
from generator.core.problems import parse_option

_USUAL_RULES = "fast-ww2"

ToFile = Annotated[
    Path | None, typer.Option("-o", "--output", metavar="FILE", help="A new file. Default: standard output.")
]

export = Commands(help="Copy our rules, templates or schema, to edit. Never overwrites.")


def _ruleset_id(rules: str) -> str:
    from generator.rulesets import registry

    return parse_option("rules", rules, registry.identify) or ""


def _as_typed(path: Path) -> str:
    return f'"{path}"' if any(char in str(path) for char in " &()';") else str(path)


def new(
    file: Annotated[Path, typer.Argument(help="Ending in .yaml for a scenario, or .csv or .xlsx for a roster.")],
    rules: options.Rules = _USUAL_RULES,
) -> None:
    """Write a commented scenario, or a roster sheet, to edit. Never overwrites."""
    from generator.scaffold.new import write_new

    with terminal.reporting():
        path, *beside = write_new(file, _ruleset_id(rules or _USUAL_RULES))
    typer.echo(f"Wrote {path}.")
    for schema_file in beside:
        typer.echo(f"Wrote {schema_file}, with which some editors complete what you type.")
    typer.echo(f"Edit it, then run: fieldcards build {_as_typed(path)}")


def _show_or_write(text: str, output: Path | None, usual_name: str) -> None:
    from generator.scaffold.exports import write_text

    if output is None:
        typer.echo(text, nl=False)
    else:
        typer.echo(f"Wrote {write_text(text, output, usual_name)}.")


@export.command(epilog=examples("export rules fast-ww2", "export rules quick-simple -o club-rules.yaml"))
def rules(
    ruleset: Annotated[str, typer.Argument(metavar="ID", help="quick-simple, fast-ww2 or featherstone-nuts.")],
    output: ToFile = None,
) -> None:
    """Show every number and ruling of a ruleset. Any part of it is a set of house rules."""
    from generator.rulesets.registry import rules_text

    with terminal.reporting():
        ruleset_id = _ruleset_id(ruleset)
        _show_or_write(rules_text(ruleset_id), output, f"{ruleset_id}.yaml")


@export.command(epilog=examples("export templates", "export templates options.j2 -o my-games/templates"))
def templates(
    names: Annotated[list[str] | None, typer.Argument(metavar="[NAME]...", help="Only these. Default: all.")] = None,
    output: Annotated[
        Path, typer.Option("-o", "--output", metavar="DIR", help="Where they go. Default: templates/.")
    ] = Path("templates"),
) -> None:
    """Copy the templates. Those in a folder called templates, beside a scenario, are used in place of ours."""
    from generator.scaffold.exports import write_templates

    with terminal.reporting():
        written = write_templates(names or (), output)
    typer.echo(f"Wrote {counted(len(written), 'template')} to {output}.")
    typer.echo("Keep those that you change in a folder called templates, beside your scenario. Delete the rest.")


@export.command(epilog=examples("export schema -o fieldcards.schema.json", "export schema fast-ww2"))
def schema(
    kind: Annotated[
        str, typer.Argument(help="scenario (also for rosters and club files), theme, or a ruleset for its house rules.")
    ] = "scenario",
    output: ToFile = None,
) -> None:
    """Show a JSON Schema, with which an editor completes keys and marks mistakes."""
    from generator.scaffold import json_schema

    with terminal.reporting():
        kind = parse_option("schema", kind, json_schema.identify) or kind
        name = "fieldcards" if kind == "scenario" else kind
        _show_or_write(json_schema.schema_text(kind), output, f"{name}.schema.json")
