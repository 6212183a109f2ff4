# Français. Les espaces insécables sont posées par `typography` : taper ici des espaces ordinaires.
typography: {" ;": "\u00a0;", " :": "\u00a0:", " %": "\u00a0%", "« ": "«\u00a0", " »": "\u00a0»", " = ": "\u00a0=\u00a0"}
title: Accord interjuge

format:
  quote: "« {text} »"
  percent: "{number} %"
  degrees: "{number}°"
  unit: "{number}\u00a0{unit}"
  in_unit: "{title} ({unit})"
  pair: "{first} : {second}"
  path: "{first}, {second}"
  inset: "{text},"
  semicolon: " ; "
  others: {one: "{n} autre", other: "{n} autres"}
  span: {plain: "{low} à {high}", apa: "[{low} ; {high}]"}
  interval: {plain: "IC à {level}, {span}", apa: "IC à {level} {span}"}
  f_test: "F({df1} ; {df2}) = {f}, {p}"
  apa_leading_zero: "yes"
  numbers: {"2": deux, "3": trois, "4": quatre, "5": cinq, "6": six, "7": sept, "8": huit, "9": neuf, "10": dix}

captions: {table: "Tableau {number}.", figure: "Figure {number}."}

headings:
  findings: À retenir
  to_fix: À travailler
  wording: Formulations proposées
  short: Version courte
  full: Version complète
  methods: Méthodes
  details: Résultats détaillés
  rounds: Évolution d’un tour à l’autre
  arms: Comparaison des bras
  raters: Évaluateurs
  scale: Lecture de l’échelle
  data: Données et méthodes
  references: Références
  files: Provenance

names:
  blank: (vide)
  raters: évaluateurs
  items: "{n} cas"
  plural_items: cas
  occasion: "séance {name}"
  all_arms: Tous les bras
  all_items: Tous les cas
  exact_sets: combinaisons exactes
  whole_sets: combinaisons entières
  label_yes: présence
  label_no: absence
  round: "tour {name}"
  undefined: indéfini
  no_band: sans niveau
  under: {all: "{items}, les mêmes dans les {arms} bras", some: "{items}, figurant dans un ou plusieurs des {arms} bras"}
  per_arm: Un cas est compté ici autant de fois qu’il a de bras.
  met: satisfaite
  unmet: non satisfaite
  "yes": oui
  "no": non
  not_judged: "non jugée"
  once_rounded: "seulement après arrondi"

columns:
  "n": "n"
  observed: Accord observé
  expected: Attendu par hasard
  value: Valeur
  interval: "IC à {level}"
  band: Niveau
  requirement: Exigence
  total: Total
  coefficient: Coefficient
  se: Erreur type
  wald: IC de Wald
  f_test: Test F
  category: Catégorie
  share: Part des évaluations
  specific: Accord spécifique
  category_kappa: κ contre le reste
  difference: Différence
  round: Tour
  change: Variation
  rater: Évaluateur
  pair: Paire
  with_others: Accord avec les autres
  rest_kappa: κ contre les autres
  alias: Dans le rapport
  flag: Signalement
  bias: "Évaluateur moins les autres"
  deviation: Écart absolu moyen
  lowest: Score le plus bas
  highest: Score le plus haut
  on_rare: Sur la catégorie rare
  without: Coefficient après retrait
  sensitivity: Sensibilité
  specificity: Spécificité
  in_reference: n selon la référence
  values: Valeurs
  here: Cette étude
  reliable: Données fiables
  floor: κ d’au moins 0,60
  benchmark: Accord d’au moins 80 %
  variable: Variable
  places: Au total
  missing: Manquantes
  repeats: Doublons écartés
  used: Retenues
  arms: "Bras"
  from_reference: "Évaluateur moins référence"
  arm: Bras
  other_raters: IC pour d’autres évaluateurs
  f_interval: IC de Fisher
  mean: Moyenne
  sd: Écart type
  sem: ETM
  mdc: CMD
  shift: Écart moyen
  limits: Limites de concordance

coefficients:
  percent_agreement: {name: accord observé, the: l’accord observé, symbol: pₒ}
  cohen_kappa: {name: kappa de Cohen, the: le kappa de Cohen, symbol: κ}
  scott_pi: {name: pi de Scott, the: le pi de Scott, symbol: π}
  fleiss_kappa: {name: kappa de Fleiss, the: le kappa de Fleiss, symbol: κ}
  conger_kappa: {name: kappa de Conger, the: le kappa de Conger, symbol: κ}
  light_kappa: {name: kappa de Light, the: le kappa de Light, symbol: κ}
  pabak: {name: PABAK, the: le PABAK, symbol: PABAK}
  brennan_prediger: {name: kappa de Brennan-Prediger, the: le kappa de Brennan-Prediger, symbol: BP}
  gwet_ac1: {name: AC1 de Gwet, the: l’AC1 de Gwet, symbol: AC1}
  gwet_ac2: {name: AC2 de Gwet, the: l’AC2 de Gwet, symbol: AC2}
  krippendorff_alpha_nominal: {name: alpha de Krippendorff (nominal), the: l’alpha de Krippendorff (nominal), symbol: α}
  krippendorff_alpha_ordinal: {name: alpha de Krippendorff (ordinal), the: l’alpha de Krippendorff (ordinal), symbol: α}
  krippendorff_alpha_interval: {name: alpha de Krippendorff (d’intervalle), the: l’alpha de Krippendorff (d’intervalle), symbol: α}
  krippendorff_alpha_ratio: {name: alpha de Krippendorff (de rapport), the: l’alpha de Krippendorff (de rapport), symbol: α}
  krippendorff_alpha_masi: {name: alpha de Krippendorff (MASI), the: l’alpha de Krippendorff (MASI), symbol: α (MASI)}
  krippendorff_alpha_jaccard: {name: alpha de Krippendorff (Jaccard), the: l’alpha de Krippendorff (Jaccard), symbol: α (Jaccard)}
  icc_1_1:
    name: "CCI(1,1) : un facteur aléatoire, accord absolu, mesure unique"
    the: "le coefficient de corrélation intraclasse CCI(1,1) (un facteur aléatoire, accord absolu, mesure unique)"
    symbol: CCI
    short: "CCI(1,1)"
  icc_2_1:
    name: "CCI(2,1) : deux facteurs aléatoires, accord absolu, mesure unique"
    the: "le coefficient de corrélation intraclasse CCI(2,1) (deux facteurs aléatoires, accord absolu, mesure unique)"
    symbol: CCI
    short: "CCI(2,1)"
  icc_3_1:
    name: "CCI(3,1) : deux facteurs, modèle mixte, cohérence, mesure unique"
    the: "le coefficient de corrélation intraclasse CCI(3,1) (modèle mixte à deux facteurs, cohérence, mesure unique)"
    symbol: CCI
    short: "CCI(3,1)"
  icc_1_k:
    name: "CCI(1,k) : un facteur aléatoire, accord absolu, mesure moyenne"
    the: "le coefficient de corrélation intraclasse CCI(1,k) (un facteur aléatoire, accord absolu, moyenne des évaluateurs)"
    symbol: CCI
    short: "CCI(1,k)"
  icc_2_k:
    name: "CCI(2,k) : deux facteurs aléatoires, accord absolu, mesure moyenne"
    the: "le coefficient de corrélation intraclasse CCI(2,k) (deux facteurs aléatoires, accord absolu, moyenne des évaluateurs)"
    symbol: CCI
    short: "CCI(2,k)"
  icc_3_k:
    name: "CCI(3,k) : deux facteurs, modèle mixte, cohérence, mesure moyenne"
    the: "le coefficient de corrélation intraclasse CCI(3,k) (modèle mixte à deux facteurs, cohérence, moyenne des évaluateurs)"
    symbol: CCI
    short: "CCI(3,k)"
  icc_intra: {name: CCI des mesures répétées, the: le CCI intrajuge, symbol: CCI}
  icc_between: {name: CCI d’un groupe à l’autre, the: un CCI d’accord absolu, symbol: CCI}
  schouten_kappa: {name: kappa de Schouten, the: le kappa de Schouten, symbol: κ}
  cross_kappa: {name: kappa avec le panel, the: un kappa avec le panel, symbol: κ}
  icc: {brief: le CCI}

weighted:
  linear: "{name} à pondération linéaire"
  quadratic: "{name} à pondération quadratique"
  custom: "{name} à pondération propre à l’étude"
  symbol: {linear: "{symbol} pondéré (linéaire)", quadratic: "{symbol} pondéré (quadratique)", custom: "{symbol} pondéré (poids propres)"}

scales:
  landis_koch:
    the: l’échelle de Landis et Koch
    poor: {name: inférieur au hasard, phrase: un accord inférieur au hasard}
    slight: {name: léger, phrase: un accord léger}
    fair: {name: passable, phrase: un accord passable}
    moderate: {name: modéré, phrase: un accord modéré}
    substantial: {name: substantiel, phrase: un accord substantiel}
    almost_perfect: {name: presque parfait, phrase: un accord presque parfait}
  mchugh:
    the: l’échelle de McHugh
    none: {name: nul, phrase: un accord nul}
    minimal: {name: minimal, phrase: un accord minimal}
    weak: {name: faible, phrase: un accord faible}
    moderate: {name: modéré, phrase: un accord modéré}
    strong: {name: fort, phrase: un accord fort}
    almost_perfect: {name: presque parfait, phrase: un accord presque parfait}
  altman:
    the: l’échelle d’Altman
    poor: {name: médiocre, phrase: un accord médiocre}
    fair: {name: passable, phrase: un accord passable}
    moderate: {name: modéré, phrase: un accord modéré}
    good: {name: bon, phrase: un bon accord}
    very_good: {name: très bon, phrase: un très bon accord}
  fleiss:
    the: l’échelle de Fleiss
    poor: {name: médiocre, phrase: un accord médiocre}
    fair_to_good: {name: passable à bon, phrase: un accord passable à bon}
    excellent: {name: excellent, phrase: un excellent accord}
  cicchetti:
    the: l’échelle de Cicchetti
    poor: {name: médiocre, phrase: un accord médiocre}
    fair: {name: passable, phrase: un accord passable}
    good: {name: bon, phrase: un bon accord}
    excellent: {name: excellent, phrase: un excellent accord}
  krippendorff:
    the: l’échelle de Krippendorff
    unreliable: {name: non fiable, phrase: une fidélité insuffisante}
    tentative: {name: provisoire, phrase: une fidélité n’autorisant que des conclusions provisoires}
    reliable: {name: fiable, phrase: une fidélité suffisante}
  koo_li:
    the: l’échelle de Koo et Li
    poor: {name: faible, phrase: une fidélité faible}
    moderate: {name: modérée, phrase: une fidélité modérée}
    good: {name: bonne, phrase: une bonne fidélité}
    excellent: {name: excellente, phrase: une excellente fidélité}
    stretch: {name: "{low} à {high}", phrase: "une fidélité {low} à {high}"}
  custom:
    the: l’échelle propre à l’étude
    band: "un accord de niveau « {band} »"

