"""How a language writes statistics, in any study: the names of coefficients and bands, intervals, units and tests."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from interjuge.core.estimate import ChiSquare, Estimate, FRatio, Value
from interjuge.core.scales import Places, Scale
from interjuge.core.study import Variable
from interjuge.language.phrasebook import NONE, Phrasebook
from interjuge.stats.coefficients.base import Coefficient
from interjuge.stats.coefficients.icc import MeanSquares


class Notation(Phrasebook):
    def coefficient(self, value: float | None, places: int = 2, apart_from: float = 1) -> str:
        """One that has a band gets the decimals that show on which side of a limit it lies: 0.754."""
        scale = places.scale if isinstance(places, Places) else None
        while value is not None and scale and scale.misleads(value, places):
            places += 1
        return super().coefficient(value, places, apart_from)

    def name(self, coefficient: Coefficient, form: str = "name") -> str:
        """A coefficient's `name`, its name with `the` article, its `symbol`, or a `brief` name for a second mention.

        A `short` name tells it from its kin, and no more.
        """
        if form == "short" and f"coefficients.{coefficient.stem}.short" not in self.messages:
            form = "name"
        if form == "brief":
            brief = coefficient.brief_name
            return self.say(f"coefficients.{brief}.brief") if brief else self.name(coefficient, "the")
        name = self.say(f"coefficients.{coefficient.stem}.{form}")
        if not coefficient.weighting:
            return name
        return self.say(f"weighted.{'symbol.' * (form == 'symbol')}{coefficient.weighting}", name=name)

    def band(self, scale: Scale, band: str | None, form: str = "name") -> str:
        """A band's `name`, or the `phrase` that a sentence needs."""
        if band is None:
            return NONE
        if scale.key == "custom":
            return band if form == "name" else self.say("scales.custom.band", band=band)
        return self.say(f"scales.{scale.key}.{band}.{form}")

    def bands(self, scale: Scale, bands: Sequence[str], form: str = "name") -> str:
        """One band, or the stretch of several."""
        if len(bands) > 1:
            low, high = (self.band(scale, band) for band in (bands[0], bands[-1]))
            return self.say(f"scales.{scale.key}.stretch.{form}", low=low, high=high)
        return self.band(scale, next(iter(bands), None), form)

    def with_interval(self, value: Value, places: int = 2, signed: bool = False) -> str:
        figure, span = self._figures(value, places, signed)
        return f"{figure} ({self.interval(span)})" if value.limits else figure

    def wald(self, value: Value, places: int = 2) -> str:
        """The limits of Wald's interval."""
        if not isinstance(value, Estimate):
            return NONE
        return self.span(replace(value, ci_low=value.wald_low, ci_high=value.wald_high), places)

    def with_span(self, value: Value, places: int = 2, signed: bool = False) -> str:
        """The same where the level has been given already."""
        return self.beside(*self._figures(value, places, signed))

    def _figures(self, value: Value, places: int, signed: bool) -> tuple[str, str]:
        return (
            self.gap(value, places) if signed else (self.coefficient(value.estimate, places), self.span(value, places))
        )

    def beside(self, figure: str, span: str) -> str:
        return figure if span == NONE else f"{figure} {self.aside(span)}"

    def figures(self, each: Iterable[str]) -> str:
        """A list after "was". French repeats its preposition."""
        first, *others = each
        return self.listed([first, *(self.say("format.further", figure=own) for own in others)])

    def stretch(self, figures: Sequence[str]) -> str:
        """From the first to the last, unless they read the same."""
        low, high = figures[0], figures[-1]
        return low if low == high else self.say("format.span.plain", low=low, high=high)

    def percent_with_interval(self, value: Value) -> str:
        figure = self.percent(value.estimate)
        return f"{figure} ({self.interval(self.percent_span(value))})" if value.limits else figure

    def gap(self, value: Value, places: int = 2, bar: float = 0) -> tuple[str, str]:
        """A difference, with its sign and no band, and its interval, whose limits show their side of 0 and of `bar`."""
        figure = self.coefficient(value.estimate, int(places))
        limits = [
            self.coefficient(limit, int(places), apart_from=bar if abs(limit - bar) < abs(limit) else 0)
            for limit in value.limits or ()
        ]
        is_positive = (value.estimate or 0) > 0 and figure.strip("0.,")
        return f"+{figure}" if is_positive else figure, self.between(*limits) if limits else NONE

    def as_typed(self, label: str) -> str:
        """What a cell held, within a sentence."""
        return self.quote(label) if label else self.say("names.blank_cells")

    def with_unit(self, variable: Variable, figure: str) -> str:
        if not variable.unit or figure == NONE:
            return figure
        key = {"%": "percent", "°": "degrees"}.get(variable.unit, "unit")
        return self.say(f"format.{key}", number=figure, unit=variable.unit)

    def in_unit(self, variable: Variable, title: str) -> str:
        """The title of a column, or of an axis."""
        return self.say("format.in_unit", title=title, unit=variable.unit) if variable.unit else title

    def measure(self, value: Value, like: float | None = None) -> tuple[str, str]:
        """A figure in the scores' unit, and its interval, with the decimals that suit it, or suit `like`."""
        figure, *texts = self.scores(value.estimate, *(value.limits or ()), like=like or value.estimate)
        limits = [  # each shows its side of zero
            text if text.strip("0.,") or abs(limit) < 1e-11 else self.score(limit, 1)
            for limit, text in zip(value.limits or (), texts, strict=True)
        ]
        return figure, self.between(*limits) if limits else NONE

    def measure_with_interval(self, variable: Variable, value: Value, like: float | None = None) -> str:
        figure, span = self.measure(value, like)
        return self.with_unit(variable, figure) + (f" ({self.interval(span)})" if value.limits else "")

    def chi_square(self, test: ChiSquare) -> str:
        if isinstance(test.working, FRatio):
            return self._f_test(test.working.f, test.df, test.working.df2, test.p)
        return f"χ²({self.integer(test.df)})\xa0=\xa0{self.number(test.chi2, 2)}, {self.p(test.p)}"

    def f_test(self, value: Estimate) -> str:
        squares = value.working
        if value.p is None or not isinstance(squares, MeanSquares) or squares.f is None:
            return NONE
        return self._f_test(squares.f, squares.df1, squares.df2, value.p)

    def _f_test(self, f: float, df1: float, df2: float, p: float) -> str:
        return self.say(
            "format.f_test", df1=round(df1), df2=round(df2), f=self.scores(f, like=max(f, 1))[0], p=self.p(p)
        )
