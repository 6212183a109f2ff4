"""From the distinct texts of a rating column to sets of labels."""

import re
from collections.abc import Iterable
from dataclasses import replace

from interjuge.core.kind import Meanings, Spelling
from interjuge.core.problem import problem
from interjuge.core.study import Variable
from interjuge.read.cells.labels import Labels, RefusedError, unwrapped


class LabelSets(Labels):
    """Reads a cell as any number of declared categories."""

    UNDECLARED = "cells.undeclared_in_set"

    def __init__(self, variable: Variable, empty_list_is_doubtful: bool = False) -> None:
        super().__init__(variable)
        self.empty_list_is_doubtful = empty_list_is_doubtful

    def _parts(self, text: str) -> list[str]:
        if (label := self.known(text)) is not None and self._is_one_label(text):
            return [] if label in self.variable.no_label else [label]
        if (parts := unwrapped(text)) is None:
            return self._split(text)
        if not parts and self.empty_list_is_doubtful:
            raise RefusedError(problem("cells.empty_list"))
        return parts

    def _categories(self, parts: list[str]) -> list[str]:
        return list(map(self._category, parts))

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


def sets_of(texts: Iterable[str], variable: Variable, spelling: Spelling) -> Meanings:
    sets, meanings = LabelSets(variable, spelling.empty_list_is_doubtful).read_all(texts)
    # Two sets at least, even if only one was used, so that disagreement remains possible.
    distinct = sorted({*sets.values(), frozenset(), frozenset([0])}, key=sorted)
    number = {own: index for index, own in enumerate(distinct)}
    meanings.level[list(sets)] = [number[own] for own in sets.values()]
    return replace(meanings, levels=len(distinct), label_sets=tuple(distinct))
