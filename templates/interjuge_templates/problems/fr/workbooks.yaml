# Feuilles, formules et cellules fusionnées.
empty: le classeur est vide. Il lui faut une ligne d’en-tête, puis les évaluations.
which_sheet: >-
  {count} feuilles peuvent contenir les évaluations ({names:listed}). Choisissez-en une, par exemple  sheet:
  {name:typed}
no_sheet: "aucune feuille ne s’appelle {name:quoted}. Indiquez sous `sheet` l’une de celles-ci : {names:listed}."
too_large: >-
  la feuille {name:quoted} s’étend jusqu’à la cellule {cell}, et ses lignes et colonnes utilisées dépassent la limite de
  {limit:,} cellules. Supprimez les cellules isolées, ou enregistrez-la en CSV.
uncalculated: >-
  à partir de la cellule {cell}, {count:# formule n’a jamais été calculée|# formules n’ont jamais été calculées}. Ouvrez
  le classeur dans Excel ou LibreOffice, recalculez-le (Ctrl+Alt+F9 ou Ctrl+Maj+F9) et enregistrez-le.
placeholders: >-
  à partir de la cellule {cell}, {count:# formule n’a sans doute jamais été calculée|# formules n’ont sans doute jamais
  été calculées}, car le seul résultat enregistré est {stored}. Ouvrez le classeur dans Excel ou LibreOffice,
  recalculez-le (Ctrl+Alt+F9 ou Ctrl+Maj+F9) et enregistrez-le. Si ces résultats sont exacts, ajoutez  confirmed:
  [formulas]
empty_result: un texte vide
merged: >-
  la cellule {text:quoted} est fusionnée sur {cells}, {doubt}. Annulez la fusion, et écrivez dans chaque cellule sa
  valeur.
more_merges: "{cells} (et {count:# autre fusion|# autres fusions})"
doubts:
  counts: alors que chaque effectif doit avoir sa cellule
  columns: sans que l’on sache à quelles colonnes elle se rapporte
  hides: ce qui masque une autre valeur
  rows: "comme le reste de sa ligne : ces lignes peuvent donc être un seul cas ou plusieurs"
