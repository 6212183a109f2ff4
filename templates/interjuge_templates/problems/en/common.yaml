# The messages of problems. A problem's code is its file's name, then the keys: `common.none`. Its place goes first.
#
#   {name}                 the fact as it is. It may be a place, or another problem
#   {name:,}  {name:g}     a number, as Python formats it, with the language's marks
#   {name:# row|# rows}    the language's singular, or else the second form; # is the number
#   {name:quoted}          the user's text, in quotes, shortened and without control characters
#   {name:listed}          a list of such texts, 12 at most; or, with `listed 5`, 5
#   {name:typed}           a text, a list of texts or a number, as a config takes it: the same in every language
#   {name:noun}            a word of the config, such as `arm`, as one of the `nouns` below; or its plural, with `nouns`
#   {name:meant}           " Did you mean ...?", unless the fact is None
#   {name:after}           a problem or several, each after a space; nothing for None
#   {name:indented}        the same, each on a line of its own
#   {name:joined}          problems or plain facts, between commas
#   {name:either}          the same, with "or" before the last
#   {{ and }}              braces
at: "{place}: {text}"
quoted: '"{text}"'
none: none
and: "{first} and {last}"
or: "{first} or {last}"
semicolon: "{first}; {last}"
percent: "{number}%"
and_more: "{shown}, and {count:,} more"
more_rows: "{place} (and {count:# more row|# more rows})"
more_problems: "... and {count:# more problem|# more problems}."
meant: "Did you mean {near:quoted}?"
column: column {title:quoted}
frame: the data frame
settings: the settings
units:
  line: "{count:line|lines} {numbers}"
  row: "{count:row|rows} {numbers}"
  record: "{count:record|records} {numbers}"
  case: "{count:case|cases} {numbers}"
# A word that is not here stands for itself.
nouns:
  arm: arm|arms
  round: round|rounds
  occasion: occasion|occasions
  rater_group: rater_group|rater_groups
  rater: rater|raters
  author: author|authors
  candidate: candidate|candidates
  cluster: cluster|clusters
