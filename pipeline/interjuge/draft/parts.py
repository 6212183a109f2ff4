"""Several files, or several sheets of a workbook: what they are called, and their rows end to end."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile
from pathlib import Path

import polars as pl

from interjuge.core.spelling import fold, fold_name
from interjuge.draft.chronology import in_time
from interjuge.draft.evidence import on_one_scale, share_a_scale
from interjuge.draft.table import LEVEL, PART, ROW, Column, Table
from interjuge.draft.titles import suggests
from interjuge.language.decoding import legible

ROUND = re.compile(r"(?i)((?:round|tour|wave|vague)s?[ _/-]?)\d+")
OWN = "\0own"
"""The title that we give to the column of ratings, where each file has its own."""


@dataclass(frozen=True)
class Parts:
    """`tables` come from the `paths`, one each; or they are the sheets of a workbook, or the members of an archive."""

    tables: Sequence[Table]
    paths: Sequence[Path]

    @property
    def are_sheets(self) -> bool:
        return len(self.tables) > len(self.paths) and "sheet" in self.tables[0].keys

    @cached_property
    def names(self) -> list[str]:
        if len(self.tables) != len(self.paths):
            return [str(table.keys.get("sheet", table.name)) for table in self.tables]
        stems, folders = [path.name.split(".")[0] for path in self.paths], [path.parent.name for path in self.paths]
        for texts in (stems, folders, list(map("_".join, zip(folders, stems, strict=True)))):
            if all(texts) and len(set(map(fold_name, texts))) == len(texts):
                return _own_words(list(map(legible, texts)))
        return [f"R{number}" for number in range(1, len(self.paths) + 1)]

    @cached_property
    def crossed(self) -> tuple[Sequence[str], Sequence[str]] | None:
        """Each file's rater and its round or batch, for names such as `ann_round1`."""
        for cut in (r"(.+)[\W_]+(.+)", r"(.+?)[\W_]+(.+)") if not self.are_sheets else ():
            halves = [found.groups() for name in self.names if (found := re.fullmatch(cut, name))]
            sides = sorted(zip(*halves, strict=True), key=lambda side: sum(map(_is_an_occasion, side)))
            sizes = [len(set(side)) for side in sides]
            if len(halves) == len(self.names) and min(sizes) > 1 and max(sizes) < len(halves):
                return sides[0], sides[1]
        return None

    @property
    def owners(self) -> Sequence[str]:
        return self.crossed[0] if self.crossed else self.names

    @cached_property
    def round_pattern(self) -> Path | None:
        """That of files such as `round1.csv` and `round2.csv`."""
        patterns = {ROUND.sub(r"\1{round}", path.as_posix(), count=1) for path in self.paths}
        return Path(min(patterns)) if len(self.paths) > 1 == len(patterns) and "{round}" in min(patterns) else None

    @cached_property
    def whole(self) -> Table:
        """`pain_ann`, in Ann's file, is `pain_{rater}`. If each part has one column of its own, they make one."""
        first, usual = self.tables[0], dict[str, str]()
        columns = [
            {usual.setdefault(fold(title), title): name for title, name in _spellings(table, owner).items()}
            for table, owner in zip(self.tables, self.owners, strict=True)
        ]
        partial = [title for title in usual.values() if not all(title in own for own in columns)]
        extra = [
            [table[name] for title, name in own.items() if title in partial and table[name].distinct]
            for table, own in zip(self.tables, columns, strict=True)
        ]
        if all(len(own) == 1 for own in extra) and self._are_one([column for (column,) in extra], columns, partial):
            shared = [{title: name for title, name in own.items() if title not in partial} for own in columns]
            columns, partial = [own | {OWN: column.name} for own, (column,) in zip(shared, extra, strict=True)], []
        titles: dict[str, str] = {}
        for table, own in zip(self.tables, columns, strict=True):
            titles |= {title: "rating" if title == OWN else table.titles[name] and title for title, name in own.items()}
        letters = {title: first.letters[name] for title, name in columns[0].items()}
        levels = self.crossed[1] if self.crossed else self.names
        frames = [
            pl.DataFrame(
                {title: table.frame[name] for title, name in own.items()}
                | {ROW: pl.int_range(table.height, eager=True).cast(pl.String)}
            ).with_columns(pl.lit(owner).alias(PART), pl.lit(level).alias(LEVEL))
            for table, own, owner, level in zip(self.tables, columns, self.owners, levels, strict=True)
        ]
        keys: dict[str, object] = {"ratings": list(self.paths) if len(self.paths) > 1 else self.paths[0]}
        keys |= {key: own for key, own in first.keys.items() if all(t.keys.get(key) == own for t in self.tables)}
        left = [name for name in first.left if not (self.are_sheets and name in self.names)]
        frame = pl.concat(frames, how="diagonal")
        return replace(first, frame=frame, titles=titles, letters=letters, keys=keys, left=left, partial=partial)

    def _are_one(self, extra: Sequence[Column], columns: Sequence[dict[str, str]], partial: Sequence[str]) -> bool:
        """Not if a shared column has their scale too: the files are then of pairs, such as A with B and A with C."""
        shared = [self.tables[0][name] for title, name in columns[0].items() if title not in partial]
        return on_one_scale(extra) and not any(
            share_a_scale(extra[0], column) for column in shared if column.may_be_rated
        )

    @property
    def rounds(self) -> list[str]:
        """Those that are crossed with the raters, in their order."""
        return in_time(dict.fromkeys(self.crossed[1])) if self.crossed else []

    def levels(self, facet: str) -> list[str]:
        return in_time(self.names) if facet == "round" else list(self.names)

    def as_levels(self, facet: str) -> Table:
        names, paths = self.levels(facet), dict(zip(self.names, self.paths, strict=False))
        keys: dict[str, object] = {"ratings": None, f"{facet}s": {own: paths[own] for own in names if own in paths}}
        if self.are_sheets:
            keys = {"sheet": f"{{{facet}}}", f"{facet}s": names}
        elif facet == "round" and self.round_pattern:
            keys = {"ratings": self.round_pattern}
        return replace(self.whole, keys={**self.whole.keys, **keys}, facet=facet)

    def as_raters(self, raters: Sequence[str], in_rounds: bool = False) -> dict[str, object]:
        if self.are_sheets:
            return {"sheet": "{rater}", "raters": list(raters)}

        def files(level: str | None = None) -> dict[str, object]:
            levels = self.crossed[1] if self.crossed else self.names
            held = list(zip(self.paths, self.owners, levels, strict=True))
            found = {name: [p for p, whose, at in held if whose == name and level in (None, at)] for name in raters}
            return {name: own if len(own) > 1 else own[0] for name, own in found.items() if own}

        if in_rounds and self.crossed:
            return {"ratings": None, "rounds": {level: {"ratings": files(level)} for level in self.rounds}}
        return {"ratings": files()}


def _is_an_occasion(name: str) -> bool:
    return not suggests(name, "rater") and (bool(re.search(r"\d", name)) or suggests(name, "repeat"))


def _spellings(table: Table, owner: str) -> dict[str, str]:
    """Each title, with a blank for the owner's name, and its column."""
    name = re.compile(rf"(?i)(?<![^\W_]){re.escape(owner)}(?![^\W_])")
    return {name.sub("{rater}", own) if len(own) > len(owner) > 1 else own: own for own in table.titles}


def _own_words(texts: list[str]) -> list[str]:
    """`ana` and `ben`, of `coding-ana` and `coding-ben`."""

    def shared(spellings: list[str]) -> int:
        start = takewhile(lambda letters: len(set(letters)) == 1, zip(*spellings, strict=False))
        return len(re.sub(r"[^\W_]+$", "", "".join(letters[0] for letters in start)))

    start, end = shared(texts), shared([text[::-1] for text in texts])
    own = [text[start : len(text) - end] for text in texts]
    return own if all(any(map(str.isalpha, text)) for text in own) else texts
