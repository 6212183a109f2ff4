"""The sentence of each finding, alone and when several results share it, and which findings are left unsaid."""

from dataclasses import replace

import pytest

from interjuge.analyses.lone import PairedOnly
from interjuge.core.analysis import Distinct
from interjuge.findings import kinds as k
from interjuge.report.remarks import remark, shared_remark, worth_saying
from interjuge.report.writer import Writer
from tests.findings.staging import THREE, having, scored, textbook, trio, valued, with_part
from tests.support import PARADOX, counted, plain, rated

PER_ARM = "An item is counted here once for each of its arms."


def say(results, finding, reading=None):
    return plain(remark(Writer(results), reading or results.analysis(), finding))


@pytest.mark.parametrize(
    ("finding", "ending"),
    [
        (k.NoCoefficient("single_category"), "nothing is left to measure. Observed agreement is 87.0%."),
        (k.Negative(True, False), "negative (0.73): the raters agree less than they would by chance."),
        (
            k.Negative(False, True),
            "chance level. Check whether one rater’s coding is reversed, which would explain these ratings.",
        ),
        (k.Borderline(), "the interval (0.57 to 0.84) disagree on whether agreement differs from chance."),
        (
            k.ArmsDifferInPrevalence("no", "p", 0.1, "q", 0.5, False),
            "10.0% of the ratings in “p” and 50.0% in “q”. Their coefficients therefore do not compare directly.",
        ),
        (k.ArmsDifferInPrevalence("no", "p", 0.1, "q", 0.5, True), "for telling the arms’ cases apart."),
        (k.ExtremeItems(1, "level", 0.456), "the others. Without it, Cohen’s kappa is 0.46 instead of 0.73."),
        (
            k.ExtremeItems(2, "disagreement", None),
            "on 2 items than on the others. Without them, Cohen’s kappa is undefined.",
        ),
        (k.LoneRatings(1, None), "one item rated once: without it, Cohen’s kappa is undefined."),
        (k.LoneRatings(3, 0.5), "without them, Cohen’s kappa is 0.50 instead of 0.73."),
        (
            k.PairedItemsDiffer(9, "no", 0.4, 0.2, 0.001),
            "“no” makes up 40.0% of their ratings, against 20.0%. Agreement on them may not hold for the rest.",
        ),
        (
            k.PairedItemsDiffer(9, None, 1.234, 2.345, 0.001),
            "is 1.23, against 2.35. Reliability on them may not hold for the rest.",
        ),
        (
            k.PairedItemsDiffer(9, None, 100.11, 100.26, 0.001),
            "is 100.1, against 100.3. Reliability on them may not hold for the rest.",
        ),
        (
            k.Inconclusive(0.667, True, 300, True, None),
            "the required 0.667. If the estimate is right, about 300 more items would give an even chance of showing "
            "that the true value is above it.",
        ),
        (
            k.Inconclusive(0.667, True, 310, True, None),
            "the required 0.667. The estimate is too close to it for these data to tell on which side the true value "
            "lies.",
        ),
        (
            k.Inconclusive(0.6, False, 1, False, None),
            "0.60, a usual minimum. If the estimate held, one more item could be enough to show that the true "
            "value is below it.",
        ),
        (
            k.Inconclusive(0.6, False, None, True, "wide"),
            "too wide to say how many more items would tell on which side the true value lies.",
        ),
        (k.SmallSample(49, ()), "With only 49 items, the result is uncertain (0.57 to 0.84)."),
        (k.FewClusters(1), "All the items belong to one group, so no interval can be given."),
        (
            k.ConstantScore(("A", "B")),
            "A and B each gave a single score to all their items, and so tell no item from another.",
        ),
        (
            k.UnusedCategory(("no",)),
            "“no” is declared but was not used on the items compared. It counts in the weights, PABAK and AC1, "
            "but does not change unweighted kappa.",
        ),
        (k.MainConfusion("yes", "no", 0.5), "“yes” and “no” costs the most: 50.0% of the disagreement."),
        (k.ExcludedItems(100, 0, 100, 0), "No item has enough ratings to be compared."),
        (k.ExcludedItems(1, 1, 0, 0), "Of 100 items, one has no rating. It is left out of the coefficient."),
        (
            k.ExcludedItems(3, 1, 2),
            "one has no rating and 2 have a single rating. They are left out of the coefficient.",
        ),
    ],
    ids=lambda value: getattr(value, "code", ""),
)
def test_each_form_of_a_finding(finding, ending):
    assert say(textbook(), finding)[-len(ending) :] == ending


def test_few_clusters_go_by_their_column():
    results = textbook()
    results = replace(results, study=replace(results.study, columns=replace(results.study.columns, cluster="ward")))
    expected = "The items come from only 7 groups (by “ward”), so the interval is approximate."
    assert say(results, k.FewClusters(7)) == expected


def test_fifty_items_are_not_called_few():
    assert say(textbook(), k.SmallSample(50, ("yes", "no"))).startswith("The categories “yes” and “no” were each used")


@pytest.mark.parametrize(
    ("estimate", "limits", "part"),
    [
        (0.5, (None, None), "the result is uncertain."),
        (1, (1, 1), "but 9 items are too few to make the result certain."),
        (-1, (-1.01, 0), "set no useful lower bound."),
        (0, (-1, 0.5), "uncertain (−1.00 to 0.50)."),
        (-1.2, (-3, 0), "uncertain (−3.00 to 0.00)."),
    ],
)
def test_a_small_sample_says_what_its_interval_is_worth(estimate, limits, part):
    results = textbook()
    assert say(results, k.SmallSample(9, ()), valued(results.analysis(), estimate, limits)).endswith(part)


