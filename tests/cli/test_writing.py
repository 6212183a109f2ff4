"""Files that are safe to leave alone: never broken, never a mix of two runs, and never more open than they were."""

import errno
import os
import stat
import subprocess
import sys
from pathlib import Path

import docx
import openpyxl
import pytest

import interjuge
from interjuge.output import writing
from tests.cli.studies import COUNTS, RATINGS, contents
from tests.support import COMMAND, command, posix, write

FILES = {"d.csv": "a,b\nx,y\ny,y\n"}
OUTPUTS = ["html", "docx", "xlsx"]


def small_disk():
    import resource

    resource.setrlimit(resource.RLIMIT_FSIZE, (9_000, 9_000))


def test_bad_data_leaves_the_last_report_as_it_was(tmp_path):
    config = write(tmp_path, {"d.csv": "a,b\nx,x\ny,y\n"}, **RATINGS)
    interjuge.run(config)
    before = contents(tmp_path / "reports")
    (tmp_path / "d.csv").write_text("a,b\nx,z\n")
    done = command("run", config)
    assert (done.returncode, contents(tmp_path / "reports")) == (2, before)
    assert "line 2" in done.stderr
    assert "Traceback" not in done.stderr


@posix
def test_a_full_disk_breaks_nothing(tmp_path):
    config = write(tmp_path, **COUNTS, outputs=["tex", "docx"])
    interjuge.run(config)
    before = contents(tmp_path / "reports")
    done = command(
        "run",
        config,
        "--language",
        "fr",
        preexec_fn=small_disk,
    )
    assert (done.returncode, contents(tmp_path / "reports")) == (1, before)
    assert os.strerror(errno.EFBIG) in done.stderr
    assert "Traceback" not in done.stderr


def test_a_killed_run_breaks_nothing_and_the_next_tidies_up(tmp_path):
    config = write(tmp_path, **COUNTS, outputs="tex")
    interjuge.run(config)
    before = contents(tmp_path / "reports")
    script = "import os, interjuge; os.fsync = lambda _: os.kill(os.getpid(), 9); "
    script += f"interjuge.run({str(config)!r}, language='fr')"
    assert subprocess.run([sys.executable, "-c", script]).returncode in (9, -9)
    after = contents(tmp_path / "reports")
    assert {name: after[name] for name in before} == before != after
    interjuge.run(config)
    assert contents(tmp_path / "reports") == before


def test_two_runs_take_turns(tmp_path):
    config = write(tmp_path, **COUNTS, outputs="json")
    with writing._alone_in(tmp_path):
        waiting = subprocess.Popen([*COMMAND, "run", config, "--out", tmp_path], stdout=subprocess.DEVNULL)
        with pytest.raises(subprocess.TimeoutExpired):
            waiting.wait(3)
        assert set(contents(tmp_path)) == {"study.yaml", writing.LOCK}
    assert waiting.wait(60) == 0
    assert set(contents(tmp_path)) == {"study.yaml", "study.results.json"}


def test_an_input_is_never_overwritten(tmp_path):
    files = {"study.results.json": '[{"a": "x", "b": "y"}]'}
    with pytest.raises(interjuge.InputError, match="overwrite an input"):
        interjuge.run(write(tmp_path, files, **RATINGS | {"ratings": "study.results.json"}), out=tmp_path)
    assert (tmp_path / "study.results.json").read_text() == files["study.results.json"]


def test_edited_files_are_kept_and_untouched_ones_replaced(tmp_path):
    config, reports = (
        write(tmp_path, {"d.csv": "a,b\nx,y\ny,y\n"}, **RATINGS, outputs=["xlsx", "docx"]),
        tmp_path / "reports",
    )
    interjuge.run(config)
    assert interjuge.run(config, language="fr").set_aside == []
    for number in (1, 2):
        book = openpyxl.load_workbook(reports / "study.disagreements.xlsx")
        book.active["F2"] = f"decision {number}"
        book.save(reports / "study.disagreements.xlsx")
        docx.Document(reports / "study.methods.docx").save(reports / "study.methods.docx")
        assert len(interjuge.run(config).set_aside) == 2
    for number in (1, 2):
        assert (
            openpyxl.load_workbook(reports / f"study.disagreements.edited-{number}.xlsx").active["F2"].value
            == f"decision {number}"
        )


@posix
def test_a_failure_to_write_outweighs_bad_input(tmp_path):
    configs = [write(tmp_path, name="bad"), write(tmp_path, **COUNTS)]
    done = command(
        "run",
        *configs,
        "--outputs",
        "docx",
        preexec_fn=small_disk,
    )
    assert (done.returncode, os.strerror(errno.EFBIG) in done.stderr, "no data" in done.stderr) == (1, True, True)


@pytest.fixture
def earlier(tmp_path):
    """A config whose reports exist, with a Word file that someone has edited."""
    config = write(tmp_path, FILES, **RATINGS, outputs=OUTPUTS)
    interjuge.run(config)
    docx.Document(tmp_path / "reports/study.methods.docx").save(tmp_path / "reports/study.methods.docx")
    return config


@pytest.mark.parametrize("step", range(8))
def test_a_refusal_at_any_step_leaves_every_file_as_it_was(earlier, monkeypatch, step):
    before, moves = contents(earlier.parent / "reports"), iter(range(99))

    def refusing(move):
        def moved(path, target):
            if next(moves) == step:
                raise PermissionError(errno.EACCES, "in use")
            return move(path, target)

        return moved

    for name in ("rename", "replace"):
        monkeypatch.setattr(Path, name, refusing(getattr(Path, name)))
    with pytest.raises(interjuge.OutputError, match=r"Impossible de remplacer .*study\..* \(in use\).*fermez-le"):
        interjuge.run(earlier, language="fr")
    assert contents(earlier.parent / "reports") == before


