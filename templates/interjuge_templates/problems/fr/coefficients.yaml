variable: variable {name:quoted}
unfit: "{key} exige {obstacle}. Retirez-le de `headline` ou de `coefficients` ; le choix habituel est ici {usual}."
# Ce qu’un coefficient exige, et qui manque à l’étude. Les quatre premiers citent les types de variable qui conviennent.
needs:
  matches: une variable de type `nominal`, `ordinal` ou `multilabel`
  categories: une variable de type `nominal` ou `ordinal`
  no_spans: une variable autre que des segments, qui n’admettent que `span_f1` ou `span_f1_overlap`
  passages: une variable de type `spans`
  numbers: une variable de type `ordinal` ou `continuous`
  sets: une variable de type `multilabel`
  order: une variable de type `ordinal`
  weights: une matrice sous `weights`
  fewer_raters: au plus {most} évaluateurs, or il y en a {raters:,}
  no_negative_score: des scores positifs ou nuls
  named_raters: de savoir qui a donné chaque évaluation, or les évaluateurs sont anonymes
  one_occasion: un seul score par cas et par évaluateur, or il y a plusieurs séances
