"""Cells as a spreadsheet names them, the files of a folder, and names that fit a pattern."""

import pytest

from interjuge.core.addresses import block_at, columns_at, lettered
from interjuge.core.folders import files_of, project_files
from interjuge.core.problem import nearest
from interjuge.core.spelling import unaccented, wildcard


@pytest.mark.parametrize(
    ("text", "rows", "columns"),
    [
        ("B3:F40", range(2, 40), range(1, 6)),
        (" $z$10 : $aB$10 ", range(9, 10), range(25, 28)),
        ("XFD1:XFD1048576", range(1_048_576), range(16_383, 16_384)),
        ("C7:D", range(6, 10**10), range(2, 4)),
    ],
)
def test_a_block_holds_both_of_its_ends(text, rows, columns):
    assert block_at(text) == (rows, columns)


@pytest.mark.parametrize("text", ["B3", "B:F", "B0:F4", "B3:F2", "C3:B9", "B3:F4x", "ABCD1:ABCE2", "B3:40"])
def test_what_is_no_block(text):
    assert block_at(text) is None


def test_a_column_by_its_letters_needs_a_dollar():
    assert [list(columns_at(text)) for text in ("$C", " $y : aa ", "$B:$C", "$C:$B")] == [[2], [24, 25, 26], [1, 2], []]
    assert {columns_at(text) for text in ("C", "B:F", "$C1", "$ABCD", "$")} == {None}
    assert [lettered(column) for column in (0, 25, 26)] == ["$A", "$Z", "$AA"]


def test_a_project_is_its_annotations_and_the_texts_beside_them(tmp_path):
    kept = ["a.b.ann", "ana/deep/d.ann", "ana/deep/d.txt", "ben/e.ann", "z.ann", "z.txt"]
    others = ["a.txt", "ana/d.txt", "z.csv", "ben/._e.ann", "ben/._e.txt", ".git/f.ann", "ana/.old/g.ann"]
    for name in reversed(kept + others):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    assert project_files(tmp_path) == kept
    assert (files_of(tmp_path), files_of(tmp_path / "z.csv")) == ([tmp_path / n for n in kept], [tmp_path / "z.csv"])


@pytest.mark.parametrize(
    ("pattern", "fitting", "others"),
    [
        ("Rater *", ["RATER  1", "rater de nuit"], ["rater", "a rater 1"]),
        ("*_a", ["_a", "x_A "], ["x_ab"]),
        ("q[1]*", ["Q[1] Ana"], ["q1 Ana"]),
        ("ill?*", ["Ill? Ana"], ["ills Ana"]),
    ],
)
def test_only_a_star_is_wild(pattern, fitting, others):
    assert list(filter(wildcard(pattern), fitting + others)) == fitting


def test_accents_go_and_letters_stay():
    assert unaccented("Évalué, reçu, ﬁn, œil") == "Evalue, recu, ﬁn, œil"


def test_a_key_that_lacks_its_last_words_is_the_first_such():
    known = ["alphas", "Alpha_nominal", "alpha_ratio"]
    assert (nearest("ALPHA", known), nearest("alph", known)) == ("Alpha_nominal", "alphas")
