"""Each row's offsets and text, and all that can be wrong with them."""

from dataclasses import dataclass

import numpy as np
import polars as pl

from interjuge.core.arrays import Array, combine, factorize
from interjuge.core.problem import Problem, problem
from interjuge.errors import stop_on
from interjuge.read.cells.labels import NOT_RATED
from interjuge.read.observations import Observations
from interjuge.read.rows import CodedRows
from interjuge.read.scan import Role
from interjuge.read.tools.spans import IN_PIECES

START, END, TEXT, QUOTE, ANSWER = "start", "end", "text", "quote", "answer"
"""An export `quote`s what a span covers, and numbers each `answer`, of which a rater may have given two."""
BLANK, ODD = -1, -2


@dataclass(frozen=True, eq=False)
class SpanRows:
    """One entry for each of the rows `seen`."""

    seen: Observations
    coded: CodedRows

    def codes(self, role: str) -> Array:
        """0 for an empty cell, or if there is no such column."""
        found = self.coded.codes.get(Role(role))
        return np.zeros(len(self.seen), np.int8) if found is None else found[self.seen.origins.row, 0]

    def cells(self, role: str) -> pl.Series:
        """The text of each code."""
        return self.coded.vocabulary(Role(role)) if Role(role) in self.coded.codes else pl.Series([""])

    def refuse(self, code: str, at: Array, /, **facts: object) -> list[Problem]:
        """Names the first of these rows, and counts them."""
        if not len(at):
            return []
        item, rater = self.seen.origins.ids(at[:1])[0], self.seen.raters[self.seen.rater[at[0], 0]]
        return [
            problem(f"spans.{code}", self.seen.origins.place(at[:1]), item=item, rater=rater, count=len(at), **facts)
        ]

    def offsets(self, nothing: int) -> tuple[Array, Array]:
        """BLANK where a row holds no span. The level of a row without a label is `nothing`."""
        (start, end), value = map(self._numbers, (START, END)), self.seen.values[0][:, 0]
        is_blank, is_odd = (start == BLANK) & (end == BLANK), (start < 0) | (end < start)
        odd = np.flatnonzero(is_odd & ~is_blank)
        shown = {role: self.cells(role)[int(self.codes(role)[odd[0]])] if len(odd) else "" for role in (START, END)}
        stop_on(
            self.refuse("odd_offsets", odd, **shown)
            + self.refuse("no_offsets", np.flatnonzero(is_blank & (value >= 0) & (value != nothing)))
            + self.refuse("no_label", np.flatnonzero(~is_odd & (value == nothing)))
        )
        return start, end

    def _numbers(self, role: str) -> Array:
        cell = pl.first().str.strip_chars()
        figure = cell.str.replace(r",0{0,2}$", "").cast(pl.Float64, strict=False)
        number = pl.when(figure.is_between(0, 1e9), figure % 1 == 0).then(figure).otherwise(ODD).cast(pl.Int32)
        is_blank = cell.str.to_lowercase().is_in([*NOT_RATED, "none"])
        found = self.cells(role).to_frame().select(pl.when(is_blank).then(BLANK).otherwise(number)).to_series()
        return np.asarray(found.to_numpy()[self.codes(role)])

    def texts(self, start: Array, end: Array) -> tuple[pl.Series, Array] | None:
        """The distinct texts, and that of each row's document, if any file has texts. One row may give it for all."""
        if Role(TEXT) not in self.coded.codes:
            return None
        seen, cells = self.seen, self.cells(TEXT)
        assert seen.item is not None
        is_blank = cells.is_in(["", "NA", "NaN", "nan", "NULL", "null", "None"])
        own = np.where(is_blank.to_numpy()[self.codes(TEXT)], 0, self.codes(TEXT))
        example, document = combine(factorize(seen.item)[1], seen.group)
        source, given = np.full(len(example), -1), np.flatnonzero(own)[::-1]
        source[document[given]] = given
        code = np.where(source >= 0, own[source], 0)[document]
        if len(differ := np.flatnonzero((own > 0) & (own != code))):
            first, second = cells[int(code[differ[0]])], cells[int(own[differ[0]])]
            at = next(
                (at for at, (a, b) in enumerate(zip(first, second, strict=False)) if a != b),
                min(len(first), len(second)),
            )
            facts = {
                "there": seen.origins.place(source[document[differ[:1]]]),
                "at": at,
                "own": second[at:],
                "other": first[at:],
            }
            stop_on(self.refuse("two_texts", differ, **facts))
        stop_on(self.refuse("no_text", np.flatnonzero((code == 0) & (start >= 0))))
        used, text = factorize(code)
        self._check_within(texts := cells[used], text, start, end)
        return texts, text

    def _check_within(self, texts: pl.Series, text: Array, start: Array, end: Array) -> None:
        length = texts.str.len_chars().to_numpy()[text]
        if len(beyond := np.flatnonzero(end > length)):
            stop_on(self.refuse("outside", beyond, end=int(end[beyond[0]]), length=int(length[beyond[0]])))
        at = np.flatnonzero((~self.cells(QUOTE).is_in(["", IN_PIECES])).to_numpy()[self.codes(QUOTE)] & (start >= 0))
        found = (
            texts[text[at]].str.slice(pl.Series(start[at]), pl.Series(end[at] - start[at])) if len(at) else texts[:0]
        )
        table = pl.DataFrame({"found": found, "quote": self.cells(QUOTE)[self.codes(QUOTE)[at]], "at": at})
        # Label Studio writes a line break within a quote as a backslash and an n.
        found_words, quoted = (
            pl.col(name).str.replace_all(r"(\s|\\n)+", " ").str.strip_chars() for name in ("found", "quote")
        )
        if (wrong := table.filter(pl.col("found") != pl.col("quote")).filter(found_words != quoted)).height:
            stop_on(
                self.refuse("other_quote", wrong["at"].to_numpy(), found=wrong[0, "found"], quote=wrong[0, "quote"])
            )

    def in_pieces(self) -> Array:
        return np.asarray((self.cells(QUOTE) == IN_PIECES).to_numpy()[self.codes(QUOTE)])
