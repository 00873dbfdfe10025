"""Building one scenario's PDFs and pictures."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path

from generator.compose.press import Press
from generator.compose.symbols import SYMBOLS
from generator.core.names import slug
from generator.core.report import Report, WrittenFile
from generator.core.scenario import Scenario, Setting
from generator.printing.job import Output, PrintJob, collector_paused, leaves_of, to_pdf
from generator.printing.options import resolve
from generator.printing.saving import save_all
from generator.reading.entry import Reading
from generator.render.calibration import calibration_leaf
from generator.render.impose import Leaf, impose
from generator.render.leaves import Fitter
from generator.render.pieces import Back, Card, Header


@collector_paused()
def build_scenario(
    scenario: Scenario, folder: Path, only: Sequence[str] | None, settings: Mapping[str, Setting], png: bool, tts: bool
) -> Report:
    job = PrintJob(scenario, settings)
    leaves = {name: leaves_of(parts) for name, parts in job.fit(only or job.usual_documents()).items()}
    outputs = chain(job.outputs(folder, leaves), pictures_of(job, folder, leaves, png, tts))
    return Report(save_outputs(outputs), job.problems.warnings)


def pictures_of(
    job: PrintJob, folder: Path, leaves: Mapping[str, Sequence[Leaf]], png: bool, tts: bool
) -> Iterator[Output]:
    """Take these last: the virtual deck is fitted again, in another layout."""
    if png:
        yield from _face_pictures(job, folder / "png", leaves)
    if tts:
        yield from _deck_sheets(job, folder / "tts", list(leaves))


def save_outputs(outputs: Iterator[Output]) -> tuple[WrittenFile, ...]:
    written = []

    def contents() -> Iterator[tuple[Path, bytes]]:
        for file, content in outputs:
            written.append(file)
            yield file.path, content

    save_all(contents())
    return tuple(written)


def _cards(leaves: Sequence[Leaf]) -> list[Leaf]:
    return [leaf for leaf in leaves if leaf.form == "card"]


def _face_pictures(job: PrintJob, folder: Path, leaves: Mapping[str, Sequence[Leaf]]) -> Iterator[Output]:
    from generator.render.raster import face_pictures

    for name, each in leaves.items():
        numbers = {leaf.id: number for number, leaf in enumerate(_cards(each), 1)}
        for leaf, face, content in face_pictures(_cards(each), job.press.stock, job.press.theme):
            yield WrittenFile(folder / f"{name}-{numbers[leaf.id]:03}-{slug(leaf.id)}-{face}.png"), content


def _deck_sheets(job: PrintJob, folder: Path, names: Sequence[str]) -> Iterator[Output]:
    """A virtual card always has two sides, whatever the layout on paper."""
    from generator.render.raster import deck_sheets

    stock, theme = replace(job.press.stock, layout="cards"), job.press.theme
    job.press = replace(job.press, stock=stock)
    back = Back(job.scenario.title, symbol=SYMBOLS["die"])
    blank = Card(id="hidden", kind="reference", header=Header(""), accent="", blocks=(), back=back)
    hidden = next(Fitter(stock, theme).leaves([blank], job.problems))
    assert hidden.back
    for name, parts in job.fit(names).items():
        for label, content in deck_sheets(_cards(leaves_of(parts)), hidden._replace(front=hidden.back), stock, theme):
            yield WrittenFile(folder / f"{name}-{label}.png"), content


def build_calibration(folder: Path, settings: Mapping[str, Setting]) -> Report:
    reading = Reading()
    stock, theme = resolve(settings, reading)
    press = Press(replace(stock, layout="duplex"), theme, "in")
    pages = impose([calibration_leaf(press.stock, theme)], press.stock)
    file, content = to_pdf(folder / "calibration.pdf", "Back offset", pages, press)
    advice = f"Print on {stock.paper_name} at actual size, on both sides, flipping on the {stock.flip} edge."
    return Report(save_outputs(iter([(replace(file, advice=advice), content)])))
