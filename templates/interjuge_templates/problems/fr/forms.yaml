# Clés inconnues et valeurs mal formées. Ce qu’attend chaque clé est dans keys.yaml.
expected: "il faut ici {expected}. Trouvé : {found}."
number: un nombre
count: un nombre entier de cas, de 0 à {limit:,.0f}
text: du texte
file: un fichier ou un motif
keys: des clés parmi {keys:listed}
names: des noms, chacun suivi de ses propres clés
flag: "`true` ou `false`, pour dire si {what}"
phrase: "{what}, au besoin dans chaque langue"
found:
  text: "{text:quoted}"
  list: une liste
  keys: des clés et des valeurs (mettez entre guillemets tout texte qui contient des accolades ou un deux-points)
  nothing: rien
not_among: "les valeurs possibles sont {allowed:listed}. Trouvé : {found}.{near:meant}"
no_column: "nommez sa colonne, par exemple  reference: {{column: truth}}  ou  {{file: truth.csv, column: truth}}"
not_square: il faut un tableau carré, avec une liste par ligne, par exemple [[35, 5], [8, 52]].
set_twice: la clé {key:quoted} est définie deux fois. N’en gardez qu’une.
unknown:
  key: "clé inconnue. Les clés possibles ici sont : {known:joined}."
  near: clé inconnue.{near:meant}
  top_level: "cette clé se place au premier niveau, sans retrait. Les clés possibles ici sont : {known:joined}."
  under: "cette clé se place sous `{section}`. Écrivez  {section}: {{{key}: ...}}"
  comma: entre accolades, une virgule annonce une nouvelle clé. Écrivez les décimales avec un point, par exemple `0.7`.
