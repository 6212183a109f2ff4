# A variable's keys. {types} are the settings of `type` that would do.
type: "`type: {kind}`"
too_many: "{count:,} variables; the limit is {limit:,}."
no_set: "{name:quoted} is not among the `category_sets`. Add it there."
misspelt_set: "{name:quoted} is not among the `category_sets`.{near:meant}"
unfit: "{key} needs {obstacle}. Choose another coefficient, or set `type`."
other_type: this key needs {types:either}.
needless_range: this key needs {types:either}. The `categories` already say what is allowed.
not_of_scores: "{kind} scores have none. Remove this key, or set {types:either}."
unordered: this needs ordered categories. Add {types:either}.
range: expected the lowest possible score, then the highest, such as [0, 100].
scores: expected {size} values, one for each of the `categories`, rising or falling.
few_categories: >-
  `categories` must list the labels in brackets, at least {least}, as in  categories: [yes, no]  (found {found:listed}).
  For measurements, set {types:either} instead.
too_many_categories: "{count:,} categories; the limit is {limit:,}."
title_twice: the report would call two variables {title:quoted}. Give each its own title.
category_twice: "{label:quoted} is listed twice. Remove it."
empty_category: "{label:quoted} is empty. Remove it: for \"no label applies\", see `no_label`."
also_a_category: "{mark:quoted} is also a category. Keep one."
also_missing: "{label:quoted} is also under `missing`. Keep one of the two."
not_a_category: "{label:quoted} is not among the `categories` ({categories:listed}).{near:meant}"
recode_to: "{unknown} To drop a label, list it under `missing`."
rating_column: under `columns.rating`, {unknown}
labels:
  size: expected {size} names, one for each of the `categories`; found {found}.
  apart: >-
    a list goes by the order of the categories, which are declared elsewhere. Put it beside them, or name each code, as
    in `{{1: yes, 0: no}}`.
  twice: the report would call two categories {label:quoted}. Give each its own name, or merge them with `recode`.
weights:
  size: expected {size} rows of {size}, one for each of the `categories`; found {found}.
  values: >-
    expected agreement weights (1 on the diagonal, 0 to 1 elsewhere) or disagreement weights (0 on the diagonal, 0 or
    more elsewhere), with at least one disagreement that counts.
  asymmetric: the matrix must be symmetric, so that the order of the raters does not matter.
bands: "expected 2 to 12 bands, each with its own lowest value from -1 to 1: {{low: 0, high: 0.7}}."
