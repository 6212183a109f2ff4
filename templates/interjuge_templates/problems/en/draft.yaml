# What `interjuge init` says and asks, the comments of a draft, and what `check` says that it understood.
no_ratings: >-
  cannot tell which columns hold ratings, among {header:listed 20}. Give one file with a column for each rater or a row
  for each rating, or one file for each rater. A table of counts can be typed in the config:  counts: [[35, 5], [8,
  52]]  and  categories: [yes, no]
unsettled: >-
  this draft leaves a question open. Keep one of the alternatives under this line, by removing the first "# " from each
  of its lines, and then delete this line. In a terminal, `interjuge init` asks instead.
seems: >-
  {name:quoted} {count:seems|and the other files seem} to have another shape than the config describes. {reading}
  `interjuge init` drafts a config for it.
head: Drafted by `interjuge init`. Paths start from the folder where you save this file.
foot: |-
  title: Inter-rater agreement
  language: fr
  describe: {{raters: physicians, items: patients}}
unsaved: draft
reading: "Shape: {shape}.{words:after}"
undecided: "undecided_{topic}: remove the first '# ' from the lines of one alternative, then delete this line"
alternative: "{number}. {words}"
unused_columns: "Columns not used: {names:listed 60}."
unused_sheets: "Sheets not used: {names:listed 60}."
shapes:
  spans: one row for each span of text
  export: a tool's export
  counts: a table of counts
  long: long, one row for each rating
  wide: wide, one column for each rater
  grid: wide, one column for each variable and rater
  readings: wide, one column for each rater and occasion
  retest: one rater on several occasions
  files: one file for each rater
  sheets: one sheet for each rater
  rows: one row for each rater, and one column for each item
  votes: one column of votes for each category
  frequency: one row for each pattern of ratings, with its number of items
  pairs: rows that name their own raters
  lists: each item's ratings as a list in one cell, by unnamed raters
  anonymous: several rows for each item, by unnamed raters
words:
  offsets: A span runs from {start:quoted} to {end:quoted}.
  raters: The raters are {names:listed}.
  reference: "{name:quoted} is the reference, and no rater."
  left_out: "Not counted as raters: {names:listed}."
  named_by: The raters' names are in {names:listed}.
  rated: The ratings are in {names:listed}.
  questions: The variables are {names:listed}.
  item: An item is known by {names:listed}.
  by_row: The items come in the same order for every rater.
  items: The {count:,} items are {names:listed 4}.
  votes: The categories are {names:listed}.
  frequency: "{name:quoted} counts the items."
  copied: Its counts are copied here, and its rows are taken to be in the order of its columns.
  tool: It comes from {tool}.
  apart: Each value of {name:quoted} has its own results.
  pooled: All the values of {name:quoted} are analysed together.
  only: Only the rows whose {name:quoted} is {value:quoted} are ratings.
  mean: A rater's scores are averaged over {name:quoted}.
  rows_apart: Each row is an item of its own, although {name:quoted} repeats.
  rows_repeat: Rows with the same {name:quoted} are one item, entered twice.
  rounds_apart: "{names:listed} are rounds."
  occasions: "{names:listed} are occasions, on which the same rater rates the same items again."
  arms_apart: "{names:listed} are groups of items, each with its own results."
  sheet: This is the sheet {name:quoted}.
  records: These are the records under {key:quoted}.
  cells: These are the cells {cells}.
  no_header: The first row holds ratings, and no titles.
doubts:
  empty_lists: Some members have `[]` for a document. Did they see it?
  reading: The ratings can be read in several ways. Which is right?
  only_reading: The cells do not show that this reading is right. Is it?
  duplicates: "{count:# row repeats|# rows repeat} an item that the same rater has already rated. Which rating counts?"
  items: Some ids are in several arms or rounds. Are they the same items?
  status: "{name:quoted} says that some ratings were turned down. Which count?"
  labels: What is meant by {labels:listed}?
options:
  empty_no_label: Yes, and they marked nothing in it.
  empty_missing: No, they have not come to it.
  first: The first.
  last: The last.
  mean: Their mean.
  same_items: Yes, they were rated again.
  other_items: No, the ids only start again.
  cumulative: Yes, and each round still holds the ratings of the rounds before it.
  only: Those marked {values:listed}.
  not_rated: "Not rated: {labels:listed}."
  rated: "Ratings like the others: {labels:listed}."
  mend: "Scores that I will correct in the file: {labels:listed}."
  slip: "{slip:quoted} means {meant:quoted}"
  merged: "{pairs:joined}."
  apart: "No other label is meant by {labels:listed}."
  both: "{first}{second:after}"
notes:
  found: "Ratings found: {counts:joined}"
  count: "{label:quoted} ({count:,})"
  more: and {count:,} more
  measurements: these are measurements
  missing: these mean "not rated"
  sets: a cell may hold several labels. List a mark for none under `no_label`
  ticks: a tick or nothing, so an empty cell is a rating
  unused_categories: name the categories that nobody used
  positive: the first is the positive one
  categories: add any that nobody used
  steps: in order. Add any step that nobody used
  order: "type: {kind}  # if the categories are ordered, list them in order and turn this on"
hints:
  groups: To split the results, set `arm` under `columns` to one of {columns:listed 8}.
  rater_groups: To compare groups of raters, set `rater_group` under `columns` to one of {columns:listed 8}.
  clusters: If several rows concern one person or document, set `cluster` under `columns` to one of {columns:listed 8}.
asking:
  rows: "{name} starts:{rows:indented}"
  question: "\n{question}{answers:indented}"
  prompt: "Type {count:1 if so|a number from 1 to #}, or just Enter to decide later in the config: "
account:
  init: "Understood: {sizes:joined}.{details:indented}"
  check: "understood as follows.{details:indented}"
  open: "The draft will not run until you keep one of its alternatives for each question:{questions:indented}"
  refused: "The draft does not run yet:\n{problems}"
  raters: "Raters: {names:listed}"
  occasions: "Occasions: {names:listed}"
  group: "Group {name:quoted}: {names:listed}"
  candidates: "Candidates: {names:listed}"
  reference: "Reference: {name:quoted}"
  variable: "{name:quoted}: {text}"
  categories: "{count:# category|# categories}, {kind}: {labels:listed}"
  scores: Scores from {low:g} to {high:g}
  first: "First item, {item:quoted}:"
  first_dated: "First item, {item:quoted}, on the occasion {occasions:listed}:"
  under: "  {line}"
  named: "{ratings:joined}"
  rating: "{rater:quoted} gave {label:quoted}"
  unnamed: "{labels:listed}"
odd_name: its name is not UTF-8, so a config cannot tell it from a file beside it. Rename it.
