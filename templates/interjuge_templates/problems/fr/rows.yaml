# Lignes abîmées, sans clé, ou qui ne sont pas des cas.
none: aucune évaluation ne suit l’en-tête. Ajoutez-les, ou retirez ce fichier.
swallowed: >-
  une cellule commence par un guillemet (") qui ne se referme que plus bas, ce qui masquerait les lignes intermédiaires.
  Retirez les guillemets isolés et, s’ils signifient « idem », écrivez la valeur en toutes lettres. Si la cellule est
  bien ainsi, ajoutez  confirmed: [quotes]
short: >-
  il y a moins de champs que dans l’en-tête : une cellule manque ou a changé de colonne. Rétablissez tous les champs. Si
  les cellules sont dans les bonnes colonnes, ajoutez  confirmed: [row_lengths]
long: >-
  il y a plus de champs que dans l’en-tête. Mettez entre guillemets toute cellule qui contient le séparateur (une
  virgule décimale, par exemple). Si les cellules sont dans les bonnes colonnes, ajoutez  confirmed: [row_lengths]
row_names: >-
  chaque ligne a un champ de plus que l’en-tête, comme lorsque R écrit les noms des lignes. Ajoutez un titre pour la
  première colonne. Si les cellules sont dans les bonnes colonnes, ajoutez  confirmed: [row_lengths]
overflow: >-
  il y a plus de champs que dans l’en-tête. Mettez entre guillemets toute cellule qui contient le séparateur (une
  virgule décimale, par exemple), ou retirez le champ en trop. Si la première colonne contient les noms des lignes,
  donnez-lui un titre.
no_id: >-
  évaluation sans identifiant de cas. Écrivez l’identifiant sur chaque ligne (ni NA ni un signe « idem » n’en tiennent
  lieu), ou supprimez la ligne. {way_out}
no_key: >-
  évaluation sans {key:noun}. Donnez cette information sur chaque ligne (ni NA ni un signe « idem » ne suffisent), ou
  supprimez la ligne. {way_out}
real:
  item: "Si NA est un véritable identifiant, ajoutez  confirmed: [ids]"
  cluster: "Si NA est bien le nom d’une grappe, ajoutez  confirmed: [ids]"
  name: Si NA est un véritable nom, citez les {key:nouns} dans la configuration.
  export: Si l’export ne dit pas qui a évalué, donnez le fichier de chaque évaluateur sous `ratings`.
size: "{file} a {count:# ligne|# lignes}"
gap: >-
  cette ligne est vide, et `pair_by: row` ne peut donc pas aligner les fichiers (hors lignes vides, {sizes:joined}).
  Écrivez-y NA s’il s’agit d’un cas non évalué ; sinon, supprimez-la.
unequal: >-
  `pair_by: row` demande des fichiers de même longueur, or {sizes:joined}. Ajoutez les lignes manquantes, ou utilisez
  des identifiants de cas.
note_or_item: >-
  {title:quoted} peut être une note, ou un cas que personne n’a évalué. Si c’est une note, faites-la précéder d’une
  ligne vide ; si c’est un cas, ajoutez  confirmed: [ids]
heading_or_item: >-
  {title:quoted} peut être un intertitre, ou un cas que personne n’a évalué. Si c’est un intertitre, supprimez-le ; si
  c’est un cas, ajoutez  confirmed: [ids]
titled: >-
  {title:quoted} ressemble à une ligne de synthèse plutôt qu’à un cas. Supprimez cette ligne ou, si c’est bien un cas,
  ajoutez  confirmed: [summary_rows]
summary: >-
  cette ligne donne {figure} des autres et ressemble à une synthèse. Supprimez-la ou, si c’est bien un cas,
  ajoutez  confirmed: [summary_rows]
apart: >-
  cette ligne ressemble à une synthèse : son intitulé diffère de celui des cas, et ses scores sortent de l’étendue des
  leurs. Supprimez-la ou, si c’est bien un cas, ajoutez  confirmed: [summary_rows]
figures:
  sum: la somme
  mean: la moyenne
  median: la médiane
  deviation: l’écart type
  quartile: un quartile
  spread: la dispersion
  minimum: le minimum
  maximum: le maximum
  count: le nombre
code: >-
  le score {score:.10g} ({count:# ligne|# lignes}) ressemble à un code pour « non évalué », car les autres vont de
  {lowest:.10g} à {highest:.10g}. Si c’en est un, ajoutez  missing: [{score:typed}]  Si c’est un vrai score, donnez les
  bornes de l’échelle, par exemple  range: [{low:typed}, {high:typed}]
