"""Synthetic inputs for each feature. `python -m tests.benchmarks.workloads NAME DIVISOR FOLDER` writes one.

It then prints the expected exit status and the arguments to time. Without arguments, it lists the names.
"""

import json
import os
import sys
from pathlib import Path

import numpy as np
import polars as pl

random = np.random.default_rng(11)
LABELS = ["négatif", "douteux", "positif"]
RUN = ["run", "study.yaml"]
JSON = [*RUN, "--outputs", "json"]


def ratings(items, raters="ab", labels=LABELS, arms=0):
    truth = random.integers(0, len(labels), items)
    columns = {"id": pl.int_range(items, eager=True).cast(pl.String)}
    if arms:
        columns["arm"] = random.integers(0, arms, items)
    for rater in raters:
        codes = np.where(random.random(items) < 0.75, truth, random.integers(0, len(labels), items))
        columns[rater] = pl.Series(labels).gather(codes)
    return pl.DataFrame(columns)


def study(table=None, arguments=RUN, status=0, name="study", **keys):
    config = {
        "ratings": "data.csv",
        "raters": ["a", "b"],
        "columns": {"item": "id"},
        "categories": LABELS,
    } | keys
    if table is not None:
        table.write_csv("data.csv")
    Path(f"{name}.yaml").write_text(json.dumps({key: value for key, value in config.items() if value}))
    return [status, *arguments]


def arms(count):
    return study(ratings(100 * count, arms=count), columns={"item": "id", "arm": "arm"})


def variables(count):
    names = [f"v{index}" for index in range(count)]
    parts = [ratings(2_000, [f"{name}_a", f"{name}_b"]).drop("id") for name in names]
    return study(pl.concat([ratings(2_000, ""), *parts], how="horizontal"), variables=names)


def categories(count):
    labels = [f"code {index}" for index in range(count)]
    return study(ratings(100 * count, labels=labels), categories=labels)


def panel(count):
    raters = [f"r{index}" for index in range(count)]
    return study(ratings(2_000, raters), raters=raters, coefficients="all")


def rounds(count):
    for number in range(count):
        ratings(100).write_csv(f"round{number}.csv")
    return study(ratings="round{round}.csv", same_items="true")


def configs(count):
    ratings(300).write_csv("data.csv")
    return [0, "run", *(study(name=f"s{index}") and f"s{index}.yaml" for index in range(count))]


def workbook(rows):
    ratings(rows).write_excel("data.xlsx")
    return study(arguments=JSON, ratings="data.xlsx")


def cp1252(rows):
    Path("data.csv").write_bytes(ratings(rows).write_csv(separator=";", line_terminator="\r\n").encode("cp1252"))
    return study(arguments=JSON)


def parquet(rows):
    ratings(rows).write_parquet("data.parquet")
    return study(arguments=JSON, ratings="data.parquet")


def json_lines(rows):
    ratings(rows).write_ndjson("data.jsonl")
    return study(arguments=JSON, ratings="data.jsonl")


def export(tool, items):
    files = {"a": [], "b": []}
    for item, *labels in ratings(items).rows():
        answers = list(zip("ab", labels, strict=True))
        if tool == "label_studio":
            results = [(who, [{"from_name": "q", "type": "choices", "value": {"choices": [x]}}]) for who, x in answers]
            annotations = [{"id": who, "completed_by": who, "result": result} for who, result in results]
            files["a"].append({"id": item, "data": {"text": "t"}, "annotations": annotations})
        elif tool == "argilla":
            files["a"].append({"id": item, "responses": {"q": [{"user_id": who, "value": x} for who, x in answers]}})
        for who, label in answers if tool in ("prodigy", "doccano") else ():
            decision = {"_input_hash": item, "_annotator_id": who, "answer": "accept", "accept": [label]}
            files[who].append(decision if tool == "prodigy" else {"id": item, "label": [label], "Comments": []})
    for name, records in files.items():
        if records:
            Path(f"{name}.jsonl").write_text("\n".join(map(json.dumps, records)))
    return study(arguments=JSON, ratings="*.jsonl", tool=tool, columns=None)


