# The names of raters, arms and rounds. {key} is the config's word for one or for the list.
too_many: "{count:,} different {key}s; the limit is {limit:,}. Check that `columns.{key}` names the right column."
too_long: "{text:quoted} has {count:,} characters; the limit is {limit:,}. Shorten it."
no_such_rater: no rating by {name:quoted}.{near:meant} The raters are {known:listed}. Correct it in the config.
unlisted: >-
  {text:quoted} is not among the `{key}` ({listed:listed}).{near:meant} Correct it, add it there, or leave it out with
  `where`.
no_order: >-
  the order of the {key:nouns} ({found:listed}) is not clear from their names. List them from first to last under `{key}s`, or
  number them.
no_such_value: no row holds {value:quoted}.{near:meant} It holds {seen:listed}. Correct `where`.
verdict: >-
  the row of {name:quoted} may be no rater's. Put it under `exclude` or `reference`; if it is one, list the `raters`.
summary: "{name:quoted} looks like a summary, not a rater. List the raters under `raters`."
mistyped: >-
  the rater {rare:quoted} has {count:# row|# rows}, all on items that {usual:quoted} lacks. Correct the name; if they
  are two people, list the raters under `raters`.
mistyped_and_unlisted: >-
  the rater {rare:quoted} has {count:# row|# rows}, all on items that {usual:quoted} lacks. Correct the name; if they
  are two people, add  confirmed: [rater_names]
mistyped_level: >-
  {rare:quoted} has only {count:# item|# items}, and is close to {usual:quoted}. Correct the name; if these are two
  {key:nouns}, list them all under `{key}s`.
too_few_left: "`exclude` leaves fewer than two raters ({names:listed})."
no_group: no row gives a rater's group. Check `columns.rater_group`.
two_groups: >-
  the rater {rater:quoted} is in the groups {first:quoted} and {second:quoted}. Correct the group; if these are two
  people, give each their own name.
no_panel: >-
  candidates are compared with the agreement among the other raters, and there {count:is only one|are #}. To compare one
  with a single rater, remove `candidates`: both are then raters.
