"""Where our templates, fonts and scenarios are: inside the package when installed, beside it in a clone."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent

TEMPLATES = _ROOT / "templates"
FONTS = _ROOT / "fonts"
SCENARIOS = _ROOT / "scenarios"
ROSTERS = SCENARIOS / "rosters"
THEMES = _PACKAGE / "render" / "themes"
STARTER = "starter"


def named(folder: Path) -> dict[str, Path]:
    """The YAML files in one of these folders, by name."""
    return {path.stem: path for path in sorted(folder.glob("*.yaml"))}
