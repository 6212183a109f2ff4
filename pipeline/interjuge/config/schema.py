"""The keys of a config. These models check each value's form, and give the JSON Schema."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, Field, ValidationError, create_model, model_validator

from interjuge.config import forms
from interjuge.config.problems import Location, Problems
from interjuge.core.facets import FACETS, Facet
from interjuge.core.study import Doubt, IntervalMethod, Output, RatingColumns, Table, Tool, VariableType
from interjuge.errors import listing, quoted, suggestion
from interjuge.language import LANGUAGES
from interjuge.stats.coefficients import COEFFICIENTS

Phrase = str | Mapping[str, str] | None
Names = tuple[str, ...] | None
ABSENT = (None, "null", "~")


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _as_people_type(cls, entries: Any) -> Any:
        """Keys in any case. A key left empty, or set to null, is as good as absent."""
        if not isinstance(entries, dict):
            return {} if entries is None else cls.from_shorthand(entries)
        known: dict[str, Any] = {}
        for key, value in entries.items():
            name = forms.keyword(key) if forms.keyword(key) in cls.model_fields else key
            if name in known:
                raise ValueError(f"{quoted(name)} is set twice. Keep one of the two.")
            if name not in cls.model_fields or value not in ABSENT:
                known[name] = value
        return known

    @classmethod
    def from_shorthand(cls, value: Any) -> dict[str, Any]:
        raise ValueError(f"expected keys among {listing(list(cls.model_fields))}, found {forms.shown(value)}.")


S = TypeVar("S", bound=Section)


class CategorySet(Section):
    categories: Names = forms.texts("the labels in their order, such as [yes, no]")
    type: VariableType | None = forms.one_of("the kind of rating", *get_args(VariableType))
    weights: str | Table | None = forms.weights()
    scores: tuple[float, ...] | None = forms.numbers("the numeric value of each category, such as [0, 1, 3]")
    range: tuple[float, ...] | None = forms.numbers("the lowest and highest possible score, such as [0, 100]")
    missing: Names = forms.texts('more marks for "not rated"')
    no_label: Names = forms.texts('multilabel marks for "rated, and no label applies"')
    recode: Mapping[str, str] | None = forms.mapping("labels and the category of each, such as {maybe: yes}")


class Measure(CategorySet):
    headline: str | None = forms.one_of(
        "the coefficient of the wording",
        *(key for key, c in COEFFICIENTS.items() if c.can_be_headline),
    )
    coefficients: Names = forms.some_of("more coefficients to compute, or all", "all", *COEFFICIENTS)
    scale: str | Mapping[str, float] | None = forms.scale()


class VariableSection(Measure):
    category_set: str | None = forms.text("the name of one of the category_sets")
    rating: RatingColumns | None = forms.rating()


class Part(Section):
    """The data of one arm or round."""

    ratings: tuple[str, ...] | Mapping[str, tuple[str, ...]] | None = forms.ratings()
    counts: str | Table | None = forms.counts()

    @classmethod
    def from_shorthand(cls, value: Any) -> dict[str, Any]:
        return {"counts" if isinstance(value, list) and value and isinstance(value[0], list) else "ratings": value}


class ColumnsSection(Section):
    item: Names = forms.texts("the column or columns that identify an item")
    rater: str | None = forms.text("the column that names the rater, in a long file")
    rating: RatingColumns | None = forms.rating()
    cluster: str | None = forms.text("the column shared by items that are not independent")


def _with_facets(base: type[S], field: Callable[[Facet], tuple[str, Any, Any]]) -> type[S]:
    """The section with one more key for each facet."""
    fields: dict[str, Any] = {key: (kind, form) for key, kind, form in map(field, FACETS)}
    return create_model(base.__name__, __base__=base, **fields)


_ALL_COLUMNS = _with_facets(
    ColumnsSection,
    lambda facet: (facet.name, str | None, forms.text(f"the column that names the {facet.name}")),
)


class Require(Section):
    estimate: float | None = forms.number("the least headline coefficient")
    ci_low: float | None = forms.number("the least lower confidence limit")
    agreement: float | None = forms.number("the least exact agreement", share=True)
    items: int | None = forms.count("the least number of items rated twice")


class Describe(Section):
    raters: Phrase = forms.phrase("a plural noun for the raters")
    items: Phrase = forms.phrase("a plural noun for the items")
    independent: bool | None = forms.flag("the raters worked independently")
    blinded: bool | None = forms.flag("the raters were blinded")
    stakes: Phrase = forms.phrase("what a disagreement costs")


def _named(*others: str) -> Any:
    """Sections by name. A section may be a shorthand, and the whole may take one of the `others` forms."""

    def widen(schema: dict[str, Any]) -> None:
        section = schema["additionalProperties"]
        schema["additionalProperties"] = {"anyOf": [section, {"type": ["string", "array", "null"]}]}
        schema["type"] = ["object", *others]

    return Field(default={}, json_schema_extra=widen)


class Keys(Measure):
    title: Phrase = forms.phrase("the report's title")
    language: str | None = forms.one_of("the report's language", *LANGUAGES)
    ratings: tuple[str, ...] | Mapping[str, tuple[str, ...]] | None = forms.ratings()
    counts: str | Table | None = forms.counts()
    columns: ColumnsSection = Field(default_factory=ColumnsSection)
    raters: Names = forms.texts("the raters' columns in a wide file, or the raters to keep")
    reference: str | None = forms.text("the rater who is the gold standard")
    pair_by: Literal["row"] | None = forms.one_of("row, to pair files that have no ids", "row")
    same_items: bool | None = forms.flag("an id in several arms or rounds is the same item")
    cumulative: bool | None = forms.flag("each round still holds the ratings of the earlier ones")
    duplicates: Literal["first", "last"] | None = forms.one_of("which repeated rating to keep", "first", "last")
    overlap: Literal["partial"] | None = forms.one_of("partial, if few items were rated twice by design", "partial")
    confirmed: tuple[Doubt, ...] | None = forms.some_of("what a message doubted, and is real", *get_args(Doubt))
    where: Mapping[str, tuple[str, ...]] | None = forms.mapping("columns and the values to keep", several=True)
    sheet: str | None = forms.text("the workbook's sheet")
    encoding: str | None = forms.text("the encoding of text files")
    decimal: Literal["comma", "point"] | None = forms.one_of("the decimal mark of scores", "comma", "point")
    tool: Tool | None = forms.one_of("the tool that exported the files", *get_args(Tool))
    category_sets: dict[str, CategorySet] = {}
    category_set: str | None = forms.text("the name of one of the category_sets")
    variables: dict[str, VariableSection] = _named("array")
    interval: IntervalMethod | None = forms.one_of("the confidence interval", *get_args(IntervalMethod))
    confidence: float | None = forms.number("the confidence level, such as 0.95", share=True)
    lone_ratings: Literal["ignore", "count"] | None = forms.one_of(
        "whether items rated once enter chance agreement", "ignore", "count"
    )
    require: Require = Field(default_factory=Require)
    describe: Describe = Field(default_factory=Describe)
    outputs: tuple[Output, ...] | None = forms.some_of("the files to write", *get_args(Output))
    style: Literal["plain", "apa"] | None = forms.one_of("the style of the figures", "plain", "apa")
    date: str | None = forms.text("a date to print")
    paper: Literal["a4", "letter"] | None = forms.one_of("the page size", "a4", "letter")
    css: str | None = forms.text("a stylesheet of your own")

    def parts(self, facet: Facet) -> dict[str, Part]:
        """The facet's levels that the config lists, each with any data of its own."""
        parts: dict[str, Part] = getattr(self, facet.plural)
        return parts


