"""What the report says of candidates, of raters at chance, and of the team over the rounds."""

import io
from random import Random

import openpyxl
import pytest

import interjuge
from interjuge.findings import kinds
from interjuge.report.document import Figure, Table
from tests.report.parts import blocks, captioned, column, of, text
from tests.support import frame, refusal, said

HEADING = "Candidates against the panel"


def labelled(skills, items=200, seed=1, **more):
    """Each gives the true one of three labels that often, and else any."""
    draws = Random(seed)
    truth = draws.choices("xyz", [3, 2, 1], k=items)
    given = {
        who: [x if draws.random() < skill else draws.choice("xyz") for x in truth] for who, skill in skills.items()
    }
    return given | more


def on_trial(candidates, skill=0.8, items=200, **keys):
    table = labelled(dict.fromkeys("ABC", skill) | candidates, items, arm=["p", "q"] * (items // 2))
    table |= {"lazy": ["x"] * items}
    keys = {"categories": list("xyz"), "candidates": list(candidates)} | keys
    return interjuge.analyze(frame(**table), raters=list("ABC"), **keys)


def test_each_verdict_is_on_the_first_page_in_the_table_and_in_the_wording():
    results = on_trial({"good": 1, "bad": 0.3, "near": 0.77})
    page = said(results)[1]
    assert "3 raters · 200 items · 3 candidates" in page
    assert "The candidate “good” is as good as the panel, within a margin of 0.05. The candidate “bad” is worse" in page
    assert "For “near”, the comparison with the panel was inconclusive." in results.wording().short
    table, found = of(Table, blocks(results, HEADING))[0], results.to_dict()["analyses"][0]["candidates"]
    assert column(table, "Verdict") == ["as good", "worse", "inconclusive"]
    for title, key in (("With the panel", "candidate"), ("Within the panel", "panel")):
        figures = ["{estimate:.2f} ({ci_low:.2f} to {ci_high:.2f})".format(**own["statistics"][key]) for own in found]
        assert column(table, title) == figures
    assert (
        f"against {figures[0]} within the panel: a difference of {column(table, 'Difference')[0]}."
        in results.wording().full
    )
    assert "lower limit of that interval was above −0.05" in results.wording().methods
    assert "Calderon N" in said(results)[0]


def test_the_margin_is_the_studys_own():
    results = on_trial({"near": 0.77}, margin=0.3)
    assert "“near” is as good as the panel, within a margin of 0.30" in said(results)[1]


def test_the_figure_puts_a_worse_candidate_left_of_the_panel():
    (figure,) = of(Figure, blocks(on_trial({"bad": 0.3}), HEADING))
    band, _, interval, _ = (float(shape.path[1:].split()[0]) for shape in figure.drawing.shapes[1:])
    assert interval < band
    assert [label.text for label in figure.drawing.labels][-2:] == ["bad", "worse"]


def test_a_candidate_who_always_gives_the_common_label_is_worse_however_few_the_items():
    results = interjuge.analyze(
        frame(A="x x x y", B="x x y y", M="x x x x"), raters=["A", "B"], candidates="M", categories=["x", "y"]
    )
    assert (
        "That candidate gave the same rating to every item. The candidate “M” agreed with the panel less"
        in results.wording().full
    )
    assert "needs a rater with 30 of the items" in of(Table, blocks(results, HEADING))[1].note


def test_being_as_good_as_a_panel_at_chance_is_no_praise():
    assert "the panel itself is not shown to agree beyond chance" in said(on_trial({"m": 0}, skill=0, margin=0.3))[1]


def test_of_many_candidates_the_wording_gives_the_range_and_the_best():
    full = on_trial({f"m{n}": n / 5 for n in range(1, 6)}).wording().full
    assert ("kappas with the panel ranged from" in full, full.count("kappa between “m"), "between “m5”" in full) == (
        True,
        1,
        True,
    )


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("kind", ["ordinal", "multilabel", "continuous"])
def test_every_kind_in_each_arm(kind, language):
    scale = {"categories": None, "recode": {"x": 1, "y": 2, "z": 4}} if kind == "continuous" else {}
    results = on_trial({"good": 1, "bad": 0.2}, type=kind, columns={"arm": "arm"}, language=language, **scale)
    heading = HEADING if language == "en" else "Comparaison des candidats au panel"
    verdicts, beside, *others = of(Table, blocks(results, heading))
    assert (len(verdicts.rows), len(others), len(of(Figure, blocks(results, heading)))) == (
        6,
        4 * (kind == "multilabel"),
        1,
    )
    assert any("Spearman" in title for title in beside.header) is (kind != "multilabel")


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"candidates": ["Mm"]}, 'no rating by "Mm". Did you mean "M"'),
        ({"candidates": ["M", "B"]}, "there is only one"),
        ({"candidates": ["M", "m"]}, '"m" is listed twice'),
        ({"candidates": ["M"], "reference": "m"}, "is also the reference"),
        ({"candidates": ["M"], "margin": 5}, "found 5. Give a number from 0 to 0.5"),
        ({"epsilon": 0.1}, "this applies to `candidates`"),
        (
            {"candidates": ["M"], "where": {"id": ["1", "9"]}},
            'the candidate "M" rated no item that two of the panel rated',
        ),
        ({"candidates": ["M"], "raters": "anonymous", "columns": {"item": "id", "rating": "l"}}, "named raters"),
    ],
)
def test_trials_that_cannot_be_held(tmp_path, keys, message):
    files = {"d.csv": "id,who,l\n1,A,x\n1,B,y\n2,A,x\n2,B,x\n2,M,x\n9,M,y\n"}
    usual = {"ratings": "d.csv", "columns": {"item": "id", "rater": "who"}, "categories": ["x", "y"]}
    assert message in refusal(tmp_path, files, **usual | keys)


