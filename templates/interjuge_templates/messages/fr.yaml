# Français. Les espaces insécables sont posées par `typography` : taper ici des espaces ordinaires.
typography: {" ;": "\u00a0;", " :": "\u00a0:", " %": "\u00a0%", "« ": "«\u00a0", " »": "\u00a0»", " = ": "\u00a0=\u00a0", " × √2 × ": "\u00a0×\u00a0√2\u00a0×\u00a0", "± ": "±\u00a0"}
title: "Accord interjuge"

format:
  quote: "« {text} »"
  percent: "{number} %"
  degrees: "{number}°"
  unit: "{number}\u00a0{unit}"
  in_unit: "{title} ({unit})"
  pair: "{first} : {second}"
  path: "{first}, {second}"
  inset: "{text},"
  further: "de {figure}"
  semicolon: " ; "
  others: {one: "{n} autre", other: "{n} autres"}
  span: {plain: "{low} à {high}", apa: "[{low} ; {high}]"}
  interval: {plain: "IC à {level} : {span}", apa: "IC à {level} {span}"}
  f_test: "F({df1} ;\u00a0{df2}) = {f}, {p}"
  apa_leading_zero: "yes"
  numbers: {"2": "deux", "3": "trois", "4": "quatre", "5": "cinq", "6": "six", "7": "sept", "8": "huit", "9": "neuf", "10": "dix"}

captions: {table: "Tableau {number}.", figure: "Figure {number}."}

headings:
  findings: "Points à retenir"
  contents: "Sommaire"
  to_fix: "Pistes d’amélioration"
  wording: "Propositions de rédaction"
  short: "Version courte"
  full: "Version complète"
  methods: "Méthodes"
  details: "Résultats détaillés"
  rounds: "Évolution d’un tour à l’autre"
  arms: "Comparaison des bras"
  raters: "Évaluateurs"
  scale: "Échelle d’interprétation"
  data: "Données et méthodes"
  references: "Références"
  files: "Traçabilité"

names:
  blank: "(vide)"
  blank_cells: "les cellules vides"
  raters: "évaluateurs"
  rater: "évaluateur {name}"
  arm: "bras {name}"
  variable: "variable {name}"
  label: "étiquette {name}"
  the: {arm: "le bras {name}", variable: "la variable {name}", label: "l’étiquette {name}"}
  in_all_arms: "{name} tous bras confondus"
  groups: "{n} groupes (selon « {column} »)"
  items: {one: "{n} cas", other: "{n} cas"}
  plural_items: "cas"
  occasion: "séance {name}"
  all_arms: "Ensemble des bras"
  all_arms_after: "ensemble des bras"
  all_arms_together: "l’ensemble des bras"
  all_items: "Ensemble des cas"
  exact_sets: "toutes étiquettes réunies"
  whole_sets: "toutes étiquettes réunies, avec accord partiel"
  label_yes: "présence"
  label_no: "absence"
  round: "tour {name}"
  undefined: "non défini"
  no_band: "non interprété"
  under: {all: "{items}, les mêmes dans les {arms} bras", some: "{items}, figurant chacun dans au moins un des {arms} bras"}
  per_arm: "Un cas est ici compté une fois dans chacun des bras où il figure."
  met: "satisfaite"
  unmet: "non satisfaite"
  "yes": "oui"
  "no": "non"
  not_judged: "sans objet"
  once_rounded: "après arrondi seulement"
  all_labels: "toutes étiquettes"

columns:
  "n": "n"
  observed: "Accord observé"
  prevalence: "Prévalence"
  expected: "Accord dû au hasard"
  value: "Valeur"
  interval: "IC à {level}"
  band: "Interprétation"
  requirement: "Exigence"
  total: "Total"
  coefficient: "Coefficient"
  se: "Erreur type"
  wald: "IC de Wald"
  f_test: "Test F"
  category: "Catégorie"
  share: "Part des évaluations"
  specific: "Accord spécifique"
  category_kappa: "κ de la catégorie"
  difference: "Différence"
  round: "Tour"
  change: "Variation"
  rater: "Évaluateur"
  pair: "Paire"
  with_others: "Accord avec les autres"
  rest_kappa: "{symbol} avec les autres"
  alias: "Dans le rapport"
  flag: "Signalement"
  bias: "Écart moyen aux autres"
  deviation: "Écart absolu moyen"
  lowest: "Minimum"
  highest: "Maximum"
  without: "Coefficient sans l’évaluateur"
  sensitivity: "Sensibilité"
  specificity: "Spécificité"
  in_reference: "n selon la référence"
  values: "Valeurs"
  here: "Cette étude"
  reliable: "Données fiables"
  floor: "κ ≥ 0,60"
  benchmark: "Accord ≥ 80 %"
  variable: "Variable"
  places: "Au total"
  missing: "Manquantes"
  repeats: "Doublons écartés"
  used: "Retenues"
  arms: "Bras"
  from_reference: "Écart moyen à la référence"
  arm: "Bras"
  other_raters: "IC généralisé"
  f_interval: "IC par la loi F"
  mean: "Moyenne"
  sd: "Écart type"
  sem: "ETM"
  mdc: "CMD"
  shift: "Différence moyenne"
  limits: "Limites de concordance"
  precision: "Précision"
  recall: "Rappel"

coefficients:
  percent_agreement: {name: "accord observé", the: "l’accord observé", symbol: "pₒ"}
  cohen_kappa: {name: "kappa de Cohen", the: "le kappa de Cohen", symbol: "κ"}
  scott_pi: {name: "pi de Scott", the: "le pi de Scott", symbol: "π"}
  fleiss_kappa: {name: "kappa de Fleiss", the: "le kappa de Fleiss", symbol: "κ"}
  conger_kappa: {name: "kappa de Conger", the: "le kappa de Conger", symbol: "κ"}
  light_kappa: {name: "kappa de Light", the: "le kappa de Light", symbol: "κ"}
  pabak: {name: "PABAK", the: "le PABAK", symbol: "PABAK"}
  brennan_prediger: {name: "kappa de Brennan-Prediger", the: "le kappa de Brennan-Prediger", symbol: "BP"}
  gwet_ac1: {name: "AC1 de Gwet", the: "l’AC1 de Gwet", symbol: "AC1"}
  gwet_ac2: {name: "AC2 de Gwet", the: "l’AC2 de Gwet", symbol: "AC2"}
  krippendorff_alpha_nominal: {name: "alpha de Krippendorff (nominal)", the: "l’alpha de Krippendorff (nominal)", symbol: "α"}
  krippendorff_alpha_ordinal: {name: "alpha de Krippendorff (ordinal)", the: "l’alpha de Krippendorff (ordinal)", symbol: "α"}
  krippendorff_alpha_interval: {name: "alpha de Krippendorff (d’intervalle)", the: "l’alpha de Krippendorff (d’intervalle)", symbol: "α"}
  krippendorff_alpha_ratio: {name: "alpha de Krippendorff (de rapport)", the: "l’alpha de Krippendorff (de rapport)", symbol: "α"}
  krippendorff_alpha_masi: {name: "alpha de Krippendorff (MASI)", the: "l’alpha de Krippendorff (MASI)", symbol: "α (MASI)"}
  krippendorff_alpha_jaccard: {name: "alpha de Krippendorff (Jaccard)", the: "l’alpha de Krippendorff (Jaccard)", symbol: "α (Jaccard)"}
  icc_1_1:
    name: "CCI(1,1) : un facteur aléatoire, accord absolu, mesure unique"
    the: "le coefficient de corrélation intraclasse CCI(1,1) (un facteur aléatoire, accord absolu, mesure unique)"
    symbol: "CCI"
    short: "CCI(1,1)"
  icc_2_1:
    name: "CCI(2,1) : deux facteurs aléatoires, accord absolu, mesure unique"
    the: "le coefficient de corrélation intraclasse CCI(2,1) (deux facteurs aléatoires, accord absolu, mesure unique)"
    symbol: "CCI"
    short: "CCI(2,1)"
  icc_3_1:
    name: "CCI(3,1) : deux facteurs, modèle mixte, cohérence, mesure unique"
    the: "le coefficient de corrélation intraclasse CCI(3,1) (modèle mixte à deux facteurs, cohérence, mesure unique)"
    symbol: "CCI"
    short: "CCI(3,1)"
  icc_1_k:
    name: "CCI(1,k) : un facteur aléatoire, accord absolu, mesure moyenne"
    the: "le coefficient de corrélation intraclasse CCI(1,k) (un facteur aléatoire, accord absolu, moyenne des évaluateurs)"
    symbol: "CCI"
    short: "CCI(1,k)"
  icc_2_k:
    name: "CCI(2,k) : deux facteurs aléatoires, accord absolu, mesure moyenne"
    the: "le coefficient de corrélation intraclasse CCI(2,k) (deux facteurs aléatoires, accord absolu, moyenne des évaluateurs)"
    symbol: "CCI"
    short: "CCI(2,k)"
  icc_3_k:
    name: "CCI(3,k) : deux facteurs, modèle mixte, cohérence, mesure moyenne"
    the: "le coefficient de corrélation intraclasse CCI(3,k) (modèle mixte à deux facteurs, cohérence, moyenne des évaluateurs)"
    symbol: "CCI"
    short: "CCI(3,k)"
  icc_intra: {name: "CCI des mesures répétées", the: "le CCI intrajuge", symbol: "CCI"}
  icc_between: {name: "CCI intergroupe", the: "un CCI d’accord absolu", symbol: "CCI"}
  schouten_kappa: {name: "kappa de Schouten", the: "le kappa de Schouten", symbol: "κ"}
  cross_kappa: {name: "kappa avec le panel", the: "un kappa avec le panel", symbol: "κ"}
  icc: {brief: "le CCI"}
  span_f1: {name: "F1 strict", the: "le F1 strict", symbol: "F1 strict"}
  span_f1_overlap: {name: "F1 souple", the: "le F1 souple", symbol: "F1 souple"}

weighted:
  linear: "{name} à pondération linéaire"
  quadratic: "{name} à pondération quadratique"
  custom: "{name} à pondération propre à l’étude"
  none: "{name}, sans pondération"
  exact: "{name} (exact)"
  symbol: {linear: "{name}\u00a0linéaire", quadratic: "{name}\u00a0quadratique", custom: "{name}\u00a0pondéré"}

scales:
  landis_koch:
    the: "l’échelle de Landis et Koch"
    poor: {name: "inférieur au hasard", phrase: "un accord inférieur au hasard"}
    slight: {name: "léger", phrase: "un accord léger"}
    fair: {name: "passable", phrase: "un accord passable"}
    moderate: {name: "modéré", phrase: "un accord modéré"}
    substantial: {name: "substantiel", phrase: "un accord substantiel"}
    almost_perfect: {name: "presque parfait", phrase: "un accord presque parfait"}
  mchugh:
    the: "l’échelle de McHugh"
    none: {name: "nul", phrase: "un accord nul"}
    minimal: {name: "minimal", phrase: "un accord minimal"}
    weak: {name: "faible", phrase: "un accord faible"}
    moderate: {name: "modéré", phrase: "un accord modéré"}
    strong: {name: "fort", phrase: "un accord fort"}
    almost_perfect: {name: "presque parfait", phrase: "un accord presque parfait"}
  altman:
    the: "l’échelle d’Altman"
    poor: {name: "médiocre", phrase: "un accord médiocre"}
    fair: {name: "passable", phrase: "un accord passable"}
    moderate: {name: "modéré", phrase: "un accord modéré"}
    good: {name: "bon", phrase: "un bon accord"}
    very_good: {name: "très bon", phrase: "un très bon accord"}
  fleiss:
    the: "l’échelle de Fleiss"
    poor: {name: "médiocre", phrase: "un accord médiocre"}
    fair_to_good: {name: "passable à bon", phrase: "un accord passable à bon"}
    excellent: {name: "excellent", phrase: "un excellent accord"}
  cicchetti:
    the: "l’échelle de Cicchetti"
    poor: {name: "médiocre", phrase: "un accord médiocre"}
    fair: {name: "passable", phrase: "un accord passable"}
    good: {name: "bon", phrase: "un bon accord"}
    excellent: {name: "excellent", phrase: "un excellent accord"}
  krippendorff:
    the: "l’échelle de Krippendorff"
    unreliable: {name: "non fiable", phrase: "une fiabilité insuffisante"}
    tentative: {name: "provisoire", phrase: "une fiabilité n’autorisant que des conclusions provisoires"}
    reliable: {name: "fiable", phrase: "une fiabilité suffisante"}
  koo_li:
    the: "l’échelle de Koo et Li"
    poor: {name: "faible", phrase: "une fiabilité faible"}
    moderate: {name: "modérée", phrase: "une fiabilité modérée"}
    good: {name: "bonne", phrase: "une bonne fiabilité"}
    excellent: {name: "excellente", phrase: "une excellente fiabilité"}
    stretch: {name: "{low} à {high}", phrase: "une fiabilité {low} à {high}"}
  custom: {the: "l’échelle propre à l’étude", band: "un accord qualifié de « {band} »"}
  none: {the: "aucune échelle"}

