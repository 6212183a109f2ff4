"""F1 between raters, on spans. It is not corrected for chance, and has no scale.

    F1 = 2 Σ matches / Σ (spans of one + spans of the other)

over every pair of raters and every document that both saw. A match is exact; or, for the overlap F1, one of a maximum
one-to-one matching of overlapping spans with the same label.

Hripcsak and Rothschild (2005), J Am Med Inform Assoc 12:296-298. Checked against scikit-learn, SciPy and bratiaa.
"""

from typing import ClassVar, Literal

from interjuge.core.scales import NO_SCALE
from interjuge.stats.coefficients.base import Coefficient, Convention
from interjuge.stats.design import Design
from interjuge.stats.inference.fit import Fit
from interjuge.stats.spans.documents import Documents
from interjuge.stats.spans.shares import share


class SpanF1(Coefficient):
    name = "span_f1"
    sources = ("span_f1",)
    convention = Convention("f1", NO_SCALE, None)
    needs = "passages"
    has_wald_interval = False
    match: ClassVar[Literal["exact", "overlap"]] = "exact"

    def fit(self, design: Design) -> Fit:
        own = Documents(design.ratings, design.variable)
        return share(own.rows, 2 * own.summed(self.match), own.compared, own.marked, design.confidence)


class OverlapF1(SpanF1):
    name = "span_f1_overlap"
    match = "overlap"