wording:
  anonymous: "des {raters} anonymes"
  each_exactly: " (à raison de {number} évaluations par cas)"
  context:
    variable: "pour la variable « {name} »"
    label: "pour l’étiquette « {name} »"
    round: "au tour « {name} »"
    arm: "dans le bras « {name} »"
  each: " (à raison de {number} évaluations par cas en moyenne)"
  verdict:
    band: "indiquant {band} selon {scale}"
    negative: "valeur négative qui relève du niveau « {band_name} » sur {scale}"
  short:
    two: "l’accord interjuge observé entre {the_raters} était de {agreement} ; le coefficient {name} valait {value}, {verdict}."
    many: "l’accord observé deux à deux entre {the_raters} était de {agreement} ; le coefficient {name} valait {value}, {verdict}."
    sets: "{the_raters} ont choisi exactement les mêmes étiquettes dans {agreement} des comparaisons ; le coefficient {name} valait {value}, {verdict}."
    scores: "la fidélité entre {the_raters}, mesurée par {the}, était de {value}, {verdict}."
  undefined:
    single_category: "l’accord observé était de {agreement} ; {the} n’est pas défini, car le hasard seul donnerait un accord total sur les catégories utilisées."
    constant_scores: "{the} n’est pas défini, car les scores varient trop peu d’un cas à l’autre."
    no_shared_items: "{the} n’est pas défini, car aucun cas n’a reçu les évaluations nécessaires."
    too_few_items: "{the} n’est pas défini, car moins de deux cas avaient deux scores à comparer."
    too_sparse: "{the} n’est pas défini, car chaque évaluateur a coté trop peu de cas pour que son niveau puisse être retranché."
    undefined_pair: "l’accord observé était de {agreement} ; {the} n’est pas défini, car une paire d’évaluateurs n’a utilisé qu’une catégorie."
    too_many_sets: "l’accord observé était de {agreement} ; {the} n’a pas été calculé, car les combinaisons d’étiquettes à comparer étaient trop nombreuses."
  paradox:
    exact: "L’accord observé provenait surtout de la catégorie « {category} », qui représentait {share} des évaluations : le hasard seul donnerait {chance} d’accord."
    weighted: "L’accord observé provenait surtout de la catégorie « {category} », qui représentait {share} des évaluations : avec la pondération, le hasard seul donnerait {chance} d’accord, pour {observed} observés."
    graded: "L’accord observé provenait surtout de la catégorie « {category} », qui représentait {share} des évaluations : le hasard seul donnerait {chance} d’accord exact, le coefficient tenant aussi compte de l’ampleur des écarts."
    specific: "L’accord était de {common_agreement} sur cette catégorie et de {rare_agreement} sur la catégorie rare « {rare} »."
  by_arm:
    list: "par bras, selon {scale}, {the} valait {arms}."
    range: "sur {n} bras, selon {scale}, {the} allait de {low}, à {high}."
    pooled:
      every: "La réunion des bras donnait {value}, plus que chacun d’eux, car elle compte les écarts entre bras comme de l’accord ; cette valeur n’a pas été interprétée."
      average: "La réunion des bras donnait {value}, bien plus que leur moyenne, car elle compte les écarts entre bras comme de l’accord ; cette valeur n’a pas été interprétée."
  by_arm_again:
    list: "Par bras, selon {scale}, le coefficient valait {arms}."
    range: "Sur {n} bras, selon {scale}, le coefficient allait de {low}, à {high}."
  full:
    categories: "l’accord entre {raters} ayant classé {items} en {categories} catégories a été évalué par {the}."
    label: "l’accord entre {raters} ayant jugé de sa présence pour {items} a été évalué par {the}."
    sets: "l’accord entre {raters} sur la combinaison exacte d’étiquettes attribuée à {items} a été évalué par {the}."
    overlap: "l’accord entre {raters} sur la combinaison d’étiquettes attribuée à {items} a été évalué par {the}, qui compte un accord partiel entre les combinaisons qui se recoupent (Passonneau, 2006)."
    scores: "la fidélité entre {raters} ayant coté {items} a été évaluée par {the}."
    result: "Les résultats indiquent {band} selon {scale}, {figures}."
    negative: "L’accord était moindre que celui attendu par hasard (niveau « {band_name} » sur {scale}), {figures}."
    agreement:
      two: "L’accord observé était de {agreement}."
      many: "L’accord observé deux à deux était de {agreement}."
      sets: "Les combinaisons étaient identiques dans {agreement} des comparaisons."
    borderline: "Le résultat est à la limite de la significativité : le test et l’intervalle divergent sur l’existence d’un écart au hasard."
    beside: "{the} valait {value}."
    sem: "L’erreur type de mesure était de {sem} ; le changement minimal détectable était de {mdc}."
    sem_between: "Entre évaluateurs, l’erreur type de mesure était de {sem} ; le changement minimal détectable était de {mdc}."
    bias: "L’écart moyen ({first} moins {second}) était de {bias}, avec des limites de concordance à 95 % de {low} et {high}."
    bias_in_arm: "Dans le bras « {arm} », l’écart moyen ({first} moins {second}) était de {bias}, avec des limites de concordance à 95 % de {low} et {high}."
    near_chance: "L’accord ne se distinguait pas du hasard (niveau « {band_name} » sur {scale}), {figures}."
    against_reference:
      categories: "l’accord entre l’évaluateur et la référence sur le classement de {items} en {categories} catégories a été évalué par {the}."
      label: "l’accord entre l’évaluateur et la référence sur sa présence pour {items} a été évalué par {the}."
      scores: "la fidélité entre l’évaluateur et la référence sur les scores de {items} a été évaluée par {the}."
  arms:
    one: "{value} {span} dans le bras « {arm} »"
    bare: "{value} dans le bras « {arm} »"
    ends: "{low} à {high}, sur {n} bras"
    proportional:
      one: "Dans le bras {arms}, l’écart entre les évaluateurs variait avec la grandeur du score (biais proportionnel)."
      other: "Dans les bras {arms}, l’écart entre les évaluateurs variait avec la grandeur du score (biais proportionnel)."
    shift:
      one: "Dans le bras {arms}, les scores se décalaient d’une séance à l’autre, ce qui compte comme une erreur."
      other: "Dans les bras {arms}, les scores se décalaient d’une séance à l’autre, ce qui compte comme une erreur."
    list: "Le coefficient valait {arms}."
    range: {one: "Il n’était défini que dans un bras, où il valait {low}.", other: "Sur {n} bras, le coefficient allait de {low} à {high}."}
    undefined: {one: "Le coefficient n’était pas défini dans le bras {arms}.", other: "Le coefficient n’était pas défini dans les bras {arms}."}
    banded: "{value} dans le bras « {arm} », indiquant {band}"
    rare: "{rare_agreement} pour « {rare} » dans le bras « {arm} »"
    paradox:
      one: "Une catégorie dominait dans un bras, où l’accord sur la catégorie rare était de {arms}."
      other: "Une catégorie dominait dans {n} bras, où l’accord sur la catégorie rare était de {arms}."
    paradox_many: "Une catégorie dominait dans {n} bras, où l’accord sur la catégorie rare était de {range}."
    differ: "Le coefficient différait selon le bras, {test}."
    alike: "Aucune différence entre les bras n’a été mise en évidence, {test}."
    inflated: "La prévalence différait selon le bras, ce qui porte le coefficient global au-dessus des leurs."
    without:
      value: "de {value} dans le bras « {arm} » ({items} de moins)"
      undefined: "non défini dans le bras « {arm} » ({items} de moins)"
    extreme: "Sans les cas extrêmes au sein d’un bras, le coefficient était {arms}."
    lone: "Sans les cas évalués une seule fois, le coefficient était {arms}."
    constant:
      one: "Dans le bras {arms}, un évaluateur n’a utilisé qu’une catégorie : le kappa de Cohen y est nul par construction."
      other: "Dans les bras {arms}, un évaluateur n’a utilisé qu’une catégorie : le kappa de Cohen y est nul par construction."
    constant_score:
      one: "Dans le bras {arms}, au moins un évaluateur a donné le même score à tous les cas."
      other: "Dans les bras {arms}, au moins un évaluateur a donné le même score à tous les cas."
  change:
    rose: "Le coefficient a augmenté depuis le tour « {before} » : {difference}."
    fell: "Le coefficient a diminué depuis le tour « {before} » : {difference}."
    unclear: "La variation depuis le tour « {before} », de {difference}, peut être due au hasard."
  methods:
    anonymous: "Les données n’indiquent pas l’auteur de chaque évaluation."
    excluded: {one: "Un évaluateur a été exclu, avec {ratings}.", other: "L’analyse a exclu {n} évaluateurs, avec {ratings}."}
    their_ratings: {one: "{n} évaluation", other: "{n} évaluations"}
    blank: "Une case vide a été comptée comme une catégorie, et non comme une évaluation manquante."
    averaged:
      even: "Chaque score analysé était la moyenne de {most} mesures du même évaluateur."
      uneven: "Chaque score analysé était la moyenne de {fewest} à {most} mesures du même évaluateur."
    independent_yes: Les évaluations ont été réalisées de façon indépendante.
    independent_no: Les évaluations n’ont pas été réalisées de façon indépendante.
    blinded_yes: Les évaluations ont été faites en aveugle.
    blinded_no: Les évaluations n’ont pas été faites en aveugle.
    merge: "« {label} » en « {category} »"
    recoded: "Avant l’analyse, des évaluations ont été recodées : {merges}."
    coefficient: "L’accord interjuge a été mesuré par {the}."
    sets: "L’accord sur les combinaisons d’étiquettes a été mesuré par {the}, puis chaque étiquette a été analysée comme présente ou absente."
    reference: "La référence a été exclue du calcul de l’accord, puis comparée à chaque évaluateur."
    interval:
      score: "L’intervalle de confiance à {level} a été obtenu par la méthode du score (Lang, 2008)."
      shifted_score: "L’intervalle de confiance à {level} est adapté de l’intervalle du score (Lang, 2008) d’un kappa voisin."
      wald: "L’intervalle de confiance à {level} est celui de Wald, fondé sur l’erreur type asymptotique."
      simple: "L’intervalle de confiance à {level} repose sur l’erreur type approchée de Cohen (1960)."
      f: "L’intervalle de confiance à {level} repose sur la loi de Fisher (Shrout et Fleiss, 1979)."
      jackknife: "L’intervalle de confiance à {level} a été obtenu par jackknife sur le z de Fisher."
      skew_jackknife: "L’intervalle de confiance à {level} a été obtenu par jackknife sur le z de Fisher, avec une correction pour l’asymétrie des scores ; il reflète l’échantillonnage des cas et vaut pour ces évaluateurs."
    clusters: "Il tient compte du regroupement des cas en {n} grappes, sans jamais être plus étroit que pour des cas indépendants."
    own_clusters: "Il tient compte du regroupement des {items} au sein de {n} {clusters}, sans jamais être plus étroit que pour des cas indépendants."
    sem: "L’erreur type de mesure (ETM) était la racine carrée de la variance d’erreur {error}, et le changement minimal détectable valait 1,96 × √2 × ETM (de Vet et al., 2006) ; leurs intervalles ont été obtenus par jackknife."
    error:
      absolute: "d’un score, écarts systématiques compris"
      consistency: "d’un score, écarts systématiques exclus"
      absolute_mean: "du score moyen d’un cas, écarts systématiques compris"
      consistency_mean: "du score moyen d’un cas, écarts systématiques exclus"
    bland_altman: "Les limites de concordance étaient l’écart moyen ± 1,96 écart type (Bland et Altman, 1986, 1999), avec des intervalles obtenus par la méthode MOVER ; un biais proportionnel a été recherché par régression des écarts sur les moyennes."
    arms_f: "Les intervalles des bras reposent sur la loi de Fisher (Shrout et Fleiss, 1979)."
    same_items: "Il tient compte de l’évaluation de mêmes cas dans plusieurs bras, sans jamais être plus étroit que pour des cas indépendants."
    missing:
      anonymous: Toutes les évaluations ont été utilisées.
      none: Aucune évaluation ne manquait.
      panel: Aucune évaluation du panel ne manquait.
      readings: "Les évaluations manquantes n’ont pas été remplacées : chaque résultat porte sur les cas qui avaient les évaluations nécessaires."
      all_used: "Il n’était pas exigé qu’un cas soit vu par tous les évaluateurs : toutes les évaluations disponibles ont été utilisées."
      two:
        one: "Un cas incomplètement évalué a été exclu."
        other: "Les {n} cas incomplètement évalués ont été exclus."
      many:
        one: "Un cas évalué moins de deux fois a été exclu ; toutes les évaluations des autres ont été utilisées."
        other: "Les {n} cas évalués moins de deux fois ont été exclus ; toutes les évaluations des autres ont été utilisées."
      counted:
        one: "Un cas évalué une seule fois n’a pas pu être comparé, mais a compté dans l’accord dû au hasard."
        other: "Les {n} cas évalués moins de deux fois n’ont pas pu être comparés, mais les évaluations isolées ont compté dans l’accord dû au hasard."
      first_reading:
        one: "Un cas évalué moins de deux fois à la première lecture a été exclu de la comparaison entre évaluateurs."
        other: "Les {n} cas évalués moins de deux fois à la première lecture ont été exclus de la comparaison entre évaluateurs."
      scores_repeated:
        one: "Un cas coté par moins de deux évaluateurs a été exclu de la comparaison entre évaluateurs."
        other: "Les {n} cas cotés par moins de deux évaluateurs ont été exclus de la comparaison entre évaluateurs."
    scale: "Les valeurs ont été interprétées selon {scale}."
    scale_interval: "Les intervalles de confiance ont été interprétés selon {scale}."
    software: "Les calculs ont été effectués avec interjuge {version}."
    both_yes: "Les évaluations ont été réalisées de façon indépendante et en aveugle."
  the: "les {raters}"
  with_reference: "l’évaluateur et la référence"
  constant: "Un évaluateur n’ayant utilisé que la catégorie « {category} » sur les cas comparés, le kappa de Cohen est nul par construction."
  lone_ratings:
    text:
      one: "L’accord dû au hasard inclut un cas évalué une seule fois ; sans lui, le coefficient valait {without}."
      other: "L’accord dû au hasard inclut {n} cas évalués une seule fois ; sans eux, le coefficient valait {without}."
    undefined:
      one: "L’accord dû au hasard inclut un cas évalué une seule fois ; sans lui, le coefficient n’était pas défini."
      other: "L’accord dû au hasard inclut {n} cas évalués une seule fois ; sans eux, le coefficient n’était pas défini."
  paired_items_differ:
    text: "Les cas évalués au moins deux fois différaient de ceux évalués une seule fois (catégorie « {category} » : {paired} de leurs évaluations, contre {lone}) : leur accord peut ne pas valoir pour les autres."
    scores: "Les cas cotés au moins deux fois différaient de ceux cotés une seule fois (score moyen de {paired}, contre {lone}) : leur fidélité peut ne pas valoir pour les autres."
  extreme_items:
    level: {one: "Les scores d’un cas étaient très éloignés de tous les autres.", other: "Les scores de {n} cas étaient très éloignés de tous les autres."}
    disagreement: {one: "Les évaluateurs divergeaient bien plus sur un cas que sur les autres.", other: "Les évaluateurs divergeaient bien plus sur {n} cas que sur les autres."}
    both: "Sur {n} cas, les scores ou les écarts entre évaluateurs étaient très éloignés de tous les autres."
    without: {one: "Sans ce cas, le coefficient valait {without}.", other: "Sans ces cas, le coefficient valait {without}."}
    undefined: {one: "Sans ce cas, le coefficient n’était pas défini.", other: "Sans ces cas, le coefficient n’était pas défini."}
  constant_score:
    text:
      one: "Un évaluateur a donné le même score à tous les cas."
      other: "Chez {n} évaluateurs, tous les cas ont reçu un seul et même score."
  proportional_bias:
    rises: "Plus le score était grand, plus l’écart {first} moins {second} se déplaçait vers les valeurs positives : avec ce biais proportionnel (pente de {slope}, {p}), des limites constantes ne sont qu’approchées."
    falls: "Plus le score était grand, plus l’écart {first} moins {second} se déplaçait vers les valeurs négatives : avec ce biais proportionnel (pente de {slope}, {p}), des limites constantes ne sont qu’approchées."
  occasion_shift:
    text: "Les scores se décalaient d’une séance à l’autre ({last} moins {first} : {size} pour {raters} ; {p}), ce qui compte comme une erreur, intrajuge et interjuge."

