# English. To add a language, copy this file under its two-letter code and translate the values.
# {name} is a blank. A message with `one` and `other` goes by a count, which it prints as {n}.
# `typography` lists replacements made in every message, but never in the user's own text.
typography: {" = ": "\u00a0=\u00a0", " × √2 × ": "\u00a0×\u00a0√2\u00a0×\u00a0", "± ": "±\u00a0"}
title: Inter-rater agreement

format:
  quote: "“{text}”"
  percent: "{number}%"
  degrees: "{number}°"
  unit: "{number}\u00a0{unit}"
  in_unit: "{title} ({unit})"
  pair: "{first}: {second}"
  path: "{first}, {second}"
  inset: "{text},"
  further: "{figure}"
  semicolon: "; "
  others: {one: "{n} other", other: "{n} others"}
  span: {plain: "{low} to {high}", apa: "[{low}, {high}]"}
  interval: {plain: "{level} CI, {span}", apa: "{level} CI {span}"}
  f_test: "F({df1},\u00a0{df2}) = {f}, {p}"
  apa_leading_zero: "no"
  numbers: {"2": two, "3": three, "4": four, "5": five, "6": six, "7": seven, "8": eight, "9": nine, "10": ten}

captions: {table: "Table {number}.", figure: "Figure {number}."}

headings:
  findings: What to know
  contents: Contents
  to_fix: What to work on
  wording: Suggested wording
  short: Short
  full: Full
  methods: Methods
  details: Results in detail
  rounds: Round by round
  arms: Comparison of arms
  raters: Raters
  scale: Reading the scale
  data: Data and methods
  references: References
  files: Provenance

names:
  blank: (blank)
  blank_cells: blank cells
  raters: raters
  rater: "rater {name}"
  arm: "arm {name}"
  variable: "variable {name}"
  label: "label {name}"
  the: {arm: "the arm {name}", variable: "the variable {name}", label: "the label {name}"}
  in_all_arms: "{name} in all arms together"
  groups: "{n} groups (by “{column}”)"
  items: {one: "{n} item", other: "{n} items"}
  plural_items: items
  occasion: "occasion {name}"
  all_arms: All arms
  all_arms_after: all arms
  all_arms_together: all arms together
  all_items: All items
  exact_sets: all labels together
  whole_sets: all labels together, with partial credit
  label_yes: present
  label_no: absent
  round: "round {name}"
  undefined: undefined
  no_band: no band
  under: {all: "{items}, the same in the {arms} arms", some: "{items}, each in one or more of the {arms} arms"}
  per_arm: An item is counted here once for each of its arms.
  met: met
  unmet: not met
  "yes": "yes"
  "no": "no"
  not_judged: "not judged"
  once_rounded: "only once rounded"
  all_labels: "all labels"

columns:
  "n": "n"
  observed: Observed agreement
  prevalence: Prevalence
  expected: Expected by chance
  value: Value
  interval: "{level} CI"
  band: Band
  requirement: Requirement
  total: Total
  coefficient: Coefficient
  se: SE
  wald: Wald CI
  f_test: F test
  category: Category
  share: Share of ratings
  specific: Specific agreement
  category_kappa: κ for the category
  difference: Difference
  round: Round
  change: Change
  rater: Rater
  pair: Pair
  with_others: Agreement with the others
  rest_kappa: "{symbol} against the others"
  alias: In the report
  flag: Flag
  bias: "Rater minus the others"
  deviation: Mean absolute difference
  lowest: Lowest score
  highest: Highest score
  without: Coefficient without the rater
  sensitivity: Sensitivity
  specificity: Specificity
  in_reference: n in the reference
  values: Values
  here: This study
  reliable: Reliable data
  floor: κ ≥ 0.60
  benchmark: Agreement ≥ 80%
  variable: Variable
  places: In all
  missing: Missing
  repeats: Repeats dropped
  used: Kept
  arms: "Arms"
  from_reference: "Rater minus reference"
  arm: Arm
  other_raters: CI for other raters
  f_interval: F interval
  mean: Mean
  sd: SD
  sem: SEM
  mdc: MDC
  shift: Mean difference
  limits: Limits of agreement
  precision: "Precision"
  recall: "Recall"

coefficients:
  percent_agreement: {name: observed agreement, the: observed agreement, symbol: pₒ}
  cohen_kappa: {name: Cohen’s kappa, the: Cohen’s kappa, symbol: κ}
  scott_pi: {name: Scott’s pi, the: Scott’s pi, symbol: π}
  fleiss_kappa: {name: Fleiss’ kappa, the: Fleiss’ kappa, symbol: κ}
  conger_kappa: {name: Conger’s kappa, the: Conger’s kappa, symbol: κ}
  light_kappa: {name: Light’s kappa, the: Light’s kappa, symbol: κ}
  pabak: {name: PABAK, the: PABAK, symbol: PABAK}
  brennan_prediger: {name: Brennan-Prediger coefficient, the: the Brennan-Prediger coefficient, symbol: BP}
  gwet_ac1: {name: Gwet’s AC1, the: Gwet’s AC1, symbol: AC1}
  gwet_ac2: {name: Gwet’s AC2, the: Gwet’s AC2, symbol: AC2}
  krippendorff_alpha_nominal: {name: Krippendorff’s alpha (nominal), the: Krippendorff’s alpha (nominal), symbol: α}
  krippendorff_alpha_ordinal: {name: Krippendorff’s alpha (ordinal), the: Krippendorff’s alpha (ordinal), symbol: α}
  krippendorff_alpha_interval: {name: Krippendorff’s alpha (interval), the: Krippendorff’s alpha (interval), symbol: α}
  krippendorff_alpha_ratio: {name: Krippendorff’s alpha (ratio), the: Krippendorff’s alpha (ratio), symbol: α}
  krippendorff_alpha_masi: {name: Krippendorff’s alpha (MASI), the: Krippendorff’s alpha (MASI), symbol: α (MASI)}
  krippendorff_alpha_jaccard: {name: Krippendorff’s alpha (Jaccard), the: Krippendorff’s alpha (Jaccard), symbol: α (Jaccard)}
  icc_1_1:
    name: "ICC(1,1): one-way random, absolute agreement, single rating"
    the: "the intraclass correlation ICC(1,1) (one-way random effects, absolute agreement, single rating)"
    symbol: ICC
    short: "ICC(1,1)"
  icc_2_1:
    name: "ICC(2,1): two-way random, absolute agreement, single rating"
    the: "the intraclass correlation ICC(2,1) (two-way random effects, absolute agreement, single rating)"
    symbol: ICC
    short: "ICC(2,1)"
  icc_3_1:
    name: "ICC(3,1): two-way mixed, consistency, single rating"
    the: "the intraclass correlation ICC(3,1) (two-way mixed effects, consistency, single rating)"
    symbol: ICC
    short: "ICC(3,1)"
  icc_1_k:
    name: "ICC(1,k): one-way random, absolute agreement, mean rating"
    the: "the intraclass correlation ICC(1,k) (one-way random effects, absolute agreement, mean of the raters)"
    symbol: ICC
    short: "ICC(1,k)"
  icc_2_k:
    name: "ICC(2,k): two-way random, absolute agreement, mean rating"
    the: "the intraclass correlation ICC(2,k) (two-way random effects, absolute agreement, mean of the raters)"
    symbol: ICC
    short: "ICC(2,k)"
  icc_3_k:
    name: "ICC(3,k): two-way mixed, consistency, mean rating"
    the: "the intraclass correlation ICC(3,k) (two-way mixed effects, consistency, mean of the raters)"
    symbol: ICC
    short: "ICC(3,k)"
  icc_intra: {name: ICC of repeated readings, the: the intra-rater ICC, symbol: ICC}
  icc_between: {name: ICC across the groups, the: an ICC for absolute agreement, symbol: ICC}
  schouten_kappa: {name: Schouten’s kappa, the: Schouten’s kappa, symbol: κ}
  cross_kappa: {name: kappa with the panel, the: a kappa with the panel, symbol: κ}
  icc: {brief: the ICC}
  span_f1: {name: "exact F1", the: "the exact F1", symbol: "Exact F1"}
  span_f1_overlap: {name: "overlap F1", the: "the overlap F1", symbol: "Overlap F1"}

weighted:
  linear: "{name} with linear weights"
  quadratic: "{name} with quadratic weights"
  custom: "{name} with the study’s own weights"
  none: "{name}, unweighted"
  exact: "{name}, exact"
  symbol: {linear: "{name}\u00a0(linear)", quadratic: "{name}\u00a0(quadratic)", custom: "{name}\u00a0(own\u00a0weights)"}

scales:
  landis_koch:
    the: the Landis and Koch scale
    poor: {name: poor (below chance), phrase: poor agreement}
    slight: {name: slight, phrase: slight agreement}
    fair: {name: fair, phrase: fair agreement}
    moderate: {name: moderate, phrase: moderate agreement}
    substantial: {name: substantial, phrase: substantial agreement}
    almost_perfect: {name: almost perfect, phrase: almost perfect agreement}
  mchugh:
    the: McHugh’s scale
    none: {name: none, phrase: no agreement}
    minimal: {name: minimal, phrase: minimal agreement}
    weak: {name: weak, phrase: weak agreement}
    moderate: {name: moderate, phrase: moderate agreement}
    strong: {name: strong, phrase: strong agreement}
    almost_perfect: {name: almost perfect, phrase: almost perfect agreement}
  altman:
    the: Altman’s scale
    poor: {name: poor, phrase: poor agreement}
    fair: {name: fair, phrase: fair agreement}
    moderate: {name: moderate, phrase: moderate agreement}
    good: {name: good, phrase: good agreement}
    very_good: {name: very good, phrase: very good agreement}
  fleiss:
    the: Fleiss’ scale
    poor: {name: poor, phrase: poor agreement}
    fair_to_good: {name: fair to good, phrase: fair to good agreement}
    excellent: {name: excellent, phrase: excellent agreement}
  cicchetti:
    the: Cicchetti’s scale
    poor: {name: poor, phrase: poor agreement}
    fair: {name: fair, phrase: fair agreement}
    good: {name: good, phrase: good agreement}
    excellent: {name: excellent, phrase: excellent agreement}
  krippendorff:
    the: Krippendorff’s scale
    unreliable: {name: unreliable, phrase: insufficient reliability}
    tentative: {name: tentative, phrase: reliability fit only for tentative conclusions}
    reliable: {name: reliable, phrase: sufficient reliability}
  koo_li:
    the: the Koo and Li scale
    poor: {name: poor, phrase: poor reliability}
    moderate: {name: moderate, phrase: moderate reliability}
    good: {name: good, phrase: good reliability}
    excellent: {name: excellent, phrase: excellent reliability}
    stretch: {name: "{low} to {high}", phrase: "{low} to {high} reliability"}
  custom:
    the: the study’s own scale
    band: "agreement rated “{band}”"
  none: {the: "no scale"}

