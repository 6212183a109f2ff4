# Un fichier par évaluateur, trois questions, deux jeux de catégories. Données synthétiques.
title: Examen clinique (données synthétiques)
language: fr
ratings:
  Médecin: ../sample_data/synthetic_examen_medecin.csv
  Infirmier: ../sample_data/synthetic_examen_infirmier.csv
columns: {item: patient}
category_sets:
  oui_non: {categories: [oui, non]}
  intensité: {categories: [0, 1, 2, 3], type: ordinal, weights: quadratic}
variables:
  œdème: {category_set: oui_non}
  cyanose: {category_set: oui_non}
  douleur: {category_set: intensité}
describe: {raters: soignants, items: patients, independent: true}
