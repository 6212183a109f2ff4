# Tableaux d’effectifs dans des fichiers.
blank: cette cellule est vide, alors que d’autres contiennent 0. Écrivez son effectif, ou 0.
no_side: >-
  la première colonne du tableau contient des effectifs au lieu d’étiquettes. Placez les catégories dans la première
  ligne et dans la première colonne, en laissant le coin vide, ou saisissez les effectifs dans la configuration.
no_table: >-
  avec `counts`, les catégories ({categories:listed}) doivent figurer dans la première ligne et dans la première
  colonne. Or cette ligne contient {top:listed}, et cette colonne {column}. Si le fichier a une ligne par cas, utilisez
  `ratings`.
side: contient {labels:listed 5}
empty_side: est vide
short: >-
  cette ligne est incomplète, sans rien pour {absent:listed}. Écrivez tous ses effectifs, zéros compris, ou, si les
  effectifs absents valent 0, ajoutez  confirmed: [row_lengths]
twice: >-
  la ligne {row:quoted} et la colonne {column:quoted} se croisent deux fois. Donnez une étiquette distincte à chaque
  ligne et à chaque colonne.
no_row_label: un effectif n’a pas d’étiquette. Donnez une étiquette distincte à chaque ligne et à chaque colonne.
no_column_label: >-
  un effectif n’a pas d’étiquette. Donnez une étiquette distincte à chaque ligne et à chaque colonne. Si la ligne est
  trop longue, retirez le champ en trop ; s’il s’agit de totaux, corrigez-les.
not_a_count: >-
  {text:quoted} n’est pas un effectif. Écrivez un nombre entier de cas, sans séparateur de milliers ni signe de
  pourcentage.
wrong_total: >-
  le total indiqué est {total:,}, alors que la somme des cellules vaut {added:,}. Corrigez les effectifs ou le total.
no_row: >-
  il manque une ligne d’effectifs pour {absent:listed}, que l’on trouve chez l’autre évaluateur. Si elle a été perdue,
  rétablissez-la ; si cet évaluateur n’a jamais donné cette réponse, ajoutez une ligne de zéros, ou une ligne de totaux.
no_column: >-
  il manque une colonne d’effectifs pour {absent:listed}, que l’on trouve chez l’autre évaluateur. Si elle a été perdue,
  rétablissez-la ; si cet évaluateur n’a jamais donné cette réponse, ajoutez une colonne de zéros, ou une colonne de
  totaux.