# Sentences that start in lower case may follow a context, and are capitalised when they do not.
wording:
  anonymous: "anonymous {raters}"
  each_exactly: " ({number} ratings of each)"
  context:
    variable: "for the variable “{name}”"
    label: "for the label “{name}”"
    round: "in round “{name}”"
    arm: "in the arm “{name}”"
  each: " ({number} ratings of each on average)"
  verdict:
    band: "indicating {band} on {scale}"
    negative: "a negative value, in the band “{band_name}” of {scale}"
  short:
    two: "observed agreement between {the_raters} was {agreement}; {the} was {value}, {verdict}."
    many: "observed pairwise agreement among {the_raters} was {agreement}; {the} was {value}, {verdict}."
    sets: "{the_raters} chose exactly the same labels in {agreement} of comparisons; {the} was {value}, {verdict}."
    scores: "reliability between {the_raters}, measured by {the}, was {value}, {verdict}."
    spans: "agreement on spans between {the_raters}, measured by {the}, was {with_interval}, with no correction for chance."
  undefined:
    single_category: "observed agreement was {agreement}; {the} is undefined, because chance alone would give full agreement on the categories used."
    constant_scores: "{the} is undefined, because the scores vary too little between items."
    no_shared_items: "{the} is undefined, because no item had the ratings that it needs."
    too_few_items: "{the} is undefined, because fewer than two items had two scores to compare."
    too_sparse: "{the} is undefined, because the raters each scored too few items for their levels to be taken out."
    undefined_pair: "observed agreement was {agreement}; {the} is undefined, because one pair of raters used a single category."
    too_many_sets: "observed agreement was {agreement}; {the} was not computed, because there were too many different sets of labels to compare."
    no_spans: "{the} is undefined, because no span was marked in the documents compared."
  paradox:
    exact: "Most of the observed agreement came from the category “{category}”, which made up {share} of the ratings: chance alone would give {chance} agreement."
    weighted: "Most of the observed agreement came from the category “{category}”, which made up {share} of the ratings: with the weights, chance alone would give {chance} agreement, against {observed} observed."
    graded: "Most of the observed agreement came from the category “{category}”, which made up {share} of the ratings: chance alone would give {chance} exact agreement, although the coefficient also weighs how far apart ratings are."
    specific: "Agreement was {common_agreement} on that category, and {rare_agreement} on the rare category “{rare}”."
  by_arm:
    list: "{the} was, by arm, {arms}."
    range: "across {which}, {the} ranged from {low} to {high}."
    equal: "across {which}, {the} was always {value}."
    pooled:
      every: "Pooling the arms gave {value}, above every arm’s value, because it counts the differences between arms as agreement; that value was not interpreted."
      average: "Pooling the arms gave {value}, well above the arms’ average, because it counts the differences between arms as agreement; that value was not interpreted."
  by_arm_again:
    list: "By arm, the coefficient was {arms}."
    range: "Across {which}, the coefficient ranged from {low} to {high}."
    equal: "Across {which}, the coefficient was always {value}."
  full:
    categories: "agreement between {raters} who classified {items} into {categories} categories was assessed with {the}."
    label: "agreement between {raters} on its presence in {items} was assessed with {the}."
    sets: "agreement between {raters} on all the labels given to {items}, where any difference is a disagreement, was assessed with {the}."
    overlap: "agreement between {raters} on the set of labels given to {items} was assessed with {the}, which gives partial credit to sets that overlap (Passonneau, 2006)."
    scores: "reliability between {raters} who scored {items} was assessed with {the}."
    result: "The results indicate {band} on {scale}, {figures}."
    negative: "Agreement was lower than chance would give (band “{band_name}” of {scale}), {figures}."
    agreement:
      two: "Observed agreement was {agreement}."
      many: "Observed pairwise agreement was {agreement}."
      sets: "The labels were exactly the same in {agreement} of comparisons."
    unweighted: "{agreement} (unweighted)"
    borderline: "The result is borderline: the test and the interval disagree on whether agreement differs from chance."
    beside: "{the} was {value}."
    sem: "The standard error of measurement was {sem}, and the minimal detectable change was {mdc}."
    sem_by_arm: "By arm, they ranged from {sem_low} to {sem_high}, and from {mdc_low} to {mdc_high}."
    sem_between: "Between raters, the standard error of measurement was {sem}, and the minimal detectable change was {mdc}."
    bias: "The mean difference ({first} minus {second}) was {bias}, with 95% limits of agreement of {low} and {high}."
    bias_in_arm: "In the arm “{arm}”, the mean difference ({first} minus {second}) was {bias}, with 95% limits of agreement of {low} and {high}."
    near_chance: "Agreement could not be told from chance (band “{band_name}” of {scale}), {figures}."
    against_reference:
      categories: "agreement between the rater and the reference on the classification of {items} into {categories} categories was assessed with {the}."
      label: "agreement between the rater and the reference on its presence in {items} was assessed with {the}."
      scores: "reliability between the rater and the reference on the scores of {items} was assessed with {the}."
    spans: "agreement between {raters} on the spans marked in {items} was assessed with {the}, which is not corrected for chance."
  arms:
    one: "{value} {span} in “{arm}”"
    bare: "{value} in “{arm}”"
    ends: "between {low} and {high} (the extremes of {n} arms)"
    proportional:
      one: "In the arm {arms}, the difference between the raters changed with the size of the score (proportional bias)."
      other: "In the arms {arms}, the difference between the raters changed with the size of the score (proportional bias)."
    shift:
      one: "In the arm {arms}, scores shifted between the occasions, which counts as error."
      other: "In the arms {arms}, scores shifted between the occasions, which counts as error."
    list: "By arm, the coefficient was {arms}."
    range: {one: "It was defined in one arm only, where it was {low}.", other: "Across {which}, the coefficient ranged from {low} to {high}."}
    every: "{n} arms"
    some: "{n} of the {all} arms"
    undefined: {one: "The coefficient was undefined in the arm {arms}.", other: "The coefficient was undefined in the arms {arms}."}
    band_in: "{band} in {arms}"
    band_in_all: "{band} in each arm"
    rare: "{rare_agreement} for “{rare}” in “{arm}”"
    paradox:
      one: "In one arm, the coefficient was low despite high agreement, as one category dominated; agreement on the rare category was {arms}."
      other: "In {n} arms, the coefficient was low despite high agreement, as one category dominated; agreement on the rare category was {arms}."
    paradox_many: "In {n} arms, the coefficient was low despite high agreement, as one category dominated; agreement on the rare category was {range}."
    differ: "The coefficient differed between arms, {test}."
    alike: "There was no clear evidence of a difference between arms, {test}."
    prevalence: "The arms differed in prevalence, so their coefficients do not compare directly."
    inflated: "The arms differed in prevalence, which raises the overall coefficient above theirs."
    wide:
      one: "One interval is much wider than the usual Wald interval, which was {arms}, because it allows for combinations of ratings that a sample of this size can miss."
      other: "Some intervals are much wider than the usual Wald intervals, which were {arms}, because they allow for combinations of ratings that samples of this size can miss."
    without:
      value: "{value} in “{arm}” ({items} left out)"
      undefined: "undefined in “{arm}” ({items} left out)"
    extreme: "Without the items that were extreme within an arm, the coefficient was {arms}."
    lone: "Without the items rated once, the coefficient was {arms}."
    constant:
      one: "In the arm {arms}, one rater used a single category, which makes Cohen’s kappa 0 by construction."
      other: "In the arms {arms}, one rater used a single category, which makes Cohen’s kappa 0 by construction."
    constant_score:
      one: "In the arm {arms}, at least one rater gave the same score to every item."
      other: "In the arms {arms}, at least one rater gave the same score to every item."
  change:
    rose: "Compared with round “{before}”, the coefficient rose, with a change of {difference}."
    fell: "Compared with round “{before}”, the coefficient fell, with a change of {difference}."
    unclear: "Compared with round “{before}”, the change was {difference}, which may be due to chance."
  methods:
    anonymous: "The data do not say which rater gave which rating."
    excluded: {one: "One rater was excluded, with {ratings}.", other: "The analysis excluded {n} raters, with {ratings}."}
    their_ratings: {one: "one rating", other: "{n} ratings"}
    blank: "A blank was counted as a category, not as a missing rating."
    averaged:
      even: "Each score analysed was the mean of {each} measurements by the same rater."
      uneven: "Each score analysed was the mean of {fewest} to {most} measurements by the same rater."
    independent_yes: The ratings were made independently.
    independent_no: The ratings were not made independently.
    blinded_yes: The raters were blinded.
    blinded_no: The raters were not blinded.
    merge: "{labels} as “{category}”"
    recoded: "Ratings were recoded before analysis: {merges}."
    coefficient: "Inter-rater agreement was measured with {the}."
    reliability: "Inter-rater reliability was measured with {the}."
    beside: "The analysis also included {the}."
    change: "The interval of the change between rounds used the MOVER method (Zou and Donner, 2008)."
    labels: "Each label was analysed as present or absent."
    pooled:
      variables: "Kappa was pooled over variables with the same categories, from the means of their observed and chance agreement, weighted by their numbers of items (De Vries et al., 2008)."
      labels: "Kappa was pooled over the labels, from the means of their observed and chance agreement (De Vries et al., 2008)."
    tests:
      z: "The p value of kappa is that of a two-sided z test against chance agreement."
      z_clustered: "The p value of kappa is that of a two-sided t test against chance agreement, adjusted for the grouping of the items."
      f: "The p value of the ICC is that of an F test against zero reliability."
      f_clustered: "The p value of the ICC is that of an F test against zero reliability, adjusted for the grouping of the items."
      shift: "Shifts between occasions were tested with paired t tests, with Bonferroni’s correction for the number of raters."
      wald: "Arms were compared with a Wald χ² test on a variance-stabilising scale."
      hotelling: "Arms were compared with Hotelling’s F test on a variance-stabilising scale, which allows for their pairing."
    sets: "Agreement on all the labels together was measured with {the}, and each label was then analysed as present or absent."
    reference: "The reference was left out of the agreement, and compared with each rater."
    interval:
      score: "The {level} confidence interval is a score interval (Lang, 2008)."
      shifted_score: "The {level} confidence interval is adapted from the score interval (Lang, 2008) of a closely related kappa."
      wald: "The {level} confidence interval is a Wald interval, from the large-sample standard error."
      simple: "The {level} confidence interval uses Cohen’s (1960) approximate standard error."
      f: "The {level} confidence interval is based on the F distribution (Shrout and Fleiss, 1979)."
      jackknife: "The {level} confidence interval is a jackknife interval on Fisher’s z."
      skew_jackknife: "The {level} confidence interval is a jackknife interval on Fisher’s z, with an allowance for skewed scores; it reflects the sampling of items, and applies to these raters."
      documents: "The {level} confidence interval is Wilson’s, on an effective number of spans that allows for their grouping in documents."
    clusters: "Intervals allow for the grouping of {items} within {clusters}, and are never narrower than if they were independent."
    sem: "The standard error of measurement (SEM) was the square root of the error variance {error}, and the minimal detectable change was 1.96 × √2 × SEM (de Vet et al., 2006); both have jackknife intervals."
    error:
      absolute: "of one score, systematic differences included"
      consistency: "of one score, systematic differences left out"
      absolute_mean: "of an item’s mean score, systematic differences included"
      consistency_mean: "of an item’s mean score, systematic differences left out"
    bland_altman: "Limits of agreement were the mean difference ± 1.96 standard deviations (Bland and Altman, 1986, 1999), with intervals by the MOVER method; proportional bias was sought by a t test of the slope of the differences on the means."
    arms_f: "The intervals of the arms are based on the F distribution (Shrout and Fleiss, 1979)."
    same_items: "Intervals allow for {items} being rated in several arms, and are never narrower than if they were independent."
    missing:
      anonymous: All the ratings were used.
      none: No rating was missing.
      trials: "Some of the measurements to be averaged were missing, but no mean was."
      panel: No rating of the panel was missing.
      readings: "Missing readings were not replaced: each estimate used the items that had the readings needed."
      all_used: "Items were not required to have a rating from every rater: all available ratings were used."
      varies: {one: "Depending on the variable, up to one item lacked the ratings to be compared, and was excluded.", other: "Depending on the variable, up to {n} items lacked the ratings to be compared, and were excluded."}
      two:
        one: "One item that lacked a rating was excluded."
        other: "The {n} items that lacked a rating were excluded."
      many:
        one: "One item with fewer than two ratings was excluded; all the ratings of the others were used."
        other: "The {n} items with fewer than two ratings were excluded; all the ratings of the others were used."
      counted:
        one: "One item with a single rating could not be compared, but counted in chance agreement."
        other: "The {n} items with fewer than two ratings could not be compared, but single ratings counted in chance agreement."
      first_reading:
        one: "One item with fewer than two ratings at the first reading was left out of the comparison between raters."
        other: "The {n} items with fewer than two ratings at the first reading were left out of the comparison between raters."
      scores_repeated:
        one: "One item scored by fewer than two raters was left out of the comparison between raters."
        other: "The {n} items scored by fewer than two raters were left out of the comparison between raters."
    scale: "Values were interpreted on {scale}."
    scale_interval: "Confidence intervals were interpreted on {scale}."
    software: "Calculations were made with interjuge {version}."
    both_yes: "The ratings were made independently, by blinded raters."
    spans: "Agreement on spans was measured with {the} (Hripcsak and Rothschild, 2005)."
  the: "the {raters}"
  with_reference: "the rater and the reference"
  constant: "On the items compared, one rater used only the category “{category}”, which makes Cohen’s kappa 0 by construction."
  lone_ratings:
    text:
      one: "Chance agreement also counts one item that was rated once; without it, the coefficient was {without}."
      other: "Chance agreement also counts {n} items that were rated once; without them, the coefficient was {without}."
    undefined:
      one: "Chance agreement also counts one item that was rated once; without it, the coefficient was undefined."
      other: "Chance agreement also counts {n} items that were rated once; without them, the coefficient was undefined."
  paired_items_differ:
    text: "The items rated twice or more differed from those rated once (category “{category}”: {paired} of their ratings, against {lone}), so their agreement may not hold for the rest."
    scores: "The items scored twice or more differed from those scored once (mean score {paired}, against {lone}), so their reliability may not hold for the rest."
  extreme_items:
    level: {one: "One item’s scores lay far from all the others.", other: "The scores of {n} items lay far from all the others."}
    disagreement: {one: "The raters differed far more on one item than on the others.", other: "The raters differed far more on {n} items than on the others."}
    both: "On {n} items, the scores or the differences between raters lay far from all the others."
    without: {one: "Without it, the coefficient was {without}.", other: "Without them, the coefficient was {without}."}
    undefined: {one: "Without it, the coefficient was undefined.", other: "Without them, the coefficient was undefined."}
  constant_score:
    text:
      one: "One rater gave the same score to every item."
      other: "Each of {n} raters gave a single score to all their items."
  proportional_bias:
    rises: "The difference ({first} minus {second}) rose as the scores rose (proportional bias; slope {slope}, {p}), so constant limits are only approximate."
    falls: "The difference ({first} minus {second}) fell as the scores rose (proportional bias; slope {slope}, {p}), so constant limits are only approximate."
  occasion_shift:
    text: "Scores shifted between the occasions ({last} minus {first}: {size} for {raters}; {p}), which counts as error both within and between raters."
  wide_interval:
    text: "The score interval of the coefficient is much wider than the usual Wald interval, {wald}, because it allows for combinations of ratings that a sample of {items} can miss."
    weighted: "The score interval of the coefficient is much wider than the usual Wald interval, {wald}, because it allows for large disagreements that a sample of {items} can miss."

