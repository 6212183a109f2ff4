"""The command and Python speak the config's language, or the one asked for."""

import pickle
import re
import subprocess
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

import interjuge
from interjuge import cli
from interjuge.cli import drafting
from tests.cli.studies import COUNTS, RATINGS
from tests.draft.studies import opinions
from tests.support import COMMAND, command, counted, csv_text, frame, linux, write

ENGLISH = re.compile(
    r"\b(the|is|are|and|of|no|not|it|in|with|for|this|has|lines?|rows?|columns?|items?|raters?|ratings?|arms?|rounds?"
    r"|occasions?|found|expected|wrote|nothing|draft|settings|frame|file|more)\b",
    re.IGNORECASE,
)
NOT_PROSE = r"`.*?`|\S  \S.*?(  |$)|--[\w-]+|\{.*?\}|, [a-z_.]+\xa0:|\S+\.json"
"""Snippets, options, the key of a place, and files."""
A, B, C, _ = opinions(1, raters=3, skill=0.65)
IDS = [f"P{n}" for n in range(60)]
WIDE = csv_text(["id", "juge1", "juge2", "site"], zip(IDS, A, B, "uv" * 30, strict=True))
WITH_LEAD = csv_text(["id", "rater1", "rater2", "lead"], zip(IDS, A, B, C, strict=True))
LONG = {"raters": None, "columns": {"item": "id", "rater": "qui", "rating": "note"}}
SCORES = {"categories": None, "type": "continuous"}
MISTAKES = [
    ("", {}, "le fichier est vide"),
    ("a,b\n", {}, "aucune évaluation ne suit"),
    ("a,b\nx,?\n", {}, 'ajoutez  missing: ["?"]  Sinon'),
    ("a,b\nx,y\nx,yy\n", {}, 'recode: {"yy": "y"}'),
    ("a,c\nx,y\n", {}, "aucune colonne ne s’intitule «\xa0b\xa0»"),
    ("a,b\nx,y\nx,y,x\n", {}, "plus de champs"),
    ("a,b\n1,2\n3,9.5\n", SCORES | {"range": [0, 5.5]}, "entre 0 et 5,5"),
    ("a,b,c\nx,y,u\nx,y,\n", {"columns": {"round": "c"}}, "évaluation sans tour"),
    ("a,b,c\nx,y,essai\nx,y,suite\n", {"columns": {"round": "c"}}, "les noms des tours"),
    ("id,a,b,c\n1,x,y,u\n1,x,y,v\n", {"columns": {"item": "id", "arm": "c"}}, "dans deux bras"),
    ("id,qui,note\n1,a,x\n1,a,y\n1,b,x\n", LONG, "1 évaluation fait doublon"),
    ("id,qui,note\n1,a,x\n2,b,y\n", LONG, "aucun cas en commun"),
    ("id,qui,note\n1,a,x\n,b,y\n", LONG, "sans identifiant"),
    ("id,qui,note\n1,a,x\n1,,y\n", LONG, "sans évaluateur"),
    (",x,z\nx,1,2\ny,3,4\n", {"ratings": None, "counts": "d.csv"}, "étiquettes des colonnes"),
    ("", {"ratings": "e.csv"}, "aucun fichier ne correspond"),
    ("", {"raters": ["a"]}, "au moins deux évaluateurs"),
    ("", {"categorie": 1}, "clé inconnue"),
    ("", {"confidence": 1.5}, "trouvé\xa0: 1,5"),
    ("", {"title": ["a"]}, "le titre du rapport"),
    ("", {"cumulative": True}, "divisée en tours"),
    ("", {"weights": "linear"}, "catégories ordonnées"),
    ("a,b\nx,y\n", {"headline": "icc_2_1"}, "exige une variable"),
]


def english_in(text):
    return ENGLISH.findall(re.sub(NOT_PROSE, " ", text, flags=re.MULTILINE))


