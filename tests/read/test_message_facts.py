"""Every name, line and count in a refusal, on synthetic files in which no two of them coincide."""

import pytest

from tests.read.loading import LONG, OWN, SCORES, WIDE, XY


def with_columns(keys, **columns):
    return keys | {"columns": keys["columns"] | columns}


BY_RATER = {"columns": {"item": "id", "rater": "who"}}
REMEDY = (
    "  Remove the repeats, or keep one with `duplicates: first` or `duplicates: last`. If these are different items, "
    "list every column that tells them apart under `columns.item`."
)


def test_the_first_three_repeats_are_shown_in_the_order_of_the_file(read):
    rows = ["1,A,1,x", "2,C,2,x", "3,B,3,y", "1,B,1,y", "3,B,3,x", "2,C,2,x", "1,B,1,x", "1,A,1,y", "3,B,3,x"]
    assert read(" / ".join(["id,who,t,v", *rows]), with_columns(LONG, occasion="t"), confirmed=["occasions"]).said == (
        "d.csv: 5 repeated ratings of an item by the same rater, 3 with another value.\n"
        '  item "3", rater "B", occasion "3": d.csv, lines 4 and 6\n'
        '  item "2", rater "C", occasion "2": d.csv, lines 3 and 7\n'
        '  item "1", rater "B", occasion "1": d.csv, lines 5 and 8\n' + REMEDY
    )


def test_each_variable_has_its_own_repeats_and_remedy(read):
    files = {"a.csv": "id,who,p,q / 1,A,x,1 / 1,B,y,2 / 1,A,x,", "b.csv": "id,who,p,q / 2,A,x,3 / 1,B,,4"}
    again = "  If raters read the items again on purpose, name the column that says when with `columns.occasion`."
    found = read(files, BY_RATER, ratings=list(files), variables={"p": XY, "q": {"type": "continuous"}})
    assert found.said.split("\n") == [
        'a.csv, variable "p": 1 repeated rating of an item by the same rater, 0 with another value.',
        '  item "1", rater "A": a.csv, lines 2 and 4',
        again,
        REMEDY,
        'b.csv, variable "q": 1 repeated rating of an item by the same rater, 1 with another value.',
        '  item "1", rater "B": a.csv, line 3; b.csv, line 3',
        again,
        REMEDY + " If they are several trials, `duplicates: mean` averages them.",
    ]


def test_each_variable_refuses_its_own_cells_in_its_own_columns(read):
    variables = {"p": {"categories": ["left", "right"]}, "q": {"type": "continuous", "range": [2, 7.5]}}
    variables["s"] = {"type": "continuous"}
    rows = ["1,left,lfet,2,7.5,1,1", "2,left,right,8,2,1,?", "3,right,lfet,q_A,3,1,1", "4,left,rigth,8,3,1,1"]
    found = read(" / ".join(["id,p_A,p_B,q_A,q_B,s_A,s_B", *rows]), WIDE, categories=None, variables=variables)
    assert found.said.split("\n") == [
        'd.csv, column "p_B": 3 ratings are not among the categories ("left", "right").',
        '  "lfet" in d.csv, lines 2 and 4. Did you mean "left"? Correct it, or add  recode: {"lfet": "left"}',
        '  "rigth" in d.csv, line 5. Did you mean "right"? Correct it, or add  recode: {"rigth": "right"}',
        'd.csv, column "q_A": 3 ratings are not a number from 2 to 7.5.',
        '  "8" in d.csv, lines 3 and 5. It is outside the `range`. Correct it; or, if it means "not rated", add  '
        "missing: [8]",
        '  "q_A" in d.csv, line 4. This row repeats the header. Remove it.',
        'd.csv, column "s_B": 1 rating is not numeric.',
        '  "?" in d.csv, line 3. Write a plain number; or, if it means "not rated", add  missing: ["?"]',
    ]


TICKS = with_columns(LONG, rating={"x": "cx", "y": "cy"})
TWO_KINDS = {"categories": None, "variables": {"p": XY, "q": {"type": "continuous"}}}
ANONYMOUS = XY | {"raters": "anonymous", "columns": {"item": "id"}}


