# Fichiers et tableaux de données impossibles à ouvrir. {cause} est dans les termes du système ou d’une bibliothèque.
unreadable: >-
  impossible de lire ce fichier ({cause}). Vérifiez qu’il est complet, que son extension correspond à son contenu et
  qu’il n’a pas de mot de passe, ou réenregistrez-le en CSV.
missing: ce fichier est introuvable. Vérifiez le chemin.
too_large: une fois décompressé, ce fichier dépasse la limite de {limit:,} octets. Fournissez-le en CSV non compressé.
archive: "ce fichier est une archive. Décompressez-la ou, si c’est un export de doccano, indiquez `tool: doccano`."
not_text: >-
  ce n’est pas du texte en {encoding}. Enregistrez le fichier en UTF-8, ou renseignez `encoding` (mac_roman pour un
  fichier venu d’un ancien Mac).
not_a_frame: Il faut un tableau de données Polars ou pandas, et non un objet de type {found}.
frame_columns: >-
  le tableau de données : plusieurs colonnes s’intitulent « {name} ». Renommez ou supprimez celles qui sont en trop.
large_css: >-
  la feuille de style pèse {count:,} octets, pour une limite de {limit:,}. Retirez des règles, ou des images et des
  polices incorporées.
