"""What a draft says, line by line, and that each of its alternatives does what its words say."""

import io
import re
from pathlib import Path

import pytest
import yaml
from pytest import approx

from interjuge.cli.drafting import Terminal
from interjuge.core.problem import problem
from interjuge.draft import draft
from tests.draft.made import ids, rater, table, titled, workbook
from tests.support import csv_text, plain_kappa

IDS, A, B, C = ids(100), rater(), rater(6, start=3), rater(10, start=20)
HEAD = "# Drafted by `interjuge init`. Paths start from the folder where you save this file."
FOOT = ["# title: Inter-rater agreement", "# language: fr", "# describe: {raters: physicians, items: patients}"]


def test_a_whole_draft(drafted):
    first, second = ["no"] * 60 + ["yes"] * 39 + ["NA"], ["no"] * 55 + ["yes"] * 45
    found = drafted(titled("id|rater1|rater2|site", [IDS, first, second, "uv" * 50]))
    assert found.text.splitlines() == [
        HEAD,
        '# Shape: wide, one column for each rater. The raters are "rater1", "rater2".',
        "ratings: d.csv",
        "raters: [rater1, rater2]",
        "columns:",
        "  item: id",
        '# Ratings found: "no" (115), "yes" (84)',
        "categories: [yes, no]  # the first is the positive one",
        '# Columns not used: "site".',
        '# To split the results, set `arm` under `columns` to one of "site".',
        *FOOT,
    ]


def repeated():
    return titled("id|coder|code", [[*IDS, *IDS, "P0", "P1"], ["ann"] * 100 + ["bob"] * 102, [*A, *B, "y", "x"]])


def test_alternatives_are_numbered_from_one_and_each_does_what_it_says(drafted):
    text = drafted(repeated()).text
    assert "# 2 rows repeat an item that the same rater has already rated. Which rating counts?\nundecided_" in text
    assert "\n\n## 1. The first.\n# duplicates: first\n\n## 2. The last.\n# duplicates: last\n\n" in text
    assert drafted(repeated()).keep("The first").value() == approx(plain_kappa(A, B))
    assert drafted(repeated()).keep("The last").value() == approx(plain_kappa(A, ["y", "x", *B[2:]]))


@pytest.mark.parametrize("answer", range(4))
def test_each_answer_on_doubtful_labels_gives_its_own_keys(drafted, answer):
    first, second = (rater(wrong, labels=["present", "absent"]) for wrong in (0, 6))
    first[10], second[21] = "presnt", "skipped"
    drafted(titled("id|rater1|rater2", [IDS, first, second]))
    found = draft([Path("d.csv")], None, ask=lambda _table, _question, answers: answer if len(answers) == 4 else 0)
    keys, (is_rated, is_apart) = yaml.load(found.text, yaml.BaseLoader), divmod(answer, 2)
    assert (found.open_questions, "undecided" in found.text) == ([], False)
    assert (keys.get("missing"), keys.get("recode")) == (
        None if is_rated else ["skipped"],
        None if is_apart else {"presnt": "present"},
    )
    assert set(keys["categories"]) == {"present", "absent", *["skipped"] * is_rated, *["presnt"] * is_apart}


def test_a_question_left_open_stays_beside_one_that_is_answered(drafted):
    table = repeated()
    table["code"][7] = "skipped"
    drafted(table)
    found = draft(
        [Path("d.csv")], None, ask=lambda _table, question, _answers: 1 if "duplicates" in question.code else None
    )
    assert (re.findall(r"(?m)^undecided_(\w+)", found.text), len(found.open_questions)) == (["labels"], 1)
    assert "\nduplicates: last\n" in found.text


def test_the_sheet_that_is_read_and_those_that_are_not_are_named(drafted):
    rows = [("id", "rater1", "rater2"), *zip(IDS, A, B, strict=True)]
    text = drafted(workbook(notes=[("Read me",), ("first",)], data=rows)).text
    assert ('This is the sheet "data".' in text, '# Sheets not used: "notes".' in text) == (True, True)


def test_a_file_without_titles_says_so(drafted):
    assert "The first row holds ratings, and no titles." in drafted(csv_text(["x", "x"], zip(A, B, strict=True))).text


def test_only_files_in_rounds_are_said_to_be_rounds(drafted):
    files = {name: titled("id|label", [IDS, own]) for name, own in (("ann", A), ("bob", B))}
    assert "are rounds" not in drafted(**files).text


