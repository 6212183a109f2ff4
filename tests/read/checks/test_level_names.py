"""An arm's name that is mistyped on a row or two."""

import pytest

from tests.support import csv_text, refusal, study

KEYS = {"ratings": "d.csv", "categories": ["y", "n"]}
COLUMNS = {
    "wide": {"item": "id", "arm": "site"},
    "no ids": {"arm": "site"},
    "long": {"item": "id", "arm": "site", "rater": "who", "rating": "v"},
}


def sites(sizes, shape="wide", **keys):
    names = [name for name, size in sizes.items() for _ in range(size)]
    if shape == "long":
        table = ["id", "site", "who", "v"], [[at, name, who, "y"] for at, name in enumerate(names) for who in "AB"]
    else:
        table = ["id", "site", "A", "B"], [[at, name, "y", "y"] for at, name in enumerate(names)]
    return {"files": {"d.csv": csv_text(*table)}, "raters": ["A", "B"], "columns": COLUMNS[shape], **KEYS, **keys}


@pytest.mark.parametrize("shape", COLUMNS)
@pytest.mark.parametrize(("rare", "count"), [("CHU Lille", 1), ("CHU de Lile", 3), ("CHU-de-Lille", 2)])
def test_a_slip_is_named(tmp_path, shape, rare, count):
    found = refusal(tmp_path, **sites({"CHU de Lille": 30, "Arras": 20, rare: count}, shape))
    assert f'"{rare}" has only {count} item' in found
    assert 'is close to "CHU de Lille". Correct the name; if these are two arms, list them all under `arms`.' in found


@pytest.mark.parametrize("shape", COLUMNS)
@pytest.mark.parametrize(
    "sizes",
    [
        {"HER2-": 60, "HER2+": 1},
        {"<65": 60, "≥65": 1},
        {"CHU de Lille": 60, "CHU Lille": 4},
        {"CHU de Lille": 29, "CHU Lille": 3},
        {"site 1": 60, "site 2": 1},
        {"site A": 60, "site B": 1},
        {"Lille": 60, "Arras": 1},
    ],
)
def test_a_small_arm_is_no_slip(tmp_path, shape, sizes):
    results = study(tmp_path, **sites(sizes, shape))
    assert {own.arm: own.n.items for own in results.analyses if own.arm} == sizes


def test_listed_arms_are_believed(tmp_path):
    sizes = {"CT": 60, "C.T.": 2}
    assert study(tmp_path, **sites(sizes, arms=list(sizes))).analysis(arm="C.T.").n.items == 2
