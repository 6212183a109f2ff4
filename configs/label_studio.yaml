# A Label Studio export, as it comes. The annotators are not listed, so the report calls them R1 to R3. Synthetic data.
title: Tone of messages (synthetic data)
ratings: ../sample_data/synthetic_label_studio.json
tool: label_studio
categories: [calm, annoyed, angry]
headline: krippendorff_alpha_nominal
style: apa
paper: letter
