"""A study as its config describes it, once validated."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal, TypeAlias

from interjuge.core.addresses import Block, columns_at
from interjuge.core.facets import FACETS, OCCASION, OF_ITEMS, Facet, Slice
from interjuge.core.kind import Kind
from interjuge.core.problem import Term, problem
from interjuge.core.scales import Scale

IntervalMethod: TypeAlias = Literal["score", "wald", "simple"]
Weighting: TypeAlias = Literal["linear", "quadratic", "custom"]
Criterion: TypeAlias = Literal["estimate", "ci_low", "agreement", "items"]
Output: TypeAlias = Literal["pdf", "html", "docx", "tex", "xlsx", "labels", "csv", "figures", "json"]
Engine: TypeAlias = Literal["weasyprint", "plutoprint"]
Tool: TypeAlias = Literal["label_studio", "prodigy", "doccano", "argilla", "rayyan", "redcap", "brat"]
Duplicates: TypeAlias = Literal["first", "last", "mean"]
Doubt: TypeAlias = Literal[
    "cells",
    "columns",
    "copies",
    "formulas",
    "ids",
    "occasions",
    "panels",
    "quotes",
    "rater_names",
    "row_lengths",
    "summary_rows",
]
"""What stops a run although it may be real. The config's `confirmed` says that it is."""
SquareTable: TypeAlias = tuple[tuple[float, ...], ...]
RatingColumns: TypeAlias = str | tuple[str, ...] | Mapping[str, str]
"""A column or a pattern of columns, a list of them, or the 0/1 column of each category."""
ANONYMOUS, ONLY_RATER = "anonymous", "rater"


@dataclass(frozen=True)
class Truth:
    """The reference's own column: in the rating files, or in the file at `path`."""

    column: str
    path: Path | None = None


@dataclass(frozen=True, eq=False)
class Variable:
    """One question put to the raters.

    `scores` space the categories for the weights. `values` are the categories as measurements, for the
    ICC and for interval and ratio alpha. `weights` is the user's own matrix of agreement weights.
    `range` holds the lowest and highest possible score, and `unit` is printed with scores.
    `titles` are by language, and so are the `names` that the report gives to coded categories.
    `label` marks the yes/no question that stands for one label of a multilabel variable. The question on
    its whole sets has `label_sets`: the positions of the categories in each level.
    """

    kind: Kind
    name: str | None = None
    categories: tuple[str, ...] = ()
    weighting: Weighting | None = None
    weights: SquareTable | None = None
    scores: tuple[float, ...] = ()
    values: tuple[float, ...] = ()
    range: tuple[float, float] | None = None
    missing: tuple[str, ...] = ()
    no_label: tuple[str, ...] = ()
    recode: Mapping[str, str] = field(default_factory=dict)
    rating: RatingColumns | None = None
    headline: str | None = None
    coefficients: tuple[str, ...] | Literal["all"] = ()
    scale: Scale | None = None
    label: str | None = None
    label_sets: tuple[frozenset[int], ...] = field(default=(), repr=False)
    reference: Truth | None = None
    titles: Mapping[str, str] = field(default_factory=dict)
    unit: str | None = None
    names: Mapping[str, Mapping[str, str]] = field(default_factory=dict)

    @property
    def labels(self) -> tuple[str, ...]:
        """All that it declares: the categories, then what is recoded, then the marks for "not rated"."""
        return tuple(dict.fromkeys([*self.categories, *self.recode, *self.missing]))

    @property
    def type(self) -> str:
        return self.kind.key

    @property
    def credits_overlap(self) -> bool:
        """Whether these are whole sets, under a headline for which they need not match exactly."""
        return bool(self.label_sets and self.headline)

    @property
    def key(self) -> str | None:
        """The name in the results: `topics[cost]` for the label `cost` of the variable `topics`."""
        if self.label is None:
            return self.name
        return self.label if self.name is None else f"{self.name}[{self.label}]"


@dataclass(frozen=True)
class Source:
    """A file or typed counts, with what the config or the file's name says of all its rows.

    `pattern` is the one that caught the file, if the config does not spell its name.
    """

    path: Path | None = None
    counts: SquareTable | None = None
    is_table: bool = False
    rater: str | None = None
    slice: Slice = field(default_factory=Slice)
    pattern: str | None = None
    is_reference: bool = False

    @property
    def fields(self) -> dict[str, str]:
        """Its rater and its levels, under the names that a pattern gives them."""
        levels = {facet.name: level for facet, level in self.slice.levels}
        return levels if self.rater is None else levels | {"rater": self.rater}


OF_SPANS = ("start", "end", "text")


@dataclass(frozen=True)
class Columns:
    """With `votes`, the variables' rating columns count the ratings of each category.

    Those `of_spans` are the `start`, the `end` and the `text`.
    """

    item: tuple[str, ...] = ()
    raters: tuple[str, ...] = ()
    facets: Mapping[Facet, tuple[str, ...]] = field(default_factory=dict)
    cluster: str | None = None
    frequency: str | None = None
    votes: bool = False
    context: tuple[str, ...] = ()
    of_spans: Mapping[str, str] = field(default_factory=dict)

    @property
    def rater(self) -> str | None:
        """The first column that names a rater."""
        return next(iter(self.raters), None)

    def of(self, facets: Iterable[Facet]) -> list[str]:
        return [name for facet in facets for name in self.facets.get(facet, ())]


