"""Names as they look to a reader, whatever code points they were typed with."""

import re
import unicodedata
from functools import lru_cache

# Unicode's default ignorable code points, and the blank cells of Braille and music.
_UNSEEN = re.compile(
    r"[\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e"
    r"\u2060-\u206f\u2800\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffb\U0001bca0-\U0001bca3"
    r"\U0001d159\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """A key for comparing names. It ignores case, invisible characters and accent encoding."""
    seen = unicodedata.normalize("NFD", _UNSEEN.sub("", name))
    return unicodedata.normalize("NFC", " ".join(seen.casefold().split()))


def is_blank(text: str) -> bool:
    return not _UNSEEN.sub("", text).strip()
