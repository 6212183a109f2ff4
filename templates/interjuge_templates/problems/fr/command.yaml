# Ce que la commande dit d’une exécution.
valid: configuration valide. {sizes:joined}.
sizes:
  items: "{count:# cas|# cas}"
  raters: "{count:# évaluateur|# évaluateurs}"
  anonymous: évaluateurs anonymes
  ratings: "{count:# évaluation|# évaluations}"
  spans: "{count:# segment|# segments}"
  variables: "{count:# variable|# variables}"
  levels: "{count:,} {key:nouns}"
progress: "{config} ({index} sur {count})"
stages:
  working: en cours
  reading: lecture des évaluations
  computing: calculs
  writing: rédaction du rapport
kept: Le fichier que vous aviez modifié est conservé sous le nom {path}
wrote: "Fichier écrit : {path}"
not_renewed: "Non mis à jour : {path} provient d’une exécution précédente et ne correspond peut-être plus."
lost_output: La sortie standard est incomplète ({cause}).
exists: ce fichier existe déjà et n’a pas été modifié. Choisissez un autre nom, ou supprimez-le.
cannot_write: impossible d’écrire ce fichier ({cause}).
not_met: une exigence n’est pas satisfaite.{shortfalls:indented}
more: … et {count:# autre|# autres}.
nothing_written: Rien n’a été écrit pour {config}.
rival: ses rapports remplaceraient ceux de {other}. Renommez l’un des deux fichiers, ou changez de dossier avec `--out`.
killed: l’exécution a été arrêtée de force.
fault: Cette erreur vient d’un défaut d’interjuge.
