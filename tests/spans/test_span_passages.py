"""The disputed passages against plain loops: their ends, their class, their order and each rater's cell. Seeded."""

import polars as pl
import pytest

import interjuge
from interjuge.report.layouts import workbook
from tests.spans.plain import COLUMNS, KEYS, analysed, drawn, table, trimmed


def way(spans):
    """Of the panel's spans in a passage, each as (start, end, label, rater)."""
    if len({own[3] for own in spans}) == 1 or len({own[:3] for own in spans}) == 1:
        return "missed"
    if len({own[:2] for own in spans}) == 1:
        return "label"
    return "boundary" if len({own[2] for own in spans}) == 1 else "both"


def passages(texts, given, raters, voters):
    for name, ratings in trimmed(texts, given).items():
        panel, joined = [own for rater, own in ratings.items() if rater in voters], []
        if len(panel) < 2:
            continue
        for span in sorted((*span, rater) for rater, own in ratings.items() for span in own - set.intersection(*panel)):
            if not joined or span[0] >= max(own[1] for own in joined[-1]):
                joined.append([])
            joined[-1].append(span)
        for spans in joined:
            if theirs := [own for own in spans if own[3] in voters]:
                cells = {
                    rater: "\n".join(f"{label} {a}-{b}: {texts[name][a:b]}" for a, b, label, by in spans if by == rater)
                    or "∅"
                    for rater in ratings
                }
                yield name, spans[0][0], max(own[1] for own in spans), way(theirs), *map(cells.get, raters)


@pytest.mark.parametrize(
    ("raters", "reference", "voters"),
    [("AB", None, "AB"), ("AB", "B", "AB"), ("ABC", None, "ABC"), ("ABCD", "A", "BCD")],
)
def test_each_passage(raters, reference, voters):
    texts, given = drawn(8, raters, documents=40)
    found = analysed(texts, given, reference=reference).disagreements()
    expected = list(passages(texts, given, raters, voters))
    assert len({row[3] for row in expected}) == 4
    assert found.select("item", "start", "end", "dispute", *raters).rows() == expected


@pytest.mark.parametrize("most", [5, 1_000])
def test_the_latest_round_comes_first_and_the_workbook_has_only_a_documents_last(most, monkeypatch):
    monkeypatch.setattr(workbook, "MOST_ROWS", most)
    texts, first = drawn(2, "AB")
    second = {name: {"A": first[name]["B"], "B": first[name]["A"][1:]} for name in texts if len(first[name]) == 2}
    second = dict(list(second.items())[:4])
    rows = pl.concat(table(texts, own).with_columns(round=number) for number, own in enumerate((first, second), 1))
    results = interjuge.analyze(rows, **KEYS | {"columns": COLUMNS | {"round": "round"}, "same_items": True})
    every = [
        (own[0], n, *own[1:3]) for n, given in (("2", second), ("1", first)) for own in passages(texts, given, "", "AB")
    ]
    assert results.disagreements().select("item", "round", "start", "end").rows() == every
    last, sheet = [own for own in every if own[1] == "2" or own[0] not in second], results.listings["spans"]
    assert ([row[:4] for row in sheet.rows], sheet.found) == (last[:most], len(last))


@pytest.mark.parametrize(("length", "mark"), [(200, ""), (201, "…")])
def test_sixty_characters_stand_on_each_side_and_a_long_quote_is_cut(length, mark):
    text = "".join(map(str, range(200)))
    found = analysed({"d": text}, {"d": {"A": [(70, 70 + length, "x")], "B": []}}).disagreements()
    assert found.select("before", "passage", "after", "A").rows() == [
        (text[10:70], text[70:][:length], text[70 + length :][:60], f"x 70-{70 + length}: {text[70:270]}{mark}")
    ]


def test_no_rater_and_no_context_passes_for_one_of_our_columns():
    rows = table({"d": "ab cd"}, {"d": {"Passage": [(0, 2, "x")], "end": [], "kim": []}})
    rows = rows.with_columns(kim=pl.lit("k"), Before=pl.lit("b"), site=pl.lit("s"))
    results = interjuge.analyze(rows, **KEYS | {"columns": COLUMNS | {"context": ["kim", "Before", "site"]}})
    assert set(results.disagreements().columns[-3:]) == {"Passage", "end (rater)", "kim"}
    assert set(results.listings["spans"].titles[7:]) == {
        *("Passage (rater)", "end (rater)", "kim", "kim (context)", "Before (context)", "site", "Note")
    }


@pytest.mark.parametrize("count", [50, 51])
def test_up_to_fifty_raters_have_a_column_each(count):
    given = {"d": {f"r{number}": [(0, 2, "x")] * (number == 1) for number in range(count)}}
    found = analysed({"d": "ab cd"}, given).disagreements()
    assert found.columns[7:] == ([*given["d"]] if count == 50 else ["ratings"])
    assert count == 50 or found["ratings"][0].startswith("r0: ∅\nr1: x 0-2: ab\nr2: ∅\n")


def test_a_document_that_only_the_reference_and_one_of_a_panel_saw_has_no_dispute():
    given = {"d": {"A": [(0, 2, "x")], "B": [], "G": []}, "e": {"A": [(0, 2, "x")], "G": [(0, 2, "y")]}}
    assert analysed({"d": "ab cd", "e": "ef gh"}, given, reference="G").disagreements()["item"].to_list() == ["d"]
