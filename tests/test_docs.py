"""The manual's examples, run in order in a copy of the samples. A named code block is a file."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

import interjuge
from interjuge.config.schema import Config
from interjuge.findings import kinds
from interjuge.stats.coefficients import COEFFICIENTS
from tests.support import ROOT, posix

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
INSTALLS = ("pip ", "sudo ")


def shell(script, folder, status=0):
    environment = os.environ | {
        "PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}",
        "HOME": str(folder.parent),
    }
    lines = [line for line in script.splitlines() if not line.startswith(INSTALLS)]
    done = subprocess.run(["sh", "-ec", "\n".join(lines)], cwd=folder, env=environment, capture_output=True, text=True)
    assert done.returncode == status, done.stdout[-500:] + done.stderr
    return done.stdout


def check_makefile(folder):
    """It builds, rests, builds again when a round is added, and fails for as long as that round falls short."""
    assert "Wrote" in shell("make", folder)
    assert "Wrote" not in shell("make", folder)
    latest = (folder / "sample_data/synthetic_rounds/3.csv").read_text("utf-8")
    (folder / "sample_data/synthetic_rounds/4.csv").write_text(latest.replace("E3", "E4"), "utf-8")
    assert "round 4" in shell("make", folder)
    header, *rows = latest.replace("E3", "E5").splitlines()
    (poor := folder / "sample_data/synthetic_rounds/5.csv").write_text("\n".join([header, *rows[:10]]), "utf-8")
    os.utime(poor, (1e9, 1e9))
    for _ in range(2):
        assert "round 5" in shell("make", folder, status=2)
    assert (folder / "reports/coding.pdf").exists()
    poor.write_text("\n".join([header, *rows]), "utf-8")
    assert "round 5" in shell("make", folder)
    assert "Wrote" not in shell("make", folder)
    shutil.move(poor.parent, folder / "elsewhere")
    shell("make", folder, status=2)
    shutil.move(folder / "elsewhere", poor.parent)


@posix
@pytest.mark.parametrize(
    "page", [page for page in PAGES if "```" in page.read_text("utf-8")], ids=lambda page: page.stem
)
def test_examples(tmp_path, monkeypatch, page):
    folder = tmp_path / "study"
    for part in ("configs", "sample_data"):
        shutil.copytree(ROOT / part, folder / part, ignore=shutil.ignore_patterns("reports"))
    monkeypatch.chdir(folder)
    for language, name, code in re.findall(r"(?ms)^```(\w+) ?(\S*)\n(.*?)^```", page.read_text("utf-8")):
        if name:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(code, "utf-8")
        if name.endswith(".yaml"):
            assert interjuge.run(name, out=tmp_path, outputs="html").analysis().result.estimate is not None
        elif name.endswith(".yml"):
            steps = yaml.safe_load(code)["jobs"]["report"]["steps"]
            assert "Wrote" in shell("\n".join(step.get("run", "") for step in steps), folder)
        elif language in ("sh", "cron"):
            shell(code if language == "sh" else code.split(maxsplit=5)[5], folder)
        elif language == "make":
            check_makefile(folder)
        elif language == "python":
            exec(code, {})
        elif language == "latex" and shutil.which("pdflatex"):
            shell("cd paper && pdflatex -halt-on-error paper </dev/null", folder)
        else:
            assert language in ("csv", "latex")


def test_the_manual_names_every_key_coefficient_and_finding():
    def named(page):
        return set(re.findall(r"`(\w+)`", (ROOT / "docs" / page).read_text("utf-8")))

    assert set(Config.model_fields) <= named("config.md")
    assert {coefficient.stem for coefficient in COEFFICIENTS.values()} <= named("statistics.md")
    assert {kind.code for kind in kinds.ORDER} <= named("report.md")


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text("utf-8"))


def links(page):
    """Each link's file and anchor. A bare anchor is on the page itself."""
    for link in re.findall(r'(?:\]\(|src=")([^)"]+)', prose(page)):
        path, _, anchor = link.partition("#")
        yield (page.parent / path).resolve() if path else page.resolve(), anchor


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"(?m)^#+ (.+)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links(page):
    assert [target for target, _ in links(page) if not target.exists()] == []
    assert [(target.name, anchor) for target, anchor in links(page) if anchor and anchor not in anchors(target)] == []


def test_the_readme_links_to_every_page():
    readme, *pages = PAGES
    assert {page.resolve() for page in pages} <= {target for target, _ in links(readme)}
