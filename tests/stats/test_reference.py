"""Every value that R and Python tools give on the shared cases, through the config and the JSON."""

import json
import re

import pytest

import interjuge
from tests.support import SHARED, needs_shared

FOLDER = SHARED / "reference"
REFERENCE = json.loads((FOLDER / "values.json").read_text("utf-8")) if FOLDER.exists() else {"cases": []}
NOT_OFFERED = re.compile(r"bowker|between_arms|\w+_complete\.|.*\.(z|p)_wald")


def analyses(case, **more):
    keys = {
        "type": case["scale"],
        "categories": case["categories"],
        "scores": case["scores"],
        "coefficients": "all",
        "lone_ratings": "count",
    }
    if case["format"] == "table":
        keys["counts"] = str(FOLDER / case["file"])
    else:
        keys |= {"ratings": str(FOLDER / case["file"]), "raters": case["raters"]}
        keys["columns"] = {"item": "item", "arm": case["arm_column"]}
    return {analysis["arm"]: analysis for analysis in interjuge.analyze(**keys, **more).to_dict()["analyses"]}


@needs_shared
@pytest.mark.parametrize("case", REFERENCE["cases"], ids=lambda case: case["id"])
def test_matches_other_tools(case):
    found = {"wald": analyses(case, interval="wald"), "simple": analyses(case, interval="simple")}
    given = {(value["arm"], value["stat"]): value["value"] for value in case["values"]}
    compared = 0
    for (arm, stat), expected in given.items():
        key, field = stat.rsplit(".", 1)
        analysis = found["simple" if "ci_simple" in field else "wald"][arm]
        # Our error is the delta method's, where Gwet's is inflated by items rated once; and with two
        # raters, `gwet_*` holds the reference's `pair_gwet_*`.
        inflated = given.get((arm, f"{key}.se_delta"), given.get((arm, f"{key}.se"))) != given.get((arm, f"{key}.se"))
        superseded = (inflated and field in ("se", "ci_t_low", "ci_t_high")) or (
            key[:4] == "gwet" and analysis["matrix"]
        )
        if superseded or NOT_OFFERED.match(stat):
            continue
        field = re.sub("ci_(t|simple)_", "ci_", field).replace("se_delta", "se")
        actual = (analysis["n"] if key == "n" else analysis["statistics"][key.removeprefix("pair_")]).get(field)
        if expected is None:
            assert actual is None, stat
        else:
            expected = min(max(expected, -1), 1) if field[:3] == "ci_" and key[:3] != "icc" else expected
            slack = 1e-7 if given.get((arm, f"{key}.se")) == 0 else REFERENCE["tolerance"]["abs"]
            assert actual == pytest.approx(expected, rel=REFERENCE["tolerance"]["rel"], abs=slack), (
                arm,
                stat,
            )
        compared += 1
    assert compared > len(given) / 2
