"""Each line of what `check` says that it understood, and when a refusal names another shape."""

from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from interjuge import cli, run
from interjuge.cli import drafting
from tests.cli.studies import COUNTS, RATINGS
from tests.draft.made import workbook
from tests.draft.studies import opinions
from tests.support import csv_text, write

WITH_IDS = RATINGS | {"columns": {"item": "id"}}
LONG = {"ratings": "d.csv", "categories": ["x", "y"], "columns": {"item": "id", "rater": "who", "rating": "v"}}
TWO_LABELS = '2 categories, nominal: "x", "y"'


@pytest.fixture
def checked(tmp_path, monkeypatch):
    """The sizes, and the lines of the account; or else the refusal."""
    monkeypatch.chdir(tmp_path)

    def check(text, keys, **more):
        write(tmp_path, text if isinstance(text, dict) else {"d.csv": text.replace(" / ", "\n") + "\n"}, **keys | more)
        done = CliRunner().invoke(cli.interjuge, ["check", "study.yaml"], catch_exceptions=False)
        sizes = done.stdout.removeprefix("study.yaml: valid. ").removesuffix(".\n")
        return done.stderr if done.exit_code else [sizes, *map(str.strip, done.stderr.splitlines()[1:])]

    return check


def test_the_reference_and_the_candidates_are_no_raters(checked):
    keys = {"raters": ["a", "b", "m"], "candidates": ["m"], "reference": "g"}
    assert checked("id,a,b,m,g / 1,x,y,x,y / 2,y,y,x,x", WITH_IDS, **keys) == [
        "2 items, 2 raters, 6 ratings",
        'Raters: "a", "b"',
        'Candidates: "m"',
        'Reference: "g"',
        TWO_LABELS,
        'First item, "1":',
        '"a" gave "x", "b" gave "y", "g" gave "y"',
    ]


def test_groups_of_raters(checked):
    keys = {"raters": ["a", "b", "c"], "rater_groups": {"old": ["a", "c"], "new": ["b"]}}
    lines = checked("id,a,b,c / 1,x,y,x / 2,y,y,x", WITH_IDS, **keys)
    assert lines[2:4] == ['Group "old": "a", "c"', 'Group "new": "b"']


def test_a_table_of_counts_has_no_first_item(checked):
    assert checked({}, COUNTS, raters=["a", "b"]) == [
        "100 items, 2 raters, 200 ratings",
        'Raters: "a", "b"',
        '2 categories, nominal: "yes", "no"',
    ]


def test_one_raters_occasions(checked):
    text = "id,who,t,v / 1,a,1,x / 1,a,2,y / 1,a,3,y / 2,a,1,y / 2,a,2,y / 2,a,3,x"
    lines = checked(text, LONG, columns=LONG["columns"] | {"occasion": "t"})
    assert lines[:2] == ["2 items, 1 rater, 3 occasions, 6 ratings", 'Occasions: "1", "2", "3"']


def test_with_occasions_the_first_item_is_shown_on_the_first(checked):
    text = "id,t,a,b,c / 1,2,y,y,y / 1,1,x,y,x / 2,1,y,y,x / 2,2,x,y,y"
    assert checked(text, RATINGS, raters=["a", "b", "c"], columns={"item": "id", "occasion": "t"}) == [
        "2 items, 3 raters, 2 occasions, 12 ratings",
        'Raters: "a", "b", "c"',
        'Occasions: "1", "2"',
        TWO_LABELS,
        'First item, "1", on the occasion "1":',
        '"a" gave "x", "b" gave "y", "c" gave "x"',
    ]


def test_the_first_item_is_the_first_in_the_file_with_a_rating_on_any_variable(checked):
    text = "id,p_a,p_b,q_a,q_b / 5,,,, / 9,,,2.5,7 / 1,x,y,-3,4 / 7,y,y,4,4 / 3,x,x,1,1"
    lines = checked(
        text, WITH_IDS, categories=None, variables={"p": {"categories": ["x", "y"]}, "q": {"type": "continuous"}}
    )
    assert lines[2:5] == [f'"p": {TWO_LABELS}', '"q": Scores from -3 to 7', 'First item, "9":']
    assert lines[-1] == '"q": "a" gave "2.5", "b" gave "7"'


@pytest.mark.parametrize(("count", "rest"), [(12, []), (15, ["... and 3 more."])])
def test_twelve_variables_are_shown_and_the_rest_counted(checked, count, rest):
    names = [f"q{number}" for number in range(count)]
    text = csv_text([f"{name}_{rater}" for name in names for rater in "ab"], ["xy" * count, "yy" * count])
    assert checked({"d.csv": text}, RATINGS, variables=names)[2:] == [
        *(f'"{name}": {TWO_LABELS}' for name in names[:12]),
        *rest,
        'First item, "line 2":',
        *(f'"{name}": "a" gave "x", "b" gave "y"' for name in names[:12]),
    ]


@pytest.mark.parametrize(("count", "ending"), [(10, '"r9" gave "x"'), (13, '"r9" gave "x", and 3 more')])
def test_ten_ratings_are_shown_and_the_rest_counted(checked, count, ending):
    names = [f"r{number}" for number in range(count)]
    assert checked({"d.csv": csv_text(names, ["x" * count, "y" * count])}, RATINGS, raters=names)[-1].endswith(ending)


