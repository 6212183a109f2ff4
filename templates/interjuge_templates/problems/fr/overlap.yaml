# Évaluateurs qui ont trop peu de cas en commun.
no_ratings: il ne reste aucune évaluation à comparer. Vérifiez les données, ainsi que `where`, `raters` et `missing`.
one_rater: le seul évaluateur est {rater:quoted}, or il en faut deux pour mesurer un accord. Vérifiez `columns.rater`.
one_occasion: >-
  il n’y a qu’un évaluateur, et seule la séance {occasion:quoted} contient des évaluations : rien ne peut être comparé.
  Vérifiez `columns.occasion`, ou ajoutez `columns.rater`.
example: Pour {rater:quoted}, on trouve {ids:listed} ({place}).
none: >-
  les évaluateurs n’ont aucun cas en commun.{examples:after} Vérifiez que `columns.item` désigne bien l’identifiant
  qu’ils partagent, et que tous l’écrivent de la même façon.
idle: >-
  {rater:quoted} n’a donné aucune évaluation, mais compterait parmi les évaluateurs. Retirez ce nom de `raters` ou, si
  c’est voulu, ajoutez `overlap: partial`.
alone: >-
  {rater:quoted} n’a aucun cas en commun avec les autres évaluateurs.{examples:after} Écrivez les identifiants de la
  même façon pour tous, ou retirez cet évaluateur de `raters`. Si c’est voulu, ajoutez `overlap: partial`.
camps: >-
  les évaluateurs forment des groupes sans aucun cas en commun : d’un côté {one:listed 4}, de l’autre {other:listed
  4}.{examples:after} Écrivez les identifiants de la même façon pour tous. Si c’est voulu, ajoutez `overlap: partial`.
low: >-
  {rater:quoted} a trop peu d’identifiants en commun avec les autres évaluateurs ({shared:,} sur
  {count:,}).{examples:after} Écrivez les identifiants de la même façon dans tous les fichiers ou, si seuls certains cas
  devaient être évalués deux fois, ajoutez `overlap: partial`.
spelling: >-
  les identifiants {ids:listed} ne diffèrent que par leur écriture et viennent d’évaluateurs différents ({count:# cas
  concerné|# cas concernés}). Écrivez l’identifiant d’un cas partout de la même façon ou, s’il s’agit de cas différents,
  ajoutez `overlap: partial`.
panels: >-
  le cas {item:quoted} figure dans deux bras qui n’ont pas les mêmes évaluateurs ({count:# cas concerné|# cas
  concernés}) : les évaluateurs de panels différents ne seraient jamais comparés. Si les bras sont des panels
  d’évaluateurs, retirez-les ainsi que `same_items`, ou analysez chaque panel à part avec `raters`. Si ce sont des
  conditions qui ont chacune leurs évaluateurs, ajoutez  confirmed: [panels]
single: >-
  aucun cas n’a deux évaluations. Si celles d’un cas occupent plusieurs lignes, nommez la colonne des identifiants avec
  `columns.item` ; si elles occupent plusieurs colonnes, citez celles-ci sous `columns.rating` ; si 3,4 représente deux
  scores, ajoutez `decimal: point`.
reference: >-
  sur {count:# identifiant|# identifiants} de la référence, les fichiers d’évaluations en contiennent {shared:,} ; il y
  manque par exemple {ids:listed}. Écrivez-les de la même façon ou, s’il était prévu que peu de cas aient une référence,
  ajoutez `overlap: partial`.
unlinked: >-
  les séances {first:quoted} et {other:quoted} n’ont aucun cas en commun.{examples:after} Écrivez les identifiants de la
  même façon dans les deux. Si la séance est une date propre à chaque cas, numérotez plutôt les lectures (1, 2…). Si
  c’est voulu, ajoutez `confirmed: [occasions]`.
dates: >-
  il y a {count:,} séances, mais aucun cas ne figure dans plus de {most} d’entre elles. Si la séance est une date propre
  à chaque cas, numérotez plutôt les lectures (1, 2…). Si c’est voulu, ajoutez `confirmed: [occasions]`.
late: >-
  {rater:quoted} n’a donné aucune évaluation à la première séance, {first:quoted}, celle où l’on compare les catégories
  des évaluateurs. Rattachez à cette séance la première lecture de chacun, quelle qu’en soit la date. Pour écarter cet
  évaluateur de la comparaison, ajoutez `overlap: partial`.
untried: >-
  le candidat {name:quoted} n’a évalué aucun des cas évalués par deux membres du panel.{examples:after} Écrivez les
  identifiants de la même façon pour tous, ou retirez ce candidat.
