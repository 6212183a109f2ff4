"""Nothing is guessed, nothing is lost, and each refusal says where and what to do."""

import gzip
import io
import zipfile

import openpyxl
import polars as pl
import pytest
from pytest import approx

import interjuge
from interjuge.core import limits
from interjuge.read.scan import Scanner
from tests.read.test_forms import xlsx
from tests.support import refusal, study, values, write

XY = {"categories": ["x", "y"]}
WIDE = XY | {"ratings": "d.csv", "raters": ["a", "b"], "columns": {"item": "id"}}
LONG = XY | {"ratings": "d.csv", "columns": {"item": "id", "rater": "who", "rating": "label"}}
APART = XY | {"ratings": {"a": "a.csv", "b": "b.csv"}, "columns": {"item": "id"}}
BY_ROW = APART | {"columns": None, "pair_by": "row"}
ARMS = WIDE | {"columns": {"item": "id", "arm": "arm"}}


def ids(numbers, form="{}"):
    return "id,label\n" + "".join(f"{form.format(number)},{'xy'[number % 2]}\n" for number in numbers)


@pytest.mark.parametrize(
    ("files", "keys", "parts"),
    [
        (
            "id,a,b\n1,x,xx\n2,y,?\n3,x,xx\n",
            WIDE,
            ['column "b": 3 ratings', "lines 2 and 4", 'Did you mean "x"', 'missing: ["?"]'],
        ),
        ('T\n\nid,a,b,note\n1,x,x,"two\nlines"\n\n2,y,z,\n', WIDE, ['"z" in d.csv, line 7']),
        ("id,note,a,b\n1,n,x,x\n2,one,two,y,y\n", WIDE, ["line 3: more fields than the header"]),
        ("id,a,b,unused\n1,x,x,u\n2,y,y,u,v\n", WIDE, ["line 3: more fields than the header"]),
        ('id,a,b\n1,x,x\n2,"y,y\n3,x,x\n', WIDE, ["line 3: a cell opens with a quote"]),
        ("id,a,b,b\n1,x,x,y\n", WIDE, ['2 columns are named "b"']),
        ("id,a,b\n1,x,x\nid,a,b\n2,y,y\n", WIDE, ["line 3", "repeats the header"]),
        ("id,a,bb\n1,x,x\n", WIDE, ['no column "b"', 'Did you mean "bb"']),
        (
            "id,a,b\n1,x,x\n1,x,y\n",
            WIDE,
            ["2 repeated ratings", 'item "1"', "lines 2 and 3", "duplicates: first"],
        ),
        ("id,a,b\n1,x,x\n,y,y\n", WIDE, ["line 3: a rating, but no item id"]),
        ("id,a,b\n", WIDE, ["no ratings under the header"]),
        ("id,a,b\n1,x,\n2,,y\n", WIDE, ["no item in common"]),
        (
            "id,arm,a,b\n1,p,x,x\n1,q,y,y\n",
            ARMS,
            ["lines 2 and 3", 'in arm "p" and in arm "q"', "same_items: true"],
        ),
        ("id,arm,a,b\n1,p,x,x\n2,,y,y\n", ARMS, ["line 3: a rating, but no arm"]),
        ("id,arm,a,b\n1,p,x,x\n2,r,y,y\n", ARMS | {"arms": ["p", "q"]}, ['"r" is not among the `arms`']),
        (
            "id,p,a,b\n1,1,x,x\n1,2,y,y\n",
            WIDE | {"columns": {"item": "id", "cluster": "p"}},
            ["is in two clusters"],
        ),
        (
            "id,s,a,b\n1,done,x,x\n",
            WIDE | {"where": {"s": "dome"}},
            ['no row holds "dome"', 'Did you mean "done"'],
        ),
        (
            "id,a,b\n1,1,2\n2,3,3\nTotal,4,5\n",
            WIDE | {"categories": None, "type": "continuous"},
            ["line 4", "a summary"],
        ),
        ("id,a,b\n1,1.1,1.100\n", WIDE | {"categories": ["1.1", "1.10"]}, ['It could be "1.1" or "1.10"']),
        (
            "id,who,label\n1,a,x\n2,a,y\n3,b,x\n4,b,y\n",
            LONG,
            ["no item in common", '"a" has "1", "2"', '"b" has "3", "4"'],
        ),
        ("id,who,label\n1,a,x\n1,b,x\nP2,a,y\np2,b,y\n", LONG, ['"P2", "p2" differ only in spelling']),
        (
            "id,who,label\n1,ann,x\n1,bob,x\n",
            LONG | {"raters": ["ann", "bobb"]},
            ['no rating by "bobb"', '"bob"'],
        ),
        ("id,who,label\n1,a,x\n2,a,x\n", LONG, ["agreement takes two"]),
        (
            "id,who,p,q\n1,a,1,1\n1,b,1,0\n",
            LONG | {"columns": LONG["columns"] | {"rating": {"x": "p", "y": "q"}}},
            ["several labels"],
        ),
        (
            {"a.csv": ids(range(20)), "b.csv": ids(range(20), "{:03}")},
            APART,
            ["differ only in spelling", '"0", "000"'],
        ),
        (
            {"a.csv": ids(range(20)), "b.csv": ids(range(18, 38))},
            APART,
            ["shares only 2 of 20", "overlap: partial"],
        ),
        ({"a.csv": "id,p,q\n1,x,y\n", "b.csv": ids([1])}, APART, ["which column holds the rating"]),
        ({"a.csv": ids([1, 2])}, APART | {"ratings": {"a": "a.csv", "b": "a.csv"}}, ["read twice"]),
        (
            dict.fromkeys(["1.csv", "2.csv"], "a,b\n" + "x,y\n" * 10),
            WIDE | {"ratings": "*.csv", "columns": None},
            ["read twice"],
        ),
        ({"a.csv": "r\nx\ny\nx\n", "b.csv": "r\nx\ny\n"}, BY_ROW, ["a.csv has 3 rows, b.csv has 2 rows"]),
        ({"a.csv": "r\nx\n\ny\n", "b.csv": "r\n\nx\ny\n"}, BY_ROW, ["an empty row", "Write NA"]),
        ({"a.csv": "x\ny\n", "b.csv": "x\ny\n"}, BY_ROW, ["Add a header row"]),
        (
            {"d.xlsx": xlsx([["id", "a", "b"], [1, "x", "x"], [2, "y", "#DIV/0!"]])},
            WIDE | {"ratings": "d.xlsx"},
            ['"#DIV/0!" in d.xlsx, row 3'],
        ),
        ({"d.xlsx": b"id,a,b"}, WIDE | {"ratings": "d.xlsx"}, ["cannot read this file"]),
        (
            {"d.csv": "id,a,b\n1,é,x\n".encode() + b"2,x,x\n" * 50_000 + b"3,\xe9,x\n"},
            WIDE,
            ["line 50003", "`encoding`"],
        ),
    ],
)
def test_refusals(tmp_path, files, keys, parts):
    message = refusal(tmp_path, files if isinstance(files, dict) else {"d.csv": files}, **keys)
    assert [part for part in parts if part not in message] == [], message


