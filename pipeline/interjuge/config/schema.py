"""The keys of a config. These models check each value's form, and give the JSON Schema."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, Field, InstanceOf, ValidationError, create_model, model_validator

from interjuge.config import forms
from interjuge.config.complaints import Complaints, Location
from interjuge.core.addresses import Block
from interjuge.core.facets import FACETS, OF_ITEMS, RATER_GROUP, Facet
from interjuge.core.problem import Problem, nearest, problem
from interjuge.core.study import Doubt, Duplicates, Engine, IntervalMethod, Output, RatingColumns, SquareTable, Tool
from interjuge.errors import InputError
from interjuge.kinds import KINDS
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
                raise InputError(problem("forms.set_twice", key=name))
            if name not in cls.model_fields or value not in ABSENT:
                known[name] = value
        return known

    @classmethod
    def from_shorthand(cls, value: Any) -> dict[str, Any]:
        raise forms.unexpected(problem("forms.keys", keys=list(cls.model_fields)), value)


S = TypeVar("S", bound=Section)


class CategorySet(Section):
    categories: Names = forms.texts(problem("keys.categories"))
    labels: Mapping[str, Phrase] | tuple[Phrase, ...] | None = forms.phrases(problem("keys.labels"))
    type: str | None = forms.one_of(problem("keys.type"), *KINDS)
    weights: str | SquareTable | None = forms.weights()
    scores: tuple[float, ...] | None = forms.numbers(problem("keys.scores"))
    range: tuple[float, ...] | None = forms.numbers(problem("keys.range"))
    unit: str | None = forms.text(problem("keys.unit"))
    missing: Names = forms.texts(problem("keys.missing"))
    no_label: Names = forms.texts(problem("keys.no_label"))
    recode: Mapping[str, str] | None = forms.mapping(problem("keys.recode"))


class Measure(CategorySet):
    headline: str | None = forms.one_of(
        problem("keys.headline"),
        *(key for key, c in COEFFICIENTS.items() if c.can_be_headline),
    )
    coefficients: Names = forms.some_of(problem("keys.coefficients"), "all", *COEFFICIENTS)
    scale: str | Mapping[str, float] | None = forms.scale()


class VariableSection(Measure):
    category_set: str | None = forms.text(problem("keys.category_set"))
    title: Phrase = forms.phrase(problem("keys.variable_title"))
    rating: RatingColumns | None = forms.rating()
    reference: str | Mapping[str, str] | None = forms.reference()


class LevelSection(Section):
    """The data of one arm or round."""

    ratings: tuple[str, ...] | Mapping[str, tuple[str, ...]] | None = forms.ratings()
    counts: str | SquareTable | None = forms.counts()

    @classmethod
    def from_shorthand(cls, value: Any) -> dict[str, Any]:
        return {"counts" if isinstance(value, list) and value and isinstance(value[0], list) else "ratings": value}


class ColumnsSection(Section):
    item: Names = forms.texts(problem("keys.columns.item"))
    rater: Names = forms.texts(problem("keys.columns.rater"))
    rating: RatingColumns | None = forms.rating()
    cluster: str | None = forms.text(problem("keys.columns.cluster"))
    votes: Names = forms.texts(problem("keys.columns.votes"))
    frequency: str | None = forms.text(problem("keys.columns.frequency"))
    start: str | None = forms.text(problem("keys.columns.start"))
    end: str | None = forms.text(problem("keys.columns.end"))
    text: str | None = forms.text(problem("keys.columns.text"))
    context: Names = forms.texts(problem("keys.columns.context"))


def _with_facets(base: type[S], field: Callable[[Facet], tuple[str, Any, Any]]) -> type[S]:
    """The section with one more key for each facet, unless it has that key already."""
    fields: dict[str, Any] = {
        key: (kind, form) for key, kind, form in map(field, FACETS) if key not in base.model_fields
    }
    return create_model(base.__name__, __base__=base, **fields)


_ALL_COLUMNS = _with_facets(
    ColumnsSection,
    lambda facet: (facet.name, Names, forms.texts(problem("keys.columns.facet", key=facet.name))),
)


class Require(Section):
    estimate: float | None = forms.number(problem("keys.require.estimate"))
    ci_low: float | None = forms.number(problem("keys.require.ci_low"))
    agreement: float | None = forms.number(problem("keys.require.agreement"), share=True)
    items: int | None = forms.count(problem("keys.require.items"))


class Describe(Section):
    raters: Phrase = forms.phrase(problem("keys.describe.raters"))
    items: Phrase = forms.phrase(problem("keys.describe.items"))
    clusters: Phrase = forms.phrase(problem("keys.describe.clusters"))
    independent: bool | None = forms.flag(problem("keys.describe.independent"))
    blinded: bool | None = forms.flag(problem("keys.describe.blinded"))
    stakes: Phrase = forms.phrase(problem("keys.describe.stakes"))


def _named(*others: str) -> Any:
    """Sections by name. A section may be a shorthand, and the whole may take one of the `others` forms."""

    def widen(schema: dict[str, Any]) -> None:
        section = schema["additionalProperties"]
        schema["additionalProperties"] = {"anyOf": [section, {"type": ["string", "array", "null"]}]}
        schema["type"] = ["object", *others]

    return Field(default={}, json_schema_extra=widen)


class Keys(Measure):
    title: Phrase = forms.phrase(problem("keys.title"))
    language: str | None = forms.one_of(problem("keys.language"), *LANGUAGES)
    ratings: tuple[str, ...] | Mapping[str, tuple[str, ...]] | None = forms.ratings()
    counts: str | SquareTable | None = forms.counts()
    columns: ColumnsSection = Field(default_factory=ColumnsSection)
    raters: Names = forms.texts(problem("keys.raters"))
    rater_groups: Mapping[str, tuple[str, ...]] | None = forms.groups()
    exclude: Names = forms.texts(problem("keys.exclude"))
    items: Names = forms.texts(problem("keys.items"))
    reference: str | Mapping[str, str] | None = forms.reference()
    candidates: Names = forms.texts(problem("keys.candidates"))
    margin: float | None = forms.number(problem("keys.margin"))
    epsilon: float | None = forms.number(problem("keys.epsilon"))
    decisions: Names = forms.texts(problem("keys.decisions"))
    pair_by: Literal["row"] | None = forms.one_of(problem("keys.pair_by"), "row")
    same_items: bool | None = forms.flag(problem("keys.same_items", facets=[facet.plural for facet in OF_ITEMS]))
    cumulative: bool | None = forms.flag(problem("keys.cumulative"))
    duplicates: Duplicates | None = forms.one_of(problem("keys.duplicates"), *get_args(Duplicates))
    overlap: Literal["partial"] | None = forms.one_of(problem("keys.overlap"), "partial")
    confirmed: tuple[Doubt, ...] | None = forms.some_of(problem("keys.confirmed"), *get_args(Doubt))
    where: Mapping[str, tuple[str, ...]] | None = forms.mapping(problem("keys.where"), several=True)
    sheet: str | None = forms.text(problem("keys.sheet"))
    records: str | None = forms.text(problem("keys.records"))
    header_rows: int | None = forms.count(problem("keys.header_rows"))
    cells: InstanceOf[Block] | None = forms.block()
    encoding: str | None = forms.text(problem("keys.encoding"))
    decimal: Literal["comma", "point"] | None = forms.one_of(problem("keys.decimal"), "comma", "point")
    tool: Tool | None = forms.one_of(problem("keys.tool"), *get_args(Tool))
    category_sets: dict[str, CategorySet] = {}
    category_set: str | None = forms.text(problem("keys.category_set"))
    variables: dict[str, VariableSection] = _named("array")
    interval: IntervalMethod | None = forms.one_of(problem("keys.interval"), *get_args(IntervalMethod))
    confidence: float | None = forms.number(problem("keys.confidence"), share=True)
    lone_ratings: Literal["ignore", "count"] | None = forms.one_of(problem("keys.lone_ratings"), "ignore", "count")
    require: Require = Field(default_factory=Require)
    describe: Describe = Field(default_factory=Describe)
    outputs: tuple[Output, ...] | None = forms.some_of(problem("keys.outputs"), *get_args(Output))
    style: Literal["plain", "apa"] | None = forms.one_of(problem("keys.style"), "plain", "apa")
    date: str | None = forms.text(problem("keys.date"))
    paper: Literal["a4", "letter"] | None = forms.one_of(problem("keys.paper"), "a4", "letter")
    css: str | None = forms.text(problem("keys.css"))
    engine: Engine | None = forms.one_of(problem("keys.engine"), *get_args(Engine))

    def parts(self, facet: Facet) -> dict[str, LevelSection]:
        """The facet's levels that the config lists, each with any data of its own."""
        if facet == RATER_GROUP:
            return dict.fromkeys(self.rater_groups or (), LevelSection())
        parts: dict[str, LevelSection] = getattr(self, facet.plural)
        return parts


