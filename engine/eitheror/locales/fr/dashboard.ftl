### The dashboard, the report, the observer’s page and the projector. What phones show too is in results.ftl.
### This translation is model-made.

## The observer and the projector

watch-incomplete = Ce lien est incomplet
watch-ask-again = Demandez à la personne qui anime de le renvoyer.
watch-read-only = Lecture seule
watch-report = Rapport
watch-back = Retour aux résultats
projector-full-screen = Plein écran
projector-personal-links = Ouvrez votre lien personnel pour participer
projector-closed = Les questions sont closes
invite-how = Scannez le code, ou allez sur { $address } et saisissez ceci :
invite-qr = Code QR du lien pour participer
turnout-title = Participation
turnout-joined = Inscrits
turnout-finished = Ont fini
turnout-answers = Réponses
turnout-progress = Participants qui ont fini
turnout-expected =
    { $count ->
        [one] Une personne est attendue.
       *[other] { $count } personnes sont attendues.
    }
turnout-closes = Clôture le { $time }.
turnout-simulated = Simulés : { $count }

## The dashboard

dashboard-waiting = En attente de la première réponse
dashboard-nobody = Personne n’a répondu
dashboard-to-come = Le résultat apparaît ici et évolue à chaque réponse.
dashboard-working = Calcul des raisons…
dashboard-held-back = Les raisons apparaissent dès qu’assez de personnes ont répondu pour qu’aucune ne puisse être reconnue.
fold-why = Pourquoi ce choix l’emporte
fold-why-hint = Ses avantages et ses inconvénients face à toute autre option
fold-matters = Ce qui compte le plus
fold-matters-hint = Ce à quoi les réponses donnent le plus de poids
fold-group = Accords et désaccords
fold-group-hint = Les avis partagés, les camps, et ce que d’autres règles choisiraient
fold-segments = Sous-groupes
fold-segments-hint = Le résultat par rôle ou par site, et les vraies différences
fold-sure = Le degré de certitude
fold-sure-hint = Ce qu’on pourrait perdre, et ce qui changerait le résultat
fold-changes-hint = Ce qui a été modifié après l’ouverture de la session
ranking-title = Classement
ranking-show-all = Tout afficher
ranking-show-leaders = Afficher les premiers
ranking-noun = options
points-title = Points de chaque niveau
points-live = Ces points suivent les réponses. Les cas sont notés avec la copie qui a été figée.
points-frozen = Ce barème est figé : les réponses ultérieures ne le changent pas.

## Why

margin-title = { $winner } face à { $other }
margin-compare = Comparer avec
margin-decide = Essayer d’ajouter ou de retirer un élément
margin-runner-up = Le rival le plus proche
margin-cells = { $winner } contre { $other }
margin-same = { $value } dans les deux cas
margin-ratings = En moyenne, à peu près { $cells }
margin-few-ratings = Trop peu de notes pour en montrer la moyenne
margin-points-for = Points pour { $name }
margin-unexplained = Hors du tableau
margin-unexplained-note = Ce qu’aucune colonne ne montre
disputed-button = Laisser chacun juger de « { $criterion } »
spending-title = Ce que le budget finance
spending-total = Ce choix dépense { $spent } sur { $limit }.
spending-item = Élément
spending-cost = Coût
spending-sum = Ensemble
comparison-title = Les premiers côte à côte
comparison-detail = { $name } (non évalué)
outcomes-title = Si les choses tournent mal
outcomes-alternative = Option
outcomes-worst = Pire cas
outcomes-mean = Moyenne
outcomes-regret = Plus grand regret
outcomes-best = (le meilleur)
outcomes-chosen = Choix retenu
outcomes-chart = Le pire cas de chaque option face à sa moyenne, avec le choix retenu mis en évidence
outcomes-key = Le meilleur de chaque colonne est en gras. Le regret est le retard d’une option sur celle qui se révèle la meilleure. Le gros point est le choix retenu.

## What matters

