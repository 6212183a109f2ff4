"""From untidy rows to each rater's spans, and every fact in a refusal. The texts are made up."""

import pytest

from interjuge.core import limits
from interjuge.read.spans import texts
from tests.read.loading import Loaded
from tests.spans.plain import COLUMNS, KEYS

HEADER = "doc,who,start,end,label,text"


def loaded(folder, *rows, header=HEADER, **keys):
    return Loaded(folder, " / ".join([header, *rows]), **KEYS | keys)


def marked(found):
    """For each document and rater: its length in units, then each span's label, offsets and units."""
    ratings, names = found.trace.variables[0].data.ratings, found.trace.seen.origins.ids(found.trace.items.first)
    marks, labels = ratings.marks, found.data.variable.categories
    ends = marks.size.cumsum()
    return {
        (names[unit], ratings.raters[rater]): [
            marks.length[level],
            *(
                (labels[marks.label[at]], marks.start[at], marks.end[at], marks.first[at], marks.last[at])
                for at in range(ends[level] - marks.size[level], ends[level])
            ),
        ]
        for unit, rater, level in zip(ratings.unit, ratings.rater, ratings.value, strict=True)
    }


# Tokens start at 0, 4, 9 and 12 in d, whose lines hold two each; and at 1 and 4 in e.
ROWS = [
    'd,B,3,9,y,"één two\n\nab\u3000cd"',
    "e,A,0,3,x, hé yo",
    "d,A,5,13,w,",
    "d,B,4,7,y,NA",
    "d,B,7,9,x,",
    "d,B,4,4,x,",
    "d,B,11,12,z,",
    *["d,A,0,3,?,"] * 4,
    "d,A,0,3,x,",
    "e,B,NA,None,,",
    "e,C,0,3,?,",
    "d,C,,,?,",
    "e,D,,,none,",
    'd,D,"9,0", 14.0 ,x,',
]


@pytest.mark.parametrize("at_a_time", [5, 1_000])
@pytest.mark.parametrize(
    ("unit", "d", "e", "places"),
    [
        ("token", 4, 2, [(0, 1), (1, 4), (1, 2), (2, 4), (0, 1)]),
        ("line", 2, 1, [(0, 1), (0, 2), (0, 1), (1, 2), (0, 1)]),
        ("character", 14, 6, [(0, 3), (5, 13), (4, 7), (9, 14), (1, 3)]),
    ],
)
def test_spans_are_tidied_and_placed(tmp_path, monkeypatch, at_a_time, unit, d, e, places):
    monkeypatch.setattr(texts, "CHARACTERS_AT_A_TIME", at_a_time)
    found = loaded(tmp_path, *ROWS, unit=unit, recode={"w": "z"}, missing=["?"], no_label=["none"])
    assert marked(found) == {
        ("d", "A"): [d, ("x", 0, 3, *places[0]), ("z", 5, 13, *places[1])],
        ("d", "B"): [d, ("y", 4, 7, *places[2])],
        ("d", "D"): [d, ("x", 9, 14, *places[3])],
        ("e", "A"): [e, ("x", 1, 3, *places[4])],
        **{("e", rater): [e] for rater in "BCD"},
    }
    account = found.account
    trimmed = account.spans["trimmed"]  # of B's two alike, either may be the one kept
    assert trimmed in (1, 2)
    expected = {"read": 14, "kept": 5, "ignored": 5, "blank": 3, "repeated": 1, "trimmed": trimmed, "discontinuous": 0}
    assert account.spans == expected
    assert (account.rows, account.kept_rows, account.left_out, account.recoded) == (17, 17, {}, {"w": 1})
    assert (account.places, account.missing, account.used) == (8, 1, 7)


def test_only_spans_that_are_kept_count_as_trimmed(tmp_path):
    rows = ["d,A,3,4,x,one two ten", "d,A,3,8,?,", "d,A,0,4,x,", "d,B,0,3,x,", "d,B,3,8,y,", "d,B,8,11,y,"]
    assert loaded(tmp_path, *rows, missing=["?"]).account.spans["trimmed"] == 2


GOOD = ["c,A,0,1,x,other", "d,A,0,3,x,één two"]


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (
            ["d,B,5,2,x,", "c,A,a,1,x,", "c,B,,1,x,"],
            'the span of the rater "B" in the document "d" runs from "5" to "2" (3 such rows in all).',
        ),
        (["d,B,,,y,", "c,A,,,x,", "c,B,,,,"], 'a label of the rater "B" in the document "d" has no offsets (2 such'),
        (["d,B,1,2,,", "c,A,0,0,NA,", "c,B,,,,"], 'a span of the rater "B" in the document "d" has no label (2 such'),
        (["e,B,0,1,x,NA", "f,A,0,1,x,", "g,A,,,,"], 'no row of "e" holds its text (2 such spans in all).'),
        (
            ["d,B,4,8,x,", "c,B,0,6,x,", "d,C,4,7,x,"],
            'a span of the rater "B" ends at 8, but the text of the document "d" has 7 characters (2 such spans',
        ),
        (
            ["d,B,0,3,x,één toe", "c,B,0,1,x,others"],
            'the text of the document "d" is not the one in d.csv, line 3 (2 such rows in all). From offset 5, it '
            'reads "oe" here and "wo" there.',
        ),
        (["d,B,0,3,x,één"], '…From offset 3, it reads "" here and " two" there.'),
    ],
)
def test_a_refusal_tells_the_first_such_row_and_counts_them_all(tmp_path, rows, expected):
    found = loaded(tmp_path, *GOOD, *rows)
    assert found.gives(f"d.csv, line 4: {expected}")
    assert "\n" not in found.said


ARMS = {"header": f"{HEADER},g", "columns": COLUMNS | {"arm": "g"}, "same_items": False}


def test_an_id_in_another_arm_has_its_own_text_and_spans(tmp_path):
    rows = ["d,Z,9,99,x,no,u", "d,A,0,3,x,one,u", "d,B,0,3,x,,u", "d,A,0,3,x,two words,w", "d,B,4,9,y,,w"]
    ratings = loaded(tmp_path, *rows, **ARMS, exclude=["Z"]).data.ratings
    marks, group = ratings.marks, ratings.group[ratings.unit].tolist()
    assert list(zip(group, marks.texts[marks.text[ratings.value]], marks.size[ratings.value], strict=True)) == [
        *[(0, "one", 1)] * 2,
        *[(1, "two words", 1)] * 2,
    ]


def test_each_span_counts_once_for_every_other_rater_of_its_document(tmp_path, monkeypatch):
    rows = ["d,A,0,1,x,one,u", "d,A,1,2,x,,u", "d,B,0,1,x,,u", "d,C,,,,,u", "d,A,0,1,x,two,w", "d,B,,,,,w"]
    monkeypatch.setattr(limits, "SPANS_COMPARED", 1)
    found = loaded(tmp_path, *rows, "e,A,0,1,x,ten,u", **ARMS)
    assert found.gives(f"study.yaml: there would be {(3 + 3) * 2 + (1 + 2) * 1} spans and ratings to compare")