summary:
  anonymous: Évaluateurs anonymes
  raters: {one: "{n} évaluateur", other: "{n} évaluateurs"}
  variables: "{n} variables"
  arms: "{n} bras"
  occasions: "{n} séances"
  groups: "{n} groupes d’évaluateurs"
  candidates: {one: un candidat, other: "{n} candidats"}
  round: {one: "tour « {name} »", other: "tour « {name} », le dernier de {n}"}
  result: "{the} vaut {value}, soit {band} selon {scale}."
  agreement: "L’accord observé est de {agreement}."
  compared: {one: "{items} comparé sur {all}", other: "{items} comparés sur {all}"}
  basis: {one: "Le résultat repose sur {items}.", other: "Les résultats reposent sur {items}."}
  basis_among: {one: "Le résultat repose sur {items}, sur un total de {all}.", other: "Les résultats reposent sur {items}, sur un total de {all}."}
  by_arm:
    list: "par bras, selon {scale}, {the} vaut {arms}."
    range: "sur {n} bras, selon {scale}, {the} va de {low}, à {high}."
    pooled:
      every: "La réunion des bras donne {value}, plus que chacun d’eux, car elle compte les écarts entre bras comme de l’accord : cette valeur ne reçoit aucun niveau."
      average: "La réunion des bras donne {value}, bien plus que leur moyenne, car elle compte les écarts entre bras comme de l’accord : cette valeur ne reçoit aucun niveau."
  inflated: "Pour {n} variables, la réunion des bras gonfle la valeur, qui ne reçoit aucun niveau : elles se lisent par bras."
  others: "Pour le reste, {sentences}"
  line_by_arm: "{symbol} = {span} par bras ; la valeur globale de {value} est gonflée"
  no_band: "Sans niveau : la réunion des bras gonfle la valeur, qui ne figure pas sur le graphique."
  distinct: "Pour la réunion des bras, n compte chaque cas une seule fois."
  arms_differ: "Le coefficient diffère selon le bras, de {low} (« {low_name} ») à {high} (« {high_name} »)."
  none_defined: Aucun coefficient n’est défini pour ces évaluations ; les remarques ci-dessous en donnent la raison.
  table: "{coefficients} ; niveaux selon {scales}."
  weighted: Les accords observé et attendu sont ici des accords exacts ; un coefficient pondéré crédite aussi les réponses voisines.
  dagger: "† Une catégorie domine et fournit l’essentiel de l’accord observé. L’accord sur la catégorie rare figure à côté du niveau."
  overlap: Pour les combinaisons entières, les accords observé et attendu ne comptent que les combinaisons identiques ; le coefficient tient aussi compte de celles qui se recoupent.
  forest:
    one: "Estimation et intervalle de confiance à {level}, sur les niveaux de {scale}."
    other: "Estimations et intervalles de confiance à {level}, sur les niveaux de {scale}."
  hollow: "Points évidés : une catégorie domine."
  agreeing: "accord {agreement}"
  dominated: "une catégorie domine (accord de {agreement} sur la catégorie rare)"
  more: {one: "... et un autre résultat.", other: "... et {n} autres résultats."}
  all_results: Tous les résultats
  some_results: "{n} résultats sur {of}"
  variables_one: "{the} vaut {low} pour « {low_name} » ({low_band})."
  variables_equal: "{the} vaut {low} pour {n} variables ({low_band})."
  variables_range: "{the} va de {low} pour « {low_name} » ({low_band}) à {high} pour « {high_name} » ({high_band})."
  required: "En tirets : minimum exigé, {terms}."
  required_term: "{minimum} pour {what}"

requirements:
  met: Exigences satisfaites.
  unmet: Exigences non satisfaites.
  estimate: le coefficient
  ci_low: la borne inférieure de l’intervalle
  agreement: l’accord observé
  items: le nombre de cas comparés
  term: "{what} atteint {minimum}"
  all: {one: "Comme exigé, {terms}.", other: "Pour les {n} résultats, {terms}."}
  short: "{place} : {what} vaut {value}, pour un minimum exigé de {minimum}."
  undefined: "{place} : {what} n’a pas de valeur, pour un minimum exigé de {minimum}."
  more: {one: "Un autre manquement est signalé dans le tableau.", other: "{n} autres manquements sont signalés dans le tableau."}
  others: Les autres exigences sont satisfaites.
  set_aside: "Le coefficient de la réunion des bras, gonflé, n’est pas jugé."

