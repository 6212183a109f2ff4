"""The synthetic studies under snapshot. Only `random()` is drawn from, as Python keeps its sequence for ever."""

from random import Random
from statistics import NormalDist

import polars as pl

from tests.spans import plain


def normal(draws, mean, sd):
    return NormalDist(mean, sd).inv_cdf(draws.random())


def table(header, rows):
    return pl.DataFrame(rows, header.split(), orient="row")


def arms():
    """Two raters. The arms differ, one has the paradox, and Baker over-uses "fracture"."""
    tables = {"CT": [[42, 6], [1, 51]], "X-ray": [[3, 14], [2, 81]]}
    tables = {name: {"counts": [list(row) for row in zip(*own, strict=True)]} for name, own in tables.items()}
    describe = {"raters": {"en": "radiologists", "fr": "radiologues"}, "independent": True, "blinded": True}
    keys = {"raters": ["Adams", "Baker"], "categories": ["fracture", "none"], "describe": describe}
    return None, keys | {"arms": tables}


def panel():
    """Three raters and a reference, with weights and gaps. Chen is erratic, and grades low."""
    draws, grades, rows = Random(1), ["mild", "moderate", "severe"], []
    for item in range(90):
        truth = item % 3
        given = [round(normal(draws, truth + bias, sd)) for bias, sd in ((0, 0.3), (0, 0.35), (-0.5, 0.8))]
        labels = [grades[min(max(grade, 0), 2)] for grade in given]
        rows.append([grades[truth], labels[0], None if item % 15 == 0 else labels[1], labels[2]])
    keys = {"raters": ["Adams", "Baker", "Chen"], "reference": "Biopsy", "categories": grades}
    return table("Biopsy Adams Baker Chen", rows), keys | {"type": "ordinal", "weights": "quadratic"}


def scores():
    """Two raters and a reference. Baker scores high, and one item is far from the rest."""
    draws = Random(2)
    truth = [*(normal(draws, 60, 7) for _ in range(29)), 125]
    rows = [[round(x, 1) for x in (t, normal(draws, t - 1, 3), normal(draws, t + 4, 3))] for t in truth]
    keys = {"raters": ["Adams", "Baker"], "reference": "Device", "type": "continuous", "range": [0, 180]}
    return table("Device Adams Baker", rows), keys


def rounds():
    """Agreement rises, then falls under the gate. A reference gives sensitivity and specificity."""
    kinds = (("y", "y", "y"), ("n", "n", "n"), ("y", "y", "n"), ("n", "y", "n"), ("y", "n", "n"))
    counts = {"1": (18, 42, 24, 12, 4), "2": (44, 50, 3, 1, 2), "3": (28, 48, 15, 5, 4)}
    rows = [[name, *kind] for name, own in counts.items() for kind, n in zip(kinds, own, strict=True) for _ in range(n)]
    keys = {"raters": ["Adams", "Baker"], "reference": "Expert", "categories": ["y", "n"], "scale": "mchugh"}
    gate = {"require": {"estimate": 0.7, "items": 50}, "columns": {"round": "round"}, "style": "apa"}
    return table("round Expert Adams Baker", rows), keys | gate


def multilabel():
    """Two labels, on comments clustered in threads, by raters whom the config does not name."""
    draws, labels, rows = Random(3), {"insult": (0.4, 0.06), "spam": (0.3, 0.15)}, []
    for item in range(72):
        truth = {label: draws.random() < share for label, (share, _) in labels.items()}
        for rater in ("ann@example.org", "zoe@example.org"):
            given = [label for label, (_, slip) in labels.items() if truth[label] != (draws.random() < slip)]
            rows.append([item, item // 6, rater, ";".join(given) or "[]"])
    columns = {"item": "comment", "cluster": "thread", "rater": "who", "rating": "labels"}
    keys = {"type": "multilabel", "categories": list(labels), "columns": columns}
    return table("comment thread who labels", rows), keys


def same_items():
    """Three raters score the same patients in two arms so far apart that pooling inflates the ICC."""
    draws, rows = Random(4), []
    for movement, level, error in (("flexion", 130, 3), ("extension", 20, 6)):
        for patient in range(24):
            truth = normal(draws, level, 6)
            given = [round(normal(draws, truth, error), 1) for _ in range(3)]
            rows.append([patient, movement, *given[:2], given[2] if patient > 1 else None])
    keys = {"raters": ["Adams", "Baker", "Chen"], "type": "continuous", "same_items": True, "require": {"ci_low": 0.5}}
    return table("patient movement Adams Baker Chen", rows), keys | {"columns": {"item": "patient", "arm": "movement"}}


def readers():
    """Two seniors, two juniors who are noisier, and two readings of the same lesions under two methods."""
    draws, rows = Random(5), []
    for lesion in range(30):
        is_malignant, size = lesion % 5 < 2, normal(draws, 20, 5)
        for method, blur in (("CT", 1.5), ("MRI", 1)):
            for reader, noise in (("S1", 0.3), ("S2", 0.3), ("J1", 0.5), ("J2", 0.5)):
                view, span = normal(draws, is_malignant, noise * blur / 1.5), normal(draws, size, 3 * noise)
                for reading in (1, 2):
                    call = "malignant" if normal(draws, view, noise / 2) > 0.5 else "benign"
                    truth = "malignant" if is_malignant else "benign"
                    rows.append(
                        [lesion, lesion // 2, method, reader, reading, call, round(normal(draws, span, 1), 1), truth]
                    )
    columns = {"item": "lesion", "cluster": "patient", "arm": "method", "rater": "reader", "occasion": "reading"}
    variables = {"call": {"categories": ["malignant", "benign"], "reference": {"column": "truth"}}}
    variables |= {"size": {"title": {"en": "Size", "fr": "Taille"}, "type": "continuous", "unit": "mm"}}
    keys = {"rater_groups": {"senior": ["S1", "S2"], "junior": ["J1", "J2"]}, "same_items": True}
    keys |= {"describe": {"clusters": {"en": "patients", "fr": "patients"}}, "raters": ["S1", "S2", "J1", "J2"]}
    return table("lesion patient method reader reading call size truth", rows), keys | {
        "columns": columns,
        "variables": variables,
    }


def repeats():
    """Two raters on two days. Baker scores high, more so on large angles, and misses one retest."""
    draws, rows = Random(6), []
    for patient in range(25):
        truth = normal(draws, 60, 12)
        row = [round(normal(draws, truth * gain, 2)) for gain in (1, 1, 1.15, 1.15)]
        rows.append([*row[:3], row[3] if patient else None])
    keys = {"raters": ["Adams", "Baker"], "occasions": ["J0", "J7"], "type": "continuous", "unit": "°"}
    return table("Adams_J0 Adams_J7 Baker_J0 Baker_J7", rows), keys


def retest():
    """One rater, who says yes more often the second time."""
    return None, {"occasions": [1, 2], "categories": ["yes", "no"], "counts": [[30, 2], [12, 36]]}


def spans():
    """Three raters and a reference mark spans in two arms."""
    rows = plain.table(*plain.drawn(3, "ABCG", 16)).with_columns(arm=pl.col("doc").str.slice(1).cast(int) % 2)
    return rows, plain.KEYS | {"columns": plain.COLUMNS | {"arm": "arm"}, "reference": "G"}


STUDIES = {
    study.__name__: study
    for study in (arms, panel, scores, rounds, multilabel, same_items, readers, repeats, retest, spans)
}
