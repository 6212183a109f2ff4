"""The raters of many variables, on synthetic ratings."""

from random import Random
from statistics import mean

import interjuge
from interjuge.report.document import Table
from tests.report.parts import blocks, column, of
from tests.support import frame

VARIABLES = list("pqrst")


def tables(columns, raters, **keys):
    results = interjuge.analyze(frame(**columns), raters=raters, variables=VARIABLES, **keys)
    return of(Table, blocks(results, "Raters"))


def labelled(raters, skill, items):
    """`skill` gives the share of a rater's labels on a variable that are no guess."""
    draws, columns = Random(2), {}
    for name in VARIABLES:
        truth = draws.choices("xy", k=items)
        for rater in raters:
            columns[f"{name}_{rater}"] = [
                own if draws.random() < skill(name, rater) else draws.choice("xy") for own in truth
            ]
    return tables(columns, raters, categories=["x", "y"])[0]


def test_the_variables_on_which_a_rater_guesses_are_counted():
    table = labelled(list("ABCDEFGH"), lambda name, rater: 0 if rater == "C" and name in "qs" else 0.9, 150)
    assert column(table, "Times no better than chance") == ["–", "–", "2", *"–" * 5]
    assert column(table, "Lowest on")[2] in ("q", "s")


def test_of_very_many_raters_the_weakest_are_listed_first():
    weak = {"r41": 0.1, "r7": 0.4, "r23": 0.65}
    table = labelled([f"r{at}" for at in range(60)], lambda _, rater: weak.get(rater, 0.95), 80)
    assert (column(table, "Rater")[:3], len(table.rows)) == (list(weak), 15)
    assert "the 15 weakest" in table.caption


def test_each_variable_of_scores_has_its_own_table_of_raters():
    draws = Random(2)
    truth = [draws.randrange(30, 70) for _ in range(20)]
    columns = {f"{name}_{rater}": [own + draws.randrange(5) for own in truth] for name in VARIABLES for rater in "ABC"}
    for name, table in zip(VARIABLES, tables(columns, list("ABC"), type="continuous"), strict=True):
        assert table.caption.startswith(f"“{name}”")
        for rater, printed in zip("ABC", column(table, "Mean")[-3:], strict=True):
            assert abs(float(printed) - mean(columns[f"{name}_{rater}"])) < 0.051