summary:
  anonymous: Anonymous raters
  raters: {one: "{n} rater", other: "{n} raters"}
  variables: "{n} variables"
  arms: "{n} arms"
  occasions: "{n} occasions"
  groups: "{n} groups of raters"
  candidates: {one: one candidate, other: "{n} candidates"}
  round: {one: "round “{name}”", other: "round “{name}”, the last of {n}"}
  result: "{the} is {value}: {band} on {scale}."
  agreement: "Observed agreement is {agreement}."
  compared: "{items} compared, of {all}"
  basis: {one: "The result rests on {items}.", other: "The results rest on {items}."}
  basis_among: {one: "The result rests on {items}, out of {all}.", other: "The results rest on {items}, out of {all}."}
  by_arm:
    list: "{the} is, by arm, {arms}."
    range: "across {which}, {the} ranges from {low} to {high}."
    equal: "across {which}, {the} is always {value}."
    pooled:
      every: "Pooling the arms gives {value}, above every arm’s value, because it counts the differences between arms as agreement: that value gets no band."
      average: "Pooling the arms gives {value}, well above the arms’ average, because it counts the differences between arms as agreement: that value gets no band."
  inflated: "For {n} variables, pooling the arms inflates the value, which gets no band: they are read by arm."
  others: "As for the rest, {sentences}"
  line_by_arm: "{symbol} = {span} by arm; pooled {value} is inflated"
  no_band: "No band: pooling the arms inflates the value, which is left out of the plot."
  distinct: "For all arms together, n counts each item once."
  arms_differ: "The coefficient differs between arms, from {low} in “{low_name}” to {high} in “{high_name}”."
  arms_differ_for: "The coefficient differs between arms for {which}."
  none_defined: No coefficient is defined for these ratings; the findings below say why.
  table: "{coefficients}. Bands are from {scales}."
  weighted: Observed and expected agreement are exact here; a weighted coefficient also credits near misses.
  weighted_brief: Observed agreement is exact, whatever the weights.
  prevalence: "Prevalence: the share of the ratings in the category named, which is the first of two or the commonest of more."
  wide: "For {which}, the score interval is much wider than Wald’s, as it allows for combinations of ratings that the sample may have missed."
  dagger: "† A low value despite high agreement, most of which comes from one category. Agreement on the rare category is {figures}."
  figure_for: "{value} for {which}"
  overlap: For all labels together, observed and expected agreement count only ratings with exactly the same labels; the coefficient also credits those that share some.
  forest:
    one: "{names} and its {level} confidence interval, over the bands of {scale}."
    other: "{names}, with {level} confidence intervals, over the bands of {scale}."
  part: "Part {part} of {parts}, on the same axis."
  hollow: "Hollow points: a low value despite high agreement, as one category dominates."
  agreeing: "agreement {agreement}"
  dominated: "one category dominates (agreement on the rare one {agreement})"
  more: {one: "... and one more result.", other: "... and {n} more results."}
  all_results: Every result
  all_defined: Every result that has a coefficient
  some_results: "{n} of the {of} results"
  some_defined: "{n} of the {of} results that have a coefficient"
  these: "This concerns {names}."
  all_but: {one: "The exception is {names}.", other: "The exceptions are {names}."}
  overall: the overall result
  in_arms: {one: "the arm {names}", other: "the arms {names}"}
  variables_one: "{the} is {low} for {low_name} ({low_band})."
  variables_range: "{the} ranges from {low} for {low_name} ({low_band}) to {high} for {high_name} ({high_band})."
  arms_pooled: These values are for all arms together.
  scales: "Bands are from {scales}."
  required: "Dashed: the minimum required, {terms}."
  required_term: "{minimum} for {what}"

# Several variables, or the labels of one. {which} names a few of them, or counts more.
overview:
  count:
    variables: {one: one variable, other: "{n} variables"}
    labels: {one: one label, other: "{n} labels"}
    results: {one: one result, other: "{n} results"}
  whole: {plain: all the labels together, named: "all the labels of “{name}” together"}
  opening: "agreement between {raters} was assessed on {items}, for {what}."
  sentence: "between {raters}, on {items} and for {what}, {list}."
  by_arm: "Where arms were not pooled, each arm gives one result."
  arms_pooled: "The {arms} arms were pooled."
  arms_differ: "The coefficient differed significantly between arms for {which}, with no adjustment for the number of variables."
  panels: "{raters} ({each} for each variable)"
  labels_of: "{which} of “{name}”"
  without: {value: "{value} for {which}", undefined: "undefined for {which}"}
  medians: {plain: "{list}", between: "between raters, {list}", within: "within raters, {list}"}
  median:
    equal: "{the} was {low} for {which}"
    two: "{the} was {low} for {first} and {high} for {last}"
    range: "{the} had a median of {median} across {which} (range, {low} to {high})"
    weakest: "{the} had a median of {median} across {which} (from {low}, for {first}, to {high})"
  bands: "On {scale}, the results indicate {list}."
  band: "{band} for {which}"
  errors: "The standard error of measurement (minimal detectable change) was {list}."
  error: "{sem} ({mdc}) for {which}"
  weakest: "The lowest value on that scale was for {which}, {figures}."
  tied: "The lowest value on that scale was shared by several, among them {which}, {figures}."
  only: "For {which}, the result indicates {band} on {scale}, {figures}."
  pooled:
    all: "pooled over the {which}, observed agreement was {agreement}, and {the} was {value}"
    some: "pooled over {which}, which share the categories {categories}, observed agreement was {agreement}, and {the} was {value}"
    counted: "pooled over the {which} that share the categories {categories}, observed agreement was {agreement}, and {the} was {value}"
    constant: "That agreement includes {which}, where a single category was used."
  caveats:
    prevalence_paradox: "For {which}, most of the observed agreement came from one dominant category, and agreement on the rare category was {range}."
    undefined: "The coefficient was undefined for {which}."
    constant_rater: "For {which}, one rater used a single category, which makes Cohen’s kappa 0 by construction."
    constant_score: "For {which}, at least one rater gave the same score to every item."
    extreme_items: "Without a few extreme items, the coefficient was {values}."
    lone_ratings: "Without the items rated once, which count in chance agreement, the coefficient was {values}."
    arms_differ_in_prevalence: "For {which}, the arms differed in prevalence, which can raise the value of all arms together above theirs."
    paired_items_differ: "For {which}, the items rated twice or more differed from those rated once, so the result may not hold for the rest."
  scope:
    sentence: "For {which}, {sentence}"
    coefficient: "{the} for {which}"
    scores: the continuous variables
    categories: the categorical variables
    labels: each label
    all_but: "all but {which}"
  in_the_file: "The results file has a short and a full sentence for each variable."
  arms: "The arms with the lowest and the highest coefficient for each variable, and the test of a difference between arms."
  two_arms: "The difference in each variable’s coefficient between the arms, with its {level} confidence interval and its test."
  unadjusted: Nothing is adjusted for the number of variables.
  rounds: "Each variable’s coefficient round by round, and its last change with a {level} confidence interval. Rounds are never pooled."
  raters: "Each rater against the others, over {which}."
  raters_note: "The results file has each rater and each pair of raters on each of them."
  own_weights: "Each kappa has its variable’s weights."
  columns:
    lowest_arm: Lowest
    highest_arm: Highest
    test: Test
    agreement: Median agreement
    kappa: Median κ
    lowest: Lowest κ
    weakest: Lowest on
    at_chance: Times no better than chance

# {details}, {data} and {methods} are the report's headings.
checklist:
  caption: "What the guidelines GRRAS (Kottner et al., 2011) and COSMIN (Mokkink et al., 2020) ask a paper to report."
  columns: {asked: "", here: In this report, author: Only the author can add}
  raters: {name: Raters, here: "Their number: first page", author: "How they were chosen, and their training"}
  items: {name: Items, here: "Their number, and any missing: {data}", author: "How they were sampled, and why this many"}
  procedure: {name: Procedure, here: "Coefficient, model and interval: {methods}", author: "{unsaid}"}
  results: {name: Results, here: "Estimates, uncertainty, {figures}: {details}", author: "What they mean in practice, beside other studies"}
  conduct: {instrument: The instrument, independent: independence, blinded: blinding, interval: the time between occasions}
  figures: {categories: specific agreement, scores: error of measurement}

requirements:
  met: Requirements met.
  unmet: Requirements not met.
  estimate: the coefficient
  ci_low: the lower confidence limit
  agreement: observed agreement
  items: the number of items compared
  term: "{what} is at least {minimum}"
  all: {one: "As required, {terms}.", other: "In all {n} results, {terms}."}
  short: "{place}: {what} is {value}, under the required {minimum}."
  undefined: "{place}: {what} is undefined, and {minimum} is required."
  more: {one: "One more shortfall is marked in the table.", other: "{n} more shortfalls are marked in the table."}
  others: The rest are met.
  set_aside: "The coefficient of all arms together is inflated, and is not judged."

