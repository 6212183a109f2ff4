"""What the report says of occasions, groups of raters, units, and a reference in several arms."""

import io
import re
from random import Random
from string import Formatter

import docx
import pytest
from PIL import Image
from scipy import stats

import interjuge
from interjuge.findings import kinds
from interjuge.language import LANGUAGES
from interjuge.language.phrasebook import catalogue
from interjuge.report.document import Table
from interjuge.report.drawing import Drawing
from interjuge.report.layouts.picture import png
from interjuge.report.sections.assembly import document
from tests.report import studies
from tests.report.parts import blocks, captioned, column, of, text
from tests.support import SHARED, frame, needs_shared, pages, plain, rated, said

RATERS = {"en": r"(?i)\braters?\b", "fr": r"(?i)évaluateur|accord interjuge"}
NEVER_IN_A_RETEST = (
    *("retest.", "design.", "summary.anonymous", "summary.groups", "columns.other_raters", "details.other_raters"),
    *("details.bland_altman_means", "coefficients.icc_intra", "wording.full.sem_between", "wording.with_reference"),
    *("wording.full.against_reference", "methods.choice.only_rater", "methods.choice.anonymous", "methods.aliases"),
    *("wording.methods.anonymous", "wording.methods.missing.first_reading", "wording.methods.missing.scores_repeated"),
)
NEVER_IN_A_RETEST += (
    "trial.",
    "workbook.sheets.raters",
    "findings.occasion_shift",
    "wording.occasion_shift",
    "wording.methods.tests.shift",
    "overview.medians.between",
    "overview.medians.within",
    "findings.excluded_items.first_reading",
)
NEVER_IN_A_RETEST += (  # spans have no occasions
    *("spans.", "marks.", "methods.intervals.documents", "findings.unmarked_or_unseen", "findings.nothing_marked"),
    *("raters.no_values", "findings.reference_gaps", "findings.main_dispute", "findings.confused_labels"),
)
OF_REAL_RATERS = ("wording.methods.excluded", "methods.aside.other_raters")
OF_A_NUMBERED_REFERENCE = "names.rater"


def analysed(study, **more):
    table, keys = study()
    return interjuge.analyze(table, **keys | more)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_test_retest_study_has_its_own_version_of_each_sentence_on_raters(language):
    messages = catalogue(language)
    own = {key.removeprefix("retest."): message for key, message in messages.items() if key.startswith("retest.")}
    assert own.keys() <= messages.keys()
    scores = {key.removeprefix("scores."): message for key, message in messages.items() if key.startswith("scores.")}
    words = [
        (key, " ".join(part for part, *_ in Formatter().parse(message)))
        for key, message in (*(messages | own).items(), *(scores | own).items())
        if not key.startswith("scores.")
    ]
    left = {key for key, message in words if re.search(RATERS[language], message)}
    assert {key for key in left if not key.startswith(NEVER_IN_A_RETEST + OF_REAL_RATERS)} == {OF_A_NUMBERED_REFERENCE}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("kind", ["continuous", "ordinal", "multilabel"])
@pytest.mark.parametrize("occasions", [2, 3])
def test_one_raters_report_never_speaks_of_raters(kind, occasions, language):
    table = frame(
        arm="a b " * 6,
        truth="1 2 3 " * 4,
        **{"1": "1 2 3 1 2 3 1 2 3 1 1 1", "2": "2 3 3 2 2 3 1 3 3 2 - 1", "3": "1 2 3 2 2 3 1 2 3 1 2 3"},
    )
    keys = {"type": kind} | ({} if kind == "continuous" else {"categories": [1, 2, 3]})
    keys |= {
        "columns": {"arm": "arm"},
        "reference": {"column": "truth"},
        "describe": {"raters": "nurses", "blinded": True},
    }
    whole = said(interjuge.analyze(table, occasions=[1, 2, 3][:occasions], **keys), language)[0].partition(
        catalogue(language)["headings.references"] + " "
    )[0]
    assert not re.search(RATERS[language] + "|nurses", whole)
    assert "test-retest" in whole.lower()


def test_the_first_table_has_a_column_for_each_arm():
    results = analysed(studies.readers)
    table = of(Table, blocks(results, ""))[0]
    assert (table.header, table.key) == (["", "CT", "MRI"], ("study",))
    for arm in ("CT", "MRI"):
        (found,) = (own for own in results.to_dict()["analyses"] if (own["variable"], own["arm"]) == ("call", arm))
        figures = [
            own["statistics"][own["headline"]] for own in (found, *found["rater_groups"], found["repeatability"])
        ]
        assert column(table, arm)[1:6] == [
            "{estimate:.2f} ({ci_low:.2f} to {ci_high:.2f})".format(**x) for x in figures
        ]


