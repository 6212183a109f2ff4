"""Texts of a config that are too long to print. Those that only point at the data, such as columns, may be any size."""

from collections.abc import Iterator, Mapping

from interjuge.config.complaints import Complaints, Location
from interjuge.config.schema import Keys
from interjuge.core import limits
from interjuge.core.facets import FACETS
from interjuge.core.problem import problem
from interjuge.core.study import Study

_OF_A_VARIABLE = ("categories", "missing", "no_label", "recode", "scale", "unit", "title", "labels")


def check_lengths(config: Keys, complaints: Complaints) -> None:
    phrases: list[tuple[Location, object]] = [(("title",), config.title)]
    phrases += [(("describe", key), value) for key, value in config.describe]
    texts = (
        (_names(config), limits.NAME_LENGTH),
        (_raters(config), limits.RATER_LENGTH),
        (phrases, limits.PHRASE_LENGTH),
    )
    for found, limit in texts:
        for at, value in found:
            if len(text := max(_texts(value), key=len, default="")) > limit:
                complaints.add(at, problem("names.too_long", text=text, count=len(text), limit=limit))


def check_stylesheet(study: Study, complaints: Complaints) -> None:
    if study.css and (size := study.css.stat().st_size) > limits.CSS_BYTES:
        complaints.add(("css",), problem("files.large_css", count=size, limit=limits.CSS_BYTES))
        complaints.stop_if_any()


def _names(config: Keys) -> Iterator[tuple[Location, object]]:
    yield from (((key,), getattr(config, key)) for key in ("date", *_OF_A_VARIABLE) if key != "title")
    for key in ("where", "variables", *(facet.plural for facet in FACETS)):
        yield from (((key, name), name) for name in getattr(config, key) or ())
    for key in ("category_sets", "variables"):
        for name, section in getattr(config, key).items():
            yield from (((key, name, own), getattr(section, own, None)) for own in _OF_A_VARIABLE)


def _raters(config: Keys) -> Iterator[tuple[Location, object]]:
    """Those that only the data name are printed under an alias."""
    yield from ((("raters",), config.raters), (("reference",), config.reference), (("candidates",), config.candidates))
    yield from ((("rater_groups", name), own) for name, own in (config.rater_groups or {}).items())
    parts = [((facet.plural, name), part.ratings) for facet in FACETS for name, part in config.parts(facet).items()]
    for at, files in [(("ratings",), config.ratings), *parts]:
        yield at, tuple(files) if isinstance(files, Mapping) else ()


def _texts(value: object) -> list[str]:
    if isinstance(value, Mapping):
        value = (*value, *value.values())
    if isinstance(value, tuple):
        return [text for part in value for text in _texts(part)]
    return [value] if isinstance(value, str) else []
