# Les exports des outils d’annotation.
regions: >-
  les réponses à {name:quoted} sont des segments, des régions ou des cadres. Pour des segments de texte, indiquez
  `type: spans`. Les cadres, les masques et les relations ne sont pas analysés. {remedy}
choose: Pour une autre question, choisissez parmi {others:listed} avec `columns.rating`.
no_other: Aucune question n’a ici une seule réponse par cas.
other_form: ce fichier n’a pas la forme d’un export complet de l’outil {tool}. Vérifiez `tool`.
doccano_format: >-
  `tool: doccano` lit du JSONL ou du JSON. Pour du CSV, retirez `tool`, décompressez les fichiers et écrivez  ratings:
  "{{rater}}.csv"  avec  columns: {{item: id, rating: label}}
doccano_shared: >-
  un projet aux annotations partagées n’enregistre pas qui a choisi chaque étiquette : il n’y a donc pas d’accord à
  mesurer. Désactivez le partage dans doccano, et annotez séparément.
rayyan:
  no_notes: >-
    il manque la colonne « notes », où Rayyan écrit les décisions. Colonnes présentes : {header:listed 20}. Utilisez le
    fichier articles.csv d’un export au format CSV.
  no_decisions: >-
    aucune note ne contient de décision (RAYYAN-INCLUSION). Dans Rayyan, levez l’aveugle, puis refaites l’export en
    incluant les décisions.
  one_reviewer: >-
    toutes les décisions sont de {name:quoted}, or il faut deux évaluateurs pour mesurer un accord. Dans Rayyan, levez
    l’aveugle et refaites l’export, ou citez l’export de chaque évaluateur sous `ratings`.
  slipped: >-
    des décisions (RAYYAN-INCLUSION) se trouvent hors de la colonne « notes » : des cellules se sont décalées, ou des
    lignes ont fusionné. Corrigez la ligne, ou utilisez le fichier tel que Rayyan l’a exporté.
  unreadable: >-
    les décisions sont tronquées ou altérées. Elles devraient avoir la forme  RAYYAN-INCLUSION: {{"Ana"=>"Included",
    "Ben"=>"Maybe"}}
  two_stages: >-
    les notes contiennent plusieurs séries de décisions, comme lorsque des références sont importées d’une sélection
    antérieure. Choisissez avec `duplicates: first` ou `duplicates: last`. Une référence qui n’a qu’une série la
    conserve : n’exportez donc que celles qui ont été réexaminées.
redcap:
  no_entries: >-
    aucun identifiant ne se termine par --1 ou --2, comme dans une double saisie. Faites l’export depuis un compte qui
    voit les deux saisies. Si ce sont des instances répétées, retirez `tool` et écrivez  columns: {{item: record_id,
    rater: redcap_repeat_instance}}  avec  raters: [1, 2]
  other_entry: >-
    l’identifiant contient deux tirets, mais ne se termine ni par --1 ni par --2. Corrigez-le, ou supprimez la ligne.
argilla:
  as_text: les listes de réponses d’Argilla sont devenues du texte. Exportez les enregistrements en Parquet ou en JSON.
  unequal: une question n’a pas autant de réponses que d’utilisateurs et de statuts. Refaites l’export.
label_studio:
  two_servers: >-
    l’utilisateur {user:quoted} figure ici et dans {other}, {why}. Chaque serveur numérote ses propres utilisateurs : ce
    sont peut-être deux personnes. Si chaque fichier est celui d’une seule personne, écrivez  ratings: {{ann:
    {file:typed}, bob: {other:typed}}}  Si les fichiers en réunissent plusieurs, citez-les par fichier, par
    exemple  raters: [{names:typed}]  Si un numéro désigne partout la même personne, ajoutez  confirmed: [rater_names]
  same_items: et évalue les mêmes cas dans les deux
  other_counters: dont les annotations n’ont pas été numérotées par le même serveur
  two_forms: >-
    les utilisateurs sont désignés ici par un numéro ({number:quoted}), mais par leur adresse électronique dans {other}
    ({email:quoted}) : une même personne peut compter pour deux évaluateurs. Exportez tous les fichiers de la même façon
    ou, s’il s’agit de personnes différentes, ajoutez  confirmed: [rater_names]
prodigy:
  timestamps: >-
    les sessions {ids:listed} sont nommées d’après leur heure de début et n’ont aucun cas en commun : c’est peut-être
    une même personne qui a repris son travail. Exportez les réponses de chacun dans un fichier, et écrivez  ratings:
    {{ann: ann.jsonl, bob: bob.jsonl}}  Si chaque session est une personne distincte, ajoutez  confirmed: [rater_names]
  one_or_two: >-
    les sessions {ids:listed} sont peut-être celles d’une même personne dans deux jeux de données. Si oui, citez les
    évaluateurs sans le nom du jeu, par exemple  raters: [{names:typed}]  Si chaque session est une personne distincte,
    ajoutez  confirmed: [rater_names]