findings:
  undefined:
    single_category: "{The} n’est pas défini : avec les catégories utilisées, le hasard seul donne un accord total et il ne reste rien à mesurer. L’accord observé est de {agreement}."
    constant_scores: "{The} n’est pas défini, car les scores varient trop peu d’un cas à l’autre."
    no_shared_items: "{The} n’est pas défini, car aucun cas n’a reçu les évaluations nécessaires."
    too_few_items: "{The} n’est pas défini, car moins de deux cas ont deux scores à comparer."
    too_sparse: "{The} n’est pas défini, car chaque évaluateur a coté trop peu de cas pour que son niveau puisse être retranché."
    undefined_pair: "{The} n’est pas défini, car une paire d’évaluateurs n’a utilisé qu’une catégorie. L’accord observé est de {agreement}."
    too_many_sets: "{The} n’est pas calculé, car les combinaisons d’étiquettes à comparer sont trop nombreuses. L’accord observé est de {agreement}."
    shared: Le coefficient n’est pas défini. Chaque résultat en précise la raison.
  whole_exceeds_arms:
    text: "La réunion des bras gonfle la valeur ({value}) ; le meilleur bras atteint {best}."
  extreme_items:
    level: {one: "Les scores d’un cas sont très éloignés de tous les autres.", other: "Les scores de {n} cas sont très éloignés de tous les autres."}
    disagreement: {one: "Les évaluateurs divergent bien plus sur un cas que sur les autres.", other: "Les évaluateurs divergent bien plus sur {n} cas que sur les autres."}
    both: "Sur {n} cas, les scores ou les écarts entre évaluateurs sont très éloignés de tous les autres."
    without: {one: "Sans ce cas, {the} vaut {without} au lieu de {value}.", other: "Sans ces cas, {the} vaut {without} au lieu de {value}."}
    undefined: {one: "Sans ce cas, {the} n’est pas défini.", other: "Sans ces cas, {the} n’est pas défini."}
    shared: Quelques cas extrêmes déplacent le coefficient d’au moins 0,05. Chaque résultat en donne la valeur sans eux.
    shared_range: "Des cas extrêmes déplacent le coefficient d’au moins 0,05. Sans eux, il est de {range} ; chaque résultat donne sa propre valeur."
  constant_rater:
    text: "Sur les cas comparés, seule la catégorie « {category} » a été utilisée par {rater}. Le kappa de Cohen vaut alors 0, quoi que fasse l’autre évaluateur."
    shared: Sur les cas comparés, un évaluateur n’a utilisé qu’une catégorie. Le kappa de Cohen vaut alors 0, quoi que fasse l’autre.
  lone_ratings:
    text:
      one: "Un cas évalué une seule fois modifie l’accord dû au hasard : sans lui, {the} vaut {without} au lieu de {value}."
      other: "Les {n} cas évalués une seule fois modifient l’accord dû au hasard : sans eux, {the} vaut {without} au lieu de {value}."
    undefined:
      one: "Le coefficient n’existe que parce que l’accord dû au hasard inclut un cas évalué une seule fois : sans lui, {the} n’est pas défini."
      other: "Le coefficient n’existe que parce que l’accord dû au hasard inclut les {n} cas évalués une seule fois : sans eux, {the} n’est pas défini."
    shared: Les cas évalués une seule fois modifient l’accord dû au hasard, et donc le coefficient. Chaque résultat en donne la valeur sans eux.
  paired_items_differ:
    text: "Les cas évalués au moins deux fois diffèrent de ceux évalués une seule fois : la catégorie « {category} » représente {paired} de leurs évaluations, contre {lone}. Leur accord peut ne pas valoir pour les autres."
    scores: "Les cas cotés au moins deux fois diffèrent de ceux cotés une seule fois : leur score moyen est de {paired}, contre {lone}. Leur fidélité peut ne pas valoir pour les autres."
    shared: "Les cas évalués au moins deux fois diffèrent de ceux évalués une seule fois : leur accord peut ne pas valoir pour les autres. Chaque résultat précise en quoi."
  prevalence_paradox:
    exact: "L’accord observé provient surtout de la catégorie « {category} », qui représente {share} des évaluations : le hasard seul donnerait {chance} d’accord."
    weighted: "L’accord observé provient surtout de la catégorie « {category} », qui représente {share} des évaluations : avec la pondération, le hasard seul donnerait {chance} d’accord, pour {observed} observés."
    graded: "L’accord observé provient surtout de la catégorie « {category} », qui représente {share} des évaluations : le hasard seul donnerait {chance} d’accord exact, le coefficient tenant aussi compte de l’ampleur des écarts."
    specific: "L’accord est de {common_agreement} sur cette catégorie et de {rare_agreement} sur la catégorie rare « {rare} »."
    shared: "L’accord observé est élevé (au moins {agreement}), mais provient surtout d’une catégorie qui domine. L’accord sur la catégorie rare est de {range} ; chaque résultat le donne avec son intervalle."
  arms_differ_in_prevalence:
    gap: "La prévalence diffère selon le bras : la catégorie « {category} » représente {lowest} des évaluations dans le bras « {lowest_arm} » et {highest} dans le bras « {highest_arm} »."
    inflated: "C’est pourquoi le coefficient global peut dépasser celui de chaque bras : il récompense aussi la distinction entre les cas de bras différents."
    care: Leurs coefficients ne se comparent donc pas directement.
    shared: "La prévalence diffère selon le bras : les coefficients ne se comparent pas directement, et le coefficient global peut les dépasser tous."
  negative:
    clearly: "Le coefficient est négatif ({value}) : les évaluateurs s’accordent moins que ne le voudrait le hasard."
    unclear: "Le coefficient est négatif ({value}), mais les données restent compatibles avec un accord dû au seul hasard."
    reversed: Il convient de vérifier si le codage d’un évaluateur est inversé, ce qui expliquerait ces résultats.
    shared: "Le coefficient est négatif : les évaluateurs ne se sont pas accordés plus que ne le voudrait le hasard."
  borderline:
    text: "Le résultat est à la limite de la significativité : le test et l’intervalle {span} divergent sur l’existence d’un écart au hasard."
    shared: "Le résultat est à la limite de la significativité : le test et l’intervalle divergent sur l’existence d’un écart au hasard."
  rater_bias:
    text: "Les évaluateurs n’emploient pas les catégories aussi souvent l’un que l’autre ({p}) : {rater} attribue la catégorie « {category} » à {share} des cas, et {other} à {other_share}."
    shared: Les évaluateurs n’emploient pas les catégories aussi souvent l’un que l’autre, ce qui abaisse le kappa maximal qu’ils peuvent atteindre.
  raters_differ_in_level:
    text: "Le score moyen diffère selon l’évaluateur ({p})."
    others: "L’intervalle vaut pour ces évaluateurs ; pour d’autres du même profil, il serait de {others}."
    shared: "Le score moyen diffère selon l’évaluateur. Les intervalles valent pour ces évaluateurs, et seraient plus larges pour d’autres du même profil."
  proportional_bias:
    rises: "Il existe un biais proportionnel : plus le score est grand, plus l’écart {first} moins {second} se déplace vers les valeurs positives (pente de {slope}, {p}). L’écart moyen et ses limites décrivent donc surtout le milieu de l’étendue."
    falls: "Il existe un biais proportionnel : plus le score est grand, plus l’écart {first} moins {second} se déplace vers les valeurs négatives (pente de {slope}, {p}). L’écart moyen et ses limites décrivent donc surtout le milieu de l’étendue."
    shared: "Il existe un biais proportionnel : l’écart varie avec la grandeur du score. L’écart moyen et ses limites décrivent donc surtout le milieu de l’étendue."
  occasion_shift:
    text: "Les scores se décalent d’une séance à l’autre : l’écart {last} moins {first} est de {size} pour {raters} ({p}). Un décalage compte comme une erreur, intrajuge et interjuge ; inégal, il écarte aussi les moyennes des évaluateurs."
    shared: "Les scores se décalent d’une séance à l’autre. Un décalage compte comme une erreur, intrajuge et interjuge ; la section « Lectures répétées » les détaille."
  outlying_rater:
    text: "Sans l’évaluateur {rater}, {the} vaudrait {without} au lieu de {value}."
  raters_at_chance:
    text:
      one: "L’évaluateur {raters}, auteur de {share} des évaluations, ne s’accorde pas mieux avec les autres qu’au hasard."
      other: "Ces {n} évaluateurs, auteurs de {share} des évaluations, ne s’accordent pas mieux avec les autres qu’au hasard : {raters}."
    without: {one: "Sans cet évaluateur, {the} serait de {without} au lieu de {value}.", other: "Sans aucun d’eux, {the} serait de {without} au lieu de {value}."}
  missed_category:
    text: "Sur les {items} cas que la référence classe dans la catégorie « {category} », l’évaluateur {rater} n’en retrouve que {sensitivity}."
  main_confusion:
    text: "La confusion la plus coûteuse oppose les catégories « {first} » et « {second} » : {share} du désaccord."
    weighted: "La confusion la plus coûteuse oppose les catégories « {first} » et « {second} » : {share} du désaccord pondéré."
  below_clinical_floor:
    text: "Le kappa ({value}) est inférieur à 0,60, minimum admis par McHugh pour la recherche en santé. Qu’il suffise ici dépend du coût d’un désaccord."
    shared: Le kappa est inférieur à 0,60, minimum admis par McHugh pour la recherche en santé. Qu’il suffise ici dépend du coût d’un désaccord.
  inconclusive:
    above:
      one: "À estimation inchangée, un cas de plus pourrait suffire à montrer que la vraie valeur est au-dessus de ce seuil."
      other: "À estimation inchangée, il faudrait environ {n} cas de plus pour montrer que la vraie valeur est au-dessus de ce seuil."
    below:
      one: "À estimation inchangée, un cas de plus pourrait suffire à montrer que la vraie valeur est en dessous de ce seuil."
      other: "À estimation inchangée, il faudrait environ {n} cas de plus pour montrer que la vraie valeur est en dessous de ce seuil."
    shared: "L’intervalle contient le minimum exigé ou usuel : les données ne situent pas la vraie valeur par rapport à ce seuil."
    required: "L’intervalle contient le seuil exigé de {threshold}."
    usual: "L’intervalle contient {threshold}, un minimum usuel."
    near: "L’estimation en est si proche qu’il faudrait un échantillon bien plus grand pour savoir de quel côté se situe la vraie valeur."
    wide: "Il est trop large pour dire combien de cas de plus situeraient la vraie valeur par rapport à ce seuil."
    raters: "À chiffres inchangés, même cent fois plus de cas ne trancheraient pas : l’intervalle tient aussi compte des écarts de niveau entre évaluateurs, part que des cas de plus ne réduisent pas."
  small_sample:
    few: {one: "Le résultat repose sur un seul cas et reste très incertain.", other: "Avec seulement {n} cas, le résultat est incertain {span}."}
    unbounded: {one: "Le résultat repose sur un seul cas et reste très incertain.", other: "Avec seulement {n} cas, le résultat est incertain."}
    rare:
      one: "La catégorie {rare} concerne moins de cinq des cas comparés : l’accord à son sujet est mal connu."
      other: "Les catégories {rare} concernent chacune moins de cinq des cas comparés : l’accord à leur sujet est mal connu."
    shared: "Il y a moins de 50 cas, ou moins de cinq dans une catégorie : les estimations sont incertaines."
    shared_few: "Il y a moins de 50 cas : les estimations sont incertaines."
    shared_rare: "Une catégorie concerne moins de cinq cas : l’accord à son sujet est mal connu."
    no_width:
      one: "Le résultat repose sur un seul cas et reste très incertain."
      other: "L’intervalle est de largeur nulle, mais {n} cas ne suffisent pas à rendre le résultat certain."
    under_range:
      one: "Le résultat repose sur un seul cas et reste très incertain."
      other: "Avec seulement {n} cas, le résultat est incertain. La formule place la borne inférieure sous −1, ce qui signifie seulement que les données n’en fixent aucune qui soit utile."
  few_clusters:
    text:
      one: "Tous les cas appartiennent à une même grappe : aucun intervalle ne peut être donné."
      other: "L’intervalle ne repose que sur {n} grappes et reste approximatif."
    shared: Les intervalles reposent sur moins de 20 grappes et restent approximatifs.
  spans_bands:
    text: "L’intervalle {span} va d’{low} à {high}."
  wide_interval:
    text: "L’intervalle de Wald, bien plus étroit que celui du score, sous-estime ici l’incertitude."
  excluded_items:
    text: "Sur {n} cas, {why}."
    first_reading: "À la première lecture, où les évaluateurs sont comparés, {why}."
    repeated: "Parmi les cas, {why}."
    left_out: {one: Il est exclu du calcul du coefficient., other: Ils sont exclus du calcul du coefficient.}
    in_chance:
      one: Il est exclu de l’accord observé, mais son évaluation compte dans l’accord dû au hasard.
      other: Ils sont exclus de l’accord observé, mais une évaluation isolée compte dans l’accord dû au hasard.
    unrated: {one: "un n’a reçu aucune évaluation", other: "{n} n’ont aucune évaluation"}
    rated_once: {one: "un n’a été évalué qu’une fois", other: "{n} n’ont été évalués qu’une fois"}
    shared: Certains cas, incomplètement évalués, sont exclus du calcul de l’accord. Chaque résultat en donne le nombre.
    all: "Aucun cas n’a assez d’évaluations pour être comparé."
  unused_category:
    text:
      one: "La catégorie {categories} est déclarée mais n’a pas servi sur les cas comparés. Elle compte dans les pondérations, le PABAK et l’AC1, mais ne modifie pas le kappa non pondéré."
      other: "Les catégories {categories} sont déclarées mais n’ont pas servi sur les cas comparés. Elles comptent dans les pondérations, le PABAK et l’AC1, mais ne modifient pas le kappa non pondéré."
    shared: Certaines catégories déclarées n’ont pas servi sur les cas comparés. Elles comptent dans les pondérations, le PABAK et l’AC1, mais ne modifient pas le kappa non pondéré.
  constant_score:
    text:
      one: "L’évaluateur {raters} a donné le même score à tous les cas, et n’en distingue donc aucun."
      other: "Les évaluateurs {raters} ont chacun donné un seul score à tous leurs cas, et n’en distinguent donc aucun."
    shared: "Au moins un évaluateur a donné le même score à tous les cas, et n’en distingue donc aucun."

details:
  nothing: "Aucun cas n’a reçu ici deux évaluations : il n’y a pas d’accord à mesurer."
  agreed: "Sur {items}, l’accord observé est de {agreement}."
  scored: "La comparaison porte sur {items}."
  result: "{figures}, soit {band} selon {scale}."
  inflated: "{figures} : la réunion des bras gonfle cette valeur, qui ne reçoit aucun niveau."
  range: "de {low} à {high} pour {rater}"
  range_and_mean: "de {low} à {high} pour {rater} (moyenne de {mean}, écart type de {sd})"
  ranges: "Les scores vont {list}."
  matrix: "{place} : nombre de cas."
  coincidence: "{place} : coïncidences entre évaluations."
  axes: "En lignes : {rows} ; en colonnes : {columns}."
  heat_map: Plus une case est foncée, plus son effectif est grand ; les cases blanches sont vides.
  cells: "Toutes les cases non vides, ligne par ligne, avec le numéro de la colonne entre crochets :"
  largest_cells: "Les {shown} plus grandes des {all} cases non vides, ligne par ligne, avec le numéro de la colonne entre crochets (les résultats JSON les contiennent toutes) :"
  heat_map_largest: Seules les plus grandes cases sont colorées ; plus une case est foncée, plus son effectif est grand.
  cell_row: "{name} (total {total}) :"
  bland_altman: "{place} : graphique de Bland et Altman, {first} moins {second}. Traits : écart moyen et limites de concordance à 95 %."
  bland_altman_bands: "En grisé : leurs intervalles de confiance à {level}."
  bland_altman_means: "Les points comparent les moyennes de chaque évaluateur sur les séances ; les limites valent pour une mesure unique."
  axis: {difference: Écart, mean: Moyenne des deux scores}
  errors: "{place} : scores et erreur de mesure."
  mean_sd: "Moyenne (écart type), {rater}"
  sem: Erreur type de mesure (ETM)
  mdc: Changement minimal détectable (CMD)
  mean_difference: "Écart moyen, {first} moins {second}"
  lower: Limite inférieure de concordance à 95 %
  upper: Limite supérieure de concordance à 95 %
  mdc_note: "Deux scores d’un cas inchangé diffèrent de moins que le CMD 95 fois sur 100."
  sem_and_mdc: "L’erreur type de mesure est de {sem} et le changement minimal détectable de {mdc}."
  bias: "L’écart {first} moins {second} vaut en moyenne {bias} ; environ 95 % des écarts se situent entre {low} et {high}."
  bars:
    caption: Accord, hasard et coefficient.
    observed: Accord observé
    expected: Attendu par hasard
    observed_weighted: Observé, pondéré
    expected_weighted: Attendu, pondéré
  po: {exact: "Accord observé : {formula}", weighted: "Accord observé pondéré : {formula}"}
  pe: {exact: "Accord attendu par hasard : {formula}", weighted: "Accord attendu pondéré : {formula}"}
  mean_squares: "Carrés moyens : cas {items} ; évaluateurs {raters} ; résidu {error}"
  variances: variance d’erreur / variance totale
  these_raters: "L’IC à {level} reflète l’échantillonnage des cas et vaut pour ces évaluateurs."
  other_raters: "L’IC pour d’autres évaluateurs reflète aussi le choix des évaluateurs ; il est très large quand ils sont peu nombreux."
  f_interval: "L’IC de Fisher est celui de la plupart des logiciels : il suppose des scores de loi normale, et devient trop étroit s’ils sont asymétriques."
  coefficients: Coefficients et intervalles de confiance.
  categories: Accord par catégorie.
  categories_by_rater: Emploi des catégories par chaque évaluateur, et accord par catégorie.
  confusion: "« {first} » et « {second} », {share}"
  confusions: {one: "Seule confusion : {list} du désaccord.", other: "Principales confusions, en part du désaccord : {list}."}
  confusions_weighted: {one: "Seule confusion : {list} du désaccord.", other: "Principales confusions, en part du désaccord pondéré : {list}."}
  mcnemar: "Égalité des répartitions : test de McNemar, {test}."
  mcnemar_exact: "Égalité des répartitions : test exact de McNemar, {test}."
  stuart_maxwell: "Égalité des répartitions : test de Stuart-Maxwell, {test}."
  limits: Limites.
  icc_clusters: "Les degrés de liberté sont réduits pour tenir compte des grappes."

