# Clés incompatibles, ou qui nomment ce qui n’existe pas. {key} est un mot de la configuration.
key: "`{key}`"
no_data: aucune donnée. Indiquez un fichier avec `ratings`, ou des effectifs avec `counts`, ici ou sous {keys:either}.
no_file: aucun fichier ne correspond à {name:quoted}. Les chemins partent du dossier de la configuration.{near:meant}
a_folder: "{name:quoted} est un dossier. Indiquez l’un de ses fichiers."
escaped_path: >-
  aucun fichier ne correspond à {name:quoted}. Entre guillemets doubles, une barre oblique inverse modifie la lettre qui
  la suit. Remplacez chaque \ par /, ou utilisez des guillemets simples.
frame_and_files: les évaluations sont déjà dans le tableau de données. Retirez `ratings` et `counts`.
ratings_and_counts: indiquez soit `ratings`, soit `counts`, mais pas les deux.
listed_twice: "{name:quoted} figure deux fois dans la liste. Retirez le doublon."
one_rater: >-
  il faut au moins deux évaluateurs pour mesurer un accord, par exemple  raters: [A, B]  (trouvé : {raters:listed}).
no_raters: >-
  aucun évaluateur n’est indiqué. Citez leurs colonnes, par exemple `raters: [A, B]` ; pour un fichier au format long,
  renseignez `columns.rater` ; ou indiquez `raters: anonymous`.
mixed_files: >-
  ces fichiers sont chacun celui d’un évaluateur. Il doit en être de même pour tous, et `columns.rater` doit être
  retiré.
needless_pair_by: >-
  cette clé sert quand chaque évaluateur a son fichier, sans identifiants. Retirez-la, ou retirez `columns.item`.
no_pairing: >-
  rien n’indique quelles lignes portent sur le même cas. Nommez la colonne des identifiants avec `columns: {{item:
  ...}}` ou, si les fichiers donnent les mêmes cas dans le même ordre, ajoutez `pair_by: row`.
no_item: un fichier au format long demande `columns.item`, la colonne qui identifie le cas.
no_ids: seuls leurs identifiants permettent d’apparier les cas. Ajoutez `columns.item`.
no_rater_blank: sans `columns.rater`, il faut ici un motif contenant {{rater}}.
no_item_blank: avec `items`, il faut ici un motif contenant {{item}}.
no_rating_list: >-
  plusieurs colonnes nomment les évaluateurs : `columns.rating` doit citer autant de colonnes d’évaluations.
votes_of_categories: les votes se comptent par catégorie. Choisissez le type `nominal` ou `ordinal`.
mean_of_labels: >-
  seuls des scores ont une moyenne. Choisissez `first` ou `last`, ou indiquez `type: continuous` pour toutes les
  variables.
header_rows: il faut de 0 à {limit} lignes de titres. Inutile de déclarer les lignes qui les précèdent.
clash:
  anonymous: >-
    cette clé suppose de savoir qui a donné chaque évaluation, or les évaluateurs sont anonymes. Retirez l’un des deux
    réglages.
  items: >-
    cette clé est incompatible avec `items`, où chaque ligne est un évaluateur et chaque colonne un cas. Retirez l’une
    des deux.
  frequency: >-
    cette clé est incompatible avec `columns.frequency`, où une ligne représente plusieurs cas. Retirez l’une des deux.
  votes: les évaluations sont déjà dans `columns.votes`. Retirez l’une des deux clés.
reference:
  two_kinds: >-
    la clé `reference` de l’étude désigne déjà un évaluateur, pour toutes les variables. Retirez l’une des deux.
  one_column: >-
    toutes les variables prendraient cette même colonne. Insérez {{variable}} dans son nom, ou donnez à chacune sa clé
    `reference`.
  also_a_rater: "{name:quoted} est la colonne de la référence. Retirez-la de cette liste."
  excluded: cette liste contient l’évaluateur désigné par `reference`. Retirez-le d’un côté ou de l’autre.