wording:
  anonymous: "des {raters} anonymes"
  each_exactly: " ({number} évaluations par cas)"
  context:
    variable: "pour la variable « {name} »"
    label: "pour l’étiquette « {name} »"
    round: "au tour « {name} »"
    arm: "dans le bras « {name} »"
  each: " ({number} évaluations par cas en moyenne)"
  verdict: {band: "indiquant {band} selon {scale}", negative: "valeur négative correspondant au niveau « {band_name} » de {scale}"}
  short:
    two: "l’accord interjuge observé entre {the_raters} était de {agreement} ; le coefficient {name} valait {value}, {verdict}."
    many: "l’accord interjuge observé entre {the_raters}, pris deux à deux, était de {agreement} ; le coefficient {name} valait {value}, {verdict}."
    sets: "{the_raters} ont attribué exactement les mêmes étiquettes dans {agreement} des comparaisons deux à deux ; le coefficient {name} valait {value}, {verdict}."
    scores: "la fiabilité entre {the_raters}, estimée par {the}, était de {value}, {verdict}."
    spans: "l’accord sur les segments entre {the_raters}, mesuré par {the}, était de {with_interval}, sans correction du hasard."
  undefined:
    single_category: "l’accord observé était de {agreement} ; {the} n’a pas pu être calculé, le hasard suffisant à produire un accord total sur les catégories utilisées."
    constant_scores: "{the} n’a pas pu être calculé, les scores variant trop peu d’un cas à l’autre."
    no_shared_items: "{the} n’a pas pu être calculé, aucun cas n’ayant reçu les évaluations nécessaires."
    too_few_items: "{the} n’a pas pu être calculé, moins de deux cas ayant été mesurés deux fois."
    too_sparse: "{the} n’a pas pu être calculé, chaque évaluateur ayant mesuré trop peu de cas pour que son effet propre soit estimé."
    undefined_pair: "l’accord observé était de {agreement} ; {the} n’a pas pu être calculé, deux des évaluateurs n’ayant utilisé qu’une seule et même catégorie."
    too_many_sets: "l’accord observé était de {agreement} ; {the} n’a pas été calculé, en raison du trop grand nombre de combinaisons d’étiquettes."
    no_spans: "{the} n’a pas pu être calculé, aucun segment n’ayant été annoté dans les documents comparés."
  paradox:
    exact: "L’accord observé tenait surtout à la catégorie « {category} », qui représentait {share} des évaluations : l’accord dû au seul hasard atteignait {chance}."
    weighted: "L’accord observé tenait surtout à la catégorie « {category} », qui représentait {share} des évaluations : après pondération, l’accord dû au seul hasard atteignait {chance}, pour un accord observé de {observed}."
    graded: "L’accord observé tenait surtout à la catégorie « {category} », qui représentait {share} des évaluations : l’accord exact dû au seul hasard atteignait {chance}, le coefficient tenant par ailleurs compte de l’ampleur des écarts."
    specific: "L’accord spécifique était de {common_agreement} pour cette catégorie et de {rare_agreement} pour la catégorie rare « {rare} »."
  by_arm:
    list: "{the} valait {arms}."
    range: "dans {which}, {the} variait de {low} à {high}."
    equal: "dans {which}, {the} valait toujours {value}."
    pooled:
      every: "Tous bras confondus, le coefficient atteignait {value}, soit davantage que dans chaque bras ; surestimée du fait des différences entre bras, cette valeur n’a pas été interprétée."
      average: "Tous bras confondus, le coefficient atteignait {value}, soit nettement plus que la moyenne des bras ; surestimée du fait des différences entre bras, cette valeur n’a pas été interprétée."
  by_arm_again:
    list: "Ce coefficient valait {arms}."
    range: "Dans {which}, ce coefficient variait de {low} à {high}."
    equal: "Dans {which}, ce coefficient valait toujours {value}."
  full:
    categories: "l’accord entre {raters} ayant classé {items} en {categories} catégories a été évalué par {the}."
    label: "l’accord entre {raters} sur sa présence ou son absence dans {items} a été évalué par {the}."
    sets: "l’accord entre {raters} sur l’ensemble des étiquettes attribuées à {items} a été évalué par {the}, toute différence comptant pour un désaccord."
    overlap: "l’accord entre {raters} sur l’ensemble des étiquettes attribuées à {items} a été évalué par {the}, qui reconnaît un accord partiel lorsque certaines étiquettes sont communes (Passonneau, 2006)."
    scores: "la fiabilité des mesures réalisées par {raters} sur {items} a été évaluée par {the}."
    result: "Les résultats indiquent {band} selon {scale}, {figures}."
    negative: "L’accord était inférieur à celui qu’aurait produit le hasard (niveau « {band_name} » de {scale}), {figures}."
    agreement:
      two: "L’accord observé était de {agreement}."
      many: "L’accord observé entre évaluateurs pris deux à deux était de {agreement}."
      sets: "Les étiquettes étaient strictement identiques dans {agreement} des comparaisons deux à deux."
    unweighted: "{agreement} (sans pondération)"
    borderline: "Ce résultat est à la limite de la significativité, le test et l’intervalle de confiance ne conduisant pas à la même conclusion."
    beside: "{the} était de {value}."
    sem: "L’erreur type de mesure était de {sem} et le changement minimal détectable de {mdc}."
    sem_by_arm: "Selon le bras, ils variaient respectivement de {sem_low} à {sem_high} et de {mdc_low} à {mdc_high}."
    sem_between: "Entre évaluateurs, l’erreur type de mesure était de {sem} et le changement minimal détectable de {mdc}."
    bias: "La différence moyenne ({first} − {second}) était de {bias}, avec des limites de concordance à 95 % de {low} et de {high}."
    bias_in_arm: "Dans le bras « {arm} », la différence moyenne ({first} − {second}) était de {bias}, avec des limites de concordance à 95 % de {low} et de {high}."
    near_chance: "L’accord ne différait pas significativement de celui qu’aurait produit le hasard (niveau « {band_name} » de {scale}), {figures}."
    against_reference:
      categories: "l’accord entre l’évaluateur et la référence sur le classement de {items} en {categories} catégories a été évalué par {the}."
      label: "l’accord entre l’évaluateur et la référence sur sa présence ou son absence dans {items} a été évalué par {the}."
      scores: "la concordance entre les mesures de l’évaluateur et celles de la référence, sur {items}, a été évaluée par {the}."
    spans: "l’accord entre {raters} sur les segments annotés dans {items} a été évalué par {the}, qui n’est pas corrigé du hasard."
  arms:
    one: "{value} {span} dans le bras « {arm} »"
    bare: "{value} dans le bras « {arm} »"
    ends: "{low} au minimum et de {high} au maximum (sur {n} bras)"
    proportional:
      one: "Dans le bras {arms}, la différence entre évaluateurs dépendait de la valeur mesurée (biais proportionnel)."
      other: "Dans les bras {arms}, la différence entre évaluateurs dépendait de la valeur mesurée (biais proportionnel)."
    shift:
      one: "Dans le bras {arms}, les mesures présentaient un décalage systématique entre les séances, compté dans l’erreur."
      other: "Dans les bras {arms}, les mesures présentaient un décalage systématique entre les séances, compté dans l’erreur."
    list: "Le coefficient valait {arms}."
    range:
      one: "Il n’a pu être calculé que dans un bras, où il était de {low}."
      other: "Dans {which}, le coefficient variait de {low} à {high}."
    every: "les {n} bras"
    some: "{n} des {all} bras"
    undefined:
      one: "Le coefficient n’a pas pu être calculé dans le bras {arms}."
      other: "Le coefficient n’a pas pu être calculé dans les bras {arms}."
    band_in: {one: "{band} dans le bras {arms}", other: "{band} dans les bras {arms}"}
    band_in_all: "{band} dans chaque bras"
    rare: "{rare_agreement} pour « {rare} » dans le bras « {arm} »"
    paradox:
      one: "Dans un bras, le coefficient était faible malgré un accord élevé, une catégorie étant nettement majoritaire ; l’accord spécifique sur la catégorie rare était de {arms}."
      other: "Dans {n} bras, le coefficient était faible malgré un accord élevé, une catégorie étant nettement majoritaire ; l’accord spécifique sur la catégorie rare était de {arms}."
    paradox_many: "Dans {n} bras, le coefficient était faible malgré un accord élevé, une catégorie étant nettement majoritaire ; l’accord spécifique sur la catégorie rare y était de {range}."
    differ: "Le coefficient différait significativement entre les bras, {test}."
    alike: "Aucune différence significative n’a été mise en évidence entre les bras, {test}."
    prevalence: "La prévalence variant d’un bras à l’autre, leurs coefficients ne sont pas directement comparables."
    inflated: "La prévalence variant d’un bras à l’autre, le coefficient global dépasse celui de chaque bras."
    wide:
      one: "Un intervalle est bien plus large que l’intervalle usuel de Wald ({arms}), car il tient compte de combinaisons de réponses qu’un échantillon de cette taille peut ne pas contenir."
      other: "Certains intervalles sont bien plus larges que les intervalles usuels de Wald ({arms}), car ils tiennent compte de combinaisons de réponses que des échantillons de cette taille peuvent ne pas contenir."
    without: {value: "de {value} dans le bras « {arm} » ({items} en moins)", undefined: "non défini dans le bras « {arm} » ({items} en moins)"}
    extreme: "Après exclusion des cas extrêmes de chaque bras, le coefficient était {arms}."
    lone: "Après exclusion des cas évalués une seule fois, le coefficient était {arms}."
    constant:
      one: "Dans le bras {arms}, un évaluateur n’a utilisé qu’une catégorie : le kappa de Cohen y est nul par construction."
      other: "Dans les bras {arms}, un évaluateur n’a utilisé qu’une catégorie : le kappa de Cohen y est nul par construction."
    constant_score:
      one: "Dans le bras {arms}, au moins un évaluateur a attribué le même score à tous les cas."
      other: "Dans les bras {arms}, au moins un évaluateur a attribué le même score à tous les cas."
  change:
    rose: "Par rapport au tour « {before} », le coefficient a augmenté, avec une variation de {difference}."
    fell: "Par rapport au tour « {before} », le coefficient a diminué, avec une variation de {difference}."
    unclear: "Par rapport au tour « {before} », la variation de {difference} n’est pas significative."
  methods:
    anonymous: "L’auteur de chaque évaluation n’était pas connu."
    excluded:
      one: "Un évaluateur a été exclu de l’analyse ({ratings})."
      other: "Au total, {n} évaluateurs ont été exclus de l’analyse ({ratings})."
    their_ratings: {one: "{n} évaluation", other: "{n} évaluations"}
    blank: "L’absence de réponse a été traitée comme une catégorie à part entière, et non comme une donnée manquante."
    averaged:
      even: "Chaque valeur analysée est la moyenne de {each} mesures d’un même évaluateur."
      uneven: "Chaque valeur analysée est la moyenne de {fewest} à {most} mesures d’un même évaluateur."
    independent_yes: "Les évaluations ont été réalisées de façon indépendante."
    independent_no: "Les évaluations n’ont pas été réalisées de façon indépendante."
    blinded_yes: "Les évaluateurs ont procédé en aveugle."
    blinded_no: "Les évaluateurs n’ont pas procédé en aveugle."
    merge: "{labels} en « {category} »"
    recoded: "Les réponses suivantes ont été recodées avant l’analyse : {merges}."
    coefficient: "L’accord interjuge a été estimé par {the}."
    reliability: "La fiabilité interjuge a été estimée par {the}."
    beside: "L’analyse a été complétée par {the}."
    change: "L’intervalle de la variation d’un tour à l’autre a été calculé par la méthode MOVER (Zou et Donner, 2008)."
    labels: "Chaque étiquette a été analysée comme une variable binaire (présente ou absente)."
    pooled:
      variables: "Pour les variables ayant les mêmes catégories, un kappa global a été calculé à partir des moyennes, pondérées par les effectifs, de l’accord observé et de l’accord dû au hasard (De Vries et al., 2008)."
      labels: "Un kappa global des étiquettes a été calculé à partir des moyennes de leur accord observé et de leur accord dû au hasard (De Vries et al., 2008)."
    tests:
      z: "L’hypothèse d’un accord dû au seul hasard a été testée par un test z bilatéral."
      z_clustered: "L’hypothèse d’un accord dû au seul hasard a été testée par un test t bilatéral, ajusté sur le regroupement des cas."
      f: "La nullité du CCI a été testée par un test F."
      f_clustered: "La nullité du CCI a été testée par un test F, ajusté sur le regroupement des cas."
      shift: "Un décalage entre les séances a été recherché par des tests t appariés, avec correction de Bonferroni pour le nombre d’évaluateurs."
      wald: "Les bras ont été comparés par un test du χ² de Wald, après transformation stabilisant la variance."
      hotelling: "Les bras ont été comparés par le test F de Hotelling, qui tient compte de leur appariement, après transformation stabilisant la variance."
    sets: "L’accord sur l’ensemble des étiquettes a été estimé par {the}, puis chaque étiquette a été analysée comme une variable binaire (présente ou absente)."
    reference: "La référence n’est pas entrée dans le calcul de l’accord ; chaque évaluateur lui a été comparé."
    interval:
      score: "L’intervalle de confiance à {level} a été calculé par la méthode du score (Lang, 2008)."
      shifted_score: "L’intervalle de confiance à {level} a été déduit de celui d’un kappa apparenté, calculé par la méthode du score (Lang, 2008)."
      wald: "L’intervalle de confiance à {level} a été calculé par la méthode de Wald, à partir de l’erreur type asymptotique."
      simple: "L’intervalle de confiance à {level} a été calculé à partir de l’erreur type approchée de Cohen (1960)."
      f: "L’intervalle de confiance à {level} a été calculé à partir de la loi F (Shrout et Fleiss, 1979)."
      jackknife: "L’intervalle de confiance à {level} a été calculé par jackknife, après transformation z de Fisher."
      skew_jackknife: "L’intervalle de confiance à {level} a été calculé par jackknife, après transformation z de Fisher et avec correction de l’asymétrie ; il rend compte de l’échantillonnage des cas et s’applique aux évaluateurs de l’étude."
      documents: "L’intervalle de confiance à {level} est celui de Wilson, calculé sur un effectif corrigé du regroupement des segments par document."
    clusters: "Les intervalles tiennent compte du regroupement des {items} au sein de {clusters}, sans jamais être plus étroits que sous l’hypothèse d’indépendance."
    sem: "L’erreur type de mesure (ETM) a été définie comme la racine carrée de la variance d’erreur {error}, et le changement minimal détectable comme 1,96 × √2 × ETM (de Vet et al., 2006) ; leurs intervalles ont été calculés par jackknife."
    error:
      absolute: "d’une mesure, biais systématique compris"
      consistency: "d’une mesure, hors biais systématique"
      absolute_mean: "de la moyenne des mesures d’un cas, biais systématique compris"
      consistency_mean: "de la moyenne des mesures d’un cas, hors biais systématique"
    bland_altman: "Les limites de concordance correspondent à la différence moyenne ± 1,96 écart type (Bland et Altman, 1986, 1999) et leurs intervalles ont été calculés par la méthode MOVER ; un biais proportionnel a été recherché par un test t sur la pente de la régression des différences sur les moyennes."
    arms_f: "Dans chaque bras, l’intervalle a été calculé à partir de la loi F (Shrout et Fleiss, 1979)."
    same_items: "Les intervalles tiennent compte de la présence des mêmes {items} dans plusieurs bras, sans jamais être plus étroits que sous l’hypothèse d’indépendance."
    missing:
      anonymous: "Toutes les évaluations ont été analysées."
      none: "Il n’y avait aucune donnée manquante."
      trials: "Certaines mesures élémentaires manquaient, mais toutes les moyennes ont pu être calculées."
      panel: "Il n’y avait aucune donnée manquante au sein du panel."
      readings: "Les données manquantes n’ont pas été imputées : chaque résultat porte sur les cas disposant des évaluations nécessaires."
      all_used: "Toutes les évaluations disponibles ont été analysées, y compris pour les cas qui n’avaient pas été vus par tous les évaluateurs."
      varies:
        one: "Selon la variable, un cas au plus a été exclu, faute des évaluations nécessaires à une comparaison."
        other: "Selon la variable, jusqu’à {n} cas ont été exclus, faute des évaluations nécessaires à une comparaison."
      two:
        one: "Un cas a été exclu en raison d’une évaluation manquante."
        other: "Les {n} cas pour lesquels une évaluation manquait ont été exclus."
      many:
        one: "Un cas évalué moins de deux fois a été exclu ; pour les autres, toutes les évaluations ont été analysées."
        other: "Les {n} cas évalués moins de deux fois ont été exclus ; pour les autres, toutes les évaluations ont été analysées."
      counted:
        one: "Un cas évalué une seule fois n’a contribué qu’au calcul de l’accord dû au hasard."
        other: "Les {n} cas évalués moins de deux fois n’ont pas pu être comparés ; les évaluations isolées n’ont contribué qu’au calcul de l’accord dû au hasard."
      first_reading:
        one: "Un cas évalué moins de deux fois à la première lecture a été exclu de la comparaison entre évaluateurs."
        other: "Les {n} cas évalués moins de deux fois à la première lecture ont été exclus de la comparaison entre évaluateurs."
      scores_repeated:
        one: "Un cas mesuré par moins de deux évaluateurs a été exclu de la comparaison entre évaluateurs."
        other: "Les {n} cas mesurés par moins de deux évaluateurs ont été exclus de la comparaison entre évaluateurs."
    scale: "Les valeurs ont été interprétées selon {scale}."
    scale_interval: "L’interprétation, selon {scale}, a porté sur l’intervalle de confiance."
    software: "Les analyses ont été réalisées avec le logiciel interjuge {version}."
    both_yes: "Les évaluations ont été réalisées de façon indépendante et en aveugle."
    spans: "L’accord sur les segments a été estimé par {the} (Hripcsak et Rothschild, 2005)."
  the: "les {raters}"
  with_reference: "l’évaluateur et la référence"
  constant: "L’un des évaluateurs n’ayant utilisé que la catégorie « {category} » pour les cas comparés, le kappa de Cohen est nul par construction."
  lone_ratings:
    text:
      one: "Le calcul de l’accord dû au hasard inclut un cas évalué une seule fois ; sans ce cas, le coefficient était de {without}."
      other: "Le calcul de l’accord dû au hasard inclut {n} cas évalués une seule fois ; sans ces cas, le coefficient était de {without}."
    undefined:
      one: "Le calcul de l’accord dû au hasard inclut un cas évalué une seule fois ; sans ce cas, le coefficient n’était pas défini."
      other: "Le calcul de l’accord dû au hasard inclut {n} cas évalués une seule fois ; sans ces cas, le coefficient n’était pas défini."
  paired_items_differ:
    text: "Les cas évalués plusieurs fois différaient des cas évalués une seule fois (catégorie « {category} » : {paired} des évaluations contre {lone}) ; l’accord obtenu n’est donc pas nécessairement généralisable à ces derniers."
    scores: "Les cas mesurés plusieurs fois différaient des cas mesurés une seule fois (moyenne de {paired} contre {lone}) ; la fiabilité obtenue n’est donc pas nécessairement généralisable à ces derniers."
  extreme_items:
    level: {one: "Un cas présentait des valeurs extrêmes.", other: "Des valeurs extrêmes ont été relevées pour {n} cas."}
    disagreement:
      one: "Pour un cas, l’écart entre évaluateurs était bien plus grand que pour les autres."
      other: "Pour {n} cas, l’écart entre évaluateurs était bien plus grand que pour les autres."
    both: "Pour {n} cas, les valeurs ou les écarts entre évaluateurs étaient extrêmes."
    without:
      one: "Après exclusion de ce cas, le coefficient était de {without}."
      other: "Après exclusion de ces cas, le coefficient était de {without}."
    undefined:
      one: "Après exclusion de ce cas, le coefficient n’était plus défini."
      other: "Après exclusion de ces cas, le coefficient n’était plus défini."
  constant_score:
    text:
      one: "Un évaluateur a attribué le même score à tous les cas."
      other: "Parmi les évaluateurs, {n} ont chacun attribué le même score à tous leurs cas."
  proportional_bias:
    rises: "La différence ({first} − {second}) augmentait avec la valeur mesurée (pente de {slope} ; {p}) ; du fait de ce biais proportionnel, les limites de concordance ne sont qu’approximatives."
    falls: "La différence ({first} − {second}) diminuait lorsque la valeur mesurée augmentait (pente de {slope} ; {p}) ; du fait de ce biais proportionnel, les limites de concordance ne sont qu’approximatives."
  occasion_shift:
    text: "Les mesures présentaient un décalage systématique entre les séances ({last} − {first} : {size} pour {raters} ; {p}), compté dans l’erreur tant intrajuge qu’interjuge."
  wide_interval:
    text: "L’intervalle du coefficient, calculé par la méthode du score, est bien plus large que l’intervalle usuel de Wald ({wald}), car il tient compte de combinaisons de réponses qu’un échantillon de {items} peut ne pas contenir."
    weighted: "L’intervalle du coefficient, calculé par la méthode du score, est bien plus large que l’intervalle usuel de Wald ({wald}), car il tient compte de désaccords importants qu’un échantillon de {items} peut ne pas contenir."

