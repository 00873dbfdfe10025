"""Parts into leaves: filling each template, reading its markup and fitting its pieces."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from generator import bundled
from generator.compose.documents import Part
from generator.compose.environment import SUFFIX, Shelves, fill
from generator.compose.markup import read_pieces
from generator.core.problems import Mistake, Place, Problems
from generator.render.impose import Leaf
from generator.render.leaves import Fitter
from generator.render.sizes import Stock
from generator.render.theme import Theme


@dataclass(frozen=True)
class Press:
    stock: Stock
    theme: Theme
    measure: str
    own_templates: Path | None = None
    ruleset_templates: Path | None = None  # a ruleset may keep its templates in its own folder

    def run(self, parts: Iterable[Part], problems: Problems) -> Iterator[tuple[Part, list[Leaf]]]:
        fitter, ids = Fitter(self.stock, self.theme), Counter[str]()
        for part, markup in self._filled(parts):
            try:
                pieces = read_pieces(markup, part.props, self.theme)
            except Mistake as mistake:
                problems.report(mistake, self._blame(part))
                continue
            leaves = []
            for leaf in fitter.leaves(pieces, problems):
                ids[leaf.id] += 1
                leaves.append(leaf if ids[leaf.id] == 1 else leaf._replace(id=f"{leaf.id}~{ids[leaf.id]}"))
            yield part, leaves

    def _filled(self, parts: Iterable[Part]) -> Iterable[tuple[Part, str]]:
        shelves = Shelves(
            self.own_templates, tuple(filter(None, (bundled.TEMPLATES, self.ruleset_templates))), self.measure
        )
        if self.own_templates is None:
            return ((part, fill(part.job, shelves)) for part in parts)
        from generator.compose.guarded import fill_guarded

        listed = list(parts)
        return zip(listed, fill_guarded([part.job for part in listed], shelves), strict=True)

    def _blame(self, part: Part) -> Place:
        own = sorted(self.own_templates.rglob(f"*{SUFFIX}")) if self.own_templates else []
        return Place(str(own[0]), 1) if own else part.props.place