def test_a_label_that_is_one_of_several_columns_keeps_the_other_variables(drafted):
    given = [*rater(labels="abc"), *rater(9, labels="abc")]
    ticks = [[int(own == label) for own in given] for label in "abc"]
    cells = [IDS * 2, ["ann"] * 100 + ["bob"] * 100, A + B, *ticks, A + C]
    found = drafted(titled("id|rater|tone|topic_a|topic_b|topic_c|mood", cells))
    assert list(found.keys["variables"]) == ["tone", "topic", "mood"]
    expected = [plain_kappa(A, B), plain_kappa(given[:100], given[100:]), plain_kappa(A, C)]
    assert [own.result.estimate for own in found.run().analyses] == approx(expected)


def test_a_sheet_for_each_occasion_of_several_raters(drafted):
    first, second = ([("id", "rater1", "rater2"), *zip(IDS, *own, strict=True)] for own in ((A, B), (C, A)))
    found = drafted(workbook(session1=first, session2=second)).keep("are occasions").run()
    assert (found.occasions, found.analysis().result.estimate) == (("session1", "session2"), approx(plain_kappa(A, B)))


def test_occasions_that_are_numbered_are_put_in_order(drafted):
    cells = [IDS * 3, [name for name in ("day 10", "day 2", "day 7") for _ in IDS], A + B + C]
    assert drafted(titled("id|visit|label", cells)).keep("are occasions").run().occasions == (
        "day 2",
        "day 7",
        "day 10",
    )


def test_an_export_for_each_round(drafted):
    for number, second in ((1, B), (2, C)):
        records = [
            f'{{"_input_hash": {number}{at}, "_annotator_id": "{who}", "answer": "accept", "accept": ["{label}"]}}\n'
            for who, own in (("ann", A), ("bob", second))
            for at, label in enumerate(own)
        ]
        Path(f"round{number}.jsonl").write_text("".join(records))
    results = drafted([Path("round1.jsonl"), Path("round2.jsonl")]).run()
    assert [(own.round, own.result.estimate) for own in results.analyses] == [
        ("1", approx(plain_kappa(A, B))),
        ("2", approx(plain_kappa(A, C))),
    ]


def test_a_variable_keeps_its_own_scale_marks_and_title(drafted):
    grades = rater(labels="1245"), rater(6, labels="1245")
    sizes = [[round(n / 7 + shift, 2) for n in range(100)] for shift in (0, 0.1)]
    titles = "id|tone_ann|tone_bob|grade_ann|grade_bob|size_ann|size_bob"
    found = drafted(titled(titles, [IDS, A, B, *grades, *sizes])).keys["variables"]
    assert [(own.get("type"), own.get("categories")) for own in found.values()] == [
        (None, ["y", "x"]),
        ("ordinal", [*"12345"]),
        ("continuous", None),
    ]


def test_the_first_rows_are_cut_to_the_terminal(drafted, capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("2.\n"))
    wide = table({"id": ids(9), "text": ["a  long\ntext, " * 3] * 9} | {f"column{n}": "x" * 9 for n in range(20)})
    assert Terminal("en")(wide, problem("draft.doubts.items"), [problem("draft.options.first")] * 2) == 1
    _, titles, *rows = capsys.readouterr().err.partition("\n\n")[0].splitlines()
    assert (len(rows), len(titles), titles[-1]) == (5, 2 + 118, "…")
    assert rows[0].startswith("  P0  a long text, a lo…  x        x")


def test_titles_in_another_case_are_one_column(drafted):
    found = drafted(
        ann=titled("ID|Label|n", [IDS, A, "u" * 100]), bob=titled("n|id|label", ["u" * 100, IDS[::-1], B[::-1]])
    )
    assert (found.asks, found.value()) == (False, approx(plain_kappa(A, B)))


def test_a_group_of_items_in_a_long_file_is_an_arm(drafted):
    found = drafted(
        titled("id|rater|arm|label", [IDS * 2, ["ann"] * 100 + ["bob"] * 100, ("u" * 50 + "v" * 50) * 2, A + B])
    )
    assert found.run().analysis(arm="v").result.estimate == 1


def test_a_mean_is_offered_for_repeats_only_if_every_variable_is_a_score(drafted):
    sizes = [round(n % 100 / 7 + n // 100 / 10, 2) for n in range(202)]
    assert "Their mean" in drafted(repeated() | {"code": sizes}).text
    assert "Their mean" not in drafted(repeated() | {"size": sizes}).text


def test_occasions_that_stand_last_in_the_titles_of_one_variable(drafted):
    found = drafted(titled("id|ann_day1|ann_day2|bob_day1|bob_day2", [IDS, A, C, B, A])).keep("are occasions")
    assert 'The raters are "ann", "bob". "day1", "day2" are occasions' in found.text
    assert found.value() == approx(plain_kappa(A, B))
