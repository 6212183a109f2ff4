"""One language: its catalogue of whole sentences, and its way of writing numbers and lists."""

from collections.abc import Iterable, Sequence
from copy import copy
from decimal import Decimal, localcontext
from functools import cache, lru_cache
from typing import Literal

import yaml
from babel import Locale, UnknownLocaleError
from babel.lists import format_list
from babel.numbers import NumberPattern, get_minus_sign_symbol

from interjuge.core.estimate import Value
from interjuge.core.rounding import rounded
from interjuge.language import MESSAGES
from interjuge.language.catalogue import messages_in, read_tree

NONE = "–"
"""In place of a figure that does not exist."""


class CatalogueError(Exception):
    """A language's catalogue cannot be read, lacks a message, or has a blank that nothing fills."""


@cache
def catalogue(language: str) -> dict[str, str]:
    """Messages by dotted key, with the language's `typography` applied to each."""
    return messages_in(MESSAGES / f"{language}.yaml")


@cache
def bibliography() -> dict[str, list[str]]:
    """Each source, with the methods and scales that cite it."""
    sources: dict[str, list[str]] = read_tree(MESSAGES.with_name("references.yaml"))
    return sources


@lru_cache(maxsize=1 << 16)
def _written(language: str, figure: str) -> str:
    """With the decimals that it has, as it is rounded already: Babel would round half to even.

    A report prints the same few thousand figures many times over.
    """
    value, (locale, pattern, minus) = Decimal(figure), _number_format(language)
    pattern = copy(pattern)
    pattern.frac_prec = (max(-int(value.as_tuple().exponent), 0),) * 2
    with localcontext(prec=400):
        return str(pattern.apply(value, locale)).replace(minus, "−")


@cache
def _number_format(language: str) -> tuple[Locale, NumberPattern, str]:
    locale = Locale.parse(language)
    return locale, locale.decimal_formats[None], get_minus_sign_symbol(locale)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