@dataclass(frozen=True)
class Workbooks:
    """The `files` that hold decisions, and the `patterns` that find them. Some of those may find none yet.

    The files that are `passed_over` lie beside a workbook, and are named like a copy of it.
    """

    files: tuple[Source, ...]
    patterns: tuple[str, ...]
    passed_over: tuple[Path, ...] = ()


@dataclass(frozen=True)
class Description:
    """The user's own nouns and facts, for the wording."""

    raters: str | None = None
    items: str | None = None
    independent: bool | None = None
    blinded: bool | None = None
    stakes: str | None = None
    clusters: str | None = None


@dataclass(frozen=True, eq=False)
class Study:
    """`raters` and each facet's `levels` hold only what the config lists; the data may bring the rest.

    `titles` and `describe` are keyed by language. `rater_groups` has the groups whose raters the config lists.
    If `raters` are listed, the `candidates` are among them.
    """

    path: Path | None = None
    variables: tuple[Variable, ...] = ()
    sources: tuple[Source, ...] = ()
    columns: Columns = field(default_factory=Columns)
    raters: tuple[str, ...] = ()
    is_anonymous: bool = False
    exclude: tuple[str, ...] = ()
    items: tuple[str, ...] = ()
    reference: str | None = None
    candidates: tuple[str, ...] = ()
    margin: float = 0.05
    epsilon: float = 0.15
    decisions: Workbooks | None = None
    levels: Mapping[Facet, tuple[str, ...]] = field(default_factory=dict)
    rater_groups: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    pair_by: Literal["row"] | None = None
    same_items: bool | None = None
    cumulative: bool | None = None
    duplicates: Duplicates | None = None
    where: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    overlap: Literal["partial"] | None = None
    confirmed: tuple[Doubt, ...] = ()
    decimal: Literal["comma", "point"] | None = None
    sheet: str | None = None
    records: str | None = None
    header_rows: int | None = None
    cells: Block | None = None
    encoding: str | None = None
    tool: Tool | None = None
    interval: IntervalMethod = "score"
    confidence: float = 0.95
    lone_ratings: Literal["ignore", "count"] = "ignore"
    require: Mapping[Criterion, float] = field(default_factory=dict)
    language: str = "en"
    titles: Mapping[str, str] = field(default_factory=dict)
    describe: Mapping[str, Description] = field(default_factory=dict)
    outputs: tuple[Output, ...] = ("pdf",)
    style: Literal["plain", "apa"] = "plain"
    date: str | None = None
    paper: Literal["a4", "letter"] = "a4"
    css: Path | None = None
    engine: Engine | None = None

    @property
    def config_name(self) -> str:
        """How messages refer to the config."""
        return self.path.name if self.path else Term.of("the settings", problem("common.settings"))

    @cached_property
    def listed_raters(self) -> tuple[str, ...]:
        """Those that the config names, with the reference. Counts always have two raters, or two occasions."""
        if self.is_anonymous:
            return (ANONYMOUS,)
        if self.is_counted and self.levels.get(OCCASION):
            return self.levels[OCCASION]
        if not self.raters:
            return ("R1", "R2") if any(source.is_table for source in self.sources) else ()
        return tuple(dict.fromkeys([*self.raters, *([self.reference] if self.reference else [])]))

    @cached_property
    def is_counted(self) -> bool:
        """Whether all its data are tables of counts."""
        return bool(self.sources) and all(source.is_table for source in self.sources)

    @property
    def lists_several(self) -> bool:
        """Whether `raters`, with the reference, may stand for two or more: a wildcard or a run of columns may."""
        is_run = any("*" in name or len(columns_at(name) or ()) > 1 for name in self.raters)
        return is_run or len({*self.raters, None if self.has_truths else self.reference} - {None}) > 1

    @cached_property
    def has_one_rater(self) -> bool:
        """Whether there are occasions, and nothing in the config tells two raters apart."""
        by_file = any(source.rater for source in self.sources if not source.is_reference)
        by_title = self.lists_several or any("{rater}" in str(own.rating) for own in self.variables)
        return OCCASION in self.facets and not (self.columns.raters or self.tool or self.items or by_file or by_title)

    @property
    def has_spans(self) -> bool:
        return any("passages" in variable.kind.traits for variable in self.variables)

    @property
    def has_truths(self) -> bool:
        """Whether the reference has columns of its own, and is not one of the raters in the files."""
        return any(variable.reference for variable in self.variables)

    @cached_property
    def facets(self) -> list[Facet]:
        """Those that a column, or the files themselves, give."""
        given = {*self.columns.facets, *(facet for source in self.sources for facet, _ in source.slice.levels)}
        return [facet for facet in FACETS if facet in given or facet in self.column_facets]

    @cached_property
    def item_facets(self) -> list[Facet]:
        """Those of them that make slices."""
        return [facet for facet in self.facets if facet in OF_ITEMS]

    @cached_property
    def column_facets(self) -> list[Facet]:
        """Those whose levels have rating columns of their own, so that a row is read once for each."""
        return [facet for facet in FACETS if any(f"{{{facet.name}}}" in str(own.rating) for own in self.variables)]

    @property
    def counts_blanks(self) -> bool:
        """Whether an empty cell is a rating."""
        return any(not label.strip() for own in self.variables for label in (*own.recode, *own.categories))

    @property
    def inputs(self) -> tuple[Path, ...]:
        """Every file, or project's folder, that the outputs depend on."""
        sources = (*self.sources, *(self.decisions.files if self.decisions else ()))
        paths = (self.path, *(source.path for source in sources), self.css)
        return tuple(dict.fromkeys(path for path in paths if path))
