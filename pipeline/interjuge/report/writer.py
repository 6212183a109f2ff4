"""A language applied to one study: what its results, raters, variables and arms are called."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from interjuge.analyses.analysis import Analysis
from interjuge.analyses.conflicts import Conflicts
from interjuge.analyses.contrasts import Comparison, Homogeneity
from interjuge.core.facets import Slice
from interjuge.core.study import Description, Variable
from interjuge.findings.kinds import PrevalenceParadox
from interjuge.findings.outcome import Outcome, Reading
from interjuge.language import in_language
from interjuge.language.phrasebook import capitalised
from interjuge.report.document import Heading
from interjuge.report.notation import Notation

NUMBER = re.compile(r"[-+]?\d+([.,]\d+)?")
DAGGER = "\xa0†"
MOST_FEATURED, MOST_ARMS = 4, 12
"""Past so many variables, labels or arms, they are summarised."""


class Writer(Notation):
    """If it `summarises`, many variables share their sentences and tables."""

    def __init__(self, outcome: Outcome, language: str | None = None, summarises: bool = True) -> None:
        study = outcome.study
        super().__init__(language or study.language, study.style, study.confidence)
        self.outcome, self.study = outcome, study
        own_names = [reading for reading in outcome.overall if reading.variable.label is None]
        few = (own for own in (outcome.leading, own_names) if len(own) <= MOST_FEATURED or not summarises)
        self.featured = tuple(next(few, ()))
        self.has_many_arms = summarises and len(outcome.overall[0].arms) > MOST_ARMS
        self.summarised = tuple(reading for reading in outcome.overall if reading not in self.featured)
        if all(variable.kind.has_scores for variable in study.variables):
            self.messages = self.messages | self.under("scores")
        if study.has_spans:
            self.messages = self.messages | self.under("spans")
        # The sentences speak of arms and rounds. Another facet that takes their place may bring its own.
        for own in ([facet for facet in study.item_facets if facet.is_pooled is pooled] for pooled in (True, False)):
            self.messages = self.messages | self.under(f"facets.{own[0].name}") if len(own) == 1 else self.messages
        self.describe = study.describe.get(self.language, Description())
        if outcome.retested:  # the occasions stand as the raters, and the sentences must not call them so
            self.messages, self.describe = self.messages | self.under("retest"), replace(self.describe, raters=None)

    def rater(self, name: str) -> str:
        if self.outcome.retested and name != self.study.reference:
            return self.occasion(name)
        return self.outcome.aliases.get(name, name)

    def occasion(self, name: str) -> str:
        return self.say("names.occasion", name=name) if name.isdigit() else name

    def raters(self, count: int) -> str:
        """With the user's own noun, which is a plural."""
        return f"{self.spelt(count)} {self.describe.raters or self.say('names.raters')}"

    def who(self, name: str, is_title: bool = False) -> str:
        """A rater whom no noun goes before. A bare number would read as a category or a score."""
        return self.alone("rater", self.rater(name), follows=not is_title)

    def panel(self, reading: Reading) -> str:
        """Who is compared, as it stands after "between"."""
        if not reading.raters:
            return self.say("wording.anonymous", raters=self.describe.raters or self.say("names.raters"))
        if self.study.reference in reading.raters:
            return self.say("wording.with_reference")
        return self.raters(len(reading.compared_raters))

    def clusters(self, count: int) -> str:
        """With the user's own noun, or else with the column that makes them."""
        if self.describe.clusters:
            return f"{self.integer(count)} {self.describe.clusters}"
        return self.say("names.groups", count=count, column=self.study.columns.cluster)

    def title(self, variable: Variable) -> str | None:
        return in_language(variable.titles, self.language) or variable.name

    def label(self, variable: Variable, code: str) -> str:
        """What the config calls one of its categories."""
        return in_language(variable.names.get(code, {}), self.language) or code or self.say("names.blank")

    def category(self, variable: Variable, label: str) -> str:
        """The user's label; for one label of a multilabel variable, its presence or absence."""
        return self.label(variable, label) if variable.label is None else self.say(f"names.label_{label}")

    def categories(self, variable: Variable) -> list[str]:
        return [self.category(variable, label) for label in variable.categories]

    def variable(self, variable: Variable) -> str | None:
        whole = "whole_sets" if variable.credits_overlap else variable.kind.whole
        if whole and len(variable.categories) == 1:
            variable, whole = replace(variable, label=variable.categories[0]), None
        title = (name := self.title(variable)) and self.alone("variable", name)
        if whole:
            part = self.say(f"names.{whole}")
            return self.say("format.pair", first=title, second=part) if title else capitalised(part)
        label = variable.label and self.alone("label", self.label(variable, variable.label), follows=bool(title))
        return self.say("format.pair", first=title, second=label) if title and label else title or label

    def alone(self, noun: str, name: str, follows: bool = False) -> str:
        """A name that heads a row, a remark or a caption. A bare number gets its noun, or it would read as a figure."""
        if not NUMBER.fullmatch(name):
            return name
        named = self.say(f"names.{noun}", name=name)
        return named if follows else capitalised(named)

    def captioned(self, variable: Variable, caption: str, round: str | None = None) -> str:
        """A table drifts away from its heading, or is pasted without it, and so names what it is about."""
        return self._caption([self.variable(variable), round and self.say("names.round", name=round)], caption)

    def dated(self, caption: str) -> str:
        """That of several variables in the last round."""
        return self._caption([(name := self.outcome.rounds[-1]) and self.say("names.round", name=name)], caption)

    def about(self, readings: Reading | Sequence[Reading], caption: str) -> str:
        """The same for some results of one variable and round. Several have their arms in the table."""
        first, *others = dict.fromkeys([readings] if isinstance(readings, Reading) else readings)
        arm = (
            self.arm(first.arm, bool(self.variable(first.variable)))
            if self.outcome.overall[0].arms and not others
            else None
        )
        round = first.round and self.say("names.round", name=first.round)
        return self._caption([self.variable(first.variable), arm, round], caption)

    def _caption(self, names: Sequence[str | None], caption: str) -> str:
        subject = ", ".join(filter(None, names)).rstrip(".")
        subject = subject if any(names[:-1]) else capitalised(subject)
        return f"{subject}. {capitalised(caption)}" if subject else capitalised(caption)

    def counted(self, readings: Sequence[Reading]) -> str:
        """So many variables, labels or results."""
        if any(own.arm is not None for own in readings):
            return self.say("overview.count.results", count=len(readings))
        labels = sum(own.variable.label is not None for own in readings)
        if 0 < len(others := [own for own in readings if own.variable.label is None]) <= 2 and labels:
            return self.listed(
                [*(self.named([own], 1) for own in others), self.say("overview.count.labels", count=labels)]
            )
        counts = {"variables": len(readings) - labels, "labels": labels}
        return self.listed(self.say(f"overview.count.{noun}", count=n) for noun, n in counts.items() if n)

    def named(self, readings: Sequence[Reading], most: int) -> str:
        """Within a sentence: each by its name or, past `most`, their number."""

        has_arms = any(reading.arm is not None for reading in readings)

        def quoted(noun: str, name: str) -> str:
            return self.say(f"names.the.{noun}", name=self.quote(name)) if NUMBER.fullmatch(name) else self.quote(name)

        def name(reading: Reading) -> str:
            variable, title = reading.variable, self.title(reading.variable)
            if not self.variable(variable):
                return self.say("names.all_arms_together") if reading.arm is None else quoted("arm", reading.arm)
            own = (
                quoted("variable", title)
                if title and variable.label is None
                else self.quote(self.variable(variable) or "")
            )
            if variable.label is not None and sum(bool(v.kind.whole) for v in self.study.variables) == 1:
                own = quoted("label", self.label(variable, variable.label))
            elif variable.kind.whole:
                own = self.say("overview.whole.named" if title else "overview.whole.plain", name=title)
            if reading.arm is not None:
                return self.say("trial.in_arm", name=own, arm=reading.arm)
            return self.say("names.in_all_arms", name=own) if has_arms else own

        return self.listed(map(name, readings), most) if len(readings) <= most else self.counted(readings)

    def arm(self, arm: str | None, follows: bool = False) -> str:
        """If it `follows` another name, ours has no capital."""
        if arm is None and follows:
            return self.say("names.all_arms_after")
        if arm is None:
            return self.say("names.all_arms" if self.outcome.overall[0].arms else "names.all_items")
        return self.alone("arm", arm, follows)

    def place(self, analysis: Analysis) -> str:
        """What tells this result from the others of its round."""
        variable = self.variable(analysis.variable)
        if variable and not self.outcome.overall[0].arms:
            return variable
        return (
            self.say("format.path", first=variable, second=self.arm(analysis.arm, follows=True))
            if variable
            else self.arm(analysis.arm)
        )

    def dated_place(self, analysis: Analysis) -> str:
        """With its round, if the study has rounds."""
        if analysis.round is None:
            return self.place(analysis)
        return self.say("format.path", first=self.place(analysis), second=self.say("names.round", name=analysis.round))

    def own_band(self, reading: Reading, form: str = "name") -> str:
        """A result's band, or the stretch of bands that its interval covers if the scale is read that way."""
        return self.say("names.no_band") if reading.is_inflated else self.bands(reading.scale, reading.bands, form)

    def flagged(self, reading: Reading, band: str) -> str:
        """With a dagger where one category dominates."""
        return band + DAGGER if reading.finding(PrevalenceParadox) else band

    def items(self, count: int) -> str:
        """With the user's own noun, which is a plural."""
        noun = self.describe.items if count > 1 else None
        return f"{self.integer(count)} {noun}" if noun else self.say("names.items", count=count)

    def under_arms(self, reading: Reading, text: str) -> str:
        """Adds to a number of items that they are rated in several arms, if they are."""
        if reading.entries == reading.items:
            return text
        arms = sum(arm.entries > 0 for arm in reading.arms)
        form = "all" if reading.entries == arms * reading.items else "some"
        return self.say(f"names.under.{form}", items=text, arms=self.spelt(arms))

    def per_arm(self, analysis: Analysis) -> str | None:
        """What goes with a count that takes an item once for each of its arms."""
        return self.say("names.per_arm") if analysis.distinct else None

    def headline(self, reading: Reading) -> str:
        """The headline at the precision at which it is banded."""
        return self.coefficient(reading.result.estimate, reading.places)

    def equation(self, reading: Reading) -> str:
        """The headline after its symbol, with its interval."""
        return (
            f"{self.name(reading.coefficient, 'symbol')}\xa0=\xa0{self.with_interval(reading.result, reading.places)}"
        )

    def variable_heading(self, reading: Reading) -> list[Heading]:
        """Needed only if there are several, and it has sections of its own."""
        return (
            [Heading(self.variable(reading.variable) or "", 3)]
            if len(self.outcome.leading) > 1 and reading in self.featured
            else []
        )

    def is_read_by_arm(self, reading: Reading) -> bool:
        """Whether its arms take the lead: if pooling inflates it, or if raters read the same items in each."""
        has_design = self.outcome.occasions or self.outcome.rater_groups
        return reading.is_inflated or bool(
            has_design and reading.distinct and any(arm.is_defined for arm in reading.arms)
        )

    def is_on_first_reading(self, reading: Reading) -> bool:
        """Whether raters rated again, but are compared on their first ratings only."""
        return bool(self.outcome.occasions) and not self.outcome.retested and not reading.variable.kind.has_scores

    def in_slice(self, reading: Reading) -> list[Reading]:
        """Every variable's result in the same arm and round."""
        return self._slices[reading.slice]

    def everyone(self, reading: Reading) -> frozenset[str]:
        """The raters of any variable in the same arm and round."""
        return self._raters[reading.slice]

    @cached_property
    def conflicts(self) -> dict[Slice, tuple[list[Reading], Conflicts]]:
        """For each slice, the results whose conflicts are counted, and all those conflicts."""
        parts = {
            key: [(own, part) for own in found if (part := own.part(Conflicts)) and own.entries]
            for key, found in self._slices.items()
        }
        return {key: ([r for r, _ in own], Conflicts.summed([part for _, part in own])) for key, own in parts.items()}

    @cached_property
    def _raters(self) -> dict[Slice, frozenset[str]]:
        return {key: frozenset().union(*{own.raters for own in found}) for key, found in self._slices.items()}

    @cached_property
    def _slices(self) -> dict[Slice, list[Reading]]:
        found = defaultdict(list)
        for reading in self.outcome.analyses:
            found[reading.slice].append(reading)
        return found

    def change(self, reading: Analysis) -> Comparison | None:
        """From the round before, in this variable and arm."""
        return self._changes.get((reading.variable.key, reading.arm, reading.round))

    def differences(self, reading: Analysis) -> list[Comparison]:
        """Between the arms of this variable and round."""
        return self._differences[reading.variable.key, reading.round]

    def homogeneity(self, reading: Analysis) -> Homogeneity | None:
        return self._homogeneity.get((reading.variable.key, reading.round))

    def arms_differ(self, reading: Analysis) -> bool:
        found = self.homogeneity(reading)
        return bool(found and found.test.p is not None and found.test.p < 1 - self.confidence)

    @cached_property
    def _changes(self) -> dict[tuple[str | None, ...], Comparison]:
        return {(c.variable.key, c.within, c.second): c for c in self.outcome.comparisons if c.is_of_wholes}

    @cached_property
    def _differences(self) -> dict[tuple[str | None, str | None], list[Comparison]]:
        found = defaultdict(list)
        for comparison in self.outcome.comparisons:
            if comparison.is_of_parts:
                found[comparison.variable.key, comparison.within].append(comparison)
        return found

    @cached_property
    def _homogeneity(self) -> dict[tuple[str | None, str | None], Homogeneity]:
        return {(test.variable.key, test.round): test for test in self.outcome.homogeneity}
