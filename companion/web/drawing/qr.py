"""A QR code as one SVG path."""

from functools import lru_cache
from itertools import groupby

import qrcode


@lru_cache(maxsize=64)
def path(text: str) -> tuple[int, str]:
    """The code's width in modules, and a path with one stroke for each run of dark modules."""
    code = qrcode.QRCode(error_correction=qrcode.ERROR_CORRECT_L, border=3)
    code.add_data(text)
    matrix = code.get_matrix()
    strokes = []
    for y, row in enumerate(matrix):
        runs = ((dark, len(list(run))) for dark, run in groupby(row))
        strokes.append(f"M0 {y}.5" + "".join(f"h{n}" if dark else f"m{n} 0" for dark, n in runs))
    return len(matrix), "".join(strokes)
