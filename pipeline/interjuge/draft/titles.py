"""What a title suggests, in English or French. A title supports the evidence of the cells, and never replaces it."""

import re
import unicodedata
from functools import lru_cache
from typing import Literal

from interjuge.core.spelling import unaccented

Role = Literal[
    "rater", "rating", "item", "id", "arm", "round", "repeat", "question", "truth", "derived", "model", "aside",
    "fact", "frequency", "graded", "verdict", "quality", "senior",
]  # fmt: skip

TOKEN = re.compile(r"\d+|[A-ZÀ-Þ]+(?![^\W\d_A-ZÀ-Þ])|[^\W\d_][^\W\d_A-ZÀ-Þ]*")
_WORDS: dict[Role, str] = {
    "rater": r"\w*(rater|annotat(o|eu)r|annotatrice|coder|codeur|reviewer|worker|labell?er)s?(id|name)?|annot?|"
    r"(re)?lect(eur|rice)|reader|jud?ge|evaluat(or|eur|rice)|obs|observ(er|ateur|atrice)|user(name|id)?|who|"
    r"\w+ologists?|\w+ologue|doctor|dr|medecin|physician|clinician|nurse|infirmiere?|expert|grader|scorer|marker|"
    r"assessor|examin(er|ateur)|screener|operat(or|eur)|appraiser|tagger|turker|respondent|repondant|correcteur|"
    r"physio|\w*therap(ist|eute)|kine|tester|testeur|surgeon|chirurgien|dentiste?|\w+grapher|technici[ae]n|"
    r"cotateur|referee|contributor|eval name|senior|junior|first|second|^(r|j) \d+",
    "rating": r"ratings?|labels?|grades?|scores?|answers?|reponses?|responses?|note|code|categor\w+|class\w*|"
    r"diagnos\w+|value|valeur|decision|judge?ment|annotation|vote|choice|verdict|avis|cotation",
    "item": r"items?|patients?|cases?|cas|subjects?|sujets?|units?|images?|slides?|docs?|documents?|articles?|"
    r"records?|samples?|stimul\w+|tasks?|vignettes?|lesions?|stud(y|ies)|sentences?|tweets?|videos?|files?|"
    r"essays?|targets?|objects?|objets?|excerpts?|segments?|scenarios?|photos?|clips?|dossiers?|papers?",
    "id": r"ids?$|^id|idx|index|(^[a-z]+ no|nr|num|number|numero)$|^numero|uuid|"
    r"(item|case|patient|subject|doc|task|user|worker|rater|coder|record|sample|tweet|image|unit)id|pmid|doi",
    "arm": r"^(arm|bras|group|groupe|condition)$",
    "round": r"^(round|tour|wave|vague)$",
    "repeat": r"trial|essai|rep|repeat|repetition|replicate|session|occasion|visite?|time ?point|^time$|^t \d+|day|"
    r"jour|week|semaine|pre|post|before|after|avant|apres|baseline|retest|left|right|gauche|droite",
    "question": r"^q \d+|questions?|criteri\w+|critere|variable|measure|metric|dimension|aspect|attribute|^key$",
    "quality": r"outcome|^(is|has)|fluency|coherence|relevance|adequacy|clarity|accuracy|quality|consistency",
    "truth": r"gold\w*|\w*truth|true|gt|reference|ref|actual|expected|verite|vraie?|correct (answer|label)|answer key",
    "derived": r"consensus|major\w*|maj|finale?|adjudic\w+|resol\w+|reconcil\w+|agreed|agree(ment)?|accord|"
    r"disagree\w*|match|sum|somme|total|mean|moyenne|average|avg|median|mode|diff\w*|sd|std|aggregat\w+|merged|"
    r"arbitr\w+|tie ?break\w*|combined|(after|apres) (discussion|concertation)|retenue?",
    "verdict": r"patholog(y|ie)|histo\w*|biops\w+|outcome|key|solution|target|standard|original|result\w*",
    "senior": r"lead|third|troisieme|supervisor|superviseur|chair|pi|trainee|student|resident|interne|me|moi",
    "model": r"gpt\w*|chatgpt|llm|claude|gemini|llama|mistral|model|modele|dnn|cnn|bert|ai|ia|auto|algo\w*|pred\w*",
    "aside": r"conf|confiden\w+|confiance|certain\w+|certitude|comments?|commentaires?|remar\w+|notes|rationale|"
    r"justification|explanation|time|timestamp|temps|date|duration|duree|seconds|secs?|ms|rt|elapsed|status|statut|"
    r"created|updated|order|ordre|horodateur",
    "fact": r"sex|sexe|gender|genre|age|site|cent(er|re)|hospital|year|annee|source|split|batch|lot|language|lang|"
    r"country|pays|author|auteur|title|titre|text|texte|url|system|model|^input|dataset|domain",
    "graded": r"scores?|grades?|ratings?|note|stars|likert|severit[ye]|gravite|level|niveau|stage|stade|intensit[ye]",
    "frequency": r"^(n|nb|count|counts|freq\w*|effectifs?|nombre|weight|poids|cases|number)$|^(n|nb|number) (of|de)",
}
_ROLES = {role: re.compile(rf"\b(?:{words})(?!\w)") for role, words in _WORDS.items()}
_COUNT = re.compile(r"(n|nb|num|number|nombre) (of|de|d) (\w*(rater|annotat|coder|evaluat|vot|rating)\w*)$")


@lru_cache(maxsize=20_000)
def plain(title: str) -> str:
    """Its words, without case or accents: `Évaluateur_2` and `workerId` have two each. Of a long text, the start."""
    tokens = TOKEN.findall(unicodedata.normalize("NFC", title[:200].replace("°", "o")))
    words = " ".join(tokens if len(tokens) <= 10 else tokens[:3]).casefold()
    return unaccented(words)


def suggests(title: str, *roles: Role) -> bool:
    """A column's letter, such as `$AI`, suggests nothing. `number of raters` is a count, whatever it counts.

    A platform's own columns start with `_`: but for its ids, they are asides.
    """
    words = plain(title.replace("{rater}", ""))
    if counts_raters(title):
        return "frequency" in roles
    if title.startswith("_") and "aside" in roles and not _ROLES["id"].search(words):
        return not any(_ROLES[role].search(words) for role in ("rater", "rating", "item"))
    return not title.startswith("$") and any(_ROLES[role].search(words) for role in roles)


def counts_raters(title: str) -> bool:
    return bool(_COUNT.match(plain(title)))


def is_tag(name: str) -> bool:
    """A number, a letter or initials: what tells raters apart in `code_1`, `code_b` or `code_JD`."""
    return bool(re.fullmatch(r"\d+|[a-zA-Z]\d*|[A-Z]{2,3}", name))


def rater_number(title: str) -> str | None:
    """`obs 1`, for both `obs1_first` and `obs1_second`."""
    found = re.search(rf"\b(?:{_WORDS['rater']}|r) \d+", plain(title))
    return found and found[0]