summary:
  anonymous: "Évaluateurs anonymes"
  raters: {one: "{n} évaluateur", other: "{n} évaluateurs"}
  variables: "{n} variables"
  arms: "{n} bras"
  occasions: "{n} séances"
  groups: "{n} groupes d’évaluateurs"
  candidates: {one: "un candidat", other: "{n} candidats"}
  round: {one: "tour « {name} »", other: "tour « {name} » (dernier des {n} tours)"}
  result: "{the} est de {value}, soit {band} selon {scale}."
  agreement: "L’accord observé est de {agreement}."
  compared: {one: "{items} comparé sur {all}", other: "{items} comparés sur {all}"}
  basis: {one: "L’analyse porte sur {items}.", other: "L’analyse porte sur {items}."}
  basis_among: {one: "L’analyse retient {items} sur {all}.", other: "L’analyse retient {items} sur {all}."}
  by_arm:
    list: "{the} vaut {arms}."
    range: "dans {which}, {the} varie de {low} à {high}."
    equal: "dans {which}, {the} vaut toujours {value}."
    pooled:
      every: "Tous bras confondus, le coefficient atteint {value}, soit davantage que dans chaque bras ; surestimée du fait des différences entre bras, cette valeur n’est pas interprétée."
      average: "Tous bras confondus, le coefficient atteint {value}, soit nettement plus que la moyenne des bras ; surestimée du fait des différences entre bras, cette valeur n’est pas interprétée."
  inflated: "Pour {n} variables, le coefficient calculé tous bras confondus est surestimé : seuls les résultats par bras sont interprétés."
  others: "Pour les autres variables, {sentences}"
  line_by_arm: "{symbol} = {span} selon le bras ; valeur globale surestimée ({value})"
  no_band: "Non interprété : la valeur calculée tous bras confondus est surestimée ; elle n’est pas reportée sur la figure."
  distinct: "Pour l’ensemble des bras, n ne compte chaque cas qu’une fois."
  arms_differ: "Le coefficient diffère significativement entre les bras, de {low} (« {low_name} ») à {high} (« {high_name} »)."
  arms_differ_for: "Le coefficient diffère significativement entre les bras pour {which}."
  none_defined: "Aucun coefficient ne peut être calculé à partir de ces évaluations ; les raisons en sont données ci-dessous."
  table: "{coefficients} ; interprétation selon {scales}."
  weighted: "L’accord observé et l’accord dû au hasard ne sont pas pondérés ; le coefficient pondéré tient compte, lui, de la proximité des réponses."
  weighted_brief: "L’accord observé n’est pas pondéré."
  prevalence: "Prévalence : part des évaluations dans la catégorie indiquée (la première s’il y en a deux, sinon la plus fréquente)."
  wide: "Pour {which}, l’intervalle (méthode du score) est bien plus large que celui de Wald, car il tient compte de combinaisons de réponses absentes de l’échantillon."
  dagger: "† Valeur faible malgré un accord élevé, qui tient surtout à une catégorie ; l’accord sur la catégorie rare est de {figures}."
  figure_for: "{value} pour {which}"
  overlap: "Toutes étiquettes réunies, l’accord observé et l’accord dû au hasard ne comptent que les réponses strictement identiques ; le coefficient tient aussi compte des accords partiels."
  forest:
    one: "{names}, intervalle de confiance à {level} et niveaux selon {scale}."
    other: "{names}, intervalles de confiance à {level} et niveaux selon {scale}."
  part: "Partie {part} sur {parts}, à la même échelle."
  hollow: "Losange vide : valeur faible malgré un accord élevé, une catégorie étant nettement majoritaire."
  agreeing: "accord {agreement}"
  dominated: "une catégorie nettement majoritaire (accord de {agreement} sur la catégorie rare)"
  more: {one: "… et un autre résultat.", other: "… et {n} autres résultats."}
  all_results: "Tous les résultats"
  all_defined: "Tous les coefficients calculables"
  some_results: "{n} résultats sur {of}"
  some_defined: "{n} des {of} coefficients calculables"
  these: "Cela concerne {names}."
  all_but: {one: "La seule exception concerne {names}.", other: "Les exceptions concernent {names}."}
  overall: "le résultat global"
  in_arms: {one: "le bras {names}", other: "les bras {names}"}
  variables_one: "{the} est de {low} pour {low_name}, soit {low_band}."
  variables_range: "{the} va de {low} pour {low_name}, soit {low_band}, à {high} pour {high_name}, soit {high_band}."
  arms_pooled: "Ces valeurs sont calculées tous bras confondus."
  scales: "L’interprétation suit {scales}."
  required: "Trait discontinu : seuil exigé, soit {terms}."
  required_term: "{minimum} pour {what}"

overview:
  count:
    variables: {one: "une variable", other: "{n} variables"}
    labels: {one: "une étiquette", other: "{n} étiquettes"}
    results: {one: "un résultat", other: "{n} résultats"}
  whole: {plain: "l’ensemble des étiquettes", named: "l’ensemble des étiquettes de la variable « {name} »"}
  opening: "l’accord entre {raters} a été évalué sur {items}, pour {what}."
  sentence: "entre {raters}, sur {items} et pour {what}, {list}."
  by_arm: "Lorsque les bras ont été analysés séparément, chacun compte pour un résultat."
  arms_pooled: "Les {arms} bras ont été analysés ensemble."
  arms_differ: "Le coefficient différait significativement entre les bras pour {which}, sans correction pour le nombre de variables."
  panels: "{raters} ({each} par variable)"
  labels_of: "{which} de la variable « {name} »"
  without: {value: "de {value} pour {which}", undefined: "non défini pour {which}"}
  medians: {plain: "{list}", between: "entre évaluateurs, {list}", within: "chez un même évaluateur, {list}"}
  median:
    equal: "{the} était de {low} pour {which}"
    two: "{the} était de {low} pour {first} et de {high} pour {last}"
    range: "{the} avait une médiane de {median} sur {which} (extrêmes : {low} et {high})"
    weakest: "{the} avait une médiane de {median} sur {which} (de {low}, pour {first}, à {high})"
  bands: "Selon {scale}, les résultats indiquent {list}."
  band: "{band} pour {which}"
  errors: "L’erreur type de mesure (changement minimal détectable) était de {list}."
  error: "{sem} ({mdc}) pour {which}"
  weakest: "Sur cette échelle, la valeur la plus basse concernait {which}, avec {figures}."
  tied: "Sur cette échelle, la valeur la plus basse était atteinte plusieurs fois, notamment pour {which}, avec {figures}."
  only: "Pour {which}, le résultat indique {band} selon {scale}, {figures}."
  pooled:
    all: "en regroupant les {which}, l’accord observé était de {agreement} et {the} de {value}"
    some: "en regroupant {which}, dont les catégories sont {categories}, l’accord observé était de {agreement} et {the} de {value}"
    counted: "en regroupant les {which} dont les catégories sont {categories}, l’accord observé était de {agreement} et {the} de {value}"
    constant: "Cet accord inclut {which}, où une seule catégorie a été utilisée."
  caveats:
    prevalence_paradox: "Pour {which}, l’accord observé tenait surtout à une catégorie nettement majoritaire ; l’accord spécifique sur la catégorie rare était de {range}."
    undefined: "Le coefficient n’a pas pu être calculé pour {which}."
    constant_rater: "Pour {which}, un évaluateur n’a utilisé qu’une catégorie : le kappa de Cohen est alors nul par construction."
    constant_score: "Pour {which}, au moins un évaluateur a attribué le même score à tous les cas."
    extreme_items: "Après exclusion de quelques cas extrêmes, le coefficient était {values}."
    lone_ratings: "Après exclusion des cas évalués une seule fois, qui entrent dans l’accord dû au hasard, le coefficient était {values}."
    arms_differ_in_prevalence: "Pour {which}, la prévalence variait d’un bras à l’autre, ce qui peut porter la valeur globale au-dessus de celles des bras."
    paired_items_differ: "Pour {which}, les cas évalués plusieurs fois différaient des cas évalués une seule fois ; le résultat n’est donc pas nécessairement généralisable à ces derniers."
  scope:
    sentence: "Pour {which}, {sentence}"
    coefficient: "{the} pour {which}"
    scores: "les variables quantitatives"
    categories: "les variables qualitatives"
    labels: "chaque étiquette"
    all_but: "toutes les variables sauf {which}"
  in_the_file: "Le fichier de résultats propose une version courte et une version complète pour chaque variable."
  arms: "Bras présentant le coefficient le plus bas et le plus élevé pour chaque variable, et test de comparaison des bras."
  two_arms: "Différence de coefficient entre les bras pour chaque variable, intervalle de confiance à {level} et test."
  unadjusted: "Aucune correction n’a été appliquée pour le nombre de variables."
  rounds: "Coefficient de chaque variable à chaque tour, et dernière variation avec son intervalle de confiance à {level}. Les tours sont analysés séparément."
  raters: "Accord de chaque évaluateur avec les autres, sur {which}."
  raters_note: "Le détail par évaluateur et par paire d’évaluateurs figure dans le fichier de résultats."
  own_weights: "Chaque kappa suit la pondération de sa variable."
  columns:
    lowest_arm: "Minimum"
    highest_arm: "Maximum"
    test: "Test"
    agreement: "Accord médian"
    kappa: "κ médian"
    lowest: "κ minimal"
    weakest: "Minimum atteint pour"
    at_chance: "Résultats au niveau du hasard"

checklist:
  caption: "Éléments à rapporter selon les recommandations GRRAS (Kottner et al., 2011) et COSMIN (Mokkink et al., 2020)."
  columns: {asked: "", here: "Dans ce rapport", author: "À compléter par l’auteur"}
  raters: {name: "Évaluateurs", here: "Nombre : première page", author: "Mode de sélection et formation"}
  items: {name: "Cas", here: "Nombre, données manquantes : {data}", author: "Échantillonnage, justification de l’effectif"}
  procedure: {name: "Protocole", here: "Coefficient, modèle et intervalle : {methods}", author: "{unsaid}"}
  results: {name: "Résultats", here: "Estimations, incertitude, {figures} : {details}", author: "Portée pratique, comparaison à la littérature"}
  conduct: {instrument: "Instrument", independent: "indépendance", blinded: "aveugle", interval: "délai entre les séances"}
  figures: {categories: "accord spécifique", scores: "erreur de mesure"}

requirements:
  met: "Exigences satisfaites."
  unmet: "Exigences non satisfaites."
  estimate: "le coefficient"
  ci_low: "la borne inférieure de l’intervalle de confiance"
  agreement: "l’accord observé"
  items: "le nombre de cas comparés"
  term: "{what} atteint au moins {minimum}"
  all: {one: "En effet, {terms}.", other: "Pour chacun des {n} résultats, {terms}."}
  short: "{place} : {what} est de {value}, en deçà du seuil exigé ({minimum})."
  undefined: "{place} : {what} n’a pas de valeur, alors que le seuil exigé est de {minimum}."
  more:
    one: "Une autre exigence non satisfaite est signalée dans le tableau."
    other: "Le tableau signale {n} autres exigences non satisfaites."
  others: "Les autres exigences sont satisfaites."
  set_aside: "Le coefficient calculé tous bras confondus, surestimé, n’est pas soumis aux exigences."

