# Les colonnes que nomme une configuration, et celles d’un fichier.
twice: >-
  {count} colonnes s’intitulent {name:quoted} ({letters:joined}). Renommez celles qui sont en trop, ou désignez la bonne
  par sa lettre, par exemple {letter}.
absent: >-
  aucune colonne ne s’intitule {names:listed}.{near:meant} Colonnes présentes : {header:listed 20}. Corrigez l’en-tête
  du fichier, ou les noms donnés dans {config}.{more:after}
renamed: >-
  Elle figure dans {other}, tandis que ce fichier-ci a {title:quoted} à la place. S’il s’agit d’autre chose, ajoutez la
  colonne manquante et laissez-la vide.
unequal_lists: >-
  {raters:# évaluateur|# évaluateurs}, mais {count:# colonne|# colonnes} d’évaluations. `columns.rating` doit en citer
  une par évaluateur, dans le même ordre.
votes: >-
  {count:# colonne|# colonnes} de votes ({titles:listed}), alors que `categories` en annonce {size}. Citez une colonne
  par catégorie, dans le même ordre.
caught: >-
  un caractère générique ou une lettre désigne aussi {titles:listed}, où ne figurent peut-être pas des évaluations.
  Citez les colonnes par leur titre, ou placez l’intruse sous `exclude` ou `reference`. Si elle va bien avec les autres,
  ajoutez  confirmed: [columns]
ratings_as_titles: >-
  la première ligne contient des évaluations ({titles:listed}). Si le fichier n’a pas d’en-tête, ajoutez `header_rows:
  0` ; si ce sont bien ses titres, ajoutez `header_rows: 1`.
read_twice: la colonne {name:quoted} serait lue deux fois. Vérifiez `raters` et `columns.rating`.
which: >-
  quelle colonne contient l’évaluation ? Colonnes possibles : {candidates:listed}. Indiquez-la avec  columns: {{rating:
  ...}}
no_header: la première ligne contient une évaluation ({title:quoted}). Ajoutez une ligne d’en-tête au-dessus.
too_many_items: "`items` dépasse la limite de {limit:,} colonnes. Donnez plutôt une ligne à chaque cas."
ratings_in_header: >-
  la dernière des {count} lignes d’en-tête contient des évaluations ({titles:listed}). Diminuez `header_rows` ou, si ce
  sont bien des titres, ajoutez  confirmed: [columns]
votes_order: >-
  la colonne {title:quoted} compterait les votes pour {category:quoted}. Sous `columns.votes`, citez les colonnes par
  leur titre, dans l’ordre de `categories`.
