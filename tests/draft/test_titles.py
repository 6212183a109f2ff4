"""What the titles that people give their columns suggest, in English and French."""

from typing import get_args

import pytest

from interjuge.draft.people import holds_a_name, is_proper_noun
from interjuge.draft.titles import Role, is_tag, plain, rater_number, suggests

TITLES = {
    "rater": """Rater 1, raters, raterid, ratername, cocoder, Annotator, Annotateur, Annotatrice, Codeur B, Reviewer 2,
        WorkerId, labeler, labeller, anno1, annot_2, Lecteur 1, Relectrice, Reader A, Judge 3, Juge 1, Evaluator,
        Évaluateur_2, Évaluatrice, obs1, Observer, Observateur, Observatrice, user, username, userid, Who, Radiologist,
        pathologists, Cardiologue, Doctor 1, Dr A, Médecin, Physician, Clinician, Nurse, Infirmier, Infirmière, Expert,
        Grader, Scorer, Marker 1, Assessor, Examiner, Examinateur, Screener, Operator, Opérateur, Appraiser, Tagger,
        Turker, Respondent, Répondant, Correcteur, Cotateur, Referee, Contributor, eval_name, Senior, Junior, First,
        Second, R1, J2""",
    "rating": """Rating, ratings, Label, labels, Grade, grades, Score, scores, Answer.tone, answers, Réponse, Response,
        Note, Code, Category, Catégorie, Class, Classification, Diagnosis, Diagnostic, Value, Valeur, Décision,
        Judgment, Judgement, Annotation, Vote, Choice, Verdict, Avis, Cotation""",
    "item": """Item, items, Patient, Case 1, Cas 2, Subject, Sujet, _unit_id, Image, Slide, doc, Document, Article,
        Record, Sample, Stimulus, Task, Vignette, Lésion, Study, Studies, Sentence, Tweet, Vidéo, File, Essay, Target,
        Object, Objet, Excerpt, Segment, Scénario, Photo, Clip, Dossier, Paper""",
    "id": """ID, pair_ids, id_patient, idx, Index, Case no, Patient N°, Fall nr, row_num, Case number, Numéro dossier,
        Dossier numéro, uuid, itemid, caseid, patientid, subjectid, docid, taskid, userid, workerid, raterid, coderid,
        recordid, sampleid, tweetid, imageid, unitid, PMID, DOI""",
    "arm": "Arm, Bras, Group, Groupe, Condition",
    "round": "Round, Tour, Wave, Vague",
    "repeat": """Trial 1, Essai 2, rep1, Repeat, Répétition, Replicate, Session, Occasion, Visit, Visite 2, Timepoint,
        time_point, Time, T1, Day 1, Jour 3, Week 4, Semaine 2, pain_pre, pain_post, Before, After, Avant, Après,
        Baseline, Retest, Left eye, Right eye, Genou gauche, Main droite""",
    "question": """Q1, Question, questions, Criterion, Critère, Variable, Measure, Metric, Dimension, Aspect,
        Attribute, key""",
    "quality": """Outcome, is_toxic, hasError, Fluency, Cohérence, Relevance, Adequacy, Clarity, Accuracy,
        Quality, Consistency""",
    "truth": """Gold, goldstandard, groundtruth, True class, GT, Référence, ref, Actual, Expected, Vérité, Vrai grade,
        Vraie classe, Correct answer, correct_label, Answer key""",
    "derived": """Consensus, Majority, maj, Final, Note finale, Adjudicated, Resolution, Reconciled, Agreed, Agree,
        Agreement, Accord, Disagreement, Match, Sum, Somme, Total, Mean, Moyenne, Average, avg, Median, Mode, diff,
        Différence, SD, std, Aggregated, Merged, Arbitrage, Tiebreak, tie_breaker, Combined, After discussion,
        Après concertation, Diagnostic retenu, Note retenue""",
    "verdict": """Pathology, Pathologie, Histology, Biopsie, Outcome, Key, Solution, Target, Standard,
        Original, Résultat""",
    "senior": """Lead, Third, Troisième, Supervisor, Superviseur, Chair, PI, Trainee, Student, Resident, Interne,
        Me, Moi""",
    "model": """gpt4, gpt-oss, chatgpt, LLM, Claude, Gemini, llama3, Mistral, Model, Modèle, DNN, CNN, BERT, AI,
        IA, auto, Algorithm, Prediction""",
    "aside": """conf, Confidence, Confiance, Certainty, Certitude, Comment, Comments, Commentaire, Remarks, Notes,
        Rationale, Justification, Explanation, lead_time, Timestamp, Temps, Date, Duration, Durée, Seconds, sec, secs,
        ms, RT, Elapsed, Status, Statut, created_at, updated_at, Order, Ordre, Horodateur, _trust, _city""",
    "fact": """Sex, Sexe, Gender, Genre, Âge, Site, Center, Centre, Hospital, Year, Année, Source, Split, Batch, Lot,
        Language, lang, Country, Pays, Author, Auteur, Title, Titre, Text, Texte, URL, System, Model, Input.message,
        Dataset, Domain""",
    "graded": """Score, scores, Grade, Rating, Note, Stars, Likert, Severity, Sévérité, Gravité, Level, Niveau, Stage,
        Stade, Intensity, Intensité""",
    "frequency": """n, Nb, Count, Counts, Freq, Fréquence, Effectif, Effectifs, Nombre, Weight, Poids, Cases, Number,
        n of items, nb de cas, Number of patients""",
}


