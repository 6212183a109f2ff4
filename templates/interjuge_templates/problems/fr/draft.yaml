# Ce que dit et demande `interjuge init`, les commentaires d’un brouillon, et ce que `check` dit avoir compris.
no_ratings: >-
  impossible de reconnaître les colonnes d’évaluations parmi {header:listed 20}. Fournissez un fichier avec une colonne
  par évaluateur ou une ligne par évaluation, ou bien un fichier par évaluateur. Un tableau d’effectifs peut se saisir
  dans la configuration :  counts: [[35, 5], [8, 52]]  et  categories: [oui, non]
unsettled: >-
  ce brouillon laisse une question en suspens. Choisissez l’une des propositions qui suivent cette ligne, retirez le
  premier "# " de chacune de ses lignes, puis supprimez cette ligne-ci. Dans un terminal, `interjuge init` pose
  directement la question.
seems: >-
  {name:quoted} {count:ne semble|et les autres fichiers ne semblent} pas avoir la disposition que décrit la
  configuration. {reading} `interjuge init` peut rédiger une configuration adaptée.
head: Brouillon rédigé par `interjuge init`. Les chemins partent du dossier où vous enregistrez ce fichier.
foot: |-
  title: Accord interjuge
  describe: {{raters: médecins, items: patients}}
unsaved: brouillon
reading: "Disposition : {shape}.{words:after}"
undecided: "undecided_{topic}: retirez le premier '# ' des lignes de la proposition choisie, puis supprimez cette ligne"
alternative: "{number}. {words}"
unused_columns: "Colonnes non utilisées : {names:listed 60}."
unused_sheets: "Feuilles non utilisées : {names:listed 60}."
shapes:
  spans: une ligne par segment de texte
  export: l’export d’un outil
  counts: un tableau d’effectifs
  long: format long, une ligne par évaluation
  wide: format large, une colonne par évaluateur
  grid: format large, une colonne par variable et par évaluateur
  readings: format large, une colonne par évaluateur et par séance
  retest: un même évaluateur lors de plusieurs séances
  files: un fichier par évaluateur
  sheets: une feuille par évaluateur
  rows: une ligne par évaluateur et une colonne par cas
  votes: une colonne de votes par catégorie
  frequency: une ligne par combinaison d’évaluations, avec son nombre de cas
  pairs: des lignes qui nomment chacune leurs évaluateurs
  lists: les évaluations de chaque cas dans une seule cellule, sans nom d’évaluateur
  anonymous: plusieurs lignes par cas, sans nom d’évaluateur
words:
  offsets: Un segment va de {start:quoted} à {end:quoted}.
  raters: Les évaluateurs sont {names:listed}.
  reference: "{name:quoted} est la référence, et non un évaluateur."
  left_out: "Ne comptent pas comme évaluateurs : {names:listed}."
  named_by: Les noms des évaluateurs sont dans {names:listed}.
  rated: Les évaluations sont dans {names:listed}.
  questions: Les variables sont {names:listed}.
  item: Chaque cas est identifié par {names:listed}.
  by_row: Les cas sont dans le même ordre pour tous les évaluateurs.
  items: Les {count:,} cas sont {names:listed 4}.
  votes: Les catégories sont {names:listed}.
  frequency: "{name:quoted} donne le nombre de cas."
  copied: Ses effectifs sont recopiés ici, en supposant ses lignes dans le même ordre que ses colonnes.
  tool: Il provient de {tool}.
  apart: Chaque valeur de {name:quoted} a ses propres résultats.
  pooled: Toutes les valeurs de {name:quoted} sont analysées ensemble.
  only: Seules les lignes où {name:quoted} vaut {value:quoted} sont des évaluations.
  mean: Pour chaque évaluateur, on prend la moyenne des scores sur les valeurs de {name:quoted}.
  rows_apart: Chaque ligne est un cas distinct, bien que {name:quoted} se répète.
  rows_repeat: Les lignes qui ont la même valeur de {name:quoted} sont un même cas, saisi deux fois.
  rounds_apart: "{names:listed} sont des tours."
  occasions: "{names:listed} sont des séances, où le même évaluateur réévalue les mêmes cas."
  arms_apart: "{names:listed} sont des groupes de cas, chacun avec ses propres résultats."
  sheet: Il s’agit de la feuille {name:quoted}.
  records: Il s’agit des enregistrements placés sous {key:quoted}.
  cells: Il s’agit des cellules {cells}.
  no_header: La première ligne contient des évaluations, et non des titres.
