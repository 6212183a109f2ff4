"""Labels, conflicts and the list of open items against plain loops, where variables, arms and rounds meet. Seeded."""

from collections import Counter
from functools import cached_property
from itertools import combinations, product
from random import Random
from statistics import fmean, stdev

import pytest
from pytest import approx

import interjuge
from interjuge.report.layouts import workbook
from tests.support import csv_text, write

RATERS = ["A", "B", "C", "D"]
VARIABLES = {
    "kind": {"categories": ["x", "y", "z"]},
    "grade": {"type": "ordinal", "categories": [1, 2, 3]},
    "size": {"type": "continuous"},
}
VALUES = {"kind": ["x", "y", "z"], "grade": ["1", "2", "3"], "size": ["3", "6", "15"]}


class Settled:
    """The same items in two arms and three rounds, in shuffled rows with gaps. A fifth of them have a decision."""

    def __init__(self, folder, seed, has_reference):
        draws, everyone = Random(seed), RATERS + ["gold"] * has_reference
        self.items = [own for own in product([f"i{n}" for n in range(9)], "123", "uv") if draws.random() < 0.8]
        draws.shuffle(self.items)
        self.cells, self.decided = {}, {}
        for item, name in product(self.items, VARIABLES):
            truth, gaps = draws.choice(VALUES[name]), draws.choice([0, 0.3, 0.75])
            given = [truth if draws.random() < 0.55 else draws.choice(VALUES[name]) for _ in everyone]
            self.cells[item, name] = [None if draws.random() < gaps else own for own in given]
            if draws.random() < 0.2:
                self.decided[item, name] = draws.choice(VALUES[name])
        titles = ["id", "round", "arm", "text", *(f"{name}_{rater}" for name in VARIABLES for rater in everyone)]
        rows = [(*own, "-".join(own), *(x for name in VARIABLES for x in self.cells[own, name])) for own in self.items]
        decisions = [(*item, name, label) for (item, name), label in self.decided.items()]
        self.config = write(
            folder,
            {
                "d.csv": csv_text(titles, rows),
                "done.csv": csv_text(["Item", "Round", "Arm", "Variable", "Decision"], decisions),
            },
            ratings="d.csv",
            raters=RATERS,
            variables=VARIABLES,
            columns={"item": "id", "arm": "arm", "round": "round", "context": "text"},
            same_items=True,
            overlap="partial",
            interval="wald",
            decisions="done.csv",
            **({"reference": "gold"} if has_reference else {}),
        )

    @cached_property
    def results(self):
        return interjuge.run(self.config, outputs="json")

    def given(self, item, name):
        return [own for own in self.cells[item, name][: len(RATERS)] if own]

    def is_final(self, item, name):
        rounds = [own for own in self.items if own[::2] == item[::2]]
        return item == max(rounds, key=lambda own: (min(len(self.given(own, name)), 2), own[1]))

    def is_disputed(self, item, name):
        return len(set(self.given(item, name))) > 1

    def apart(self, item, name):
        given = self.given(item, name)
        if name == "size":
            return round(stdev(map(float, given)) / (15 - 3), 9)
        pairs = combinations(given, 2)
        return round(fmean(a != b if name == "kind" else abs(int(a) - int(b)) / 2 for a, b in pairs), 9)

    def undecided(self, item, name):
        """The label and its status."""
        given = self.given(item, name)
        if len(set(given)) == 1:
            return given[0], "single" if len(given) == 1 else "unanimous"
        if given and name == "size":
            return str(fmean(map(float, given))).removesuffix(".0"), "mean"
        winners = [label for label, count in Counter(given).items() if 2 * count > len(given)]
        return (winners[0], "majority") if winners else (None, "unresolved")

    def label(self, item, name):
        label, status = self.undecided(item, name)
        if (chosen := self.decided.get((item, name))) and (chosen != label or self.is_disputed(item, name)):
            label, status = chosen, "adjudicated"
        given = self.given(item, name)
        return *item, name, label, status, None if status in ("mean", "unresolved") else given.count(label), len(given)

    def labels(self):
        return [self.label(*case) for case in product(self.items, VARIABLES) if self.is_final(*case)]

    def disputed(self):
        """The latest round first, then the worst, then by variable, and then in the order of the file."""
        cases = [(item, name) for name in VARIABLES for item in self.items if self.is_disputed(item, name)]
        return sorted(cases, key=lambda case: (-int(case[0][1]), -self.apart(*case)))

    def still_open(self):
        return [case for case in self.disputed() if self.is_final(*case) and case not in self.decided]

    def source(self, item):
        return f"d.csv:{self.items.index(item) + 2}"


@pytest.fixture(scope="module", params=[(0, False), (1, True)], ids=["panel", "reference"])
def study(request, tmp_path_factory):
    return Settled(tmp_path_factory.mktemp("study"), *request.param)


def test_each_label_with_its_status_and_its_votes(study):
    expected = study.labels()
    assert len({row[5] for row in expected}) >= 5
    assert study.results.labels().rows() == expected


def test_every_disputed_item_in_its_order(study):
    found = study.results.disagreements()
    assert found.drop("disagreement").rows() == [
        (*item, name, *study.cells[item, name], study.source(item)) for item, name in study.disputed()
    ]
    assert found["disagreement"].to_list() == approx([study.apart(*case) for case in study.disputed()])


@pytest.mark.parametrize("most", [4, 11, 1_000])
def test_the_workbook_starts_each_list_and_counts_all_of_it(study, most, monkeypatch):
    monkeypatch.setattr(workbook, "MOST_ROWS", most)
    sheets, cases = interjuge.run(study.config, outputs="json").listings, study.still_open()
    assert (sheets["labels"].rows, sheets["labels"].found) == (study.labels()[:most], len(study.labels()))
    assert sheets["open"].found == len(cases)
    assert sheets["open"].rows == [
        (
            *(*item, name, "-".join(item), *study.cells[item, name], study.source(item)),
            *(approx(study.apart(item, name)), study.undecided(item, name)[0], None),
        )
        for item, name in cases[:most]
    ]


def test_the_conflicts_of_each_variable_arm_and_round(study):
    for found in study.results.to_dict()["analyses"]:
        cases = [
            (item, name)
            for item, name in study.disputed()
            if (name, item[1]) == (found["variable"], found["round"]) and found["arm"] in (None, item[2])
        ]
        left = [case for case in cases if case in study.still_open()]
        majorities = sum(study.undecided(*case)[1] == "majority" for case in left)
        assert found["conflicts"] == {
            "count": len(cases),
            "settled": sum(study.is_final(*case) and case in study.decided for case in cases),
            "superseded": sum(not study.is_final(*case) for case in cases),
            "open": len(left),
            "majority": None if found["variable"] == "size" else majorities,
        }


def test_decisions_on_earlier_rounds_are_counted_over_all_the_variables(study):
    assert study.results.decisions.outdated == sum(not study.is_final(*case) for case in study.decided)