findings:
  undefined:
    single_category: "{The} ne peut pas être calculé : sur les catégories utilisées, le hasard suffit à produire un accord total. L’accord observé est de {agreement}."
    constant_scores: "{The} ne peut pas être calculé, car les scores varient trop peu d’un cas à l’autre."
    no_shared_items: "{The} ne peut pas être calculé, car aucun cas n’a reçu les évaluations nécessaires."
    too_few_items: "{The} ne peut pas être calculé, car moins de deux cas ont été mesurés deux fois."
    too_sparse: "{The} ne peut pas être calculé, car chaque évaluateur a mesuré trop peu de cas pour que son effet propre soit estimé."
    undefined_pair: "{The} ne peut pas être calculé, car deux des évaluateurs n’ont utilisé qu’une seule et même catégorie. L’accord observé est de {agreement}."
    too_many_sets: "{The} n’est pas calculé, en raison du trop grand nombre de combinaisons d’étiquettes. L’accord observé est de {agreement}."
    shared: "Le coefficient ne peut pas être calculé ; la raison en est donnée dans les résultats détaillés."
    no_spans: "{The} ne peut pas être calculé, car aucun segment n’a été annoté dans les documents comparés."
  whole_exceeds_arms: {text: "La valeur calculée tous bras confondus ({value}) est surestimée ; le meilleur bras n’atteint que {best}."}
  extreme_items:
    level: {one: "Un cas présente des valeurs extrêmes.", other: "On relève des valeurs extrêmes pour {n} cas."}
    disagreement:
      one: "Pour un cas, l’écart entre évaluateurs est bien plus grand que pour les autres."
      other: "Pour {n} cas, l’écart entre évaluateurs est bien plus grand que pour les autres."
    both: "Pour {n} cas, les valeurs ou les écarts entre évaluateurs sont extrêmes."
    without: {one: "Sans ce cas, {the} est de {without} au lieu de {value}.", other: "Sans ces cas, {the} est de {without} au lieu de {value}."}
    undefined: {one: "Sans ce cas, {the} n’est plus défini.", other: "Sans ces cas, {the} n’est plus défini."}
    shared: "Quelques cas extrêmes modifient le coefficient d’au moins 0,05 ; sa valeur après leur exclusion figure dans les résultats détaillés."
    shared_range: "Quelques cas extrêmes modifient le coefficient d’au moins 0,05. Après leur exclusion, il est de {range} (voir les résultats détaillés)."
  constant_rater:
    text: "Pour les cas comparés, l’évaluateur {rater} n’a utilisé que la catégorie « {category} » : le kappa de Cohen est alors nul, quelles que soient les réponses de l’autre évaluateur."
    shared: "Pour les cas comparés, un évaluateur n’a utilisé qu’une catégorie : le kappa de Cohen est alors nul, quelles que soient les réponses de l’autre."
  lone_ratings:
    text:
      one: "Un cas évalué une seule fois modifie l’accord dû au hasard : sans ce cas, {the} est de {without} au lieu de {value}."
      other: "Les {n} cas évalués une seule fois modifient l’accord dû au hasard : sans ces cas, {the} est de {without} au lieu de {value}."
    undefined:
      one: "Le calcul de l’accord dû au hasard inclut un cas évalué une seule fois, sans lequel {the} ne serait pas défini."
      other: "Le calcul de l’accord dû au hasard inclut {n} cas évalués une seule fois, sans lesquels {the} ne serait pas défini."
    shared: "Les cas évalués une seule fois modifient l’accord dû au hasard, et donc le coefficient ; sa valeur après leur exclusion figure dans les résultats détaillés."
  paired_items_differ:
    text: "Les cas évalués plusieurs fois diffèrent des cas évalués une seule fois : la catégorie « {category} » y représente {paired} des évaluations, contre {lone}. L’accord obtenu n’est donc pas nécessairement généralisable."
    scores: "Les cas mesurés plusieurs fois diffèrent des cas mesurés une seule fois : leur moyenne est de {paired}, contre {lone}. La fiabilité obtenue n’est donc pas nécessairement généralisable."
    shared: "Les cas évalués plusieurs fois diffèrent des cas évalués une seule fois : le résultat n’est donc pas nécessairement généralisable (voir les résultats détaillés)."
  prevalence_paradox:
    exact: "L’accord observé tient surtout à la catégorie « {category} », qui représente {share} des évaluations : l’accord dû au seul hasard atteint {chance}."
    weighted: "L’accord observé tient surtout à la catégorie « {category} », qui représente {share} des évaluations : après pondération, l’accord dû au seul hasard atteint {chance}, pour un accord observé de {observed}."
    graded: "L’accord observé tient surtout à la catégorie « {category} », qui représente {share} des évaluations : l’accord exact dû au seul hasard atteint {chance}, le coefficient tenant par ailleurs compte de l’ampleur des écarts."
    specific: "L’accord spécifique est de {common_agreement} pour cette catégorie et de {rare_agreement} pour la catégorie rare « {rare} »."
    shared: "L’accord observé est élevé (au moins {agreement}), mais tient surtout à une catégorie nettement majoritaire. Sur la catégorie rare, l’accord spécifique est de {range} (intervalles dans les résultats détaillés)."
  arms_differ_in_prevalence:
    gap: "La prévalence varie d’un bras à l’autre : la catégorie « {category} » représente {lowest} des évaluations dans le bras « {lowest_arm} », contre {highest} dans le bras « {highest_arm} »."
    inflated: "Le coefficient global peut donc dépasser celui de chaque bras, car il reflète aussi ces différences entre bras."
    care: "Les coefficients des bras ne sont donc pas directement comparables."
    shared: "La prévalence varie d’un bras à l’autre : leurs coefficients ne sont pas directement comparables, et le coefficient global peut les dépasser tous."
  negative:
    clearly: "Le coefficient est négatif ({value}) : l’accord est inférieur à celui que produirait le hasard."
    unclear: "Le coefficient est négatif ({value}), mais les données restent compatibles avec un accord dû au seul hasard."
    reversed: "Une inversion du codage chez l’un des évaluateurs expliquerait ce résultat ; il convient de le vérifier."
    shared: "Le coefficient est négatif : l’accord ne dépasse pas celui que produirait le hasard."
  borderline:
    text: "Le résultat est à la limite de la significativité : le test et l’intervalle de confiance {span} ne conduisent pas à la même conclusion."
    shared: "Le résultat est à la limite de la significativité : le test et l’intervalle de confiance ne conduisent pas à la même conclusion."
  rater_bias:
    text: "La répartition des réponses diffère entre les évaluateurs ({test} ; {p}) : la catégorie « {category} » est attribuée à {share} des cas ({rater}), contre {other_share} ({other})."
    tests: {mcnemar: test exact de McNemar, stuart_maxwell: test de Stuart-Maxwell}
    shared: "La répartition des réponses diffère entre les évaluateurs, ce qui abaisse la valeur maximale que peut atteindre le kappa."
  raters_differ_in_level:
    text: "La moyenne des mesures diffère selon l’évaluateur (test F ; {p})."
    others: "L’intervalle s’applique aux évaluateurs de l’étude ; généralisé à d’autres évaluateurs de même profil, il serait de {others}."
    shared: "La moyenne des mesures diffère selon l’évaluateur. Les intervalles s’appliquent aux évaluateurs de l’étude ; ils seraient plus larges s’il fallait généraliser à d’autres."
  proportional_bias:
    rises: "Il existe un biais proportionnel : la différence ({first} − {second}) augmente avec la valeur mesurée (pente de {slope} ; {p}). La différence moyenne et les limites de concordance s’appliquent donc surtout aux valeurs intermédiaires."
    falls: "Il existe un biais proportionnel : la différence ({first} − {second}) diminue lorsque la valeur mesurée augmente (pente de {slope} ; {p}). La différence moyenne et les limites de concordance s’appliquent donc surtout aux valeurs intermédiaires."
    shared: "Il existe un biais proportionnel : la différence dépend de la valeur mesurée. La différence moyenne et les limites de concordance s’appliquent donc surtout aux valeurs intermédiaires."
  occasion_shift:
    text: "Les mesures présentent un décalage systématique entre les séances ({last} − {first} : {size} pour {raters} ; {p}). Il est compté dans l’erreur, tant intrajuge qu’interjuge, et écarte les moyennes des évaluateurs s’il n’est pas le même pour tous."
    shared: "Les mesures présentent un décalage systématique entre les séances, compté dans l’erreur tant intrajuge qu’interjuge (voir « Lectures répétées »)."
  outlying_rater: {text: "Sans l’évaluateur {rater}, {the} serait de {without} au lieu de {value}."}
  raters_at_chance:
    text:
      one: "L’accord de l’évaluateur {raters} avec les autres ne dépasse pas le niveau du hasard ; il a fourni {share} des évaluations."
      other: "Pour {n} évaluateurs ({raters}), l’accord avec les autres ne dépasse pas le niveau du hasard ; ils ont fourni {share} des évaluations."
    without:
      one: "Sans cet évaluateur, {the} serait de {without} au lieu de {value}."
      other: "Sans ces évaluateurs, {the} serait de {without} au lieu de {value}."
  missed_category:
    text: "Sur les {items} cas que la référence classe dans la catégorie « {category} », l’évaluateur {rater} n’en identifie que {sensitivity}."
  main_confusion:
    text: "La principale confusion porte sur les catégories « {first} » et « {second} » ({share} du désaccord)."
    weighted: "La principale confusion porte sur les catégories « {first} » et « {second} » ({share} du désaccord pondéré)."
  below_clinical_floor:
    text: "Le kappa ({value}) est inférieur à 0,60, seuil minimal retenu par McHugh pour la recherche en santé. Cette valeur est à apprécier au regard des conséquences d’un désaccord."
    shared: "Le kappa est inférieur à 0,60, seuil minimal retenu par McHugh pour la recherche en santé. Sa valeur est à apprécier au regard des conséquences d’un désaccord."
  inconclusive:
    above:
      one: "À estimation constante, un cas supplémentaire pourrait suffire à montrer que la valeur réelle dépasse ce seuil."
      other: "Si l’estimation est juste, environ {n} cas supplémentaires donneraient une chance sur deux de montrer que ce seuil est dépassé."
    below:
      one: "À estimation constante, un cas supplémentaire pourrait suffire à montrer que la valeur réelle est inférieure à ce seuil."
      other: "Si l’estimation est juste, environ {n} cas supplémentaires donneraient une chance sur deux de montrer que ce seuil n’est pas atteint."
    shared: "L’intervalle de confiance contient le seuil usuel ({threshold}) : les données ne permettent pas de dire si celui-ci est atteint."
    shared_several: "L’intervalle de confiance contient le seuil usuel ({threshold}, selon le coefficient) : les données ne permettent pas de dire si celui-ci est atteint."
    shared_required: "L’intervalle de confiance contient le seuil exigé ({threshold}) : les données ne permettent pas de dire si celui-ci est atteint."
    required: "L’intervalle de confiance du coefficient contient le seuil exigé de {threshold}."
    usual: "L’intervalle de confiance du coefficient contient le seuil usuel de {threshold}."
    near: "L’estimation est trop proche de ce seuil pour que ces données permettent de trancher."
    wide: "Il est trop large pour que l’on puisse estimer le nombre de cas qui permettrait de trancher."
    raters: "Même cent fois plus de cas ne permettraient pas de trancher : l’intervalle tient aussi compte des écarts systématiques entre évaluateurs, sur lesquels le nombre de cas est sans effet."
  small_sample:
    few:
      one: "Le résultat ne porte que sur un cas : il est très imprécis."
      other: "L’effectif est faible ({n} cas) : l’estimation reste incertaine {span}."
    unbounded:
      one: "Le résultat ne porte que sur un cas : il est très imprécis."
      other: "L’effectif est faible ({n} cas) : l’estimation reste incertaine."
    rare:
      one: "La catégorie {rare} concerne moins de cinq des cas comparés : l’accord sur cette catégorie est mal estimé."
      other: "Les catégories {rare} concernent chacune moins de cinq des cas comparés : l’accord sur ces catégories est mal estimé."
    shared: "L’effectif est inférieur à 50 cas, ou à cinq dans une catégorie : les estimations restent incertaines."
    shared_few: "L’effectif est inférieur à 50 cas : les estimations restent incertaines."
    shared_rare: "Au moins une catégorie concerne moins de cinq cas : l’accord sur celle-ci est mal estimé."
    no_width:
      one: "Le résultat ne porte que sur un cas : il est très imprécis."
      other: "L’intervalle se réduit à un point, mais {n} cas ne suffisent pas à tenir le résultat pour certain."
    under_range:
      one: "Le résultat ne porte que sur un cas : il est très imprécis."
      other: "Avec {n} cas seulement, l’estimation est imprécise. La borne inférieure calculée est en deçà de −1, ce qui signifie simplement que les données ne permettent pas de la fixer."
  few_clusters:
    text:
      one: "Tous les cas appartiennent à un même groupe : aucun intervalle ne peut être calculé."
      other: "Les cas ne proviennent que de {clusters} : l’intervalle est approximatif."
    shared: "Les cas proviennent de {clusters} au plus : les intervalles sont approximatifs."
  spans_bands: {text: "L’intervalle de confiance {span} s’étend d’{low} à {high}."}
  wide_interval:
    text: "L’intervalle de Wald ({wald}) est bien plus étroit que celui de la méthode du score, car il ignore les combinaisons de réponses absentes de l’échantillon."
    weighted: "L’intervalle de Wald ({wald}) est bien plus étroit que celui de la méthode du score, car il ignore les désaccords importants absents de l’échantillon."
  excluded_items:
    text: "Sur {n} cas, {why}."
    first_reading: "À la première lecture, qui sert à comparer les évaluateurs, {why}."
    repeated: "Parmi les cas, {why}."
    unrated: {one: "un seul n’a pas été évalué", other: "{n} n’ont pas été évalués"}
    rated_once: {one: "un seul n’a été évalué qu’une fois", other: "{n} n’ont été évalués qu’une fois"}
    left_out: {one: "Il est exclu du calcul du coefficient.", other: "Ils sont exclus du calcul du coefficient."}
    in_chance:
      one: "Il ne contribue qu’au calcul de l’accord dû au hasard."
      other: "Ils sont exclus de l’accord observé ; les évaluations isolées contribuent toutefois au calcul de l’accord dû au hasard."
    shared: "Certains cas sont exclus du calcul en raison d’évaluations manquantes ; leur nombre figure dans les résultats détaillés."
    all: "Aucun cas n’a reçu assez d’évaluations pour permettre une comparaison."
  unused_category:
    text:
      one: "La catégorie {categories}, bien que prévue, n’a été attribuée à aucun des cas comparés. Elle intervient dans la pondération, le PABAK et l’AC1, mais pas dans le kappa non pondéré."
      other: "Les catégories {categories}, bien que prévues, n’ont été attribuées à aucun des cas comparés. Elles interviennent dans la pondération, le PABAK et l’AC1, mais pas dans le kappa non pondéré."
    shared: "Certaines catégories prévues n’ont été attribuées à aucun des cas comparés. Elles interviennent dans la pondération, le PABAK et l’AC1, mais pas dans le kappa non pondéré."
  constant_score:
    text:
      one: "L’évaluateur {raters} a attribué le même score à tous les cas : ses mesures ne sont pas discriminantes."
      other: "Les évaluateurs {raters} ont chacun attribué le même score à tous leurs cas : leurs mesures ne sont pas discriminantes."
    shared: "Au moins un évaluateur a attribué le même score à tous les cas : ses mesures ne sont pas discriminantes."
  unmarked_or_unseen:
    text:
      one: "Dans un document, au moins un évaluateur n’a aucun segment et est réputé ne pas l’avoir lu. S’il l’a lu sans rien annoter, il faut ajouter une ligne sans positions, faute de quoi le F1 est surestimé."
      other: "Dans {n} documents, au moins un évaluateur n’a aucun segment et est réputé ne pas les avoir lus. S’il en a lu un sans rien annoter, il faut ajouter une ligne sans positions, faute de quoi le F1 est surestimé."
    shared: "Dans certains documents, un évaluateur n’a aucun segment et est réputé ne pas les avoir lus. S’il en a lu un sans rien annoter, il faut ajouter une ligne sans positions, faute de quoi le F1 est surestimé."
  nothing_marked:
    text: "Parmi les segments en désaccord, {share} figurent dans des documents où l’autre évaluateur n’a rien annoté. Ces documents sont réputés lus ; s’ils ne l’ont pas été, le F1 est sous-estimé."
    shared: "Plus d’un dixième des segments en désaccord figurent dans des documents où l’autre évaluateur n’a rien annoté. Ces documents sont réputés lus ; s’ils ne l’ont pas été, le F1 est sous-estimé."
  reference_gaps:
    text:
      one: "Un document lu par un évaluateur manque à la référence, et n’entre ni dans la précision ni dans le rappel. Si elle n’y comporte aucun segment, elle doit l’indiquer comme le ferait un évaluateur, faute de quoi la précision est surestimée."
      other: "Jusqu’à {n} des documents lus par un évaluateur manquent à la référence, et n’entrent ni dans la précision ni dans le rappel. Si elle n’y comporte aucun segment, elle doit l’indiquer comme le ferait un évaluateur, faute de quoi la précision est surestimée."
    shared: "Certains documents lus par un évaluateur manquent à la référence, et n’entrent ni dans la précision ni dans le rappel. Si elle n’y comporte aucun segment, elle doit l’indiquer comme le ferait un évaluateur, faute de quoi la précision est surestimée."
  few_spans:
    text: {one: "Un seul segment a été annoté : le F1 est mal estimé.", other: "Seuls {n} segments ont été annotés : le F1 est mal estimé."}
    shared: "Moins de 20 segments ont été annotés : le F1 est mal estimé."
  main_dispute:
    boundary: "Le désaccord le plus fréquent porte sur les bornes ({share} des segments en désaccord). Il convient de préciser où un segment commence et finit."
    label: "Le désaccord le plus fréquent porte sur l’étiquette d’un même passage ({share} des segments en désaccord). Il convient de préciser ce qui distingue les étiquettes."
    both: "Le désaccord le plus fréquent porte à la fois sur les bornes et sur l’étiquette ({share} des segments en désaccord). Il convient de préciser ce que couvre chaque étiquette."
    missed: "Le désaccord le plus fréquent est l’omission : {share} des segments en désaccord sont sans équivalent chez l’autre évaluateur. Il convient de préciser ce qui doit être annoté."
  confused_labels:
    text: "Sur des segments de mêmes bornes, les étiquettes « {first} » et « {second} » sont les plus souvent confondues ({n} fois)."
    pairs: "Sur des segments de mêmes bornes, les étiquettes « {first} » et « {second} » sont les plus souvent confondues ({n} fois, toutes paires d’évaluateurs cumulées)."

details:
  nothing: "Aucun cas n’a été évalué deux fois : l’accord ne peut pas être estimé."
  agreed: "Sur {items}, l’accord observé est de {agreement}."
  agreed_brief:
    exact: "Sur {items}, l’accord est de {agreement} (hasard : {chance})."
    weighted: "Sur {items}, l’accord exact est de {agreement}. Après pondération, l’accord est de {observed} (hasard : {chance})."
    graded: "Sur {items}, l’accord exact est de {agreement} (hasard : {chance}). Le coefficient tient aussi compte de l’ampleur des écarts."
  wald_brief: "Intervalle de Wald du coefficient : {wald}."
  scored: "L’analyse porte sur {items}."
  result: "{figures}, soit {band} selon {scale}."
  inflated: "{figures} : calculée tous bras confondus, cette valeur est surestimée et n’est pas interprétée."
  range: "de {low} à {high} ({rater})"
  range_and_mean: "de {low} à {high} ({rater} ; moyenne de {mean}, écart type de {sd})"
  ranges: "Les valeurs s’étendent {list}."
  matrix: "Tableau de contingence des deux évaluateurs (nombre de cas)."
  matrix_brief: "Nombre de cas."
  coincidence: "Matrice de coïncidences. Elle dénombre des évaluations, et non des cas : chaque ligne répartit les évaluations d’une catégorie selon les réponses des autres évaluateurs du même cas."
  coincidence_brief: "Coïncidences (évaluations, et non cas)."
  axes: "En lignes : {rows} ; en colonnes : {columns}."
  heat_map: "Plus une case est foncée, plus son effectif est grand ; les cases blanches sont vides."
  cells: "Cases non vides, ligne par ligne (numéro de la colonne entre crochets) :"
  largest_cells: "Les {shown} effectifs les plus élevés parmi les {all} cases non vides, ligne par ligne (numéro de la colonne entre crochets ; la matrice complète figure dans le fichier de résultats) :"
  heat_map_largest: "Seules les cases aux effectifs les plus élevés sont colorées, d’autant plus foncées que l’effectif est grand."
  cell_row: "{name} (total {total}) :"
  bland_altman: "Graphique de Bland et Altman ({first} − {second}). Trait plein : différence moyenne ; tirets : limites de concordance à 95 %."
  bland_altman_bands: "En grisé : leurs intervalles de confiance à {level}."
  bland_altman_sizes: "Les points plus gros représentent plusieurs cas."
  bland_altman_means: "Chaque point compare les moyennes des évaluateurs sur l’ensemble des séances ; les limites s’appliquent à une mesure unique."
  axis: {difference: "Différence", mean: "Moyenne des deux mesures"}
  errors: "Description des mesures et erreur de mesure."
  mean_sd: "Moyenne (écart type), {rater}"
  sem: "Erreur type de mesure (ETM)"
  mdc: "Changement minimal détectable (CMD)"
  mean_difference: "Différence moyenne ({first} − {second})"
  lower: "Limite de concordance inférieure (95 %)"
  upper: "Limite de concordance supérieure (95 %)"
  mdc_note: "En l’absence de changement réel, l’écart entre deux mesures d’un même cas est inférieur au CMD dans 95 % des cas."
  identical: "Les deux mesures de chaque cas sont identiques : ces données ne montrent aucune erreur de mesure."
  sem_and_mdc: "L’erreur type de mesure est de {sem} et le changement minimal détectable de {mdc}."
  bias: "La différence moyenne ({first} − {second}) est de {bias}, avec des limites de concordance de {low} et de {high}."
  bars:
    caption: "Accord observé, accord dû au hasard et coefficient."
    observed: "Accord observé"
    expected: "Accord dû au hasard"
    observed_weighted: "Accord observé pondéré"
    expected_weighted: "Accord dû au hasard, pondéré"
  po: {exact: "Accord observé : {formula}", weighted: "Accord observé pondéré : {formula}"}
  pe: {exact: "Accord dû au hasard : {formula}", weighted: "Accord dû au hasard, pondéré : {formula}"}
  mean_squares: "Carrés moyens : cas {items} ; évaluateurs {raters} ; résidu {error}"
  symbols:
    alpha: "Dₒ et Dₑ désignent le désaccord observé et le désaccord dû au hasard."
    weights: "Chaque case a un poids w et un effectif n ; r et c sont les totaux de sa ligne et de sa colonne."
  variances: "variance d’erreur / variance totale"
  these_raters: "L’IC à {level} rend compte de l’échantillonnage des cas et s’applique aux évaluateurs de l’étude."
  other_raters: "L’IC généralisé s’applique à d’autres évaluateurs de même profil ; il est très large lorsque l’étude en compte peu."
  f_interval: "L’IC par la loi F est celui que donnent la plupart des logiciels ; il suppose une distribution normale et devient trop étroit en cas d’asymétrie."
  coefficients: "Coefficients et intervalles de confiance."
  categories: "Accord par catégorie."
  categories_by_rater: "Répartition des réponses de chaque évaluateur et accord par catégorie."
  confusion: "« {first} » et « {second} » ({share})"
  confusions: {one: "Seule confusion, en part du désaccord : {list}.", other: "Principales confusions, en part du désaccord : {list}."}
  confusions_weighted: {one: "Seule confusion, en part du désaccord pondéré : {list}.", other: "Principales confusions, en part du désaccord pondéré : {list}."}
  mcnemar: "Comparaison des répartitions : test de McNemar, {test}."
  mcnemar_exact: "Comparaison des répartitions : test exact de McNemar, {test}."
  stuart_maxwell: "Comparaison des répartitions : test de Stuart-Maxwell, {test}."
  limits: "Limites."
  icc_clusters: "Les degrés de liberté sont réduits pour tenir compte du regroupement des cas."

