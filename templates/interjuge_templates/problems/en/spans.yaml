# Spans. {item} and {rater} are those of the first such row, and {count} counts them all.
config:
  needs_type: "this is for spans. Add  type: spans"
  unfit: "`{name}` does not apply to spans. Remove it."
  reference: >-
    a reference has no column of its own among spans. Give its rows as one more rater's, in the same table or in a file
    of its own under `ratings`, and name that rater here, as in  reference: gold
  alone: a variable of spans must be the study's only one. Give each of the others a config of its own.
  unit: for spans, the unit is {units:either}; found {found:quoted}.
  needless_offsets: the tool's export says where each span starts and ends. Remove this key.
  columns: >-
    a table of spans has a row for each span, as in  columns: {{item: doc, rater: who, start: start, end: end, rating:
    label, text: text}}  The text is optional, and a file for each rater needs no `rater`. For an export, set `tool`.
  no_text: units need the text. Add `columns.text`, or remove this key.
odd_offsets: >-
  the span of the rater {rater:quoted} in the document {item:quoted} runs from {start:quoted} to {end:quoted} ({count:# such row|# such rows} in
  all). Offsets are whole numbers from 0, and the end is not before the start.
no_offsets: >-
  a label of the rater {rater:quoted} in the document {item:quoted} has no offsets ({count:# such row|# such rows} in all). Add them. If it means
  that nothing was marked, clear it, or list it under `no_label`.
no_label: a span of the rater {rater:quoted} in the document {item:quoted} has no label ({count:# such row|# such rows} in all). Give it one. To leave such spans out, list their mark under `missing`.
no_text: >-
  no row of {item:quoted} holds its text ({count:# such span|# such spans} in all). Add it on one row at least, or remove
  `columns.text`.
two_texts: >-
  the text of the document {item:quoted} is not the one in {there} ({count:# such row|# such rows} in all). From offset {at}, it reads
  {own:quoted} here and {other:quoted} there. Offsets only compare on the very same text, line ends included. It is
  the whole document, and not the words of a span.
outside: >-
  a span of the rater {rater:quoted} ends at {end}, but the text of the document {item:quoted} has {length:# character|# characters}
  ({count:# such span|# such spans} in all). Offsets count characters from 0, and exclude the end.
other_quote: >-
  a span of the rater {rater:quoted} in the document {item:quoted} quotes {quote:quoted}, but its offsets give {found:quoted}
  ({count:# such span|# such spans} in all). The text has changed since, or the tool counted emoji or line ends otherwise.
too_many: there would be {count:,} spans and ratings to compare, and the limit is {limit:,}. Split the study, or keep fewer raters.
not_a_list: the cell under {name:quoted} is not a whole JSON list. A spreadsheet may have cut it. Export the project again.
none: >-
  this export holds no labelled spans of text. Boxes, masks, relations, and regions of sound or of HTML are not measured.
  For a question that has one answer for each item, remove  type: spans
which: the spans are under {names:listed}. Name one of them with `columns.rating`.
which_text: the text could be in {names:listed}. Name its field with `columns.text`.
no_labels: Spans have no final labels. See `disagreements()` for the passages to settle.
filtered: >-
  filtering on {name:quoted} would make a rater whose spans are all left out seem not to have seen the document. To leave
  labels out, list them under `missing`.
brat:
  deeper: >-
    the folder {name:quoted} holds the same documents twice, and so is no rater's. If such folders are
    rounds, write  ratings: "project/{{round}}"
  no_folder: no folder matches {name:quoted}. For brat, `ratings` names the folder that holds a folder for each rater.
  no_files: this folder holds no `.ann` file. For brat, `ratings` names the folder that holds a folder for each rater.
  loose: "{name:quoted} lies outside the raters' folders. Move it, or name those, as in  ratings: \"project/{{rater}}\""
  no_text: "{name:quoted} is missing. Each `.ann` file needs its text beside it."
  odd_line: this line is not in brat's form, which is an id, a tab, a label and its offsets, a tab, and the quoted text.
