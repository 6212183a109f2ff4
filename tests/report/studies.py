"""The synthetic studies under snapshot. Only `random()` is drawn from, as Python keeps its sequence for ever."""

from bisect import bisect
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


def blurred(draws, truth, size, slip):
    """The true one of so many categories, or else any."""
    return int(draws.random() * size) if draws.random() < slip else truth


def survey():
    """Six variables of four kinds in three unequal arms, in a second round. The unnamed raters leave gaps."""
    draws, rows = Random(7), []
    codes = {"fever": ["1", "0"], "rash": ["1", "0"], "pain": ["low", "mid", "high"], "site": ["arm", "leg", "head"]}
    codes["cough"] = ["dry", "wet"]
    shares = {"fever": [0.35], "rash": [0.06], "pain": [0.2, 0.7], "site": [0.15, 0.4], "cough": [0.55]}
    slips = {"fever": 0.1, "rash": 0.1, "pain": 0.3, "site": 0.2, "cough": 0.6}
    for round_, sizes in (("1", (12, 9, 8)), ("2", (58, 23, 34))):
        for arm, size, care in zip(("North", "East", "West"), sizes, (1, 2, 0.6), strict=True):
            for item in range(size):
                truth = {name: bisect(cuts, draws.random()) for name, cuts in shares.items()}
                weight = normal(draws, 70, 9)
                for rater, noise in (("zoe", 0.7), ("max", 1), ("ann", 1.4)):
                    given = [
                        own[blurred(draws, truth[name], len(own), slips[name] * noise * care)]
                        for name, own in codes.items()
                    ]
                    given[3] = None if rater != "zoe" and item % 9 == 4 else given[3]
                    score = round(normal(draws, weight + noise, 3 * noise * care), 1)
                    if rater != "ann" or item % 6:
                        rows.append([f"{round_}{arm}{item}", round_, arm, rater, *given, score])
    variables = {name: {"categories": own} for name, own in codes.items()}
    variables["fever"] |= {"title": "Fever", "labels": ["febrile", "afebrile"]}
    variables["pain"] |= {"type": "ordinal"}
    variables["weight"] = {"type": "continuous", "unit": "kg"}
    keys = {"columns": {"item": "id", "round": "round", "arm": "arm", "rater": "who"}, "variables": variables}
    keys |= {"arms": ["North", "East", "West"], "confidence": 0.9}
    return table("id round arm who fever rash pain site cough weight", rows), keys


def devices():
    """Two unnamed raters, a reference and two candidates score three arms, one of them tiny, in two rounds."""
    draws, rows = Random(8), []
    raters = {"zoe": (0, 2), "ann": (1.5, 3), "Lab": (0, 0.1), "Meter": (0.5, 1.5), "Strip": (-4, 7)}
    for round_, sizes in (("pilot", (7, 6, 0)), ("main", (36, 14, 4))):
        for arm, size, blur in zip(("10", "20", "30"), sizes, (1, 2.2, 1), strict=True):
            for item in range(size):
                truth = normal(draws, 50, 10)
                for rater, (bias, sd) in raters.items():
                    score = round(normal(draws, truth + bias, sd * blur))
                    if (rater, item % 7) not in {("ann", 5), ("Strip", 6)}:
                        rows.append([f"{round_}{arm}-{item}", round_, arm, rater, score])
    columns = {"item": "id", "round": "round", "arm": "dose", "rater": "who", "rating": "level"}
    keys = {"type": "continuous", "unit": "mg", "reference": "Lab", "candidates": ["Meter", "Strip"], "margin": 0.1}
    keys |= {"rounds": ["pilot", "main"], "confidence": 0.99, "require": {"ci_low": 0.75, "items": 10}}
    return table("id round dose who level", rows), keys | {"columns": columns}


def clinics():
    """A team that changes, a reference and a candidate. One arm has a single category, and one has a single rater."""
    draws, rows = Random(9), []
    slips = {"zoe": 0.1, "max": 0.25, "ann": 0.5, "bob": 0.2, "Truth": 0, "Model": 0.2}
    plan = (
        ("1", "Lyon", 18, "zoe max bob"),
        ("2", "Lyon", 44, "zoe max ann Truth Model"),
        ("2", "Metz", 17, "zoe ann Truth Model"),
        ("2", "Nice", 3, "zoe max Truth"),
        ("2", "Pau", 2, "max Truth"),
    )
    for round_, arm, size, team in plan:
        for item in range(size):
            truth = 1 if arm == "Nice" else bisect([0.15, 0.7], draws.random())
            for rater in team.split():
                grade = blurred(draws, truth, 3, 0 if arm == "Nice" else slips[rater])
                if (rater, item % 8) != ("ann", 3):
                    rows.append([f"{round_}{arm}{item}", round_, arm, rater, "cab"[grade]])
    columns = {"item": "id", "round": "round", "arm": "clinic", "rater": "who", "rating": "code"}
    keys = {"categories": list("cab"), "labels": ["clear", "adenoma", "blurred"], "columns": columns}
    keys |= {"reference": "Truth", "candidates": ["Model"], "epsilon": 0.1, "confidence": 0.8}
    return table("id round clinic who code", rows), keys | {"describe": {"stakes": "a missed lesion."}}


def trainees():
    """Raters in groups of three, two and one, and an unnamed one in none. Three of them read some items thrice."""
    draws, rows = Random(10), []
    groups = {"zoe": "staff", "max": "staff", "ann": "staff", "tom": "pupil", "bob": "pupil", "eve": "guest", "ida": ""}
    again = {"max": 26, "tom": 19, "ida": 12}
    for item in range(26):
        grade, depth, angle = bisect([0.5, 0.8], draws.random()), normal(draws, 12, 3), normal(draws, 140, 25)
        for rater, group in groups.items():
            noise = 1 if group == "staff" else 2
            for day in (1, 2, 3) if item < again.get(rater, 0) else (1,):
                given = [blurred(draws, grade, 3, 0.15 * noise), round(normal(draws, depth + day / 3, noise / 2), 1)]
                if (rater, item % 5) != ("bob", 2):
                    rows.append([item, rater, day, *given, round(normal(draws, angle, 6 * noise))])
    variables = {"grade": {"categories": [0, 1, 2], "type": "ordinal"}, "depth": {"type": "continuous", "unit": "mm"}}
    variables["angle"] = {"type": "continuous", "unit": "°"}
    members = {name: [rater for rater, own in groups.items() if own == name] for name in ("staff", "pupil", "guest")}
    keys = {"columns": {"item": "id", "rater": "who", "occasion": "day"}, "rater_groups": members, "confidence": 0.9}
    return table("id who day grade depth angle", rows), keys | {"variables": variables}


STUDIES = {
    study.__name__: study
    for study in (arms, panel, scores, rounds, multilabel, same_items, readers, repeats, retest, spans)
}
LOPSIDED = {study.__name__: study for study in (survey, devices, clinics, trainees)}
"""Their reports are long, so only the English words are under snapshot."""
