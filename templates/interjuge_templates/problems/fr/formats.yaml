# Texte délimité, JSON, SPSS et Stata.
empty: le fichier est vide. Il lui faut une ligne d’en-tête, puis les évaluations.
not_text: >-
  ce fichier n’est pas du texte. Si c’est un classeur, donnez-lui l’extension .xlsx ou .xls ; s’il est en UTF-16,
  indiquez `encoding: utf-16-le`.
nul: >-
  des octets nuls remplacent une partie du texte, comme après un enregistrement ou une copie interrompus : des lignes
  ont pu se perdre. Restaurez le fichier ou refaites l’export ; s’il est complet, supprimez ces octets.
open_quote: >-
  une cellule commence par un guillemet (") sans se terminer par un autre. Retirez le guillemet isolé, ou doublez ceux
  qui sont à l’intérieur d’une cellule entre guillemets. Si tous les guillemets de ce fichier font partie du texte,
  ajoutez  confirmed: [quotes]
not_json: ce n’est pas du JSON valide ({cause}). Corrigez cette ligne, ou refaites l’export.
too_deep: trop de niveaux d’imbrication
not_an_object: "il faut un objet tel que {{\"item\": 1, \"rating\": \"oui\"}}."
no_records: aucun enregistrement sous la clé {key:quoted}.{near:meant} {remedy}
keys:
  these: Il y en a sous {keys:listed}. Corrigez `records`.
  none: Corrigez `records`, ou retirez cette clé si le fichier est une liste d’enregistrements.
which_records: >-
  le fichier contient des enregistrements sous {keys:listed}. Précisez lesquels lire, par exemple  records: {key:typed}
unequal_lists: >-
  {key:quoted} contient {size:# valeur|# valeurs} et {other:quoted} en contient {other_size:,} : impossible de les
  apparier. Écrivez `null` pour une évaluation manquante. Si les enregistrements sont sous une même clé, nommez-la avec
  `records`.
not_split: >-
  chaque ligne de "data" doit avoir une valeur pour chaque nom de "columns", et ces noms doivent être distincts.
  Refaites l’export.
which_way: >-
  les colonnes peuvent être les clés extérieures ({outer:listed 4}) ou les clés intérieures ({inner:listed 4}).
  Nommez-les comme dans le fichier, sous `raters` ou `columns`, ou enregistrez-le en liste d’enregistrements, comme le
  fait pandas avec  orient="records"
too_many_keys: plus de {limit:,} clés différentes. Fournissez un enregistrement par cas ou par évaluation.
half_a_character: un texte contient un caractère Unicode tronqué. Refaites l’export.
no_pyreadstat: >-
  les fichiers SPSS et Stata demandent le complément `spss`. Lancez  pip install pyreadstat  ou enregistrez-les en CSV.
two_meanings: >-
  le code {code} {here} dans la colonne {column:quoted}, mais {there} dans {other:quoted} : il peut donc avoir deux
  sens. Donnez ses étiquettes de valeurs à chaque colonne d’évaluations et citez-les sous `categories` ou, si les codes
  sont les évaluations, supprimez les étiquettes.
labelled: porte l’étiquette {label:quoted}
unlabelled: n’a pas d’étiquette
codes_differ: >-
  {label:quoted} a le code {code} ici, mais {other_code} dans {other}. Citez les étiquettes sous `categories` ou, si les
  codes sont les évaluations, supprimez les étiquettes.
no_grid: "`header_rows` et `cells` ne valent que pour les fichiers texte et les classeurs. Retirez ces clés."
empty_block: la plage `cells` est vide. Vérifiez ses limites.
block_moved: >-
  le tableau se poursuit au-delà de la plage `cells`, qui contient une ligne vide : une ligne a peut-être été insérée.
  Corrigez ses limites, ou laissez sa fin ouverte, par exemple B3:F. Si le tableau s’arrête bien là, ajoutez  confirmed:
  [cells]
one_column_or_two: >-
  ses virgules peuvent être décimales ou séparer deux colonnes. Ajoutez `decimal: comma` ou `decimal: point`.
