"""Filling templates that may come from a stranger.

Jinja's sandbox keeps them from files, but bounds neither time nor memory. So they run in a process of their own,
under a watchdog that needs no help from the interpreter. This module is both ends of that.
"""

import faulthandler
import json
import pickle
import subprocess
import sys
import traceback
from collections.abc import Sequence
from pathlib import Path

import jinja2
from jinja2.exceptions import SecurityError

from generator.compose.environment import SUFFIX, Job, Shelves, fill
from generator.core.problems import InputError, Place, refusal

_SECONDS_IN_ALL = 3.0
_SECONDS_A_PIECE = 0.01
_MEMORY = 400 * 2**20
_LETTERS_IN_ALL = 1_000_000
_TIMES_ITS_FACTS = 20  # what a template may add, beyond that
_RUNAWAY = "Look for a loop or a calculation that is far too large."


def fill_guarded(jobs: Sequence[Job], shelves: Shelves) -> list[str]:
    """Raises InputError at the line of the user's template that failed."""
    assert shelves.own
    start = "import sys; sys.path.insert(0, sys.argv[1]); from generator.compose.guarded import serve; serve()"
    command = [sys.executable, "-P", "-c", start, str(Path(__file__).parents[2])]
    done = subprocess.run(command, input=pickle.dumps((jobs, shelves)), capture_output=True, check=False)
    if done.returncode:
        place = _watchdog_place(done.stderr.decode(errors="replace"), shelves.own)
        raise refusal(place, "The template was stopped, because it ran too long or grew too large.", _RUNAWAY)
    answer = json.loads(done.stdout)
    if "error" in answer:
        file, line, message, hint = answer["error"]
        raise refusal(Place(file, line), message, hint)
    return [str(markup) for markup in answer["markup"]]


def _first_template(folder: Path) -> Place:
    return Place(str(min(folder.rglob(f"*{SUFFIX}"), default=folder)), 1)


def _watchdog_place(dump: str, folder: Path) -> Place:
    """The watchdog's dump names the file. Its line is one of compiled code, so we give the file's first loop."""
    for path in sorted(folder.rglob(f"*{SUFFIX}")):
        if ascii(str(path))[1:-1].replace("\\\\", "\\") in dump:
            lines = path.read_text(encoding="utf-8", errors="replace").split("\n")
            return Place(str(path), next((number for number, line in enumerate(lines, 1) if " for " in line), 1))
    return _first_template(folder)


def _explain(error: Exception, folder: Path) -> tuple[str, int, str, str]:
    if isinstance(error, InputError):
        first = error.errors[0]
        return first.file, first.line, first.message, first.hint
    if isinstance(error, jinja2.TemplateSyntaxError):
        hint = "Check that each {% %} and {{ }} is closed, and that each if and for has its end."
        return str(error.filename), error.lineno, f"The template cannot be read: {error.message}", hint
    frames = [
        frame for frame in traceback.extract_tb(error.__traceback__) if Path(frame.filename).is_relative_to(folder)
    ]
    place = Place(frames[-1].filename, frames[-1].lineno or 1) if frames else _first_template(folder)
    if isinstance(error, MemoryError | OverflowError | RecursionError):
        return *place, "The template was stopped, because it grew too large.", _RUNAWAY
    if isinstance(error, jinja2.TemplateNotFound):
        return (
            *place,
            f'There is no template "{error.name}".',
            f"A template can use only other {SUFFIX} files in its folder.",
        )
    if isinstance(error, SecurityError):
        return *place, f"Templates may not do this: {error}", "A template can only read the facts that it is given."
    hint = 'Compare it with the original, from "fieldcards export templates".'
    return *place, f"The template failed: {str(error)[:200]}.", hint


def serve() -> None:
    sent = sys.stdin.buffer.read()
    jobs, shelves = pickle.loads(sent)
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (_MEMORY + 40 * len(sent),) * 2)
    allowance, markup = _LETTERS_IN_ALL + _TIMES_ITS_FACTS * len(sent) + 10_000 * len(jobs), []
    faulthandler.dump_traceback_later(_SECONDS_IN_ALL + _SECONDS_A_PIECE * len(jobs), exit=True)
    try:
        for job in jobs:
            markup.append(fill(job, shelves))
            allowance -= len(markup[-1])
            if allowance < 0:
                raise OverflowError
        answer: dict[str, object] = {"markup": markup}
    except Exception as error:  # a template can raise anything
        markup.clear()
        answer = {"error": _explain(error, shelves.own)}
    faulthandler.cancel_dump_traceback_later()
    json.dump(answer, sys.stdout)
