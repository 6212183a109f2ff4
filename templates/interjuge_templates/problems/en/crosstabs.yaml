# Tables of counts given from Python.
not_square: Expected a square table of counts with two rows or more, such as [[35, 5], [8, 52]].
shares: >-
  The table holds shares or weights, and the interval needs a whole number of items in each cell. Give the counts: with
  pandas.crosstab, leave out `normalize`.
maybe_totals: >-
  The last row and column are the sums of the others, so they may be totals or a category. If they are totals, leave
  them out. If not, name the categories:  interjuge.analyze(counts=table, categories=[...])
wrong_totals: >-
  {label:quoted} looks like totals, but is not the sum of the other counts. Leave it out; or, if it is a category, give
  it another name.
other_labels: >-
  The table's rows ({rows:listed}) and columns ({columns:listed}) name different categories, or one twice. Spell them
  alike, then reindex both on the full list of categories, with fill_value=0.
other_order: >-
  The table's rows ({rows:listed}) and columns ({columns:listed}) are in different orders, and weights need one. Reindex
  both on the categories, from lowest to highest.