@pytest.mark.parametrize(
    ("files", "keys", "expected"),
    [
        (
            "id,who,cx,cy / 1,A,1,0 / 1,B,1,2 / id,who,cx,cy",
            TICKS,
            'd.csv, columns "cx", "cy": 2 ratings…"1,2" in d.csv, line 3. These columns take 0 or 1, not "2". '
            '…"cx,cy" in d.csv, line 4. This row repeats the header.',
        ),
        (
            {"a.csv": "id,A,B / 1,x,x", "b.csv": "id,b,a / 2,x,x / 3,x,?"},
            WIDE | {"ratings": "*.csv"},
            'b.csv, column "a": 1 rating is not…"?" in b.csv, line 3.',
        ),
        ("id,A,B / 1,ab,Ab", WIDE | {"categories": ["c", "AB", "ab"]}, '…It could be "AB" or "ab". Write it exactly'),
        (
            "id,A,B / 1,x;w,x",
            WIDE | {"type": "multilabel"},
            '…"x;w" in d.csv, line 2. If it means "not rated", add  missing: ["w"]; if no label applies',
        ),
        (
            "id,who,v,c / 1,A,x,k / 2,A,x,k / 2,B,x,l / 2,C,x,m / 1,B,x,k",
            with_columns(LONG, cluster="c"),
            'd.csv, lines 3 and 4: item "2" is in two clusters (2 cases in all).',
        ),
        (
            "id,who,v,n / 1,A,x,1 / 2,A,x,2 / 2,B,x,3 / 2,C,x,4 / 1,B,x,1",
            with_columns(LONG, frequency="n"),
            'd.csv, lines 3 and 4: item "2" has two frequencies (2 such rows in all).',
        ),
        (
            "id,u,v / 1,x,y / 2,x,x / 3,y,y / 2,y,x / 2,y,y",
            with_columns(ANONYMOUS, rating=["u", "v"]),
            'd.csv, lines 3 and 5: item "2" has two rows (2 such rows in all)',
        ),
        (
            "id,g,A,B / 1,w,x,y / 2,u,x,x / 1,v,y,y",
            with_columns(WIDE, arm="g"),
            'd.csv, lines 2 and 4: item "1" is in arm "w" and in arm "v" (1 such item in all).',
        ),
        (
            "id,who,v,g / 1,A,x,s / 2,C,x,t / 1,B,x, / 2,B,y,t / 1,C,x,u",
            with_columns(LONG, rater_group="g"),
            'd.csv, lines 3 and 6: the rater "C" is in the groups "t" and "u".',
        ),
        (
            "id,who,v / 1,ann,x / 1,bob,x",
            LONG | {"rater_groups": {"s": ["ann"], "t": ["bbo"]}},
            'study.yaml: no rating by "bbo". Did you mean "bob"? The raters are "ann", "bob".',
        ),
        (
            "id,who,v / 1,ann,x / 1,bob,x / 1,gpt,x",
            LONG | {"candidates": ["GPT", "bbo"]},
            'd.csv: no rating by "bbo". Did you mean "bob"? The raters are "ann", "bob", "gpt".',
        ),
        (
            "id,who,v / 1,A,x / 1,G,x / 1,M,x",
            LONG | {"candidates": ["M"], "reference": "G"},
            "study.yaml: candidates are compared with the agreement among the other raters, and there is only one.",
        ),
        (
            "id,who,v / 1,A,x / 1,B,x / 1,M,x / 2,A,x / 2,N,y / 3,N,y",
            LONG | {"candidates": ["M", "N"]},
            'd.csv: the candidate "N" rated no item that two of the panel rated. "N" has "2", "3" (d.csv, line 6). '
            '"A" has "1", "2" (d.csv, line 2).',
        ),
        (
            "id,who,v,t / 1,A,x,1 / 1,B,x,1 / 1,A,x,2 / 2,A,x,2 / 8,B,y,3 / 9,A,y,3 / 2,B,,3",
            with_columns(LONG, occasion="t"),
            'd.csv: the occasions "1" and "3" have no item in common. "1" has "1" (d.csv, line 2). '
            '"3" has "8", "9" (d.csv, line 6).',
        ),
        (
            "id,who,v,t / 1,A,x,a / 1,C,x,a / 1,B,,a / 1,A,x,b / 1,B,y,b / 2,B,y,b",
            with_columns(LONG, occasion="t"),
            'd.csv, line 6: "B" gave no rating on the first occasion, "a",',
        ),
        (
            "id,r,who,v / 1,1,A,x / 1,1,B,x / 1,1,C,x / 2,2,A,x / 2,2,C,y / 3,2,B,y / 4,2,B,y",
            with_columns(LONG, round="r"),
            'd.csv, line 7: "B" shares no item with any other rater. "B" has "3", "4" (d.csv, line 7). '
            '"A" has "2" (d.csv, line 5).',
        ),
        (
            "id,who,v / 1,A,x / 1,D,x / 2,D,x / 2,E,y / 3,B,y / 3,C,y",
            LONG,
            'd.csv: the raters form camps that share no item: "A", "D", "E"; and "B", "C". "A" has "1" (d.csv, line '
            '2). "B" has "3" (d.csv, line 6).',
        ),
        (
            {"A.csv": "id,v / a,x / b,x / c,x / d,x", "B.csv": "id,v / a,x / b,x / c,x / d,x"}
            | {"C.csv": "id,v / a,x / e,x / f,x / g,x / h,x"},
            OWN,
            '"C" shares only 1 of 5 item ids with the other raters. "C" has "e", "f", "g" (C.csv, line 3). Write',
        ),
        (
            "id,p_A,p_B,q_A,q_B / 1,x,y,2,4 / 2,x,x,5,999 / 3,y,y,5,7 / 4,x,y,3,3 / 5,x,x,4,5",
            WIDE | TWO_KINDS,
            "d.csv, line 3: the score 999 (1 row) looks like a code…run from 2 to 7.",
        ),
        (
            "A,B,n / 2,4,1 / 5,999,6 / 5,7,1 / 3,3,1 / 4,5,1",
            WIDE | SCORES | {"columns": {"frequency": "n"}},
            "d.csv, line 3: the score 999 (6 rows)",
        ),
        (
            "id,p_A,p_B,q_A,q_B / 1,x,y,10,20 / 2,x,x,21,42 / 3,y,y,33,66 / 4,x,y,42,84 / 5,,,106,212",
            WIDE | TWO_KINDS,
            "d.csv, line 6: this row is the sum of the others",
        ),
        (
            "id,p_A,p_B,q_A,q_B / a,x,y,1,2 / b,x,x,2,4 / Mean,,,3,6 / c,x,y,4,8 / Total,,,1,2",
            WIDE | TWO_KINDS,
            'd.csv, lines 4 and 6: "Mean" looks like a summary',
        ),
        (
            "who,p,q / A,x,y / Gold,x,x / B,x,y / Truth,x,y",
            XY | {"items": ["p", "q"], "columns": {"rater": "who"}, "reference": "Gold"},
            'd.csv, line 5: the row of "Truth" may be no rater\'s.',
        ),
        (
            "g,A,B,n / north,x,y,30 / ,,,1 / nroth,x,x,2 / nroth,y,x,1 / east,x,x,1",
            WIDE | {"columns": {"arm": "g", "frequency": "n"}},
            'd.csv, lines 4 and 5: "nroth" has only 3 items, and is close to "north".',
        ),
        (
            "id,A,B,r" + "".join(f" / {n},x,y,wave 1" for n in range(10)) + " / 99,x,y,wave1",
            with_columns(WIDE, round="r"),
            'd.csv, line 12: "wave1" has only 1 item, and is close to "wave 1". Correct the name; if these are two '
            "rounds, list them all under `rounds`.",
        ),
        (
            "id,A,B,u,v / 1,x,y,a,early / 2,x,y,b,late",
            WIDE | {"where": {"u": "a", "v": ["early", "latte"]}},
            'd.csv, column "v": no row holds "latte". Did you mean "late"? It holds "early", "late".',
        ),
        (
            "id,who,p,q / 1,A;B,x;y,x;y / 2,A;B,x;y,x;y;y / 3,A;B;C,x;x;x,y",
            XY | BY_RATER | {"variables": ["p", "q"]},
            "d.csv, lines 3 and 4: the list of raters and the list of ratings are not equally long.",
        ),
    ],
    ids=lambda case: case[-30:] if isinstance(case, str) else "",
)
def test_facts(read, files, keys, expected):
    found = read(files, keys)
    assert found.said
    assert found.gives(expected)


