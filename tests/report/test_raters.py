"""The tables of raters: who is listed, and what takes a table's place when they are many."""

from dataclasses import replace

import pytest

from interjuge.analyses.raters import Panel, RaterProfile
from interjuge.analyses.reference import Reference
from interjuge.core.estimate import Estimate, Undefined
from interjuge.report.document import Figure, Table
from interjuge.report.drawing import shade
from interjuge.report.sections import raters
from interjuge.report.writer import Writer
from tests.findings.staging import scored, sized, textbook, trio, with_part
from tests.report.parts import captioned, captions, column, headings, lines, of, variables
from tests.support import rated


def shown(reading, **changes):
    return list(raters.section(Writer(replace(textbook(), analyses=(reading,), **changes))))


def test_the_section_needs_a_panel_that_shares_items_or_a_reference():
    assert shown(textbook().analysis()) == shown(sized(trio().analysis(), paired=0)) == []
    judged = with_part(sized(trio().analysis(), paired=0), trio(reference="C").analysis().part(Reference))
    assert [caption[:32] for caption in captions(shown(judged))] == ["Each rater against the reference"]
    results = variables(trio().analysis(), textbook().analysis())
    assert headings(raters.section(Writer(results))) == ["Raters", "a"]


def crowd(loads, reading=None):
    """Raters 0, 1, 2... from the weakest, with these numbers of items, in the reverse order."""
    profiles = [
        RaterProfile(str(i), n, 0.5, deviation=100 - i, bias=0.123)
        if reading
        else RaterProfile(str(i), n, 0.5, i / 100, i / 100)
        for i, n in enumerate(loads)
    ]
    return shown(with_part(reading or trio().analysis(), Panel(tuple(profiles[::-1]), ())))


def listed(elements):
    return list(map(int, column(of(Table, elements)[0], "Rater")))


@pytest.mark.parametrize(
    ("loads", "expected", "cut"),
    [
        ([30] * 50, range(49, -1, -1), "Each rater against the others."),
        ([30] * 51, range(15), "the 15 weakest with n of 20 or more, or among the 5 weakest with n of 5"),
        ([4] + [5] * 6 + [19] + [20] * 43, [*range(1, 6), *range(8, 23)], "n of 20 or more, or"),
        ([6] * 51, range(15), "n of 6 or more, or among the 5 weakest"),
        (
            [5] * 51,
            range(15),
            "lowest κ against the others. Listed: the weakest 15 of those with n of 5 or more. Raters",
        ),
    ],
)
def test_past_fifty_raters_only_the_weakest_are_listed(loads, expected, cut):
    found = crowd(loads)
    assert listed(found) == list(expected)
    assert cut in captions(found)[0]


def test_a_crowd_is_summed_up_by_its_quartiles():
    summary, no_pairs = lines(crowd([3, 3] + [30] * 49))
    assert summary.startswith("Of the 51 raters, 49 share at least 20 items with others. Their median agreement")
    assert "is 26.0%, and half of them lie between 14.0% and 38.0%." in summary
    assert no_pairs == "With this many raters or categories, pairs of raters are not tabulated."
    found = crowd([30] * 53, scored(3).analysis())
    assert "difference from the others is 74.0, and half of them lie between 61.0 and 87.0." in lines(found)[0]
    assert captions(found)[0].startswith("The raters who differ most from the others. Listed")
    assert set(column(of(Table, found)[0], "Rater minus the others")) == {"0"}


def test_the_note_needs_a_coefficient():
    assert captioned(shown(trio().analysis()), "Each rater").note == "With every rater, Fleiss’ kappa is 0.556."
    found = shown(rated("x x", "x x", "x x", categories=["x", "y"]).analysis())
    assert captioned(found, "Each rater").note == ""
    assert captioned(found, "Each pair").texts()[0] == ["A and B", "2", "100.0%", "undefined"]


def paired(names, values, **changes):
    """The first rater with each of the others, in turn, on 7 items."""
    reading = replace(trio().analysis(), raters=tuple(names))
    panel = reading.part(Panel)
    results = [Undefined("single_category") if value is None else Estimate(value, 7) for value in values]
    pairs = [
        replace(panel.pairs[0], raters=(names[0], names[1 + i % (len(names) - 1)]), n=7, result=result)
        for i, result in enumerate(results)
    ]
    return shown(with_part(reading, replace(panel, pairs=(*pairs, replace(panel.pairs[0], n=0)))), **changes)[-1]


