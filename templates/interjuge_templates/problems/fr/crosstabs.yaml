# Tableaux d’effectifs fournis depuis Python.
not_square: Il faut un tableau d’effectifs carré, d’au moins deux lignes, par exemple [[35, 5], [8, 52]].
shares: >-
  Le tableau contient des proportions ou des poids, or l’intervalle demande un nombre entier de cas par cellule. Donnez
  les effectifs : avec pandas.crosstab, omettez `normalize`.
maybe_totals: >-
  La dernière ligne et la dernière colonne sont la somme des autres : ce peut être un total comme une catégorie. S’il
  s’agit de totaux, retirez-les. Sinon, nommez les catégories avec  interjuge.analyze(counts=table, categories=[...])
wrong_totals: >-
  {label:quoted} ressemble à un total, mais n’est pas la somme des autres effectifs. Retirez-le ou, s’il s’agit d’une
  catégorie, donnez-lui un autre nom.
other_labels: >-
  Les lignes ({rows:listed}) et les colonnes ({columns:listed}) du tableau ne nomment pas les mêmes catégories, ou en
  répètent une. Harmonisez leur orthographe, puis réindexez les deux axes sur la liste complète des catégories, avec
  fill_value=0.
other_order: >-
  Les lignes ({rows:listed}) et les colonnes ({columns:listed}) du tableau ne sont pas dans le même ordre, ce que la
  pondération exige. Réindexez les deux axes sur les catégories, de la plus basse à la plus haute.
