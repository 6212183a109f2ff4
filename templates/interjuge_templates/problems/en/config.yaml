# Keys that do not fit together, or that name what is not there. {key} is a word of the config.
key: "`{key}`"
no_data: no data. Name a file with `ratings`, or give `counts`, here or under {keys:either}.
no_file: no file matches {name:quoted}. Paths start from the config's folder.{near:meant}
a_folder: "{name:quoted} is a folder. Name a file in it."
escaped_path: >-
  no file matches {name:quoted}. Between double quotes, a backslash changes the letter after it. Write / for each \, or
  use single quotes.
frame_and_files: the data frame holds the ratings. Remove `ratings` and `counts`.
ratings_and_counts: give either `ratings` or `counts`, not both.
listed_twice: "{name:quoted} is listed twice. Remove one."
one_rater: "agreement takes two raters or more, as in  raters: [A, B]  (found {raters:listed})."
no_raters: >-
  no raters. List their columns, as in `raters: [A, B]`, or set `columns.rater` for a long file, or `raters: anonymous`.
mixed_files: these files belong to one rater each, so all must, and `columns.rater` must go.
needless_pair_by: this is for one file per rater, without ids. Remove it, or `columns.item`.
no_pairing: >-
  nothing says which rows are the same item. Name the id with `columns: {{item: ...}}`, or, if the files list the same
  items in the same order, add `pair_by: row`.
no_item: a long file needs `columns.item`, the column that identifies an item.
no_ids: items can only be matched by their ids. Add `columns.item`.
no_rater_blank: without `columns.rater`, this must be a pattern with {{rater}}.
no_item_blank: with `items`, this must be a pattern with {{item}}.
no_rating_list: several columns name the raters, so `columns.rating` must list as many columns of ratings.
votes_of_categories: votes are counted for categories. Use the type nominal or ordinal.
mean_of_labels: "only scores have a mean. Use `first` or `last`, or `type: continuous` for every variable."
header_rows: expected 0 to {limit} rows of titles. Rows above them need no key.
clash:
  anonymous: this needs to know who gave which rating, and the raters are anonymous. Remove one of the two.
  items: this does not go with `items`, where each row is a rater and each column an item. Remove one of the two.
  frequency: this does not go with `columns.frequency`, where a row stands for many items. Remove one of the two.
  votes: "`columns.votes` holds the ratings already. Remove one of the two."
reference:
  two_kinds: the study's `reference` is a rater, for every variable. Remove one of the two.
  one_column: every variable would take this one column. Put {{variable}} in it, or give each its own `reference`.
  also_a_rater: "{name:quoted} is the reference's column. Remove it here."
  excluded: this lists the `reference`. Remove one of the two.
one_column: all the `variables` would read this one column. Put {{variable}} in it.
facets:
  too_many: "{count:,} {key}s; the limit is {limit:,}."
  given_twice: each file already has its {key}. Remove this, or `{key}s`.
  some_patterns: only some patterns hold {{{key}}}. Every file needs its {key}.
  not_listed: "this holds {{{key}}}, so list them as in  {key}s: [first, second]  with no `columns.{key}`."
  no_column: nothing says which ratings are in which {key}. Add `columns.{key}`.
  none: the study has no {key}s. Add `{key}s` or `columns.{key}`, or remove this.
  data_twice: >-
    these hold data, and so does another part of the config. Keep one of the two, and name the rest with `columns.{key}`
    or a file pattern with {{{key}}}.
  no_data: this needs its own `ratings` or `counts`.
occasions:
  no_pairing: >-
    nothing says which rows are the same item on each occasion. Name the id with `columns: {{item: ...}}`, or, if each
    occasion has a file that lists the same items in the same order, add `pair_by: row`.
  counts: >-
    a table of counts compares one rater on two occasions: the rows', then the columns'. List those two, and no `raters`.
  frequency: a row stands for many items, so it must hold all its occasions. Put {{occasion}} in `columns.rating`.
candidates:
  none: this applies to `candidates`, and there are none. List them, or remove it.
  allowance: found {found:g}. Give a number from 0 to {most:g}.
  unnamed: a candidate is compared with a panel of named raters, item by item. Anonymous raters and counts give none.
  other_role: "{name:quoted} is also the reference, excluded or in a group of raters. Remove one of the two."
decisions:
  no_ids: >-
    a decision finds its item by its id, since a line may move. Name the ids with `columns.item`. Counts and
    frequencies have no items to decide.
groups:
  given_twice: the data give each rater's group already. Remove the raters here, or what gives it there.
  empty: "this group has no raters. List them, as in  senior: [A, B]"
  several_in_a_row: >-
    a row holds several raters, so it cannot give their group. List them, as in  rater_groups: {{senior: [A, B]}}
  no_rater: "{name:quoted} is the reference, or is excluded, and so in no group. Remove one of the two."
counts:
  size: "{rows} rows, but {size} `categories`. They must match."
  kind: a table of counts holds one {kinds:either} variable. Use `ratings` instead.
  raters: "`counts` compare exactly two raters: the rows', then the columns'. List those."
  unusable: "`counts` have no ids and no columns, so this cannot apply. Remove it, or use `ratings`."
confidence: expected a level from 0.5 to 0.9999, such as 0.95; found {found:g}.
requirement: no study can be held to {least:g}. Use a proportion, such as 0.8.
no_exact_agreement: "{kind} scores have no exact agreement. Use `estimate` or `ci_low`."
encoding: "{encoding:quoted} is not a text encoding. Try utf-8, cp1252 or utf-16."