def test_every_file_is_checked_in_one_run(tmp_path):
    message = refusal(tmp_path, {"a.csv": "id,label\n1,p\n,x\n", "b.csv": "id,label\n1,q\n"}, **APART)
    assert all(
        part in message for part in ('"p" in a.csv, line 2', '"q" in b.csv, line 2', "line 3: a rating, but no item")
    )


def test_text_late_in_a_column_of_numbers_is_not_lost(tmp_path):
    book = xlsx([["a", "b"], *[[1, 1]] * 2_000, [1, "unsure"]])
    results = study(tmp_path, {"d.xlsx": book}, ratings="d.xlsx", raters=["a", "b"], categories=[1, "unsure"])
    assert results.analysis().matrix.tolist() == [[2_000, 1], [0, 0]]


def test_missing_ratings_and_blank_lines_are_counted(tmp_path):
    files = {"d.csv": "id,s,a,b\n1,ok,x,x\n\n2,ok,y,\n3,no,what,ever\n4,OK,y,?\n5,ok,y,y\n"}
    account = study(tmp_path, files, **WIDE, where={"s": "ok"}, missing="?").accounts[None]
    assert (account.rows, account.empty_rows, account.filtered_rows, account.kept_rows) == (6, 1, 1, 4)
    assert (account.places, account.missing, account.used) == (8, 2, 6)


