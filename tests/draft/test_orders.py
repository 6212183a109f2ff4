"""Common ordered scales, as questionnaires word them, and slips among labels."""

import pytest

from interjuge.draft.misspellings import misspellings
from interjuge.draft.ordered import in_order

SCALES = """
Completely disagree, Slightly disagree, Neither, Slightly agree, Completely agree
Totally disagree, Somewhat disagree, Undecided, Somewhat agree, Totally agree
Disagree, Neutral, Agree
Tout à fait en désaccord, En désaccord, Plutôt en désaccord, Ni en accord ni en désaccord, D’accord, Totalement d’accord
Fortement en désaccord, Pas d'accord, Ni d'accord ni en désaccord, Fortement d'accord
Pas d'accord, Neutre, D'accord
Pas d'accord; Ni d'accord, ni pas d'accord; D'accord
None, Trace, Mild, Moderate, Marked, Severe, Very severe
Absent, Minimal, Slight, Extreme
Normal, Mild, Critical
No, Mild, Proliferative
Aucune, Minime, Discrète, Modérée, Importante, Grave, Très grave
Normal, Discret, Marqué, Très sévère
Nul, Léger, Extrême
None, Very low, Low, Medium, High, Very high
Normal, Low, Intermediate, Critical
Very low, Moderate, High
Low, Mid, High
Low, Average, High
Nulle, Très faible, Basse, Moyenne, Haute, Très élevée
Nul, Très bas, Bas, Intermédiaire, Fort, Très fort
Aucun, Faible, Modéré
Negative, Very weak, Weak, Moderate, Strong, Very strong
Absent, Medium, Strong
Never, Very rarely, Rarely, Occasionally, Sometimes, Often, Very often, Always
Seldom, Frequently, Usually
Jamais, Rarement, Parfois, Souvent, Très souvent, Toujours
Jamais, Quelquefois, Toujours
Very poor, Poor, Fair, Good, Very good, Excellent
Very bad, Bad, OK, Good
Terrible, Average, Good
Poor, Acceptable, Good
Poor, Moderate, Good
Très mauvais, Mauvais, Médiocre, Passable, Bon, Très bon, Excellent
Insuffisant, Moyen, Assez bien, Bien, Très bien
Mauvaise, Moyenne, Bonne, Très bonne
Very negative, Negative, Somewhat negative, Neutral, Somewhat positive, Positive, Very positive
Slightly negative, Neutral, Slightly positive
Très négatif, Négatif, Neutre, Positif, Très positif
Très négative, Négative, Neutre, Positive, Très positive
Very dissatisfied, Dissatisfied, Somewhat dissatisfied, Neutral, Somewhat satisfied, Satisfied, Very satisfied
Very unsatisfied, Unsatisfied, Satisfied
Très insatisfait, Insatisfait, Neutre, Plutôt satisfait, Satisfait, Très satisfait
Pas du tout satisfait, Peu satisfait, Assez satisfait
Very unlikely, Unlikely, Neutral, Likely, Very likely, Certain
Possible, Probable, Definite
Possibly, Probably, Definitely
Exclu, Peu probable, Possible, Probable, Très probable, Certain
Improbable, Possible, Probable
Not at all, Slightly, Somewhat, Moderately, Quite a bit, Very, Extremely
A little, Mostly, A lot, Completely
Not at all, A little, Very much
Pas du tout, Un peu, Moyennement, Assez, Beaucoup, Extrêmement
Un peu, Modérément, Énormément
Pas du tout, Un peu, Tout à fait
Not relevant, Slightly relevant, Partially relevant, Relevant, Highly relevant
Irrelevant, Marginally relevant, Somewhat relevant, Quite relevant, Very relevant
No, Partly, Yes
None, Partial, Full
Incorrect, Partially correct, Correct
No, Partially, Complete
Non, En partie, Oui
Aucun, Partiel, Complet
Non, Partiellement, Oui
Low risk, Some concerns, High risk
Low, Moderate risk, Serious, Critical
Very small, Small, Medium, Large, Very large
Petite, Moyenne, Grande
Petit, Moyen, Gros
Very easy, Easy, Medium, Hard, Very hard
Easy, Moderate, Difficult, Very difficult
Très facile, Facile, Moyenne, Difficile, Très difficile
Much worse, Worse, Same, Better, Much better
Worse, Unchanged, Better
-, +, ++, +++, ++++
0, 1+, 2+, 3+, 4+
0, I, II, III, IV, V, VI
T0, T1, T2, T3, T4
N0, N1, N2, N3
F0, F1, F2, F3, F4
-1 = worse, 0: same, 2. better, 9) far better, 10 (cured)
Grade 2, Stage 3, Stade 4, Level 9, niveau10
1, 2A, 2b, 2C, 2d, 3
"""


def test_ordered_scales():
    scales = [line.split("; " if ";" in line else ", ") for line in SCALES.strip().split("\n")]
    assert [steps for steps in scales if in_order(steps[::-1]) != steps] == []


@pytest.mark.parametrize("labels", ["1a 2a 3a", "4 4a", "3 4 4e", "1-a 1-b 2-c", "1 2 3"])
def test_labels_that_show_no_order(labels):
    assert in_order(labels.split()) is None


@pytest.mark.parametrize(
    ("rare", "common"),
    [("Y", "yes"), ("oui", "yes"), ("N", "no"), ("non", "no"), ("not_sure", "not sure"), ("neg.", "neg")],
)
def test_another_spelling_need_not_be_rare(rare, common):
    assert misspellings({rare: 9, common: 10}) == {rare: common}


@pytest.mark.parametrize(
    ("rare", "common", "is_slip"),
    [
        ("mlid", "mild", False),
        ("midl", "mild", True),
        ("MILT", "mild", True),
        ("milt", "MILD", True),
        ("mixx", "mild", False),
        ("very milt", "very mild", True),
        ("verry milt", "very mild", False),
        ("milt case", "mild", False),
        ("ye", "yes", False),
        ("yess", "yes", True),
        ("inter", "intra", False),
        ("hypotension", "hypertension", False),
        ("1-2", "12", False),
    ],
)
def test_slips(rare, common, is_slip):
    assert misspellings({common: 4, rare: 1}) == ({rare: common} if is_slip else {})


def test_a_slip_is_for_the_commonest_label_that_fits():
    assert misspellings({"milk": 5, "mild": 9, "milt": 1}) == {"milt": "mild"}
