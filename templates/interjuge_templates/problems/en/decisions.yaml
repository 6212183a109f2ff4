# Filled-in workbooks, and final labels.
no_titles: >-
  this is no workbook of decisions: no sheet has the columns {titles:listed}. Restore their titles, or leave the file out
  of `decisions`.
column_twice: several columns are titled {name:quoted}. Rename or remove all but one.
unknown_item: >-
  {keys:listed} is no item of this study ({count:# such row|# such rows} in all). If the row was changed, restore it. If
  the item has left the study, delete the row, from a copy if you want to keep its record.
several_items: >-
  {keys:listed} fits several items or variables ({count:# such row|# such rows} in all). Add the columns of the round, the
  arm and the variable, as a new workbook has them.
unknown_label: >-
  the decision {text:quoted} is not among the categories ({categories:listed}).{near:meant} Correct it, or clear it to
  leave the item open.
no_score: >-
  the decision {text:quoted} is no possible score, or lies far from all the ratings. Correct it, or clear it to leave the
  item open. If it is right, give the scale's `range`.
two: >-
  the decision on {item:quoted} is {text:quoted} here, and {other:quoted} in {there}. Keep one of the two.
counted: counts stand for items that have no row of their own, and so no label. Remove `labels` from the outputs.
too_many: there would be {count:,} rows of labels, and the limit is {limit:,}. Split the study.
# What the command says of them.
stale: the ratings of {item:quoted} have changed since the decision {text:quoted}, which no longer holds.
outdated: "{count:# decision no longer gives its label|# decisions no longer give their labels}: a later round rated the same items again."
counts: "Conflicts: {count:,}; settled: {settled:,}; open: {left:,}."
none_yet: No filled-in workbook is found yet under {patterns:listed}.
passed_over: "Not read: {path}. To use its decisions, list it under `decisions`."
read: It holds {count:# decision|# decisions}, and will be read on every run.
blank: Its Decision column is empty, and no other column or sheet is read.
unread: "To use its decisions, add this to {config}:  decisions: {path}"
unlisted: "To use its decisions, list this too under `decisions` in {config}:  {path}"
capped:
  spans: >-
    The workbook lists the first {shown:,} of {count:,} disputed passages. `disagreements()` in Python has them all.
  open: The workbook lists the first {shown:,} of {count:,} open items. The next come as these are settled.
  labels: The workbook has the first {shown:,} of {count:,} labels. The `labels` output has them all.
  raters: The workbook has the first {shown:,} of {count:,} rows of raters. The JSON has them all.