Config = _with_facets(
    create_model("Config", __base__=Keys, columns=(_ALL_COLUMNS, Field(default_factory=_ALL_COLUMNS))),
    lambda facet: (facet.plural, dict[str, LevelSection], _named("array", "string")),
)
_SECTIONS: dict[str | int, type[Section]] = {
    "columns": _ALL_COLUMNS,
    "require": Require,
    "describe": Describe,
    **{facet.plural: LevelSection for facet in FACETS},
    "category_sets": CategorySet,
    "variables": VariableSection,
}


def json_schema() -> dict[str, Any]:
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **Config.model_json_schema(),
        "title": "interjuge",
    }


def validate(tree: dict[str, Any], complaints: Complaints) -> Keys:
    """The config without the keys that are wrong. Those go to `complaints`, so that checking can go on."""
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
            found, meant = _unknown(at)
            refused.update([meant] if meant else [])
            complaints.add(at, found)
            continue
        cause = error.get("ctx", {}).get("error")
        refusal = cause if isinstance(cause, InputError) else forms.unexpected(problem("forms.names"), error["input"])
        for found in refusal.found:
            complaints.add(at, found)
    if not refused:
        complaints.stop_if_any()
    complaints.set_aside |= refused
    return Config.model_validate({k: v for k, v in tree.items() if not {k, forms.keyword(k)} & refused})