def in_arms(arms, **keys):
    draws = Random(1)
    rows = [(n // 12, *(n % 3 if draws.random() < 0.8 else 0 for _ in range(4))) for n in range(12 * arms)]
    table = frame(**dict(zip(["arm", "A", "B", "C", "D"], zip(*rows, strict=True), strict=True)))
    keys = {"raters": list("ABCD"), "rater_groups": {"x": ["A", "B"], "y": ["C"]}, "categories": [0, 1, 2]} | keys
    return interjuge.analyze(table, columns={"arm": "arm"}, **keys)


@pytest.mark.parametrize(
    ("arms", "titles"), [(1, ["n", "Observed agreement"]), (3, ["All arms", "Arm 0"]), (4, ["n", "Observed agreement"])]
)
def test_arms_of_different_items_stand_beside_the_whole_if_there_is_room(arms, titles):
    results = in_arms(arms)
    table = of(Table, blocks(results, ""))[0]
    assert (table.header[1:3], column(table, 0)[-3:]) == (
        titles,
        ["Inter-rater, all raters", "Within “x”", "Between “x” and “y”"],
    )
    groups = blocks(results, "Groups of raters")
    assert "Group “x”: A and B. Group “y”: C. The rater D is in no group" in text(groups)
    assert column(of(Table, groups)[0], 0).count("Within “x”") == arms + (arms > 1)


def test_many_groups_leave_their_pairs_to_the_details():
    results = in_arms(1, rater_groups={name.lower(): [name] for name in "ABCD"})
    assert "Between “a”" not in said(results)[1] + results.wording().full
    assert sum(name.startswith("Between") for name in column(of(Table, blocks(results, "Groups of raters"))[0], 0)) == 6


def test_a_rater_whose_own_value_is_undefined_is_named_and_left_out():
    table = frame(A_1="y y n n", A_2="y n n n", B_1="y y y y", B_2="y y y y", C_1="y n y n", C_2="y n y n")
    results = interjuge.analyze(table, raters=list("ABC"), occasions=[1, 2], categories=["y", "n"])
    assert "averaged over the raters) was 0.75 (" in results.wording().short
    assert "One rater’s value was undefined, and was left out of the mean." in results.wording().methods
    assert "The mean leaves out B, whose value is undefined." in of(Table, blocks(results, "Repeated readings"))[0].note


def against_the_truth(same_items):
    """A finds 18 of the 25 cases in CT and 8 in MRI. B finds them all."""
    truth = ["y"] * 25 + ["n"] * 15
    calls = [*(["y"] * 18 + ["n"] * 22), *(["y"] * 8 + ["n"] * 32)]
    table = frame(id=[*range(40)] * 2, arm=["CT"] * 40 + ["MRI"] * 40, A=calls, B=truth * 2, truth=truth * 2)
    keys = {"columns": {"item": "id", "arm": "arm"}, "reference": {"column": "truth"}, "same_items": same_items}
    return interjuge.analyze(table, raters=["A", "B"], categories=["y", "n"], **keys)


@pytest.mark.parametrize(("same_items", "pooled"), [(True, []), (False, [("All arms", "52.0%")])])
def test_sensitivity_is_given_in_each_arm(same_items, pooled):
    table = captioned(blocks(against_the_truth(same_items), "Raters"), "Each rater against the reference")
    rows = zip(column(table, "Rater"), column(table, "Arm"), column(table, "Sensitivity"), strict=True)
    assert [(arm, share.split()[0]) for rater, arm, share in rows if rater == "A"] == [
        ("CT", "72.0%"),
        ("MRI", "32.0%"),
        *pooled,
    ]


def test_with_the_same_items_no_sensitivity_is_pooled_over_the_arms():
    results = against_the_truth(same_items=True)
    assert "52.0%" not in said(results)[0].partition("Results in detail")[0]
    assert "MRI. The rater A finds only 32.0% of the 25 items" in said(results)[1]
    assert (
        "in the arm “CT”, sensitivity for “y” was 72.0% to 100.0% and specificity 100.0%, depending on the rater."
        in results.wording().full
    )


@pytest.mark.parametrize(
    ("unit", "english", "french"),
    [
        ("mm", "0.707\xa0mm (", "0,707\xa0mm ("),
        ("°", "0.707° (", "0,707° ("),
        ("%", "0.707% (", "0,707\xa0% ("),
        (None, "0.707 (", "0,707 ("),
    ],
)
def test_a_unit_is_written_as_the_language_does(unit, english, french):
    """Differences of 0, 1, −1, 2 and 0 and 0, so that the variance within items is 6 / 2 / 6."""
    results = rated("1 3 2 6 5 8", "1 2 3 4 5 8", type="continuous", unit=unit)
    assert f"measurement was {english}" in results.wording().full
    assert f"de mesure était de {french}" in results.wording(language="fr").full


@pytest.mark.parametrize(("gain", "verb"), [(1.2, "fell"), (0.8, "rose")])
def test_a_proportional_bias_is_said_with_its_direction(gain, verb):
    first = [10 + 3 * n + n % 3 for n in range(12)]
    results = rated(first, [round(gain * (10 + 3 * n), 1) for n in range(12)], type="continuous")
    assert results.analysis().finding(kinds.ProportionalBias).slope == pytest.approx(
        2 * (1 - gain) / (1 + gain), abs=0.03
    )
    assert f"The difference (A minus B) {verb} as the scores rose" in results.wording().full
    assert (
        not rated(first[:9], [gain * x for x in first[:9]], type="continuous")
        .analysis()
        .finding(kinds.ProportionalBias)
    )


def test_a_constant_offset_is_no_proportional_bias():
    first = [10.1 + 3.3 * n for n in range(12)]
    assert not rated(first, [x + 2.2 for x in first], type="continuous").analysis().finding(kinds.ProportionalBias)


def test_a_kappa_takes_no_decimals_from_the_scale_of_an_icc():
    """Kappa is 0.7477, which Koo and Li's limit of 0.75 would set apart."""
    cells = [("y", "y")] * 12 + [("y", "n")] * 3 + [("n", "y")] * 1 + [("n", "n")] * 16
    first, second = zip(*cells, strict=True)
    table = frame(call_a=first, call_b=second, size_a=range(32), size_b=[n + n % 2 for n in range(32)])
    variables = {"call": {"categories": ["y", "n"]}, "size": {"type": "continuous"}}
    assert repr(interjuge.analyze(table, raters=["a", "b"], variables=variables)).startswith("call: κ = 0.75 (")


def test_the_word_file_holds_the_tables_of_scores_and_their_plot():
    file = docx.Document(io.BytesIO(analysed(studies.repeats).render("docx")))
    captions = [own.text for own in file.paragraphs if own.style.name == "Caption"]
    starts = [
        "Table 1. Main results",
        "Table 2. What the guidelines",
        "Table 3. Coefficients and",
        "Table 4. Scores and",
        "Table 5. Each rater’s rel",
        "Table 6. Shift",
        "Table 7. The Koo and Li scale",
        "Figure 1. Bland-Altman",
    ]
    assert [caption[: len(start)] for caption, start in zip(captions, starts, strict=True)] == starts
    assert [shape.width.pt for shape in file.inline_shapes] == [487]


def test_a_picture_has_the_shapes_and_the_labels_of_its_drawing():
    drawing = Drawing(72, 72)
    drawing.boxes([(0, 0, 36, 18)], "#ff0000")
    drawing.lines([(0, 36, 72, 36)], "#0000ff", 2, dashed=True)
    drawing.text(72, 60, "mm", "end", 10, "#00ff00")
    image = Image.open(io.BytesIO(png(drawing)))
    seen = [image.getpixel(place) for place in ((290, 140), (310, 140), (12, 300), (33, 300), (54, 300))]
    assert (image.size, seen) == ((600, 600), [(255, 0, 0), (255, 255, 255), (0, 0, 255), (255, 255, 255), (0, 0, 255)])
    assert [len(image.crop((left, 450, left + 300, 600)).getcolors(999)) > 1 for left in (0, 300)] == [False, True]


@needs_shared
@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("reader-study", ["Within “senior”", "Intra-rater, pooled", "MDC (mm)", "99 lesions"]),
        ("goniometry", ["Intrajuge, KineB", "CMD (°)"]),
    ],
)
def test_a_whole_study_has_its_table_on_the_first_page(tmp_path, name, lines):
    interjuge.run(SHARED / "cases" / "studies" / name / "study.yaml", out=tmp_path, outputs="pdf")
    first = pages((tmp_path / "study.pdf").read_bytes())[0]
    assert [line for line in lines if line not in first] == []


