"""Filled-in workbooks, read back."""

import re

import pytest
from click.testing import CliRunner

import interjuge
from interjuge import cli
from interjuge.report.layouts import workbook
from tests.settle.books import BOOK, KEYS, RATINGS, Round
from tests.support import command, refusal, said, study, write


def test_decisions_settle_labels_and_leave_the_agreement_alone(tmp_path):
    own = Round(tmp_path)
    before = own.results.to_dict()["analyses"][0]["statistics"]
    assert own.conflicts() == {"count": 3, "settled": 0, "superseded": 0, "open": 3, "majority": 1}
    assert [(row["Item"], row["Majority"]) for row in own.rows()] == [("=1+1", None), ("é 4", None), ("7", "x")]
    own.decide({"7": " Y ", "=1+1": "z"}).run()
    assert own.labels("id", "label", "status", "votes", "ratings") == [
        ("007", "x", "unanimous", 3, 3),
        ("7", "y", "adjudicated", 1, 3),
        ("=1+1", "z", "adjudicated", 1, 3),
        ("é 4", None, "unresolved", None, 2),
        ("5", "z", "single", 1, 1),
        ("6", None, "unresolved", None, 0),
    ]
    assert own.results.to_dict()["analyses"][0]["statistics"] == before
    assert ([row["Item"] for row in own.rows()], own.conflicts()["settled"]) == (["é 4"], 2)
    assert "among the 4 items. Of these, 2 were settled by a decision and one remained open." in said(own.results)[1]
    assert "2 were settled" in own.results.wording().methods


def test_decisions_outlive_the_workbook_that_held_them(tmp_path):
    own = Round(tmp_path)
    own.decide({"7": "y"}).run()
    own.decide({"é 4": "z"}).run()
    assert (own.run().set_aside, own.conflicts()["settled"]) == ([], 2)
    assert [path.name for path in own.results.study.inputs[2:]] == [
        f"study.disagreements.edited-{n}.xlsx" for n in "12"
    ]


def test_a_workbook_in_the_other_language_with_hidden_rows_and_moved_columns(tmp_path):
    def edit(sheet):
        sheet.insert_cols(1)
        sheet["A1"], sheet.row_dimensions[2].hidden = "mes notes", True
        sheet.insert_rows(1)

    own = Round(tmp_path, decisions="*.xlsx")
    own.run(language="fr")
    own.decide(lambda _: "z", "done.xlsx", edit).run()
    assert own.conflicts()["open"] == 0


def test_a_plain_list_of_items_may_overrule_all_the_raters(tmp_path):
    (tmp_path / "mine.csv").write_text("item;decision\n007;y\n5;z\n6;x\n")
    own = Round(tmp_path, decisions="mine.csv")
    found = {item: rest for item, *rest in own.labels()}
    assert [found[item] for item in ("007", "5", "6")] == [["y", "adjudicated"], ["z", "single"], ["x", "adjudicated"]]
    assert own.conflicts()["settled"] == 0


@pytest.mark.parametrize(
    ("now", "is_stale"),
    [("7,two,x,y,y", True), ("7,two,y,x,x", True), ("7,two,x,x,x", True), ("7,two,x,,y", True), ("7,new,X,x,y", False)],
)
def test_a_decision_on_ratings_that_have_changed_is_listed_again(tmp_path, now, is_stale):
    own = Round(tmp_path).decide({"7": "z"})
    results = own.run(RATINGS.replace("7,two,x,x,y", now))
    assert (len(results.stale), ("7", "z", "adjudicated") in own.labels()) == (is_stale, not is_stale)
    if is_stale:
        assert (own.rows()[0]["Item"], own.rows()[0]["Note"]) == (
            "7",
            "The ratings have changed since the decision “z”.",
        )
        assert "One decision no longer holds" in said(results)[1]
        assert (own.decide({"7": "y"}).run().stale, ("7", "y", "adjudicated") in own.labels()) == ((), True)


LONG = {"raters": None, "columns": {"item": "id", "rater": "who", "rating": "l"}, "overlap": "partial"}
CROWD = "id,who,l\n" + "".join(f"{n // 3},w{n},{'xy'[n == 0]}\n" for n in range(60))


@pytest.mark.parametrize("keys", [LONG, {"raters": "anonymous", "columns": {"item": "id", "rating": "l"}}])
def test_ratings_that_stand_in_one_cell(tmp_path, keys):
    own = Round(tmp_path, CROWD, **keys).decide({"0": "z"})
    assert (own.run().stale, own.labels()[0]) == ((), ("0", "z", "adjudicated"))
    assert len(own.run(CROWD + "0,w99,y\n").stale) == 1


