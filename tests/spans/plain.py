"""Agreement on spans in plain loops. A study maps each document to each rater's set of (start, end, label)."""

import re
from collections import Counter
from itertools import combinations
from random import Random

import polars as pl

import interjuge

LABELS = ["x", "y", "z"]
COLUMNS = {"item": "doc", "rater": "who", "start": "start", "end": "end", "rating": "label", "text": "text"}
KEYS = {"type": "spans", "columns": COLUMNS, "categories": LABELS}


def drawn(seed, raters="ABC", documents=12):
    """Synthetic texts, and spans that nest, overlap, repeat and take in spaces. Some raters skip a document."""
    draws, texts, study = Random(seed), {}, {}
    for name in (f"d{number}" for number in range(documents)):
        texts[name] = name + "".join(draws.choices("ab😀  \n\xa0", k=40))

        def span(text=texts[name]):
            size = len(text)
            start = draws.randrange(size)
            return start, min(start + draws.randint(1, 9), size), draws.choice(LABELS)

        shared = [span() for _ in range(draws.randrange(6))]
        study[name] = {
            rater: [(*own[:2], own[2] if draws.random() < 0.8 else "x") for own in shared if draws.random() < 0.8]
            + [span() for _ in range(draws.randrange(3))]
            for rater in raters
            if name == "d0" or draws.random() < 0.9
        }
    return texts, study


def table(texts, study):
    rows = [
        (name, rater, *span, texts[name])
        for name, ratings in study.items()
        for rater, own in ratings.items()
        for span in own or [(None, None, None)]
    ]
    return pl.DataFrame(rows, ["doc", "who", "start", "end", "label", "text"], orient="row", infer_schema_length=None)


def analysed(texts, study, **keys):
    return interjuge.analyze(table(texts, study), **KEYS | keys)


def trimmed(texts, study, label=None):
    def tidy(text, start, end, own):
        inner = text[start:end]
        return end - len(inner.lstrip()), start + len(inner.rstrip()), own

    return {
        name: {
            rater: {tidy(texts[name], *s) for s in own if texts[name][s[0] : s[1]].strip() and label in (None, s[2])}
            for rater, own in ratings.items()
        }
        for name, ratings in study.items()
    }


def pairs(study, raters=None):
    for name, ratings in study.items():
        for first, second in combinations(sorted(ratings), 2):
            if raters is None or set(raters) <= {first, second}:
                yield name, ratings[first], ratings[second]


def overlap(a, b):
    return a[0] < b[1] and b[0] < a[1]


def most_matches(first, second):
    """By augmenting paths (Kuhn, 1955)."""
    partner = {}

    def placed(span, tried):
        for other in second - tried:
            if other not in tried and span[2] == other[2] and overlap(span, other):
                tried.add(other)
                if other not in partner or placed(partner[other], tried):
                    partner[other] = span
                    return True
        return False

    return sum(placed(span, set()) for span in first)


def f1(study, is_exact=True, raters=None):
    both = [(a, b) for _, a, b in pairs(study, raters)]
    matches = sum(len(a & b) if is_exact else most_matches(a, b) for a, b in both)
    return 2 * matches / sum(len(a) + len(b) for a, b in both)


def unmatched(study, label=None):
    def way(span, others):
        if any(other[:2] == span[:2] for other in others):
            return "label"
        near = [other[2] for other in others if overlap(span, other)]
        return "boundary" if span[2] in near else "both" if near else "missed"

    sides = (side for _, a, b in pairs(study) for side in ((a - b, b - a), (b - a, a - b)))
    return Counter(way(span, others) for own, others in sides for span in own if label in (None, span[2]))


def units(text, unit):
    found = re.finditer({"token": r"\S+", "character": r"(?s).", "line": r"[^\r\n]*\S[^\r\n]*"}[unit], text)
    return [own.span() for own in found]


def kappa(texts, study, unit, labels, counts_lone=False):
    """Cohen's for two raters and Fleiss' for more, pooled over the labels. Documents seen once may count in chance."""
    is_pair, observed, expected = len({rater for own in study.values() for rater in own}) == 2, 0, 0
    for label in labels:
        every = [
            [any(span[2] == label and overlap(span, at) for span in ratings[rater]) for rater in sorted(ratings)]
            for name, ratings in study.items()
            if ratings
            for at in units(texts[name], unit)
        ]
        votes = [own for own in every if len(own) > 1]
        pool = every if counts_lone else votes
        observed += sum(2 * sum(own) * (len(own) - sum(own)) / len(own) / (len(own) - 1) for own in votes)
        p, q = (sum(own[at] if is_pair else sum(own) / len(own) for own in pool) / len(pool) for at in (0, 1))
        expected += len(votes) * (p * (1 - q) + q * (1 - p))
    return 1 - observed / expected