prevalence:
  lead: Prévalence.
  lead_scores: Dispersion des scores.
  single: "Toutes les évaluations des cas comparés relèvent de la catégorie « {top} » : ces cas ne permettent pas de savoir si les évaluateurs distinguent les catégories."
  equal: "Les catégories utilisées sont également fréquentes ({top_share} des évaluations chacune)."
  balanced: "Les catégories utilisées sont assez équilibrées, de {rare_share} des évaluations (« {rare} ») à {top_share} (« {top} »)."
  uneven: "Les catégories utilisées sont de fréquence inégale, de {rare_share} des évaluations (« {rare} ») à {top_share} (« {top} »), sans qu’aucune ne domine."
  dominant: "La catégorie « {top} » domine, avec {top_share} des évaluations."
  undefined: "La catégorie la plus fréquente est « {top} », avec {top_share} des évaluations."
  effect:
    plain: "Le hasard seul donnerait un accord de {chance}, pour un accord observé de {agreement}."
    dominant: "Le hasard seul donnerait alors un accord de {chance}, pour un accord observé de {agreement} : chaque désaccord pèse lourd sur le kappa."
    weighted: "Avec la pondération, le hasard seul donnerait un accord de {chance}, pour un accord observé de {observed}."
    other: "Selon le modèle de hasard du kappa non pondéré, cela donne un accord de {chance}, pour un accord observé de {agreement}."
  indices:
    binary: "L’indice de prévalence vaut {prevalence_index}, le PABAK {pabak} et l’AC1 {gwet_ac1}."
    two: "Le PABAK vaut {pabak} et l’AC1 {gwet_ac1}."
    many: "Le kappa de Brennan-Prediger vaut {brennan_prediger} et l’AC1 {gwet_ac1}."
  rare:
    never: "Les évaluateurs ne se sont jamais accordés sur la catégorie « {rare} » : {rare_agreement}."
    poor: "Sur la catégorie « {rare} », plus rare, l’accord n’est que de {rare_agreement}."
    fair: "Sur la catégorie « {rare} », plus rare, l’accord est de {rare_agreement}."
  margins:
    same: "Les deux évaluateurs emploient chaque catégorie aussi souvent l’un que l’autre : leurs répartitions autorisent un kappa de 1."
    bias: " (indice de biais de {index})"
    significant: ", écart significatif ({p})"
    differ: "La catégorie « {category} » est attribuée à {first_share} des cas par {first} et à {second_share} par {second}{bias}{test} ; leurs répartitions autorisent un kappa d’au plus {highest}."
    weighted: "La catégorie « {category} » est attribuée à {first_share} des cas par {first} et à {second_share} par {second}{bias}{test} ; leurs répartitions autorisent un kappa non pondéré d’au plus {highest}."
  stakes: "Ces chiffres sont à mettre en regard du coût d’un désaccord : {stakes}."
  spread: "L’écart type des scores est de {sd} et l’erreur type de mesure de {sem}. La même erreur donnerait un coefficient plus bas sur des cas plus homogènes."
  sets: "Deux évaluations tirées au hasard porteraient la même combinaison d’étiquettes dans {chance} des cas, pour un accord observé de {agreement}. Sur les combinaisons exactes, une seule étiquette d’écart compte comme un désaccord entier."
  overlap: "Deux évaluations tirées au hasard porteraient la même combinaison d’étiquettes dans {chance} des cas, pour un accord observé de {agreement}. Ces deux chiffres ne comptent aucun accord partiel."

overlap:
  lead: Accord partiel.
  values: "L’alpha vaut {exact} sur les combinaisons exactes, {masi} avec la distance MASI et {jaccard} avec celle de Jaccard."
  credit: "Jaccard crédite deux combinaisons différentes de la part de leurs étiquettes qui leur est commune ; MASI accorde les deux tiers de ce crédit si l’une contient l’autre, et le tiers sinon."
  too_many_sets: "L’alpha vaut {exact} sur les combinaisons exactes. Il n’est pas calculé avec les distances MASI et de Jaccard, qui créditent les combinaisons qui se recoupent, car celles à comparer sont trop nombreuses."

comparisons:
  no_test: Les bras ne peuvent pas être testés ensemble, trop peu d’entre eux ayant un coefficient assorti d’une erreur type.
  independent: Les bras portent sur des cas distincts et sont traités comme indépendants.
  paired: Les bras ont des cas ou des grappes en commun, ce dont les comparaisons tiennent compte.
  arms: Différences de coefficient entre les bras.
  unadjusted: Les intervalles ne sont pas ajustés sur le nombre de comparaisons.
  trend: "Coefficient de chaque tour, avec son intervalle de confiance à {level} ({name})."
  rounds: Résultat de chaque tour et variation depuis le tour précédent. Les tours ne sont jamais cumulés.
  earlier: {one: "Un tour antérieur figure dans le fichier de résultats.", other: "{n} tours antérieurs figurent dans le fichier de résultats."}
  minus: "« {second} » moins « {first} »"

raters:
  profiles: Chaque évaluateur face aux autres.
  weakest: "Évaluateurs dont le κ contre les autres est le plus bas."
  weakest_scores: "Évaluateurs qui s’écartent le plus des autres."
  without: "Avec tous les évaluateurs, {the} vaut {whole}."
  crowd: "Sur {of} évaluateurs, {n} ont au moins {enough} cas en commun avec d’autres. Leur accord médian avec les autres est de {middle}, et la moitié d’entre eux se situent entre {low} et {high}. Le fichier de résultats les recense tous."
  crowd_scores: "Sur {of} évaluateurs, {n} ont au moins {enough} cas en commun avec d’autres. Leur écart absolu médian aux autres est de {middle}, et la moitié d’entre eux se situent entre {low} et {high}. Le fichier de résultats les recense tous."
  no_pairs: Avec autant d’évaluateurs ou de catégories, les paires d’évaluateurs ne sont pas détaillées.
  pairs: "Évaluateurs deux à deux, sur leurs cas communs ({name})."
  heat_map: "Chaque paire d’évaluateurs : {name}, de {low} (le plus clair) à {high} (le plus foncé). Une case blanche est sans valeur."
  heat_map_figures: "Chaque paire d’évaluateurs : {name}, au-dessus du nombre de cas communs. Une case blanche est sans valeur."
  reference: "Chaque évaluateur face à la référence, {reference} : {name}."
  reference_weakest: "Évaluateurs qui s’accordent le moins avec la référence, {reference} : {name}."
  positive: "Sensibilité et spécificité pour la catégorie « {category} », avec leurs intervalles à {level}."
  accuracy: "Sensibilité et spécificité par rapport à la référence, par catégorie, avec leurs intervalles à {level}."
  accuracy_lowest: "Sensibilités les plus basses par rapport à la référence, parmi celles qui portent sur au moins cinq cas, avec leurs intervalles à {level}. Le fichier de résultats les contient toutes."
  cut: "Sont listés les {most} plus faibles parmi ceux dont n atteint {enough}. Ceux qui ont moins de cas ne sont pas classés."
  two_cuts: "Sont listés les {most} plus faibles parmi ceux dont n atteint {enough}, et les {few} plus faibles parmi ceux dont n atteint {handful}. Ceux qui ont moins de cas ne sont pas classés."
  pooled: "Les coefficients ci-dessous réunissent les bras, ce qui les gonfle : ils ne servent qu’à comparer les évaluateurs."
  unit: "Les scores et les écarts sont en {unit}."
  first_reading: Première lecture seulement.
  many_arms: "Trop nombreux pour être détaillés, les bras sont ici réunis ; le fichier de résultats les donne un à un."

scale:
  stakes: "Le niveau suffisant dépend du coût d’un désaccord : 0,60 peut être trop peu pour un diagnostic, et satisfaisant pour un codage qualitatif difficile."
  bands: "{scale}, pour des valeurs arrondies à {places} décimales."
  gapless: "{scale}, pour des valeurs non arrondies."
  interval: "Cette échelle se lit aux deux bornes de l’intervalle : les niveaux qu’un intervalle atteint sont en gras."
  results: "{n} résultats"
  mchugh: Lecture de McHugh, proposée pour la recherche en santé.
  reliable: "La part de données fiables suit sa règle empirique, le carré du kappa."
  dagger: † Une catégorie domine.
  stakes_in_general: "Le niveau suffisant dépend du coût d’un désaccord."