# `shared` stands for a finding that several results have.
findings:
  undefined:
    single_category: "{The} is undefined: with the categories used, chance alone gives full agreement, and nothing is left to measure. Observed agreement is {agreement}."
    constant_scores: "{The} is undefined, because the scores vary too little between items."
    no_shared_items: "{The} is undefined, because no item has the ratings that it needs."
    too_few_items: "{The} is undefined, because fewer than two items have two scores to compare."
    too_sparse: "{The} is undefined, because the raters each scored too few items for their levels to be taken out."
    undefined_pair: "{The} is undefined, because one pair of raters used a single category. Observed agreement is {agreement}."
    too_many_sets: "{The} is not computed, because there are too many different sets of labels to compare. Observed agreement is {agreement}."
    shared: The coefficient is undefined. Each result says why.
    no_spans: "{The} is undefined, because no span was marked in the documents compared."
  whole_exceeds_arms:
    text: "Pooling the arms inflates the value ({value}); the best arm reaches {best}."
  extreme_items:
    level: {one: "One item’s scores lie far from all the others.", other: "The scores of {n} items lie far from all the others."}
    disagreement: {one: "The raters differ far more on one item than on the others.", other: "The raters differ far more on {n} items than on the others."}
    both: "On {n} items, the scores or the differences between raters lie far from all the others."
    without: {one: "Without it, {the} is {without} instead of {value}.", other: "Without them, {the} is {without} instead of {value}."}
    undefined: {one: "Without it, {the} is undefined.", other: "Without them, {the} is undefined."}
    shared: A few extreme items move the coefficient by 0.05 or more. Each result gives its value without them.
    shared_range: "Extreme items move the coefficient by 0.05 or more. Without them it is {range}; each result gives its own value."
  constant_rater:
    text: "On the items compared, the rater {rater} used only the category “{category}”. Cohen’s kappa is then 0 whatever the other rater does."
    shared: On the items compared, one rater used a single category. Cohen’s kappa is then 0 whatever the other rater does.
  lone_ratings:
    text:
      one: "One item rated once shifts the chance agreement: without it, {the} is {without} instead of {value}."
      other: "The {n} items rated once shift the chance agreement: without them, {the} is {without} instead of {value}."
    undefined:
      one: "The coefficient exists only because chance agreement counts one item rated once: without it, {the} is undefined."
      other: "The coefficient exists only because chance agreement counts the {n} items rated once: without them, {the} is undefined."
    shared: Items rated once shift the chance agreement, and so the coefficient. Each result gives its value without them.
  paired_items_differ:
    text: "The items rated twice or more differ from those rated once: the category “{category}” makes up {paired} of their ratings, against {lone}. Agreement on them may not hold for the rest."
    scores: "The items scored twice or more differ from those scored once: their mean score is {paired}, against {lone}. Reliability on them may not hold for the rest."
    shared: The items rated twice or more differ from those rated once, so agreement on them may not hold for the rest. Each result says how.
  prevalence_paradox:
    exact: "Most of the observed agreement comes from the category “{category}”, which makes up {share} of the ratings: chance alone would give {chance} agreement."
    weighted: "Most of the observed agreement comes from the category “{category}”, which makes up {share} of the ratings: with the weights, chance alone would give {chance} agreement, against {observed} observed."
    graded: "Most of the observed agreement comes from the category “{category}”, which makes up {share} of the ratings: chance alone would give {chance} exact agreement, although the coefficient also weighs how far apart ratings are."
    specific: "Agreement is {common_agreement} on that category, and {rare_agreement} on the rare category “{rare}”."
    shared: "Observed agreement is high ({agreement} or more), but most of it comes from one category that dominates. Agreement on the rare category is {range}; each result gives it with its interval."
  arms_differ_in_prevalence:
    gap: "The arms differ in prevalence: the category “{category}” makes up {lowest} of the ratings in “{lowest_arm}” and {highest} in “{highest_arm}”."
    inflated: "That is why the overall coefficient can exceed that of every arm: it also credits the raters for telling the arms’ cases apart."
    care: Their coefficients therefore do not compare directly.
    shared: The arms differ in prevalence, so their coefficients do not compare directly, and the overall one can exceed them all.
  negative:
    clearly: "The coefficient is negative ({value}): the raters agree less than they would by chance."
    unclear: "The coefficient is negative ({value}), but the data are also compatible with agreement at chance level."
    reversed: Check whether one rater’s coding is reversed, which would explain these ratings.
    shared: "The coefficient is negative: the raters agreed no more than chance would give."
  borderline:
    text: "The result is borderline: the test and the interval {span} disagree on whether agreement differs from chance."
    shared: "The result is borderline: the test and the interval disagree on whether agreement differs from chance."
  rater_bias:
    text: "The raters do not use the categories equally often ({test}, {p}): {rater} gives the category “{category}” to {share} of the items, and {other} to {other_share}."
    tests: {mcnemar: exact McNemar test, stuart_maxwell: Stuart-Maxwell test}
    shared: The raters do not use the categories equally often, which lowers the highest kappa that they could reach.
  raters_differ_in_level:
    text: "The raters differ in their mean score (F test, {p})."
    others: "The interval applies to these raters; for others like them, it would be {others}."
    shared: "The raters differ in their mean score. The intervals apply to these raters, and would be wider for others like them."
  proportional_bias:
    rises: "There is a proportional bias: the difference ({first} minus {second}) rises as the scores rise (slope {slope}, {p}). The mean difference and its limits then fit the middle of the range best."
    falls: "There is a proportional bias: the difference ({first} minus {second}) falls as the scores rise (slope {slope}, {p}). The mean difference and its limits then fit the middle of the range best."
    shared: "There is a proportional bias: the difference changes with the size of the score. The mean difference and its limits then fit the middle of the range best."
  occasion_shift:
    text: "Scores shift between the occasions: {last} minus {first} is {size} for {raters} ({p}). A shift counts as error, both within and between raters, and an unequal one sets the raters’ means apart."
    shared: "Scores shift between the occasions. A shift counts as error, both within and between raters; “Repeated readings” gives each."
  outlying_rater:
    text: "Without the rater {rater}, {the} would be {without} instead of {value}."
  raters_at_chance:
    text:
      one: "The rater {raters}, who gave {share} of the ratings, agrees with the others no better than chance."
      other: "These {n} raters, who gave {share} of the ratings, agree with the others no better than chance: {raters}."
    without: {one: "Without that rater, {the} would be {without} instead of {value}.", other: "Without them all, {the} would be {without} instead of {value}."}
  missed_category:
    text: "The rater {rater} finds only {sensitivity} of the {items} items that the reference puts in the category “{category}”."
  main_confusion:
    text: "Confusing the categories “{first}” and “{second}” costs the most: {share} of the disagreement."
    weighted: "Confusing the categories “{first}” and “{second}” costs the most: {share} of the weighted disagreement."
  below_clinical_floor:
    text: "Kappa ({value}) is under 0.60, the least that McHugh accepts in health research. Whether it is enough here depends on what a disagreement costs."
    shared: Kappa is under 0.60, the least that McHugh accepts in health research. Whether it is enough here depends on what a disagreement costs.
  inconclusive:
    above:
      one: "If the estimate held, one more item could be enough to show that the true value is above it."
      other: "If the estimate is right, about {n} more items would give an even chance of showing that the true value is above it."
    below:
      one: "If the estimate held, one more item could be enough to show that the true value is below it."
      other: "If the estimate is right, about {n} more items would give an even chance of showing that the true value is below it."
    shared: "The interval includes the usual minimum ({threshold}), so the data do not tell on which side the true value lies."
    shared_several: "The interval includes the usual minimum ({threshold}, depending on the coefficient), so the data do not tell on which side the true value lies."
    shared_required: "The interval includes the required {threshold}, so the data do not tell on which side the true value lies."
    required: "The coefficient’s interval includes the required {threshold}."
    usual: "The coefficient’s interval includes {threshold}, a usual minimum."
    near: "The estimate is too close to it for these data to tell on which side the true value lies."
    wide: "It is too wide to say how many more items would tell on which side the true value lies."
    raters: "If these figures held, even a hundred times as many items would not settle it: the interval also allows for differences in level between raters, and more items do not narrow that part."
  small_sample:
    few: {one: "The result rests on a single item, and is very uncertain.", other: "With only {n} items, the result is uncertain {span}."}
    unbounded: {one: "The result rests on a single item, and is very uncertain.", other: "With only {n} items, the result is uncertain."}
    rare:
      one: "The category {rare} was used on fewer than five of the items compared, so agreement on it is poorly known."
      other: "The categories {rare} were each used on fewer than five of the items compared, so agreement on them is poorly known."
    shared: There are fewer than 50 items, or fewer than five in some category, so the estimates are uncertain.
    shared_few: "There are fewer than 50 items, so the estimates are uncertain."
    shared_rare: "Some category was used on fewer than five items, so agreement on it is poorly known."
    no_width:
      one: "The result rests on a single item, and is very uncertain."
      other: "The interval has no width, but {n} items are too few to make the result certain."
    under_range:
      one: "The result rests on a single item, and is very uncertain."
      other: "With only {n} items, the result is uncertain. The formula puts the lower limit under −1, which only means that the data set no useful lower bound."
  few_clusters:
    text:
      one: All the items belong to one group, so no interval can be given.
      other: "The items come from only {clusters}, so the interval is approximate."
    shared: "The items come from only {clusters}, or fewer, so the intervals are approximate."
  spans_bands:
    text: "The interval {span} runs from {low} to {high}."
  wide_interval:
    text: "Wald’s interval ({wald}) is much narrower than the score interval: it makes no allowance for combinations of ratings that the sample may have missed."
    weighted: "Wald’s interval ({wald}) is much narrower than the score interval: it makes no allowance for large disagreements that the sample may have missed."
  excluded_items:
    text: "Of {n} items, {why}."
    first_reading: "At the first reading, on which raters are compared, {why}."
    repeated: "Among the items, {why}."
    unrated: {one: "one has no rating", other: "{n} have no rating"}
    rated_once: {one: "one has a single rating", other: "{n} have a single rating"}
    left_out: {one: It is left out of the coefficient., other: They are left out of the coefficient.}
    in_chance:
      one: It is left out of the observed agreement, but its rating counts in the chance agreement.
      other: They are left out of the observed agreement, but a single rating counts in the chance agreement.
    shared: Some items lack ratings and are left out of the agreement. Each result gives their number.
    all: "No item has enough ratings to be compared."
  unused_category:
    text:
      one: "The category {categories} is declared but was not used on the items compared. It counts in the weights, PABAK and AC1, but does not change unweighted kappa."
      other: "The categories {categories} are declared but were not used on the items compared. They count in the weights, PABAK and AC1, but do not change unweighted kappa."
    shared: Some declared categories were not used on the items compared. They count in the weights, PABAK and AC1, but do not change unweighted kappa.
  constant_score:
    text:
      one: "The rater {raters} gave the same score to every item, and so tells no item from another."
      other: "The raters {raters} each gave a single score to all their items, and so tell no item from another."
    shared: "At least one rater gave the same score to every item, and so tells no item from another."
  unmarked_or_unseen:
    text:
      one: "In one document, some rater has no span and is taken not to have seen it. If they saw it and marked nothing, add a row without offsets: F1 is otherwise too high."
      other: "In {n} documents, some rater has no span and is taken not to have seen them. If they saw one and marked nothing, add a row without offsets: F1 is otherwise too high."
    shared: "In some documents, a rater has no span and is taken not to have seen them. If they saw one and marked nothing, add a row without offsets: F1 is otherwise too high."
  nothing_marked:
    text: "Of the disputed spans, {share} lie in documents where the other rater marked nothing at all. Those documents count as seen: if they were not, F1 is too low."
    shared: "Over a tenth of the disputed spans lie in documents where the other rater marked nothing at all. Those documents count as seen: if they were not, F1 is too low."
  reference_gaps:
    text:
      one: "The reference lacks one document that a rater saw, which is left out of precision and recall. If it has no span there, it must say so, as a rater would: precision is otherwise too high."
      other: "The reference lacks up to {n} of the documents that a rater saw, which are left out of precision and recall. If it has no span there, it must say so, as a rater would: precision is otherwise too high."
    shared: "The reference lacks some documents that a rater saw, which are left out of precision and recall. If it has no span there, it must say so, as a rater would: precision is otherwise too high."
  few_spans:
    text: {one: "Only one span was marked, so F1 is poorly known.", other: "Only {n} spans were marked, so F1 is poorly known."}
    shared: "Fewer than 20 spans were marked, so F1 is poorly known."
  main_dispute:
    boundary: "The commonest dispute is over boundaries: {share} of the disputed spans overlap one with the same label. Agree on where a span starts and ends."
    label: "The commonest dispute is over labels: {share} of the disputed spans were marked by the other rater too, under another label. Agree on what tells the labels apart."
    both: "The commonest dispute is over label and boundaries at once: {share} of the disputed spans. Agree on what each label covers."
    missed: "The commonest dispute is a missed span: {share} of the disputed spans have no counterpart from the other rater. Agree on what is to be marked."
  confused_labels:
    text: "On spans with the same start and end, the labels “{first}” and “{second}” are confused most often: {n} times."
    pairs: "On spans with the same start and end, the labels “{first}” and “{second}” are confused most often: {n} times, counted for each pair of raters."

details:
  nothing: No item here has two ratings, so there is no agreement to measure.
  agreed: "On {items}, observed agreement is {agreement}."
  agreed_brief:
    exact: "On {items}, agreement is {agreement}, against {chance} by chance."
    weighted: "On {items}, exact agreement is {agreement}. With the weights it is {observed}, against {chance} by chance."
    graded: "On {items}, exact agreement is {agreement}, against {chance} by chance. The coefficient also weighs how far apart ratings are."
  wald_brief: "Wald’s interval of the coefficient is {wald}."
  scored: "The comparison rests on {items}."
  result: "{figures}: {band} on {scale}."
  inflated: "{figures}: pooling the arms inflates this value, which gets no band."
  range: "from {low} to {high} for {rater}"
  range_and_mean: "from {low} to {high} for {rater} (mean {mean}, SD {sd})"
  ranges: "Scores run {list}."
  matrix: "Number of items, by the category that each rater gave."
  matrix_brief: Number of items.
  coincidence: "Coincidence matrix. It counts ratings, not items: a row holds the ratings in that category, split by what the item’s other raters gave."
  coincidence_brief: "Coincidences: ratings, not items."
  axes: "Rows: {rows}; columns: {columns}."
  heat_map: Darker cells hold more; blank cells are empty.
  cells: "Every cell that is not empty, row by row, with the column’s number in brackets:"
  largest_cells: "The {shown} largest of the {all} cells that are not empty, row by row, with the column’s number in brackets (the JSON results hold them all):"
  heat_map_largest: Only the largest cells are shaded; darker cells hold more.
  cell_row: "{name} (total {total}):"
  bland_altman: "Bland-Altman plot of {first} minus {second}. Solid line: mean difference; dashed: 95% limits of agreement."
  bland_altman_bands: "Shaded: their {level} confidence intervals."
  bland_altman_sizes: Larger points stand for several items.
  bland_altman_means: Points compare each rater’s mean over the occasions; the limits are for single readings.
  axis: {difference: Difference, mean: Mean of the two scores}
  errors: "Scores and their error of measurement."
  mean_sd: "Mean (SD), {rater}"
  sem: Standard error of measurement (SEM)
  mdc: Minimal detectable change (MDC)
  mean_difference: "Mean difference, {first} minus {second}"
  lower: Lower 95% limit of agreement
  upper: Upper 95% limit of agreement
  mdc_note: "Two scores of an item that has not changed differ by less than the MDC 95 times in 100."
  identical: "The two scores of every item are the same, so these data show no error of measurement."
  sem_and_mdc: "The standard error of measurement is {sem}, and the minimal detectable change {mdc}."
  bias: "On average, {first} minus {second} is {bias}; about 95% of differences lie between {low} and {high}."
  bars:
    caption: Agreement, chance and coefficient.
    observed: Observed agreement
    expected: Expected by chance
    observed_weighted: Observed, weighted
    expected_weighted: Expected, weighted
  po: {exact: "Observed agreement: {formula}", weighted: "Weighted observed agreement: {formula}"}
  pe: {exact: "Expected by chance: {formula}", weighted: "Weighted expected agreement: {formula}"}
  mean_squares: "Mean squares: items {items}; raters {raters}; residual {error}"
  symbols:
    alpha: "Dₒ and Dₑ are the observed and the expected disagreement."
    weights: "A cell has the weight w and the count n; r and c are the totals of its row and its column."
  variances: error variance / total variance
  these_raters: "The {level} CI allows for the sampling of items, and applies to these raters."
  other_raters: "The CI for other raters also allows for the choice of raters, and is very wide when they are few."
  f_interval: "The F interval is the one that most software prints: it takes the scores as normal, and is too narrow when they are skewed."
  coefficients: Coefficients and their intervals.
  categories: Agreement by category.
  categories_by_rater: Each rater’s use of the categories, and agreement by category.
  confusion: "“{first}” and “{second}”, {share}"
  confusions: {one: "The only confusion: {list} of the disagreement.", other: "Main confusions, as shares of the disagreement: {list}."}
  confusions_weighted: {one: "The only confusion: {list} of the disagreement.", other: "Main confusions, as shares of the weighted disagreement: {list}."}
  mcnemar: "Test for unequal use of the categories (McNemar): {test}."
  mcnemar_exact: "Test for unequal use of the categories (McNemar, exact): {test}."
  stuart_maxwell: "Test for unequal use of the categories (Stuart-Maxwell): {test}."
  limits: Limits.
  icc_clusters: "Degrees of freedom are reduced, as the items come in groups."