prevalence:
  lead: "Prévalence."
  lead_scores: "Dispersion des mesures."
  single: "Tous les cas comparés ont été classés dans la catégorie « {top} » : ils ne permettent pas de savoir si les évaluateurs distinguent les catégories."
  equal: "Les catégories utilisées ont la même fréquence ({top_share} des évaluations chacune)."
  balanced: "La répartition est assez équilibrée, de {rare_share} des évaluations (« {rare} ») à {top_share} (« {top} »)."
  uneven: "La répartition est inégale, de {rare_share} des évaluations (« {rare} ») à {top_share} (« {top} »), sans catégorie nettement majoritaire."
  dominant: "La catégorie « {top} » est nettement majoritaire ({top_share} des évaluations)."
  undefined: "La catégorie la plus fréquente est « {top} » ({top_share} des évaluations)."
  effect:
    plain: "L’accord dû au seul hasard est de {chance}, pour un accord observé de {agreement}."
    dominant: "L’accord dû au seul hasard atteint de ce fait {chance}, pour un accord observé de {agreement} : chaque désaccord pèse fortement sur le kappa."
    weighted: "Après pondération, l’accord dû au seul hasard est de {chance}, pour un accord observé de {observed}."
    other: "Au sens du kappa non pondéré, l’accord dû au seul hasard est de {chance}, pour un accord observé de {agreement}."
  indices:
    binary: "L’indice de prévalence est de {prevalence_index}, le PABAK de {pabak} et l’AC1 de {gwet_ac1}."
    two: "Le PABAK est de {pabak} et l’AC1 de {gwet_ac1}."
    many: "Le kappa de Brennan-Prediger est de {brennan_prediger} et l’AC1 de {gwet_ac1}."
    weighted: "Avec la même pondération, l’AC2 de Gwet est de {gwet_ac2}."
  rare:
    never: "La catégorie « {rare} » n’a jamais donné lieu à un accord ; son accord spécifique est de {rare_agreement}."
    poor: "Sur la catégorie « {rare} », l’accord spécifique n’est que de {rare_agreement}."
    fair: "Sur la catégorie « {rare} », l’accord spécifique est de {rare_agreement}."
    lowest: "L’accord spécifique le plus faible, de {rare_agreement}, concerne la catégorie « {rare} »."
  margins:
    same: "Les réponses des deux évaluateurs ont la même répartition : le kappa pourrait donc atteindre 1."
    bias: ", soit un indice de biais de {index}"
    significant: " ; cette différence est significative ({p})"
    significant_overall: " ; toutes catégories réunies, la différence est significative ({p})"
    differ: "La catégorie « {category} » est attribuée à {first_share} des cas ({first}), contre {second_share} ({second}){bias}{test}. Compte tenu de ces répartitions, le kappa ne peut dépasser {highest}."
    weighted: "La catégorie « {category} » est attribuée à {first_share} des cas ({first}), contre {second_share} ({second}){bias}{test}. Compte tenu de ces répartitions, le kappa non pondéré ne peut dépasser {highest}."
  stakes: "Ces résultats sont à apprécier au regard des conséquences d’un désaccord : {stakes}."
  spread: "L’écart type des mesures est de {sd} et l’erreur type de mesure de {sem}."
  same_error: "À erreur égale, le coefficient serait plus bas dans un échantillon plus homogène."
  spread_brief: "L’écart type des mesures est de {sd}."
  sets: "Deux évaluations tirées au hasard porteraient exactement les mêmes étiquettes dans {chance} des cas, pour un accord observé de {agreement}. Une seule étiquette différente suffit ici à constituer un désaccord."
  overlap: "Deux évaluations tirées au hasard porteraient exactement les mêmes étiquettes dans {chance} des cas, pour un accord observé de {agreement}. Ces deux proportions ne tiennent pas compte des accords partiels."

overlap:
  lead: "Accord partiel."
  values: "L’alpha est de {exact} si toutes les étiquettes doivent coïncider, de {masi} avec la distance MASI et de {jaccard} avec celle de Jaccard."
  credit: "Pour deux réponses différentes, l’indice de Jaccard retient comme accord partiel la part d’étiquettes communes ; l’indice MASI en retient les deux tiers si l’une est incluse dans l’autre, et le tiers sinon."
  too_many_sets: "L’alpha est de {exact} si toutes les étiquettes doivent coïncider. En raison du trop grand nombre de combinaisons, il n’est pas calculé avec les distances MASI et de Jaccard, qui tiennent compte des accords partiels."

comparisons:
  no_test: "Le test global ne peut pas être réalisé, trop peu de bras disposant d’un coefficient et de son erreur type."
  left_out: "Le test exclut les bras sans coefficient."
  with_the_first: "Les bras étant nombreux, chacun est comparé au premier qui a un coefficient."
  independent: "Les bras portent sur des cas distincts et sont considérés comme indépendants."
  paired: "Les bras ont en commun des cas, ou des groupes de cas ; les comparaisons en tiennent compte."
  arms: "Différences entre les bras ({name})."
  unadjusted: "Les intervalles ne sont pas corrigés pour la multiplicité des comparaisons."
  trend: "Coefficient à chaque tour et intervalle de confiance à {level} ({name})."
  rounds: "Résultat de chaque tour et variation par rapport au tour précédent. Les tours sont analysés séparément."
  earlier: {one: "Un tour antérieur figure dans le fichier de résultats.", other: "{n} tours antérieurs figurent dans le fichier de résultats."}
  minus: "« {second} » − « {first} »"

raters:
  profiles: "Comparaison de chaque évaluateur aux autres."
  weakest: "Évaluateurs dont l’accord avec les autres est le plus faible."
  weakest_scores: "Évaluateurs qui s’écartent le plus des autres."
  without: "Tous évaluateurs compris, {the} est de {whole}."
  crowd: "Sur {of} évaluateurs, {n} ont au moins {enough} cas en commun avec d’autres. Leur accord médian avec les autres est de {middle} (intervalle interquartile : {low} à {high}). Tous figurent dans le fichier de résultats."
  no_values: "Faute de valeurs à comparer, les évaluateurs ne peuvent pas être classés."
  crowd_scores: "Sur {of} évaluateurs, {n} ont au moins {enough} cas en commun avec d’autres. La médiane de leur écart absolu aux autres est de {middle} (intervalle interquartile : {low} à {high}). Tous figurent dans le fichier de résultats."
  no_pairs: "Les évaluateurs ou les catégories étant trop nombreux, les comparaisons deux à deux ne sont pas détaillées."
  pairs: "Évaluateurs pris deux à deux, sur leurs cas communs ({name})."
  heat_map: "Évaluateurs pris deux à deux : {name}, de {low} (le plus clair) à {high} (le plus foncé). Case blanche : valeur non calculable."
  heat_map_figures: "Évaluateurs pris deux à deux : {name} et, en dessous, nombre de cas communs. Case blanche : valeur non calculable."
  reference: "Comparaison de chaque évaluateur à la référence ({reference}) : {name}."
  reference_weakest: "Évaluateurs les moins concordants avec la référence ({reference}) : {name}."
  positive: "La sensibilité et la spécificité, données avec leur intervalle de confiance à {level}, se rapportent à la catégorie « {category} »."
  accuracy: "Sensibilité et spécificité par rapport à la référence, par catégorie, avec leur intervalle de confiance à {level}."
  accuracy_lowest: "Sensibilités les plus faibles par rapport à la référence, parmi celles qui portent sur au moins cinq cas, avec leur intervalle de confiance à {level}. Toutes figurent dans le fichier de résultats."
  cut: "Seuls sont présentés les {most} derniers du classement parmi ceux qui ont évalué au moins {enough} cas."
  two_cuts: "Un évaluateur est présenté s’il figure parmi les {most} derniers de ceux qui ont évalué au moins {enough} cas, ou parmi les {few} derniers de ceux qui en ont évalué au moins {handful}."
  pooled: "Calculés tous bras confondus, les coefficients ci-dessous sont surestimés : ils ne servent qu’à comparer les évaluateurs entre eux."
  pooled_above: "Calculés tous bras confondus, ces kappas sont surestimés : ils ne servent qu’à comparer les évaluateurs entre eux."
  unit: "Unité des mesures et des écarts : {unit}."
  first_reading: "Première lecture uniquement."
  many_arms: "Trop nombreux pour être détaillés, les bras sont ici regroupés ; le détail figure dans le fichier de résultats."

scale:
  stakes: "Le niveau d’accord acceptable dépend des conséquences d’un désaccord : 0,60 peut être insuffisant pour un diagnostic, mais satisfaisant pour un codage qualitatif difficile."
  bands: "{scale} (valeurs arrondies à {places} décimales)."
  gapless: "{scale} (valeurs non arrondies)."
  interval: "Cette échelle s’applique aux bornes de l’intervalle de confiance : les niveaux atteints sont en gras. La dernière colonne situe les estimations."
  results: "{n} résultats"
  mchugh: "Critères de McHugh pour la recherche en santé."
  reliable: "Données fiables : carré du kappa, selon la règle empirique de McHugh."
  floor: {none: "Tous les kappas atteignent le seuil de 0,60.", some: "Le kappa est inférieur au seuil de 0,60 pour {which}."}
  benchmark:
    none: "L’accord observé atteint le seuil de 80 % partout où cette échelle s’applique."
    some: "L’accord observé est inférieur au seuil de 80 % pour {which}."
  dagger: "† Valeur faible malgré un accord élevé, une catégorie étant nettement majoritaire."
  stakes_in_general: "Le niveau acceptable dépend des conséquences d’un désaccord."

methods:
  frequency: "Chaque ligne représente autant de cas que l’indique son effectif."
  export: "Chaque réponse de l’export compte pour une ligne."
  each_arm: "Chaque ligne est comptée une fois par bras."
  each_round: "Chaque ligne est comptée une fois par tour."
  each_occasion: "Chaque ligne est comptée une fois par séance."
  kept_mean: "Les mesures répétées d’un cas par un même évaluateur ont été remplacées par leur moyenne."
  data_lead: "Données."
  counts:
    one: "Les données consistent en un tableau d’effectifs portant sur {items} cas."
    other: "Les données consistent en {n} tableaux d’effectifs portant au total sur {items} cas."
  all_rows: {one: "La seule ligne lue a été retenue.", other: "Les {n} lignes lues ont toutes été retenues."}
  rows: "Sur {n} lignes lues, {kept} ont été retenues. Lignes écartées : {aside}."
  with_reference: "La référence est incluse dans les effectifs."
  all_rounds: "Ces effectifs couvrent tous les tours."
  changed_later:
    one: "Une ligne d’un export ultérieur ajoute ou modifie une évaluation d’un tour antérieur. Elle n’est pas prise en compte : chaque tour conserve ses évaluations d’origine."
    other: "Dans des exports ultérieurs, {n} lignes ajoutent ou modifient des évaluations d’un tour antérieur. Elles ne sont pas prises en compte : chaque tour conserve ses évaluations d’origine."
  hidden: {one: "Une ligne masquée du classeur a aussi été lue.", other: "Les {n} lignes masquées du classeur ont aussi été lues."}
  unanalysed:
    text: "L’export contient aussi des réponses qui n’ont pas été analysées : {what}."
    regions: {one: "un segment, une région ou un cadre", other: "{n} segments, régions ou cadres"}
    questions: {one: "une réponse à une autre question", other: "{n} réponses à d’autres questions"}
  aside:
    not_rated:
      one: "une ligne de la référence dont le cas n’a pas été évalué"
      other: "{n} lignes de la référence dont les cas n’ont pas été évalués"
    empty: {one: "une ligne vide", other: "{n} lignes vides"}
    filtered: "{n} par le filtre sur {columns}"
    other_raters: "{n} provenant d’évaluateurs extérieurs à l’étude"
    candidates: {one: "une ligne ne contenant que la réponse d’un candidat", other: "{n} lignes ne contenant que des réponses de candidats"}
    skipped: {one: "une annotation ignorée par son auteur", other: "{n} annotations ignorées par leur auteur"}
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
    regions:
      one: "un enregistrement ne contenant que des segments, des régions ou des cadres"
      other: "{n} enregistrements ne contenant que des segments, des régions ou des cadres"
    other_views:
      one: "une réponse issue d’une vue où l’on ne trace pas de segments"
      other: "{n} réponses issues de vues où l’on ne trace pas de segments"
  merge: "{label} en « {category} » ({n})"
  recoded: "Les réponses suivantes ont été recodées : {merges}."
  recoded_in: "Pour la variable « {variable} », les réponses suivantes ont été recodées : {merges}."
  tally:
    averaged: "{used} moyennes retenues pour {places} mesures attendues (données manquantes : {missing})"
    only: "Évaluations : {tally}."
    each: "Évaluations de chaque variable : {tally}."
    plain: "{used} retenues sur {places} attendues (données manquantes : {missing})"
    repeats: "{used} retenues sur {places} (données manquantes : {missing} ; doublons écartés : {repeats})"
    whole: "{used} retenues, aucune n’étant vide ou déclarée manquante"
  account: "Devenir des évaluations dans les lignes retenues."
  kept_first: "Lorsqu’un évaluateur a vu un même cas plusieurs fois, sa première évaluation a été retenue."
  kept_last: "Lorsqu’un évaluateur a vu un même cas plusieurs fois, sa dernière évaluation a été retenue."
  choice_lead: "Choix des coefficients."
  choice:
    anonymous:
      fleiss_kappa: "Le kappa de Fleiss ne nécessite pas d’identifier les évaluateurs : il corrige l’accord de la part due au hasard, estimée à partir de la répartition globale des réponses. Aucune conclusion individuelle n’est possible."
      icc: "Le CCI(1,1) convient lorsque les évaluateurs ne sont pas identifiés : tout écart entre deux mesures d’un même cas est compté dans l’erreur. Aucune conclusion individuelle n’est possible."
    own: "La configuration de l’étude retient {the} comme coefficient principal."
    cohen_kappa: "Le kappa de Cohen convient à deux évaluateurs classant les mêmes cas : il corrige l’accord de la part due au hasard, estimée à partir de la répartition des réponses de chacun."
    fleiss_kappa: "Le kappa de Fleiss convient à plus de deux évaluateurs, même si tous n’ont pas vu chaque cas : il corrige l’accord de la part due au hasard, estimée à partir de la répartition globale des réponses."
    icc: "Contrairement au CCI(3,1), le CCI(2,1) compte dans l’erreur un écart systématique entre évaluateurs. Tous les cas mesurés par au moins deux évaluateurs sont pris en compte."
    sets: "Un cas peut recevoir plusieurs étiquettes. Toutes étiquettes réunies, l’alpha nominal compte toute différence comme un désaccord ; chaque étiquette est ensuite analysée séparément."
    coincidence: "Dans une matrice de coïncidences, chaque évaluation est répartie à parts égales entre les autres évaluations du même cas ; un cas évalué plus souvent y pèse davantage que dans l’accord observé."
    companions: "Moins sensibles à la prévalence, le PABAK (ou kappa de Brennan-Prediger) et l’AC de Gwet complètent le kappa sans le remplacer."
    companions_in_the_file: "Le fichier de résultats donne aussi le PABAK (ou kappa de Brennan-Prediger) et l’AC de Gwet, moins sensibles à la prévalence."
    second_opinion: "L’alpha de Krippendorff, présenté en complément, donne le même poids à chaque évaluation plutôt qu’à chaque cas."
    reference: "La référence ({reference}) n’entre pas dans le calcul de l’accord entre évaluateurs."
    only_rater: "L’étude ne comptant qu’un évaluateur outre la référence ({reference}), c’est leur accord qui est estimé."
    specific: "L’accord spécifique est la probabilité qu’un second évaluateur confirme une catégorie."
    spans: "Le F1 convient aux segments, car il ne suppose pas de dénombrer les passages que personne n’a annotés. Pour la même raison, il n’est pas corrigé du hasard et n’a pas d’échelle d’interprétation reconnue."
  weights:
    lead: "Pondération."
    linear: "Avec la pondération linéaire, un désaccord pèse en proportion de la distance entre les catégories, {spacing}."
    quadratic: "Avec la pondération quadratique, un désaccord pèse en proportion du carré de la distance entre les catégories, {spacing}."
    custom: "Les poids sont propres à l’étude."
    equal: "supposées équidistantes dans l’ordre déclaré"
    scores: "cotées {scores}"
    table: "Poids d’accord propres à l’étude."
  intervals_lead: "Intervalles et tests."
  intervals:
    score: "La méthode du score retient toutes les valeurs que les données ne permettent pas de rejeter. Sur de petits échantillons, elle respecte mieux le niveau de confiance que celle de Wald, utilisée par la plupart des logiciels."
    shifted_score: "Les intervalles des kappas de Conger et de Light sont déduits de celui d’un kappa apparenté."
    wald: "Les intervalles de Wald (estimation ± un multiple de l’erreur type) tendent à être trop étroits sur de petits échantillons et au voisinage de 1."
    simple: "L’intervalle du kappa de Cohen repose sur l’erreur type approchée, qui suppose connu l’accord dû au hasard."
    wilson: "L’intervalle de l’accord observé est celui de Wilson."
    f: "Les intervalles du CCI fondés sur la loi F supposent une distribution normale ; ils sont trop étroits en cas d’asymétrie."
    skew_jackknife: "Les intervalles du CCI (sur le z de Fisher) et des erreurs de mesure (sur une échelle logarithmique) sont calculés par jackknife, avec correction de l’asymétrie."
    jackknife: "Pour {names}, l’intervalle est calculé par jackknife après transformation z de Fisher, sans hypothèse sur la distribution."
    null_test: "Le test z (ou t) porte sur l’hypothèse d’un accord dû au seul hasard ; approximatif lorsqu’une catégorie est rare, il n’établit pas que l’accord est bon."
    clusters: "Lorsque les cas sont groupés, ou évalués dans plusieurs bras, les intervalles et les tests reposent sur une variance robuste à ce regroupement, qui ne réduit jamais un intervalle."
    mover: "L’intervalle d’une différence est déduit de ceux de ses deux termes (méthode MOVER)."
    own_difference: "La différence entre un candidat et le panel fait exception."
    homogeneity: "Les bras sont comparés par un χ² de Wald, ou par le F de Hotelling en cas d’appariement, après transformation stabilisant la variance."
    documents: "Les intervalles sont ceux de Wilson, sur un effectif corrigé du regroupement des segments par document. Ils s’appliquent aux évaluateurs de l’étude, et peuvent être trop étroits si quelques longs documents sont aussi les plus difficiles."
  limits_lead: "Limites."
  limits: "L’accord ne garantit pas la validité : des évaluateurs peuvent s’accorder sur une erreur. Les seuils d’interprétation sont conventionnels. Comme un coefficient dépend de l’hétérogénéité des cas, des valeurs issues de populations différentes ne sont pas directement comparables."
  more_files:
    one: "Un fichier antérieur est recensé dans le fichier de résultats."
    other: "{n} fichiers antérieurs sont recensés dans le fichier de résultats."
  file: "fichier {n}"
  unnamed: "Les fichiers que la configuration ne nomme pas sont numérotés ; leur nom figure, dans cet ordre, dans le fichier de résultats."
  aliases: "Les évaluateurs que la configuration ne nomme pas sont désignés par des lettres, dans leur ordre d’apparition ; la correspondance figure dans le fichier de résultats."
  version: "Rapport produit avec interjuge {version}."