class Phrasebook:
    def __init__(self, language: str, style: str = "plain", confidence: float = 0.95) -> None:
        self.language, self.style, self.confidence = language, style, confidence
        try:
            self.messages, self.locale = catalogue(language), Locale.parse(language)
        except (OSError, ValueError, TypeError, AttributeError, yaml.YAMLError, UnknownLocaleError) as error:
            raise CatalogueError(f"messages/{language}.yaml cannot be read: {error}") from error

    def say(self, key: str, /, **facts: object) -> str:
        """A message with its blanks filled. One with plural forms goes by `count`, and prints it as {n}."""
        if isinstance(count := facts.get("count"), int):
            facts["n"] = self.integer(count)
            key = key if key in self.messages else f"{key}.{self.locale.plural_form(count)}"
            key = key if key in self.messages else f"{key.rpartition('.')[0]}.other"
        try:
            return self.messages[key].format_map(facts)
        except (LookupError, ValueError, AttributeError) as error:
            raise CatalogueError(f"messages/{self.language}.yaml cannot word {key}: {error!r}") from error

    def under(self, branch: str) -> dict[str, str]:
        """The messages of one branch, by their keys within it."""
        start = f"{branch}."
        return {key.removeprefix(start): text for key, text in self.messages.items() if key.startswith(start)}

    def quote(self, label: str) -> str:
        return self.say("format.quote", text=label)

    def listed(self, things: Iterable[str], most: int = 8, style: Literal["standard", "or"] = "standard") -> str:
        names = list(things)
        if len(names) > most:
            names[most - 1 :] = [self.say("format.others", count=len(names) - most + 1)]
        return format_list(names, style, locale=self.locale)

    def integer(self, count: float) -> str:
        return self._decimal(Decimal(round(count)))

    def spelt(self, count: int) -> str:
        """Small counts in words."""
        return self.messages.get(f"format.numbers.{count}") or self.integer(count)

    def number(self, value: float | None, places: int) -> str:
        return NONE if value is None else self._decimal(rounded(value, places))

    def score(self, value: float | None, digits: int = 3) -> str:
        return self.scores(value, digits=digits)[0]

    def scores(self, *values: float | None, digits: int = 3, like: float | None = None) -> list[str]:
        """Measurements with the decimals that give that many significant digits to the largest, or to `like`."""
        largest = abs(like or max((abs(value) for value in values if value), default=0))
        magnitude = Decimal(f"{largest:.{digits - 1}e}").adjusted() if largest else digits
        return [self.number(value, min(max(digits - 1 - magnitude, 0), 20)) for value in values]

    def exact(self, value: float) -> str:
        """A figure that the user typed, or one with no spare zeros."""
        return self._decimal(Decimal(f"{value:.13g}"))

    def as_given(self, scores: Sequence[float], spread: float | None) -> list[str]:
        """With the decimals that they were typed with. Means have more than anyone types, and get their `spread`'s."""
        places = next((n for n in range(5) if all(round(score, n) == score for score in scores)), None)
        return self.scores(*scores, like=spread) if places is None else [self.number(x, places) for x in scores]

    def coefficient(self, value: float | None, places: int = 2, apart_from: float = 1) -> str:
        if value is None:
            return NONE
        return self._bounded(_apart(value, places, apart_from))

    def threshold(self, value: float) -> str:
        """A limit that the user typed, with all its decimals."""
        return self.coefficient(value, max(len(f"{value:f}".rstrip("0").partition(".")[2]), 2))

    def percent(self, share: float | None, apart_from: float = 1, places: int = 1) -> str:
        return NONE if share is None else self.say("format.percent", number=self._hundredths(share, apart_from, places))

    def percent_span(self, value: Value, bare: bool = False) -> str:
        """An interval of a proportion; if `bare`, without its percent signs."""
        return self.between(*map(self._hundredths if bare else self.percent, value.limits)) if value.limits else NONE

    def _hundredths(self, share: float, apart_from: float = 1, places: int = 1) -> str:
        nearest = 0 if 1e-7 < share < 0.001 and places else apart_from
        return self._decimal(_apart(100 * share, places, 100 * nearest))

    def level(self) -> str:
        return self.say("format.percent", number=self.exact(100 * self.confidence))

    def span(self, value: Value, places: int = 2) -> str:
        """An interval's limits, or a dash."""
        return self.between(*(self.coefficient(x, places) for x in value.limits)) if value.limits else NONE

    def between(self, low: str, high: str) -> str:
        return self.say(f"format.span.{self.style}", low=low, high=high)

    def aside(self, span: str) -> str:
        """An interval within a sentence: in parentheses, unless it has its own brackets."""
        return span if span.startswith("[") else f"({span})"

    def interval(self, span: str) -> str:
        return self.say(f"format.interval.{self.style}", level=self.level(), span=span)

    def p_value(self, p: float | None) -> str:
        if p is None:
            return NONE
        least = Decimal("0.001" if self.style == "apa" else "0.0001")
        if p < least:
            return f"<\xa0{self._bounded(least)}"
        if p > 0.999:
            return f">\xa0{self._bounded(Decimal('0.999'))}"
        return self._bounded(_apart(p, 4 if p < 0.001 else 3, 0.05))

    def p(self, p: float) -> str:
        figure = self.p_value(p)
        return f"p\xa0{figure}" if figure[0] in "<>" else f"p\xa0=\xa0{figure}"

    def _decimal(self, value: Decimal) -> str:
        return _written(self.language, str(value))

    def _bounded(self, value: Decimal) -> str:
        """A figure that cannot exceed 1, and so has no leading zero in APA style."""
        text = self._decimal(value)
        if self.style == "apa" and abs(value) < 1 and self.say("format.apa_leading_zero") == "no":
            return text.replace("0", "", 1)
        return text


def _apart(value: float, places: int, landmark: float) -> Decimal:
    """Rounded, with more decimals if it would otherwise print as a landmark that it is not, such as 1."""
    for more in range(places, 12):
        if float(found := rounded(value, more)) != round(landmark, 10) or abs(value - landmark) < 1e-11:
            break
    return found