prevalence:
  lead: Prevalence.
  lead_scores: Spread of the scores.
  single: "Every rating of the items compared is in the category “{top}”, so these items cannot show whether the raters tell the categories apart."
  equal: "The categories in use are equally frequent ({top_share} of the ratings each)."
  balanced: "The categories in use are fairly balanced, from {rare_share} of the ratings (“{rare}”) to {top_share} (“{top}”)."
  uneven: "The categories in use are uneven, from {rare_share} of the ratings (“{rare}”) to {top_share} (“{top}”), but none dominates."
  dominant: "The category “{top}” dominates, with {top_share} of the ratings."
  undefined: "The commonest category is “{top}”, with {top_share} of the ratings."
  effect:
    plain: "Chance alone would give {chance} agreement, against {agreement} observed."
    dominant: "Chance alone would then give {chance} agreement, against {agreement} observed, so each disagreement weighs heavily on kappa."
    weighted: "With the weights, chance alone would give {chance} agreement, against {observed} observed."
    other: "Unweighted kappa would put chance agreement at {chance}, against {agreement} observed."
  indices:
    binary: "The prevalence index is {prevalence_index}; PABAK is {pabak} and AC1 is {gwet_ac1}."
    two: "PABAK is {pabak} and AC1 is {gwet_ac1}."
    many: "The Brennan-Prediger coefficient is {brennan_prediger} and AC1 is {gwet_ac1}."
    weighted: "With the same weights, Gwet’s AC2 is {gwet_ac2}."
  rare:
    never: "The raters never agreed on the category “{rare}”: {rare_agreement}."
    poor: "Specific agreement on the category “{rare}” is only {rare_agreement}."
    fair: "Specific agreement on the category “{rare}” is {rare_agreement}."
    lowest: "Specific agreement is lowest on the category “{rare}”, at {rare_agreement}."
  margins:
    same: Both raters use each category equally often, so their distributions allow a kappa of 1.
    bias: " (bias index {index})"
    significant: ", a significant difference ({p})"
    significant_overall: ", and over all the categories the difference is significant ({p})"
    differ: "The category “{category}” is given to {first_share} of the items by {first} and to {second_share} by {second}{bias}{test}; their distributions allow a kappa of at most {highest}."
    weighted: "The category “{category}” is given to {first_share} of the items by {first} and to {second_share} by {second}{bias}{test}; their distributions allow an unweighted kappa of at most {highest}."
  stakes: "These figures are to be weighed against what a disagreement costs: {stakes}."
  spread: "The scores have a standard deviation of {sd}, and the standard error of measurement is {sem}."
  same_error: "The same error would give a lower coefficient on items that differ less."
  spread_brief: "The scores have a standard deviation of {sd}."
  sets: "Two ratings drawn at random would hold exactly the same labels in {chance} of cases, against {agreement} observed. Here, a difference of one label counts as a full disagreement."
  overlap: "Two ratings drawn at random would hold the same set of labels in {chance} of cases, against {agreement} observed. These two figures give no partial credit."

overlap:
  lead: Partial credit.
  values: "Alpha is {exact} when all the labels must match, {masi} with the MASI distance and {jaccard} with the Jaccard distance."
  credit: "Jaccard credits two different sets with the share of their labels that is in both; MASI gives two thirds of that credit if one set contains the other, and one third otherwise."
  too_many_sets: "Alpha is {exact} when all the labels must match. It is not computed with the MASI and Jaccard distances, which credit sets that overlap, because there are too many different sets to compare."

comparisons:
  no_test: The arms cannot be tested together, as too few of them have a coefficient with a standard error.
  left_out: The test leaves out the arms that have no coefficient.
  with_the_first: "With this many arms, each is compared with the first that has a coefficient."
  independent: The arms hold different items, and are treated as independent.
  paired: The arms share items, or groups of items, and the comparisons allow for that.
  arms: "Differences between arms in {name}."
  unadjusted: The intervals are not adjusted for the number of comparisons.
  trend: "The coefficient in each round, with its {level} confidence interval ({name})."
  rounds: Each round, and the change from the round before. Rounds are never pooled.
  earlier: {one: "One earlier round is in the results file.", other: "{n} earlier rounds are in the results file."}
  minus: "“{second}” minus “{first}”"

raters:
  profiles: Each rater against the others.
  weakest: "The raters with the lowest κ against the others."
  weakest_scores: "The raters who differ most from the others."
  without: "With every rater, {the} is {whole}."
  crowd: "Of the {of} raters, {n} share at least {enough} items with others. Their median agreement with the others is {middle}, and half of them lie between {low} and {high}. The results file lists every rater."
  no_values: The raters cannot be ranked, for want of values to compare.
  crowd_scores: "Of the {of} raters, {n} share at least {enough} items with others. Their median absolute difference from the others is {middle}, and half of them lie between {low} and {high}. The results file lists every rater."
  no_pairs: With this many raters or categories, pairs of raters are not tabulated.
  pairs: "Each pair of raters, on the items that both rated ({name})."
  heat_map: "Each pair of raters: {name}, from {low} (lightest) to {high} (darkest). A blank cell has no value."
  heat_map_figures: "Each pair of raters: {name}, above the number of shared items. A blank cell has no value."
  reference: "Each rater against the reference ({reference}): {name}."
  reference_weakest: "The raters who agree least with the reference ({reference}): {name}."
  positive: "Sensitivity and specificity are for the category “{category}”, with their {level} intervals."
  accuracy: "Sensitivity and specificity against the reference, by category, with {level} intervals."
  accuracy_lowest: "The lowest sensitivities against the reference that rest on five items or more, with {level} intervals. The results file has them all."
  cut: "Listed: the weakest {most} of those with n of {enough} or more. Raters with fewer items are not ranked."
  two_cuts: "Listed: any among the {most} weakest with n of {enough} or more, or among the {few} weakest with n of {handful} or more. Raters with fewer items are not ranked."
  pooled: "The coefficients below pool the arms, which inflates them: they serve only to compare the raters."
  pooled_above: "These kappas pool the arms, which inflates them: they serve only to compare the raters."
  unit: "Scores and differences are in {unit}."
  first_reading: First reading only.
  many_arms: "The arms are too many to list, and are pooled here; the results file has each."

scale:
  stakes: "What is enough depends on what a disagreement costs: 0.60 may be too little for a diagnosis, and good for difficult qualitative coding."
  bands: "{scale}, for values rounded to {places} decimals."
  gapless: "{scale}, for unrounded values."
  interval: "This scale is read at both ends of the interval: the bands that an interval reaches are in bold. The last column places the estimates."
  results: "{n} results"
  mchugh: McHugh’s reading, proposed for health research.
  reliable: "Reliable data: kappa squared, McHugh’s rule of thumb."
  floor:
    none: "Every kappa reaches her floor of 0.60."
    some: "Kappa is under her floor of 0.60 for {which}."
  benchmark:
    none: "Observed agreement reaches her benchmark of 80% wherever her scale applies."
    some: "Observed agreement is under her benchmark of 80% for {which}."
  dagger: "† A low value despite high agreement, as one category dominates."
  stakes_in_general: "What is enough depends on what a disagreement costs."

methods:
  frequency: Each row stands for as many items as its frequency says.
  export: Each answer in the export counts as a row.
  each_arm: Each row is counted once for each arm.
  each_round: Each row is counted once for each round.
  each_occasion: Each row is counted once for each occasion.
  kept_mean: An item’s repeated scores by one rater were averaged.
  data_lead: Data.
  counts: {one: "The data are a table of counts, for {items} items.", other: "The data are {n} tables of counts, for {items} items in all."}
  all_rows: {one: "One row was read and kept.", other: "All {n} rows read were kept."}
  rows: "Of {n} rows read, {kept} were kept. Set aside: {aside}."
  with_reference: The reference is included in the counts.
  all_rounds: These counts cover all rounds.
  changed_later:
    one: "One row of a later export adds or changes a rating of an earlier round’s item. It is not counted: each round keeps the ratings that it had."
    other: "In later exports, {n} rows add or change ratings of an earlier round’s items. They are not counted: each round keeps the ratings that it had."
  hidden: {one: "One hidden row of the workbook was read too.", other: "The {n} hidden rows of the workbook were read too."}
  unanalysed:
    text: "The export also holds answers that were not analysed: {what}."
    regions: {one: "one span, region or box", other: "{n} spans, regions or boxes"}
    questions: {one: "one answer to another question", other: "{n} answers to other questions"}
  aside:
    not_rated: {one: "one row of the reference whose item nobody rated", other: "{n} rows of the reference whose items nobody rated"}
    empty: {one: "one empty row", other: "{n} empty rows"}
    filtered: "{n} filtered out on {columns}"
    other_raters: "{n} from raters outside the study"
    candidates: {one: "one row that holds only a candidate’s rating", other: "{n} rows that hold only candidates’ ratings"}
    skipped: {one: "one skipped annotation", other: "{n} skipped annotations"}
    drafts: {one: "one draft", other: "{n} drafts"}
    predictions: {one: "one model prediction", other: "{n} model predictions"}
    reviews: {one: "one reviewer’s decision", other: "{n} reviewers’ decisions"}
    merged: {one: "one row of a merged record", other: "{n} rows of merged records"}
    other_forms: {one: "one row of another form or event", other: "{n} rows of other forms or events"}
    unscreened: {one: "one record with no decision", other: "{n} records with no decision"}
    other_stages: {one: "one set of decisions from another screening", other: "{n} sets of decisions from another screening"}
    exported_twice: {one: "one annotation exported twice", other: "{n} annotations exported twice"}
    notes: {one: "one line of notes under the table", other: "{n} lines of notes under the table"}
    earlier_rounds: {one: "one row repeated from another round", other: "{n} rows repeated from another round"}
    changed_later: {one: "one row added or changed after its round", other: "{n} rows added or changed after their round"}
    regions: {one: "one record that holds only spans, regions or boxes", other: "{n} records that hold only spans, regions or boxes"}
    other_views: {one: "one answer from a view in which spans are not drawn", other: "{n} answers from views in which spans are not drawn"}
  merge: "{label} as “{category}” ({n})"
  recoded: "Ratings were recoded: {merges}."
  recoded_in: "In “{variable}”, ratings were recoded: {merges}."
  tally:
    averaged: "{used} scores after averaging, and {missing} blank or marked missing, out of {places} cells"
    only: "Ratings: {tally}."
    each: "Ratings of each variable: {tally}."
    plain: "{used} kept and {missing} blank or marked missing, out of {places} cells"
    repeats: "{used} kept, {missing} blank or marked missing and {repeats} dropped as repeats, out of {places} cells"
    whole: "all {used} kept, and none blank or marked missing"
  account: What became of the ratings in the rows kept.
  kept_first: Of an item’s repeated ratings by one rater, the first was kept.
  kept_last: Of an item’s repeated ratings by one rater, the last was kept.
  choice_lead: Coefficients.
  choice:
    anonymous:
      fleiss_kappa: "Fleiss’ kappa needs no rater’s name: it discounts the agreement that the pooled use of the categories would give by chance. Nothing can be said of any one rater."
      icc: "ICC(1,1) suits scores whose raters are not known: any difference between two scores of an item counts as disagreement. Nothing can be said of any one rater."
    own: "The study’s configuration chooses {the} as the main coefficient."
    cohen_kappa: "Cohen’s kappa suits two raters who classify the same items: it discounts the agreement that each one’s own use of the categories would give by chance."
    fleiss_kappa: "Fleiss’ kappa suits more than two raters, even if they do not all rate every item: it discounts the agreement that their pooled use of the categories would give by chance."
    icc: "ICC(2,1) counts a constant offset between raters as disagreement, which ICC(3,1) does not. The ICCs use every item scored by two raters or more."
    sets: "An item may take several labels. For all labels together, nominal alpha counts any difference as a disagreement; each label is then analysed as present or absent."
    coincidence: "In a coincidence matrix, each rating spreads one unit over the other ratings of its item; items with more ratings weigh more there than in observed agreement."
    companions: "PABAK (or Brennan-Prediger) and Gwet’s AC depend less on prevalence; they go beside kappa, never in its place."
    companions_in_the_file: "The results file also has PABAK (or Brennan-Prediger) and Gwet’s AC, which depend less on prevalence."
    second_opinion: "Krippendorff’s alpha, given beside it, weights every rating equally instead of every item."
    reference: "The reference ({reference}) is left out of the agreement between raters."
    only_rater: "There is a single rater beside the reference ({reference}), so the agreement is between these two."
    specific: "Specific agreement is the chance that a second rater confirms a category."
    spans: "F1 suits spans because it needs no count of the stretches that nobody marked. For the same reason it has no correction for chance, and no accepted scale."
  weights:
    lead: Weights.
    linear: "With linear weights, the credit for a near miss falls in proportion to the distance between the categories, {spacing}."
    quadratic: "With quadratic weights, the credit for a near miss falls with the square of the distance between the categories, {spacing}."
    custom: "The study sets its own agreement weights."
    equal: which are taken as equally spaced in their declared order
    scores: "which are scored {scores}"
    table: The study’s agreement weights.
  intervals_lead: Intervals and tests.
  intervals:
    score: "A score interval holds every value that the data do not reject. It keeps its level in small samples better than the Wald interval (estimate ± a multiple of the SE) that most software prints."
    shifted_score: "The intervals of Conger’s and Light’s kappas are adapted from that of a closely related kappa."
    wald: "Wald intervals (estimate ± a multiple of the SE) tend to be too narrow in small samples and near 1."
    simple: "The interval of Cohen’s kappa uses his approximate standard error, which treats chance agreement as known."
    wilson: "Observed agreement has Wilson’s interval."
    f: "The F intervals of the ICC assume normally distributed scores, and are too narrow for skewed ones."
    skew_jackknife: "The ICC (on Fisher’s z) and the errors of measurement (on a log scale) have jackknife intervals, which allow for skewed scores."
    jackknife: "For {names}, the interval is a jackknife interval on Fisher’s z, which assumes no particular distribution."
    null_test: "The p value of a kappa is that of a z (or t) test against chance agreement, with the standard error under that hypothesis. A small p does not mean good agreement, and is only approximate where a category is rare."
    clusters: "Where items come in groups, or are rated in several arms, intervals and tests use a variance that allows for it (cluster-robust), which never narrows an interval."
    mover: "The interval of a difference is built from the two intervals (MOVER)."
    own_difference: "A candidate’s difference from the panel is an exception."
    homogeneity: "The overall test of the arms is Wald’s χ², or Hotelling’s F where it allows for their pairing, on a variance-stabilising scale."
    documents: "The intervals are Wilson’s, on an effective number of spans that allows for their grouping in documents. They apply to these raters, and can be too narrow when a few long documents are also the hardest."
  limits_lead: Limits.
  limits: "Agreement is not validity: raters can agree and be wrong. Bands are conventions. A coefficient depends on how varied the items are, so values from different populations do not compare directly."
  more_files: {one: "One earlier file is listed in the results file.", other: "{n} earlier files are listed in the results file."}
  file: "file {n}"
  unnamed: "Numbered files are those that the configuration does not name; the results file names them, in this order."
  aliases: "Letters stand for raters whom the configuration does not name, in the order in which they first appear; the key is in the results file."
  version: "Made with interjuge {version}."

