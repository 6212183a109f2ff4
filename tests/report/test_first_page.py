"""The verdict, the requirements, the table and the plot of the first page."""

from dataclasses import replace

import pytest

import interjuge
from interjuge.core.analysis import Distinct
from interjuge.core.scales import SCALES
from interjuge.findings import kinds as k
from interjuge.language.phrasebook import catalogue
from interjuge.report.document import Figure, Table
from interjuge.report.sections.assembly import document
from interjuge.report.sections.requirements import notice
from interjuge.report.sections.summary import first_page, subtitle, table
from interjuge.report.sections.verdict import one_line, verdict
from interjuge.report.writer import Writer
from tests.findings.staging import CONSTANT, having, in_arms, scored, sized, textbook, unshared, valued
from tests.report.parts import blocks, column, headings, lines, of, text, variables
from tests.support import PARADOX, TEXTBOOK, counted, frame, plain, rated

INFLATED = k.WholeExceedsArms(0.5, True)


def test_the_verdict_alone_says_that_the_only_result_is_undefined():
    results = counted(CONSTANT)
    assert text(blocks(results, "")).count("undefined") == 1
    assert "undefined" not in text(blocks(results, "Results in detail"))
    assert of(Figure, blocks(results, "")) == []
    assert plain(repr(results)) == "All items: κ = undefined, agreement 100.0%, n = 9"


def inflated(*values):
    whole = in_arms(*[TEXTBOOK] * len(values)).analysis()
    arms = tuple(valued(arm, value, (None, None)) for arm, value in zip(whole.arms, values, strict=True))
    return having(replace(whole, arms=arms), INFLATED)


@pytest.mark.parametrize(("arms", "form"), [(3, "Cohen’s kappa is"), (4, "Across 4 arms, Cohen’s kappa ranges")])
def test_an_inflated_verdict_lists_three_arms(arms, form):
    results = replace(textbook(), analyses=(inflated(*[0.5, 0.4, 0.5, 0.5][:arms]),))
    assert verdict(Writer(results)).startswith(form)


@pytest.mark.parametrize(("values", "span"), [((0.5, 0.3, 0.4), "0.30 to 0.50"), ((0.501, 0.502), "0.50")])
def test_the_terminal_leads_with_the_arms_of_an_inflated_whole(values, span):
    assert f"κ = {span} by arm; pooled 0.73 is inflated, no band," in plain(
        one_line(Writer(textbook()), inflated(*values))
    )


BANDS = "Bands are from the Landis and Koch scale."


def kappa(value):
    return valued(textbook().analysis(), value)


@pytest.mark.parametrize(
    ("readings", "expected"),
    [
        (
            lambda: [kappa(0.9), kappa(0.3), kappa(0.5)],
            "Cohen’s kappa ranges from 0.30 for “b” (fair agreement) to 0.90 for “a” (almost perfect agreement). "
            f"{BANDS} The results rest on 100 items.",
        ),
        (
            lambda: [kappa(0.501), kappa(0.502)],
            f"Cohen’s kappa is 0.50 for “a” and “b” (moderate agreement). {BANDS} The results rest on 100 items.",
        ),
        (
            lambda: [counted(CONSTANT).analysis(), kappa(0.5)],
            f"Cohen’s kappa is 0.50 for “b” (moderate agreement). {BANDS} The results rest on 9 to 100 items.",
        ),
        (
            lambda: [counted(CONSTANT).analysis()] * 2,
            "No coefficient is defined for these ratings; the findings below say why. The results rest on 9 items.",
        ),
        (
            lambda: [kappa(0.5), valued(scored().analysis(), 0.8, (0.77, 0.85))],
            "Cohen’s kappa is 0.50 for “a” (moderate agreement). The ICC is 0.80 for “b” (good reliability). Bands "
            "are from the Landis and Koch scale and the Koo and Li scale. The results rest on 6 to 100 items.",
        ),
        (lambda: [sized(kappa(0.5), items=120), kappa(0.5)], "The results rest on 100 items, out of 120."),
        (lambda: [replace(kappa(0.5), distinct=Distinct(50, 50, 50)), kappa(0.5)], "rest on 50 to 100 items."),
        (
            lambda: [inflated(0.3, 0.4), valued(scored().analysis(), 0.8, (0.77, 0.85))],
            "gets no band. As for the rest, the ICC is 0.80 for “b” (good reliability). Bands are from the Koo and "
            "Li scale. The results rest on 6 to 200 items.",
        ),
        (
            lambda: [inflated(0.3, 0.4), kappa(0.5)],
            f"As for the rest, Cohen’s kappa is 0.50 for “b” (moderate agreement). {BANDS} The results rest on 100 to "
            "200 items.",
        ),
        (lambda: [inflated(0.3, 0.4)] * 2, "that value gets no band. The results rest on 200 items."),
        (
            lambda: [inflated(0.3, 0.4), inflated(0.5, 0.4), inflated(0.4, 0.4)],
            "For 3 variables, pooling the arms inflates the value, which gets no band: they are read by arm. "
            "Cohen’s kappa ranges from 0.30 for “a” in the arm “a” (fair agreement) to 0.50 for “b” in the arm “a” "
            f"(moderate agreement). {BANDS} The results rest on 200 items.",
        ),
        (
            lambda: [inflated(0.3, 0.3)] * 3,
            f"0.30 for 6 results (fair agreement). {BANDS} The results rest on 200 items.",
        ),
        (
            lambda: [kappa(0.9), kappa(0.3), kappa(0.901)],
            f"to 0.90 for “a” and “c” (almost perfect agreement). {BANDS} The results rest on 100 items.",
        ),
    ],
    ids=range(13),
)
def test_the_verdict_on_several_variables(readings, expected):
    assert plain(verdict(Writer(variables(*readings()))))[-len(expected) :] == expected