Config = _with_facets(
    create_model("Config", __base__=Keys, columns=(_ALL_COLUMNS, Field(default_factory=_ALL_COLUMNS))),
    lambda facet: (facet.plural, dict[str, Part], _named("array", "string")),
)
_SECTIONS: dict[str | int, type[Section]] = {
    "columns": _ALL_COLUMNS,
    "require": Require,
    "describe": Describe,
    **{facet.plural: Part for facet in FACETS},
    "category_sets": CategorySet,
    "variables": VariableSection,
}


def json_schema() -> dict[str, Any]:
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **Config.model_json_schema(),
        "title": "interjuge",
    }


def validate(tree: dict[str, Any], problems: Problems) -> Keys:
    """The config without the keys that are wrong. Those go to `problems`, so that checking can go on."""
    tree = _spelt_out(tree)
    try:
        return Config.model_validate(tree)
    except ValidationError as failure:
        errors = failure.errors()
    refused: set[str] = set()
    for error in errors:
        at = error["loc"]
        refused.update(map(str, at[:1]))
        if error["type"] == "extra_forbidden":
            text, meant = _unknown(at)
            refused.update(meant)
        elif error["type"] == "value_error":
            text = str(error["ctx"]["error"])
        else:
            text = f"expected names, each with its own keys, found {forms.shown(error['input'])}."
        problems.add(at, text)
    if not refused:
        problems.stop_if_any()
    problems.set_aside |= refused
    return Config.model_validate({k: v for k, v in tree.items() if not {k, forms.keyword(k)} & refused})


def _spelt_out(tree: dict[str, Any]) -> dict[str, Any]:
    """A list of names is those names with nothing set, and `rounds: "{round}.csv"` is a `ratings` pattern."""
    spelt = dict(tree)
    for key, value in tree.items():
        if (name := forms.keyword(key)) not in ("variables", *(facet.plural for facet in FACETS)):
            continue
        if isinstance(value, list) and all(isinstance(entry, str) for entry in value):
            spelt[key] = dict.fromkeys(value)
        elif isinstance(value, str) and f"{{{name[:-1]}}}" in value and spelt.get("ratings") in ABSENT:
            spelt["ratings"] = spelt.pop(key)
    return spelt


def _unknown(at: Location) -> tuple[str, list[str]]:
    """What to say of an unknown key, and the top-level key that it probably stands for."""
    key, known = str(at[-1]), list((_SECTIONS[at[0]] if len(at) > 1 else Config).model_fields)
    if key in Config.model_fields:
        return "this key belongs at the top level. Remove its indentation.", [key]
    for name in ("columns", "require", "describe"):
        if len(at) == 1 and key in _SECTIONS[name].model_fields:
            return f"this key belongs under `{name}`. Write  {name}: {{{key}: ...}}", [name]
    if key.isdigit():
        return "within { }, a comma starts a new key. Write decimals with a point, as in 0.7.", []
    near = suggestion(key, known)
    return f"unknown key.{near or ' The keys here are: ' + ', '.join(known) + '.'}", near.split('"')[1:2]
