"""Small synthetic files, read as a run reads them, and told as text. In a file, ` / ` stands for a line end."""

import json

from interjuge import InputError
from interjuge.config import read_config
from interjuge.read import load

XY = {"categories": ["x", "y"]}
WIDE = XY | {"raters": ["A", "B"], "columns": {"item": "id"}}
LONG = XY | {"columns": {"item": "id", "rater": "who", "rating": "v"}}
OWN = XY | {"ratings": "{rater}.csv", "columns": {"item": "id", "rating": "v"}}
SCORES = {"categories": None, "type": "continuous"}


def lines(text):
    return text.replace(" / ", "\n") + "\n"


def jsonl(*records):
    return "\n".join(map(json.dumps, records)).encode()


class Loaded:
    """`said` is the refusal, if there is one. A lone text is that of d.csv, and a key that is None is left out."""

    def __init__(self, folder, files, keeps="ids", **keys):
        files = files if isinstance(files, dict) else {"d.csv": files}
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content if isinstance(content, bytes) else lines(content).encode())
        keys = {key: own for key, own in ({"ratings": next(iter(files), None)} | keys).items() if own is not None}
        self.said, self.study = "", read_config(folder / "study.yaml", text=json.dumps(keys, ensure_ascii=False))
        try:
            self.dataset, self.trace = load(self.study, keeps=keeps)
        except InputError as error:
            self.said = str(error)

    @property
    def data(self):
        assert self.said == ""
        return self.dataset.variables[0]

    @property
    def account(self):
        return self.data.account

    @property
    def raters(self):
        return " ".join(self.data.ratings.raters)

    def items(self, variable=0):
        """As in `1: A=x B=y / 2 arm: A=x`, in the order of the files."""
        assert self.said == ""
        data, first, slices = self.trace.variables[variable].data, self.trace.items.first, list(self.dataset.slices)
        ratings, labels = data.ratings, data.variable.kind.level_names(data)
        found = [
            [" ".join([name, *(level for _, level in slices[group].levels)]) + ":"]
            for name, group in zip(self.trace.seen.origins.ids(first), ratings.group, strict=True)
        ]
        for unit, rater, value in zip(ratings.unit, ratings.rater, ratings.value, strict=True):
            found[unit].append(f"{ratings.raters[rater]}={labels[value]}".removeprefix("="))
        return " / ".join(" ".join(found[at]) for at in first.argsort(kind="stable"))

    def gives(self, expected):
        """Whether it is refused in these words, with … for any text; or else gives these items. "" is any items."""
        if not self.said:
            assert expected in ("", self.items())
            return True
        rest = self.said
        assert expected, rest
        for at, part in enumerate(expected.split("…")):
            assert (part in rest) if at else rest.startswith(part), self.said
            rest = rest.partition(part)[2] if part else rest
        return True
