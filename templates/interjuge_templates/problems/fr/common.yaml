# Les formes des blancs sont décrites en tête de ../en/common.yaml. Les espaces insécables sont posées par `typography`,
# dans tous les fichiers de ce dossier : taper des espaces ordinaires. Ce qui est à recopier dans une configuration reste
# en ASCII, entre accents graves ou entre doubles espaces, et ses blancs prennent la forme `typed`.
typography: {" ;": "\u00a0;", " :": "\u00a0:", " ?": "\u00a0?", " !": "\u00a0!", " %": "\u00a0%", "« ": "«\u00a0", " »": "\u00a0»"}
at: "{place} : {text}"
quoted: « {text} »
none: néant
and: "{first} et {last}"
or: "{first} ou {last}"
semicolon: "{first} ; {last}"
percent: "{number} %"
and_more: "{shown} et {count:# autre|# autres}"
more_rows: "{place} (et {count:# autre ligne|# autres lignes})"
more_problems: … et {count:# autre problème|# autres problèmes}.
meant: Vouliez-vous écrire {near:quoted} ?
column: colonne {title:quoted}
frame: le tableau de données
settings: les paramètres
units:
  line: "{count:ligne|lignes} {numbers}"
  row: "{count:ligne|lignes} {numbers}"
  record: "{count:enregistrement|enregistrements} {numbers}"
  case: "{count:observation|observations} {numbers}"
# Leur genre varie : tourner les phrases de façon que rien ne s’accorde avec eux ni ne s’élide devant eux.
nouns:
  arm: bras|bras
  round: tour|tours
  occasion: séance|séances
  rater_group: groupe d’évaluateurs|groupes d’évaluateurs
  rater: évaluateur|évaluateurs
  author: auteur|auteurs
  candidate: candidat|candidats
  cluster: grappe|grappes
