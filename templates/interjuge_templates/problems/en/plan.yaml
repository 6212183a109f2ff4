no_goal: "Give the goal: --width (of the whole interval), --lower (its lower limit), or both."
not_a_number: An option is not a number.
out_of_reach: "No number of items gives a lower limit of {lower:g} if the coefficient is {expected:.3g}. Lower the goal."
no_expectation: "Give --kappa and --prevalence, or a pilot's results with --pilot."
prevalence: >-
  --prevalence: found {found:quoted}. Give one share, such as 0.3, or up to {most} that add up to 1, such as 0.5,0.3,0.2.
pilot_and_expectation: "--pilot takes the place of --kappa, --prevalence and --raters. Give one or the others."
which_variable: "choose a variable with --variable, among {names:listed}."
unreadable: cannot read this as results. Give the .results.json file of a run.
unfit_pilot: a plan needs categories and a positive kappa or alpha. Give --kappa and --prevalence.
too_many_patterns: >-
  {raters} raters and {categories} categories are too many to simulate. Plan for fewer raters, or merge rare
  categories: the number of items is then on the safe side.
too_many_items: "That goal takes more than {most:,} items. Ask for less."
# What the command prints when all is well.
advice:
  items: "{items:# item|# items}, each rated by {raters} raters."
  goal: "Goal: a {level:g}% score interval with {goal}, if {key} is {expected:.2f}."
  width: "a width of at most {width:g}"
  lower: "a lower limit of at least {lower:g}"
  assured: "{share:.0%} of simulated studies of that size reach it."
  even_odds: "With {items:# item|# items}, {share:.0%} do."
  pilot: "This takes the pilot's estimate as true, and the items as independent."