workbook:
  item: "Cas"
  round: "Tour"
  arm: "Bras"
  variable: "Variable"
  ratings: "Évaluations"
  source: "Fichier:ligne"
  disagreement: "Désaccord (0 à 1)"
  decision: "Décision"
  majority: "Majorité"
  mean: "Moyenne"
  note: "Remarque"
  changed: "Les évaluations ont changé depuis la décision « {decision} »."
  none: "Aucun désaccord n’est en suspens."
  sheets: {open: "Désaccords", labels: "Étiquettes", raters: "Évaluateurs", lists: "Listes", spans: "Segments en désaccord"}
  capped:
    open: "Seuls les {shown} premiers des {n} cas en suspens sont listés. Les suivants viendront à mesure que ceux-ci seront tranchés."
    labels: "Seules les {shown} premières des {n} étiquettes sont listées. La sortie labels les donne toutes."
    raters: "Seules les {shown} premières des {n} lignes sont listées. Le fichier de résultats les donne toutes."
    spans: "Seuls les {shown} premiers des {n} passages en désaccord sont listés."

team:
  lead: "Équipe."
  joined: "Arrivée dans l’équipe au tour « {round} » : {raters}."
  left: "Aucune évaluation au tour « {round} » : {raters}."
  at_chance: "Au niveau du hasard"
  table:
    labels: "accord de chaque évaluateur avec les autres à chaque tour : {symbol} (nombre de cas)."
    scores: "écart absolu moyen de chaque évaluateur aux autres, à chaque tour (nombre de cas)."
  symbol: "κ"

conflicts:
  lead: "Désaccords."
  count:
    none: "aucun cas n’a donné lieu à un désaccord."
    single:
      one: "sur {items}, les évaluations n’ont divergé qu’une fois."
      other: "sur {items}, on a relevé {n} désaccords (cas dont les évaluations divergeaient)."
    several:
      one: "sur l’ensemble des {variables} variables, les évaluations n’ont divergé qu’une fois."
      other: "sur les {variables} variables qualitatives, on a relevé {n} désaccords (au plus un par cas et par variable)."
  outcome: "Parmi eux, {parts}{majority}."
  settled: {one: "un a été tranché par arbitrage", other: "{n} ont été tranchés par arbitrage"}
  open: {one: "un restait en suspens", other: "{n} restaient en suspens"}
  superseded:
    one: "un a fait l’objet d’une nouvelle évaluation à un tour ultérieur"
    other: "{n} ont fait l’objet d’une nouvelle évaluation à un tour ultérieur"
  all_settled: {one: "Ce désaccord a été tranché par arbitrage.", other: "Tous ont été tranchés par arbitrage."}
  all_open: {one: "Ce désaccord restait en suspens{majority}.", other: "Faute d’arbitrage, tous restaient en suspens{majority}."}
  none_open: "Aucun ne restait en suspens."
  majority: {one: " (dont un avec une réponse majoritaire)", other: " (dont {n} avec une réponse majoritaire)"}
  majority_all: {one: " (avec une réponse majoritaire)", other: " (chacun avec une réponse majoritaire)"}
  before: "L’accord a été calculé sur les évaluations initiales, avant tout arbitrage."
  rounds:
    one: "Sur l’ensemble des {rounds} tours, on a relevé {n} désaccord."
    other: "Sur l’ensemble des {rounds} tours, on a relevé {n} désaccords."
  stale:
    one: "Une décision est caduque, les évaluations du cas ayant changé depuis ; ce cas figure de nouveau dans le classeur."
    other: "Les évaluations ayant changé depuis, {n} décisions sont caduques ; les cas concernés figurent de nouveau dans le classeur."
  table: "Nombre de désaccords (cas dont les évaluations divergent)."
  columns: {"n": "Cas comparés", count: "Désaccords", settled: "Tranchés", open: "En suspens"}

trial:
  heading: "Comparaison des candidats au panel"
  verdicts: {as_good: "aussi bon", worse: "moins bon", inconclusive: "non concluant"}
  in_arm: "{name} dans le bras « {arm} »"
  against: "{own}, contre {panel} au sein du panel, {verdict}"
  entries: "{n} cas (comptés une fois dans chacun de leurs bras)"
  present:
    as_good:
      one: "Le candidat {names} fait aussi bien que le panel (marge de non-infériorité de {margin})."
      other: "Les candidats {names} font aussi bien que le panel (marge de non-infériorité de {margin})."
    worse: {one: "Le candidat {names} fait moins bien que le panel.", other: "Les candidats {names} font moins bien que le panel."}
    inconclusive: "Pour {names}, la comparaison au panel ne permet pas de conclure."
    poor_panel: "Il n’est toutefois pas établi que l’accord au sein du panel dépasse le niveau du hasard."
    guessers: "Le panel compte toutefois des évaluateurs dont l’accord ne dépasse pas le niveau du hasard, ce qui le rend facile à égaler."
    counted: "Sur {n} comparaisons d’un candidat au panel, le verdict est {list}."
    counted_for: "Sur {n} comparaisons de {name} au panel, le verdict est {list}."
  past:
    as_good:
      one: "L’accord du candidat {names} avec le panel n’était pas inférieur à celui des membres du panel entre eux (marge de non-infériorité de {margin})."
      other: "L’accord des candidats {names} avec le panel n’était pas inférieur à celui des membres du panel entre eux (marge de non-infériorité de {margin})."
    worse:
      one: "L’accord du candidat {names} avec le panel était inférieur à celui des membres du panel entre eux."
      other: "L’accord des candidats {names} avec le panel était inférieur à celui des membres du panel entre eux."
    inconclusive: "Pour {names}, la comparaison au panel n’a pas permis de conclure."
    poor_panel: "Il n’était toutefois pas établi que l’accord au sein du panel dépassait le niveau du hasard."
    guessers: "Le panel comptait toutefois des évaluateurs dont l’accord ne dépassait pas le niveau du hasard, ce qui le rendait facile à égaler."
    counted: "Sur {n} comparaisons d’un candidat au panel, le verdict était {list}."
    counted_for: "Sur {n} comparaisons de {name} au panel, le verdict était {list}."
  times: {as_good: "{n} fois « aussi bon »", worse: "{n} fois « moins bon »", inconclusive: "{n} fois « non concluant »"}
  range:
    agreement: "Le kappa entre un candidat et le panel variait de {low} à {high}."
    reliability: "Le CCI entre un candidat et le panel variait de {low} à {high}."
  figures:
    agreement: "Sur {items}, le kappa entre {name} et le panel était de {own}, contre {panel} au sein du panel, soit une différence de {gap}."
    reliability: "Sur {items}, le CCI entre {name} et le panel était de {own}, contre {panel} au sein du panel, soit une différence de {gap}."
  constant: "Ce candidat a donné la même réponse à tous les cas."
  partial:
    one: "Le candidat {names} n’a évalué que {share} des cas comparés ; la comparaison ne porte que sur ceux-ci."
    other: "Les candidats {names} n’ont évalué que {share} des cas comparés ; la comparaison ne porte que sur ceux-ci."
  ranks: "Ses corrélations avec la moyenne du panel étaient de {spearman} (ρ de Spearman) et de {kendall} (τ-b de Kendall)."
  alt_test:
    passed: "Ce candidat a satisfait au test de l’annotateur de substitution (taux de victoires de {rate}, probabilité d’avantage de {advantage})."
    failed: "Ce candidat n’a pas satisfait au test de l’annotateur de substitution (taux de victoires de {rate}, probabilité d’avantage de {advantage})."
  methods:
    apart:
      one: "Le candidat n’est pas entré dans le calcul de l’accord du panel ; il lui a été comparé sur les cas évalués à la fois par lui et par au moins deux membres."
      other: "Les candidats ne sont pas entrés dans le calcul de l’accord du panel ; chacun lui a été comparé sur les cas évalués à la fois par lui et par au moins deux membres."
    agreement: "Le kappa du candidat, calculé sur toutes les paires qu’il forme avec un membre, a été comparé à l’accord du panel sur les mêmes cas, estimé par {the}."
    reliability: "Le CCI d’accord absolu du candidat, calculé sur toutes les paires qu’il forme avec un membre, a été comparé à la fiabilité du panel sur les mêmes cas, estimée par {the}."
    own: "le coefficient de chaque variable"
    interval:
      score: "L’intervalle de la différence a été calculé par la méthode du score."
      wald: "L’intervalle de la différence a été calculé par la méthode de Wald."
      mover: "L’intervalle de la différence a été calculé par la méthode MOVER (Zou et Donner, 2008)."
    verdict: "Un candidat était jugé aussi bon que le panel si la borne inférieure de cet intervalle dépassait {limit} ; à défaut, il était jugé moins bon si la borne supérieure était négative."
    constant: "Un candidat ayant donné la même réponse à tous les cas était jugé moins bon, quel que soit l’intervalle, dès lors que la valeur du panel était positive."
    alt_test: "Le test de l’annotateur de substitution (alternative annotator test, Calderon et al., 2025) a été appliqué avec ε = {epsilon} et un taux de fausses découvertes de 5 %."
  absent:
    one: "Le candidat {names} n’a aucun de ces cas en commun avec deux membres du panel."
    other: "Les candidats {names} n’ont aucun de ces cas en commun avec deux membres du panel."
  figure: "Accord ({symbols}) de chaque candidat avec le panel (losange) et accord au sein du panel sur les mêmes cas (trait et bande gris), avec leur intervalle de confiance à {level}."
  drawn: "Seules les {shown} premières des {n} comparaisons sont représentées ; toutes figurent dans les tableaux."
  table: "comparaison de chaque candidat au panel, avec les intervalles de confiance à {level}."
  beside: "indicateurs complémentaires des candidats, sans incidence sur le verdict."
  wins: "{wins} sur {raters}"
  columns:
    candidate: "Candidat"
    "n": "n"
    own: "Avec le panel"
    panel: "Au sein du panel"
    difference: "Différence"
    verdict: "Verdict"
    majority: {agreement: "Avec la majorité", reliability: "Avec la moyenne du panel"}
    spearman: "ρ de Spearman"
    kendall: "τ-b de Kendall"
    winning_rate: "Taux de victoires"
    advantage: "Probabilité d’avantage"
  notes:
    agreement: "Avec le panel : kappa sur toutes les paires formées du candidat et d’un membre. Au sein du panel, sur les mêmes cas : {name}."
    reliability: "Avec le panel : CCI sur toutes les paires formées du candidat et d’un membre. Au sein du panel, sur les mêmes cas : {name}."
    verdict: "Aussi bon : la borne inférieure de la différence dépasse {limit}. Moins bon : à défaut, sa borne supérieure est négative."
    constant: "Un candidat qui donne toujours la même réponse ({names}) n’est jamais jugé aussi bon."
    majority:
      agreement: "Avec la majorité : {name}, sur les n cas où une réponse réunit plus de la moitié des voix du panel."
      reliability: "Avec la moyenne du panel : {name}."
    ranks: "Les corrélations de rang sont calculées avec la moyenne du panel."
    alt_test: "Le test de l’annotateur de substitution (ε = {epsilon}) est satisfait à partir d’un taux de victoires de 0,50, ce taux étant la part des évaluateurs que le candidat pourrait remplacer. Il ne corrige pas du hasard : un candidat qui donne toujours la réponse la plus fréquente peut y satisfaire."
    untested: "Le test de l’annotateur de substitution nécessite qu’un évaluateur ait vu au moins {least} de ces cas."

