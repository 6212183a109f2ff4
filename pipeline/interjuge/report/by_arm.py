"""The sentences on a result's arms, which take the lead where all arms together are inflated."""

from collections.abc import Iterator, Sequence

from interjuge.core.estimate import ChiSquare
from interjuge.findings import kinds
from interjuge.findings.finding import Finding
from interjuge.findings.outcome import Reading
from interjuge.report import paradox
from interjuge.report.document import prose
from interjuge.report.writer import Writer

MOST_LISTED_ARMS = 8
NAMED_BY_ARM: dict[type[Finding], str] = {
    kinds.ProportionalBias: "proportional",
    kinds.OccasionShift: "shift",
    kinds.ConstantRater: "constant",
    kinds.ConstantScore: "constant_score",
}


def ends(reading: Reading) -> tuple[Reading, Reading]:
    """The arms with the lowest and the highest coefficient."""
    ranked = sorted((arm for arm in reading.arms if arm.is_defined), key=lambda arm: arm.result.estimate or 0)
    return ranked[0], ranked[-1]


def leading(writer: Writer, reading: Reading, key: str, most: int = MOST_LISTED_ARMS, between: bool = False) -> str:
    """Each arm, or past `most` their two ends; then the bands of those. `key` holds the sentence, in its tense.

    Beside a value within raters, it says that this one is `between` them.
    """
    the = writer.name(reading.coefficient, "the")
    the = writer.say("design.between_raters", the=the) if between else the
    defined = [arm for arm in reading.arms if arm.is_defined]
    shown = defined if len(defined) <= most else list(ends(reading))
    each = [writer.say("wording.arms.bare", arm=x.arm, value=writer.with_interval(x.result, x.places)) for x in shown]
    facts = {
        "the": the,
        "arms": writer.listed(each),
        "which": _ranged(writer, reading),
        "low": each[0],
        "high": each[-1],
        "value": writer.headline(shown[0]),
    }
    if shown is defined:
        return prose(writer.say(f"{key}.list", **facts), _bands(writer, reading, shown))
    if facts["value"] == writer.headline(shown[-1]):
        return prose(writer.say(f"{key}.equal", **facts), _bands(writer, reading, defined))
    return prose(writer.say(f"{key}.range", **facts), _bands(writer, reading, shown))


def _bands(writer: Writer, reading: Reading, shown: Sequence[Reading]) -> str | None:
    """Arms in the same band go together."""
    by_band: dict[str, list[str]] = {}
    for arm in filter(lambda arm: arm.bands, shown):
        by_band.setdefault(writer.own_band(arm, "phrase"), []).append(writer.quote(str(arm.arm)))
    form = "band_in_all" if len(by_band) == 1 and len(shown) == len(reading.arms) else "band_in"
    each = [
        writer.say(f"wording.arms.{form}", band=x, count=len(own), arms=writer.listed(own))
        for x, own in by_band.items()
    ]
    scale = writer.say(f"scales.{reading.scale.key}.the")
    return writer.say("overview.bands", scale=scale, list=writer.listed(each)) if each else None


def _ranged(writer: Writer, reading: Reading) -> str:
    """How many arms a range covers, and of how many if some have no coefficient."""
    count, every = sum(arm.is_defined for arm in reading.arms), len(reading.arms)
    return writer.say(f"wording.arms.{'some' if count < every else 'every'}", count=count, all=writer.integer(every))


def pooled(writer: Writer, reading: Reading, key: str) -> str:
    found = reading.finding(kinds.WholeExceedsArms)
    value = writer.headline(reading)
    tops_all = found and found.every and writer.coefficient(found.best, reading.places) != value
    return writer.say(f"{key}.pooled.{'every' if tops_all else 'average'}", value=value)


def listed(writer: Writer, reading: Reading) -> str:
    """After the result for all arms together."""
    defined = [arm for arm in reading.arms if arm.is_defined]
    if len(reading.arms) > MOST_LISTED_ARMS:
        low, high = map(writer.headline, ends(reading))
        if low == high and len(defined) > 1:
            return writer.say("wording.by_arm_again.equal", which=_ranged(writer, reading), value=low)
        return writer.say("wording.arms.range", count=len(defined), which=_ranged(writer, reading), low=low, high=high)
    each = [
        writer.say(
            "wording.arms.one",
            arm=arm.arm,
            value=writer.headline(arm),
            span=writer.aside(writer.span(arm.result, arm.places)),
        )
        if arm.result.limits
        else writer.say("wording.arms.bare", arm=arm.arm, value=writer.headline(arm))
        for arm in defined
    ]
    return writer.say("wording.arms.list", arms=writer.listed(each), the=writer.name(reading.coefficient, "brief"))


def undefined(writer: Writer, reading: Reading) -> str | None:
    names = [writer.quote(str(arm.arm)) for arm in reading.arms if not arm.is_defined]
    return writer.say("wording.arms.undefined", count=len(names), arms=writer.listed(names, 4)) if names else None


def dominated(writer: Writer, reading: Reading) -> str | None:
    """The agreement on the rare category, in the arms where one category dominates."""
    arms = [arm for arm in reading.arms if arm.finding(kinds.PrevalenceParadox)]
    if len(arms) > MOST_LISTED_ARMS:
        return writer.say("wording.arms.paradox_many", count=len(arms), range=paradox.rare_range(writer, arms))
    each = [writer.say("wording.arms.rare", arm=arm.arm, **paradox.rare_facts(writer, arm)) for arm in arms]
    return writer.say("wording.arms.paradox", count=len(arms), arms=writer.listed(each)) if arms else None


def caveats(writer: Writer, reading: Reading) -> Iterator[str]:
    """The findings without which an arm's pasted figure would mislead."""

    def without(arm: Reading, found: kinds.ExtremeItems | kinds.LoneRatings) -> str:
        value = writer.coefficient(found.without, arm.places)
        form = "undefined" if found.without is None else "value"
        return writer.say(
            f"wording.arms.without.{form}", arm=arm.arm, value=value, items=writer.say("names.items", count=found.count)
        )

    for kind, key in ((kinds.ExtremeItems, "extreme"), (kinds.LoneRatings, "lone")):
        each = [without(arm, found) for arm in reading.arms for found in arm.findings if isinstance(found, kind)]
        if each:
            yield writer.say(f"wording.arms.{key}", arms=writer.listed(each, MOST_LISTED_ARMS))
    if len(reading.arms) <= MOST_LISTED_ARMS and (
        wide := [arm for arm in reading.arms if arm.finding(kinds.WideInterval)]
    ):
        each = [writer.say("wording.arms.bare", arm=arm.arm, value=writer.wald(arm.result, arm.places)) for arm in wide]
        yield writer.say("wording.arms.wide", count=len(wide), arms=writer.listed(each))
    for named, key in NAMED_BY_ARM.items():
        if names := [writer.quote(str(arm.arm)) for arm in reading.arms if arm.finding(named)]:
            yield writer.say(f"wording.arms.{key}", count=len(names), arms=writer.listed(names, 4))


def overall_test(writer: Writer, reading: Reading) -> str | None:
    found = writer.homogeneity(reading)
    if not found or not isinstance(found.test, ChiSquare):
        return None
    differ = writer.arms_differ(reading)
    return writer.say(f"wording.arms.{'differ' if differ else 'alike'}", test=writer.chi_square(found.test))
