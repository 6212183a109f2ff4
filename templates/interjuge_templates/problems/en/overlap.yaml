# Raters who share too few items.
no_ratings: no ratings are left to compare. Check the data, `where`, `raters` and `missing`.
one_rater: the only rater is {rater:quoted}, and agreement takes two. Check `columns.rater`.
one_occasion: >-
  there is one rater and the only occasion with ratings is {occasion:quoted}, so nothing can be compared. Check `columns.occasion`,
  or add `columns.rater`.
example: "{rater:quoted} has {ids:listed} ({place})."
none: >-
  the raters have no item in common.{examples:after} Check that `columns.item` names the id that they share, and that it
  is written the same way for each.
idle: >-
  {rater:quoted} gave no rating, and would be counted as a rater. Leave them out of `raters`. If this is by design, add
  `overlap: partial`.
alone: >-
  {rater:quoted} shares no item with any other rater.{examples:after} Write the ids the same way for all, or leave this
  rater out of `raters`. If this is by design, add `overlap: partial`.
camps: >-
  the raters form camps that share no item: {one:listed 4}; and {other:listed 4}.{examples:after} Write the ids the same
  way for all. If this is by design, add `overlap: partial`.
low: >-
  {rater:quoted} shares only {shared:,} of {count:# item id|# item ids} with the other raters.{examples:after} Write the
  ids the same way in every file, or add `overlap: partial` if only some items were meant to be rated twice.
spelling: >-
  the ids {ids:listed} differ only in spelling, and come from different raters ({count:# such item|# such items} in
  all). Write an item's id the same way everywhere, or add `overlap: partial` if they are different items.
panels: >-
  item {item:quoted} is in two arms that have different raters ({count:# such item|# such items} in all), so raters of
  different panels would never be compared. If the arms are panels of raters, remove the arms and `same_items`, or run
  each panel with `raters`. If they are conditions, each with its own raters, add  confirmed: [panels]
single: >-
  no item has two ratings. If an item's ratings are on several rows, name its id with `columns.item`; if they are in
  several columns, list those under `columns.rating`; if 3,4 is two scores, add `decimal: point`.
reference: >-
  only {shared:,} of the reference's {count:# id|# ids} are in the rating files; {ids:listed} are not. Spell them alike;
  if few items have a reference by design, add `overlap: partial`.
unlinked: >-
  the occasions {first:quoted} and {other:quoted} have no item in common.{examples:after} Write the ids the same way on
  both. If the occasion is each item's own date, number the readings 1, 2... instead. If this is by design, add
  `confirmed: [occasions]`.
dates: >-
  there are {count} occasions, but no item was rated on more than {most}. If the occasion is each item's own date, number
  the readings 1, 2... instead. If this is by design, add `confirmed: [occasions]`.
late: >-
  {rater:quoted} gave no rating on the first occasion, {first:quoted}, on which raters' categories are compared. Give
  each rater's first reading that occasion, whatever its date. To leave this rater out of the comparison, add
  `overlap: partial`.
untried: >-
  the candidate {name:quoted} rated no item that two of the panel rated.{examples:after} Write the ids the same way for
  all, or leave it out.