def test_ids_stay_text(tmp_path):
    files = {"d.csv": "id,who,label\n007,a,x\n7,a,y\n7,b,y\n 007 ,b,x\n"}
    assert study(tmp_path, files, **LONG).analysis().matrix.tolist() == [[1, 0], [0, 1]]


def test_item_keys_over_several_columns(tmp_path):
    files = {"d.csv": "p,n,a,b\n1,11,x,x\n11,1,y,y\n"}
    assert study(tmp_path, files, **WIDE | {"columns": {"item": ["p", "n"]}}).analysis().n.items == 2


def test_labels_match_exactly_first(tmp_path):
    files = {"d.csv": "id,a,b\n1,1.1,1.10\n2,NA,NA\n"}
    matrix = study(tmp_path, files, **WIDE | {"categories": ["1.1", "1.10", "NA"]}).analysis().matrix
    assert matrix.tolist() == [[0, 1, 0], [0, 0, 0], [0, 0, 1]]


def test_brackets_in_a_file_name_are_no_pattern(tmp_path):
    files = {"d[1].csv": "id,a,b\n1,x,x\n", "d1.csv": "id,a,b\n2,x,y\n"}
    assert study(tmp_path, files, **WIDE | {"ratings": "d[1].csv"}).analysis().matrix.tolist() == [
        [1, 0],
        [0, 0],
    ]


def test_repeats(tmp_path):
    rows = "1,a,x\n2,a,y\n3,a,x\n1,b,x\n2,b,y\n3,b,y\n"
    files = {"d.csv": "id,who,label\n" + rows * 2 + "3,b,x\n3,b,\n"}
    assert "7 repeated ratings" in refusal(tmp_path, files, **LONG)
    first, last = (study(tmp_path, files, **LONG, duplicates=keep) for keep in ("first", "last"))
    assert (values(first)["cohen_kappa"], values(last)["cohen_kappa"]) == approx((0.4, 1))
    assert (first.accounts[None].repeats, first.accounts[None].missing, first.accounts[None].used) == (
        7,
        1,
        6,
    )


def test_a_rater_may_cover_a_subset(tmp_path):
    assert study(tmp_path, {"a.csv": ids(range(100)), "b.csv": ids(range(10))}, **APART).analysis().n.paired == 10
    files = {"a.csv": ids(range(20)), "b.csv": ids(range(18, 38))}
    assert study(tmp_path, files, **APART, overlap="partial").analysis().n.paired == 2


@pytest.mark.parametrize(
    ("a", "b", "paired"),
    [
        ("r\nx\n\ny\n", "r\nx\nx\ny\n", 2),
        ("r\nx\ny\n\n\n", "r\nx\ny\n", 2),
        ("r,s\nx,1\n\ny,1\n", "r,s\nx,1\ny,1\n", 2),
    ],
)
def test_pairing_by_row_keeps_its_place(tmp_path, a, b, paired):
    analysis = study(tmp_path, {"a.csv": a, "b.csv": b}, **BY_ROW | {"columns": {"rating": "r"}}).analysis()
    assert (analysis.n.paired, analysis.agreement) == (paired, 1)


def test_one_hot_columns(tmp_path):
    files = {"d.csv": "id,p_a,q_a,p_b,q_b\n1,1,0,x,\n2,0,1.0,TRUE,FALSE\n3,0,0,0,1\n"}
    analysis = study(tmp_path, files, **WIDE | {"columns": {"rating": {"x": "p_{rater}", "y": "q_{rater}"}}}).analysis()
    assert (analysis.matrix.tolist(), analysis.n.items) == ([[1, 0], [1, 0]], 3)


