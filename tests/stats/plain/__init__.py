"""Each statistic as its paper states it, slowly, to check the product against. Nothing here imports the product.

A `grid` has a row for each item and a column for each rater, with NaN for no rating. Categories are 0, 1, 2...
With occasions, `readings` are such a grid with a third axis.
`cluster` holds each item's cluster; independent items each have their own. `d` holds the disagreement weights.
"Ours" marks a choice of this project, which no paper can confirm: there, the plain version only pins the rule.
"""
