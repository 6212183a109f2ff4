"""Whatever the config or the file holds, the outcome is a result or a refusal. Seeded."""

import json
import random

import pytest

import interjuge
from tests.read.test_forms import FORMS, shaped
from tests.support import CONFIGS, ROOT, frame, write

PIECES = [
    '"',
    ",",
    ";",
    "\n",
    "\r",
    "\0",
    "é",
    " ",
    "\t",
    "[",
    "]",
    "{",
    "}",
    ":",
    "-",
    "*",
    "&a",
    "1e999",
    "NA",
    "-1",
    "0",
    "\ufeff",
]
VALUES = [
    "",
    "[]",
    "{}",
    "[[]]",
    "x",
    "0",
    "true",
    "null",
    "[a, b]",
    "{a: b}",
    "{a: []}",
    "[[1, 2], [3, 4]]",
    "-1",
    "nan",
    "all",
]
OUTPUTS = ("json", "html", "tex")


def mutated(content, draws):
    for _ in range(draws.randint(1, 3)):
        at, piece = draws.randrange(len(content) + 1), draws.choice(PIECES).encode()
        changes = (piece + content[at:], content[at + draws.randint(1, 9) :], content[max(at - 40, 0) :], b"")
        content = content[:at] + draws.choices(changes, (6, 4, 2, 1))[0]
    return content


def outcome(config):
    try:
        return interjuge.run(config, outputs=OUTPUTS).analyses
    except interjuge.InputError as error:
        return error.problems


@pytest.mark.parametrize("seed", [*range(120), 228])  # 228 damages the sector chain of an .xls file
def test_mutated_rating_files(tmp_path, seed):
    draws = random.Random(seed)
    form = draws.choice(list(FORMS))
    files, keys = shaped(draws.choice(["wide", "long", "per rater"]), form[form.index(".") :])
    written = {name: FORMS[form](rows) for name, rows in files.items()}
    written = {
        name: mutated(text if isinstance(text, bytes) else text.encode(), draws) for name, text in written.items()
    }
    assert outcome(write(tmp_path, written, **keys))


@pytest.mark.parametrize("seed", range(120))
def test_mutated_configs(tmp_path, seed):
    from interjuge.config.schema import Config

    draws = random.Random(seed)
    text = draws.choice(sorted(CONFIGS.glob("*.yaml"))).read_text("utf-8").replace("../", f"{ROOT}/")
    key = draws.choice(list(Config.model_fields))
    lines = [line for line in text.splitlines() if not line.startswith((f"{key}:", "#"))]
    content = (
        "\n".join([*lines, f"{key}: {draws.choice(VALUES)}"]).encode()
        if seed % 2
        else mutated("\n".join(lines).encode(), draws)
    )
    (tmp_path / "study.yaml").write_bytes(content)
    assert outcome(tmp_path / "study.yaml")


@pytest.mark.parametrize("seed", range(60))
def test_tiny_and_degenerate_studies_can_always_be_reported(seed):
    draws = random.Random(seed)
    items, raters, kind = (
        draws.randint(1, 8),
        "abcd"[: draws.randint(2, 4)],
        draws.choice(["nominal", "ordinal", "continuous", "multilabel"]),
    )
    marks = draws.choice(["0", "01", "0-", "012-", "0001", "012"])
    columns = {name: ["0", *draws.choices(marks, k=items - 1)] for name in raters}
    roles = [role for role in ("arm", "round", "cluster") if draws.random() < 0.4]
    table = frame(**columns, **{role: draws.choices("pqr", k=items) for role in roles})
    results = interjuge.analyze(
        table,
        raters=list(raters),
        type=kind,
        categories=None if kind == "continuous" else [0, 1, 2],
        columns={role: role for role in roles},
        coefficients=draws.choice([None, "all"]),
        overlap="partial",
        reference=draws.choice([None, "a"]),
        interval=draws.choice(["score", "wald", "simple"]),
        require=draws.choice([None, {"ci_low": 0.5}]),
        language=draws.choice(["en", "fr"]),
    )
    assert json.loads(results.render("json"))["analyses"]
    assert "None" not in results.page()
    assert results.render("xlsx")