@pytest.fixture
def ask(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def answer(line, typed=None):
        monkeypatch.setattr(drafting, "is_terminal", lambda: typed is not None)
        return CliRunner().invoke(cli.interjuge, line, typed, catch_exceptions=False)

    return answer


@pytest.mark.parametrize(("text", "keys", "said"), MISTAKES)
def test_a_mistake_is_told_in_french(ask, tmp_path, text, keys, said):
    config = write(tmp_path, {"d.csv": text}, **RATINGS | keys, language="fr")
    with pytest.raises(interjuge.InputError) as caught:
        interjuge.run(config, outputs="json")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (said in str(error), english_in(str(error)), "\n".join(error.problems)) == (True, [], str(error))
    done = ask("run study.yaml --outputs json")
    assert (done.exit_code, done.stderr) == (2, f"{error}\nRien n’a été écrit pour study.yaml.\n")
    assert ask("check study.yaml").stderr == f"{error}\n"


@pytest.mark.parametrize("name", ["run --outputs json", "check", "deps"])
@pytest.mark.parametrize(
    ("text", "option", "said"),
    [
        ("Language: FR\nratinggs: d.csv", "", "clé inconnue"),
        ("language: fr\nratinggs: d.csv", "--language en", "unknown key"),
        ("language: en\nratinggs: d.csv", "--language fr", "clé inconnue"),
        ("language: fr\ntitle: a\ntitle: b", "", "déjà définie"),
        ("language: fr\ntitle: [", "", "pas du YAML valide"),
        ("language: fr\ntitle: [", "--language en", "not valid YAML"),
        ("title: [", "", "not valid YAML"),
        ("title: [", "--language fr", "pas du YAML valide"),
        ("language: [fr]", "", "expected the report's language"),
    ],
)
def test_which_language_is_spoken(ask, tmp_path, name, text, option, said):
    (tmp_path / "study.yaml").write_text(text)
    assert said in ask(f"{name} study.yaml {option}").stderr


def test_a_sound_study(ask, tmp_path):
    keys = {"language": "fr", "columns": {"round": "c"}, "require": {"estimate": 0.99}}
    write(tmp_path, {"d.csv": "a,b,c\nx,y,1\nx,x,2\ny,y,2\nx,y,2\n"}, **RATINGS, **keys)
    checked, ran = ask("check study.yaml"), ask("run study.yaml --outputs json")
    assert checked.stdout == "study.yaml\xa0: configuration valide. 4 cas, 2 évaluateurs, 8 évaluations, 2 tours.\n"
    assert "Premier cas, «\xa0ligne 2\xa0»" in checked.stderr
    assert ("Fichier écrit" in ran.stdout, "une exigence n’est pas satisfaite" in ran.stderr) == (True, True)
    assert english_in(checked.output + ran.output) == []


def test_studies_side_by_side_keep_their_languages(tmp_path):
    (tmp_path / "b").mkdir()
    configs = [write(tmp_path, name=code, **COUNTS, language=code, titel="x") for code in ("fr", "en")]
    rival = write(tmp_path / "b", name="en", **COUNTS, language="fr")
    lines = command("run", *configs, rival, "--out", tmp_path).stderr.splitlines()
    said = ["clé inconnue", "Rien n’a été écrit", "unknown key", "Nothing was written", "ses rapports remplaceraient"]
    assert all(own in line for own, line in zip(said, lines, strict=True))


@linux
def test_a_full_disk_under_the_standard_output(tmp_path):
    with Path("/dev/full").open("w") as full:
        line = [*COMMAND, "check", write(tmp_path, **COUNTS, language="fr")]
        done = subprocess.run(line, stdout=full, stderr=subprocess.PIPE, encoding="utf-8")
    assert "La sortie standard est incomplète" in done.stderr


def test_a_draft_is_french_and_runs(ask, tmp_path):
    (tmp_path / "d.csv").write_text(WIDE)
    done = ask("init d.csv --write study.yaml --language fr")
    text = (tmp_path / "study.yaml").read_text("utf-8")
    assert (yaml.safe_load(text)["language"], "60 cas, 2 évaluateurs" in done.stderr) == ("fr", True)
    assert english_in(done.output + "\n".join(re.findall("# .*", text))) == []
    (tmp_path / "study.yaml").write_text(re.sub("# (title|describe):", r"\1:", text), "utf-8")
    assert "Fichier écrit" in ask("run study.yaml --outputs json").stdout


def test_questions_are_french_be_they_asked_or_left_open(ask, tmp_path):
    (tmp_path / "d.csv").write_text(WITH_LEAD)
    asked = ask("init d.csv --language fr", typed="2\n")
    assert ("Tapez un numéro de 1 à 3" in asked.stderr, "3 évaluateurs" in asked.stderr) == (True, True)
    assert "Le brouillon ne fonctionnera" in ask("init d.csv --write study.yaml --language fr").stderr
    assert "laisse une question en suspens" in ask("check study.yaml").stderr
    head, _, first, *_ = (tmp_path / "study.yaml").read_text("utf-8").split("\n\n")
    (tmp_path / "study.yaml").write_text(head + "\n" + re.sub("(?m)^# ", "", first), "utf-8")
    assert "configuration valide" in ask("check study.yaml").stdout


def test_a_draft_that_fails(ask, tmp_path):
    (tmp_path / "d.csv").write_text(f"{WIDE}P60,x,x,u,trop\n")
    assert "pas encore\xa0:\nd.csv, ligne 62" in ask("init d.csv --language fr").stderr
    assert "ce fichier existe déjà" in ask("init d.csv --write d.csv --language fr").stderr


def test_a_plan(ask):
    advice = ask("plan --icc 0.8 --width 0.5 --lower 0.3 --language fr").stdout
    assert ("largeur d’au plus 0,5 et une borne" in advice, english_in(advice)) == (True, [])
    assert ask("plan --language fr").stderr.startswith("Indiquez l’objectif")


@pytest.mark.parametrize(
    ("failing", "said"),
    [
        (lambda: interjuge.run(3, language="fr"), "doit être un chemin"),
        (lambda: interjuge.analyze(3, language="fr"), "Il faut un tableau de données"),
        (lambda: counted([[1, 2]], language="fr"), "tableau carré"),
        (
            lambda: interjuge.analyze(frame(a="x", c="y"), raters=["a", "b"], categories=["x", "y"], language="fr"),
            "^le tableau de données.* dans les paramètres",
        ),
        (lambda: counted([[3, 1], [1, 3]], language="fr").analysis("z"), "Il n’existe pas d’analyse"),
        (lambda: counted([[3, 1], [1, 3]], language="fr").render("gif"), "ne convient pas"),
        (lambda: counted([[3, 1], [1, 3]], language="fr").labels(), "^les paramètres"),
    ],
)
def test_python(failing, said):
    with pytest.raises(interjuge.InputError, match=said) as caught:
        failing()
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_a_failure_to_write(tmp_path):
    (tmp_path / "reports" / "study.results.json").mkdir(parents=True)
    with pytest.raises(interjuge.OutputError, match="un dossier porte déjà ce nom"):
        interjuge.run(write(tmp_path, **COUNTS), outputs="json", language="fr")


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("run absent.yaml", "absent.yaml: there is no such file. Check the path."),
        ("run absent.yaml --language fr", "absent.yaml\xa0: ce fichier est introuvable. Vérifiez le chemin."),
    ],
)
def test_a_file_that_is_not_there(ask, line, said):
    done = ask(line)
    assert (done.exit_code, done.stderr.splitlines()[0]) == (2, said)
