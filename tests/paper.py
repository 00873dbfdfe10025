"""Reading back what a build printed."""

import pypdfium2

_POINTS_A_MM = 72 / 25.4


def file_named(report, stem):
    return next(file for file in report.files if file.path.stem == stem)


def faces(file):
    """Each piece of a written PDF, with the words inside its box on one line."""
    document = pypdfium2.PdfDocument(file.path.read_bytes())
    pages = [(page.get_height(), page.get_textpage()) for page in document]
    found = []
    for piece in file.pieces:
        height, text = pages[piece.page - 1]
        x, y, width, depth = (length * _POINTS_A_MM for length in piece.box_mm)
        words = text.get_text_bounded(x, height - y - depth, x + width, height - y)
        found.append((piece, " ".join(words.replace("\x02", "-").split())))
    return found


def words_of(file, **wanted):
    """The words of every face whose piece has these fields, such as kind="unit" or title="Knights"."""
    return " ".join(
        words for piece, words in faces(file) if all(getattr(piece, name) == value for name, value in wanted.items())
    )
