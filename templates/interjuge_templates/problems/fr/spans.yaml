# Les segments. {item} et {rater} sont ceux de la première ligne concernée, et {count} les dénombre toutes.
config:
  needs_type: "ce réglage concerne les segments. Ajoutez  type: spans"
  unfit: "`{name}` ne s’applique pas aux segments. Retirez ce réglage."
  reference: >-
    pour des segments, la référence n’a pas de colonne propre. Donnez ses lignes comme celles d’un évaluateur de plus, dans
    le même tableau ou dans son propre fichier sous `ratings`, et nommez-le ici, par exemple  reference: gold
  alone: une variable de segments doit être la seule de l’étude. Donnez à chacune des autres sa propre configuration.
  unit: pour des segments, l’unité est {units:either}, et non {found:quoted}.
  needless_offsets: l’export de l’outil indique déjà le début et la fin de chaque segment. Retirez cette clé.
  columns: >-
    un tableau de segments a une ligne par segment, par exemple  columns: {{item: doc, rater: who, start: start, end: end, rating:
    label, text: text}}  Le texte est facultatif, et `rater` est inutile avec un fichier par évaluateur. Pour un export, indiquez `tool`.
  no_text: les unités supposent de connaître le texte. Ajoutez `columns.text`, ou retirez cette clé.
odd_offsets: >-
  le segment de l’évaluateur {rater:quoted} dans le document {item:quoted} va de {start:quoted} à {end:quoted} ({count:# ligne concernée|# lignes concernées}
  en tout). Les positions sont des entiers comptés à partir de 0, et la fin ne précède pas le début.
no_offsets: >-
  une étiquette de l’évaluateur {rater:quoted} dans le document {item:quoted} n’a pas de positions ({count:# ligne concernée|# lignes concernées} en tout).
  Ajoutez-les. Si elle signifie que rien n’a été annoté, effacez-la ou indiquez-la sous `no_label`.
no_label: un segment de l’évaluateur {rater:quoted} dans le document {item:quoted} n’a pas d’étiquette ({count:# ligne concernée|# lignes concernées} en tout). Ajoutez-la. Pour écarter de tels segments, indiquez leur marque sous `missing`.
no_text: >-
  aucune ligne de {item:quoted} ne contient son texte ({count:# segment concerné|# segments concernés} en tout). Ajoutez-le sur au
  moins une ligne, ou retirez `columns.text`.
two_texts: >-
  le texte du document {item:quoted} diffère de celui de {there} ({count:# ligne concernée|# lignes concernées} en tout). À partir de la position {at},
  on lit ici {own:quoted}, et là {other:quoted}. Les positions ne sont comparables que sur un texte identique, fins de ligne comprises.
  Il s’agit du document entier, et non des mots d’un segment.
outside: >-
  un segment de l’évaluateur {rater:quoted} se termine à {end}, alors que le texte du document {item:quoted} compte {length:# caractère|# caractères}
  ({count:# segment concerné|# segments concernés} en tout). Les positions se comptent en caractères à partir de 0, fin exclue.
other_quote: >-
  un segment de l’évaluateur {rater:quoted} dans le document {item:quoted} cite {quote:quoted}, alors que ses positions donnent {found:quoted}
  ({count:# segment concerné|# segments concernés} en tout). Le texte a changé depuis, ou l’outil a compté autrement les émojis ou les fins de ligne.
too_many: il y aurait {count:,} segments et évaluations à comparer, pour une limite de {limit:,}. Scindez l’étude, ou gardez moins d’évaluateurs.
not_a_list: la cellule de la colonne {name:quoted} n’est pas une liste JSON complète. Un tableur l’a peut-être tronquée. Exportez de nouveau le projet.
none: >-
  cet export ne contient aucun segment de texte étiqueté. Les cadres, les masques, les relations et les régions d’un son ou d’une page HTML
  ne sont pas pris en charge. Pour une question à une seule réponse par cas, retirez  type: spans
which: les segments figurent sous {names:listed}. Choisissez avec `columns.rating`.
which_text: le texte pourrait se trouver dans {names:listed}. Désignez son champ avec `columns.text`.
no_labels: Les segments n’ont pas d’étiquette finale. `disagreements()` donne les passages à trancher.
filtered: >-
  avec un filtre sur {name:quoted}, un évaluateur dont tous les segments sont écartés passerait pour n’avoir pas lu le
  document. Pour écarter des étiquettes, indiquez-les sous `missing`.
brat:
  deeper: >-
    le dossier {name:quoted} contient deux fois les mêmes documents : ce n’est donc pas celui d’un évaluateur. Si ces
    dossiers sont des tours, écrivez  ratings: "project/{{round}}"
  no_folder: aucun dossier ne correspond à {name:quoted}. Pour brat, `ratings` désigne le dossier qui contient un dossier par évaluateur.
  no_files: ce dossier ne contient aucun fichier `.ann`. Pour brat, `ratings` désigne le dossier qui contient un dossier par évaluateur.
  loose: "{name:quoted} se trouve hors des dossiers des évaluateurs. Déplacez ce fichier, ou désignez ces dossiers, par exemple  ratings: \"project/{{rater}}\""
  no_text: "{name:quoted} est introuvable. Chaque fichier `.ann` doit être accompagné de son texte."
  odd_line: "cette ligne n’est pas au format de brat : un identifiant, une tabulation, une étiquette et ses positions, une tabulation, puis le texte cité."
