# Évaluations illisibles. `refused` cite quelques textes, chacun avec son conseil.
refused: "{count:# évaluation n’est pas valide|# évaluations ne sont pas valides} : il faut {expected}.{texts:indented}"
columns: "{count:colonne|colonnes} {titles:listed 3}"
table_labels:
  rows: étiquettes des lignes
  columns: étiquettes des colonnes
expected:
  categories: l’une des catégories ({categories:listed})
  number: un nombre
  range: un nombre compris entre {low:.10g} et {high:.10g}
text: "{text:quoted} dans {place}. {advice}"
other_texts: … et d’autres valeurs.
free_text: >-
  {count:,} valeurs différentes, par exemple {examples:listed} : ce ne sont pas des catégories. Vérifiez
  `columns.rating` et `raters` ou, s’il s’agit de mesures, indiquez `type: continuous`.
header_again: Cette ligne répète l’en-tête. Supprimez-la.
either: >-
  Il peut s’agir de {first:quoted} comme de {second:quoted}. Écrivez l’étiquette exactement comme elle est déclarée.
stored_either: Il peut s’agir de {first:quoted} comme de {second:quoted}. Enregistrez la colonne au format texte.
several: "La cellule contient plusieurs étiquettes. N’en gardez qu’une, ou indiquez `type: multilabel`."
misspelt: "Vouliez-vous écrire {near:quoted} ? Corrigez la cellule, ou ajoutez  recode: {{{text:typed}: {near:typed}}}"
undeclared: >-
  Si cela signifie « non évalué », ajoutez  missing: [{text:typed}]  Sinon, corrigez la cellule, ou ajoutez cette valeur
  à `categories` ou à `recode`.
undeclared_in_set: >-
  Si cela signifie « non évalué », ajoutez  missing: [{text:typed}]  Si aucune étiquette ne s’applique, déclarez cette
  valeur sous `no_label`. Sinon, corrigez la cellule, ou ajoutez cette valeur à `categories` ou à `recode`.
not_ticks: >-
  Ces colonnes n’acceptent que 0 ou 1, et non {found:listed}. Remplissez-les toutes, ou laissez-les toutes vides.
empty_list: >-
  doccano écrit cela aussi bien pour « non vu » que pour « aucune étiquette ne s’applique ». Précisez-le avec  missing:
  ["[]"]  ou  no_label: ["[]"]
regions: >-
  La cellule contient des segments, des régions ou des cadres. Seuls les segments de texte sont analysés : indiquez
  `type: spans` et `tool`.
which_mark: >-
  Son séparateur peut être celui des décimales ou celui des milliers. Précisez-le avec `decimal: comma` ou `decimal:
  point`.
not_a_number: "Écrivez un simple nombre ou, si cela signifie « non évalué », ajoutez  missing: [{text:typed}]"
some_percentages: >-
  Cette cellule est au format pourcentage, contrairement à d’autres scores : 50 % peut donc valoir 50 ou 0,5. Donnez le
  même format de nombre à tous les scores.
out_of_range: >-
  Ce score sort des bornes de `range`. Corrigez-le ou, s’il signifie « non évalué », ajoutez  missing: [{score:typed}]
not_votes: "{text:quoted} n’est pas un nombre de votes. Il faut des nombres entiers, et non des proportions."
not_a_frequency: "{text:quoted} n’est pas un nombre de cas. `columns.frequency` attend des entiers positifs ou nuls."
too_many_in_a_row: un même cas dépasse la limite de {limit:,} évaluations. Vérifiez les colonnes.
too_many: >-
  {count:,} évaluations au total, pour une limite de {limit:,}. Répartissez l’étude entre plusieurs configurations, avec
  `where`.
qualtrics: "C’est la dernière des trois lignes de titres d’un export Qualtrics. Ajoutez `header_rows: 3`."
comma_in_a_list: >-
  dans {text:quoted}, la virgule peut être décimale ou séparer deux scores. Ajoutez `decimal: comma` ou `decimal:
  point`.
unequal_lists: >-
  la liste des évaluateurs et celle des évaluations n’ont pas la même longueur. Donnez à chaque évaluateur une
  évaluation, ou NA.