def set_cell(address, value):
    return lambda sheet: sheet.__setitem__(address, value)


@pytest.mark.parametrize(
    ("decisions", "edit", "message"),
    [
        (
            {"7": "yy"},
            None,
            r'row 2: the decision "yy" is not among the categories \("x", "y", "z"\). Did you mean "y"',
        ),
        ({"7": "NA"}, None, 'row 2: the decision "NA" is not among'),
        ({"7": "y"}, set_cell("A2", "8"), 'row 2: "8" is no item of this study'),
        ({"7": "y"}, set_cell("A2", None), 'row 2: "" is no item'),
        (
            {"7": "y"},
            lambda own: own.append([*next(own.iter_rows(2, 2, values_only=True))[:-1], "x"]),
            'row 5: .* "x" here, and "y" in .*row 2',
        ),
        ({"7": "y"}, set_cell("A1", "id"), 'no sheet has the columns "Item", "Decision"'),
        ({"7": "y"}, set_cell("B1", "Decision"), 'several columns are titled "Decision"'),
    ],
)
def test_mistakes_stop_the_run_and_the_workbook_stays(tmp_path, decisions, edit, message):
    own = Round(tmp_path).decide(decisions, edit=edit or (lambda _: None))
    content = own.book.read_bytes()
    with pytest.raises(interjuge.InputError, match=message):
        own.run()
    assert (own.book.read_bytes() == content, command("check", own.config).returncode if not edit else 2) == (True, 2)


def test_the_same_decision_twice_is_one(tmp_path):
    own = Round(tmp_path, decisions="*.xlsx").decide({"7": "y"}, "a.xlsx").decide({"7": "Y"}, "b.xlsx")
    assert (len(own.run().files), own.conflicts()["settled"]) == (3, 1)


SEVERAL = "p,n,r,g_A,g_B,s_A,s_B,t_A,t_B\n1,1,1,2,3,1.5,2,a;b,a\n1,2,1,1,1,4,4,b,none\n1,1,2,1,3,7,7.5,a,a\n"
OF_SEVERAL = {
    "raters": ["A", "B"],
    "categories": None,
    "columns": {"item": ["p", "n"], "round": "r"},
    "variables": {
        "g": {"categories": [1, 2], "recode": {2: 1, 3: 2}},
        "s": {"type": "continuous", "range": [0, 10]},
        "t": {"type": "multilabel", "categories": ["a", "b"], "no_label": ["none"]},
    },
}


def test_categories_scores_and_sets_in_several_rounds(tmp_path):
    own = Round(tmp_path, SEVERAL, same_items=False, **OF_SEVERAL)
    chosen = {("1 / 1", "1", "g"): 2, ("1 / 1", "1", "s"): "1,9", ("1 / 1", "1", "t"): "b; a", ("1 / 2", "1", "t"): "∅"}
    own.decide(lambda row: chosen.get(row[:3])).run()
    assert own.labels("n", "round", "variable", "label", "status") == [
        ("1", "1", "g", "2", "adjudicated"),
        ("1", "1", "s", "1.9", "adjudicated"),
        ("1", "1", "t[a]", "yes", "unanimous"),
        ("1", "1", "t[b]", "yes", "adjudicated"),
        ("2", "1", "g", "1", "unanimous"),
        ("2", "1", "s", "4", "unanimous"),
        ("2", "1", "t[a]", "no", "unanimous"),
        ("2", "1", "t[b]", "no", "adjudicated"),
        ("1", "2", "g", None, "unresolved"),
        ("1", "2", "s", "7.25", "mean"),
        ("1", "2", "t[a]", "yes", "unanimous"),
        ("1", "2", "t[b]", "no", "unanimous"),
    ]
    assert "Over the two rounds, there were 6 conflicts. Of these, 4 were settled" in said(own.results)[1]
    assert len(own.run(SEVERAL.replace("2,3,1.5,2,a;b", "1,3,1.6,2,b")).stale) == 2
    with pytest.raises(interjuge.InputError, match='"11" is no possible score'):
        own.decide(lambda row: 11 if row[2] == "s" else None).run()


def test_a_row_must_tell_its_round_and_its_variable(tmp_path):
    (tmp_path / "mine.csv").write_text("Item,Decision\n1 / 2,1\n")
    with pytest.raises(interjuge.InputError, match='line 2: "1 / 2" fits several items or variables'):
        Round(tmp_path, SEVERAL, same_items=False, decisions="mine.csv", **OF_SEVERAL)


