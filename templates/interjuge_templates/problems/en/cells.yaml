# Ratings that cannot be read. `refused` lists some texts, each with its advice.
refused: "{count:# rating is|# ratings are} not {expected}.{texts:indented}"
columns: "{count:column|columns} {titles:listed 3}"
table_labels:
  rows: labels of the rows
  columns: labels of the columns
expected:
  categories: among the categories ({categories:listed})
  number: numeric
  range: a number from {low:.10g} to {high:.10g}
text: "{text:quoted} in {place}. {advice}"
other_texts: ... and other values.
free_text: >-
  {count:,} different values, such as {examples:listed}. That is not a set of categories. Check `columns.rating` and
  `raters`, or set `type: continuous` for measurements.
header_again: This row repeats the header. Remove it.
either: It could be {first:quoted} or {second:quoted}. Write it exactly as declared.
stored_either: It could be {first:quoted} or {second:quoted}. Store the column as text.
several: "It holds several labels. Keep one, or set `type: multilabel`."
misspelt: "Did you mean {near:quoted}? Correct it, or add  recode: {{{text:typed}: {near:typed}}}"
undeclared: >-
  If it means "not rated", add  missing: [{text:typed}]; otherwise correct it, or add it to `categories` or `recode`.
undeclared_in_set: >-
  If it means "not rated", add  missing: [{text:typed}]; if no label applies, under `no_label`; otherwise correct it,
  or add it to `categories` or `recode`.
not_ticks: These columns take 0 or 1, not {found:listed}. Fill them all, or leave them all empty.
empty_list: >-
  doccano writes this both for "not seen" and for "no label applies". Say which, with  missing: ["[]"]  or  no_label:
  ["[]"]
regions: "It holds spans, regions or boxes. Only spans of text are measured: set `type: spans`, and `tool`."
which_mark: "Its mark may set off decimals or thousands. Say which with `decimal: comma` or `decimal: point`."
not_a_number: 'Write a plain number; or, if it means "not rated", add  missing: [{text:typed}]'
some_percentages: >-
  This cell is shown as a percentage and other scores are not, so 50% could be 50 or 0.5. Give all the scores the same
  number format.
out_of_range: 'It is outside the `range`. Correct it; or, if it means "not rated", add  missing: [{score:typed}]'
not_votes: "{text:quoted} is no count of votes. They must be whole numbers, not shares."
not_a_frequency: "{text:quoted} is no number of items. `columns.frequency` takes whole numbers from 0 up."
too_many_in_a_row: more than {limit:,} ratings of one item, which is the limit. Check the columns.
too_many: "{count:,} ratings in all; the limit is {limit:,}. Split the study into several configs, with `where`."
qualtrics: >-
  This is the last of a Qualtrics export's three rows of titles. Add `header_rows: 3`.
comma_in_a_list: >-
  in {text:quoted}, a comma may be a decimal mark or may separate two scores. Add `decimal: comma` or `decimal: point`.
unequal_lists: the list of raters and the list of ratings are not equally long. Give each rater one rating, or NA.
