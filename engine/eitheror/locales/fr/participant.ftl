### Translated from the English file by a language model.

## Shared controls

language = Langue
loading = Chargement…
try-again = Réessayer
cancel = Annuler
dismiss = Fermer
offline = Pas de connexion. Nouvel essai…
server-unreachable = Le serveur est injoignable. Vérifiez votre connexion.
request-malformed = Une de vos saisies est inutilisable, donc rien n’a été modifié. Vérifiez-la et réessayez.
session-untitled = Une décision de groupe
link-copy = Copier
link-copied = Copié
select-placeholder = Choisir…
field-missing = Remplissez ce champ.
field-not-a-number = Saisissez un nombre.
field-at-least = Saisissez { $least } ou plus.
field-at-most = Saisissez { $most } ou moins.
field-step =
    { $step ->
        [1] Saisissez un nombre entier.
       *[other] Saisissez un nombre par pas de { $step }.
    }
pager-search = Rechercher : { $noun }
pager-previous = { $noun } : page précédente
pager-next = { $noun } : page suivante
pager-range = { $first }–{ $last } sur { $count }
pager-none = Aucun résultat
money = { $amount } { $currency }
percentage = { $amount } %
list-rest =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
back = Retour
needs-javascript = eitheror a besoin de JavaScript.
browser-too-old = Ce navigateur est trop ancien pour eitheror. Mettez-le à jour, ou ouvrez ce lien sur un autre appareil. Il faut au moins Safari 15.4 (iOS 15.4), Chrome 108 ou Firefox 101.

## Joining

join-title = Participer à une décision
join-code = Le code affiché à l’écran
join-continue = Continuer
join-how = Vous verrez deux options à la fois et toucherez celle que vous préférez. Il n’y a pas de mauvaise réponse.
join-closed = Cette session est close et n’accepte plus de réponses.
join-anonymous = Cette session est anonyme. Votre nom n’est pas demandé et aucune heure n’est conservée.
join-name = Votre nom
join-name-hint = Seule la personne qui anime voit votre nom et vos réponses.
join-rather-not = Je préfère ne pas répondre
join-segments-hint = C’est facultatif. Cela permet de comparer le résultat entre des groupes d’au moins trois personnes.
join-start = Commencer
join-again = Participer à nouveau
twice-title = Êtes-vous { $name } ?
twice-text = Quelqu’un participe déjà sous ce nom sur cet appareil. Si c’est vous, vos réponses passent sur votre lien personnel, pour que vous ne comptiez qu’une fois.
twice-same = Oui, c’est moi
twice-other = Non, c’est quelqu’un d’autre
closes-at = Session ouverte jusqu’au { $time }.
introduction-open = À propos de cette décision
removed-title = Vous ne faites plus partie de cette session
removed-text = La personne qui anime a mis fin à votre participation. Vos réponses ont été supprimées et ne comptent plus. S’il s’agit d’une erreur, signalez-le-lui.
lapsed-title = Ce lien ne fonctionne plus
lapsed-text = La session a peut-être été supprimée, ou le lien est incomplet. Demandez-en un nouveau à la personne qui anime.

## Questions

progress-label = Progression
progress-question = Question { $number }
progress-position = { $position } sur { $most } au plus
question-default = Que préférez-vous ?
question-weights = Quel cas doit passer en premier ?
question-stakeholders = Que vaut-il mieux pour l’ensemble ?
question-again = Le résultat n’est pas encore établi, et une réponse de plus de votre part serait utile.
question-slow = Un instant…
question-choosing = Choix de votre question…
hint-all-you-know = Jugez d’après ces lignes et tout ce que vous savez par ailleurs.
hint-lines-only = Jugez d’après ces lignes uniquement.
hint-what-if = Une « hypothèse » est inventée, pour savoir ce qui compte pour vous.
hint-alike = Supposez que tout le reste est identique.
hint-cases = Les deux cas sont inventés. Supposez que tout le reste est identique.
hint-scenarios = Un seul de ces avenirs se réalisera, et personne ne sait lequel. Pesez-les tous, pas seulement celui que vous attendez.
hint-stakeholders = Répondez pour toute l’organisation, pas pour votre propre équipe. Chaque ligne montre ce qu’obtiendrait un groupe.
reply-choose = Choisir { $letter }
reply-strongly = Nettement { $letter }
reply-equal = À égalité
reply-undo = Revenir
reply-skip = Passer
key-left = gauche
key-right = droite
key-shift = Maj
key-strongly = nettement
key-equal = égalité
key-skip = passer
key-undo = revenir

## Cards

