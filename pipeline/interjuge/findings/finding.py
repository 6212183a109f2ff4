"""What a finding is, and what its rule is given."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar, Self

from interjuge.analyses.analysis import Analysis
from interjuge.core.estimate import Estimate
from interjuge.core.scales import Scale
from interjuge.core.study import Study
from interjuge.stats.coefficients.base import Coefficient


@dataclass(frozen=True, eq=False)
class Case:
    """`arms` are the parts of an analysis of all items together, which `is_inflated` if pooling them raises it."""

    analysis: Analysis
    arms: Sequence[Analysis]
    scale: Scale
    study: Study
    is_inflated: bool = False

    @property
    def estimate(self) -> Estimate | None:
        """The headline, if it is defined."""
        result = self.analysis.result
        return result if isinstance(result, Estimate) else None

    @property
    def coefficient(self) -> Coefficient:
        return self.analysis.coefficient


@dataclass(frozen=True)
class Finding(ABC):
    """Its fields go to the JSON and fill its sentences. Its `code`, by default its name in snake case, keys both.

    One that `is_of_items` is not repeated for each detail of a variable.
    """

    code: ClassVar[str]
    is_of_items: ClassVar[bool] = False

    def __init_subclass__(cls) -> None:
        cls.code = vars(cls).get("code") or re.sub(r"(?<=.)([A-Z])", r"_\1", cls.__name__).lower()

    @classmethod
    @abstractmethod
    def find(cls, case: Case) -> Iterator[Self]:
        """The rule. Thresholds are compared with figures as printed, like the bands."""