@pytest.mark.skipif(os.name != "nt", reason="only Windows holds on to an open file")
def test_a_workbook_that_is_open(earlier):
    before = contents(earlier.parent / "reports")
    with (earlier.parent / "reports/study.disagreements.xlsx").open("rb"):
        done = command("run", earlier, "--language", "fr")
    assert (done.returncode, contents(earlier.parent / "reports")) == (1, before)
    assert "study.disagreements.xlsx" in done.stderr
    assert "Rien n’a été écrit" in done.stderr


@pytest.mark.parametrize("step", [2, 6])
def test_a_run_killed_between_two_files_leaves_no_mix(earlier, step):
    reports = earlier.parent / "reports"
    before = contents(reports)
    script = f"""
import os, interjuge
from pathlib import Path
moves = iter(range(99))
def dying(move):
    return lambda path, target: os._exit(9) if next(moves) == {step} else move(path, target)
Path.rename, Path.replace = dying(Path.rename), dying(Path.replace)
interjuge.run({str(earlier)!r}, language="fr")
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 9
    after = contents(reports)
    assert {after[name] == before[name] for name in before if name in after} == {step == 2}
    assert "study.results.json" not in after
    assert before["study.methods.docx"] in after.values()
    interjuge.run(earlier, outputs="json")
    assert [name for name in contents(reports) if name.startswith(".")] == []


def test_the_sweep_takes_our_leftovers_only(tmp_path):
    theirs = {".study.pdf.part": "", ".film.mp4.12.part": "", "study.pdf.12.part": ""}
    ours = {".study.pdf.12.part": "", ".other.results.json.7.old.part": ""}
    interjuge.run(write(tmp_path, theirs | ours, **COUNTS, outputs="json"), out=tmp_path)
    assert set(contents(tmp_path)) == {*theirs, "study.yaml", "study.results.json"}


@pytest.mark.parametrize("mode", [0o600, 0o664, 0o444] if os.name == "posix" else [0o444])
def test_a_rerun_keeps_permissions(earlier, mode):
    paths = list((earlier.parent / "reports").iterdir())
    for path in paths:
        path.chmod(mode)
        os.utime(path, (1e9, 1e9))
    results = interjuge.run(earlier, language="fr")
    assert {stat.S_IMODE(path.stat().st_mode) for path in paths} == {mode}
    assert min(path.stat().st_mtime for path in paths) > 1e9
    assert set((earlier.parent / "reports").iterdir()) == {*paths, *results.set_aside}


@pytest.mark.skipif(os.name != "posix" or os.geteuid() != 0, reason="only root gives files away")
@pytest.mark.parametrize(("may", "expected"), [(True, (7, 8, 0o640)), (False, (0, 0, 0o600))])
def test_a_rerun_keeps_the_group_or_gives_no_other_its_rights(earlier, monkeypatch, may, expected):
    path = earlier.parent / "reports/study.results.json"
    os.chown(path, 7, 8)
    path.chmod(0o640)
    if not may:
        monkeypatch.setattr(os, "chown", lambda *_: os.stat("no such file"))  # noqa: PTH116
    interjuge.run(earlier)
    assert (path.stat().st_uid, path.stat().st_gid, stat.S_IMODE(path.stat().st_mode)) == expected


def test_older_outputs_are_named_and_left(earlier):
    done = command("run", earlier, "--outputs", "xlsx")
    named = [Path(line.split()[2]).name for line in done.stdout.splitlines() if "Not renewed" in line]
    assert (done.returncode, named) == (0, ["study.html", "study.methods.docx"])
    assert (earlier.parent / "reports/study.html").exists()
    assert interjuge.run(earlier).not_renewed == []


def test_a_folder_in_the_way(tmp_path):
    config = write(tmp_path, {"reports/study.results.json/kept": ""}, **COUNTS, outputs="tex")
    with pytest.raises(interjuge.OutputError, match="a folder has that name"):
        interjuge.run(config)
    assert [path.name for path in (tmp_path / "reports").rglob("*")] == ["study.results.json", "kept"]


def test_without_a_lock_no_other_runs_drafts_are_swept(tmp_path, monkeypatch):
    monkeypatch.setattr(writing.FileLock, "acquire", lambda _: os.stat("no such file"))  # noqa: PTH116
    interjuge.run(write(tmp_path, {".other.pdf.12.part": ""}, **COUNTS, outputs="json"), out=tmp_path)
    assert set(contents(tmp_path)) == {".other.pdf.12.part", "study.yaml", "study.results.json"}


def test_an_input_or_a_folder_with_an_outputs_name_is_no_earlier_output(tmp_path):
    files = {"study.labels.csv": FILES["d.csv"], "study.html/kept": "", "study.figures": "", "study.macros.tex": ""}
    config = write(tmp_path, files, **RATINGS | {"ratings": "study.labels.csv"}, outputs="json")
    assert interjuge.run(config, out=tmp_path).not_renewed == [tmp_path / "study.macros.tex"]


def test_the_files_written_and_kept_are_listed_in_the_order_of_the_outputs(earlier):
    reports = earlier.parent / "reports"
    openpyxl.load_workbook(reports / "study.disagreements.xlsx").save(reports / "study.disagreements.xlsx")
    results = interjuge.run(earlier)
    assert [path.suffix for path in results.written] == [".html", ".docx", ".xlsx", ".json"]
    assert [path.name for path in results.set_aside] == [
        "study.methods.edited-1.docx",
        "study.disagreements.edited-1.xlsx",
    ]
