"""The sentences to paste into a paper: short, full and methods."""

from dataclasses import dataclass

from interjuge.estimate import ChiSquare, Estimate
from interjuge.findings import kinds
from interjuge.findings.outcome import Reading
from interjuge.report.document import prose
from interjuge.report.words import capitalised
from interjuge.report.writer import Writer
from interjuge.stats.coefficients import COEFFICIENTS
from interjuge.version import __version__

MOST_LISTED_ARMS = 8


@dataclass(frozen=True, slots=True)
class Wording:
    short: str
    full: str
    methods: str


def wording(writer: Writer, reading: Reading) -> Wording:
    return Wording(short(writer, reading), full(writer, reading), methods(writer, reading))


def in_context(writer: Writer, reading: Reading, sentence: str) -> str:
    """Opens with the variable, the round and the arm, if the study has them."""
    variable = reading.variable
    names = {"variable": variable.name, "label": variable.label, "round": reading.round, "arm": reading.arm}
    parts = [writer.say(f"wording.context.{key}", name=name) for key, name in names.items() if name is not None]
    return capitalised(", ".join([*parts, sentence]))


def _facts(writer: Writer, reading: Reading) -> dict[str, object]:
    items = reading.items
    noun = writer.describe.items if items > 1 else None
    raters = f"{writer.spelt(len(reading.raters))} {writer.describe.raters or writer.say('names.raters')}"
    has_reference = writer.study.reference in reading.raters
    return {
        "raters": writer.say("wording.with_reference") if has_reference else raters,
        "the_raters": writer.say("wording.with_reference")
        if has_reference
        else writer.say("wording.the", raters=raters),
        "items": f"{writer.integer(items)} {noun}" if noun else writer.say("names.items", count=items),
        "categories": writer.spelt(len(reading.variable.categories)),
        "agreement": writer.percent(reading.agreement),
        "name": writer.name(reading.headline),
        "the": writer.name(reading.headline, "the"),
        "band": writer.band(reading.scale, reading.band, "phrase"),
        "band_name": writer.band(reading.scale, reading.band),
        "scale": writer.say(f"scales.{reading.scale.key}.the"),
    }


def _sort(reading: Reading) -> str:
    """Which family of sentences fits the variable."""
    if reading.variable.label is not None:
        return "label"
    return {"continuous": "scores", "multilabel": "sets"}.get(reading.variable.type, "categories")


def _undefined(writer: Writer, reading: Reading, facts: dict[str, object]) -> str:
    assert not isinstance(reading.result, Estimate)
    reason = reading.result.reason
    key = "constant_scores" if reason == "single_category" and _sort(reading) == "scores" else reason
    return writer.say(f"wording.undefined.{key}", **facts)


def short(writer: Writer, reading: Reading) -> str:
    facts, value, sort = _facts(writer, reading), reading.result.estimate, _sort(reading)
    if value is None:
        return in_context(writer, reading, _undefined(writer, reading, facts))
    verdict = "negative" if reading.finding(kinds.Negative) and sort != "scores" else "band"
    facts |= {
        "value": writer.coefficient(value, 3),
        "verdict": writer.say(f"wording.verdict.{verdict}", **facts),
    }
    key = sort if sort in ("scores", "sets") else "two" if len(reading.raters) == 2 else "many"
    return prose(in_context(writer, reading, writer.say(f"wording.short.{key}", **facts)), _caveat(writer, reading))


def _caveat(writer: Writer, reading: Reading) -> str | None:
    if lone := reading.finding(kinds.LoneRatings):
        return writer.say("wording.lone", count=lone.count, without=writer.coefficient(lone.without, reading.places))
    if constant := reading.finding(kinds.ConstantRater):
        return writer.say("wording.constant", category=writer.category(reading.variable, constant.category))
    if not (paradox := reading.finding(kinds.PrevalenceParadox)):
        return None
    return writer.say(
        "wording.paradox",
        category=writer.category(reading.variable, paradox.category),
        share=writer.percent(paradox.share),
        chance=writer.percent(paradox.chance),
        ac1=writer.coefficient(reading.statistics["gwet_ac1"].estimate),
    )


def full(writer: Writer, reading: Reading) -> str:
    facts, result, sort, n = _facts(writer, reading), reading.result, _sort(reading), reading.n
    if not reading.items:
        return short(writer, reading)
    partial = reading.items > n.complete and n.ratings < len(reading.raters) * n.rated
    each = writer.exact(round((n.ratings - n.rated + n.paired) / n.paired, 1))
    facts["each"] = writer.say("wording.each", number=each) if partial else ""
    opening = in_context(writer, reading, writer.say(f"wording.full.{sort}", **facts))
    if not isinstance(result, Estimate):
        return prose(opening, capitalised(_undefined(writer, reading, facts)))
    places = reading.places
    figures = [f"{writer.name(reading.headline, 'symbol')}\xa0=\xa0{writer.with_interval(result, places)}"]
    figures += [writer.p(result.p)] if result.p is not None else []
    negative = reading.finding(kinds.Negative) if sort != "scores" else None
    verdict = "result" if not negative else "negative" if negative.clearly else "near_chance"
    agreement = sort if sort == "sets" else "two" if len(reading.raters) == 2 else "many"
    return prose(
        opening,
        writer.say(f"wording.full.{verdict}", **facts, figures=", ".join(figures)),
        writer.say(f"wording.full.agreement.{agreement}", **facts) if sort != "scores" else None,
        writer.say("wording.full.borderline") if reading.finding(kinds.Borderline) else None,
        *_beside(writer, reading),
        _caveat(writer, reading),
        *_arms(writer, reading),
        change(writer, reading),
    )