def test_spans_are_counted_once_each(checked):
    text = "id,who,s,e,v / 1,a,0,2,x / 1,a,0,2,x / 1,a,4,6,y / 1,b,0,2,x / 2,a,,, / 2,b,1,3,y"
    lines = checked(text, LONG, type="spans", columns=LONG["columns"] | {"start": "s", "end": "e"})
    assert lines[0] == "2 items, 2 raters, 4 ratings, 4 spans"


A, B, *_ = opinions(1, raters=3, skill=0.65)
IDS = [f"P{number}" for number in range(60)]
IN_COLUMNS = csv_text(["id", "rater1", "rater2"], zip(IDS, A, B, strict=True))
IN_LINES = csv_text(["id", "coder", "code"], zip(IDS * 2, ["ann"] * 60 + ["bob"] * 60, A + B, strict=True))
IN_VOTES = "id,x,y\n" + "".join(f"P{n},{n % 4},{3 - n % 4}\n" for n in range(20))


@pytest.mark.parametrize(
    ("text", "keys", "shape"),
    [
        (IN_COLUMNS, LONG, "wide"),
        (IN_COLUMNS, LONG | {"columns": {"item": "id", "votes": ["x", "y"]}}, "wide"),
        (IN_COLUMNS, LONG | {"columns": {"item": "key"}, "raters": "anonymous"}, None),
        (IN_LINES, LONG, None),
        (IN_LINES, RATINGS | {"columns": {"frequency": "n"}}, "long"),
        (IN_VOTES, LONG | {"columns": {"item": "key", "votes": ["x", "y"]}}, None),
        (IN_VOTES, RATINGS, "one column of votes"),
    ],
    ids=range(7),
)
def test_a_refusal_names_a_shape_only_if_the_config_describes_another(checked, text, keys, shape):
    said = checked({"d.csv": text}, keys)
    assert said.startswith("d.csv")
    assert (f"Shape: {shape}" in said) if shape else ("Shape" not in said)


def test_a_variable_that_the_first_item_lacks_names_no_rater(checked):
    lines = checked("p_a,p_b,q_a,q_b / ,,x,y / x,x,y,y", RATINGS, variables=["p", "q"])
    assert (lines[-2].startswith('"p":'), "gave" in lines[-2], lines[-1]) == (
        True,
        False,
        '"q": "a" gave "x", "b" gave "y"',
    )


def test_counts_beside_a_file_have_no_first_item_and_no_labels(checked, tmp_path):
    arms = {"u": {"counts": [[3, 1], [0, 2]]}, "v": "d.csv"}
    assert checked("a,b / x,y / y,y", RATINGS, ratings=None, arms=arms)[1:] == ['Raters: "a", "b"', TWO_LABELS]
    assert "labels" not in run(tmp_path / "study.yaml", outputs="json").listings


@pytest.mark.parametrize(("sheet", "is_named"), [("lines", True), ("columns", False)])
def test_the_shape_named_is_that_of_the_configs_sheet(checked, sheet, is_named):
    workbook(
        **{
            name: [line.split(",") for line in text.splitlines()]
            for name, text in (("columns", IN_COLUMNS), ("lines", IN_LINES))
        }
    )
    assert ("Shape: long" in checked({}, RATINGS, ratings="d.xlsx", sheet=sheet)) is is_named


@pytest.mark.parametrize(("keys", "is_named"), [({}, True), ({"header_rows": 0}, False)])
def test_a_file_without_titles_is_named_unless_the_config_knows(checked, keys, is_named):
    said = checked({"d.csv": csv_text(["x", "x"], zip(A, B, strict=True))}, RATINGS | keys)
    assert (said.startswith("d.csv"), "The first row holds ratings, and no titles." in said) == (True, is_named)


def test_no_shape_is_looked_for_in_files_too_large(checked, monkeypatch):
    """Text is read in part, so it may be fifty times as long."""
    for most, is_named in ((len(IN_LINES) // 50 + 1, True), (len(IN_LINES) // 50 - 1, False)):
        monkeypatch.setattr("interjuge.cli.misfit.MOST_BYTES", most)
        assert ("Shape" in checked({"d.csv": IN_LINES}, RATINGS)) is is_named


def test_init_checks_a_draft_from_the_folder_where_it_saves_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path, {"data/d.csv": IN_COLUMNS})
    done = CliRunner().invoke(cli.interjuge, ["init", "data/d.csv", "--write", "studies/one.yaml"])
    assert (
        done.stderr.startswith("Understood: 60 items"),
        run("studies/one.yaml", outputs="json").analysis().items,
    ) == (True, 60)


@pytest.mark.parametrize(("typing", "watching"), [(True, True), (True, False), (False, True)])
def test_questions_take_someone_who_both_sees_them_and_types(monkeypatch, typing, watching):
    streams = {
        name: SimpleNamespace(isatty=lambda own=own: own) for name, own in (("stdin", typing), ("stderr", watching))
    }
    monkeypatch.setattr(drafting, "sys", SimpleNamespace(**streams))
    assert drafting.is_terminal() is (typing and watching)
