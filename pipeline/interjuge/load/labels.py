"""From the distinct texts of a rating column to categories, sets of labels or scores."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import polars as pl

from interjuge.arrays import Array
from interjuge.errors import listing, quoted, suggestion
from interjuge.load.sheet import JOINT, STORED
from interjuge.load.tools.answers import marks_regions
from interjuge.spelling import Matcher, fold
from interjuge.study import Variable

MISSING, REFUSED = -1, -2
NOT_RATED = ("", "na", "nan", "null")
TICKED = ("1", "true", "yes", "oui", "x", "checked", "on")
UNTICKED = ("0", "false", "no", "non", "", "unchecked", "off")


@dataclass(frozen=True, eq=False)
class Meanings:
    """The level of each text, or MISSING or REFUSED. `advice` and `recoded` are by position of the text."""

    level: Array
    levels: int
    advice: Mapping[int, str]
    recoded: Mapping[int, tuple[str, ...]] = field(default_factory=dict)
    scores: Array | None = None
    label_sets: tuple[frozenset[int], ...] = ()


class RefusedError(Exception):
    """A text that cannot be a rating, with what to do about it."""


class Labels:
    """Reads a cell as the declared categories that it holds."""

    def __init__(self, variable: Variable, is_doccano: bool) -> None:
        self.variable, self.is_doccano = variable, is_doccano
        # `recode` comes first: a category that it maps elsewhere is merged.
        declared = [*variable.recode, *variable.categories, *variable.missing, *variable.no_label]
        self.declared = list(dict.fromkeys(declared))
        self.matcher = Matcher(self.declared)
        self.position = {label: index for index, label in enumerate(variable.categories)}

    def known(self, text: str) -> str | None:
        """The declared spelling. Several fit only if they all mean the same."""
        indices = self.matcher.candidates(text.removeprefix(STORED), loosely=text.startswith(STORED))
        found = [self.declared[index] for index in indices]
        meanings = {
            None if label in self.variable.missing else self.variable.recode.get(label, label) for label in found
        }
        if len(meanings) > 1:
            how = "Store the column as text" if text.startswith(STORED) else "Write it exactly as declared"
            raise RefusedError(f"It could be {' or '.join(map(quoted, found[:4]))}. {how}.")
        return found[0] if found else None

    def is_missing(self, text: str) -> bool:
        label = self.known(text)
        return fold(text.removeprefix(STORED)) in NOT_RATED if label is None else label in self.variable.missing

    def read(self, text: str) -> list[str] | None:
        """The declared spellings in a cell, or None if it holds no rating."""
        variable, several = self.variable, self.variable.type == "multilabel"
        if text.startswith(STORED):
            text = self.known(text) or text.removeprefix(STORED)
        if isinstance(variable.rating, Mapping):
            parts = self._ticked(text.split(JOINT), list(variable.rating))
        elif self.is_missing(text):
            parts = None
        elif (label := self.known(text)) is not None and (not several or self._is_one_label(text)):
            parts = [] if label in variable.no_label else [label]
        elif (parts := unwrapped(text)) is None:
            parts = self._split(text) if several else [text]
        elif several and not parts and self.is_doccano:
            raise RefusedError(
                'doccano writes this both for "not seen" and for "no label applies". '
                'Say which, with  missing: ["[]"]  or  no_label: ["[]"]'
            )
        if parts is None or (not several and not parts) or (len(parts) == 1 and self.is_missing(parts[0])):
            return None
        if len(parts) > 1 and not several:
            raise RefusedError("It holds several labels. Keep one, or set `type: multilabel`.")
        return [self._category(part) for part in parts]

    def _category(self, text: str) -> str:
        label = self.known(text)
        if label is not None and (label in self.position or label in self.variable.recode):
            return label
        if near := suggestion(text, self.variable.categories):
            raise RefusedError(f"{near.strip()} Correct it, or add  recode: {{{quoted(text)}: {near[14:-1]}}}")
        no_label = " if no label applies, under `no_label`;" if self.variable.type == "multilabel" else ""
        raise RefusedError(
            f'If it means "not rated", add  missing: [{quoted(text.strip())}];{no_label} otherwise correct it, '
            "or add it to `categories` or `recode`."
        )

    def _is_one_label(self, text: str) -> bool:
        """Among several labels, `1,0` is two of them and not the number 1."""
        found = self.matcher.candidates(text)
        return bool(found) and ("," in text) == ("," in self.declared[found[0]])

    def _split(self, text: str) -> list[str]:
        """On the first separator that leaves only known labels, since a label may hold another."""
        inner = text.strip().removeprefix("{").removeprefix("[").removesuffix("}").removesuffix("]")
        splits = [
            [part.strip(" '\"") for part in re.split(separator, inner) if part.strip()]
            for separator in (";", r"\|", "#", ",", "\n", "[;|#,\n]")
        ]
        return next((parts for parts in splits if all(map(self._is_one_label, parts))), splits[-1])

    def _ticked(self, cells: list[str], labels: list[str]) -> list[str] | None:
        if all(fold(cell) in NOT_RATED or cell.strip() in self.variable.missing for cell in cells):
            return None
        if odd := [cell for cell in cells if fold(cell) not in (*TICKED, *UNTICKED)]:
            raise RefusedError(
                f"These columns take 0 or 1, not {listing(odd)}. Fill them all, or leave them all empty."
            )
        return [label for label, cell in zip(labels, cells, strict=True) if fold(cell) in TICKED]


def unwrapped(text: str) -> list[str] | None:
    """The labels of a cell that holds JSON: a list, or Label Studio's `{"choices": [...]}` and `[{"rating": 4}]`."""

    def leaves(value: Any) -> list[str]:
        if isinstance(value, dict):
            (value,) = (value[key] for key in ("choices", "rating", "number") if key in value)
        if isinstance(value, list):
            return [leaf for entry in value for leaf in leaves(entry)]
        return [value if isinstance(value, str) else json.dumps(value)]

    if text.lstrip()[:1] not in ("[", "{"):
        return None
    try:
        if marks_regions(value := json.loads(text, parse_float=str, parse_int=str)):
            raise RefusedError("It holds spans, regions or boxes, whose agreement interjuge does not measure.")
        return leaves(value)
    except (ValueError, RecursionError):
        return None