design:
  between_raters: "entre évaluateurs, {the}"
  banded: "{value}, soit {band}"
  subset: {whole: ", sur {items} ayant fait l’objet d’une nouvelle évaluation", each_arm: ", sur {items} par bras ayant fait l’objet d’une nouvelle évaluation"}
  headings: {occasions: "Lectures répétées", groups: "Groupes d’évaluateurs"}
  summary:
    between: "Pour « {name} », le {symbol} est de {between} entre évaluateurs{bands}."
    both: "Pour « {name} », le {symbol} est de {between} entre évaluateurs{bands} et de {within} chez un même évaluateur."
    bands: {agreement: " (accord {bands})", reliability: " (fiabilité {bands})"}
    over_arms: "Les fourchettes indiquent les valeurs extrêmes parmi les bras."
    intra:
      agreement:
        all: "Chez un même évaluateur{items}, {name} est en moyenne de {values}."
        some: "Chez les {raters} évaluateurs ayant effectué une relecture{items}, {name} est en moyenne de {values}."
        one: "Chez l’évaluateur {rater}, seul à avoir effectué une relecture{items}, {name} est de {values}."
      reliability:
        all: "Chez un même évaluateur{items}, le CCI est de {values}."
        some: "Chez les {raters} évaluateurs ayant répété la mesure{items}, le CCI est de {values}."
        one: "Chez l’évaluateur {rater}, seul à avoir répété la mesure{items}, le CCI est de {values}."
  table:
    caption: "Principaux résultats et intervalles de confiance à {level}."
    "n": "n = {n}"
    inter: "Interjuge"
    all_raters: "Interjuge, tous évaluateurs"
    within: "Au sein du groupe « {group} »"
    between: "Entre « {first} » et « {second} »"
    intra: "Intrajuge, valeur globale"
    intra_of: "Intrajuge, {rater}"
    errors: "ETM : erreur type de mesure ; CMD : changement minimal détectable (à 95 %)."
    notes:
      inter: "Interjuge : {names}."
      within: "Au sein d’un groupe : {names}."
      between: "Entre groupes : {names}."
      intra: "Intrajuge : {names}."
      first_reading: "Pour les variables qualitatives, l’accord interjuge porte sur la première lecture, et l’accord intrajuge global est la moyenne des valeurs individuelles."
  occasions:
    caption: {agreement: "accord intrajuge de chaque évaluateur.", reliability: "fiabilité intrajuge de chaque évaluateur."}
    note:
      agreement: "Valeurs individuelles : {intra} ; valeur globale : leur moyenne. Interjuge : {inter}, à la première lecture."
      reliability: "Valeurs individuelles et globale : {intra}. Interjuge : {inter}."
    difference: "Différence intrajuge − interjuge"
    left_out:
      one: "La moyenne exclut {raters}, dont la valeur n’est pas définie."
      other: "La moyenne exclut {raters}, dont les valeurs ne sont pas définies."
    many: "Les évaluateurs sont trop nombreux pour être détaillés ; tous figurent dans le fichier de résultats."
    none: "Aucun évaluateur n’a évalué deux fois un même cas."
    shifts: "décalage entre les séances ({second} − {first})."
  groups:
    caption:
      agreement: "accord au sein de chaque groupe d’évaluateurs et entre les groupes."
      reliability: "fiabilité au sein de chaque groupe d’évaluateurs et entre les groupes."
    members: "Groupe « {group} » : {raters}."
    others:
      one: "L’évaluateur {raters} n’appartient à aucun groupe et n’intervient que dans le résultat global."
      other: "Les évaluateurs {raters} n’appartiennent à aucun groupe et n’interviennent que dans le résultat global."
  wording:
    intra:
      agreement:
        all: "L’accord intrajuge moyen, estimé par {name}{items}, était de {values}."
        some: "L’accord intrajuge moyen, estimé par {name} chez {raters} des évaluateurs{items}, était de {values}."
        one: "L’accord intrajuge, estimé par {name} chez un seul évaluateur{items}, était de {values}."
      reliability:
        all: "La fiabilité intrajuge, estimée par un CCI commun à tous les évaluateurs{items}, était de {values}."
        some: "La fiabilité intrajuge, estimée par un CCI commun à {raters} des évaluateurs{items}, était de {values}."
        one: "La fiabilité intrajuge, estimée par un CCI chez un seul évaluateur{items}, était de {values}."
    raters: "Les valeurs individuelles variaient de {low} à {high}."
    sem: "Chez un même évaluateur, l’erreur type de mesure était de {sem} et le changement minimal détectable de {mdc}."
    gap: "La différence (intrajuge − interjuge) était de {values}."
    gap_to: "La différence entre la valeur intrajuge et {the} entre évaluateurs était de {values}."
    within:
      agreement: "L’accord entre les {raters} du groupe « {group} » était de {values}."
      reliability: "La fiabilité entre les {raters} du groupe « {group} » était de {values}."
    between:
      agreement: "L’accord entre les groupes « {first} » et « {second} » était de {values}."
      reliability: "La fiabilité entre les groupes « {first} » et « {second} » était de {values}."
    group_gap: "La différence entre les valeurs des deux groupes (« {second} » − « {first} ») était de {values}."
    accuracy: "Par rapport à la référence, la sensibilité pour la catégorie « {category} » était de {sensitivity} et la spécificité de {specificity}{who}."
    by_rater: ", selon l’évaluateur"
    accuracy_in_arm: "Dans le bras « {arm} », par rapport à la référence, la sensibilité pour la catégorie « {category} » était de {sensitivity} et la spécificité de {specificity}{who}."
  methods:
    occasions: "L’étude comportait {occasions} séances d’évaluation."
    averaged:
      even: "Chaque valeur analysée est la moyenne de {each} mesures d’un même évaluateur au cours d’une même séance."
      uneven: "Chaque valeur analysée est la moyenne de {fewest} à {most} mesures d’un même évaluateur au cours d’une même séance."
    first_reading: "L’accord interjuge a été calculé sur la première lecture."
    all_readings: "La fiabilité interjuge a été estimée à partir de toutes les séances, et exprime celle d’une séance isolée."
    intra:
      agreement:
        several: "L’accord intrajuge a été estimé par {the} chez chaque évaluateur ayant effectué une relecture, puis la moyenne de ces valeurs a été calculée."
        one: "Un seul évaluateur a effectué une relecture ; son accord intrajuge a été estimé par {the}."
      reliability:
        several: "La fiabilité intrajuge a été définie comme la part de la variance des mesures d’un évaluateur qui reste stable d’une séance à l’autre, estimée sur l’ensemble des évaluateurs ayant répété la mesure (d’après Eliasziw et al., 1994) ; un décalage entre les séances y est compté dans l’erreur, de même que pour l’ETM."
        one: "Un seul évaluateur a répété la mesure. Sa fiabilité intrajuge a été définie comme la part de la variance de ses mesures qui reste stable d’une séance à l’autre (d’après Eliasziw et al., 1994) ; un décalage entre les séances y est compté dans l’erreur, de même que pour l’ETM."
    pooled_interval:
      score: "L’intervalle de l’accord intrajuge moyen, dérivé de la méthode du score, tient compte du fait que les évaluateurs ont vu les mêmes cas."
      wald: "L’intervalle de l’accord intrajuge moyen, calculé par la méthode de Wald, tient compte du fait que les évaluateurs ont vu les mêmes cas."
    left_out:
      one: "La valeur d’un évaluateur, non définie, a été exclue de la moyenne."
      other: "Les valeurs de {n} évaluateurs, non définies, ont été exclues de la moyenne."
    within:
      agreement: "L’accord au sein de chaque groupe d’évaluateurs a été estimé par {the}."
      reliability: "La fiabilité au sein de chaque groupe d’évaluateurs a été estimée par {the}."
    between:
      agreement: "L’accord entre deux groupes a été estimé par {the} (Schouten, 1982), sur les paires formées d’un évaluateur de chaque groupe."
      reliability: "La fiabilité entre deux groupes a été estimée par {the}, sur les paires formées d’un évaluateur de chaque groupe."
    differences: "Les intervalles des différences ont été calculés par la méthode MOVER (Zou et Donner, 2008), en tenant compte de l’appariement."
    same_weights: "Tous les kappas ont été pondérés comme le coefficient principal."

scores:
  title: "Fiabilité interjuge"
  overview: {opening: "la fiabilité entre {raters} a été évaluée sur {items}, pour {what}."}
  wording:
    full:
      borderline: "Ce résultat est à la limite de la significativité, le test et l’intervalle de confiance ne conduisant pas à la même conclusion."
  findings:
    borderline:
      text: "Le résultat est à la limite de la significativité : le test et l’intervalle de confiance {span} ne conduisent pas à la même conclusion."
      shared: "Le résultat est à la limite de la significativité : le test et l’intervalle de confiance ne conduisent pas à la même conclusion."
  details: {nothing: "Aucun cas n’a été mesuré deux fois : la fiabilité ne peut pas être estimée."}
  scale: {stakes_in_general: "Le niveau de fiabilité acceptable dépend des conséquences d’une erreur de mesure."}
  methods:
    limits: "La fiabilité ne garantit pas la validité : des évaluateurs peuvent obtenir la même mesure erronée. Les seuils d’interprétation sont conventionnels. Comme un coefficient dépend de l’hétérogénéité des cas, des valeurs issues de populations différentes ne sont pas directement comparables."

retest:
  title: "Fiabilité test-retest"
  team:
    table:
      labels: "accord de chaque séance avec les autres à chaque tour : {symbol} (nombre de cas)."
      scores: "écart absolu moyen de chaque séance aux autres, à chaque tour (nombre de cas)."
    lead: "Séances."
    joined: "Séances ajoutées au tour « {round} » : {raters}."
    left: "Séances manquantes au tour « {round} » : {raters}."
  format: {inset: "{text}"}
  overview:
    opening: "la fiabilité test-retest a été évaluée sur {items}, au cours de {raters}, pour {what}."
    caveats:
      constant_rater: "Pour {which}, une seule catégorie a été utilisée lors d’une séance : le kappa de Cohen est alors nul par construction."
      constant_score: "Pour {which}, tous les cas ont reçu le même score lors d’au moins une séance."
    raters: "Accord de chaque séance avec les autres, sur {which}."
    raters_note: "Le détail par séance et par paire de séances figure dans le fichier de résultats."
  checklist:
    raters: {name: "Séances", here: "Nombre : première page", author: "Profil et formation de la personne qui évalue"}
  headings: {raters: "Séances"}
  names: {raters: "séances"}
  columns: {rater: "Séance", bias: "Écart moyen aux autres", without: "Coefficient sans la séance", from_reference: "Écart moyen à la référence"}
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
      inter: "Test-retest"
      notes: {inter: "Coefficient : {names}."}
    wording: {by_rater: ", selon la séance"}
  wording:
    short:
      sets: "les étiquettes attribuées pendant {the_raters} étaient strictement identiques dans {agreement} des comparaisons ; le coefficient {name} valait {value}, {verdict}."
      two: "l’accord test-retest observé entre {the_raters} était de {agreement} ; le coefficient {name} valait {value}, {verdict}."
      many: "l’accord test-retest observé entre {the_raters}, prises deux à deux, était de {agreement} ; le coefficient {name} valait {value}, {verdict}."
      scores: "la fiabilité test-retest entre {the_raters}, estimée par {the}, était de {value}, {verdict}."
    undefined:
      too_sparse: "{the} n’a pas pu être calculé, chaque séance comptant trop peu de cas pour que son effet propre soit estimé."
      undefined_pair: "l’accord observé était de {agreement} ; {the} n’a pas pu être calculé, une seule et même catégorie ayant été utilisée lors de deux des séances."
    full:
      categories: "l’accord test-retest sur le classement de {items} en {categories} catégories, au cours de {raters}, a été évalué par {the}."
      label: "l’accord test-retest sur sa présence ou son absence dans {items}, au cours de {raters}, a été évalué par {the}."
      sets: "l’accord test-retest sur l’ensemble des étiquettes attribuées à {items}, au cours de {raters}, a été évalué par {the}, toute différence comptant pour un désaccord."
      overlap: "l’accord test-retest sur l’ensemble des étiquettes attribuées à {items}, au cours de {raters}, a été évalué par {the}, qui reconnaît un accord partiel lorsque certaines étiquettes sont communes (Passonneau, 2006)."
      scores: "la fiabilité test-retest des mesures réalisées sur {items}, au cours de {raters}, a été évaluée par {the}."
      agreement: {many: "L’accord observé entre séances prises deux à deux était de {agreement}."}
    arms:
      constant:
        one: "Dans le bras {arms}, une seule catégorie a été utilisée lors d’une séance : le kappa de Cohen y est nul par construction."
        other: "Dans les bras {arms}, une seule catégorie a été utilisée lors d’une séance : le kappa de Cohen y est nul par construction."
      constant_score:
        one: "Dans le bras {arms}, tous les cas ont reçu le même score lors d’au moins une séance."
        other: "Dans les bras {arms}, tous les cas ont reçu le même score lors d’au moins une séance."
      proportional:
        one: "Dans le bras {arms}, la différence entre les séances dépendait de la valeur mesurée (biais proportionnel)."
        other: "Dans les bras {arms}, la différence entre les séances dépendait de la valeur mesurée (biais proportionnel)."
    methods:
      blinded_yes: "Les évaluations ont été réalisées en aveugle."
      blinded_no: "Les évaluations n’ont pas été réalisées en aveugle."
      both_yes: "Les évaluations ont été réalisées de façon indépendante et en aveugle."
      averaged:
        even: "Chaque valeur analysée est la moyenne de {each} mesures d’une même séance."
        uneven: "Chaque valeur analysée est la moyenne de {fewest} à {most} mesures d’une même séance."
      coefficient: "La fiabilité test-retest a été estimée par {the}."
      reliability: "La fiabilité test-retest a été estimée par {the}."
      sets: "L’accord test-retest sur l’ensemble des étiquettes a été estimé par {the}, puis chaque étiquette a été analysée comme une variable binaire (présente ou absente)."
      reference: "La référence n’est pas entrée dans le calcul de l’accord ; chaque séance lui a été comparée."
      interval:
        skew_jackknife: "L’intervalle de confiance à {level} a été calculé par jackknife, après transformation z de Fisher et avec correction de l’asymétrie ; il rend compte de l’échantillonnage des cas."
      missing: {all_used: "Toutes les évaluations disponibles ont été analysées, y compris pour les cas qui n’avaient pas été vus à chaque séance."}
    constant: "Seule la catégorie « {category} » ayant été utilisée lors de l’une des séances, le kappa de Cohen est nul par construction."
    extreme_items:
      disagreement:
        one: "Pour un cas, l’écart entre les séances était bien plus grand que pour les autres."
        other: "Pour {n} cas, l’écart entre les séances était bien plus grand que pour les autres."
      both: "Pour {n} cas, les valeurs ou les écarts entre les séances étaient extrêmes."
    constant_score:
      text:
        one: "Lors d’une séance, tous les cas ont reçu le même score."
        other: "Lors de {n} séances, tous les cas ont reçu un seul et même score."
  summary:
    raters: {one: "{n} séance", other: "{n} séances"}
  findings:
    undefined:
      too_sparse: "{The} ne peut pas être calculé, car chaque séance compte trop peu de cas pour que son effet propre soit estimé."
      undefined_pair: "{The} ne peut pas être calculé, car une seule et même catégorie a été utilisée lors de deux des séances. L’accord observé est de {agreement}."
    extreme_items:
      disagreement:
        one: "Pour un cas, l’écart entre les séances est bien plus grand que pour les autres."
        other: "Pour {n} cas, l’écart entre les séances est bien plus grand que pour les autres."
      both: "Pour {n} cas, les valeurs ou les écarts entre les séances sont extrêmes."
    constant_rater:
      text: "Pour les cas comparés, seule la catégorie « {category} » a été utilisée lors d’une séance ({rater}) : le kappa de Cohen est alors nul, quels que soient les résultats de l’autre séance."
      shared: "Pour les cas comparés, une seule catégorie a été utilisée lors d’une séance : le kappa de Cohen est alors nul, quels que soient les résultats de l’autre séance."
    arms_differ_in_prevalence: {inflated: "Le coefficient global peut donc dépasser celui de chaque bras, car il reflète aussi ces différences entre bras."}
    negative:
      clearly: "Le coefficient est négatif ({value}) : l’accord entre les séances est inférieur à celui que produirait le hasard."
      reversed: "Une inversion du codage lors de l’une des séances expliquerait ce résultat ; il convient de le vérifier."
      shared: "Le coefficient est négatif : l’accord entre les séances ne dépasse pas celui que produirait le hasard."
    rater_bias:
      text: "La répartition des réponses diffère entre les séances ({test} ; {p}) : la catégorie « {category} » est attribuée à {share} des cas ({rater}), contre {other_share} ({other})."
      shared: "La répartition des réponses diffère entre les séances, ce qui abaisse la valeur maximale que peut atteindre le kappa."
    raters_differ_in_level:
      text: "La moyenne des mesures varie d’une séance à l’autre (test F ; {p})."
      others: "Ce décalage est compté dans l’erreur, même s’il correspond à un changement réel."
      shared: "La moyenne des mesures diffère entre les séances. Ce décalage est compté dans l’erreur, même s’il correspond à un changement réel."
    outlying_rater: {text: "Sans l’une des séances ({rater}), {the} serait de {without} au lieu de {value}."}
    raters_at_chance:
      text:
        one: "Pour une séance ({raters}), qui représente {share} des évaluations, l’accord avec les autres ne dépasse pas le niveau du hasard."
        other: "Pour {n} séances ({raters}), qui représentent {share} des évaluations, l’accord avec les autres ne dépasse pas le niveau du hasard."
      without:
        one: "Sans cette séance, {the} serait de {without} au lieu de {value}."
        other: "Sans ces séances, {the} serait de {without} au lieu de {value}."
    missed_category:
      text: "Sur les {items} cas que la référence classe dans la catégorie « {category} », une lecture ({rater}) n’en identifie que {sensitivity}."
    inconclusive:
      raters: "Même cent fois plus de cas ne permettraient pas de trancher : l’intervalle tient aussi compte des décalages entre les séances, sur lesquels le nombre de cas est sans effet."
    constant_score:
      text:
        one: "Lors d’une séance ({raters}), tous les cas ont le même score."
        other: "Lors de certaines séances ({raters}), tous les cas ont le même score."
      shared: "Lors d’au moins une séance, tous les cas ont le même score."
  details:
    mean_squares: "Carrés moyens : cas {items} ; séances {raters} ; résidu {error}"
    these_raters: "L’IC à {level} rend compte de l’échantillonnage des cas."
    matrix: "Tableau de contingence des deux séances (nombre de cas)."
    coincidence: "Matrice de coïncidences. Elle dénombre des évaluations, et non des cas : chaque ligne répartit les évaluations d’une catégorie selon les réponses données pour le même cas aux autres séances."
    categories_by_rater: "Répartition des réponses à chaque séance et accord par catégorie."
  prevalence:
    single: "Tous les cas comparés ont été classés dans la catégorie « {top} » : ils ne permettent pas de savoir si les catégories sont bien distinguées."
    rare: {never: "Aucun cas n’a été classé deux fois dans la catégorie « {rare} » ; son accord spécifique est de {rare_agreement}."}
    margins:
      bias: ", soit un indice de biais de {index}"
      same: "Les réponses ont la même répartition aux deux séances : le kappa pourrait donc atteindre 1."
      differ: "La catégorie « {category} » est attribuée à {first_share} des cas ({first}), puis à {second_share} ({second}){bias}{test}. Compte tenu de ces répartitions, le kappa ne peut dépasser {highest}."
      weighted: "La catégorie « {category} » est attribuée à {first_share} des cas ({first}), puis à {second_share} ({second}){bias}{test}. Compte tenu de ces répartitions, le kappa non pondéré ne peut dépasser {highest}."
  raters:
    profiles: "Comparaison de chaque séance aux autres."
    weakest: "Séances dont l’accord avec les autres est le plus faible."
    weakest_scores: "Séances qui s’écartent le plus des autres."
    without: "Toutes séances comprises, {the} est de {whole}."
    crowd: "Sur {of} séances, {n} ont au moins {enough} cas en commun avec d’autres. Leur accord médian avec les autres est de {middle} (intervalle interquartile : {low} à {high}). Toutes figurent dans le fichier de résultats."
    crowd_scores: "Sur {of} séances, {n} ont au moins {enough} cas en commun avec d’autres. La médiane de leur écart absolu aux autres est de {middle} (intervalle interquartile : {low} à {high}). Toutes figurent dans le fichier de résultats."
    no_pairs: "Les séances ou les catégories étant trop nombreuses, les comparaisons deux à deux ne sont pas détaillées."
    pairs: "Séances prises deux à deux, sur leurs cas communs ({name})."
    heat_map: "Séances prises deux à deux : {name}, de {low} (le plus clair) à {high} (le plus foncé). Case blanche : valeur non calculable."
    heat_map_figures: "Séances prises deux à deux : {name} et, en dessous, nombre de cas communs. Case blanche : valeur non calculable."
    reference: "Comparaison de chaque séance à la référence ({reference}) : {name}."
    reference_weakest: "Séances les moins concordantes avec la référence ({reference}) : {name}."
    cut: "Seules sont présentées les {most} dernières du classement parmi celles qui portent sur au moins {enough} cas."
    two_cuts: "Une séance est présentée si elle figure parmi les {most} dernières de celles qui portent sur au moins {enough} cas, ou parmi les {few} dernières de celles qui portent sur au moins {handful} cas."
    pooled: "Calculés tous bras confondus, les coefficients ci-dessous sont surestimés : ils ne servent qu’à comparer les séances entre elles."
    pooled_above: "Calculés tous bras confondus, ces kappas sont surestimés : ils ne servent qu’à comparer les séances entre elles."
  methods:
    kept_mean: "Les mesures répétées d’un cas au cours d’une même séance ont été remplacées par leur moyenne."
    kept_first: "Lorsqu’un cas a été vu plusieurs fois au cours d’une séance, la première évaluation a été retenue."
    kept_last: "Lorsqu’un cas a été vu plusieurs fois au cours d’une séance, la dernière évaluation a été retenue."
    choice:
      cohen_kappa: "Le kappa de Cohen convient à deux lectures des mêmes cas : il corrige l’accord de la part due au hasard, estimée à partir de la répartition des réponses à chaque séance."
      fleiss_kappa: "Le kappa de Fleiss convient à plus de deux lectures, même s’il en manque pour certains cas : il corrige l’accord de la part due au hasard, estimée à partir de la répartition globale des réponses."
      icc: "Contrairement au CCI(3,1), le CCI(2,1), dont les séances constituent le second facteur, compte dans l’erreur un décalage entre celles-ci. Tous les cas mesurés lors d’au moins deux séances sont pris en compte."
      reference: "La référence ({reference}) n’entre pas dans le calcul de l’accord entre les séances."
      specific: "L’accord spécifique est la probabilité qu’une seconde lecture confirme une catégorie."
    limits: "La fiabilité ne garantit pas la validité : une évaluation peut être reproductible et erronée. Un changement réel entre les séances est compté dans l’erreur. Les seuils d’interprétation sont conventionnels. Comme un coefficient dépend de l’hétérogénéité des cas, des valeurs issues de populations différentes ne sont pas directement comparables."

