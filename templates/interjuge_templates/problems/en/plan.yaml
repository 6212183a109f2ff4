no_goal: "Give the goal: --width (of the whole interval), --lower (its lower limit), or both."
not_a_number: An option is not a number.
out_of_reach: "No number of items gives a lower limit of {lower:g} if the coefficient is {expected:.3g}. Lower the goal."
no_expectation: "Give --kappa and --prevalence, or --icc for scores, or a pilot's results with --pilot."
prevalence: >-
  --prevalence: found {found:quoted}. Give one share, such as 0.3, or up to {most} that add up to 1, such as 0.5,0.3,0.2.
pilot_and_expectation: "--pilot takes the place of --kappa, --prevalence, --icc, --raters and the clusters. Give one or the others."
icc_and_kappa: "--icc is for scores, and --kappa and --prevalence for categories. Give one or the others."
half_a_cluster: "Give both --cluster-size and --cluster-correlation. If you cannot guess the latter, try several."
which_variable: "choose a variable with --variable, among {names:listed}."
no_variables: this study has no named variable. Leave out --variable.
unreadable: cannot read this as results. Give the .results.json file of a run.
unfit_pilot: a plan needs categories or scores, and a positive coefficient. Give --kappa and --prevalence, or --icc.
too_many_patterns: >-
  {raters} raters and {categories} categories are too many to simulate. Plan for fewer raters, or merge rare
  categories: the number of items is then on the safe side.
large_clusters: "A cluster would hold {count:,} ratings, and up to {most:,} can be simulated. Plan for smaller clusters."
too_many_items: "That goal takes more than {most:,} items. Ask for less."
# What the command prints when all is well.
advice:
  items: "{items:# item|# items}, each rated by {raters} raters."
  goal: "Goal: a {level:g}% interval with {goal}, if {name} is {expected:.2f}."
  width: "a width of at most {width:g}"
  lower: "a lower limit of at least {lower:g}"
  assured: "{share:.0%} of simulated studies of that size reach it."
  even_odds: "With {items:# item|# items}, {share:.0%} do."
  clusters: "That is {count:# cluster|# clusters} of {size:g} items, with a correlation of {correlation:.2f} within each."
  normal: "This takes the scores as normal: skewed ones need more items."
  clustered_pilot: "This takes the pilot's estimate, of all arms together, and its design effect as true."
  pilot: "This takes the pilot's estimate, of all arms together, as true, and the items as independent."