def _spelt_out(tree: dict[str, Any]) -> dict[str, Any]:
    """A list of names is those names with nothing set, and `rounds: "{round}.csv"` is a `ratings` pattern."""
    spelt, blanks = dict(tree), {"variables": "{variable}"} | {facet.plural: f"{{{facet.name}}}" for facet in FACETS}
    for key, value in tree.items():
        if (name := forms.keyword(key)) not in blanks:
            continue
        if isinstance(value, list) and all(isinstance(entry, str) for entry in value):
            spelt[key] = dict.fromkeys(value)
        elif isinstance(value, str) and blanks[name] in value and spelt.get("ratings") in ABSENT:
            spelt["ratings"] = spelt.pop(key)
    return spelt


def _unknown(at: Location) -> tuple[Problem, str | None]:
    """What to say of an unknown key, and the top-level key that it probably stands for."""
    key, known = str(at[-1]), list((_SECTIONS[at[0]] if len(at) > 1 else Config).model_fields)
    if key in Config.model_fields:
        return problem("forms.unknown.top_level", known=known), key
    for name in ("columns", "require", "describe"):
        if len(at) == 1 and key in _SECTIONS[name].model_fields:
            return problem("forms.unknown.under", section=name, key=key), name
    if key.isdigit():
        return problem("forms.unknown.comma"), None
    near = nearest(key, known)
    return problem("forms.unknown.near", near=near) if near else problem("forms.unknown.key", known=known), near