doubts:
  empty_lists: Certains membres ont `[]` pour un document. L’ont-ils lu ?
  reading: Les évaluations peuvent se lire de plusieurs façons. Laquelle est la bonne ?
  only_reading: Les cellules ne suffisent pas à confirmer cette lecture. Est-elle la bonne ?
  duplicates: >-
    {count:# ligne reprend|# lignes reprennent} un cas déjà évalué par le même évaluateur. Quelle évaluation retenir ?
  items: Certains identifiants figurent dans plusieurs bras ou plusieurs tours. S’agit-il des mêmes cas ?
  status: D’après {name:quoted}, certaines évaluations ont été rejetées. Lesquelles retenir ?
  labels: Que faut-il entendre par {labels:listed} ?
options:
  empty_no_label: Oui, et ils n’y ont rien annoté.
  empty_missing: Non, ils ne l’ont pas encore lu.
  first: La première.
  last: La dernière.
  mean: Leur moyenne.
  same_items: Oui, ils ont été réévalués.
  other_items: Non, c’est seulement la numérotation qui recommence.
  cumulative: Oui, et chaque tour contient encore les évaluations des tours précédents.
  only: Celles qui sont marquées {values:listed}.
  not_rated: "Absence d’évaluation : {labels:listed}."
  rated: "Des évaluations comme les autres : {labels:listed}."
  mend: "Des scores que je corrigerai dans le fichier : {labels:listed}."
  slip: "{slip:quoted} veut dire {meant:quoted}"
  merged: "{pairs:joined}."
  apart: Il n’y a pas de faute de frappe dans {labels:listed}.
  both: "{first}{second:after}"
notes:
  found: "Évaluations trouvées : {counts:joined}"
  count: "{label:quoted} ({count:,})"
  more: et {count:# autre|# autres}
  measurements: ce sont des mesures
  missing: ces valeurs signifient « non évalué »
  sets: une cellule peut contenir plusieurs étiquettes. Déclarez sous `no_label` ce qui signifie « aucune »
  ticks: "une coche ou rien : une cellule vide est donc une évaluation"
  unused_categories: nommez les catégories que personne n’a utilisées
  positive: la première est la catégorie positive
  categories: ajoutez celles que personne n’a utilisées
  steps: dans l’ordre. Ajoutez les échelons que personne n’a utilisés
  order: "type: {kind}  # si les catégories sont ordonnées, citez-les dans l’ordre et activez cette ligne"
hints:
  groups: "Pour ventiler les résultats, ajoutez `arm` sous `columns`, avec l’une de ces colonnes : {columns:listed 8}."
  rater_groups: >-
    Pour comparer des groupes d’évaluateurs, ajoutez `rater_group` sous `columns`, avec l’une de ces colonnes :
    {columns:listed 8}.
  clusters: >-
    Si plusieurs lignes concernent une même personne ou un même document, ajoutez `cluster` sous `columns`, avec l’une
    de ces colonnes : {columns:listed 8}.
asking:
  rows: Début de {name} :{rows:indented}
  question: "\n{question}{answers:indented}"
  prompt: "Tapez {count:1 pour confirmer|un numéro de 1 à #}, ou seulement Entrée pour décider plus tard dans la configuration : "
account:
  init: "Ce qui a été compris : {sizes:joined}.{details:indented}"
  check: voici ce qui a été compris.{details:indented}
  open: Le brouillon ne fonctionnera qu’une fois une proposition choisie pour chaque question :{questions:indented}
  refused: "Le brouillon ne fonctionne pas encore :\n{problems}"
  raters: "Évaluateurs : {names:listed}"
  occasions: "Séances : {names:listed}"
  group: "Groupe {name:quoted} : {names:listed}"
  candidates: "Candidats : {names:listed}"
  reference: "Référence : {name:quoted}"
  variable: "{name:quoted} : {text}"
  categories: "{count:# catégorie|# catégories} de type {kind} : {labels:listed}"
  scores: Scores de {low:g} à {high:g}
  first: "Premier cas, {item:quoted} :"
  first_dated: "Premier cas, {item:quoted}, à la séance {occasions:listed} :"
  under: "  {line}"
  named: "{ratings:joined}"
  rating: "{rater:quoted} a donné {label:quoted}"
  unnamed: "{labels:listed}"
odd_name: son nom n’est pas en UTF-8, et une configuration ne peut pas le distinguer d’un fichier voisin. Renommez-le.