side-hidden = Option { $number }
side-case = Cas { $letter }
side-portfolio = Portefeuille { $letter }
side-what-if = Hypothèse { $letter }
side-only = Seulement ici : { $names }
side-cost = Coûte { $cost } sur { $limit }
cards-in-both =
    { $count ->
        [one] { $count } élément dans les deux portefeuilles
       *[other] { $count } éléments dans les deux portefeuilles
    }
cards-same = Identique des deux côtés : { $names }
cards-more = La suite plus bas
cards-meanings = Ce que signifient les lignes
line-scenario = { $name } (probable à { $share })
line-stakeholder = { $name } (compte pour { $share })
cell-unknown = Inconnu
cell-not-rated = Non noté
cell-range = de { $low } à { $high }
lead-better = mieux
lead-points = plus de points
lead-more = { $amount } de plus
lead-less = { $amount } de moins
lead-closer = plus proche de { $ideal }

## Ratings

ratings-how = Notez d’abord chaque option selon votre avis. Vous pourrez modifier une note plus tard.
ratings-how-later = Chaque modification est enregistrée aussitôt et compte dans le résultat.
ratings-position = { $number } sur { $count }
ratings-unknown = Je ne sais pas
ratings-previous = Précédent
ratings-next = Suivant
ratings-jump = Aller à
ratings-saving = Enregistrement…
ratings-saved = Enregistré
ratings-missing =
    { $count ->
        [one] { $count } note est encore vide. Elle compte comme « Je ne sais pas ».
       *[other] { $count } notes sont encore vides. Elles comptent comme « Je ne sais pas ».
    }
ratings-start = Passer aux questions
ratings-done = Terminé
ratings-open = Modifier vos notes

## The review

review-open = Revoir vos réponses
review-title = Vos réponses
review-change = Modifier
review-change-label = Modifier la réponse { $number }
review-changing = { $said }. Cette réponse reste valable tant que vous n’en donnez pas une autre.
review-conflict = Contredit vos autres réponses
review-pair = { $left } ou { $right }
review-only = Seulement ici
review-cost = Budget
review-both = Dans les deux : { $names }
said-chose = Vous avez choisi { $name }
said-strongly = Vous avez nettement préféré { $name }
said-equal = Vous les avez jugés à peu près équivalents
said-skip = Vous avez passé cette question

## The end

end-thanks = C’est tout, merci
end-closed = Cette session est close
end-stopped = Vos questions se sont arrêtées plus tôt que prévu
end-failure = Le serveur n’a pas pu calculer votre prochaine question. Toutes vos réponses sont conservées, et la personne qui anime peut relancer le calcul.
end-saved =
    { $count ->
        [0] Vous n’avez donné aucune réponse.
        [one] Nous avons enregistré votre réponse.
       *[other] Nous avons enregistré vos { $count } réponses.
    }
end-skipped =
    { $count ->
        [one] Vous avez passé { $count } question.
       *[other] Vous avez passé { $count } questions.
    }
end-hidden = Le résultat du groupe apparaîtra ici quand la personne qui anime l’affichera.
end-undo = Annuler votre dernière réponse
end-no-result = Il n’y a pas de résultat, car personne n’a répondu.
hand-over = Passer cet appareil à quelqu’un d’autre
hand-over-question = Laisser quelqu’un d’autre participer sur cet appareil ? Vos réponses comptent toujours, mais vous ne les reverrez plus ici.
own-working = Analyse de vos réponses…
own-nothing = Vous avez passé toutes les questions : on ne peut donc rien dire de vos préférences.
own-rough =
    { $count ->
        [one] Ce qui suit est une estimation grossière tirée d’une seule réponse. Elle peut différer de ce que vous choisiriez vous-même.
       *[other] Ce qui suit est une estimation grossière tirée de { $count } réponses. Elle peut différer de ce que vous choisiriez vous-même.
    }
own-with-group = Maintenant que les résultats sont affichés, votre estimation s’appuie aussi sur les réponses des autres. Elle peut différer de ce que vous avez vu auparavant.
own-priorities = Ce qui compte pour vous
own-risk = Le poids que vous donnez au pire des cas
own-ranking = Votre propre classement
own-points = Vos propres points
comment-label = Quelque chose à ajouter ? (facultatif)
comment-named = Seule la personne qui anime voit votre commentaire, avec votre nom.
comment-anonymous = Seule la personne qui anime voit votre commentaire, sans votre nom. Ce que vous écrivez pourrait tout de même vous identifier.
comment-send = Envoyer le commentaire
comment-sent = Votre commentaire est enregistré.
