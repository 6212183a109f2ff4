"""The table of bands, and McHugh's reading."""

import pytest

from interjuge.report.document import Beside, Table
from interjuge.report.sections import scale
from tests.findings.staging import scored, textbook, valued
from tests.report.parts import captioned, column, of, shown, staged, variables
from tests.support import counted


def kappas(*values):
    return variables(*(valued(textbook().analysis(), value) for value in values))


@pytest.mark.parametrize(("values", "cell"), [((0.7, 0.71, 0.72), "0.70; 0.71; 0.72"), ((0.7,) * 4, "4 results")])
def test_a_band_lists_three_results(values, cell):
    table = of(Table, shown(scale, kappas(*values)))[0]
    assert (table.rows[1], table.bold_rows) == (["0.61 to 0.80", "substantial", cell], {1})


def test_each_scale_holds_only_its_own_results():
    alpha = textbook(headline="krippendorff_alpha_nominal").analysis()
    found = shown(scale, variables(alpha, valued(scored().analysis(), 0.8, (0.6, 0.85)), textbook().analysis()))
    assert [(len(own.left), len(own.right)) for own in found if isinstance(own, Beside)] == [(1, 1)] * 2
    own, koo_li, *_, mchugh = of(Table, found)
    assert own.texts() == [
        ["0.800 to 1", "reliable", ""],
        ["0.667 to 0.799", "tentative", "0.734"],
        ["<\xa00.667", "unreliable", ""],
    ]
    assert (own.caption, koo_li.bold_rows) == ("Krippendorff’s scale, for values rounded to three decimals.", {1, 2})
    assert column(mchugh, 0) == ["c"]


def test_a_band_is_not_bold_for_sharing_its_name_with_one_of_another_scale():
    """0.50 is moderate for Landis and Koch, and weak for McHugh."""
    results = staged(textbook(), lambda own: valued(own, 0.5))
    assert [table.bold_rows for table in of(Table, shown(scale, results))[:2]] == [{2}, {3}]


@pytest.mark.parametrize(
    ("value", "agreed", "expected"),
    [(0.6 - 1e-12, 8000, ["yes", "yes"]), (0.595, 7995, ["only once rounded"] * 2), (0.594, 7994, ["no", "no"])],
)
def test_mchughs_minimums(value, agreed, expected):
    results = staged(counted([[agreed - 4000, 1000], [9000 - agreed, 4000]]), lambda own: valued(own, value))
    assert captioned(shown(scale, results), "McHugh’s reading").rows[0][-2:] == expected


def test_mchughs_floor_and_share_are_for_kappa_only():
    other = textbook(headline="gwet_ac1").analysis()
    table = captioned(shown(scale, variables(other)), "McHugh’s reading")
    assert (table.header, table.note) == (["", "Value", "Band", "Agreement ≥ 80%"], "")
    table = captioned(shown(scale, variables(other, textbook().analysis())), "McHugh’s reading")
    assert (column(table, "Reliable data"), table.note[:13]) == (["–", "54%"], "Reliable data")


def test_a_negative_kappa_has_no_share_of_reliable_data():
    table = captioned(shown(scale, kappas(-0.2)), "McHugh’s reading")
    assert ("Reliable data" in table.header, table.note) == (False, "")