def test_among_variables_an_inflated_one_lists_two_arms():
    said = verdict(Writer(variables(inflated(0.3, 0.4), inflated(0.3, 0.4, 0.5))))
    assert "“a”, Cohen’s kappa is, by arm, 0.30 in “a” and 0.40 in “b”. On" in said
    assert "“b”, across 3 arms, Cohen’s kappa ranges from 0.30 in “a” to 0.50 in “c”. On" in said


def test_no_shared_item_gives_no_basis():
    results = unshared()
    assert verdict(Writer(results)).endswith("is undefined, because no item had the ratings that it needs.")
    assert lines(blocks(results, "Results in detail")) == [
        "No item here has two ratings, so there is no agreement to measure."
    ]
    assert "Reading the scale" not in headings(blocks(results))


def test_the_subtitle():
    assert subtitle(Writer(textbook(date="May 2020"))) == "2 raters · 100 items · May 2020"
    results = variables(sized(kappa(0.5), paired=80), sized(kappa(0.5), items=120))
    assert subtitle(Writer(results)) == "2 raters · 80 to 100 items compared, of 120 · 2 variables"
    results = rated("x y x -", "x y y -", "- - - x", categories=["x", "y"], overlap="partial")
    assert subtitle(Writer(results)) == "2 raters · 3 items compared, of 4"
    assert subtitle(Writer(in_arms(TEXTBOOK))) == "2 raters · 100 items"


@pytest.mark.parametrize(
    ("titles", "title"),
    [({}, "Inter-rater agreement"), ({"fr": "Titre"}, "Titre"), ({"fr": "Titre", "en": "Own"}, "Own")],
)
def test_the_title_falls_back_on_another_language(titles, title):
    results = textbook()
    assert document(replace(results, study=replace(results.study, titles=titles))).title == title


@pytest.mark.parametrize(
    ("table", "require", "expected"),
    [
        (
            TEXTBOOK,
            {"agreement": 0.855, "items": 100},
            "met. As required, observed agreement is at least 85.5% and the number of items compared is at least 100.",
        ),
        (
            TEXTBOOK,
            {"items": 1000},
            "not met. All items: the number of items compared is 100, under the required 1,000.",
        ),
        (
            TEXTBOOK,
            {"estimate": 0.8, "items": 9},
            "not met. All items: the coefficient is 0.73, under the required 0.80. The rest are met.",
        ),
        (TEXTBOOK, {"estimate": 0.855}, "not met. All items: the coefficient is 0.733, under the required 0.855."),
        (
            TEXTBOOK,
            {"ci_low": 0.57},
            "not met. All items: the lower confidence limit is 0.5699, under the required 0.57.",
        ),
        (
            [[3999, 1001], [1000, 4000]],
            {"agreement": 0.8},
            "not met. All items: observed agreement is 79.99%, under the required 80%.",
        ),
        (CONSTANT, {"estimate": 0.5}, "not met. All items: the coefficient is undefined, and 0.50 is required."),
    ],
)
def test_the_requirements_in_words(table, require, expected):
    (paragraph,) = notice(Writer(counted(table, require=require)))
    assert (text([paragraph]), paragraph.style) == (
        f"Requirements {expected}",
        "unmet" if "not met" in expected else "met",
    )


@pytest.mark.parametrize(("arms", "ending"), [(5, "0.90."), (6, "0.90. One more shortfall is marked in the table.")])
def test_six_shortfalls_are_spelt_out(arms, ending):
    said = text(notice(Writer(in_arms(*[TEXTBOOK] * arms, require={"estimate": 0.9}))))
    assert (said.count("under the required"), said[-len(ending) :]) == (6, ending)


@pytest.mark.parametrize(
    ("require", "judgements", "ending"),
    [
        ({"agreement": 0.5}, ["met"] * 3, "In all 3 results, observed agreement is at least 50%."),
        (
            {"estimate": 0.1},
            ["met", "met", "not judged"],
            "at least 0.10. The coefficient of all arms together is inflated, and is not judged.",
        ),
        ({"estimate": 0.1, "items": 5000}, ["not met"] * 3, "is inflated, and is not judged. The rest are met."),
    ],
)
def test_only_the_coefficient_of_an_inflated_whole_is_set_aside(require, judgements, ending):
    results = in_arms([[900, 50], [30, 20]], [[20, 30], [50, 900]], require=require)
    assert column(table(Writer(results), results.current), "Requirement") == judgements
    assert text(notice(Writer(results))).endswith(ending)


