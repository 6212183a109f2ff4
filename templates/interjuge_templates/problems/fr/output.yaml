# Impression et écriture des rapports.
over_input: >-
  cette sortie écraserait un fichier d’entrée. Changez de dossier avec `--out`, ou renommez le fichier d’entrée.
cannot_write: Impossible d’écrire dans {folder} ({cause}). Vérifiez l’espace libre et les droits d’accès.
folder: "Impossible d’écrire {path} : un dossier porte déjà ce nom."
in_use: >-
  Impossible de remplacer {path} ({cause}). S’il est ouvert dans Excel, Word ou un lecteur de PDF, fermez-le et relancez
  la commande.
printer_stopped: Le processus qui produit le PDF a été arrêté de force ou a planté.
no_engine: |-
  Il manque à cette machine un moteur pour produire le PDF. Installez-le avec
    {command}
  ou passez-vous du PDF, avec  --outputs html
engine_absent: |-
  `engine: {engine}` ne peut pas être chargé sur cette machine. Retirez cette ligne, ou lancez
    {command}
undrawable: >-
  Aucune police installée ne sait afficher {texts:listed} : le PDF montrerait des carrés vides. Installez une police
  adaptée (sous Debian : fonts-noto-cjk, fonts-noto-core ou fonts-noto-color-emoji), renommez l’étiquette avec `recode`,
  ou utilisez  --outputs html
