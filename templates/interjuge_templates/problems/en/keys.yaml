# What each key of a config takes: it follows "expected" in a message, and describes the key in the JSON Schema.
ratings: a file, a pattern, a list of them, or each rater's file
counts: a table of counts, or its file
rating: a column, a list or a pattern of columns in quotes, or the 0/1 column of each category
weights: linear, quadratic, none or a matrix
scale: the name of a scale, or the lowest value of each band
categories: the labels in their order, such as [yes, no]
type: the kind of rating
scores: the numeric value of each category, such as [0, 1, 3]
range: the lowest and highest possible score, such as [0, 100]
unit: the unit of the scores, such as mm
missing: more marks for "not rated"
no_label: multilabel marks for "rated, and no label applies"
recode: "labels and the category of each, such as {{maybe: yes}}"
headline: the coefficient of the wording
coefficients: more coefficients to compute, or all
category_set: the name of one of the category_sets
title: the report's title
labels: "what the report calls each category, such as {{1: mild, 2: severe}}"
variable_title: what the report calls the variable
language: the report's language
raters: the raters' columns in a wide file, the raters to keep, or anonymous
rater_groups: "each group with its raters, such as {{senior: [A, B]}}"
exclude: the raters to leave out
candidates: the raters on trial against the rest, such as models
margin: how far under the panel's coefficient a candidate may fall
epsilon: the allowance of the alternative annotator test
decisions: the filled-in workbooks
items: the items' columns, when each row is a rater
reference: "the rater who is the gold standard, or its own column, as in {{column: truth}}"
header_rows: the number of rows of titles, or 0
cells: a block of cells, such as B3:F40
pair_by: row, to pair files that have no ids
same_items: an id in several {facets:either} is the same item
cumulative: each round still holds the ratings of the earlier ones
duplicates: which repeated rating to keep, or mean
overlap: partial, if few items were rated twice by design
confirmed: what a message doubted, and is real
where: columns and the values to keep
sheet: the workbook's sheet
records: the dotted key under which a JSON file holds its records
encoding: the encoding of text files
decimal: the decimal mark of scores
tool: the tool that exported the files
interval: the confidence interval
confidence: the confidence level, such as 0.95
lone_ratings: whether items rated once enter chance agreement
outputs: the files to write
style: the style of the figures
date: a date to print
paper: the page size
engine: what prints the PDF
css: a stylesheet of your own
columns:
  item: the column or columns that identify an item
  rater: the column that names the rater in a long file, or a list of such columns
  votes: a column of counts for each category
  frequency: the column that says how many items a row stands for
  start: the column where each span starts, counted in characters from 0
  end: the column where each span ends, that character excluded
  text: the column that holds each document's text
  context: the columns to show beside each disputed item
  cluster: the column shared by items that are not independent
  facet: the column, or the columns, that name the {key}
describe:
  raters: a plural noun for the raters
  items: a plural noun for the items
  clusters: a plural noun for the clusters
  independent: the raters worked independently
  blinded: the raters were blinded
  stakes: what a disagreement costs
require:
  estimate: the least headline coefficient
  ci_low: the least lower confidence limit
  agreement: the least exact agreement
  items: the least number of items rated twice
