### A result, as every page shows it. The participant’s page loads this file, so the rest is in dashboard.ftl.
### This translation is model-made.

## The choice, and how sure it is

result-subject-winner = Le choix du groupe
result-subject-shortlist = La présélection
result-subject-ranking = Le classement du groupe
result-subject-portfolio = Le meilleur usage du budget
result-subject-points = Le barème du groupe
result-subject-so-far = En tête pour l’instant
result-nothing-fits = Rien ne convient
result-tie-headline = Égalité : { $names }
result-ranking-headline = { $name } arrive en tête
result-points-headline = Le critère « { $criterion } » rapporte le plus de points
result-status =
    { $status ->
        [settled] Établi
        [too_close] Trop serré pour trancher
        [question_cap] Plus de questions
        [random] Pas de tendance nette
       *[open] Pas encore établi
    }
result-meaning =
    { $status ->
        [settled] D’autres réponses ont peu de chances de faire ressortir nettement mieux.
        [too_close] Les premiers sont si proches que d’autres questions ne les départageraient guère.
        [question_cap] Les questions se sont épuisées avant que le résultat soit établi.
        [closed] La session a été fermée avant que le résultat soit établi.
        [random] Ces réponses ne se distinguent pas de choix faits au hasard : ne vous fiez pas à ce résultat.
       *[open] D’autres réponses pourraient changer ce résultat.
    }
result-meaning-points =
    { $status ->
        [settled] Les points sont assez précis pour être utilisés.
        [too_close] D’autres questions ne rendraient guère les points plus précis.
       *[other] { result-meaning }
    }
result-close = Une autre option est peut-être un peu meilleure, mais sans doute pas assez pour que cela compte.
result-waiting =
    { $count ->
        [one] Une personne n’a pas encore répondu.
       *[other] { $count } personnes n’ont pas encore répondu.
    }
result-waiting-for = On attend encore { $names }.
result-tied = Il y a égalité : choisir plutôt { $names } serait tout aussi bien.
result-tied-unnamed = Il y a égalité : une autre option serait tout aussi bonne.
result-chance-best = Probabilité d’être le meilleur choix
result-chance-belonging = Probabilité d’être un bon choix
result-chance-least = Probabilité que le choix le moins sûr ({ $name }) soit le bon
result-budget = Sur un budget de { $limit }
result-people =
    { $count ->
        [one] { $count } personne
       *[other] { $count } personnes
    }
result-answers =
    { $count ->
        [one] { $count } réponse en tout
       *[other] { $count } réponses en tout
    }
result-ratings-alone = Des notes seulement
result-skipped =
    { $count ->
        [one] Une question a été passée et ne compte pas.
       *[other] { $count } questions ont été passées et ne comptent pas.
    }
result-simulated =
    { $count ->
        [one] Ce résultat inclut un participant simulé aux goûts inventés.
       *[other] Ce résultat inclut { $count } participants simulés aux goûts inventés.
    }
result-unequal = Certaines personnes comptent plus que d’autres. À voix égales, le choix serait le même.
result-unequal-points = Certaines personnes comptent plus que d’autres.
result-weights-decided = Certaines personnes comptent plus que d’autres, et cela a été décisif : à voix égales, le choix serait différent.
result-revealing = Les détails ne sont pas affichés, car ils révéleraient l’avis d’une seule personne.

## The ranking

result-score = Score
result-score-heading = Score, avec sa fourchette probable
result-added-heading = Points apportés, avec leur fourchette probable
result-likely = Probablement de { $low } à { $high }.
result-shortlisted = Dans la présélection
result-in-portfolio = Dans le portefeuille
result-tie-mark = Égalité

## What matters

result-priorities-key = La part de chaque critère dans la décision. Le trait fin est la fourchette probable.
# A portfolio’s total of levels: “Risk (points: Low 0, Medium 1, High 2)”.
result-level-points = { $name } (en points : { $key })
result-published = poids publié : { $share }
result-by-average = Selon la moyenne
result-by-worst = Selon le pire seul
result-points-range = probablement de { $low } à { $high }
result-points-key = Additionnez les points d’un cas, un chiffre par critère. Le total maximal est de 100. Le trait fin est la fourchette probable.
result-not-additive = Les réponses ne correspondent pas à un barème qui s’additionne simplement : la valeur d’un critère semble dépendre d’un autre. Prenez les totaux comme un ordre de grandeur.