methods:
  frequency: Chaque ligne représente autant de cas que l’indique son effectif.
  export: Chaque réponse de l’export compte pour une ligne.
  each_arm: Chaque ligne est comptée une fois par bras.
  each_round: Chaque ligne est comptée une fois par tour.
  each_occasion: Chaque ligne est comptée une fois par séance.
  kept_mean: Les mesures répétées d’un cas par un même évaluateur ont été remplacées par leur moyenne.
  data_lead: Données.
  counts: {one: "Les données sont un tableau d’effectifs portant sur {items} cas.", other: "Les données sont {n} tableaux d’effectifs portant au total sur {items} cas."}
  all_rows: {one: "Une ligne a été lue et retenue.", other: "Les {n} lignes lues ont toutes été retenues."}
  rows: "Lignes lues : {n} ; retenues : {kept} ; écartées : {aside}."
  all_rounds: Ces effectifs couvrent tous les tours.
  changed_later:
    one: "Une ligne d’un export ultérieur ajoute ou modifie une évaluation d’un tour antérieur. Elle n’est pas prise en compte : chaque tour conserve ses évaluations d’origine."
    other: "Dans des exports ultérieurs, {n} lignes ajoutent ou modifient des évaluations d’un tour antérieur. Elles ne sont pas prises en compte : chaque tour conserve ses évaluations d’origine."
  hidden: {one: "Une ligne masquée du classeur a aussi été lue.", other: "Les {n} lignes masquées du classeur ont aussi été lues."}
  unanalysed:
    text: "L’export contient aussi des réponses qui n’ont pas été analysées : {what}."
    regions: {one: "un segment, une région ou un cadre", other: "{n} segments, régions ou cadres"}
    questions: {one: "une réponse à une autre question", other: "{n} réponses à d’autres questions"}
  aside:
    not_rated: {one: "une ligne de la référence dont le cas n’a pas été évalué", other: "{n} lignes de la référence dont les cas n’ont pas été évalués"}
    empty: {one: "une ligne vide", other: "{n} lignes vides"}
    filtered: "{n} par le filtre sur {columns}"
    other_raters: "{n} d’évaluateurs extérieurs à l’étude"
    candidates: {one: "une ligne évaluée seulement par un candidat", other: "{n} lignes évaluées seulement par des candidats"}
    skipped: {one: "une annotation passée", other: "{n} annotations passées"}
    drafts: {one: "un brouillon", other: "{n} brouillons"}
    predictions: {one: "une prédiction de modèle", other: "{n} prédictions de modèle"}
    reviews: {one: "une décision d’arbitrage", other: "{n} décisions d’arbitrage"}
    merged: {one: "une ligne d’un enregistrement fusionné", other: "{n} lignes d’enregistrements fusionnés"}
    other_forms: {one: "une ligne d’un autre formulaire ou événement", other: "{n} lignes d’autres formulaires ou événements"}
    unscreened: {one: "une référence sans décision", other: "{n} références sans décision"}
    other_stages: {one: "une série de décisions d’une autre étape de sélection", other: "{n} séries de décisions d’une autre étape de sélection"}
    exported_twice: {one: "une annotation exportée en double", other: "{n} annotations exportées en double"}
    notes: {one: "une ligne de notes sous le tableau", other: "{n} lignes de notes sous le tableau"}
    earlier_rounds: {one: "une ligne reprise d’un autre tour", other: "{n} lignes reprises d’un autre tour"}
    changed_later: {one: "une ligne ajoutée ou modifiée après son tour", other: "{n} lignes ajoutées ou modifiées après leur tour"}
    regions: {one: "un enregistrement ne contenant que des segments, des régions ou des cadres", other: "{n} enregistrements ne contenant que des segments, des régions ou des cadres"}
  merge: "« {label} » en « {category} » ({n})"
  recoded: "Des évaluations ont été recodées : {merges}."
  recoded_in: "Pour la variable « {variable} », des évaluations ont été recodées : {merges}."
  tally:
    averaged: "{used} moyennes retenues, pour {places} cases (vides ou marquées manquantes : {missing})"
    only: "Bilan des évaluations : {tally}."
    each: "Bilan des évaluations, pour chaque variable : {tally}."
    plain: "{used} retenues sur {places} cases (vides ou marquées manquantes : {missing})"
    repeats: "{used} retenues sur {places} cases (vides ou marquées manquantes : {missing} ; doublons écartés : {repeats})"
    whole: "{used} retenues, aucune manquante"
  account: Devenir des évaluations dans les lignes retenues.
  kept_first: Quand un évaluateur a évalué un cas plusieurs fois, la première évaluation a été retenue.
  kept_last: Quand un évaluateur a évalué un cas plusieurs fois, la dernière évaluation a été retenue.
  choice_lead: Coefficients.
  choice:
    anonymous:
      fleiss_kappa: "Le kappa de Fleiss ne demande pas de connaître les évaluateurs : il retranche l’accord que l’emploi global des catégories donnerait par hasard. L’alpha de Krippendorff, donné en regard, accorde le même poids à chaque évaluation plutôt qu’à chaque cas. Rien ne peut être dit d’un évaluateur en particulier."
      icc: "Le CCI(1,1) convient à des scores dont on ne connaît pas les auteurs : tout écart entre deux scores d’un cas compte comme un désaccord. Rien ne peut être dit d’un évaluateur en particulier."
    own: "La configuration de l’étude retient {the} comme coefficient principal."
    cohen_kappa: "Le kappa de Cohen convient à deux évaluateurs classant les mêmes cas : il retranche l’accord que donnerait par hasard l’emploi des catégories propre à chacun."
    fleiss_kappa: "Le kappa de Fleiss convient à plus de deux évaluateurs, même si tous ne voient pas chaque cas : il retranche l’accord que donnerait par hasard leur emploi commun des catégories. L’alpha de Krippendorff, donné en regard, accorde le même poids à chaque évaluation plutôt qu’à chaque cas."
    icc: "Le CCI(2,1) compte un décalage constant entre évaluateurs comme un désaccord, contrairement au CCI(3,1). Les CCI utilisent tous les cas cotés par au moins deux évaluateurs."
    sets: "Un cas peut recevoir plusieurs étiquettes. L’alpha sur les combinaisons exactes compte toute différence comme un désaccord ; chaque étiquette est ensuite analysée comme présente ou absente."
    coincidence: "Dans une matrice de coïncidences, chaque évaluation répartit une unité entre les autres évaluations du même cas ; un cas plus souvent évalué y pèse davantage que dans l’accord observé."
    companions: "Le PABAK (ou kappa de Brennan-Prediger) et l’AC de Gwet dépendent moins de la prévalence ; ils complètent le kappa sans le remplacer."
    reference: "La référence, {reference}, est exclue de l’accord entre évaluateurs."
    only_rater: "Il n’y a qu’un évaluateur en plus de la référence, {reference} : l’accord est donc mesuré entre eux deux."
    specific: "L’accord spécifique est la probabilité qu’un second évaluateur confirme une catégorie."
  weights:
    lead: Pondération.
    linear: "Avec la pondération linéaire, le crédit accordé à une réponse voisine décroît en proportion de la distance entre les catégories, {spacing}."
    quadratic: "Avec la pondération quadratique, le crédit accordé à une réponse voisine décroît avec le carré de la distance entre les catégories, {spacing}."
    custom: "L’étude fixe ses propres poids d’accord."
    equal: supposées équidistantes dans l’ordre déclaré
    scores: "cotées {scores}"
    table: Poids d’accord de l’étude.
  intervals_lead: Intervalles et tests.
  intervals:
    score: "L’intervalle du score réunit toutes les valeurs que les données ne rejettent pas. Sur de petits échantillons, il tient mieux son niveau que l’intervalle de Wald (estimation ± un multiple de l’erreur type), donné par la plupart des logiciels."
    shifted_score: "Les intervalles des kappas de Conger et de Light sont adaptés de celui d’un kappa voisin."
    wald: "Les intervalles de Wald (estimation ± un multiple de l’erreur type) tendent à être trop étroits sur de petits échantillons et près de 1."
    simple: "L’intervalle du kappa de Cohen utilise son erreur type approchée, qui suppose connu l’accord dû au hasard."
    wilson: "L’accord observé est assorti de l’intervalle de Wilson."
    f: "Les intervalles du CCI fondés sur la loi de Fisher supposent des scores de loi normale, et sont trop étroits si ceux-ci sont asymétriques."
    jackknife: "Les intervalles par jackknife sont calculés sur le z de Fisher et ne supposent aucune loi particulière."
    skew_jackknife: "Les intervalles du CCI et des erreurs de mesure sont obtenus par jackknife sur une échelle logarithmique ; leur borne supérieure tient compte de l’asymétrie des scores."
    null_test: "z et p testent l’hypothèse d’un accord dû au seul hasard, avec l’erreur type sous cette hypothèse ; un p faible ne signifie pas un bon accord."
    clusters: "Lorsque les cas sont en grappes ou évalués dans plusieurs bras, intervalles et tests reposent sur une variance robuste à ce regroupement, qui ne resserre jamais un intervalle."
    mover: "L’intervalle d’une différence est construit à partir des deux intervalles (méthode MOVER)."
    homogeneity: "Le test global compare les bras sur une échelle qui stabilise la variance."
  limits_lead: Limites.
  limits: "L’accord n’est pas la validité : des évaluateurs peuvent s’accorder et se tromper. Les niveaux sont des conventions. Un coefficient dépend de la diversité des cas : des valeurs issues de populations différentes ne se comparent pas directement."
  more_files: {one: "Un fichier antérieur est recensé dans le fichier de résultats.", other: "{n} fichiers antérieurs sont recensés dans le fichier de résultats."}
  file: "fichier {n}"
  unnamed: "Les fichiers numérotés sont ceux que la configuration ne nomme pas ; le fichier de résultats les nomme, dans cet ordre."
  aliases: "Des lettres désignent, dans leur ordre d’apparition, les évaluateurs que la configuration ne nomme pas ; la correspondance figure dans le fichier de résultats."
  version: "Rapport produit avec interjuge {version}."

workbook:
  item: Cas
  round: Tour
  arm: Bras
  variable: Variable
  ratings: Évaluations
  source: "Fichier:ligne"
  disagreement: Désaccord (0 à 1)
  decision: Décision
  majority: Majorité
  mean: Moyenne
  note: Remarque
  changed: "Les évaluations ont changé depuis la décision « {decision} »."
  none: "Aucun désaccord n’est en suspens."
  sheets: {open: Désaccords, labels: Étiquettes, raters: Évaluateurs, lists: Listes}
  capped:
    open: "Seuls les {shown} premiers des {n} cas en suspens sont listés. Les suivants viendront à mesure que ceux-ci seront tranchés."
    labels: "Seules les {shown} premières des {n} étiquettes sont listées. La sortie labels les donne toutes."
    raters: "Seules les {shown} premières des {n} lignes sont listées. Le fichier de résultats les donne toutes."

team:
  lead: Équipe.
  joined: "Arrivée au tour « {round} » : {raters}."
  left: "Aucune évaluation au tour « {round} » : {raters}."
  at_chance: Pas mieux que le hasard
  table:
    labels: "kappa de chaque évaluateur avec les autres, tour par tour, et nombre de cas."
    scores: "écart absolu moyen de chaque évaluateur aux autres, tour par tour, et nombre de cas."

conflicts:
  lead: Désaccords.
  count:
    none: "Aucun cas n’a donné lieu à un désaccord."
    single: {one: "Sur {items}, un seul désaccord (cas dont les évaluations différaient) a été relevé.", other: "Sur {items}, {n} désaccords (cas dont les évaluations différaient) ont été relevés."}
    several: {one: "Sur {variables} variables, un seul désaccord (cas dont les évaluations différaient pour une variable) a été relevé.", other: "Sur {variables} variables, {n} désaccords (cas dont les évaluations différaient pour une variable) ont été relevés."}
  outcome: "Parmi eux, {parts}{majority}."
  settled: {one: un a été tranché par une décision, other: "{n} ont été tranchés par une décision"}
  open: {one: un restait en suspens, other: "{n} restaient en suspens"}
  superseded: {one: un a été réévalué à un tour ultérieur, other: "{n} ont été réévalués à un tour ultérieur"}
  all_settled: {one: Il a été tranché par une décision., other: Tous ont été tranchés par une décision.}
  all_open: {one: "Il restait en suspens{majority}.", other: "Aucun n’a été tranché par une décision : tous restaient en suspens{majority}."}
  none_open: Aucun ne restait en suspens.
  majority: {one: " (dont un avec une étiquette majoritaire)", other: " (dont {n} avec une étiquette majoritaire)"}
  before: L’accord a été mesuré sur les évaluations antérieures à toute décision.
  rounds: {one: "Sur les {rounds} tours, on compte {n} désaccord.", other: "Sur les {rounds} tours, on compte {n} désaccords."}
  stale:
    one: "Une décision est caduque, les évaluations de son cas ayant changé depuis ; le classeur le présente de nouveau."
    other: "{n} décisions sont caduques, les évaluations de leurs cas ayant changé depuis ; le classeur les présente de nouveau."
  table: "Désaccords : cas dont les évaluations diffèrent."
  columns: {"n": Cas comparés, count: Désaccords, settled: Tranchés, open: En suspens}

