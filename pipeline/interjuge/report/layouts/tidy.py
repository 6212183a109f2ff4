"""One row for each analysis and statistic, from the results JSON."""

from collections.abc import Iterator, Mapping
from typing import Any

from interjuge.core.facets import OF_ITEMS

KEYS = ("variable", *(facet.name for facet in OF_ITEMS))
COLUMNS: dict[str, type] = {
    **dict.fromkeys((*KEYS, "statistic"), str),
    "is_headline": bool,
    "n": int,
    **dict.fromkeys(("estimate", "se", "ci_low", "ci_high", "chi2", "df", "p"), float),
    **dict.fromkeys(("interval", "band", "undefined"), str),
}


def rows(results: Mapping[str, Any]) -> Iterator[list[object]]:
    for analysis in results["analyses"]:
        for name, figures in analysis["statistics"].items():
            own = {key: analysis[key] for key in KEYS} | {
                "statistic": name,
                "is_headline": name == analysis["headline"],
            }
            yield [(figures | own).get(column) for column in COLUMNS]