def twice(shift=(0, 0), items=(30, 30), **keys):
    """A and B score 30 items, and then so many `items` again, each with a `shift`. Their noise cancels in pairs."""
    truth, table = [20 + 3 * n for n in range(30)], {}
    for rater, moved, count, step in zip("AB", shift, items, (1, 2), strict=True):
        noise = [(-1) ** (n // step) for n in range(30)]
        table[f"{rater}_1"] = [x + (n % 3) * step for n, x in enumerate(truth)]
        again = [x + e + moved for x, e in zip(table[f"{rater}_1"], noise, strict=True)]
        table[f"{rater}_2"] = again[:count] + ["-"] * (30 - count)
    return interjuge.analyze(frame(**table), raters=["A", "B"], occasions=[1, 2], type="continuous", unit="mm", **keys)


def test_a_shift_between_occasions_is_on_the_first_page_and_in_the_wording():
    results = twice(shift=(4, 0))
    found = results.analysis().finding(kinds.OccasionShift)
    # The differences are 4 ± 1, fifteen of each: t = 4 √29. The p-value is doubled for the two raters.
    assert (found.raters, found.least, found.p) == (("A",), 4, pytest.approx(4 * stats.t.sf(4 * 29**0.5, 29), abs=0))
    assert "occasion 2 minus occasion 1 is 4.00 mm for A (p < 0.0001)" in said(results)[1]
    assert "Scores shifted between the occasions" in results.wording().full
    assert not twice().analysis().finding(kinds.OccasionShift)
    assert not twice(shift=(4, 4), items=(9, 9)).analysis().finding(kinds.OccasionShift)


def test_the_shift_over_three_occasions_is_the_last_minus_the_first():
    table = frame(A_1="1 5 9", A_2="9 9 9", A_3="2 7 12", B_1="1 4 9", B_2="2 4 8", B_3="1 4 -")
    found = interjuge.analyze(table, raters=["A", "B"], occasions=[1, 2, 3], type="continuous").to_dict()
    shifts = [
        own["statistics"]["mean_difference"]["estimate"] for own in found["analyses"][0]["repeatability"]["raters"]
    ]
    assert shifts == [2, 0]


@pytest.mark.parametrize(
    ("items", "basis", "line", "method"),
    [
        ((30, 30), "pooled over the raters", "pooled", "pooled over the raters who scored again"),
        ((12, 12), "pooled over the raters, on the 12 items rated again", "pooled", "pooled over the raters"),
        ((12, 0), "for one rater only, on the 12 items rated again", "A", "One rater scored again."),
    ],
)
def test_the_wording_says_who_rated_how_many_items_again(items, basis, line, method):
    results = twice(items=items)
    assert f"Intra-rater reliability (ICC, {basis}) was" in results.wording().short
    assert column(of(Table, blocks(results, ""))[0], 0)[1] == f"Intra-rater, {line}"
    assert method in results.wording().methods


def modalities(again):
    """Two raters agree on 38 of 40 items in CT and 24 in MRI, and read so many `again`."""
    a = ["y", "n"] * 40
    b = [{"y": "n", "n": "y"}[x] if n < 2 or n >= 64 else x for n, x in enumerate(a)]
    second = [x if n % 40 < again else "-" for n, x in enumerate(["n", *a[1:]])]
    table = frame(id=[*range(40)] * 2, arm=["CT"] * 40 + ["MRI"] * 40, A_1=a, B_1=b, A_2=second, B_2=second)
    keys = {"columns": {"item": "id", "arm": "arm"}, "same_items": True, "categories": ["y", "n"]}
    return interjuge.analyze(table, raters=["A", "B"], occasions=[1, 2], **keys)


def test_a_line_on_fewer_items_than_its_column_says_how_many():
    results = modalities(10)
    assert [row[1:] for row in of(Table, blocks(results, ""))[0].rows if row[0].strip() == "n"] == [["10", "10"]]
    assert "on the 10 items rated again in each arm" in results.wording().short
    assert "n" not in map(str.strip, column(of(Table, blocks(modalities(40), ""))[0], 0))


def test_the_first_page_says_nothing_of_a_pooled_value_that_it_does_not_give():
    results = modalities(40)
    assert results.analysis().finding(kinds.Inconclusive)
    assert "The interval includes" not in said(results)[1]


def test_each_table_of_a_manuscript_names_its_variable():
    results = analysed(studies.readers)
    tables = [own for own in document(results).manuscript_tables() if len(own.key) > 1]
    assert {"raters", "pairs", "reference", "arms"} <= {own.key[0] for own in tables}
    assert len({own.caption for own in tables}) == len(tables)


def test_of_many_arms_that_take_the_lead_the_ends_are_quoted():
    """The arms lie 20 apart. The raters err the least in the third, and the most in the fifth."""
    draws, rows = Random(1), []
    for site, error in enumerate([1.5, 1.5, 0.3, 1.5, 4, 1.5]):
        for item in range(25):
            truth = draws.gauss(20 * site, 3)
            rows.append((f"{site}-{item}", f"s{site + 1}", *(round(draws.gauss(truth, error), 1) for _ in "AB")))
    table = frame(**dict(zip(["id", "site", "A", "B"], zip(*rows, strict=True), strict=True)))
    results = interjuge.analyze(table, type="continuous", raters=["A", "B"], columns={"item": "id", "arm": "site"})
    ends = (
        r"error of measurement was between (\S+) \(.*?\) in “s3” and (\S+) \(.*?\) in “s5” \(the extremes of 6 arms\)"
    )
    printed = re.search(ends, plain(results.wording().full)).groups()
    by_hand = [(sum((a - b) ** 2 for _, own, a, b in rows if own == site) / 50) ** 0.5 for site in ("s3", "s5")]
    assert list(map(float, printed)) == pytest.approx(by_hand, abs=0.0051)