priorities-title = Importance de chaque critère
priorities-groups-title = Importance de chaque groupe de critères
levels-title = Ce que vaut chaque niveau
levels-key = En points sur 100, à partir du niveau le moins apprécié. Le trait fin est la fourchette probable.
ideals-title = Ce que les gens préféreraient
ideals-key = La part des personnes qui devraient préférer chaque quantité.
risk-title = Attitude face au risque
risk-inequality-title = Attitude face aux inégalités
risk-worst = Le pire
risk-best = Le meilleur
risk-rank = Nº { $rank }
risk-weight = Poids
risk-chart = Poids des issues, de la pire à la meilleure : { $weights }
interaction-title = Des critères qui ne s’additionnent pas simplement
interaction-either = L’un des deux suffit
interaction-both = Il faut les deux
interaction-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
curve-title = Ce que vaut chaque palier
curve-key = La valeur, de la pire quantité à la meilleure, avec sa fourchette probable. Sur une ligne droite, chaque palier compte autant.
curve-show-all = Afficher les { $count } critères
curve-unclear = Les réponses ne montrent pas de courbure nette.

## The group

agreement-title = Le degré d’accord du groupe
agreement-count = { $choosing } sur { $people }
agreement-choosing =
    { $choosing ->
        [one] obtient son propre favori, selon l’estimation
       *[other] obtiennent leur propre favori, selon l’estimation
    }
camp-title = Les camps
camp-name = Camp nº { $number }
rule-title = Selon d’autres règles
rule-in-force = En vigueur
rule-mean = Le meilleur en moyenne
rule-mean-hint = La plus grande satisfaction totale.
rule-fair = Équitable
rule-fair-hint = Ceux qui perdraient le plus comptent davantage.
rule-worst-off = Protéger le moins bien loti
rule-worst-off-hint = La personne la moins satisfaite perd le moins possible.
ratings-title = Là où les notes divergent
ratings-cell = { $name } : { $criterion }
ratings-key = Le nombre de personnes qui ont donné chaque note.
subgroup-size =
    { $count ->
        [one] { $name } : une personne
       *[other] { $name } : { $count } personnes
    }
losers-title = Qui renonce le plus
losers-key = En points sur 100. Personne d’autre que vous ne le voit, et cela ne figure pas dans le rapport.

## How sure

sure-title = Ce qu’on pourrait perdre
sure-shortfall = Si l’avis de chacun était connu exactement, un autre choix pourrait se révéler meilleur. Compte tenu de cela, le retard attendu de celui-ci sur le meilleur est de { $points } sur 100 points.
sure-shortfall-tiny = Si l’avis de chacun était connu exactement, un autre choix ne ferait guère mieux : le retard attendu de celui-ci est de moins d’un dixième de point sur 100.
sure-random = Aucun chiffre ne peut être donné tant que les réponses ressemblent à des choix faits au hasard.
sure-tolerance = Un résultat peut être tenu pour établi dès que le retard attendu est d’au plus { $points } sur 100 points.
sure-no-gap = La recherche a trouvé la meilleure combinaison qui tienne dans le budget.
sure-gap = La recherche n’a pas pu essayer toutes les combinaisons. Une combinaison manquée serait meilleure d’au plus { $gap }.
inquiry-title = Ce qu’il vaut le plus la peine de vérifier
flip-title = Ce qui changerait le résultat
flip-now = Priorités actuelles
flip-needed = Priorités qui le changeraient
flip-move = { $label } de { $before } à { $after }

## The record of changes

change-title = Registre des modifications
change-none = Rien n’a été modifié après l’ouverture de la session.
change-when = Quand
change-subject = Quoi
change-old = Avant
change-new = Après
change-yes = Oui
change-no = Non
change-word =
    { $value ->
        [open] Ouverte
        [closed] Fermée
        [max] Plus vaut mieux
        [min] Moins vaut mieux
        [any] Les avis diffèrent
       *[other] { $value }
    }
