no_goal: "Indiquez l’objectif : --width (largeur totale de l’intervalle), --lower (sa borne inférieure), ou les deux."
not_a_number: L’une des options n’est pas un nombre.
out_of_reach: >-
  Aucun nombre de cas ne donne une borne inférieure de {lower:g} si le coefficient vaut {expected:.3g}. Visez moins
  haut.
no_expectation: >-
  Indiquez --kappa et --prevalence, ou --icc (le CCI) pour des scores, ou les résultats d’une étude pilote avec --pilot.
prevalence: >-
  --prevalence : {found:quoted} ne convient pas. Donnez, avec un point décimal, une proportion, par exemple `0.3`, ou
  jusqu’à {most} proportions dont la somme vaut 1, par exemple `0.5,0.3,0.2`.
pilot_and_expectation: >-
  --pilot remplace --kappa, --prevalence, --icc, --raters et les options des grappes. Donnez l’un ou les autres.
icc_and_kappa: --icc s’applique à des scores, --kappa et --prevalence à des catégories. Donnez l’un ou les autres.
half_a_cluster: >-
  Indiquez à la fois --cluster-size et --cluster-correlation. Si vous ne savez pas estimer la corrélation, essayez
  plusieurs valeurs.
which_variable: choisissez une variable avec --variable, parmi {names:listed}.
no_variables: cette étude n’a aucune variable nommée. Retirez --variable.
unreadable: impossible d’y lire des résultats. Donnez le fichier .results.json d’une analyse.
unfit_pilot: >-
  le calcul demande des catégories ou des scores, et un coefficient positif. Indiquez --kappa et --prevalence, ou --icc.
too_many_patterns: >-
  Avec {raters} évaluateurs et {categories} catégories, la simulation est trop lourde. Faites le calcul pour moins
  d’évaluateurs, ou regroupez les catégories rares : le nombre de cas obtenu sera prudent.
large_clusters: >-
  Une grappe compterait {count:,} évaluations, or la simulation s’arrête à {most:,}. Prévoyez des grappes plus petites.
too_many_items: Cet objectif demande plus de {most:,} cas. Visez moins haut.
# Ce qu’affiche la commande quand tout va bien.
advice:
  items: "{items:,} cas, chacun évalué par {raters} évaluateurs."
  goal: >-
    Objectif : un intervalle de confiance à {level:g} % ayant {goal}, si {name} vaut {expected:.2f}.
  width: une largeur d’au plus {width:g}
  lower: une borne inférieure d’au moins {lower:g}
  assured: Il est atteint dans {share:.0%} des études simulées de cette taille.
  even_odds: Avec {items:,} cas, il l’est dans {share:.0%} d’entre elles.
  clusters: Soit {count:# grappe|# grappes} de {size:g} cas, avec une corrélation intragrappe de {correlation:.2f}.
  normal: "Ce calcul suppose des scores de distribution normale : s’ils sont asymétriques, il faut davantage de cas."
  clustered_pilot: >-
    Ce calcul tient pour exacts l’estimation de l’étude pilote, tous bras confondus, et son effet de plan.
  pilot: >-
    Ce calcul tient pour exacte l’estimation de l’étude pilote, tous bras confondus, et suppose les cas indépendants.
