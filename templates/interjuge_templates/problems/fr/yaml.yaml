# Configurations illisibles. {cause} est dans les termes du système ou de PyYAML.
rating_file: >-
  c’est un fichier d’évaluations, et non une configuration. Pour en tirer une, lancez `interjuge init FICHIER`.
too_large: >-
  ce fichier dépasse {limit:,} octets : c’est trop pour une configuration. Pour en tirer une d’un fichier d’évaluations,
  lancez `interjuge init FICHIER`.
not_a_config: >-
  ce n’est pas une configuration, qui contiendrait des lignes comme `ratings: data.csv`. Pour en tirer une d’un fichier
  d’évaluations, lancez `interjuge init FICHIER`.
unreadable: impossible de lire cette configuration ({cause}). Vérifiez le chemin.
syntax: >-
  ce n’est pas du YAML valide ({cause}). Vérifiez l’indentation, les crochets et les accolades, mettez une espace après
  le deux-points de chaque clé, et placez entre guillemets droits tout texte qui commence par un guillemet ou contient
  un deux-points, un point d’interrogation, une accolade, # ou *.
backslash: >-
  entre guillemets doubles, une barre oblique inverse modifie la lettre qui la suit. Dans un chemin, remplacez chaque \
  par /, comme dans "C:/Users/moi", ou utilisez des guillemets simples.
line: "{text:quoted}"
second_document: un second document YAML commence ici. Ne gardez qu’une étude par fichier.
too_deep: plus de {limit} niveaux d’imbrication. Vérifiez les crochets et les accolades.
settings_too_deep: Les paramètres ont plus de {limit} niveaux d’imbrication.
too_many: plus de {limit:,} valeurs. Placez les grands tableaux dans des fichiers.
no_anchor: "*{anchor} ne renvoie à rien. Si c’est un motif, mettez-le entre guillemets droits."
key_not_text: >-
  une clé doit être du texte. Mettez entre guillemets droits tout texte qui contient des crochets, des accolades ou un
  point d’interrogation.
set_twice: la clé {key:quoted} est déjà définie à la ligne {line}. N’en gardez qu’une.
