# Three teaching tables, typed as counts. The second shows the prevalence paradox: 92% agreement, kappa 0.29.
title: {en: Three textbook tables, fr: Trois tableaux d’école}
raters: [A, B]
categories: [oui, non]
arms:
  35/5/8/52: {counts: [[35, 5], [8, 52]]}
  90/5/3/2: {counts: [[90, 5], [3, 2]]}
  45/5/5/45: {counts: [[45, 5], [5, 45]]}
