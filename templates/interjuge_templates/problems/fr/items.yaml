# Quelles lignes forment un même cas, et quels fichiers sont en trop.
two_clusters: >-
  le cas {item:quoted} figure dans deux grappes ({count:# anomalie|# anomalies} de ce genre). Si la numérotation
  recommence dans chaque grappe, citez les deux colonnes sous `columns.item`.
stray: >-
  le cas {item:quoted} figure dans deux bras au cours d’un même tour ({count:# cas concerné|# cas concernés}),
  contrairement aux autres. Corrigez son bras.
two_slices: >-
  le cas {item:quoted} figure dans deux {key:nouns}, {first:quoted} et {second:quoted} ({count:# cas concerné|# cas
  concernés}). Si les mêmes cas ont été réévalués, ajoutez `same_items: true` ; si la numérotation recommence à chaque
  {key:noun}, ajoutez `same_items: false` ; sinon, corrigez ces lignes.
repeated: >-
  {count:# évaluation fait|# évaluations font} doublon (même cas, même évaluateur), dont {differing:,} avec une valeur
  différente.{examples:indented}
repeat: "cas {item:quoted}, évaluateur {rater:quoted} : {place}"
repeat_on: "cas {item:quoted}, évaluateur {rater:quoted}, séance {occasion:quoted} : {place}"
retest: "cas {item:quoted}, séance {rater:quoted} : {place}"
occasion_remedy: Si les cas ont été relus à dessein, nommez la colonne des séances avec `columns.occasion`.
repeat_remedy: >-
  Supprimez les doublons, ou ne retenez qu’une évaluation avec `duplicates: first` ou `duplicates: last`. S’il s’agit de
  cas différents, citez sous `columns.item` toutes les colonnes qui les distinguent.{mean:after}
mean_remedy: "S’il s’agit de plusieurs essais, `duplicates: mean` en fait la moyenne."
two_rows: >-
  le cas {item:quoted} occupe deux lignes ({count:# ligne concernée|# lignes concernées}), alors qu’une seule doit
  réunir toutes ses évaluations. Fusionnez-les ou, s’il s’agit de cas différents, citez sous `columns.item` toutes les
  colonnes qui les distinguent.
two_frequencies: >-
  le cas {item:quoted} a deux fréquences ({count:# ligne concernée|# lignes concernées}). Donnez-lui la même sur chacune
  de ses lignes.
variable: variable {name:quoted}
other_content: >-
  pour l’identifiant {item:quoted}, le champ {field:quoted} diffère d’un fichier à l’autre ({count:# identifiant
  concerné|# identifiants concernés}), car chaque projet numérote ses propres tâches. Appariez les cas sur un champ des
  données, par exemple  columns: {{item: {field:typed}}}  ou, si les identifiants sont corrects, ajoutez  confirmed:
  [ids]
cumulative: >-
  le tour {second:quoted} reprend les évaluations du tour {first:quoted} pour {same:,} cas sur {count:,}. Si chaque tour
  contient encore les précédents, ajoutez `cumulative: true` ; si ces évaluations ont vraiment été refaites, ajoutez
  `cumulative: false`.
read_twice: les mêmes évaluations seraient lues deux fois. Corrigez `ratings`.
same_bytes: >-
  les mêmes évaluations seraient lues deux fois, ici et dans {other}. Retirez la copie ou, s’il s’agit de cas
  différents, ajoutez  confirmed: [copies]
copy: >-
  ce fichier semble être une copie de {other}, et le motif désigne les deux. Déplacez l’un d’eux, ou citez les fichiers
  par leur nom sous `ratings`. Si ce n’est pas une copie, ajoutez  confirmed: [copies]
changed: le fichier a changé depuis son analyse. Relancez l’étude.
too_many:
  analyses: >-
    ces bras, tours, variables et catégories donnent {count:,} analyses, pour une limite de {limit:,}. Répartissez
    l’étude entre plusieurs configurations, avec `where`.
  cells: >-
    ces bras, tours, variables et catégories donnent {count:,} cellules de matrice, pour une limite de {limit:,}.
    Répartissez l’étude entre plusieurs configurations, avec `where`.
  raters: >-
    ces évaluateurs, bras, tours, variables et catégories donnent {count:,} résultats individuels, pour une limite de
    {limit:,}. Répartissez l’étude entre plusieurs configurations, avec `where`.
  reference: >-
    comparer chaque évaluateur à la référence demanderait {count:,} cellules, pour une limite de {limit:,}. Retirez
    `reference`, regroupez des catégories avec `recode`, ou répartissez l’étude entre plusieurs configurations, avec
    `where`.
  occasions: >-
    comparer chaque évaluateur à lui-même demanderait {count:,} cellules, pour une limite de {limit:,}. Regroupez des
    catégories avec `recode`, ou répartissez l’étude entre plusieurs configurations, avec `where`.
  pdf: >-
    le PDF compterait environ {count:,} cellules de tableau, pour une limite de {limit:,}. Elle ne vaut que pour le
    PDF : demandez `outputs: [html]` ou `[json]`, ou répartissez l’étude entre plusieurs configurations, avec moins de
    bras ou de variables.
copied_occasion: >-
  à la séance {occasion:quoted}, toutes les évaluations sont identiques à celles de la précédente : c’est peut-être une
  copie. Vérifiez les fichiers et les colonnes. Si ces évaluations sont réelles, ajoutez `confirmed: [copies]`.