def test_a_wildcard_passes_over_a_candidate():
    results = interjuge.analyze(
        frame(A="x y y", B="x y x", M="x x y"), raters=["*"], candidates=["M"], categories=["x", "y"]
    )
    assert results.analysis().raters == ("A", "B")


def in_rounds(*teams):
    rows = [
        (f"{number}-{item}", number, who, label)
        for number, team in enumerate(teams, 1)
        for who, own in labelled(team, seed=number).items()
        for item, label in enumerate(own)
    ]
    table = frame(**dict(zip(["id", "r", "who", "l"], zip(*rows, strict=True), strict=True)))
    return interjuge.analyze(table, columns={"item": "id", "round": "r", "rater": "who"}, categories=list("xyz"))


FIRST = {"w9": 0.9, "w10": 0.9, "w3": 0.9}


def test_every_rater_at_chance_is_named_with_the_value_without_them_all():
    results = in_rounds(FIRST | {"w1": 0, "w2": 0})
    found, without = results.analysis().finding(kinds.RatersAtChance), in_rounds(FIRST).analysis().result.estimate
    assert (found.raters, found.share, found.without) == (("w1", "w2"), 0.4, pytest.approx(without))
    assert f"no better than chance: D and E. Without them all, Fleiss’ kappa would be {without:.2f}" in said(results)[1]
    rows = list(openpyxl.load_workbook(io.BytesIO(results.render("xlsx")))["Raters"].values)
    assert [(*row[:2], row[-1]) for row in rows[1:4]] == [
        ("w1", "D", "No better than chance"),
        ("w2", "E", "No better than chance"),
        ("w3", "C", None),
    ]


def test_a_letter_stays_with_its_rater_when_others_join():
    before, after = in_rounds(FIRST), in_rounds(FIRST, {"w0": 0.9, "w3": 0.9, "w9": 0.9})
    assert before.aliases == {"w9": "A", "w10": "B", "w3": "C"}
    assert after.aliases == before.aliases | {"w0": "D"}
    section = blocks(after, "Round by round")
    assert "D joined in round “2”. B rated nothing in round “2”." in text(section)
    table = captioned(section, "Each rater’s κ")
    kappas = {own.rater: f"{own.kappa:.2f} (200)" for own in after.analysis().profiles}
    assert (column(table, "Rater"), column(table, "Round 2")) == (
        list("ABCD"),
        [kappas["w9"], "–", kappas["w3"], kappas["w0"]],
    )


def test_a_verdict_says_what_makes_it_too_kind():
    table = labelled({"A": 0.9, "B": 0.9, "C": 0.9, "D": 0, "E": 0, "M": 0.8}, 400)
    table["M"][300:] = "-" * 100
    results = interjuge.analyze(frame(**table), raters=list("ABCDE"), candidates="M", categories=list("xyz"))
    assert "0.05. However, the panel includes raters who are no better than chance" in said(results)[1]
    assert "“M” rated only 75.0% of the items compared" in results.wording().short
    assert "No rating of the panel was missing." in results.wording().methods
