# Several lesions for each patient (clusters), each read under both modalities (paired arms). Synthetic data.
title: Liver lesions on CT and MRI (synthetic data)
ratings: ../sample_data/synthetic_lesions.csv
raters: [reader_1, reader_2]
columns: {item: [patient, lesion], arm: modality, cluster: patient}
same_items: true
categories: [malignant, benign]
scale: mchugh
describe:
  raters: {en: readers, fr: lecteurs}
  items: {en: lesion images, fr: images de lésions}