def _beside(writer: Writer, reading: Reading) -> list[str]:
    """Alpha beside Fleiss' kappa, and errors in the scores' own units beside the ICC."""
    found, statistics = [], reading.statistics
    key = f"krippendorff_alpha_{reading.variable.type}"
    if (
        reading.coincidence is not None
        and key != reading.headline
        and isinstance(alpha := statistics.get(key), Estimate)
    ):
        found.append(
            capitalised(
                writer.say("wording.full.beside", the=writer.name(key, "the"), value=writer.with_interval(alpha, 3))
            )
        )
    if "sem" in reading.result.details:
        found.append(writer.say("wording.full.sem", sem=writer.score(reading.result.details["sem"])))
    if isinstance(bias := statistics.get("mean_difference"), Estimate):
        mean, *limits = writer.scores(bias.estimate, bias.details["limit_low"], bias.details["limit_high"])
        first, second = map(writer.rater, reading.raters)
        facts = {"first": first, "second": second, "bias": mean, "limits": writer.between(*limits)}
        found.append(writer.say("wording.full.bias", **facts))
    return found


def _arms(writer: Writer, reading: Reading) -> list[str | None]:
    defined = [arm for arm in reading.arms if isinstance(arm.result, Estimate)]
    if len(reading.arms) < 2 or not defined:
        return []
    if len(reading.arms) <= MOST_LISTED_ARMS:
        each = [
            writer.say(
                "wording.arms.one",
                arm=arm.arm,
                value=writer.headline(arm),
                span=writer.aside(writer.span(arm.result, arm.places)),
            )
            for arm in defined
        ]
        listed = writer.say("wording.arms.list", arms=writer.listed(each))
    else:
        ends = sorted(defined, key=lambda arm: arm.result.estimate or 0)
        listed = writer.say(
            "wording.arms.range",
            count=len(defined),
            low=writer.headline(ends[0]),
            high=writer.headline(ends[-1]),
        )
    undefined = [writer.quote(str(arm.arm)) for arm in reading.arms if not isinstance(arm.result, Estimate)]
    paradoxes = [arm for arm in defined if arm.finding(kinds.PrevalenceParadox)]
    mixed = reading.finding(kinds.ArmsDifferInPrevalence)
    agreements = sorted(arm.agreement or 0 for arm in paradoxes)
    return [
        listed,
        writer.say("wording.arms.undefined", count=len(undefined), arms=writer.listed(undefined, 4))
        if undefined
        else None,
        writer.say(
            "wording.arms.paradox_all" if 1 < len(paradoxes) == len(reading.arms) else "wording.arms.paradox",
            count=len(paradoxes),
            arm=paradoxes[0].arm,
            low=writer.percent(agreements[0]),
        )
        if paradoxes
        else None,
        writer.say("wording.arms.inflated") if mixed and mixed.inflated else None,
        overall_test(writer, reading),
    ]


def overall_test(writer: Writer, reading: Reading) -> str | None:
    found = writer.homogeneity(reading)
    if not found or not isinstance(found.test, ChiSquare):
        return None
    differ = writer.arms_differ(reading)
    return writer.say(f"wording.arms.{'differ' if differ else 'alike'}", test=writer.chi_square(found.test))


def change(writer: Writer, reading: Reading) -> str | None:
    """Since the round before."""
    found = writer.change(reading)
    if not found or not isinstance(found.difference, Estimate):
        return None
    low, high = found.difference.limits or (0, 0)
    key = "rose" if low > 0 else "fell" if high < 0 else "unclear"
    difference = writer.with_interval(found.difference, reading.places, signed=True)
    return writer.say(f"wording.change.{key}", before=found.first, difference=difference)


def methods(writer: Writer, reading: Reading) -> str:
    describe, facts, n = writer.describe, _facts(writer, reading), reading.n
    declared = {"independent": describe.independent, "blinded": describe.blinded}
    conduct = [f"{key}_{'yes' if fact else 'no'}" for key, fact in declared.items() if fact is not None]
    conduct = ["both_yes"] if all(declared.values()) else conduct
    excluded = n.items - reading.items
    kind = COEFFICIENTS[reading.headline].family.kind
    missing = "icc" if kind == "icc" else "two" if len(reading.raters) == 2 else "many"
    merges = [
        writer.say("wording.methods.merge", label=label, category=category)
        for label, category in reading.variable.recode.items()
        if label != category
    ]
    reference = writer.study.reference
    return prose(
        *(writer.say(f"wording.methods.{key}") for key in conduct),
        writer.say("wording.methods.recoded", merges=writer.listed(merges)) if merges else None,
        writer.say(f"wording.methods.{'sets' if _sort(reading) == 'sets' else 'coefficient'}", **facts),
        writer.say("wording.methods.reference") if reference and reference not in reading.raters else None,
        interval_method(writer, reading),
        writer.say(f"wording.methods.missing.{missing}", count=excluded)
        if excluded
        else writer.say(
            f"wording.methods.missing.{'none' if n.ratings == n.items * len(reading.raters) else 'all_used'}"
        ),
        writer.say("wording.methods.scale", **facts) if reading.band else None,
        writer.say("wording.methods.software", version=__version__),
    )


def interval_method(writer: Writer, reading: Reading) -> str | None:
    result = reading.result
    if not isinstance(result, Estimate) or not result.interval:
        return None
    sentence = writer.say(f"wording.methods.interval.{result.interval}", level=writer.level())
    if "clusters" not in result.details:
        return sentence
    key = "clusters" if writer.study.columns.cluster else "same_items"
    return prose(sentence, writer.say(f"wording.methods.{key}", count=int(result.details["clusters"])))