def test_a_later_round_of_the_same_item_takes_the_place_of_the_first(tmp_path):
    ratings = "id,r,A,B,C\n1,1,x,y,\n2,1,x,y,\n3,1,y,z,\n1,2,y,y,\n3,2,y,,\n"
    own = Round(tmp_path, ratings, raters=["A", "B"], columns={"item": "id", "round": "r"}, same_items=True)
    assert sorted(own.labels("id", "round", "label")) == [("1", "2", "y"), ("2", "1", None), ("3", "1", None)]
    assert ([row["Item"] for row in own.rows()], own.results.disagreements().height) == (["2", "3"], 3)
    own.decide({"2": "x"})
    assert "Conflicts: 2; settled: 1; open: 1.\n  Kept" in command("run", own.config).stdout
    assert "3 conflicts. Of these, one was rated again in a later round, one was settled" in said(own.run())[1]


def test_a_full_workbook_says_so_and_the_next_goes_on(tmp_path, monkeypatch):
    monkeypatch.setattr(workbook, "MOST_ROWS", 2)
    own = Round(tmp_path)
    assert "Only the first 2 of 3 open items" in str(own.rows()[0])
    assert "Only the first 2 of 6 labels" in str(own.rows(1)[0])
    own.decide(lambda _: "x").run()
    assert [row["Item"] for row in own.rows()] == ["7"]


def test_a_full_workbook_counts_the_open_items_of_every_variable(tmp_path, monkeypatch):
    monkeypatch.setattr(workbook, "MOST_ROWS", 2)
    ratings = "id,p_A,p_B,q_A,q_B\n1,x,y,x,x\n2,y,x,y,y\n3,x,x,x,y\n4,y,y,y,y\n"
    own = Round(tmp_path, ratings, raters=["A", "B"], variables=["p", "q"])
    assert "Only the first 2 of 3 open items" in str(own.rows()[0])


def test_the_command_says_how_to_use_a_workbook_that_it_sets_aside(tmp_path):
    own = Round(tmp_path, decisions=None).decide({"7": "y"})
    assert f'add this to study.yaml:  decisions: "{BOOK}"' in command("run", own.config).stdout
    write(tmp_path, **KEYS, decisions=BOOK, outputs=["labels"])
    assert "Conflicts: 3; settled: 1; open: 2." in command("run", own.config).stdout


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"decisions": "typo.disagreements.xlsx"}, "typo.disagreements.xlsx"),
        ({"decisions": "*.xlsx", "columns": None}, "a decision finds its item by its id"),
        ({"columns": {"item": "id", "context": "txet"}}, 'no column "txet". Did you mean "text"'),
    ],
)
def test_configs_that_cannot_work(tmp_path, keys, message):
    assert message in refusal(tmp_path, {"d.csv": RATINGS}, **KEYS | keys)


def test_conflicts_are_counted_without_decisions(tmp_path):
    methods = study(tmp_path, {"d.csv": RATINGS}, **KEYS).wording().methods
    assert "There were 3 conflicts (items on which the ratings differed) among the 4 items. Values" in methods


@pytest.mark.parametrize("raters", [["A", "B"], ["D", "E"]])
def test_a_decision_does_not_outlive_the_raters_on_whose_ratings_it_was_taken(tmp_path, raters):
    own = Round(tmp_path, columns={"item": "id", "context": "text"}).decide({"7": "z"})
    write(tmp_path, **KEYS | {"raters": raters, "decisions": BOOK})
    assert len(own.run(RATINGS.replace("A,B", ",".join(raters))).stale) == 1


def test_every_sheet_of_decisions_counts(tmp_path):
    def edit(sheet):
        sheet.parent.copy_worksheet(sheet).cell(3, sheet.max_column).value = "x"
        french = sheet.parent.create_sheet("Suite")
        for row in (["Cas", "Décision"], ["=1+1", "y"]):
            french.append(row)
        french["A2"].data_type = "s"

    own = Round(tmp_path).decide({"7": "y"}, edit=edit)
    assert "All were settled by a decision." in own.run().wording().methods


def test_the_command_names_a_copy_that_it_does_not_read_and_a_workbook_without_decisions(tmp_path):
    own = Round(tmp_path).decide({"7": "y"}, BOOK.replace(".xlsx", " (1).xlsx")).decide({})
    told = command("run", own.config).stdout
    assert ("(1).xlsx. To use its decisions" in told, "Its Decision column is empty" in told) == (True, True)


def test_a_score_far_from_every_rating_is_no_decision(tmp_path):
    own = Round(tmp_path, "id,A,B,C\n1,50,52,51\n2,60,60,60\n", type="continuous", categories=None)
    assert own.decide({"1": 40}).run().labels()["label"][0] == "40"
    own.results.set_aside[0].unlink()
    own.run()
    with pytest.raises(interjuge.InputError, match='"-1" is no possible score, or lies far'):
        own.decide({"1": -1}).run()