one_column: toutes les `variables` seraient lues dans cette même colonne. Insérez {{variable}} dans son nom.
facets:
  too_many: "{count:,} {key:nouns}, pour une limite de {limit:,}."
  given_twice: chaque fichier correspond déjà à l’une des valeurs de `{key}s`. Retirez cette clé-ci ou celle-là.
  some_patterns: seuls certains motifs contiennent {{{key}}}, alors qu’il le faut pour tous les fichiers.
  not_listed: >-
    ce motif contient {{{key}}}. Citez donc les {key:nouns}, par exemple  {key}s: [A, B]  sans `columns.{key}`.
  no_column: rien n’indique comment les évaluations se répartissent entre les {key:nouns}. Ajoutez `columns.{key}`.
  none: l’étude n’est pas divisée en {key:nouns}. Ajoutez `{key}s` ou `columns.{key}`, ou retirez cette clé.
  data_twice: >-
    des données sont indiquées à la fois ici et ailleurs dans la configuration. Ne gardez qu’un des deux endroits, et
    distinguez les {key:nouns} avec `columns.{key}` ou avec un motif de fichiers contenant {{{key}}}.
  no_data: il manque ici `ratings` ou `counts`.
occasions:
  no_pairing: >-
    rien n’indique quelles lignes portent sur le même cas d’une séance à l’autre. Nommez la colonne des identifiants
    avec `columns: {{item: ...}}` ou, si chaque séance a un fichier qui donne les mêmes cas dans le même ordre, ajoutez
    `pair_by: row`.
  counts: >-
    un tableau d’effectifs compare un même évaluateur lors de deux séances : celle des lignes, puis celle des colonnes.
    Citez ces deux séances, sans `raters`.
  frequency: >-
    une ligne représente plusieurs cas, et doit donc contenir toutes leurs séances. Insérez {{occasion}} dans
    `columns.rating`.
candidates:
  none: cette clé concerne les candidats, or `candidates` n’en cite aucun. Citez-les, ou retirez-la.
  allowance: "{found:g} ne convient pas. Donnez un nombre compris entre 0 et {most:g}."
  unnamed: >-
    un candidat est comparé, cas par cas, à un panel d’évaluateurs identifiés. Des évaluateurs anonymes ou des effectifs
    ne le permettent pas.
  other_role: >-
    {name:quoted} est aussi la référence, parmi les exclus ou dans un groupe d’évaluateurs. Ne lui laissez qu’un rôle.
decisions:
  no_ids: >-
    une décision retrouve son cas par son identifiant, car une ligne peut se déplacer. Nommez la colonne des
    identifiants avec `columns.item`. Avec des effectifs ou des fréquences, il n’y a aucun cas à trancher.
groups:
  given_twice: >-
    les données indiquent déjà le groupe de chaque évaluateur. Retirez les évaluateurs cités ici, ou ce qui indique leur
    groupe dans les données.
  empty: "ce groupe n’a aucun évaluateur. Citez-les, par exemple  senior: [A, B]"
  several_in_a_row: >-
    une ligne réunit plusieurs évaluateurs et ne peut donc pas indiquer leur groupe. Citez-les, par
    exemple  rater_groups: {{senior: [A, B]}}
  no_rater: >-
    {name:quoted} est la référence ou figure parmi les exclus, et ne peut donc pas être dans un groupe. Ne lui laissez
    qu’un rôle.
counts:
  size: le tableau a {rows:# ligne|# lignes}, alors que `categories` en annonce {size}. Il faut une ligne par catégorie.
  kind: un tableau d’effectifs ne contient qu’une variable, de type {kinds:either}. Utilisez plutôt `ratings`.
  raters: >-
    `counts` compare exactement deux évaluateurs : celui des lignes, puis celui des colonnes. Ne citez que ces deux-là.
  unusable: >-
    cette clé ne s’applique pas à `counts`, qui n’a ni identifiants ni colonnes. Retirez-la, ou utilisez `ratings`.
confidence: "il faut un niveau compris entre 0,5 et 0,9999, par exemple `0.95` (trouvé : {found:g})."
requirement: aucune étude ne peut être tenue d’atteindre {least:g}. Donnez une proportion, par exemple `0.8`.
no_exact_agreement: l’accord exact n’est pas calculé pour des scores de type `{kind}`. Utilisez `estimate` ou `ci_low`.
encoding: "{encoding:quoted} n’est pas un encodage de texte. Essayez utf-8, cp1252 ou utf-16."
