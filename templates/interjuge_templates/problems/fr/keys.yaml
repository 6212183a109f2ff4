# Ce qu’attend chaque clé : le texte suit « il faut ici » ou, pour une clé à deux valeurs, « pour dire si ».
ratings: un fichier, un motif, une liste de fichiers ou de motifs, ou le fichier de chaque évaluateur
counts: un tableau d’effectifs, ou son fichier
rating: une colonne, une liste de colonnes, un motif entre guillemets, ou la colonne 0/1 de chaque catégorie
weights: "`linear`, `quadratic`, `none` ou une matrice"
scale: le nom d’une échelle, ou la borne inférieure de chaque niveau
categories: les étiquettes dans leur ordre, par exemple [oui, non]
type: le type d’évaluation
scores: la valeur numérique de chaque catégorie, par exemple [0, 1, 3]
range: le plus bas et le plus haut des scores possibles, par exemple [0, 100]
unit: l’unité des scores, par exemple mm
missing: d’autres façons d’écrire « non évalué »
no_label: les façons d’écrire « évalué, mais aucune étiquette ne s’applique »
recode: "des étiquettes avec la catégorie de chacune, par exemple {{probable: oui}}"
headline: le coefficient principal
coefficients: d’autres coefficients à calculer, ou `all`
category_set: l’un des noms définis sous `category_sets`
title: le titre du rapport
labels: "le nom de chaque catégorie dans le rapport, par exemple {{1: oui, 0: non}}"
variable_title: le nom de la variable dans le rapport
language: la langue du rapport
raters: les colonnes des évaluateurs (format large), les évaluateurs à retenir, ou `anonymous`
rater_groups: "chaque groupe avec ses évaluateurs, par exemple {{senior: [A, B]}}"
exclude: les évaluateurs à exclure
candidates: les évaluateurs mis à l’épreuve face aux autres, par exemple des modèles
margin: l’écart toléré pour un candidat sous le coefficient du panel
epsilon: la tolérance du test de l’annotateur de remplacement
decisions: les classeurs remplis
items: les colonnes des cas, lorsque chaque ligne est un évaluateur
reference: "l’évaluateur qui sert de référence, ou la colonne de celle-ci, par exemple {{column: truth}}"
header_rows: le nombre de lignes de titres, ou 0
cells: une plage de cellules, par exemple B3:F40
pair_by: "`row`, pour apparier des fichiers sans identifiants"
same_items: un identifiant désigne le même cas partout où il figure (sous les clés {facets:either})
cumulative: chaque tour contient encore les évaluations des précédents
duplicates: l’évaluation à retenir parmi des doublons, ou `mean`
overlap: "`partial`, s’il était prévu que peu de cas soient évalués deux fois"
confirmed: ce qu’un message a mis en doute, et qui est exact
where: des colonnes et les valeurs à retenir
sheet: la feuille du classeur
records: la clé, en notation pointée, sous laquelle un fichier JSON range ses enregistrements
encoding: l’encodage des fichiers texte
decimal: le séparateur décimal des scores
tool: l’outil qui a exporté les fichiers
interval: la méthode de l’intervalle de confiance
confidence: le niveau de confiance, par exemple `0.95`
lone_ratings: le sort des cas évalués une seule fois dans l’accord dû au hasard
outputs: les fichiers à écrire
style: le style des chiffres
date: une date à imprimer
paper: le format du papier
engine: le moteur qui produit le PDF
css: votre propre feuille de style
columns:
  item: la ou les colonnes qui identifient un cas
  rater: la colonne qui nomme l’évaluateur (format long), ou une liste de telles colonnes
  votes: une colonne d’effectifs par catégorie
  frequency: la colonne qui dit combien de cas une ligne représente
  start: la colonne du début de chaque segment, en caractères à partir de 0
  end: la colonne de la fin de chaque segment, ce caractère exclu
  text: la colonne qui contient le texte de chaque document
  context: les colonnes à afficher à côté de chaque cas litigieux
  cluster: la colonne commune aux cas qui ne sont pas indépendants
  facet: la ou les colonnes qui nomment les {key:nouns}
describe:
  raters: un nom au pluriel pour désigner les évaluateurs
  items: un nom au pluriel pour désigner les cas
  clusters: un nom au pluriel pour désigner les grappes
  independent: les évaluateurs ont travaillé indépendamment
  blinded: les évaluateurs ont travaillé en aveugle
  stakes: l’enjeu d’un désaccord
require:
  estimate: le minimum exigé du coefficient principal
  ci_low: le minimum exigé de la borne inférieure de l’intervalle
  agreement: le minimum exigé de l’accord exact
  items: le nombre minimal de cas évalués deux fois
