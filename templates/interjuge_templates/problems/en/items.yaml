# Which rows are one item, and which files are one too many.
two_clusters: >-
  item {item:quoted} is in two clusters ({count:# case|# cases} in all). If ids start again in each cluster, list both
  columns under `columns.item`.
stray: >-
  item {item:quoted} is in two arms within one round ({count:# such item|# such items} in all), which the other items
  are not. Correct the arm.
two_slices: >-
  item {item:quoted} is in {key} {first:quoted} and in {key} {second:quoted} ({count:# such item|# such items} in all).
  If the same items were rated again, add `same_items: true`; if ids start again in each {key}, add `same_items: false`;
  otherwise correct the {key}.
repeated: >-
  {count:# repeated rating|# repeated ratings} of an item by the same rater, {differing:,} with another
  value.{examples:indented}
repeat: "item {item:quoted}, rater {rater:quoted}: {place}"
repeat_on: "item {item:quoted}, rater {rater:quoted}, occasion {occasion:quoted}: {place}"
retest: "item {item:quoted}, occasion {rater:quoted}: {place}"
occasion_remedy: If raters read the items again on purpose, name the column that says when with `columns.occasion`.
repeat_remedy: >-
  Remove the repeats, or keep one with `duplicates: first` or `duplicates: last`. If these are different items, list
  every column that tells them apart under `columns.item`.{mean:after}
mean_remedy: "If they are several trials, `duplicates: mean` averages them."
two_rows: >-
  item {item:quoted} has two rows ({count:# such row|# such rows} in all), although a row holds all the ratings of an
  item. Merge them; if they are different items, list every column that tells them apart under `columns.item`.
two_frequencies: >-
  item {item:quoted} has two frequencies ({count:# such row|# such rows} in all). Give it the same on each of its rows.
variable: variable {name:quoted}
other_content: >-
  the id {item:quoted} has a different {field:quoted} in each ({count:# such id|# such ids} in all), as each project
  numbers its own tasks. Match the items on a field of the data, as in  columns: {{item: {field:typed}}}  or, if the
  ids are right, add  confirmed: [ids]
cumulative: >-
  round {second:quoted} repeats the ratings of round {first:quoted} on {same:,} of its {count:# item|# items}. If each
  round still holds the earlier ones, add `cumulative: true`; if these ratings were really given again, add
  `cumulative: false`.
read_twice: the same ratings would be read twice. Correct `ratings`.
same_bytes: >-
  the same ratings would be read twice, here and in {other}. Remove the copy; if they are different items,
  add  confirmed: [copies]
copy: >-
  this looks like a copy of {other}, and the pattern catches both. Move one away, or list the files by name under
  `ratings`; if it is no copy, add  confirmed: [copies]
changed: the file has changed since it was analysed. Run the study again.
too_many:
  analyses: >-
    these arms, rounds, variables and categories make {count:,} analyses; the limit is {limit:,}. Split the study into
    several configs, with `where`.
  cells: >-
    these arms, rounds, variables and categories make {count:,} matrix cells; the limit is {limit:,}. Split the study
    into several configs, with `where`.
  raters: >-
    these raters, arms, rounds, variables and categories make {count:,} figures about raters; the limit is {limit:,}.
    Split the study into several configs, with `where`.
  reference: >-
    comparing each rater with the reference would make {count:,} cells; the limit is {limit:,}. Remove `reference`,
    merge categories with `recode`, or split the study into several configs, with `where`.
  occasions: >-
    comparing each rater with themself would make {count:,} cells; the limit is {limit:,}. Merge categories with
    `recode`, or split the study into several configs, with `where`.
  pdf: >-
    the PDF would hold about {count:,} table cells; the limit is {limit:,}. It applies to the PDF only: ask for
    `outputs: [html]` or `[json]`, or split the study into several configs with fewer arms or variables.
copied_occasion: >-
  on the occasion {occasion:quoted}, every rating is the same as on the one before, so it may be a copy. Check the files
  and the columns. If the ratings are real, add `confirmed: [copies]`.
