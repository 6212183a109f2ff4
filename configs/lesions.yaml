# Several lesions for each patient (clusters), each read under both modalities (paired arms). Synthetic data.
title:
  en: Liver lesions on CT and MRI (synthetic data)
  fr: Lésions hépatiques au scanner et à l’IRM (données synthétiques)
ratings: ../sample_data/synthetic_lesions.csv
raters: [reader_1, reader_2]
columns: {item: [patient, lesion], arm: modality, cluster: patient}
same_items: true
categories: [malignant, benign]
scale: mchugh
describe:
  raters: {en: readers, fr: lecteurs}
  items: {en: lesions, fr: lésions}
  clusters: {en: patients, fr: patients}