def test_rounds_sort_naturally_and_are_never_pooled(tmp_path):
    files = {
        f"rounds/{name}.csv": f"id,a,b\n{name}a,x,x\n{name}b,y,{label}\n" for name, label in (("2", "x"), ("10", "y"))
    }
    results = study(tmp_path, files, **WIDE | {"ratings": None, "rounds": "rounds/{round}.csv"})
    assert [(a.round, a.n.items, a.agreement) for a in results.analyses] == [("2", 2, 0.5), ("10", 2, 1)]
    assert (results.comparisons[0].between, results.comparisons[0].difference.estimate) == ("rounds", 1)
    assert results.wording().short.startswith("In round “10”")


def test_large_wide_files_are_folded_without_losing_a_check(tmp_path):
    body = "id,a,b\n" + "".join(f"{n},x,{'xy'[n % 4 == 0]}\n" for n in range(120_000))
    assert 'line 120002. Did you mean "y"' in refusal(tmp_path, {"d.csv": body + "z,x,yy\n"}, **WIDE)
    assert "lines 7 and 120002" in refusal(tmp_path, {"d.csv": body + "5,x,x\n"}, **WIDE)
    assert "line 120002: more fields" in refusal(tmp_path, {"d.csv": body + "z,x,x,x\n"}, **WIDE)
    results = study(tmp_path, {"d.csv": body + "\n,,\n"}, **WIDE)
    assert (results.analysis().matrix.tolist(), results.accounts[None].empty_rows) == (
        [[90_000, 30_000], [0, 0]],
        2,
    )


def test_ids_whose_hashes_collide_are_not_taken_for_repeats(tmp_path, monkeypatch):
    real = Scanner._hash
    monkeypatch.setattr(
        Scanner,
        "_hash",
        lambda self, at: real(self, at) if self.seed else real(self, at) * 0 + pl.lit(1, pl.UInt64),
    )
    assert study(tmp_path, {"d.csv": "id,a,b\n1,x,x\n2,y,y\n"}, **WIDE).analysis().n.paired == 2


def test_free_text_gets_a_short_refusal(tmp_path):
    files = {"d.csv": "id,a,b\n" + "".join(f"{n},x,comment number {n}\n" for n in range(60_000))}
    message = refusal(tmp_path, files, **WIDE)
    assert "60,001 different values" in message
    assert len(message) < 400


def test_too_many_arms(tmp_path):
    files = {"d.csv": "id,arm,a,b\n" + "".join(f"{n},{n},x,y\n" for n in range(limits.ARMS + 1))}
    assert "the limit is 1,000" in refusal(tmp_path, files, **ARMS)


