# Classeurs remplis et étiquettes finales.
no_titles: >-
  ce n’est pas un classeur de décisions : aucune feuille n’a les colonnes {titles:listed}. Rétablissez leurs titres, ou
  retirez ce fichier de `decisions`.
column_twice: plusieurs colonnes s’intitulent {name:quoted}. N’en laissez qu’une sous ce titre.
unknown_item: >-
  {keys:listed} ne désigne aucun cas de cette étude ({count:# ligne concernée|# lignes concernées}). Si la ligne a été
  modifiée, rétablissez-la. Si le cas est sorti de l’étude, supprimez la ligne, au besoin dans une copie pour en garder
  la trace.
several_items: >-
  {keys:listed} correspond à plusieurs cas ou à plusieurs variables ({count:# ligne concernée|# lignes concernées}).
  Ajoutez les colonnes du tour, du bras et de la variable, comme dans un nouveau classeur.
unknown_label: >-
  la décision {text:quoted} ne fait pas partie des catégories ({categories:listed}).{near:meant} Corrigez-la, ou
  effacez-la pour laisser le cas en suspens.
no_score: >-
  la décision {text:quoted} n’est pas un score possible, ou s’écarte beaucoup de toutes les évaluations. Corrigez-la, ou
  effacez-la pour laisser le cas en suspens. Si elle est exacte, donnez les bornes de l’échelle avec `range`.
two: pour le cas {item:quoted}, la décision est {text:quoted} ici, mais {other:quoted} dans {there}. N’en gardez qu’une.
counted: >-
  des effectifs résument des cas qui n’ont pas leur propre ligne, ni donc d’étiquette. Retirez `labels` des sorties
  demandées.
too_many: il y aurait {count:,} lignes d’étiquettes, pour une limite de {limit:,}. Scindez l’étude.
# Ce que la commande en dit.
stale: les évaluations du cas {item:quoted} ont changé depuis la décision {text:quoted}, désormais caduque.
outdated: "{count:# décision ne détermine|# décisions ne déterminent} plus d’étiquette : les mêmes cas ont été réévalués à un tour ultérieur."
counts: "Désaccords : {count:,} ; tranchés : {settled:,} ; en suspens : {left:,}."
none_yet: Aucun classeur rempli ne correspond encore à {patterns:listed}.
passed_over: "Non lu : {path}. Pour tenir compte de ses décisions, citez-le sous `decisions`."
read: Il contient {count:# décision|# décisions} et sera lu à chaque exécution.
blank: Sa colonne Décision est vide, et aucune autre colonne ni feuille n’est lue.
unread: "Pour tenir compte de ses décisions, ajoutez ceci à {config} :  decisions: {path}"
unlisted: "Pour tenir compte de ses décisions, citez-le aussi sous `decisions` dans {config} :  {path}"
capped:
  spans: >-
    Le classeur présente les {shown:,} premiers passages en désaccord, sur {count:,}. En Python, `disagreements()` les donne tous.
  open: >-
    Le classeur présente les {shown:,} premiers cas en suspens, sur {count:,}. Les suivants viendront à mesure que
    ceux-ci seront tranchés.
  labels: >-
    Le classeur contient les {shown:,} premières étiquettes, sur {count:,}. La sortie `labels` les contient toutes.
  raters: >-
    Le classeur contient les {shown:,} premières lignes d’évaluateurs, sur {count:,}. Le fichier JSON les contient
    toutes.
