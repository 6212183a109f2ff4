# Les clés d’une variable. {types} énumère les valeurs de `type` qui conviendraient.
type: "`type: {kind}`"
too_many: "{count:,} variables, pour une limite de {limit:,}."
no_set: "{name:quoted} ne figure pas sous `category_sets`. Ajoutez-y ce nom."
misspelt_set: "{name:quoted} ne figure pas sous `category_sets`.{near:meant}"
unfit: "{key} exige {obstacle}. Choisissez un autre coefficient, ou renseignez `type`."
other_type: cette clé demande {types:either}.
needless_range: cette clé demande {types:either}. Les valeurs permises sont déjà dans `categories`.
not_of_scores: cette clé ne s’applique pas à des scores de type `{kind}`. Retirez-la, ou indiquez {types:either}.
unordered: ce réglage suppose des catégories ordonnées. Ajoutez {types:either}.
range: il faut le plus bas des scores possibles, puis le plus haut, par exemple [0, 100].
scores: "il faut {size} valeurs, croissantes ou décroissantes : une pour chaque étiquette de `categories`."
few_categories: >-
  `categories` doit citer entre crochets au moins {least:# étiquette|# étiquettes}, par exemple  categories: [oui,
  non]  (trouvé : {found:listed}). Pour des mesures, indiquez plutôt {types:either}.
too_many_categories: "{count:,} catégories, pour une limite de {limit:,}."
title_twice: deux variables porteraient le titre {title:quoted} dans le rapport. Donnez à chacune le sien.
category_twice: "{label:quoted} figure deux fois dans la liste. Retirez le doublon."
empty_category: >-
  l’étiquette {label:quoted} est vide. Retirez-la ; pour « aucune étiquette ne s’applique », voyez `no_label`.
also_a_category: "{mark:quoted} est aussi une catégorie. Retirez cette valeur d’un côté ou de l’autre."
also_missing: "{label:quoted} figure aussi sous `missing`. Retirez cette valeur d’un côté ou de l’autre."
not_a_category: "{label:quoted} ne figure pas sous `categories` ({categories:listed}).{near:meant}"
recode_to: "{unknown} Pour écarter une étiquette, citez-la sous `missing`."
rating_column: sous `columns.rating`, {unknown}
labels:
  size: il faut {size} noms, un pour chacune des `categories` ; il y en a {found}.
  apart: >-
    une liste suit l’ordre des catégories, qui sont déclarées ailleurs. Placez-la à côté d’elles, ou nommez chaque code,
    comme dans `{{1: oui, 0: non}}`.
  twice: deux catégories porteraient le nom {label:quoted} dans le rapport. Donnez à chacune le sien, ou fusionnez-les avec `recode`.
weights:
  size: "il faut {size} lignes de {size} valeurs, une pour chaque étiquette de `categories` (trouvé : {found})."
  values: >-
    il faut des poids d’accord (1 sur la diagonale, de 0 à 1 ailleurs) ou de désaccord (0 sur la diagonale, 0 ou plus
    ailleurs), avec au moins un désaccord qui compte.
  asymmetric: la matrice doit être symétrique, pour que l’ordre des évaluateurs soit sans effet.
bands: >-
  il faut de 2 à 12 niveaux, chacun avec sa propre borne inférieure, entre -1 et 1, par exemple {{faible: 0, bon: 0.7}}.