def test_unpacked_size(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 10_000)
    with zipfile.ZipFile(book := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as package:
        package.writestr("xl/sheet.xml", bytes(20_000))
    for name, content in (("d.csv.gz", gzip.compress(b"id,a,b\n" * 5_000)), ("d.xlsx", book.getvalue())):
        assert "unpacks to more than" in refusal(tmp_path, {name: content}, **WIDE | {"ratings": name})


ROUNDS = WIDE | {"columns": {"round": "when"}}
SCORES = {"ratings": "d.csv", "raters": ["a", "b"], "type": "continuous"}
STRAY_ARM = "".join(
    f"{n},{r},{'q' if (n, r, w) == (0, 1, 'b') else 'pq'[n % 2]},{w},x\n"
    for n in range(9)
    for r in (1, 2)
    for w in "ab"
)


@pytest.mark.parametrize(
    ("files", "keys", "message"),
    [
        ('a,b,note\nx,x,"\nx,y,ok\ny,y,"\n', WIDE | {"columns": None}, "line 2: a cell opens with a quote"),
        ("when,a,b\npilot,x,x\nfinal,x,y\n", ROUNDS, "the order of the rounds"),
        ("when,a,b\n28/01/2026,x,x\n03/02/2026,x,y\n", ROUNDS, "the order of the rounds"),
        ("id,arm,a,b\n1,p,x,x\n2,NA,y,y\n", ARMS, "a rating, but no arm"),
        ("id,s,a,b\n1,Paris,x,x\n2,Lyon,y,y\n", WIDE | {"where": {"s": ["Paris", "Lyonn"]}}, 'Did you mean "Lyon"'),
        ("id,who,label\nP3,a,x\nP3,b,x\np3,c,x\n", LONG, "differ only in spelling"),
        ({"a.csv": ids(range(200), "{:03}"), "b.csv": ids(range(200))}, APART, "100 such items"),
        ("a;b\n950;900\n1.200;1.250\n", SCORES, "`decimal: comma`"),
        ("a,b\n1,2\n2,2\n3,4\n5,3\n11,11\n", SCORES, "line 6: this row is the sum"),
        ("n,a,b\n1,1,2\n2,2,2\nStd,1,1\nMin,1,2\nMax,2,2\n", SCORES, "looks like a summary"),
        ("20,3,1\n2,15,4\n1,2,18\n", {"counts": "d.csv", "categories": [1, 2, 3]}, "has no labels"),
        (",x,y,z\nx,5,1,-\ny,1,5,3\n", XY | {"counts": "d.csv"}, '"z"'),
        (
            "id,round,arm,who,label\n" + STRAY_ARM,
            LONG | {"columns": LONG["columns"] | {"round": "round", "arm": "arm"}, "same_items": True},
            "in two arms within one round",
        ),
        ({"d.xlsx": xlsx([["id", "a", "b"], [1, "x", "=B2"]])}, WIDE | {"ratings": "d.xlsx"}, "never calculated"),
        (
            {"a/n.csv": ids([1]), "b/n.csv": "id,label\n1,z\n"},
            APART | {"ratings": "{rater}/n.csv"},
            "in b/n.csv, line 2",
        ),
    ],
)
def test_what_would_otherwise_pass_unnoticed(tmp_path, files, keys, message):
    assert message in refusal(tmp_path, files if isinstance(files, dict) else {"d.csv": files}, **keys)


@pytest.mark.parametrize(
    "names", [["2025-12-30", "2026-01-02"], ["wave A", "wave B"], ["T2", "t 10"], ["9/2026", "10/2026"]]
)
def test_rounds_whose_order_is_plain(tmp_path, names):
    assert list(study(tmp_path, {"d.csv": f"when,a,b\n{names[1]},x,x\n{names[0]},x,y\n"}, **ROUNDS).rounds) == names


def test_a_pattern_skips_our_own_outputs(tmp_path):
    config = write(
        tmp_path, {"d.xlsx": xlsx([["a", "b"], ["x", "y"]])}, **WIDE | {"ratings": "**/*.xlsx", "columns": None}
    )
    assert [interjuge.run(config, outputs="xlsx").analysis().n.items for _ in range(2)] == [1, 1]


def test_a_sheet_for_each_rater(tmp_path):
    book = openpyxl.Workbook()
    for rater, label in (("a", "x"), ("b", "y")):
        sheet = book.create_sheet(rater)
        sheet.append(["id", "label"])
        sheet.append([1, label])
    book.save(tmp_path / "d.xlsx")
    assert study(tmp_path, **WIDE | {"ratings": "d.xlsx", "sheet": "{rater}"}).analysis().matrix.tolist() == [
        [0, 1],
        [0, 0],
    ]


def test_numbered_labels_in_one_cell(tmp_path):
    keys = WIDE | {"categories": [0, 1, 2], "type": "multilabel"}
    assert study(tmp_path, {"d.csv": 'id,a,b\n1,"1,0","0,1"\n'}, **keys).analysis().agreement == 1


def test_the_last_of_numbered_files_is_the_highest(tmp_path):
    files = {"d9.csv": "id,a,b\n1,x,x\n2,y,x\n", "d10.csv": "id,a,b\n2,y,y\n"}
    results = study(tmp_path, files, **WIDE | {"ratings": "d*.csv"}, duplicates="last")
    assert results.analysis().matrix.tolist() == [[1, 0], [0, 1]]