workbook:
  item: Item
  round: Round
  arm: Arm
  variable: Variable
  ratings: Ratings
  source: "File:line"
  disagreement: Disagreement (0 to 1)
  decision: Decision
  majority: Majority
  mean: Mean
  note: Note
  changed: "The ratings have changed since the decision “{decision}”."
  none: "No conflict is open."
  sheets: {open: Disagreements, labels: Labels, raters: Raters, lists: Lists, spans: Disputed spans}
  capped:
    open: "Only the first {shown} of {n} open items are listed. The next come as these are settled."
    labels: "Only the first {shown} of {n} labels are listed. The labels output has them all."
    raters: "Only the first {shown} of {n} rows are listed. The results file has them all."
    spans: "Only the first {shown} of {n} disputed passages are listed."

# Who agrees with whom over the rounds.
team:
  lead: The team.
  joined: "{raters} joined in round “{round}”."
  left: "{raters} rated nothing in round “{round}”."
  at_chance: No better than chance
  table:
    labels: "each rater’s {symbol} against the others, round by round, with the number of items."
    scores: "each rater’s mean absolute difference from the others, round by round, with the number of items."
  symbol: "κ"

conflicts:
  lead: Conflicts.
  count:
    none: "there was no conflict between the ratings of any item."
    single: {one: "there was one conflict (an item on which the ratings differed) among the {items}.", other: "there were {n} conflicts (items on which the ratings differed) among the {items}."}
    several: {one: "across the {variables} categorical variables, there was one conflict (an item on which the ratings of a variable differed).", other: "across the {variables} categorical variables, there were {n} conflicts (items on which the ratings of a variable differed)."}
  outcome: "Of these, {parts}{majority}."
  settled: {one: one was settled by a decision, other: "{n} were settled by a decision"}
  open: {one: one remained open, other: "{n} remained open"}
  superseded: {one: one was rated again in a later round, other: "{n} were rated again in a later round"}
  all_settled: {one: It was settled by a decision., other: All were settled by a decision.}
  all_open: {one: "It remained open{majority}.", other: "All remained open{majority}."}
  none_open: No conflict remained open.
  majority: {one: " (one with a majority label)", other: " ({n} with a majority label)"}
  majority_all: {one: " (with a majority label)", other: " (each with a majority label)"}
  before: Agreement was measured on the ratings given before any decision.
  rounds: {one: "Over the {rounds} rounds, there was one conflict.", other: "Over the {rounds} rounds, there were {n} conflicts."}
  stale:
    one: One decision no longer holds, because its item’s ratings have changed since; the workbook lists it again.
    other: "{n} decisions no longer hold, because their items’ ratings have changed since; the workbook lists them again."
  table: "Conflicts: the items on which the ratings differ."
  columns: {"n": Items compared, count: Conflicts, settled: Settled, open: Open}

# Candidates: models, devices or trainees on trial against the panel.
trial:
  heading: Candidates against the panel
  verdicts: {as_good: as good, worse: worse, inconclusive: inconclusive}
  in_arm: "{name} in the arm “{arm}”"
  against: "{own}, against {panel} within the panel, {verdict}"
  entries: "{n} items (each counted once for each of its arms)"
  present:
    as_good: {one: "The candidate {names} is as good as the panel, within a margin of {margin}.", other: "The candidates {names} are as good as the panel, within a margin of {margin}."}
    worse: {one: "The candidate {names} is worse than the panel.", other: "The candidates {names} are worse than the panel."}
    inconclusive: "For {names}, the comparison with the panel is inconclusive."
    poor_panel: "However, the panel itself is not shown to agree beyond chance."
    guessers: "However, the panel includes raters who are no better than chance, and is thus easy to match."
    counted: "In {n} comparisons of a candidate with the panel, the verdict is {list}."
    counted_for: "In {n} comparisons of {name} with the panel, the verdict is {list}."
  past:
    as_good: {one: "The candidate {names} agreed with the panel as well as its members agreed with each other, within a margin of {margin}.", other: "The candidates {names} agreed with the panel as well as its members agreed with each other, within a margin of {margin}."}
    worse: {one: "The candidate {names} agreed with the panel less than its members agreed with each other.", other: "The candidates {names} agreed with the panel less than its members agreed with each other."}
    inconclusive: "For {names}, the comparison with the panel was inconclusive."
    poor_panel: "However, the panel itself was not shown to agree beyond chance."
    guessers: "However, the panel included raters who were no better than chance, and was thus easy to match."
    counted: "In {n} comparisons of a candidate with the panel, the verdict was {list}."
    counted_for: "In {n} comparisons of {name} with the panel, the verdict was {list}."
  times: {as_good: "“as good” in {n}", worse: "“worse” in {n}", inconclusive: "“inconclusive” in {n}"}
  range:
    agreement: "The candidates’ kappas with the panel ranged from {low} to {high}."
    reliability: "The candidates’ ICCs with the panel ranged from {low} to {high}."
  figures:
    agreement: "On {items}, kappa between {name} and the panel was {own}, against {panel} within the panel: a difference of {gap}."
    reliability: "On {items}, the ICC between {name} and the panel was {own}, against {panel} within the panel: a difference of {gap}."
  constant: That candidate gave the same rating to every item.
  partial: {one: "The candidate {names} rated only {share} of the items compared, and was judged on those alone.", other: "The candidates {names} rated only {share} of the items compared, and were judged on those alone."}
  ranks: "Its correlations with the panel’s mean were {spearman} (Spearman’s ρ) and {kendall} (Kendall’s τ-b)."
  alt_test:
    passed: "It passed the alternative annotator test, with a winning rate of {rate} and an advantage probability of {advantage}."
    failed: "It failed the alternative annotator test, with a winning rate of {rate} and an advantage probability of {advantage}."
  methods:
    apart:
      one: The candidate was left out of the panel’s agreement, and compared with the panel on the items that it and at least two members had rated.
      other: Each candidate was left out of the panel’s agreement, and compared with the panel on the items that it and at least two members had rated.
    agreement: "Its kappa over all pairs of the candidate and a member was set against {the} within the panel, on the same items."
    reliability: "Its ICC for absolute agreement, over all pairs of the candidate and a member, was set against {the} within the panel, on the same items."
    own: "each variable’s coefficient"
    interval:
      score: The difference has a score interval of its own.
      wald: The difference has a Wald interval.
      mover: The interval of the difference used the MOVER method (Zou and Donner, 2008).
    verdict: "A candidate was judged as good as the panel if the lower limit of that interval was above {limit}, and otherwise worse if its upper limit was below zero."
    constant: "One that gave the same rating to every item was judged worse, whatever the interval, if the panel’s own value was above zero."
    alt_test: "The alternative annotator test (Calderon et al., 2025) used ε = {epsilon} and a false discovery rate of 5%."
  absent:
    one: "The candidate {names} rated none of these items with two of the panel."
    other: "The candidates {names} rated none of these items with two of the panel."
  figure: "Each candidate’s {symbols} with the panel (diamond), and the panel’s own on the same items (grey bar and band), with their {level} confidence intervals."
  drawn: "The first {shown} of {n} are drawn; the tables have them all."
  table: "each candidate against the panel, with {level} confidence intervals."
  beside: "other measures of the candidates. The verdict rests on none of them."
  wins: "{wins} of {raters}"
  columns:
    candidate: Candidate
    "n": "n"
    own: With the panel
    panel: Within the panel
    difference: Difference
    verdict: Verdict
    majority: {agreement: With the majority, reliability: With the panel’s mean}
    spearman: Spearman’s ρ
    kendall: Kendall’s τ-b
    winning_rate: Winning rate
    advantage: Advantage probability
  notes:
    agreement: "With the panel: kappa over all pairs of the candidate and a member. Within the panel, on the same items: {name}."
    reliability: "With the panel: ICC over all pairs of the candidate and a member. Within the panel, on the same items: {name}."
    verdict: "As good: the lower limit of the difference is above {limit}. Otherwise, worse: its upper limit is below zero."
    constant: "One rating for every item is never as good, and {names} gave only one."
    majority:
      agreement: "With the majority: {name}, on the n items where one label has over half of the panel’s ratings."
      reliability: "With the panel’s mean: {name}."
    ranks: The rank correlations are with the panel’s mean.
    alt_test: "The alternative annotator test (ε = {epsilon}) is passed at a winning rate of 0.50: the share of the raters whom the candidate could replace. It takes no account of chance, so a candidate who always gives the common label can pass."
    untested: "The alternative annotator test needs a rater with {least} of the items."