trial:
  heading: Candidats face au panel
  verdicts: {as_good: aussi bon, worse: moins bon, inconclusive: non concluant}
  in_arm: "{name} dans le bras « {arm} »"
  entries: "{n} cas (comptés une fois dans chacun de leurs bras)"
  counted: "Sur {n} comparaisons d’un candidat au panel, le verdict est « aussi bon » pour {as_good}, « moins bon » pour {worse} et « non concluant » pour {inconclusive}."
  present:
    as_good: {one: "Le candidat {names} fait aussi bien que le panel, à une marge de {margin} près.", other: "Les candidats {names} font aussi bien que le panel, à une marge de {margin} près."}
    worse: {one: "Le candidat {names} fait moins bien que le panel.", other: "Les candidats {names} font moins bien que le panel."}
    inconclusive: "Pour {names}, la comparaison au panel ne permet pas de conclure."
    poor_panel: "Rien ne montre toutefois que le panel lui-même s’accorde mieux qu’au hasard."
    guessers: "Le panel compte toutefois des évaluateurs qui ne font pas mieux que le hasard : il est donc facile à égaler."
  past:
    as_good: {one: "Le candidat {names} s’accordait avec le panel aussi bien que ses membres entre eux, à une marge de {margin} près.", other: "Les candidats {names} s’accordaient avec le panel aussi bien que ses membres entre eux, à une marge de {margin} près."}
    worse: {one: "Le candidat {names} s’accordait moins bien avec le panel que ses membres entre eux.", other: "Les candidats {names} s’accordaient moins bien avec le panel que ses membres entre eux."}
    inconclusive: "Pour {names}, la comparaison au panel ne permettait pas de conclure."
    poor_panel: "Rien ne montrait toutefois que le panel lui-même s’accordait mieux qu’au hasard."
    guessers: "Le panel comptait toutefois des évaluateurs qui ne faisaient pas mieux que le hasard : il était donc facile à égaler."
  range:
    agreement: "Les kappas des candidats avec le panel allaient de {low} à {high}."
    reliability: "Les CCI des candidats avec le panel allaient de {low} à {high}."
  figures:
    agreement: "Sur {items}, le kappa entre {name} et le panel était de {own}, contre {panel} au sein du panel, soit une différence de {gap}."
    reliability: "Sur {items}, le CCI entre {name} et le panel était de {own}, contre {panel} au sein du panel, soit une différence de {gap}."
  constant: Ce candidat a donné la même réponse à tous les cas.
  partial: {one: "Le candidat {names} n’a évalué que {share} des cas comparés, et n’a été jugé que sur ceux-là.", other: "Les candidats {names} n’ont évalué que {share} des cas comparés, et n’ont été jugés que sur ceux-là."}
  ranks: "Ses corrélations avec la moyenne du panel étaient de {spearman} (ρ de Spearman) et de {kendall} (τ-b de Kendall)."
  alt_test:
    passed: "Il a réussi le test de l’annotateur de substitution, avec un taux de victoires de {rate} et une probabilité d’avantage de {advantage}."
    failed: "Il a échoué au test de l’annotateur de substitution, avec un taux de victoires de {rate} et une probabilité d’avantage de {advantage}."
  methods:
    apart:
      one: Le candidat, exclu du calcul de l’accord du panel, a été comparé à celui-ci sur les cas évalués par lui et par au moins deux membres.
      other: Chaque candidat, exclu du calcul de l’accord du panel, a été comparé à celui-ci sur les cas évalués par lui et par au moins deux membres.
    agreement: "Son kappa, calculé sur toutes les paires qu’il forme avec un membre, a été comparé à l’accord du panel sur les mêmes cas, mesuré par {the}."
    reliability: "Son CCI d’accord absolu, calculé sur toutes les paires qu’il forme avec un membre, a été comparé à celui du panel sur les mêmes cas, mesuré par {the}."
    interval:
      score: La différence a son propre intervalle du score.
      wald: La différence a un intervalle de Wald.
      mover: L’intervalle de la différence a été obtenu par la méthode MOVER (Zou et Donner, 2008).
    verdict: "Un candidat était jugé aussi bon que le panel si la borne inférieure de cet intervalle dépassait {limit} ; sinon, moins bon si sa borne supérieure était négative."
    constant: "Un candidat ayant donné la même réponse à tous les cas était jugé moins bon, quel que soit l’intervalle, dès lors que la valeur du panel était positive."
    alt_test: "Le test de l’annotateur de substitution (alternative annotator test, Calderon et al., 2025) a été appliqué avec ε = {epsilon} et un taux de fausses découvertes de 5 %."
  absent:
    one: "Le candidat {names} n’a évalué aucun de ces cas avec deux membres du panel."
    other: "Les candidats {names} n’ont évalué aucun de ces cas avec deux membres du panel."
  figure: "Accord de chaque candidat avec le panel (losange) et accord du panel sur les mêmes cas (trait et bande gris), avec leurs intervalles de confiance à {level}."
  drawn: "Seuls les {shown} premiers des {n} sont tracés ; les tableaux les donnent tous."
  table: "chaque candidat face au panel, avec les intervalles de confiance à {level}."
  beside: "autres mesures des candidats. Aucune n’entre dans le verdict."
  wins: "{wins} sur {raters}"
  columns:
    candidate: Candidat
    "n": "n"
    own: Avec le panel
    panel: Au sein du panel
    difference: Différence
    verdict: Verdict
    majority: {agreement: Avec la majorité, reliability: Avec la moyenne du panel}
    spearman: ρ de Spearman
    kendall: τ-b de Kendall
    winning_rate: Taux de victoires
    advantage: Probabilité d’avantage
  notes:
    agreement: "Avec le panel : kappa sur toutes les paires formées du candidat et d’un membre. Au sein du panel, sur les mêmes cas : {name}."
    reliability: "Avec le panel : CCI sur toutes les paires formées du candidat et d’un membre. Au sein du panel, sur les mêmes cas : {name}."
    verdict: "Aussi bon : la borne inférieure de la différence dépasse {limit}. Sinon, moins bon : sa borne supérieure est négative."
    constant: "Une même réponse pour tous les cas ne vaut jamais le panel ; c’est ce que donne {names}."
    majority:
      agreement: "Avec la majorité : {name}, sur les n cas où une étiquette réunit plus de la moitié des évaluations du panel."
      reliability: "Avec la moyenne du panel : {name}."
    ranks: Les corrélations de rang sont calculées avec la moyenne du panel.
    alt_test: "Le test de l’annotateur de substitution (ε = {epsilon}) est réussi à partir d’un taux de victoires de 0,50 : c’est la part des évaluateurs que le candidat pourrait remplacer. Il ne tient pas compte du hasard : un candidat qui donne toujours l’étiquette la plus courante peut le réussir."
    untested: "Le test de l’annotateur de substitution demande un évaluateur ayant vu {least} de ces cas."

design:
  between_raters: "{the} entre évaluateurs"
  banded: "{value}, indiquant {band}"
  subset: {whole: ", sur {items} en relecture", each_arm: ", sur {items} en relecture dans chaque bras"}
  headings: {occasions: Lectures répétées, groups: Groupes d’évaluateurs}
  summary:
    between: "Pour « {name} », le {symbol} est de {between} entre évaluateurs{bands}."
    both: "Pour « {name} », le {symbol} est de {between} entre évaluateurs{bands}, et de {within} chez un même évaluateur."
    over_arms: Les fourchettes couvrent les différents bras.
    intra:
      agreement:
        all: "Chez un même évaluateur{items}, {name} vaut en moyenne {values}."
        some: "Chez les {raters} évaluateurs qui ont relu{items}, {name} vaut en moyenne {values}."
        one: "Chez l’évaluateur {rater}, seul à avoir relu{items}, {name} vaut {values}."
      reliability:
        all: "Chez un même évaluateur{items}, le CCI vaut {values}."
        some: "Chez les {raters} évaluateurs qui ont répété la mesure{items}, le CCI vaut {values}."
        one: "Chez l’évaluateur {rater}, seul à avoir répété la mesure{items}, le CCI vaut {values}."
  table:
    caption: "Principaux résultats, avec leurs intervalles de confiance à {level}."
    "n": "n = {n}"
    inter: Interjuge
    all_raters: Interjuge, tous évaluateurs
    within: "Au sein de « {group} »"
    between: "Entre « {first} » et « {second} »"
    intra: Intrajuge, ensemble
    intra_of: "Intrajuge, {rater}"
    errors: "ETM : erreur type de mesure ; CMD : changement minimal détectable, à 95 %."
    notes:
      inter: "Interjuge : {names}."
      within: "Au sein d’un groupe : {names}."
      between: "Entre groupes : {names}."
      intra: "Intrajuge : {names}."
      first_reading: "Pour les catégories, les évaluateurs sont comparés à la première lecture, et la valeur d’ensemble est la moyenne des leurs."
  occasions:
    caption: {agreement: accord de chaque évaluateur avec lui-même., reliability: fidélité de chaque évaluateur d’une séance à l’autre.}
    note:
      agreement: "Chaque évaluateur : {intra} ; ensemble : moyenne de leurs valeurs. Interjuge : {inter}, à la première lecture."
      reliability: "Chaque évaluateur, et ensemble : {intra}. Interjuge : {inter}."
    difference: Intrajuge moins interjuge
    left_out:
      one: "La moyenne exclut {raters}, dont la valeur n’est pas définie."
      other: "La moyenne exclut {raters}, dont les valeurs ne sont pas définies."
    many: "Les évaluateurs sont trop nombreux pour être détaillés ; le fichier de résultats les donne un à un."
    none: Aucun évaluateur n’a évalué un cas deux fois.
    shifts: "décalage entre les séances, {second} moins {first}."
  groups:
    caption: {agreement: accord au sein des groupes d’évaluateurs et entre eux., reliability: fidélité au sein des groupes d’évaluateurs et entre eux.}
    members: "Groupe « {group} » : {raters}."
    others:
      one: "L’évaluateur {raters} n’est dans aucun groupe et ne compte que dans l’ensemble."
      other: "Les évaluateurs {raters} ne sont dans aucun groupe et ne comptent que dans l’ensemble."
  wording:
    intra:
      agreement:
        all: "L’accord intrajuge, mesuré par {name} et moyenné sur les évaluateurs{items}, était de {values}."
        some: "L’accord intrajuge, mesuré par {name} et moyenné sur {raters} des évaluateurs{items}, était de {values}."
        one: "L’accord intrajuge, mesuré par {name} chez un seul évaluateur{items}, était de {values}."
      reliability:
        all: "La fidélité intrajuge, mesurée par un CCI commun aux évaluateurs{items}, était de {values}."
        some: "La fidélité intrajuge, mesurée par un CCI commun à {raters} des évaluateurs{items}, était de {values}."
        one: "La fidélité intrajuge, mesurée par un CCI chez un seul évaluateur{items}, était de {values}."
    raters: "Les valeurs individuelles allaient de {low} à {high}."
    sem: "Chez un même évaluateur, l’erreur type de mesure était de {sem} ; le changement minimal détectable était de {mdc}."
    gap: "La différence entre les valeurs intrajuge et interjuge était de {values}."
    gap_to: "La différence entre la valeur intrajuge et {the} entre évaluateurs était de {values}."
    within:
      agreement: "L’accord entre les {raters} du groupe « {group} » était de {values}."
      reliability: "La fidélité entre les {raters} du groupe « {group} » était de {values}."
    between:
      agreement: "L’accord entre les groupes « {first} » et « {second} » était de {values}."
      reliability: "La fidélité entre les groupes « {first} » et « {second} » était de {values}."
    group_gap: "La différence, « {second} » moins « {first} », était de {values}."
    accuracy: "Par rapport à la référence, la sensibilité pour « {category} » était de {sensitivity} et la spécificité de {specificity}{who}."
    by_rater: ", selon l’évaluateur"
    accuracy_in_arm: "Par rapport à la référence, dans le bras « {arm} », la sensibilité pour « {category} » était de {sensitivity} et la spécificité de {specificity}{who}."
  methods:
    occasions: "Les évaluations ont eu lieu en {occasions} séances."
    averaged:
      even: "Chaque score analysé était la moyenne de {most} mesures d’un même évaluateur lors d’une même séance."
      uneven: "Chaque score analysé était la moyenne de {fewest} à {most} mesures d’un même évaluateur lors d’une même séance."
    first_reading: "Les évaluateurs ont été comparés entre eux à la première lecture."
    all_readings: "Les résultats interjuges utilisent toutes les séances et valent pour une seule."
    intra:
      agreement:
        several: "L’accord intrajuge a été mesuré par {the} pour chaque évaluateur ayant relu, puis moyenné."
        one: "Un seul évaluateur a relu ; son accord intrajuge a été mesuré par {the}."
      reliability:
        several: "La fidélité intrajuge était la part de la variance des scores d’un évaluateur qui ne changeait pas d’une séance à l’autre, estimée sur les évaluateurs ayant répété la mesure (d’après Eliasziw et al., 1994) ; comme son ETM, elle compte un décalage entre séances comme une erreur."
        one: "Un seul évaluateur a répété la mesure. La fidélité intrajuge était la part de la variance de ses scores qui ne changeait pas d’une séance à l’autre (d’après Eliasziw et al., 1994) ; comme son ETM, elle compte un décalage entre séances comme une erreur."
    pooled_interval:
      score: "L’intervalle de cette moyenne est adapté de l’intervalle du score et tient compte des cas communs aux évaluateurs."
      wald: "Cette moyenne a un intervalle de Wald, qui tient compte des cas communs aux évaluateurs."
    left_out:
      one: "La valeur d’un évaluateur, non définie, a été exclue de la moyenne."
      other: "Les valeurs de {n} évaluateurs, non définies, ont été exclues de la moyenne."
    within:
      agreement: "L’accord au sein d’un groupe d’évaluateurs a été mesuré par {the}."
      reliability: "La fidélité au sein d’un groupe d’évaluateurs a été mesurée par {the}."
    between:
      agreement: "L’accord entre deux groupes a été mesuré par {the} (Schouten, 1982), sur les paires formées d’un évaluateur de chacun."
      reliability: "La fidélité entre deux groupes a été mesurée par {the}, sur les paires formées d’un évaluateur de chacun."
    differences: "Les intervalles des différences ont été obtenus par la méthode MOVER (Zou et Donner, 2008), en tenant compte des cas communs aux deux valeurs."

