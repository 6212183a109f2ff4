# Keys that are unknown, and values of the wrong form. What each key expects is in keys.yaml.
expected: expected {expected}, found {found}.
number: a number
count: a whole number of items, from 0 to {limit:.0e}
text: text
file: a file or a pattern
keys: keys among {keys:listed}
names: names, each with its own keys
flag: "true or false: {what}"
phrase: "{what}, or one for each language"
found:
  text: "{text:quoted}"
  list: a list
  keys: keys and values (put quotes around text with {{ }} or :)
  nothing: nothing
not_among: found {found}, which is not among {allowed:listed}.{near:meant}
no_column: "name its column, as in  reference: {{column: truth}}  or  {{file: truth.csv, column: truth}}"
not_square: expected a square table, one list for each row, such as [[35, 5], [8, 52]].
set_twice: "{key:quoted} is set twice. Keep one of the two."
unknown:
  key: "unknown key. The keys here are: {known:joined}."
  near: unknown key.{near:meant}
  top_level: "this key belongs at the top level, with no indentation. The keys here are: {known:joined}."
  under: "this key belongs under `{section}`. Write  {section}: {{{key}: ...}}"
  comma: within {{ }}, a comma starts a new key. Write decimals with a point, as in 0.7.
