# Fidélité inter et intrajuge : deux évaluateurs, deux séances, deux essais par séance. Données synthétiques.
title: Rotation latérale de l’épaule (données synthétiques)
language: fr
ratings: ../sample_data/synthetic_epaules.csv
raters: [A, B]
occasions: [J0, J7]
columns: {item: patient, rating: "{rater}_{occasion}_essai*"}
duplicates: mean
type: continuous
unit: °
describe: {raters: kinésithérapeutes, items: patients}
outputs: [pdf, docx]