# Occasions and groups of raters. Labels have an `agreement`, and scores a `reliability`.
design:
  between_raters: "between raters, {the}"
  banded: "{value}, indicating {band}"
  subset: {whole: ", on the {items} rated again", each_arm: ", on the {items} rated again in each arm"}
  headings: {occasions: Repeated readings, groups: Groups of raters}
  summary:
    between: "For “{name}”, {symbol} is {between} between raters{bands}."
    both: "For “{name}”, {symbol} is {between} between raters{bands}, and {within} within raters."
    bands: {agreement: " ({bands})", reliability: " ({bands})"}
    over_arms: Each range runs from the lowest arm to the highest.
    intra:
      agreement:
        all: "Within raters{items}, the mean of {name} is {values}."
        some: "Within the {raters} raters who rated again{items}, the mean of {name} is {values}."
        one: "Within the rater {rater}, who alone rated again{items}, {name} is {values}."
      reliability:
        all: "Within raters{items}, the ICC is {values}."
        some: "Within the {raters} raters who scored again{items}, the ICC is {values}."
        one: "Within the rater {rater}, who alone scored again{items}, the ICC is {values}."
  table:
    caption: "Main results, with {level} confidence intervals."
    "n": "n = {n}"
    inter: Inter-rater
    all_raters: Inter-rater, all raters
    within: "Within “{group}”"
    between: "Between “{first}” and “{second}”"
    intra: Intra-rater, pooled
    intra_of: "Intra-rater, {rater}"
    errors: "SEM: standard error of measurement; MDC: minimal detectable change, at 95%."
    notes:
      inter: "Inter-rater: {names}."
      within: "Within a group: {names}."
      between: "Between groups: {names}."
      intra: "Intra-rater: {names}."
      first_reading: "For categories, raters are compared at the first reading, and the pooled value is the mean of the raters’ own."
  occasions:
    caption: {agreement: each rater’s agreement from one occasion to another., reliability: each rater’s reliability from one occasion to another.}
    note:
      agreement: "Each rater: {intra}; pooled: the mean of their values. Inter-rater: {inter}, at the first reading."
      reliability: "Each rater, and pooled: {intra}. Inter-rater: {inter}."
    difference: Intra-rater minus inter-rater
    left_out:
      one: "The mean leaves out {raters}, whose value is undefined."
      other: "The mean leaves out {raters}, whose values are undefined."
    many: The raters are too many to list; the results file has each.
    none: No rater rated an item twice.
    shifts: "shift between the occasions, {second} minus {first}."
  groups:
    caption: {agreement: agreement within and between the groups of raters., reliability: reliability within and between the groups of raters.}
    members: "Group “{group}”: {raters}."
    others:
      one: "The rater {raters} is in no group, and counts only among all raters."
      other: "The raters {raters} are in no group, and count only among all raters."
  wording:
    intra:
      agreement:
        all: "Intra-rater agreement ({name}, averaged over the raters{items}) was {values}."
        some: "Intra-rater agreement ({name}, averaged over {raters} of the raters{items}) was {values}."
        one: "Intra-rater agreement ({name}, for one rater only{items}) was {values}."
      reliability:
        all: "Intra-rater reliability (ICC, pooled over the raters{items}) was {values}."
        some: "Intra-rater reliability (ICC, pooled over {raters} of the raters{items}) was {values}."
        one: "Intra-rater reliability (ICC, for one rater only{items}) was {values}."
    raters: "The raters’ own values ranged from {low} to {high}."
    sem: "Within a rater, the standard error of measurement was {sem}, and the minimal detectable change was {mdc}."
    gap: "The intra-rater value minus the inter-rater value was {values}."
    gap_to: "The intra-rater value minus {the} between raters was {values}."
    within:
      agreement: "Within the group “{group}” ({raters}), agreement was {values}."
      reliability: "Within the group “{group}” ({raters}), reliability was {values}."
    between:
      agreement: "Agreement between the groups “{first}” and “{second}” was {values}."
      reliability: "Reliability between the groups “{first}” and “{second}” was {values}."
    group_gap: "The value within “{second}” minus that within “{first}” was {values}."
    accuracy: "Against the reference, sensitivity for “{category}” was {sensitivity} and specificity {specificity}{who}."
    by_rater: ", depending on the rater"
    accuracy_in_arm: "Against the reference, in the arm “{arm}”, sensitivity for “{category}” was {sensitivity} and specificity {specificity}{who}."
  methods:
    occasions: "Rating took place on {occasions} occasions."
    averaged:
      even: "Each score analysed was the mean of {each} measurements by one rater on one occasion."
      uneven: "Each score analysed was the mean of {fewest} to {most} measurements by one rater on one occasion."
    first_reading: "Raters were compared with each other at the first reading."
    all_readings: "The inter-rater estimates used all the readings, and give the reliability of a single reading."
    intra:
      agreement:
        several: "Intra-rater agreement was measured with {the} for each rater who rated again, and averaged over them."
        one: "One rater rated again, and intra-rater agreement was measured with {the}."
      reliability:
        several: "Intra-rater reliability was the share of the variance of a rater’s scores that did not change between occasions, pooled over the raters who scored again (after Eliasziw et al., 1994); it and its SEM count a shift between occasions as error."
        one: "One rater scored again. Intra-rater reliability was the share of the variance of that rater’s scores that did not change between occasions (after Eliasziw et al., 1994); it and its SEM count a shift between occasions as error."
    pooled_interval:
      score: "The interval of the mean intra-rater value is adapted from the score interval, and allows for the raters sharing items."
      wald: "The mean intra-rater value has a Wald interval, which allows for the raters sharing items."
    left_out:
      one: "One rater’s value was undefined, and was left out of the mean."
      other: "The values of {n} raters were undefined, and were left out of the mean."
    within:
      agreement: "Agreement within a group of raters was measured with {the}."
      reliability: "Reliability within a group of raters was measured with {the}."
    between:
      agreement: "Agreement between two groups was measured with {the} (Schouten, 1982), over the pairs with one rater from each."
      reliability: "Reliability between two groups was measured with {the}, over the pairs with one rater from each."
    differences: "The intervals of differences used the MOVER method (Zou and Donner, 2008), and allow for both values resting on the same items."
    same_weights: "Every kappa had the same weights as the main coefficient."

# A study of scores alone. Each message replaces the one under the same key.
scores:
  title: Inter-rater reliability
  overview: {opening: "reliability between {raters} was assessed on {items}, for {what}."}
  wording: {full: {borderline: "The result is borderline: the test and the interval disagree on whether reliability is above zero."}}
  findings:
    borderline:
      text: "The result is borderline: the test and the interval {span} disagree on whether reliability is above zero."
      shared: "The result is borderline: the test and the interval disagree on whether reliability is above zero."
  details: {nothing: "No item here has two scores, so there is no reliability to measure."}
  scale: {stakes_in_general: "What is enough depends on what an error of measurement costs."}
  methods: {limits: "Reliability is not validity: raters can give the same score and be wrong. Bands are conventions. A coefficient depends on how varied the items are, so values from different populations do not compare directly."}

# One rater on several occasions, which stand in the place of raters. Each message replaces the one under the same key.
retest:
  title: Test-retest reliability
  team:
    table: {labels: "each occasion’s {symbol} against the others, round by round, with the number of items.", scores: "each occasion’s mean absolute difference from the others, round by round, with the number of items."}
    lead: Occasions.
    joined: "In the round “{round}”, these were added: {raters}."
    left: "In the round “{round}”, these were missing: {raters}."
  format: {inset: "{text}"}
  overview:
    opening: "test-retest reliability was assessed on {items}, on {raters}, for {what}."
    caveats:
      constant_rater: "For {which}, a single category was used on one occasion, which makes Cohen’s kappa 0 by construction."
      constant_score: "For {which}, every item had the same score on at least one occasion."
    raters: "Each occasion against the others, over {which}."
    raters_note: "The results file has each occasion and each pair of occasions on each of them."
  checklist: {raters: {name: Occasions, here: "Their number: first page", author: "Who rated, and their training"}}
  headings: {raters: Occasions}
  names: {raters: occasions}
  columns:
    rater: Occasion
    bias: Occasion minus the others
    without: Coefficient without it
    from_reference: Occasion minus reference
  coefficients:
    icc_1_k: {the: "the intraclass correlation ICC(1,k) (one-way random effects, absolute agreement, mean of the occasions)"}
    icc_2_1:
      name: "ICC(2,1): two-way, absolute agreement, single rating"
      the: "the intraclass correlation ICC(2,1) (two-way model, absolute agreement, single rating)"
    icc_2_k:
      name: "ICC(2,k): two-way, absolute agreement, mean rating"
      the: "the intraclass correlation ICC(2,k) (two-way model, absolute agreement, mean of the occasions)"
    icc_3_k: {the: "the intraclass correlation ICC(3,k) (two-way mixed effects, consistency, mean of the occasions)"}
  design:
    table:
      inter: Test-retest
      notes: {inter: "Coefficient: {names}."}
    wording: {by_rater: ", depending on the occasion"}
  wording:
    short:
      sets: "exactly the same labels were chosen on {the_raters} in {agreement} of comparisons; {the} was {value}, {verdict}."
      two: "observed test-retest agreement between {the_raters} was {agreement}; {the} was {value}, {verdict}."
      many: "observed test-retest agreement among {the_raters}, taken in pairs, was {agreement}; {the} was {value}, {verdict}."
      scores: "test-retest reliability between {the_raters}, measured by {the}, was {value}, {verdict}."
    undefined:
      too_sparse: "{the} is undefined, because each occasion has too few items for its level to be taken out."
      undefined_pair: "observed agreement was {agreement}; {the} is undefined, because a single category was used on two of the occasions."
    full:
      categories: "test-retest agreement on the classification of {items} into {categories} categories, on {raters}, was assessed with {the}."
      label: "test-retest agreement on its presence in {items}, on {raters}, was assessed with {the}."
      sets: "test-retest agreement on all the labels given to {items}, on {raters}, where any difference is a disagreement, was assessed with {the}."
      overlap: "test-retest agreement on the set of labels given to {items}, on {raters}, was assessed with {the}, which gives partial credit to sets that overlap (Passonneau, 2006)."
      scores: "the test-retest reliability of the scores of {items}, on {raters}, was assessed with {the}."
      agreement: {many: "Observed agreement between occasions, taken in pairs, was {agreement}."}
    arms:
      constant:
        one: "In the arm {arms}, a single category was used on one occasion, which makes Cohen’s kappa 0 by construction."
        other: "In the arms {arms}, a single category was used on one occasion, which makes Cohen’s kappa 0 by construction."
      constant_score:
        one: "In the arm {arms}, every item had the same score on at least one occasion."
        other: "In the arms {arms}, every item had the same score on at least one occasion."
      proportional:
        one: "In the arm {arms}, the difference between the occasions changed with the size of the score (proportional bias)."
        other: "In the arms {arms}, the difference between the occasions changed with the size of the score (proportional bias)."
    methods:
      blinded_yes: The ratings were blinded.
      blinded_no: The ratings were not blinded.
      both_yes: The ratings were made independently, and blinded.
      averaged:
        even: "Each score analysed was the mean of {each} measurements on the same occasion."
        uneven: "Each score analysed was the mean of {fewest} to {most} measurements on the same occasion."
      coefficient: "Test-retest reliability was measured with {the}."
      reliability: "Test-retest reliability was measured with {the}."
      sets: "Test-retest agreement on all the labels together was measured with {the}, and each label was then analysed as present or absent."
      reference: "The reference was left out of the agreement, and compared with each occasion."
      interval:
        skew_jackknife: "The {level} confidence interval is a jackknife interval on Fisher’s z, with an allowance for skewed scores; it reflects the sampling of items."
      missing:
        all_used: "Items were not required to have a rating on every occasion: all available ratings were used."
    constant: "On the items compared, only the category “{category}” was used on one occasion, which makes Cohen’s kappa 0 by construction."
    extreme_items:
      disagreement: {one: "The occasions differed far more on one item than on the others.", other: "The occasions differed far more on {n} items than on the others."}
      both: "On {n} items, the scores or the differences between occasions lay far from all the others."
    constant_score:
      text: {one: "On one occasion, every item had the same score.", other: "On each of {n} occasions, every item had the same score."}
  summary:
    raters: {one: "{n} occasion", other: "{n} occasions"}
  findings:
    undefined:
      too_sparse: "{The} is undefined, because each occasion has too few items for its level to be taken out."
      undefined_pair: "{The} is undefined, because a single category was used on two of the occasions. Observed agreement is {agreement}."
    extreme_items:
      disagreement: {one: "The occasions differ far more on one item than on the others.", other: "The occasions differ far more on {n} items than on the others."}
      both: "On {n} items, the scores or the differences between occasions lie far from all the others."
    constant_rater:
      text: "On the items compared, only the category “{category}” was used on one occasion ({rater}). Cohen’s kappa is then 0 whatever the other holds."
      shared: On the items compared, a single category was used on one occasion. Cohen’s kappa is then 0 whatever the other holds.
    arms_differ_in_prevalence:
      inflated: "That is why the overall coefficient can exceed that of every arm: it also gives credit for telling the arms’ cases apart."
    negative:
      clearly: "The coefficient is negative ({value}): the occasions agree less than they would by chance."
      reversed: Check whether the coding is reversed on one occasion, which would explain these ratings.
      shared: "The coefficient is negative: the occasions agreed no more than chance would give."
    rater_bias:
      text: "The categories are not used equally often on both occasions ({test}, {p}): “{category}” goes to {share} of the items ({rater}), against {other_share} ({other})."
      shared: The categories are not used equally often on both occasions, which lowers the highest kappa within reach.
    raters_differ_in_level:
      text: "The mean score shifts between the occasions (F test, {p})."
      others: "That shift counts as error, even if the items really changed."
      shared: "The mean score shifts between the occasions. That shift counts as error, even if the items really changed."
    outlying_rater: {text: "Without one occasion ({rater}), {the} would be {without} instead of {value}."}
    raters_at_chance:
      text:
        one: "One occasion ({raters}), with {share} of the ratings, agrees with the others no better than chance."
        other: "These {n} occasions, with {share} of the ratings, agree with the others no better than chance: {raters}."
      without: {one: "Without it, {the} would be {without} instead of {value}.", other: "Without them all, {the} would be {without} instead of {value}."}
    missed_category: {text: "One reading ({rater}) finds only {sensitivity} of the {items} items that the reference puts in the category “{category}”."}
    inconclusive: {raters: "If these figures held, even a hundred times as many items would not settle it: the interval also allows for shifts between occasions, and more items do not narrow that part."}
    constant_score:
      text: {one: "On one occasion ({raters}), every item has the same score.", other: "On some occasions ({raters}), every item has the same score."}
      shared: "On at least one occasion, every item has the same score."
  details:
    mean_squares: "Mean squares: items {items}; occasions {raters}; residual {error}"
    these_raters: "The {level} CI allows for the sampling of items."
    matrix: "Number of items, by their category on each occasion."
    coincidence: "Coincidence matrix. It counts ratings, not items: a row holds the ratings in that category, split by what the item was given on the other occasions."
    categories_by_rater: The use of the categories on each occasion, and agreement by category.
  prevalence:
    single: "Every rating of the items compared is in the category “{top}”, so these items cannot show whether the categories are told apart."
    rare: {never: "No item was in the category “{rare}” twice: {rare_agreement}."}
    margins:
      bias: ", with a bias index of {index}"
      same: Each category is used equally often on both occasions, which allows a kappa of 1.
      differ: "The category “{category}” goes to {first_share} of the items ({first}), then to {second_share} ({second}){bias}{test}; these distributions allow a kappa of at most {highest}."
      weighted: "The category “{category}” goes to {first_share} of the items ({first}), then to {second_share} ({second}){bias}{test}; these distributions allow an unweighted kappa of at most {highest}."
  raters:
    profiles: Each occasion against the others.
    weakest: "The occasions with the lowest κ against the others."
    weakest_scores: "The occasions that differ most from the others."
    without: "With every occasion, {the} is {whole}."
    crowd: "Of the {of} occasions, {n} share at least {enough} items with others. Their median agreement with the others is {middle}, and half of them lie between {low} and {high}. The results file lists them all."
    crowd_scores: "Of the {of} occasions, {n} share at least {enough} items with others. Their median absolute difference from the others is {middle}, and half of them lie between {low} and {high}. The results file lists them all."
    no_pairs: With this many occasions or categories, pairs of occasions are not tabulated.
    pairs: "Each pair of occasions, on the items rated on both ({name})."
    heat_map: "Each pair of occasions: {name}, from {low} (lightest) to {high} (darkest). A blank cell has no value."
    heat_map_figures: "Each pair of occasions: {name}, above the number of shared items. A blank cell has no value."
    reference: "Each occasion against the reference ({reference}): {name}."
    reference_weakest: "The occasions that agree least with the reference ({reference}): {name}."
    cut: "Listed: the weakest {most} of those with n of {enough} or more. Occasions with fewer items are not ranked."
    two_cuts: "Listed: any among the {most} weakest with n of {enough} or more, or among the {few} weakest with n of {handful} or more. Occasions with fewer items are not ranked."
    pooled: "The coefficients below pool the arms, which inflates them: they serve only to compare the occasions."
    pooled_above: "These kappas pool the arms, which inflates them: they serve only to compare the occasions."
  methods:
    kept_mean: An item’s repeated scores on one occasion were averaged.
    kept_first: Of an item’s repeated ratings on one occasion, the first was kept.
    kept_last: Of an item’s repeated ratings on one occasion, the last was kept.
    choice:
      cohen_kappa: "Cohen’s kappa suits two readings of the same items: it discounts the agreement that the use of the categories on each occasion would give by chance."
      fleiss_kappa: "Fleiss’ kappa suits more than two readings, even if some items lack one: it discounts the agreement that the overall use of the categories would give by chance."
      icc: "ICC(2,1), with the occasions as its second factor, counts a shift between them as error, which ICC(3,1) does not. The ICCs use every item scored on two occasions or more."
      reference: "The reference ({reference}) is left out of the agreement between occasions."
      specific: "Specific agreement is the chance that a second reading confirms a category."
    limits: "Reliability is not validity: a rating can be repeated and be wrong. A real change in an item counts as error. Bands are conventions. A coefficient depends on how varied the items are, so values from different populations do not compare directly."

