# What `interjuge init` says: its refusal, and the lines of a draft that have a comment.
no_ratings: >-
  cannot tell which columns hold ratings, among {header:listed 20}. Give one file with a column for each rater or a row
  for each rating, or one file for each rater. A table of counts can be typed in the config:  counts: [[35, 5], [8,
  52]]  and  categories: [yes, no]
head: |-
  # Drafted by `interjuge init`. Shape: {shape}.
  # Read the lines marked CONFIRM. Paths start from the folder where you save this file.
foot: |-
  # title: Inter-rater agreement
  # language: fr
  # describe: {{raters: physicians, items: patients}}
shapes:
  export: an export of {tool}
  counts: a table of counts
  long: long, one row for each rating
  wide: wide, one column for each rater
  grid: wide, one column for each variable and rater
  per_rater: one file for each rater
confirm: "{line}  # CONFIRM"
owners: "ratings:  # CONFIRM: one file for each rater"
raters: "raters: {raters}  # CONFIRM: each is an independent rater, not a consensus"
groups: "# To split the results, set `arm` under `columns` to one of {columns}."
projects: "# With a project for each rater, set `columns.item` to the data field that holds the id."
same_items: "same_items: true  # CONFIRM: ids recur across arms or rounds. Set false if they only start again"
pair_by: "pair_by: row  # CONFIRM: every file lists the same items in the same order"
duplicates: "duplicates: first  # CONFIRM: a rater has rated an item twice. Keep the first or the last"
variables: "variables:  # CONFIRM: remove any that is not a rating"
found: "# Ratings found: {counts:joined}"
unused: "categories: {labels}  # CONFIRM: name the categories that nobody used"
two_categories: "categories: {labels}  # CONFIRM: the first is the positive one"
categories: "categories: {labels}  # CONFIRM: none is missing, and this is their order"
measurements: "type: {kind}  # CONFIRM: these are measurements"
sets: "type: {kind}  # CONFIRM: a cell may hold several labels. List a mark for none under `no_label`"
order: "# type: {kind}  # CONFIRM: if the categories are ordered, list them in order and turn this on"
missing: 'missing: {marks}  # CONFIRM: these mean "not rated"'
recode: "# recode: {{{pairs}}}  # CONFIRM: if misspelt, turn this on and take them out of `categories`"