def test_all_that_rows_lack_is_told_from_the_id_to_the_cluster(read):
    rows = ["1,A,u,1,,,x", "1,B,u,,k,x,", "2,A,,1,k,,x", "2,,u,1,k,x,", ",A,u,1,k,,y", ",,,,,NA,"]
    keys = with_columns(BY_RATER, arm="g", round="r", cluster="c")
    said = read(" / ".join(["id,who,g,r,c,p,q", *rows]), XY | keys, variables=["p", "q"]).said
    assert [(line.partition(". ")[0], line.rpartition(". If ")[2]) for line in said.split("\n")] == [
        ("d.csv, line 6: a rating, but no item id", "NA is a real id, add  confirmed: [ids]"),
        ("d.csv, line 5: a rating, but no rater", "NA is a real rater, list the raters in the config."),
        ("d.csv, line 4: a rating, but no arm", "NA is a real arm, list the arms in the config."),
        ("d.csv, line 3: a rating, but no round", "NA is a real round, list the rounds in the config."),
        ("d.csv, line 2: a rating, but no cluster", "NA is a real cluster, add  confirmed: [ids]"),
    ]


@pytest.mark.parametrize(
    ("keys", "is_copy"), [({}, True), ({"reference": "G"}, True), ({"raters": ["A", "B", "G"]}, False)]
)
def test_a_third_occasion_that_copies_the_second_in_the_second_variable(read, keys, is_copy):
    given = {"a": "x,x,x,y,y,x", "b": "x,y,x,x,y,x", "c": "y,y,x,x,y,y"}
    rows = [f"{n},{when},{cells}" for n in range(5) for when, cells in given.items()]
    found = read(
        " / ".join(["id,t,p_A,p_B,p_G,q_A,q_B,q_G", *rows]),
        with_columns(WIDE, occasion="t") | keys,
        variables=["p", "q"],
    )
    assert found.gives('d.csv: on the occasion "c", every rating is the same' if is_copy else "")
