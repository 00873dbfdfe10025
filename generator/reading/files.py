"""Finding users' files, and turning their bytes into text."""

import codecs
import os
import re
import unicodedata
from pathlib import Path

from generator.core import limits
from generator.core.names import quoted, suggest
from generator.core.problems import Mistake, Place, Problems, refusal

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# What Cyrillic, Greek, Polish, MS-DOS, old Mac or half-UTF-8 text looks like when it is taken for Western European.
_GARBLED = re.compile(r"[À-ÿ]{4}|[A-Za-z][³¹¿£¥¯Ÿ„”‚ƒ†‡ˆ‰™ŠŽ][A-Za-z]|[£¯¥][A-Za-zÀ-ÿ]|[ÃÅÐÑ][\x80-¿]|â€")
# Inside double quotes YAML turns the \b of "rosters\british.yaml" into a code, which no file name holds.
_BACKSLASHES = str.maketrans(
    {code: f"/{letter}" for code, letter in zip("\0\a\b\t\n\v\f\r\x1b\x85\u2028\u2029", "0abtnvfreNLP", strict=True)}
    | {"\\": "/"}
)
_SAVE_AS_UTF8 = 'Save it as UTF-8 ("CSV UTF-8" in Excel).'


def locate(written: str, folder: Path) -> Path:
    """The file that a path means, relative to the file that names it. Backslashes and Windows' blind case work."""
    written = written.strip().translate(_BACKSLASHES)[: limits.PATH_LETTERS]
    path = Path(os.path.normpath(folder / os.path.expanduser(written)))  # noqa: PTH111
    try:
        found = _ignoring_case(path)
        if found.is_file():
            return found
        if found.is_dir():
            raise Mistake(f"{quoted(written)} is a folder, not a file.", "Add the name of a file in it.")
        beside = [entry.name for entry in found.parent.iterdir()] if found.parent.is_dir() else []
    except (OSError, UnicodeError):
        beside = []
    hint = suggest(path.name, beside, "A path starts from the folder of the file that names it.")
    raise Mistake(f"There is no file {quoted(written)}.", hint)


def _ignoring_case(path: Path) -> Path:
    if path.exists() or path.parent == path:
        return path
    parent, wanted = _ignoring_case(path.parent), _caseless(path.name)
    alike = [entry for entry in parent.iterdir() if _caseless(entry.name) == wanted] if parent.is_dir() else []
    return alike[0] if len(alike) == 1 else parent / path.name


def _caseless(name: str) -> str:
    return unicodedata.normalize("NFC", name).lower()  # a Mac stores accents apart from their letters


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        if isinstance(error, FileNotFoundError):
            raise refusal(Place(str(path)), "There is no such file.", "Check its name and its folder.") from None
        hint = "Check that it is a file, and close any program that has it open."
        raise refusal(Place(str(path)), f"The file cannot be read: {error.strerror}.", hint) from None
    if len(content) > limits.FILE_BYTES:
        message = f"The file is over the limit of {limits.FILE_BYTES // 2**20} MB."
        raise refusal(Place(str(path), 1), message, "Split it, or check that it is the file you meant.")
    return content


def read_text(path: Path, problems: Problems) -> str:
    """UTF-8, UTF-16 or Windows-1252, with any line ends."""
    content = read_bytes(path)
    encoding = _declared_encoding(content)
    try:
        text = content.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        text = content.decode("cp1252", errors="replace")
        if encoding or "\ufffd" in text:
            place = Place(str(path), content.count(b"\n", 0, error.start) + 1)
            raise refusal(place, "This is not text in an encoding that we know.", _SAVE_AS_UTF8) from None
        if garbled := _GARBLED.search(text):
            place = Place(str(path), text.count("\n", 0, garbled.start()) + 1)
            problems.warn(place, f"Read as Windows-1252, which gives {quoted(garbled[0])}.", _SAVE_AS_UTF8)
    if "\0" in text or text.startswith("{\\rtf"):
        hint = "Save it as plain text: from Notepad, or as CSV or XLSX from a spreadsheet."
        raise refusal(Place(str(path), 1), "This is not a plain text file.", hint)
    return re.sub(r"\r\r?\n|\r", "\n", text).lstrip("\ufeff").rstrip("\x1a")


def _declared_encoding(content: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    start = content[:200]
    for encoding, high_bytes in (("utf-16-le", start[1::2]), ("utf-16-be", start[::2])):
        if high_bytes.count(0) > len(high_bytes) / 2:
            return encoding
    return None
