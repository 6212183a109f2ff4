"""What results, labels and raters are called within a sentence, and the rarer forms of figures."""

from dataclasses import replace

import pytest

from interjuge.core.analysis import Distinct
from interjuge.core.estimate import Estimate
from interjuge.core.scales import SCALES, Places, Scale
from interjuge.report.quotables import quotables
from interjuge.report.writer import Writer
from tests.findings.staging import CONSTANT, in_arms, in_rounds, kept, scored, textbook, trio
from tests.report.figures import about, configured, renamed
from tests.report.parts import staged, variables
from tests.support import TEXTBOOK, plain, rated


@kept
def labelled():
    return rated("1;2 1 2", "1 1 2", type="multilabel", categories=[1, 2], labels={2: "cost"})


def with_sets(*names):
    """A plain variable, then one of two labels under each name."""
    own = labelled()
    readings = [renamed(textbook().analysis(), name="7")]
    readings += [renamed(reading, name=name) for name in names for reading in own.analyses]
    declared = tuple(reading.variable for reading in readings if reading.variable.label is None)
    return Writer(configured(replace(own, analyses=tuple(readings)), variables=declared)), readings


def test_a_label_goes_with_its_variable_only_if_several_variables_have_labels():
    writer, readings = with_sets("topic")
    assert writer.named(readings, 4) == (
        "the variable “7”, all the labels of “topic” together, the label “1”, and “cost”"
    )
    assert [writer.variable(own.variable) for own in readings] == [
        "Variable 7",
        "topic: all labels together",
        "topic: label 1",
        "topic: cost",
    ]
    writer, readings = with_sets("topic", "tone")
    assert writer.named([readings[2], readings[6]], 2) == "“topic: label 1” and “tone: cost”"


def test_many_labels_are_counted_and_up_to_two_other_variables_named_beside_them():
    writer, (plain_one, whole, first, second) = with_sets("topic")
    other = renamed(plain_one, name="age")
    each = ([first, second], [first, other], [other, first, second, whole], [first, other, whole, plain_one])
    assert [writer.named(readings, 1) for readings in each] == [
        "2 labels",
        "“age” and one label",
        "“age”, all the labels of “topic” together, and 2 labels",
        "3 variables and one label",
    ]


def test_all_arms_together_are_told_from_one_arm():
    results = in_arms(TEXTBOOK, TEXTBOOK)
    whole = results.analysis()
    assert Writer(results).named([whole, whole.arms[1]], 2) == "all arms together and “b”"
    results = variables(whole, whole)
    first, second = results.overall
    assert [Writer(results).named([first, second.arms[0]], most) for most in (2, 1)] == [
        "“a” in all arms together and “b” in the arm “a”",
        "2 results",
    ]


def test_a_list_of_names_is_as_long_as_was_asked_for():
    results = variables(*[textbook().analysis()] * 9)
    assert Writer(results).named(results.overall, 9).endswith("“h”, and “i”")


def test_one_result_given_twice_still_names_its_arm():
    results = in_arms(TEXTBOOK, TEXTBOOK)
    first, second = results.analysis().arms
    assert [Writer(results).about(own, "table.") for own in ([second, second], [first, second])] == [
        "b. Table.",
        "Table.",
    ]


@pytest.mark.parametrize(("count", "summarises", "featured"), [(4, True, 4), (5, True, 0), (5, False, 5)])
def test_past_four_variables_none_has_a_heading_of_its_own(count, summarises, featured):
    results = variables(*[textbook().analysis()] * count)
    writer = Writer(results, summarises=summarises)
    headings = [heading.text for own in results.overall for heading in writer.variable_heading(own)]
    assert (headings, len(writer.summarised)) == (list("abcde"[:featured]), count - featured)


def test_labels_are_summarised_before_the_variables_beside_them():
    writer, readings = with_sets("topic", "tone")
    assert writer.featured == (readings[0], readings[1], readings[4])


@pytest.mark.parametrize(("arms", "summarises", "many"), [(12, True, False), (13, True, True), (13, False, False)])
def test_past_twelve_arms_they_are_many(arms, summarises, many):
    results = textbook()
    results = replace(results, analyses=(replace(results.analysis(), arms=results.analyses * arms),))
    assert Writer(results, summarises=summarises).has_many_arms is many


def test_groups_of_raters_on_the_same_items_put_the_arms_first_if_any_has_a_coefficient():
    results = in_arms(TEXTBOOK, CONSTANT)
    whole = replace(results.analysis(), distinct=Distinct(100, 100, 100))
    grouped = Writer(replace(results, rater_groups={"x": ("A", "B")}))
    each = (whole, replace(whole, arms=whole.arms[1:]), results.analysis())
    assert [grouped.is_read_by_arm(own) for own in each] == [True, False, False]
    assert not Writer(results).is_read_by_arm(whole)


def test_a_numbered_reference_is_no_occasion_and_a_numbered_rater_has_its_noun():
    writer = Writer(configured(replace(textbook(), retested="A"), reference="3"))
    assert [writer.rater(name) for name in ("1", "3", "J7")] == ["occasion 1", "3", "J7"]
    assert [Writer(textbook()).who("1", is_title) for is_title in (False, True)] == ["rater 1", "Rater 1"]


def test_anonymous_raters_and_a_blank_category_have_words():
    reading = replace(textbook().analysis(), raters=())
    writers = Writer(textbook()), Writer(textbook(describe={"raters": "nurses"}))
    assert [writer.panel(reading) for writer in writers] == ["anonymous raters", "anonymous nurses"]
    assert writers[0].label(reading.variable, "") == "(blank)"


def test_a_band_of_the_studys_own_scale_is_a_name_or_a_phrase():
    writer, scale = Writer(textbook()), Scale.custom({"bad": 0, "fine": 0.5})
    assert [writer.band(scale, "fine", form) for form in ("name", "phrase")] == ["fine", "agreement rated “fine”"]


def test_a_difference_takes_no_decimals_from_the_limits_of_a_scale():
    difference = Estimate(0.7504, 9, None, 0.4996, 0.9004)
    assert Writer(scored()).gap(difference, Places(2, SCALES["koo_li"])) == ("+0.75", "0.50 to 0.90")


def test_a_measure_without_a_value_has_no_unit_and_without_limits_no_interval():
    writer, variable = Writer(scored()), scored(unit="mm").analysis().variable
    each = (about(None), Estimate(1.5, 9), Estimate(1.5, 9, None, -0.0004, 120))
    assert [plain(writer.measure_with_interval(variable, own)) for own in each] == [
        "–",
        "1.50 mm",
        "1.50 mm (95% CI, −0.0004 to 120.00)",
    ]


def test_a_paper_quotes_distinct_items_no_anonymous_raters_and_only_the_last_round():
    results = staged(trio(), lambda own: replace(own, raters=(), distinct=Distinct(5, 4, 4)))
    assert [quotables(results)[()][name] for name in ("items", "raters")] == ["4", "–"]
    assert len(quotables(in_rounds(2))) == len(quotables(in_rounds(1)))
    assert "overall summary" in quotables(variables(*[trio().analysis()] * 2))[()]