def test_fifteen_pairs_are_a_table():
    table = paired("ABC", [0.5] * 15, aliases={"A": "R1"})
    assert [row[:2] for row in table.rows] == [["R1 and B", "7"]] * 8 + [["R1 and C", "7"]] * 7
    assert isinstance(paired("ABC", [0.5] * 16), Figure)


def test_the_map_of_pairs_runs_from_the_lowest_kappa_to_the_highest():
    figure = paired("ABCDEFGHIJKLMNOPQ", [0.2, 0.4, 0.6, *[None] * 13])
    assert "Cohen’s kappa, from 0.20 (lightest) to 0.60 (darkest)" in figure.caption
    cells = [(shape.fill, shape.path.count("M")) for shape in figure.drawing.shapes[:-1]]
    assert cells == [(shade(heat), 2) for heat in (0.12, 0.92, 1.72)]
    assert len(paired("ABC", [None] * 16).drawing.shapes) == 1
    assert paired("ABC", [0.5] * 16).drawing.shapes[0].fill == shade(0.12)


@pytest.mark.parametrize(
    ("names", "first", "figures"),
    [
        ("ABCDEFGHIJKLMN", "R1", True),
        ("ABCDEFGHIJKLMNO", "1. R1", False),
        (["A", "Kim"], "R1", True),
        (["A", "Anna"], "1. R1", True),
    ],
)
def test_up_to_fourteen_raters_the_map_has_figures_and_short_names_need_no_number(names, first, figures):
    figure = paired(names, [0.5] * 16, aliases={"A": "R1"})
    texts = [label.text for label in figure.drawing.labels]
    assert (texts[0], "above the number of shared items" in figure.caption) == (first, figures)
    assert (texts[-2:] == ["0.50", "7"]) is figures


def against(count, labels="xy", items=5, **changes):
    """Raters 0, 1, 2... from the weakest, in the reverse order."""
    own = " ".join(labels)
    reading = rated(own, own, own, categories=list(labels), reference="C").analysis()
    pair = reading.against_reference[0]
    pairs = [
        replace(
            pair,
            raters=("C", str(i)),
            n=30,
            result=Estimate(i / 100, 30),
            sensitivity=dict.fromkeys(labels, Estimate(i / 100, items)),
        )
        for i in range(count)
    ]
    return shown(with_part(reading, Reference(tuple(pairs[::-1]))), **changes)


def test_past_fifty_raters_only_those_furthest_from_the_reference_are_listed():
    assert len(listed(against(50))) == 50
    found = against(51, aliases={"C": "R9"})
    assert listed(found) == list(range(15))
    assert captions(found)[0].startswith("The raters who agree least with the reference (R9): Cohen’s kappa. Listed:")


def test_past_forty_rows_only_the_twenty_lowest_sensitivities_are_listed():
    table = against(10, "wxyz")[-1]
    assert (len(table.rows), table.caption[:27]) == (40, "Sensitivity and specificity")
    table = against(14, "xyz", aliases={"0": "R1"})[-1]
    assert (len(table.rows), table.caption[:24]) == (20, "The lowest sensitivities")
    assert table.rows[0][:3] == ["R1", "x", "5"]
    assert len(of(Table, against(14, "xyz", items=4))) == 1


def test_a_category_that_the_reference_never_used_has_no_items():
    reading = rated("x y z", "x y y", "x y y", categories=["x", "y", "z"], reference="C").analysis()
    assert shown(reading)[-1].rows[2][:4] == ["A", "z", "0", "–"]


def test_a_label_is_judged_on_its_presence_and_raters_go_by_their_aliases():
    reading = trio(reference="C").analysis()
    labels = rated("x x;y y", "x y y", "x x y", type="multilabel", categories=["x", "y"], reference="C")
    table = of(Table, shown(labels.analysis("x")))[0]
    assert "for the category “present”" in table.note
    assert column(of(Table, shown(reading, aliases={"A": "R1"}))[0], "Rater") == ["R1", "B"]
    assert column(of(Table, shown(trio().analysis(), aliases={"A": "R1"}))[0], "Rater") == ["R1", "B", "C"]
