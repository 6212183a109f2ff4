"""F1 on spans, and kappa on the tokens that they cover."""

from itertools import product

import numpy as np

from interjuge.core.study import Variable
from interjuge.kinds.spans import ONE_LABEL, SPANS
from interjuge.stats.coefficients.span_f1 import OverlapF1
from interjuge.stats.design import Design
from interjuge.stats.spans import units
from interjuge.stats.spans.documents import Documents
from interjuge.stats.spans.shares import share
from interjuge.stats.tallies import Rows
from tests.benchmarks.coverage.cells import STUDIES
from tests.benchmarks.coverage.figures import covered
from tests.benchmarks.populations.spans import counts, documents, marked, studies

POOL, LABELS = 20_000, ("a", "b", "c")


def span_f1(cell, random):
    """Studies are drawn from a pool of documents, whose F1 is the truth."""
    size, mentions, spread, f1, correlation, raters, is_harder = cell
    pool = counts(random, *documents(random, POOL, mentions, spread, f1, correlation, is_harder), raters)
    drawn = random.integers(0, POOL, STUDIES * size)
    rows = Rows(STUDIES, np.repeat(np.arange(STUDIES), size), np.arange(len(drawn)), np.ones(len(drawn)), None)
    found = covered(share(rows, *(column[drawn] for column in pool), 0.95).alone(), pool[0].sum() / pool[1].sum())
    yield "Exact F1", found
    yield f"Exact F1, {'uneven' if spread > 1 else 'even'} sizes{', long documents harder' * is_harder}", found


def span_units(cell, random):
    size, mentions, spread, f1, correlation, raters = cell
    marks = marked(random, *documents(random, POOL // 10, mentions, spread, f1, correlation, False), raters)
    draws = np.arange(POOL // 10)[None], random.integers(0, POOL // 10, (STUDIES // 2, size))
    both = [studies(marks, raters, drawn) for drawn in draws]
    whole, rare = Variable(SPANS, categories=LABELS), Variable(ONE_LABEL, categories=LABELS, label="c")
    (truth,), values = (OverlapF1().estimate(Design(own, whole)) for own in both)
    yield "Overlap F1", covered(values, truth.estimate)
    for name, variable in (("pooled", whole), ("a label with a tenth of the spans", rare)):
        (truth,), values = (units.kappa(Design(own, variable), Documents(own, variable))[0] for own in both)
        yield f"Kappa on tokens, {name}", covered(values, truth.estimate)


GRIDS = {
    span_f1: list(product((10, 20), (3, 20, 100), (0.3, 1.2), (0.4, 0.7, 0.9, 0.98), (0, 0.05, 0.2), (2, 4), (0, 1))),
    span_units: list(product((10, 20), (3, 20), (0.3, 1.2), (0.5, 0.9), (0, 0.2), (2, 3))),
}
