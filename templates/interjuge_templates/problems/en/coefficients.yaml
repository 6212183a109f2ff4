variable: "variable {name:quoted}"
unfit: "{key} needs {obstacle}. Remove it from `headline` or `coefficients`; the usual choice here is {usual}."
# What a coefficient needs, and a study lacks. The first four list the kinds of variable that have that trait.
needs:
  matches: a variable of type nominal or ordinal or multilabel
  categories: a variable of type nominal or ordinal
  no_spans: a variable other than spans, which take `span_f1` or `span_f1_overlap`
  passages: a variable of type spans
  numbers: a variable of type ordinal or continuous
  sets: a variable of type multilabel
  order: "type: ordinal"
  weights: a matrix under `weights`
  fewer_raters: "at most {most} raters, and there are {raters:,}"
  no_negative_score: scores of zero or more
  named_raters: to know who gave which rating, and the raters are anonymous
  one_occasion: one score of an item from each rater, and there are several occasions