marks:
  units: {token: "mots", character: "caractères", line: "lignes"}
  ways: {exact: "Identiques", boundary: "Bornes", label: "Étiquette", both: "Les deux", missed: "Omission"}
  headings: {disputes: "Nature des désaccords"}
  columns: {marked: "Segments", compared: "Segments comparés", kappa: "κ sur les {units}", covered: "Part annotée ({units})"}
  beside: "{the} est de {value}."
  by_label_now: "Selon l’étiquette, {the} va de {low} (« {low_name} ») à {high} (« {high_name} »)."
  by_label: "Selon l’étiquette, {the} allait de {low} (« {low_name} ») à {high} (« {high_name} »)."
  no_chance: "Le F1 n’est pas corrigé du hasard et n’a pas d’échelle d’interprétation reconnue."
  disputed:
    text: "Parmi les segments sans équivalent exact, {list}."
    boundary: "{share} différaient par leurs bornes"
    label: "{share} différaient par leur étiquette"
    both: "{share} différaient par l’étiquette et les bornes"
    missed: "{share} avaient été omis par l’autre évaluateur"
  kappa:
    pooled: "Calculé sur les {units}, toutes étiquettes réunies, {the} était de {value} ; le texte non annoté y compte comme un accord."
    one: "Calculé sur les {units}, {the} était de {value} ; le texte non annoté y compte comme un accord."
  accuracy: "Par rapport à la référence, sur {items}, la précision était de {precision} et le rappel de {recall}{who}."
  precision: "Précision : part des segments de l’évaluateur présents dans la référence. Rappel : part des segments de la référence retrouvés par l’évaluateur."
  methods:
    f1: "Le F1 est le double du nombre de concordances, rapporté au nombre de segments, l’un et l’autre étant sommés sur toutes les paires d’évaluateurs et leurs documents communs. Le F1 strict exige la même étiquette et les mêmes bornes ; le F1 souple apparie un à un les segments de même étiquette qui se chevauchent."
    trimmed: "Les espaces aux extrémités des segments ont été retirés."
    discontinuous: "Un segment discontinu a été considéré d’un seul tenant, de son début à sa fin."
    kappa:
      pooled: "Pour chaque étiquette, {the} a aussi été calculé sur les {units}, selon qu’un segment les chevauchait ou non, puis agrégé sur l’ensemble des étiquettes (De Vries et al., 2008)."
      one: "En complément, {the} a été calculé sur les {units}, selon qu’un segment les chevauchait ou non."
    ignored:
      one: "Un segment portant une étiquette hors étude a été écarté."
      other: "Les {n} segments portant une étiquette hors étude ont été écartés."
  nothing: "Aucun segment n’a été annoté dans un document lu par deux évaluateurs : l’accord ne peut pas être estimé."
  counts: "L’analyse porte sur {items}. Nombre total de segments annotés : {marked}."
  pairs: "Chacun est confronté à chaque autre évaluateur de son document, soit {compared} segments comparés."
  definitions: "Le F1 strict exige la même étiquette et les mêmes bornes. Pour le F1 souple, il suffit que deux segments de même étiquette aient un caractère en commun, chacun n’étant apparié qu’une fois."
  formula: "{name} = 2 × concordances / segments comparés = 2 × {matches} / {compared} = {value}"
  coefficients: "Accord sur les segments et intervalles de confiance à {level}."
  on_units: "κ : {name} sur {n} {units}, selon qu’un segment les chevauche ou non."
  pooled: "La ligne d’ensemble agrège les étiquettes."
  inflation: "Le texte que personne n’a annoté compte comme un accord sur les {units} et le surestime : un tel kappa ne se compare pas à celui d’un classement de documents."
  no_text: "Faute de disposer des textes, aucun kappa n’est calculé sur les mots et aucun espace n’a été retiré."
  chart: "Répartition des segments comparés entre concordance exacte et types de désaccord."
  ranked: "Les étiquettes comptant le plus de désaccords figurent en tête."
  drawn: "Seules les {shown} premières sur {n} sont représentées."
  table: "Segments comparés, selon leur équivalent chez l’autre évaluateur."
  legend: "Face aux segments de l’autre évaluateur restés sans équivalent exact, un segment relève du premier cas applicable. Étiquette : l’un d’eux a les mêmes bornes. Bornes : l’un d’eux le chevauche, avec la même étiquette. Les deux : l’un d’eux le chevauche, avec une autre étiquette. Omission : aucun ne le chevauche. Un désaccord entre deux segments compte pour deux."
  matrix:
    two: "Nombre de segments de mêmes bornes, selon l’étiquette attribuée par chaque évaluateur."
    many: "Étiquettes attribuées aux segments de mêmes bornes. Chaque segment compte une fois par autre évaluateur ayant annoté le même passage : en lignes, son étiquette ; en colonnes, celle de l’autre."
  account:
    read: "Segments lus : {n} ; retenus : {kept}."
    ignored: "Écartés en raison d’une étiquette déclarée manquante : {n}."
    blank: "Écartés car vides ou ne contenant que des espaces : {n}."
    repeated: "Écartés comme doublons d’un même évaluateur : {n}."
    trimmed: "Segments dont les espaces ont été retirés : {n}."
    discontinuous: "Discontinus et considérés d’un seul tenant : {n}."
  workbook: {item: "Document", start: "Début", end: "Fin", dispute: "Désaccord", before: "Avant", passage: "Passage", after: "Après"}
  defined: {token: "mots (suites de caractères entre deux espaces)", character: "caractères (espaces compris)", line: "lignes (hors lignes vides)"}

spans:
  names:
    items: {one: "{n} document", other: "{n} documents"}
    plural_items: "documents"
    all_items: "Ensemble des documents"
    per_arm: "Un document est ici compté une fois dans chacun des bras où il figure."
  columns: {"n": "Documents", rest_kappa: "{symbol} avec les autres"}
  wording:
    each: " ({number} évaluateurs par document en moyenne)"
    undefined: {no_shared_items: "{the} n’a pas pu être calculé, aucun document n’ayant été lu par deux évaluateurs."}
    full:
      label: "l’accord entre {raters} sur les segments annotés dans {items} a été évalué par {the}, qui n’est pas corrigé du hasard."
      against_reference:
        label: "l’accord entre l’évaluateur et la référence sur les segments annotés dans {items} a été évalué par {the}, qui n’est pas corrigé du hasard."
      result: "Sa valeur était de {with_interval}."
      beside: "{the} était de {value}."
    arms: {list: "Selon le bras, {the} valait {arms}."}
    methods:
      coefficient: "L’accord sur les segments a été estimé par {the} (Hripcsak et Rothschild, 2005)."
      their_ratings: {one: "{n} document", other: "{n} documents"}
      scale: "Le F1 n’est pas corrigé du hasard ; aucune échelle d’interprétation ne lui a été appliquée."
      missing:
        none: "Chaque évaluateur a lu tous les documents."
        all_used: "Tous les évaluateurs n’ayant pas lu tous les documents, chaque paire a été comparée sur ses documents communs."
        two:
          one: "Un document qui n’avait pas été lu par les deux évaluateurs a été exclu."
          other: "Les {n} documents qui n’avaient pas été lus par les deux évaluateurs ont été exclus."
        many:
          one: "Un document lu par moins de deux évaluateurs a été exclu."
          other: "Les {n} documents lus par moins de deux évaluateurs ont été exclus."
      recoded: "Les étiquettes suivantes ont été recodées avant l’analyse : {merges}."
  summary:
    result: "{the} est de {value}."
    distinct: "Pour l’ensemble des bras, chaque document ne compte qu’une fois, et ses segments une fois par bras."
    table: "Accord sur les segments, avec l’intervalle de confiance du {coefficients}."
    forest: {one: "{names} et intervalle de confiance à {level}.", other: "{names} et intervalles de confiance à {level}."}
  overview:
    arms: "Bras présentant le F1 le plus bas et le plus élevé pour chaque étiquette, et test de comparaison des bras."
    two_arms: "Différence de F1 entre les bras pour chaque étiquette, intervalle de confiance à {level} et test."
    unadjusted: "Aucune correction n’a été appliquée pour le nombre d’étiquettes."
    rounds: "F1 de chaque étiquette à chaque tour, et dernière variation avec son intervalle de confiance à {level}. Les tours sont analysés séparément."
  checklist:
    items: {name: "Documents"}
    conduct: {instrument: "Guide d’annotation"}
    figures: {categories: "nature des désaccords"}
  requirements: {estimate: "le F1", items: "le nombre de documents comparés"}
  findings:
    undefined:
      no_shared_items: "{The} ne peut pas être calculé, car aucun document n’a été lu par deux évaluateurs."
      shared: "Le F1 ne peut pas être calculé : aucun segment n’a été annoté dans un document lu par deux évaluateurs."
    inconclusive:
      above:
        one: "À estimation constante, un document supplémentaire pourrait suffire à montrer que ce seuil est dépassé."
        other: "Si l’estimation est juste, environ {n} documents supplémentaires donneraient une chance sur deux de montrer que ce seuil est dépassé."
      below:
        one: "À estimation constante, un document supplémentaire pourrait suffire à montrer que ce seuil n’est pas atteint."
        other: "Si l’estimation est juste, environ {n} documents supplémentaires donneraient une chance sur deux de montrer que ce seuil n’est pas atteint."
      wide: "Il est trop large pour que l’on puisse estimer le nombre de documents qui permettrait de trancher."
    small_sample:
      few:
        one: "Le résultat ne porte que sur un document : il est très incertain."
        other: "Avec {n} documents seulement, l’estimation reste incertaine {span}."
      unbounded:
        one: "Le résultat ne porte que sur un document et n’a pas d’intervalle de confiance."
        other: "Le résultat n’a pas d’intervalle de confiance, qui exige des segments dans au moins deux documents."
      shared_few: "L’effectif est inférieur à 20 documents : les estimations restent incertaines."
    few_clusters:
      text:
        one: "Tous les documents appartiennent à un même groupe : aucun intervalle ne peut être calculé."
        other: "Les documents ne proviennent que de {clusters} : l’intervalle est approximatif."
      shared: "Les documents proviennent de {clusters} au plus : les intervalles sont approximatifs."
    excluded_items:
      text: "Sur {n} documents, {why}."
      repeated: "Parmi les documents, {why}."
      unrated: {one: "un seul n’a été lu par personne", other: "{n} n’ont été lus par personne"}
      rated_once: {one: "un n’a été lu que par un évaluateur", other: "{n} n’ont été lus que par un évaluateur"}
      left_out: {one: "Il est exclu du calcul du F1.", other: "Ils sont exclus du calcul du F1."}
      shared: "Certains documents, lus par moins de deux évaluateurs, sont exclus du calcul du F1."
      all: "Aucun document n’a été lu par deux évaluateurs."
  comparisons:
    independent: "Les bras portent sur des documents distincts et sont considérés comme indépendants."
    paired: "Les bras ont en commun des documents, ou des groupes de documents ; les comparaisons en tiennent compte."
  raters:
    weakest: "Évaluateurs dont le F1 avec les autres est le plus faible."
    crowd: "Sur {of} évaluateurs, {n} ont au moins {enough} documents en commun avec d’autres. Leur F1 médian avec les autres est de {middle} (intervalle interquartile : {low} à {high}). Tous figurent dans le fichier de résultats."
    pairs: "Évaluateurs pris deux à deux, sur leurs documents communs ({name})."
    heat_map_figures: "Évaluateurs pris deux à deux : {name} et, en dessous, nombre de documents communs. Case blanche : valeur non calculable."
    cut: "Seuls sont présentés les {most} derniers, parmi ceux qui ont lu au moins {enough} documents."
    two_cuts: "Un évaluateur est présenté s’il figure parmi les {most} derniers de ceux qui ont lu au moins {enough} documents, ou parmi les {few} derniers de ceux qui en ont lu au moins {handful}."
    no_pairs: "Les évaluateurs étant trop nombreux, les comparaisons deux à deux ne sont pas détaillées."
  methods:
    export: "Chaque segment de l’export compte pour une ligne, de même que chaque réponse sans segment."
    tally:
      only: "Documents, comptés une fois par évaluateur : {tally}."
      whole: "{used}"
      plain: "{used} lus et {missing} déclarés non lus"
      repeats: "{used} lus, {missing} déclarés non lus et {repeats} écartés comme doublons"
    kept_first: "Lorsqu’un évaluateur a annoté plusieurs fois un même document, sa première annotation a été retenue."
    kept_last: "Lorsqu’un évaluateur a annoté plusieurs fois un même document, sa dernière annotation a été retenue."
    unanalysed:
      regions: {one: "une région, un cadre ou une relation", other: "{n} régions, cadres, relations ou segments d’une autre question"}
    intervals:
      clusters: "Lorsque les documents sont groupés, ou figurent dans plusieurs bras, les intervalles et les tests en tiennent compte, ce qui ne réduit jamais un intervalle."
    limits: "L’accord ne garantit pas la validité : des évaluateurs peuvent s’accorder sur une erreur. Comme le F1 dépend de la longueur des segments et du jeu d’étiquettes, des valeurs issues de tâches différentes ne sont pas directement comparables."
    recoded: "Les étiquettes suivantes ont été recodées : {merges}."
  workbook: {none: "Aucun segment n’est en désaccord."}
  team:
    symbol: "F1"
    table: {labels: "{symbol} de chaque évaluateur avec les autres, à chaque tour (nombre de documents)."}