def clusters(rows):
    table = ratings(rows, arms=3).with_columns(patient=pl.int_range(rows) // 8)
    return study(table, JSON, columns={"item": "id", "arm": "arm", "cluster": "patient"})


def scores(values):
    truth = random.normal(50, 10, values // 2)
    table = ratings(len(truth), "").with_columns(**{r: truth + random.normal(0, 3, len(truth)) for r in "ab"})
    return study(table, type="continuous", categories=None)


def scoring_crowd(scores):
    """Five of 5,000 raters score each item."""
    item = np.arange(scores) // 5
    rater = (random.integers(0, 5_000, scores // 5)[item] + np.arange(scores) % 5 * (item % 997 + 1)) % 5_000
    score = random.normal(50, 10, scores // 5)[item] + random.normal(0, 2, 5_000)[rater] + random.normal(0, 4, scores)
    table = pl.DataFrame({"id": item, "who": rater, "score": score.round(1)})
    columns = {"item": "id", "rater": "who", "rating": "score"}
    return study(table, JSON, raters=None, columns=columns, type="continuous", categories=None)


def reader_study(count, is_measured):
    """Four raters in two groups read each item twice, in one of two arms."""
    titles = [f"{rater}_{occasion}" for rater in "abcd" for occasion in (1, 2)]
    table, keys = ratings(count // 8, titles, arms=2), {}
    if is_measured:
        truth, keys = random.normal(50, 10, count // 8), {"type": "continuous", "categories": None}
        table = table.with_columns(**{title: (truth + random.normal(0, 3, len(truth))).round(1) for title in titles})
    design = {"occasions": [1, 2], "rater_groups": {"x": ["a", "b"], "y": ["c", "d"]}}
    return study(table, raters=list("abcd"), columns={"item": "id", "arm": "arm"}, **design, **keys)


def scoring_panel(count):
    raters, truth = [f"r{index}" for index in range(count)], random.normal(50, 10, 2_000)
    table = ratings(2_000, "").with_columns(**{r: (truth + random.normal(0, 3, 2_000)).round(1) for r in raters})
    return study(table, raters=raters, type="continuous", categories=None)


def crowd_with_reference(raters):
    items = 100 * raters
    wide = ratings(items, "abcg").unpivot(index="id", variable_name="seat", value_name="label")
    worker = (pl.col("id").cast(int) * 7 + pl.col("seat").rank("dense") * (pl.col("id").cast(int) % 13 + 1)) % raters
    table = wide.with_columns(who=pl.when(pl.col("seat") == "g").then(pl.lit("gold")).otherwise(worker.cast(str)))
    return study(table, raters=None, reference="gold", columns={"item": "id", "rater": "who", "rating": "label"})


def decided(items):
    """Three raters, and a decision on every fiftieth item."""
    table = ratings(items, "abc")
    table.gather_every(50).select(Item="id", Decision="a").write_excel("decisions.xlsx")
    long, columns = table.unpivot(index="id"), {"item": "id", "rater": "variable", "rating": "value"}
    return study(long, [*RUN, "--outputs", "labels"], raters=None, columns=columns, decisions="decisions.xlsx")


def on_trial(items):
    return study(ratings(items, "abcvwxyz"), raters=[*"abc"], candidates=[*"vwxyz"], type="ordinal")


def spans(count, arguments):
    """Two raters, ten spans each in a document of 2,000 characters. A fifth of their spans are moved or relabelled."""
    documents, at = count // 20, np.arange(count)
    texts = pl.select(pl.format("{} " + "some words " * 181, pl.int_range(10**7, 10**7 + documents))).to_series()
    start = 9 + 11 * (at % 10 * 17 + random.integers(0, 15, documents)[at // 20] + (random.random(count) < 0.05))
    label = np.where(random.random(count) < 0.1, random.integers(0, 3, count), at // 20 % 3)
    table = pl.DataFrame({"id": at // 20, "who": at // 10 % 2, "start": start, "label": pl.Series(LABELS)[label]})
    table = table.with_columns(
        end=pl.col("start") + random.choice([4, 10, 11], count, p=[0.05, 0.85, 0.1]),
        text=pl.when(pl.Series(at % 20 == 0)).then(texts[at // 20]),
    )
    columns = {"item": "id", "rater": "who", "rating": "label", "start": "start", "end": "end", "text": "text"}
    return study(table, arguments, raters=None, type="spans", columns=columns)


def brat(documents):
    """Three raters, and about 20 spans each in a document."""
    text = "\n".join(["some words " * 9 + "end."] * 20)
    Path("project").mkdir()
    Path("project/annotation.conf").write_text("[entities]\nA\nB\nC\n[relations]\n[events]\n[attributes]\n")
    for rater in "abc":
        Path("project", rater).mkdir()
        for name in range(documents):
            starts = 104 * np.arange(20) + 11 * ((name + (random.random(20) < 0.1)) % 8)
            lines = (f"T{n}\t{'ABC'[n % 3]} {x} {x + 10}\t{text[x : x + 10]}\n" for n, x in enumerate(starts, 1))
            Path("project", rater, f"{name}.ann").write_text("".join(lines))
            Path("project", rater, f"{name}.txt").write_text(text)
    return study(None, JSON, ratings="project", tool="brat", type="spans", categories=[*"ABC"], raters=0, columns=0)


def last_line(text, rows):
    study(ratings(rows))
    with Path("data.csv").open("a", encoding="utf-8") as file:
        file.write(text)
    return [2, *JSON]


def free_text(rows):
    return study(ratings(rows).with_columns(b=pl.format("a comment on item {}", "id")), JSON, 2)


def from_python(library, rows):
    ratings(rows).write_csv("data.csv")
    call = f"interjuge.analyze({library}.read_csv('data.csv'), raters=['a', 'b'], categories={LABELS!a})"
    return [0, "-c", f"import interjuge, {library}; {call}"]


WORKLOADS = {
    "`--help`": lambda _: [0, "--help"],
    "A config error": lambda _: study(status=2, categries="x"),
    "Python: import, then 1,000 calls of `cohen_kappa`": lambda _: [
        *(0, "-c"),
        "import interjuge; [interjuge.cohen_kappa([[35, 5], [8, n]]) for n in range(1, 1001)]",
    ],
    "`plan`": lambda _: [0, "plan", "--kappa", "0.7", "--prevalence", "0.3", "--width", "0.2"],
    "200 arms, to PDF": lambda d: arms(200 // d),
    "100 variables, to PDF": lambda d: variables(100 // d),
    "200 categories, to PDF": lambda d: categories(200 // d),
    "50 raters, all pairs and coefficients, to PDF": lambda d: panel(round(50 / d**0.5)),
    "2,000 raters and a reference, to PDF": lambda d: crowd_with_reference(2_000 // d),
    "1,000 round files, to PDF": lambda d: rounds(1_000 // d),
    "50 configs, to PDF": lambda d: configs(50 // d),
    "1M distinct scores, ICC and alpha, to PDF": lambda d: scores(10**6 // d),
    "2.5M scores by 5,000 raters": lambda d: scoring_crowd(2_500_000 // d),
    "50 raters' scores, all pairs, to PDF": lambda d: scoring_panel(round(50 / d**0.5)),
    "1M labels, in groups and occasions, to PDF": lambda d: reader_study(10**6 // d, is_measured=False),
    "1M scores, in groups and occasions, to PDF": lambda d: reader_study(10**6 // d, is_measured=True),
    "200,000 workbook rows": lambda d: workbook(200_000 // d),
    "5M rows of cp1252": lambda d: cp1252(5 * 10**6 // d),
    "10M rows of Parquet": lambda d: parquet(10**7 // d),
    "1M lines of JSON": lambda d: json_lines(10**6 // d),
    **{
        f"100,000 items from {t}": lambda d, t=t: export(t, 10**5 // d)
        for t in ("label_studio", "prodigy", "doccano", "argilla")
    },
    "2M items in clusters": lambda d: clusters(2 * 10**6 // d),
    "1M items, with the disagreement workbook": lambda d: study(ratings(10**6 // d), [*RUN, "--outputs", "xlsx"]),
    "1M items, to labels": lambda d: study(ratings(10**6 // d, "abc"), [*RUN, "--outputs", "labels"], raters=[*"abc"]),
    "1M items in a long file, with decisions, to labels": lambda d: decided(10**6 // d),
    "1M items and five candidates, to PDF": lambda d: on_trial(10**6 // d),
    "1M spans in 50,000 documents, to PDF": lambda d: spans(10**6 // d, RUN),
    "1M spans, with the workbook": lambda d: spans(10**6 // d, [*RUN, "--outputs", "xlsx"]),
    "5,000 documents in brat, by three raters": lambda d: brat(5_000 // d),
    "1M rows, `init`": lambda d: study(ratings(10**6 // d), ["init", "data.csv"]),
    "1M rows of free text, refused": lambda d: free_text(10**6 // d),
    "10M rows, a bad label on the last": lambda d: last_line("x,positif,oops\n", 10**7 // d),
    "10M rows, an extra field on the last": lambda d: last_line("x,positif,positif,5\n", 10**7 // d),
    "10M rows, a repeated id on the last": lambda d: last_line("5,positif,positif\n", 10**7 // d),
    "5M rows, Python, from Polars": lambda d: from_python("polars", 5 * 10**6 // d),
    "5M rows, Python, from pandas": lambda d: from_python("pandas", 5 * 10**6 // d),
}

if __name__ == "__main__":
    if len(sys.argv) == 1:
        print(*WORKLOADS, sep="\n")
    else:
        os.chdir(sys.argv[3])
        print(*WORKLOADS[sys.argv[1]](int(sys.argv[2])), sep="\n")
