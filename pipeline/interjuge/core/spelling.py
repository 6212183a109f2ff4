"""When two spellings mean the same label, column or name."""

import fnmatch
import re
import unicodedata
from collections.abc import Callable, Iterable
from decimal import Decimal
from functools import lru_cache

_PLAIN = str.maketrans("’‘“”–—−", "''\"\"---", "\u200b\u200e\u200f\u00ad\ufeff")
_NUMBER = re.compile(r"[+-]?([0-9]+[.,]?[0-9]*|[.,][0-9]+)(e[+-][0-9]{1,2})?")
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")
_TRUTH = {"vrai": "true", "faux": "false"}
_YES_NO = (("1", "0"), ("yes", "no"), ("oui", "non"))


@lru_cache(maxsize=1 << 15)
def fold_name(text: str) -> str:
    """Without case, stray spaces, Unicode form, or the `.0` that spreadsheets add to whole numbers."""
    folded = " ".join(unicodedata.normalize("NFKC", text).translate(_PLAIN).casefold().split())
    return folded[:-2] if folded.endswith((".0", ",0")) and folded[:-2].lstrip("-").isdigit() else folded


def fold(text: str) -> str:
    """As `fold_name`, and with one spelling for each number and truth value. `1,000` is left alone."""
    folded = fold_name(text)
    if len(folded) < 25 and _NUMBER.fullmatch(folded) and not _GROUPED.fullmatch(folded):
        return f"{Decimal(folded.replace(',', '.')).normalize() + 0:f}"
    return _TRUTH.get(folded, folded)


def as_number(text: str) -> float | None:
    folded = fold(text)
    return float(folded) if len(folded) < 50 and re.fullmatch(r"-?[0-9]+(\.[0-9]+)?", folded) else None


def natural(text: str) -> tuple[list[str | int], str]:
    """A sort key under which 2 comes before 10."""
    parts = re.split(r"([0-9]{1,30})", fold_name(text))
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], text


_FORMS: list[Callable[[str], str]] = [str, str.strip, fold_name, fold]


class Matcher:
    """Finds a spelling among declared ones: exactly, or else ever more loosely while only one fits."""

    def __init__(self, declared: Iterable[str]) -> None:
        self._known: list[dict[str, list[int]]] = [{} for _ in _FORMS]
        for index, name in enumerate(declared):
            for form, known in zip(_FORMS, self._known, strict=True):
                known.setdefault(form(name), []).append(index)
        loosest = self._known[-1]
        for yes, no in _YES_NO:  # a spreadsheet's TRUE and FALSE, where the question is plainly yes or no
            if loosest.keys() == {yes, no}:
                loosest |= {"true": loosest[yes], "false": loosest[no]}

    def candidates(self, text: str, loosely: bool = False) -> list[int]:
        """`loosely` skips the exact spellings, for a number whose spelling is lost."""
        for form, known in list(zip(_FORMS, self._known, strict=True))[-1 if loosely else 0 :]:
            if found := known.get(form(text)):
                return found
        return []

    def find(self, text: str) -> int | None:
        found = self.candidates(text)
        return found[0] if len(found) == 1 else None


def wildcard(pattern: str) -> Callable[[str], bool]:
    """Whether a name fits, loosely, where `*` stands for any text."""
    fits = re.compile(fnmatch.translate(re.sub(r"([\[?])", r"[\1]", fold_name(pattern))))
    return lambda name: bool(fits.match(fold_name(name)))


def unaccented(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))