# What a report on spans has of its own.
marks:
  units: {token: "tokens", character: "characters", line: "lines"}
  ways: {exact: "Exact match", boundary: "Boundary", label: "Label", both: "Both", missed: "Missed"}
  headings: {disputes: "Where the disagreement lies"}
  columns: {marked: "Spans", compared: "Spans compared", kappa: "κ on {units}", covered: "{units} marked"}
  beside: "{the} is {value}."
  by_label_now: "By label, {the} ranges from {low} for “{low_name}” to {high} for “{high_name}”."
  by_label: "By label, {the} ranged from {low} for “{low_name}” to {high} for “{high_name}”."
  no_chance: "F1 is not corrected for chance, and has no accepted scale of interpretation."
  disputed:
    text: "Of the spans without an exact match, {list}."
    boundary: "{share} differed in their boundaries"
    label: "{share} differed in their label"
    both: "{share} differed in label and boundaries"
    missed: "{share} were missed by the other rater"
  kappa:
    pooled: "On {units}, {the} pooled over the labels was {value}; unmarked text counts as agreement there."
    one: "On {units}, {the} was {value}; unmarked text counts as agreement there."
  accuracy: "Against the reference, on {items}, precision was {precision} and recall {recall}{who}."
  precision: "Precision: the share of the rater’s spans that the reference has. Recall: the share of the reference’s that the rater has."
  methods:
    f1: "F1 was twice the number of matches over the number of spans, both summed over every pair of raters and every document that both had seen. The exact F1 required the same label, start and end; the overlap F1 matched overlapping spans with the same label, one to one."
    trimmed: "Whitespace at the ends of a span was removed."
    discontinuous: "A discontinuous span was taken from its first start to its last end."
    kappa:
      pooled: "For each label, {the} was also computed on {units}, which counted as marked if a span overlapped them, and pooled over the labels (De Vries et al., 2008)."
      one: "In addition, {the} was computed on {units}, which counted as marked if a span overlapped them."
    ignored:
      one: "One span with a label outside the study was left out."
      other: "The {n} spans with labels outside the study were left out."
  nothing: "No span was marked in a document that two raters saw, so there is no agreement to measure."
  counts: "The comparison rests on {items}. Spans marked in all: {marked}."
  pairs: "Each is compared with every other rater of its document, which makes {compared} spans compared."
  definitions: "An exact match has the same label, start and end. For the overlap F1, it is enough that two spans with the same label share a character, and each span is matched once at most."
  formula: "{name} = 2 × matches / spans compared = 2 × {matches} / {compared} = {value}"
  coefficients: "Agreement on spans, with {level} confidence intervals."
  on_units: "κ: {name} on {n} {units}, which count as marked if a span overlaps them."
  pooled: "For all labels, it is pooled over them."
  inflation: "Text that nobody marked counts as agreement on {units}, and inflates it: such a kappa does not compare with one on whole documents."
  no_text: "There is no kappa on tokens, and no whitespace was trimmed, as the files do not hold the texts."
  chart: "The shares of the spans compared that match exactly, and that are disputed in each way."
  ranked: "The labels with the most disputed spans come first."
  drawn: "The first {shown} of {n} are drawn."
  table: "The spans compared, by how they stand against the other rater’s."
  legend: "Against the other rater’s spans that have no exact match, a span is the first of these that fits. Label: one has the same start and end. Boundary: one overlaps it, with the same label. Both: one overlaps it, with another label. Missed: none does. A dispute between two spans counts both."
  matrix:
    two: "Number of spans with the same start and end, by the label that each rater gave."
    many: "Labels given to the same stretch of text. The table counts spans, once for each other rater who marked the same stretch: a row holds those with that label, split by the other rater’s."
  account:
    read: "Spans read: {n}; kept: {kept}."
    ignored: "Left out for a label listed as missing: {n}."
    blank: "Left out as empty or all whitespace: {n}."
    repeated: "Left out as repeats of the same rater’s: {n}."
    trimmed: "Trimmed of whitespace: {n}."
    discontinuous: "Discontinuous, and taken in one piece: {n}."
  workbook: {item: "Document", start: "Start", end: "End", dispute: "Dispute", before: "Before", passage: "Passage", after: "After"}
  defined:
    token: "tokens (runs of characters between whitespace)"
    character: "characters (whitespace included)"
    line: "lines (blank ones aside)"

# A study of spans, whose items are documents. Each message replaces the one under the same key.
spans:
  names:
    items: {one: "{n} document", other: "{n} documents"}
    plural_items: "documents"
    all_items: "All documents"
    per_arm: "A document is counted here once for each of its arms."
  columns: {"n": "Documents", rest_kappa: "{symbol} with the others"}
  wording:
    each: " ({number} raters for each on average)"
    undefined: {no_shared_items: "{the} is undefined, because no document was seen by two raters."}
    full:
      label: "agreement between {raters} on the spans marked in {items} was assessed with {the}, which is not corrected for chance."
      against_reference:
        label: "agreement between the rater and the reference on the spans marked in {items} was assessed with {the}, which is not corrected for chance."
      result: "Its value was {with_interval}."
      beside: "{the} was {value}."
    arms: {list: "By arm, {the} was {arms}."}
    methods:
      coefficient: "Agreement on spans was measured with {the} (Hripcsak and Rothschild, 2005)."
      their_ratings: {one: "one document", other: "{n} documents"}
      scale: "F1 is not corrected for chance, and was not read on any scale."
      missing:
        none: "Every rater saw every document."
        all_used: "Not every rater saw every document: each pair was compared on those that both had seen."
        two:
          one: "One document that the two raters had not both seen was excluded."
          other: "The {n} documents that the two raters had not both seen were excluded."
        many:
          one: "One document seen by fewer than two raters was excluded."
          other: "The {n} documents seen by fewer than two raters were excluded."
      recoded: "Labels were recoded before analysis: {merges}."
  summary:
    result: "{the} is {value}."
    distinct: "For all arms together, each document is counted once, and its spans once for each arm."
    table: "Agreement on spans, with the interval of the {coefficients}."
    forest: {one: "{names} and its {level} confidence interval.", other: "{names}, with {level} confidence intervals."}
  overview:
    arms: "The arms with the lowest and the highest F1 for each label, and the test of a difference between arms."
    two_arms: "The difference in each label’s F1 between the arms, with its {level} confidence interval and its test."
    unadjusted: "Nothing is adjusted for the number of labels."
    rounds: "Each label’s F1 round by round, and its last change with a {level} confidence interval. Rounds are never pooled."
  checklist:
    items: {name: "Documents"}
    conduct: {instrument: "The annotation guidelines"}
    figures: {categories: "kinds of disagreement"}
  requirements: {estimate: "F1", items: "the number of documents compared"}
  findings:
    undefined:
      no_shared_items: "{The} is undefined, because no document was seen by two raters."
      shared: "F1 is undefined: no span was marked in a document that two raters saw."
    inconclusive:
      above:
        one: "If the estimate held, one more document could be enough to show that the true value is above it."
        other: "If the estimate is right, about {n} more documents would give an even chance of showing that the true value is above it."
      below:
        one: "If the estimate held, one more document could be enough to show that the true value is below it."
        other: "If the estimate is right, about {n} more documents would give an even chance of showing that the true value is below it."
      wide: "It is too wide to say how many more documents would tell on which side the true value lies."
    small_sample:
      few:
        one: "The result rests on a single document, and is very uncertain."
        other: "With only {n} documents, the result is uncertain {span}."
      unbounded:
        one: "The result rests on a single document, and has no interval."
        other: "The result has no interval, which takes spans in two documents at least."
      shared_few: "There are fewer than 20 documents, so the estimates are uncertain."
    few_clusters:
      text:
        one: "All the documents belong to one group, so no interval can be given."
        other: "The documents come from only {clusters}, so the interval is approximate."
      shared: "The documents come from only {clusters}, or fewer, so the intervals are approximate."
    excluded_items:
      text: "Of {n} documents, {why}."
      repeated: "Among the documents, {why}."
      unrated: {one: "one was seen by nobody", other: "{n} were seen by nobody"}
      rated_once: {one: "one was seen by a single rater", other: "{n} were seen by a single rater"}
      left_out: {one: "It is left out of F1.", other: "They are left out of F1."}
      shared: "Some documents were seen by fewer than two raters, and are left out of F1."
      all: "No document was seen by two raters."
  comparisons:
    independent: "The arms hold different documents, and are treated as independent."
    paired: "The arms share documents, or groups of documents, and the comparisons allow for that."
  raters:
    weakest: "The raters with the lowest F1 with the others."
    crowd: "Of the {of} raters, {n} share at least {enough} documents with others. Their median F1 with the others is {middle}, and half of them lie between {low} and {high}. The results file lists every rater."
    pairs: "Each pair of raters, on the documents that both saw ({name})."
    heat_map_figures: "Each pair of raters: {name}, above the number of shared documents. A blank cell has no value."
    cut: "Listed: the weakest {most} of those with {enough} documents or more."
    two_cuts: "Listed: any among the {most} weakest with {enough} documents or more, or among the {few} weakest with {handful} or more."
    no_pairs: "With this many raters, pairs are not tabulated."
  methods:
    export: "Each span in the export counts as a row, and so does each answer without any."
    tally:
      only: "Documents, counted once for each rater: {tally}."
      whole: "{used}"
      plain: "{used} seen and {missing} marked as not seen"
      repeats: "{used} seen, {missing} marked as not seen and {repeats} dropped as repeats"
    kept_first: "Of a rater’s repeated answers on a document, the first was kept."
    kept_last: "Of a rater’s repeated answers on a document, the last was kept."
    unanalysed:
      regions: {one: "one region, box or relation", other: "{n} regions, boxes, relations or spans of another question"}
    intervals:
      clusters: "Where documents come in groups, or are in several arms, the intervals and tests allow for it, which never narrows an interval."
    limits: "Agreement is not validity: raters can agree and be wrong. F1 depends on the length of the spans and on the labels, so values from different tasks do not compare directly."
    recoded: "Labels were recoded: {merges}."
  workbook: {none: "No span is disputed."}
  team:
    symbol: "F1"
    table: {labels: "each rater’s {symbol} with the others, round by round, with the number of documents."}