def roles(title):
    return {role for role in get_args(Role) if suggests(title, role)}


@pytest.mark.parametrize("role", TITLES)
def test_usual_titles(role):
    titles = [title.strip() for title in TITLES[role].split(",")]
    assert [title for title in titles if not suggests(title, role)] == []


@pytest.mark.parametrize(
    ("title", "suggested"),
    [
        *((title, "") for title in ("Drug", "Casein", "Valid", "Armature", "blood group", "tour guide", "$AI", "$ID")),
        ("pain_{rater}", ""),
        ("rater", "rater"),
        ("_trust", "aside"),
        ("_id", "id"),
        ("_worker", "rater"),
        ("_label", "rating"),
        ("_unit", "item"),
        ("_country", "aside fact"),
        ("one two three four five six seven eight nine rater", "rater"),
        ("one two three four five six seven eight nine ten rater", ""),
        ("one two rater grade five six seven eight nine ten eleven", "rater"),
        *((f"{count} raters", "frequency") for count in ("n of", "num of", "Number of")),
        *((f"Nombre d'{who}", "frequency") for who in ("annotateurs", "évaluateurs")),
        *((f"nb de {what}", "frequency") for what in ("coders", "votes", "ratings")),
    ],
)
def test_all_that_a_title_suggests(title, suggested):
    assert roles(title) == set(suggested.split())


@pytest.mark.parametrize(
    ("title", "words"),
    [("workerId", "worker id"), ("E\u0301valuateur_2", "evaluateur 2"), ("HITId", "hit id"), ("N°", "no")],
)
def test_the_words_of_a_title(title, words):
    assert plain(title) == words


def test_tags():
    assert list(filter(is_tag, ["12", "b", "R10", "JD", "JDK", "JDKL", "jd", "1b", "Ana", ""])) == [
        *("12", "b", "R10", "JD", "JDK")
    ]


def test_a_raters_number():
    titles = ["obs1_first", "pain_R2", "Reader 12 CT", "reader", "q1"]
    assert list(map(rater_number, titles)) == ["obs 1", "r 2", "reader 12", None, None]


def test_titles_that_could_be_people():
    assert list(map(holds_a_name, ["code_Hélène", "JD", "tone", "bananas"])) == [True, True, False, False]
    assert list(map(is_proper_noun, ["Quux", "Dr Quux", "Dr quux", "Left Upper Lobe"])) == [True, True, False, False]
