"""One row for each analysis and statistic, from the results JSON."""

import csv
import io
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from interjuge.core.facets import OF_ITEMS
from interjuge.core.spelling import as_number

KEYS = ("variable", *(facet.name for facet in OF_ITEMS))
COLUMNS: dict[str, type] = {
    **dict.fromkeys((*KEYS, "scope", "of", "statistic"), str),
    "is_headline": bool,
    "n": int,
    **dict.fromkeys(("estimate", "se", "ci_low", "ci_high", "chi2", "df", "p"), float),
    **dict.fromkeys(("interval", "band", "undefined", "band_low", "band_high", "verdict"), str),
}


def rows(analyses: Iterable[Mapping[str, Any]]) -> Iterator[list[object]]:
    for analysis in analyses:
        for scope, of, block in _blocks(analysis):
            for name, figures in block["statistics"].items():
                own = {key: analysis[key] for key in KEYS} | {"scope": scope, "of": of, "statistic": name}
                own["is_headline"] = block is analysis and name == analysis["headline"]
                own["verdict"] = block.get("verdict") if name == "difference" else None
                yield [(figures | own).get(column) for column in COLUMNS]
                if "p_exact" in figures:
                    own |= {"statistic": f"{name}_exact", "p": figures["p_exact"]}
                    yield [own.get(column) for column in COLUMNS]


def _blocks(analysis: Mapping[str, Any]) -> Iterator[tuple[str, str | None, Mapping[str, Any]]]:
    """Each has statistics. They are those of some raters, unless they are of all."""
    yield "all", None, analysis
    if again := analysis["repeatability"]:
        yield from (("intra_rater", own.get("rater"), own) for own in (again, *again["raters"]))
    yield from (("groups", " / ".join(own["groups"]), own) for own in analysis["rater_groups"])
    yield from (("reference", " / ".join(own["raters"]), own) for own in analysis["reference"])
    yield from (("candidate", own["rater"], own) for own in analysis["candidates"])


def csv_file(analyses: Iterable[Mapping[str, Any]]) -> bytes:
    """A name that a spreadsheet would take for a formula gets an apostrophe."""

    def cell(value: object) -> object:
        if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")) and as_number(value) is None:
            return f"'{value}"
        return str(value).lower() if isinstance(value, bool) else value

    csv.writer(text := io.StringIO(), lineterminator="\n").writerows(
        [COLUMNS, *(map(cell, row) for row in rows(analyses))]
    )
    return text.getvalue().encode()
