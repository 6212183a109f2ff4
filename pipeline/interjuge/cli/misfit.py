"""When a config fits its files badly, the refusal also says what shape they seem to have."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from interjuge.core.problem import Problem, problem
from interjuge.errors import InputError

if TYPE_CHECKING:
    from interjuge.core.study import Study

MISFITS = ("columns.", "counts.", "crosstabs.", "cells.", "items.repeated", "overlap.", "names.", "tools.other_form")
"""The problems that the wrong shape can cause."""
MOST_FILES, MOST_BYTES, MOST_ROWS = 20, 2_000_000, 20_000
"""Beyond these, looking would slow the refusal. Only delimited text can be read in part."""


@contextmanager
def naming_the_shape(study: "Study") -> Iterator[None]:
    try:
        yield
    except InputError as error:
        seeming = None
        if any(found.code.startswith(MISFITS) for found in error.found):
            with suppress(Exception):  # the refusal matters, and this is only a hint
                seeming = _seeming(study)
        if seeming:
            raise InputError(*error.found, seeming) from None
        raise


def _seeming(study: "Study") -> Problem | None:
    from interjuge.draft import described
    from interjuge.draft.reading import Support
    from interjuge.draft.survey import survey

    paths = list(dict.fromkeys(source.path for source in study.sources if source.path and not source.is_reference))
    size = sum(path.stat().st_size / (50 if path.suffix in (".csv", ".tsv") else 1) for path in paths)
    if not 0 < len(paths) <= MOST_FILES or size > MOST_BYTES:
        return None
    best = survey(paths, None if "{" in (study.sheet or "") else study.sheet, MOST_ROWS)
    if best[0].support == Support.POSSIBLE or len({own.shape for own in best}) > 1:
        return None
    is_headless = best[0].table.keys.get("header_rows") == 0 and study.header_rows != 0
    if best[0].shape in _shapes(study) and not is_headless:
        return None
    return problem("draft.seems", count=len(paths), name=paths[0].name, reading=described(best[0]))


def _shapes(study: "Study") -> tuple[str, ...]:
    """Those that the config may be describing."""
    columns = study.columns
    signs = {
        ("spans",): study.has_spans,
        ("export",): study.tool,
        ("counts",): any(source.is_table for source in study.sources),
        ("votes",): columns.votes,
        ("rows",): study.items,
        ("frequency",): columns.frequency,
        ("anonymous", "lists", "wide"): study.is_anonymous,
        ("long", "pairs"): columns.rater,
        ("files", "sheets"): any(source.rater and not source.is_reference for source in study.sources),
    }
    return next((shapes for shapes, sign in signs.items() if sign), ("wide", "grid"))
