# Les noms des évaluateurs, des bras et des tours. {key} est le mot de la configuration, au singulier ou au pluriel.
too_many: "{count:,} {key:nouns}, pour une limite de {limit:,}. Vérifiez que `columns.{key}` désigne la bonne colonne."
too_long: "{text:quoted} compte {count:,} caractères, pour une limite de {limit:,}. Raccourcissez ce texte."
no_such_rater: >-
  aucune évaluation n’est de {name:quoted}.{near:meant} Évaluateurs trouvés : {known:listed}. Corrigez ce nom dans la
  configuration.
unlisted: >-
  {text:quoted} ne figure pas sous `{key}` ({listed:listed}).{near:meant} Corrigez ce nom, ajoutez-le à la liste, ou
  écartez ses lignes avec `where`.
no_order: >-
  les noms des {key:nouns} ({found:listed}) ne suffisent pas à en deviner l’ordre. Citez-les dans l’ordre chronologique
  sous `{key}s`, ou numérotez-les.
no_such_value: >-
  aucune ligne ne contient {value:quoted}.{near:meant} Valeurs trouvées : {seen:listed}. Corrigez `where`.
verdict: >-
  la ligne de {name:quoted} n’est peut-être pas celle d’un évaluateur. Placez ce nom sous `exclude` ou `reference` ; si
  c’en est bien un, citez les évaluateurs sous `raters`.
summary: "{name:quoted} ressemble à une synthèse plutôt qu’à un évaluateur. Citez les évaluateurs sous `raters`."
mistyped: >-
  l’évaluateur {rare:quoted} n’a {count:qu’une ligne|que # lignes}, et seulement pour des cas qui manquent à
  {usual:quoted}. Corrigez le nom ou, s’il s’agit de deux personnes, citez les évaluateurs sous `raters`.
mistyped_and_unlisted: >-
  l’évaluateur {rare:quoted} n’a {count:qu’une ligne|que # lignes}, et seulement pour des cas qui manquent à
  {usual:quoted}. Corrigez le nom ou, s’il s’agit de deux personnes, ajoutez  confirmed: [rater_names]
mistyped_level: >-
  {rare:quoted} ne compte {count:qu’un cas|que # cas} et ressemble à {usual:quoted}. Corrigez le nom ou, s’il s’agit de
  deux {key:nouns}, citez-les tous sous `{key}s`.
too_few_left: "`exclude` laisse moins de deux évaluateurs ({names:listed})."
no_group: aucune ligne n’indique le groupe d’un évaluateur. Vérifiez `columns.rater_group`.
two_groups: >-
  l’évaluateur {rater:quoted} figure dans les groupes {first:quoted} et {second:quoted}. Corrigez son groupe ou, s’il
  s’agit de deux personnes, donnez-leur des noms distincts.
no_panel: >-
  les candidats sont comparés à l’accord entre les autres évaluateurs, or il en reste {count:,}. Pour comparer un
  candidat à un seul évaluateur, retirez `candidates` : tous deux seront alors des évaluateurs.