def is_rating(text: str, labels: Labels) -> bool:
    """Whether a cell that is not empty holds a rating."""
    try:
        if labels.variable.type == "continuous":
            return bool(re.fullmatch(r"\W*\d[\W\deE]*", text)) and not labels.is_missing(text)
        return bool(text.replace(JOINT, "").strip()) and labels.read(text) is not None
    except RefusedError:
        return False


def categories_of(texts: pl.Series, variable: Variable, is_doccano: bool) -> Meanings:
    labels = Labels(variable, is_doccano)
    advice, recoded = {}, {}
    sets: dict[int, frozenset[int]] = {}
    for index, text in enumerate(texts):
        try:
            found = labels.read(text)
        except RefusedError as refusal:
            advice[index] = str(refusal)
            continue
        if found is not None:
            sets[index] = frozenset(labels.position[variable.recode.get(label, label)] for label in found)
            recoded[index] = tuple(label for label in found if label in variable.recode)
    level = np.full(len(texts), MISSING)
    level[list(advice)] = REFUSED
    if variable.type != "multilabel":
        level[list(sets)] = [min(own) for own in sets.values()]
        return Meanings(level, len(variable.categories), advice, recoded)
    # Two sets at least, even if only one was used, so that disagreement remains possible.
    distinct = sorted({*sets.values(), frozenset(), frozenset([0])}, key=sorted)
    number = {own: index for index, own in enumerate(distinct)}
    level[list(sets)] = [number[own] for own in sets.values()]
    return Meanings(level, len(distinct), advice, recoded, label_sets=tuple(distinct))