change-what =
    { $kind ->
        [cell] { $subject } : { $field }
        [detail] { $subject } : { $field }
        [name] Le nom d’une option
        [added] Ajout de { $subject }
        [withdrawn] Retrait de { $subject }
        [must_haves] Les exigences
        [budget] Le budget
        [status] La session
        [weight] Le poids de { $subject }
        [weight-unnamed] Le poids d’un participant
        [removal] Exclusion de { $subject }, avec ce nombre de réponses
        [removal-unnamed] Exclusion d’un participant, avec ce nombre de réponses
        [removal-merged] Une personne inscrite deux fois ne compte plus qu’une fois
        [status-closes_at] La session, à son heure de clôture
        [finalised] Le résultat a été rendu définitif
        [frozen] Les points sont figés
       *[more] Autres changements dans la même modification
    }
change-criterion =
    { $field ->
        [direction] Le sens préféré pour { $subject }
        [ideal] L’idéal pour { $subject }
        [weight] Le poids de { $subject }
        [group] Le groupe de { $subject }
        [description] La description de { $subject }
       *[name] Le nom d’un critère
    }
change-setting =
    { $field ->
        [title] Le titre
        [introduction] L’introduction
        [question] La question
        [closes_at] L’heure de clôture
        [rule] La règle en cas de désaccord
        [shortlist] Places dans la présélection
        [min_questions] Minimum de questions par personne
        [max_questions] Maximum de questions par personne
        [tolerance] Le retard toléré pour un résultat établi
        [expected] Personnes attendues
        [what_if] Les options inventées sont permises
        [table_only] Seul le tableau compte
        [fixed_weights] Les poids publiés sont fixes
        [personal_links_only] Seuls les liens personnels donnent accès
        [goal] Le résultat recherché
        [model] Le modèle des préférences
       *[other] Le réglage « { $field } »
    }

## The report

report-nothing = Il n’y a rien à rapporter tant que personne n’a répondu.
report-writing = Rédaction du rapport…
report-fit-to-send = Le rapport ne nomme aucun participant et ne montre les priorités de personne : il peut donc être transmis.
report-print = Imprimer ou enregistrer en PDF
report-heading = Rapport de décision · { $day }
report-finalised = Ce résultat est définitif. Il est conservé tel quel et ne peut plus être modifié.
report-provisional = Des personnes répondent encore : ce résultat peut changer.
report-first = Les { $shown } premiers sur { $count }.
method-title = Comment la décision a été prise
method-who =
    { $people ->
        [one] Une personne sur { $joined } a comparé les options deux à deux.
       *[other] { $people } personnes sur les { $joined } inscrites ont comparé les options deux à deux, en { $answers } réponses.
    }
method-how = À partir des réponses, eitheror a estimé ce qui compte pour chacun, en tenant compte des étourderies, puis a combiné ces avis selon la règle « { $rule } ».
method-how-points = À partir des réponses, eitheror a estimé les points de chacun, en tenant compte des étourderies, puis en a fait la moyenne.
method-rated = Chacun a noté les options sur { $criteria }, et ses propres notes ont été utilisées avec ses propres priorités.
method-weight = { $name } { $share }
method-weights-fixed = Les poids publiés étaient fixes, et les réponses ne pouvaient donc pas les modifier : { $weights }.
method-weights-start = Les poids publiés n’étaient qu’un point de départ, que les réponses pouvaient modifier : { $weights }.
method-table-only = Seul le contenu du tableau pouvait compter.
method-budget = Le budget était de { $limit }.
method-at-least = Le critère « { $name } » devait valoir au moins { $value }.
method-at-most = Le critère « { $name } » devait valoir au plus { $value }.
method-levels = Pour « { $name } », seuls ces niveaux étaient admis : { $levels }.
method-scale = Un score va de 0, le pire sur tout, à 100, le meilleur sur tout.
method-scale-list = Un score va de 0 à 100. Il dit à quel point le groupe apprécie une option par rapport aux autres de cette liste.
method-ranges = Une fourchette probable contient la vraie valeur neuf fois sur dix.
