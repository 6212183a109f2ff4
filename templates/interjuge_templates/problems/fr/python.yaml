# Arguments donnés depuis Python.
not_a_path: "`{name}` doit être un chemin, et non un objet de type {found}."
one_of: "`{name}` : {found:quoted} ne convient pas. Les valeurs possibles sont {allowed:listed}."
no_analysis: >-
  Il n’existe pas d’analyse pour la variable {variable}, le bras {arm} et le tour {round}. `analyses` en donne la liste.
no_ratings: Donnez deux suites d’étiquettes, ou un tableau d’effectifs carré d’au moins deux lignes.
weights_twice: Un tableau d’effectifs ne prend pas de seconde suite, et sa pondération ne se donne qu’une fois.
categories_of_table: >-
  `categories` ordonne les étiquettes de deux suites. Les lignes et les colonnes d’un tableau sont déjà dans l’ordre.
second: >-
  Le premier argument est une suite d’étiquettes : le second doit donc être celle de l’autre évaluateur. Un tableau
  d’effectifs carré a au moins deux lignes, par exemple [[35, 5], [8, 52]].
lengths: >-
  Les suites comptent {first:,} et {second:,} étiquettes. Il en faut une par cas dans chacune, avec None en l’absence
  d’évaluation.
indexes: >-
  Les deux séries n’ont pas le même index et seraient appariées par position. Alignez-les d’abord ou, si leur ordre est
  le bon, passez leur `.to_numpy()`.
not_labels: >-
  Une suite contient autre chose que des étiquettes, par exemple une liste. Pour des ensembles d’étiquettes, utilisez
  `interjuge.analyze`.
categories: "`categories` doit être une liste d’étiquettes, sans doublon."
many_labels: >-
  Il y a {count:,} étiquettes différentes, pour une limite de {limit:,}. Pour des scores, utilisez `interjuge.analyze`
  avec type="continuous".
undeclared: "{label:quoted} ne figure pas dans `categories` ({labels:listed}).{near:meant}"
disjoint: >-
  Les évaluateurs n’ont aucune étiquette en commun : l’un donne {first:listed 4}, l’autre {second:listed 4}. Harmonisez
  leur orthographe ou, si c’est bien le cas, renseignez `categories`.
no_order: >-
  La pondération demande l’ordre des étiquettes ({labels:listed}). Citez-les dans `categories`, de la plus basse à la
  plus haute.
unlike_columns: >-
  Les colonnes {titles:listed} ne déclarent pas les mêmes catégories. Renseignez `categories`, ou donnez-leur le même
  type.
nothing_paired: Aucun cas n’a d’étiquette dans les deux suites à la fois.