@pytest.mark.parametrize(("arms", "fits"), [(8, True), (9, False)])
def test_past_nine_rows_the_findings_and_the_note_come_before_the_table(arms, fits):
    page, _ = first_page(Writer(in_arms(PARADOX, *[TEXTBOOK] * (arms - 1))))
    (summary,) = of(Table, page)
    assert (page[1] is summary, "†" in summary.note, "†" not in summary.caption) == (fits,) * 3


def test_different_coefficients_get_a_column_of_symbols_and_a_panel_for_each_scale():
    results = variables(textbook().analysis(), scored().analysis(), counted(CONSTANT).analysis())
    page = first_page(Writer(results))[0]
    (summary,) = of(Table, page)
    assert (column(summary, 5), column(summary, "Value")[::2]) == (["κ", "ICC", "κ"], ["0.73", "undefined"])
    assert (summary.note.partition(":")[0], summary.note.count("."), summary.align) == ("Prevalence", 1, "lrlrrlrrl")
    (figure,) = of(Figure, page)
    assert figure.caption.endswith("over the bands of the Landis and Koch scale and the Koo and Li scale.")
    assert [label.text for label in figure.drawing.labels if label.x == 0] == ["κ", "a", "c", "ICC", "b"]


def test_a_note_is_there_if_any_result_needs_it():
    weighted = counted([[9, 1, 0], [1, 9, 1], [0, 1, 9]], type="ordinal").analysis()
    results = variables(weighted, replace(kappa(0.5), scale=SCALES["krippendorff"]))
    summary = table(Writer(results), results.current)
    assert "Observed and expected agreement are exact here" in summary.note
    assert column(summary, "95% CI")[1].startswith("0.570 to ")


@pytest.mark.parametrize(("count", "rows"), [(42, [42]), (44, [22, 22])])
def test_a_long_plot_is_cut_evenly(count, rows):
    figures = of(Figure, first_page(Writer(variables(*[kappa(0.5)] * count)))[0])
    assert [sum(label.x == 0 and label.text != "κ" for label in figure.drawing.labels) for figure in figures] == rows


def test_names_of_results():
    writer, variable = Writer(textbook()), textbook().analysis().variable
    names = [
        writer.variable(replace(variable, name=name, label=label)) for name in (None, "v") for label in (None, "spam")
    ]
    assert names == [None, "spam", "v", "v: spam"]


def test_the_verdict_has_the_decimals_of_the_scale():
    assert "is 0.733 (95% CI, 0.570 to " in plain(verdict(Writer(textbook(scale="krippendorff"))))


def test_arms_do_not_widen_the_subtitles_range_and_an_item_counts_once():
    assert subtitle(Writer(in_arms(TEXTBOOK, CONSTANT))) == "2 raters · 109 items · 2 arms"
    shared = replace(kappa(0.5), distinct=Distinct(60, 50, 50))
    assert verdict(Writer(variables(shared, sized(kappa(0.5), items=50, paired=50)))).endswith(
        "on 50 items, out of 60."
    )


def test_a_long_table_keeps_its_caption_before_its_note():
    results = in_arms(PARADOX, *[TEXTBOOK] * 8)
    assert table(Writer(results), results.current).caption.startswith("Cohen’s kappa. Bands are from the Landis")


def test_items_compared_are_set_against_all_only_if_no_variable_has_them_all():
    assert subtitle(Writer(variables(sized(kappa(0.5), paired=80), kappa(0.5)))).startswith(
        "2 raters · 80 to 100 items ·"
    )


def test_three_inflated_variables_rank_their_arms_whatever_their_order():
    said = verdict(Writer(variables(inflated(0.4, 0.4), inflated(0.5, 0.4), inflated(0.4, 0.3))))
    assert "from 0.30 for “c” in the arm “b” (fair agreement) to 0.50 for “b” in the arm “a”" in said


def test_a_facet_brings_its_own_words(monkeypatch):
    for facet, key in (("arm", "names.all_arms"), ("round", "names.round")):
        monkeypatch.setitem(catalogue("en"), f"facets.{facet}.{key}", f"own {facet}")
    table = frame(round="1 1 2 2", arm="p q p q", A="x y x y", B="x y x y")
    keys = {"raters": ["A", "B"], "categories": ["x", "y"], "columns": {"round": "round", "arm": "arm"}}
    results = interjuge.analyze(table, **keys)
    assert Writer(results).dated_place(results.analysis()) == "own arm, own round"


def test_only_a_gapless_scale_adds_decimals_at_a_limit():
    studies = [textbook(scale=scale) for scale in ("cicchetti", "fleiss")]
    assert [Writer(own).coefficient(0.754, own.analysis().places) for own in studies] == ["0.75", "0.754"]


def test_a_figure_that_has_no_band_gets_no_more_decimals_at_a_limit():
    assert Writer(textbook(scale="fleiss")).coefficient(0.754) == "0.75"
