# Tables of counts in files.
blank: an empty cell, where others hold 0. Write its count, or 0.
no_side: >-
  the table has no labels down its first column, which holds counts. Put the categories across the top and down the
  first column, with an empty corner, or type the counts in the config.
no_table: >-
  `counts` needs the categories ({categories:listed}) across the top and down the first column; the top row holds
  {top:listed}, and that column {column}. For one row per item, use `ratings`.
side: "{labels:listed 5}"
empty_side: nothing
short: >-
  this row is cut short, with nothing for {absent:listed}. Write all its counts, zeros included; or, if absent counts
  are 0, add  confirmed: [row_lengths]
twice: row {row:quoted} and column {column:quoted} meet twice. Give each row and column its own label.
no_row_label: a count has no label. Give each row and column its own label.
no_column_label: >-
  a count has no label. Give each row and column its own label. If the row is too long, remove its extra field; if these
  are totals, correct them.
not_a_count: >-
  {text:quoted} is not a count. Write a whole number of items, without a thousands separator or a percent sign.
wrong_total: the total is {total:,}, but its cells add up to {added:,}. Correct the counts or the total.
no_row: >-
  there is no row of counts for {absent:listed}, which the other rater has. If it was lost, restore it; if this rater
  never used it, write a row of zeros, or a row of totals.
no_column: >-
  there is no column of counts for {absent:listed}, which the other rater has. If it was lost, restore it; if this rater
  never used it, write a column of zeros, or a column of totals.