def test_a_reference_added_since_leaves_the_decisions_standing(tmp_path):
    ratings = "id,A,B,C,T\n1,x,x,y,y\n2,x,y,z,x\n3,y,y,y,y\n"
    Round(tmp_path, ratings).decide({"1": "y", "2": "z"})
    own = Round(tmp_path, ratings, reference={"column": "T"})
    assert (own.results.stale, own.conflicts()["settled"]) == ((), 2)


def test_a_decision_on_an_item_that_is_rated_again_is_reported(tmp_path):
    keys = {"columns": {"item": "id", "round": "r"}, "same_items": True, "cumulative": False}
    first = "r,id,A,B,C\n1,1,x,x,y\n1,2,x,y,z\n1,3,y,y,y\n"
    own = Round(tmp_path, first, **keys).decide({"1": "y", "2": "z"})
    assert own.run(first + "2,1,x,y,y\n").decisions.outdated == 1
    assert "1 decision no longer gives its label" in command("run", own.config).stdout


def test_a_blank_category_is_shown_and_differs_from_no_rating(tmp_path):
    own = Round(tmp_path, "id,A,B,C\n1,x,,NA\n2,x,x,x\n3,,,\n", categories=["x", ""])
    assert [(row["A"], row["B"], row["C"]) for row in own.rows()] == [("x", "∅", None)]
    assert own.decide({"1": "∅"}).run().stale == ()


def test_many_votes_for_a_label_are_counted(tmp_path):
    keys = {"raters": None, "categories": ["x", "y"], "columns": {"item": "id", "votes": ["x", "y"]}}
    own = Round(tmp_path, "id,x,y\n1,300,2\n2,4,0\n3,0,4\n", **keys)
    assert [row["Ratings"] for row in own.rows()] == ["x × 300; y; y"]
    assert own.decide({"1": "y"}).run().stale == ()
    assert len(own.run("id,x,y\n1,301,2\n2,4,0\n3,0,4\n").stale) == 1


def test_repeated_scores_are_in_conflict_by_their_first_reading_and_without_the_reference(tmp_path):
    rows = [f"{item},gold,1,{10 * item + 5}\n" for item in range(1, 7)]
    for item in range(1, 7):
        readings = {"A,1": 0, "B,1": item < 3, "A,2": 2, "B,2": 0}
        rows += [f"{item},{whose},{10 * item + more}\n" for whose, more in readings.items()]
    columns = {"item": "id", "rater": "who", "occasion": "when", "rating": "v"}
    keys = {"raters": None, "categories": None, "type": "continuous", "reference": "gold", "columns": columns}
    own = Round(tmp_path, "".join(["id,who,when,v\n", *rows]), **keys)
    assert [(row["Item"], row["Mean"]) for row in own.rows()] == [("1", "10.5"), ("2", "20.5")]
    own.decide({"1": 10}).run()
    assert own.conflicts() == {"count": 2, "settled": 1, "superseded": 0, "majority": None, "open": 1}


def test_the_command_says_when_the_workbook_is_full(tmp_path, monkeypatch):
    monkeypatch.setattr(workbook, "MOST_ROWS", 2)
    told = CliRunner().invoke(cli.interjuge, ["run", str(Round(tmp_path).config)]).output
    assert re.findall(r"first 2 of (\d) (\w+)", told) == [("3", "open"), ("6", "labels"), ("3", "rows")]


def test_raters_in_rows_name_their_items_by_column(tmp_path):
    keys = {"raters": None, "columns": {"rater": "who"}, "items": ["p1", "p2", "p3"]}
    own = Round(tmp_path, "who,p1,p2,p3\nA,x,y,z\nB,x,x,z\n", **keys)
    own.decide({"p2": "y"}).run()
    assert own.labels("item", "label") == [("p1", "x"), ("p2", "y"), ("p3", "z")]


def test_one_rater_and_the_reference_do_not_take_the_place_of_an_earlier_round(tmp_path):
    ratings = "id,r,A,B,C,gold\n1,1,x,x,y,z\n2,1,x,y,y,y\n1,2,z,,,z\n2,2,x,x,,y\n"
    own = Round(tmp_path, ratings, columns={"item": "id", "round": "r"}, same_items=True, reference="gold")
    assert own.labels("id", "round", "label", "status") == [("1", "1", "x", "majority"), ("2", "2", "x", "unanimous")]
    assert [row["Item"] for row in own.rows()] == ["1"]
