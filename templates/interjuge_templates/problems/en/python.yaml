# Arguments given from Python.
not_a_path: "`{name}` must be a path, and is of type {found}."
one_of: "`{name}`: found {found:quoted}. Give one of {allowed:listed}."
no_analysis: >-
  There is no analysis of variable {variable}, arm {arm} and round {round}. `analyses` lists them all.
no_ratings: Give two sequences of labels, or a square table of counts with two rows or more.
weights_twice: A table of counts takes no second sequence, and its weights are given once.
categories_of_table: "`categories` orders the labels of two sequences. A table's rows and columns are in their order."
second: >-
  The first argument is a sequence of labels, so the second must be the other rater's. A square table of counts has two
  rows or more, such as [[35, 5], [8, 52]].
lengths: The sequences have {first:,} and {second:,} labels. Give one for each item in both, with None for no rating.
indexes: >-
  The two series have different indexes, and would be paired by position. Align them first; or, if their order is right,
  give their `.to_numpy()`.
not_labels: A sequence holds something that is no label, such as a list. For sets of labels, use `interjuge.analyze`.
categories: "`categories` must be a list of labels, each once."
many_labels: >-
  There are {count:,} different labels, and the limit is {limit:,}. For scores, use `interjuge.analyze` with
  type="continuous".
undeclared: "{label:quoted} is not one of the `categories` ({labels:listed}).{near:meant}"
disjoint: >-
  The raters have no label in common: one gives {first:listed 4}, and the other {second:listed 4}. Spell them alike; or,
  if that is so, list the `categories`.
no_order: Weights need the order of the labels ({labels:listed}). List the `categories`, from lowest to highest.
unlike_columns: "The columns {titles:listed} declare different categories. Give `categories`, or give them one type."
nothing_paired: No item has a label in both sequences.