def test_scores_have_no_single_category():
    assert say(scored(), k.NoCoefficient("single_category")).startswith("The ICC is undefined, because the scores vary")
    assert "no item has the ratings" in say(scored(), k.NoCoefficient("no_shared_items"))


def test_figures_have_the_decimals_of_the_scale():
    results = textbook(scale="krippendorff")
    assert "is 0.456 instead of 0.733" in say(results, k.ExtremeItems(1, "level", 0.456))
    assert "(0.570 to 0." in say(results, k.Borderline())
    assert "would be 0.900 instead of 0.556" in say(trio(scale="krippendorff"), k.OutlyingRater("C", 0.9))
    readings = [having(results.analysis(), k.ExtremeItems(1, "level", 0.4564))] * 2
    assert "it is 0.456;" in shared_remark(Writer(results), readings, k.ExtremeItems)


def test_raters_go_by_their_aliases_and_labels_by_presence():
    results = replace(textbook(), aliases={"A": "R1"})
    label = replace(results.analysis(), variable=replace(results.analysis().variable, label="spam"))
    assert "rater R1 used only the category “present”" in say(results, k.ConstantRater("A", "yes"), label)
    assert "The category “absent” is" in say(results, k.UnusedCategory(("no",)), label)
    assert "The rater R1 gave" in say(results, k.ConstantScore(("A",)))


def test_only_a_single_rating_counts_in_chance():
    results = textbook()
    reading = with_part(results.analysis(), PairedOnly(results.analysis().result))
    assert say(results, k.ExcludedItems(1, 0, 1, 0), reading).endswith("its rating counts in the chance agreement.")
    assert say(results, k.ExcludedItems(1, 1, 0, 0), reading).endswith("left out of the coefficient.")
    assert say(results, k.ExcludedItems(1, 0, 1, 0)).endswith("left out of the coefficient.")


@pytest.mark.parametrize(
    ("finding", "per_arm"),
    [
        (k.ExcludedItems(1, 1, 0, 0), True),
        (k.LoneRatings(3, 0.5), True),
        (k.MissedCategory("A", "no", 0.5, 8), True),
        (k.ExtremeItems(1, "level", 0.5), False),
    ],
)
def test_counts_that_take_an_item_once_for_each_arm_say_so(finding, per_arm):
    results = textbook()
    reading = replace(results.analysis(), distinct=Distinct(50, 50, 50))
    assert say(results, finding, reading).endswith(PER_ARM) is per_arm


def test_a_weighted_confusion_and_an_icc_are_named():
    assert "weighted disagreement" in say(counted(THREE, type="ordinal"), k.MainConfusion("1", "2", 0.5))
    results, finding = scored(3), k.OutlyingRater("C", 0.9)
    assert "C, the ICC would be" in say(results, finding)


FEW, RARE, BOTH = k.SmallSample(49, ()), k.SmallSample(50, ("no",)), k.SmallSample(9, ("no",))


@pytest.mark.parametrize(
    ("findings", "part"),
    [
        ((FEW, BOTH), "fewer than 50 items, so"),
        ((RARE, BOTH), "Some category was used"),
        ((FEW, RARE), "fewer than 50 items, or fewer than five"),
        ([k.ExtremeItems(1, "level", x) for x in (0.6, 0, 0.4)], "Without them it is 0.00 to 0.60;"),
        ([k.ExtremeItems(1, "level", x) for x in (0.601, 0.602)], "Without them it is 0.60;"),
        ([k.ExtremeItems(1, "level", x) for x in (0.6, None)], "A few extreme items"),
        ((k.Borderline(), k.Borderline()), "The result is borderline"),
    ],
)
def test_a_shared_finding_says_only_what_holds_for_all(findings, part):
    results = textbook()
    readings = [having(results.analysis(), finding) for finding in findings]
    assert part in shared_remark(Writer(results), readings, type(findings[0]))


def test_a_shared_paradox_gives_the_lowest_agreement_and_the_range_on_the_rare_category():
    results, other = counted(PARADOX), counted([[84, 6], [6, 4]]).analysis()
    said = shared_remark(Writer(results), [other, results.analysis()], k.PrevalenceParadox)
    assert "(88.0% or more)" in said
    assert "rare category is 33.3% to 40.0%;" in said
    assert "rare category is 40.0%;" in shared_remark(Writer(results), [other, other], k.PrevalenceParadox)


@pytest.mark.parametrize(
    ("cause", "silenced"),
    [
        (k.SmallSample, ()),
        (k.Negative, (k.BelowClinicalFloor,)),
        (k.ConstantRater, (k.BelowClinicalFloor, k.Negative, k.Borderline, k.SpansBands, k.PrevalenceParadox)),
        (k.LoneRatings, (k.OutlyingRater, k.Negative)),
        (k.NoCoefficient, (k.UnusedCategory,)),
    ],
)
def test_a_finding_that_another_explains_is_left_out(cause, silenced):
    reading = textbook().analysis()
    unsaid = {
        kind
        for kind in k.ORDER
        if kind not in map(type, worth_saying(having(reading, object.__new__(cause), object.__new__(kind))))
    }
    assert unsaid == set(silenced)


def test_a_scale_that_bands_the_interval_need_not_say_that_it_spans_bands():
    reading = rated("1 2 3 4", "2 1 3 5", type="continuous").analysis()
    assert worth_saying(having(reading, k.SpansBands("poor", "good"), FEW)) == [FEW]