retest:
  title: Fidélité test-retest
  team:
    table: {labels: "κ de chaque séance avec les autres, tour par tour, et nombre de cas.", scores: "écart absolu moyen de chaque séance aux autres, tour par tour, et nombre de cas."}
    lead: Séances.
    joined: "Au tour « {round} » s’ajoutent : {raters}."
    left: "Au tour « {round} » manquent : {raters}."
  format: {inset: "{text}"}
  headings: {raters: Séances}
  names: {raters: séances}
  columns:
    rater: Séance
    bias: Séance moins les autres
    without: Coefficient sans elle
    from_reference: Séance moins référence
  coefficients:
    icc_1_k: {the: "le coefficient de corrélation intraclasse CCI(1,k) (un facteur aléatoire, accord absolu, moyenne des séances)"}
    icc_2_1:
      name: "CCI(2,1) : deux facteurs, accord absolu, mesure unique"
      the: "le coefficient de corrélation intraclasse CCI(2,1) (modèle à deux facteurs, accord absolu, mesure unique)"
    icc_2_k:
      name: "CCI(2,k) : deux facteurs, accord absolu, mesure moyenne"
      the: "le coefficient de corrélation intraclasse CCI(2,k) (modèle à deux facteurs, accord absolu, moyenne des séances)"
    icc_3_k: {the: "le coefficient de corrélation intraclasse CCI(3,k) (modèle mixte à deux facteurs, cohérence, moyenne des séances)"}
  design:
    table:
      inter: Test-retest
      notes: {inter: "Coefficient : {names}."}
    wording: {by_rater: ", selon la séance"}
  wording:
    short:
      sets: "les mêmes étiquettes exactement ont été choisies sur {the_raters} dans {agreement} des comparaisons ; le coefficient {name} valait {value}, {verdict}."
      two: "l’accord test-retest observé entre {the_raters} était de {agreement} ; le coefficient {name} valait {value}, {verdict}."
      many: "l’accord test-retest observé entre {the_raters}, prises deux à deux, était de {agreement} ; le coefficient {name} valait {value}, {verdict}."
      scores: "la fidélité test-retest entre {the_raters}, mesurée par {the}, était de {value}, {verdict}."
    undefined:
      too_sparse: "{the} n’est pas défini, car chaque séance compte trop peu de cas pour que son niveau puisse être retranché."
      undefined_pair: "l’accord observé était de {agreement} ; {the} n’est pas défini, car une seule catégorie a servi lors de deux des séances."
    full:
      categories: "l’accord test-retest sur le classement de {items} en {categories} catégories, lors de {raters}, a été évalué par {the}."
      label: "l’accord test-retest sur sa présence pour {items}, lors de {raters}, a été évalué par {the}."
      sets: "l’accord test-retest sur la combinaison exacte d’étiquettes attribuée à {items}, lors de {raters}, a été évalué par {the}."
      overlap: "l’accord test-retest sur la combinaison d’étiquettes attribuée à {items}, lors de {raters}, a été évalué par {the}, qui compte un accord partiel entre les combinaisons qui se recoupent (Passonneau, 2006)."
      scores: "la fidélité test-retest des scores de {items}, lors de {raters}, a été évaluée par {the}."
    arms:
      constant:
        one: "Dans le bras {arms}, une seule catégorie a servi lors d’une séance : le kappa de Cohen y est nul par construction."
        other: "Dans les bras {arms}, une seule catégorie a servi lors d’une séance : le kappa de Cohen y est nul par construction."
      constant_score:
        one: "Dans le bras {arms}, tous les cas ont reçu le même score lors d’au moins une séance."
        other: "Dans les bras {arms}, tous les cas ont reçu le même score lors d’au moins une séance."
      proportional:
        one: "Dans le bras {arms}, l’écart entre les séances variait avec la grandeur du score (biais proportionnel)."
        other: "Dans les bras {arms}, l’écart entre les séances variait avec la grandeur du score (biais proportionnel)."
    methods:
      averaged:
        even: "Chaque score analysé était la moyenne de {most} mesures d’une même séance."
        uneven: "Chaque score analysé était la moyenne de {fewest} à {most} mesures d’une même séance."
      blinded_yes: Les évaluations ont été faites en aveugle.
      blinded_no: Les évaluations n’ont pas été faites en aveugle.
      both_yes: Les évaluations ont été réalisées de façon indépendante et en aveugle.
      coefficient: "La fidélité test-retest a été mesurée par {the}."
      sets: "L’accord test-retest sur les combinaisons d’étiquettes a été mesuré par {the}, puis chaque étiquette a été analysée comme présente ou absente."
      reference: "La référence a été exclue du calcul de l’accord, puis comparée à chaque séance."
      interval:
        skew_jackknife: "L’intervalle de confiance à {level} a été obtenu par jackknife sur le z de Fisher, avec une correction pour l’asymétrie des scores ; il reflète l’échantillonnage des cas."
      missing:
        all_used: "Il n’était pas exigé qu’un cas soit évalué à chaque séance : toutes les évaluations disponibles ont été utilisées."
    constant: "Seule la catégorie « {category} » ayant servi lors d’une séance sur les cas comparés, le kappa de Cohen est nul par construction."
    extreme_items:
      disagreement: {one: "Les séances divergeaient bien plus sur un cas que sur les autres.", other: "Les séances divergeaient bien plus sur {n} cas que sur les autres."}
      both: "Sur {n} cas, les scores ou les écarts entre séances étaient très éloignés de tous les autres."
    constant_score:
      text: {one: "Lors d’une séance, tous les cas ont reçu le même score.", other: "Lors de {n} séances, tous les cas ont reçu un seul et même score."}
  summary:
    raters: {one: "{n} séance", other: "{n} séances"}
  findings:
    undefined:
      too_sparse: "{The} n’est pas défini, car chaque séance compte trop peu de cas pour que son niveau puisse être retranché."
      undefined_pair: "{The} n’est pas défini, car une seule catégorie a servi lors de deux des séances. L’accord observé est de {agreement}."
    extreme_items:
      disagreement: {one: "Les séances divergent bien plus sur un cas que sur les autres.", other: "Les séances divergent bien plus sur {n} cas que sur les autres."}
      both: "Sur {n} cas, les scores ou les écarts entre séances sont très éloignés de tous les autres."
    constant_rater:
      text: "Sur les cas comparés, seule la catégorie « {category} » a servi lors d’une séance ({rater}). Le kappa de Cohen vaut alors 0, quelle que soit l’autre."
      shared: Sur les cas comparés, une seule catégorie a servi lors d’une séance. Le kappa de Cohen vaut alors 0, quelle que soit l’autre.
    arms_differ_in_prevalence:
      inflated: "C’est pourquoi le coefficient global peut dépasser celui de chaque bras : il récompense aussi la distinction entre les cas de bras différents."
    negative:
      clearly: "Le coefficient est négatif ({value}) : les séances s’accordent moins que ne le voudrait le hasard."
      reversed: Il convient de vérifier si le codage d’une séance est inversé, ce qui expliquerait ces résultats.
      shared: "Le coefficient est négatif : les séances ne se sont pas accordées plus que ne le voudrait le hasard."
    rater_bias:
      text: "Les catégories ne servent pas aussi souvent d’une séance à l’autre ({p}) : « {category} » revient à {share} des cas ({rater}), contre {other_share} ({other})."
      shared: Les catégories ne servent pas aussi souvent d’une séance à l’autre, ce qui abaisse le kappa maximal.
    raters_differ_in_level:
      text: "Le score moyen se décale d’une séance à l’autre ({p})."
      others: "Ce décalage compte comme une erreur, même si les cas ont réellement changé."
      shared: "Le score moyen se décale d’une séance à l’autre. Ce décalage compte comme une erreur, même si les cas ont réellement changé."
    outlying_rater: {text: "Sans l’une des séances ({rater}), {the} vaudrait {without} au lieu de {value}."}
    raters_at_chance:
      text:
        one: "Une séance ({raters}), soit {share} des évaluations, ne concorde pas mieux avec les autres qu’au hasard."
        other: "Ces {n} séances, soit {share} des évaluations, ne concordent pas mieux avec les autres qu’au hasard : {raters}."
      without: {one: "Sans elle, {the} serait de {without} au lieu de {value}.", other: "Sans aucune d’elles, {the} serait de {without} au lieu de {value}."}
    missed_category: {text: "Sur les {items} cas que la référence classe dans la catégorie « {category} », une lecture ({rater}) n’en retrouve que {sensitivity}."}
    inconclusive: {raters: "À chiffres inchangés, même cent fois plus de cas ne trancheraient pas : l’intervalle tient aussi compte des décalages entre séances, part que des cas de plus ne réduisent pas."}
    constant_score:
      text: {one: "Lors d’une séance ({raters}), tous les cas ont le même score.", other: "Lors de certaines séances ({raters}), tous les cas ont le même score."}
      shared: "Lors d’au moins une séance, tous les cas ont le même score."
  details:
    mean_squares: "Carrés moyens : cas {items} ; séances {raters} ; résidu {error}"
    these_raters: "L’IC à {level} reflète l’échantillonnage des cas."
    categories_by_rater: Emploi des catégories à chaque séance, et accord par catégorie.
    mcnemar: "Même répartition aux deux séances : test de McNemar, {test}."
    mcnemar_exact: "Même répartition aux deux séances : test exact de McNemar, {test}."
    stuart_maxwell: "Même répartition aux deux séances : test de Stuart-Maxwell, {test}."
  prevalence:
    single: "Toutes les évaluations des cas comparés relèvent de la catégorie « {top} » : ces cas ne permettent pas de savoir si les catégories sont distinguées."
    rare: {never: "Aucun cas n’a été classé deux fois dans la catégorie « {rare} » : {rare_agreement}."}
    margins:
      same: "Chaque catégorie sert aussi souvent aux deux séances, ce qui autorise un kappa de 1."
      differ: "La catégorie « {category} » revient à {first_share} des cas ({first}), puis à {second_share} ({second}){bias}{test} ; ces répartitions autorisent un kappa d’au plus {highest}."
      weighted: "La catégorie « {category} » revient à {first_share} des cas ({first}), puis à {second_share} ({second}){bias}{test} ; ces répartitions autorisent un kappa non pondéré d’au plus {highest}."
  raters:
    profiles: Chaque séance face aux autres.
    weakest: "Séances dont le κ contre les autres est le plus bas."
    weakest_scores: "Séances qui s’écartent le plus des autres."
    without: "Avec toutes les séances, {the} vaut {whole}."
    crowd: "Sur {of} séances, {n} ont au moins {enough} cas en commun avec d’autres. Leur accord médian avec les autres est de {middle}, et la moitié d’entre elles se situent entre {low} et {high}. Le fichier de résultats les recense toutes."
    crowd_scores: "Sur {of} séances, {n} ont au moins {enough} cas en commun avec d’autres. Leur écart absolu médian aux autres est de {middle}, et la moitié d’entre elles se situent entre {low} et {high}. Le fichier de résultats les recense toutes."
    no_pairs: Avec autant de séances ou de catégories, les paires de séances ne sont pas détaillées.
    pairs: "Séances deux à deux, sur leurs cas communs ({name})."
    heat_map: "Chaque paire de séances : {name}, de {low} (le plus clair) à {high} (le plus foncé). Une case blanche est sans valeur."
    heat_map_figures: "Chaque paire de séances : {name}, au-dessus du nombre de cas communs. Une case blanche est sans valeur."
    reference: "Chaque séance face à la référence, {reference} : {name}."
    reference_weakest: "Séances qui s’accordent le moins avec la référence, {reference} : {name}."
    cut: "Sont listées les {most} plus faibles parmi celles dont n atteint {enough}. Celles qui ont moins de cas ne sont pas classées."
    two_cuts: "Sont listées les {most} plus faibles parmi celles dont n atteint {enough}, et les {few} plus faibles parmi celles dont n atteint {handful}. Celles qui ont moins de cas ne sont pas classées."
    pooled: "Les coefficients ci-dessous réunissent les bras, ce qui les gonfle : ils ne servent qu’à comparer les séances."
  methods:
    kept_mean: Les mesures répétées d’un cas au cours d’une même séance ont été remplacées par leur moyenne.
    kept_first: Quand un cas a été évalué plusieurs fois au cours d’une séance, la première évaluation a été retenue.
    kept_last: Quand un cas a été évalué plusieurs fois au cours d’une séance, la dernière évaluation a été retenue.
    choice:
      cohen_kappa: "Le kappa de Cohen convient à deux lectures des mêmes cas : il retranche l’accord que donnerait par hasard l’emploi des catégories propre à chaque séance."
      fleiss_kappa: "Le kappa de Fleiss convient à plus de deux lectures, même s’il en manque pour certains cas : il retranche l’accord que donnerait par hasard l’emploi global des catégories. L’alpha de Krippendorff, donné en regard, accorde le même poids à chaque évaluation plutôt qu’à chaque cas."
      icc: "Le CCI(2,1), dont les séances sont le second facteur, compte un décalage entre elles comme une erreur, contrairement au CCI(3,1). Les CCI utilisent tous les cas cotés lors d’au moins deux séances."
      reference: "La référence, {reference}, est exclue de l’accord entre séances."
      specific: "L’accord spécifique est la probabilité qu’une seconde lecture confirme une catégorie."
    limits: "La fidélité n’est pas la validité : une évaluation peut se répéter et être fausse. Un changement réel d’un cas compte comme une erreur. Les niveaux sont des conventions. Un coefficient dépend de la diversité des cas : des valeurs issues de populations différentes ne se comparent pas directement."
  workbook: {none: Les séances s’accordent sur tous les cas identifiés.}
