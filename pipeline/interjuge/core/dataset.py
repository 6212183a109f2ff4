"""What the loader delivers: the ratings of each variable, and the account of how they were obtained."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from interjuge.core.facets import Slices
from interjuge.core.ratings import Ratings
from interjuge.core.study import Variable


@dataclass(frozen=True, slots=True)
class InputFile:
    """The config spells a file that `is_named`. The name of one that a pattern caught may give a rater away."""

    name: str
    sha256: str
    is_named: bool = True


@dataclass(frozen=True, slots=True)
class Account:
    """Every row, then every place for a rating in the rows kept.

    rows = empty_rows + filtered_rows + sum(left_out) + kept_rows, where `left_out` counts by reason what
    is no rating (a skipped annotation, a rater who is not listed). places = missing + repeats + used.
    `recoded` counts the ratings read under each label that `recode` maps. `hidden_rows` were read although
    their workbook hides them. `unanalysed` counts the answers in an export that the study does not read: `regions`
    (spans, boxes) and those to other `questions`. The ratings of excluded raters are in no other count. Repeats that
    were `averaged` came so many to a mean: the fewest, and the most.
    `spans` counts those read, and what became of them.
    """

    rows: int
    empty_rows: int
    filtered_rows: int
    kept_rows: int
    places: int
    missing: int
    repeats: int
    used: int
    left_out: Mapping[str, int] = field(default_factory=dict)
    recoded: Mapping[str, int] = field(default_factory=dict)
    hidden_rows: int = 0
    unanalysed: Mapping[str, int] = field(default_factory=dict)
    excluded_raters: int = 0
    excluded_ratings: int = 0
    averaged: tuple[int, int] | None = None
    spans: Mapping[str, int] | None = None


@dataclass(frozen=True, eq=False)
class VariableData:
    """The values of a multilabel variable are positions in `label_sets`, which hold category positions.

    If the same items are in several arms, `distinct` counts them for each round: in all, with two ratings or more
    in some arm, and with every rater's in some arm. `trial` has the candidates' ratings beside the panel's. If the
    study takes decisions, `decided` has the ratings of the items that have one, and `superseded` those that a later
    round has rated again.
    """

    variable: Variable
    ratings: Ratings
    account: Account
    label_sets: tuple[frozenset[int], ...] = ()
    distinct: tuple[tuple[int, int, int], ...] | None = None
    trial: "VariableData | None" = None
    decided: Ratings | None = None
    superseded: Ratings | None = None


@dataclass(frozen=True, eq=False)
class Dataset:
    """A unit's group is the number of one of the `slices`. `files` waits for their hashes.

    `rater_groups` has the raters of each. `arrivals` gives the raters in the order in which they first appear.
    """

    variables: tuple[VariableData, ...]
    slices: Slices
    files: Callable[[], tuple[InputFile, ...]]
    rater_groups: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    arrivals: tuple[str, ...] = ()
