### A model-made translation of en/explanations.ftl.

why-quoted = « { $name } »
why-more =
    { $count ->
        [one] un autre
       *[other] { $count } autres
    }
why-share = { $name } ({ $share } %)
why-points =
    { $points ->
        [0] moins d’un point
        [one] { $points } point
       *[other] { $points } points
    }
why-chance =
    { $chance ->
        [0] moins de 1 %
        [100] plus de 99 %
       *[other] { $chance } %
    }
why-portfolio =
    { $change ->
        [swap] la combinaison avec { $added } (à la place de { $removed })
        [add] la combinaison qui ajoute { $added }
        [remove] la combinaison sans { $removed }
       *[none] la combinaison retenue
    }
why-portfolio-other = l’autre
why-without = Sans { $names }
why-side-portfolio =
    { $count ->
        [0] la combinaison vide
        [one] uniquement { $names }
       *[other] la combinaison de { $names }
    }
why-side-made-up = une option fictive

why-first = { $name } arrive en tête.
why-ranking = { $name } arrive en tête, devant { $next }.
why-shortlist = La présélection comprend { $names }.
why-budget =
    { $count ->
        [0] Le mieux est de ne rien dépenser du budget.
       *[other] Le meilleur emploi du budget est de financer { $names }.
    }
why-tie-first = { $names } sont à égalité en tête.
why-tie-other =
    { $count ->
        [one] Il y a égalité : { $names } pourrait tout aussi bien prendre une place.
       *[other] Il y a égalité : { $names } pourraient, au choix, tout aussi bien prendre une place.
    }
why-chance-best = La probabilité que { $name } soit vraiment le meilleur choix est de { why-chance }.
why-chance-belongs =
    { $count ->
        [one] La probabilité que retenir { $name } soit un bon choix est de { why-chance }.
       *[other] Le choix le moins sûr est { $name }. La probabilité que ce choix soit le bon est de { why-chance }.
    }
why-own-shortlist = La présélection qui correspond le mieux à ces réponses comprend { $names }.
why-own-budget =
    { $count ->
        [0] Ce qui correspond le mieux à ces réponses est de ne rien dépenser du budget.
       *[other] Ce qui correspond le mieux à ces réponses est de financer { $names }.
    }
why-own-chance-best = La probabilité que { $name } corresponde le mieux à ces réponses est de { why-chance }.
why-own-chance-belongs =
    { $count ->
        [one] La probabilité que le choix de { $name } corresponde à ces réponses est de { why-chance }.
       *[other] Le choix le moins sûr est { $name }. La probabilité que ce choix corresponde à ces réponses est de { why-chance }.
    }
why-from-answers =
    { $count ->
        [0] Il n’y a pas encore de réponse : ce n’est qu’une première estimation.
        [one] Cela repose sur une seule réponse.
       *[other] Cela repose sur { $count } réponses.
    }
why-from-members =
    { $count ->
        [one] Cela repose sur les réponses d’une seule personne.
       *[other] Cela repose sur les réponses de { $count } personnes.
    }
why-skipped =
    { $count ->
        [one] Une question a été passée et ne compte pas.
       *[other] { $count } questions ont été passées et ne comptent pas.
    }
why-not-credible = Il n’y a pas encore assez de réponses nettes pour exclure le hasard : ne vous fiez pas à ce résultat.
why-own-not-credible = Il n’y a pas encore assez de réponses nettes pour dire à quel point c’est sûr.
why-table = C’est { $criterion } qui rapporte le plus de points : jusqu’à { $points } sur 100 (probablement de { $low } à { $high }).
why-not-additive = Les réponses ne cadrent pas avec un barème dont les points s’additionnent simplement : ce que vaut un critère semble dépendre d’un autre. Prudence avec les scores proches.
why-table-held-back = Les points s’afficheront quand assez de personnes auront répondu pour que nul ne soit reconnaissable.

why-lead = { $winner } devance { $rival } de { why-points } sur 100.
why-lead-last = Pour la dernière place de la présélection, { $winner } devance { $rival } de { why-points } sur 100.
why-lead-average = C’est selon la règle en vigueur. En moyenne, l’avance est de { why-points }.
why-lead-by-rule = En moyenne, { $winner } est derrière { $rival } de { why-points } sur 100, mais passe devant selon la règle en vigueur.
why-level = { $winner } et { $rival } sont pratiquement à égalité.
why-reasons =
    { $kind ->
        [scenarios] { $name } fait mieux en cas de { $pros }.
        [stakeholders] { $name } fait mieux pour { $pros }.
       *[criteria] { $name } fait mieux sur { $pros }.
    }
why-reasons-both =
    { $kind ->
        [scenarios] { $winner } fait mieux en cas de { $pros }, et { $rival } en cas de { $cons }.
        [stakeholders] { $winner } fait mieux pour { $pros }, et { $rival } pour { $cons }.
       *[criteria] { $winner } fait mieux sur { $pros }, et { $rival } sur { $cons }.
    }
why-beyond = { $name } gagne { why-points } grâce à quelque chose que le tableau ne montre pas.
why-beyond-decides = D’après le seul tableau, { $rival } serait devant : { $winner } semble l’emporter grâce à quelque chose qui n’y figure pas.
why-chance-better = La probabilité que { $winner } vaille vraiment mieux que { $rival } est de { why-chance }.
why-own-chance-better = La probabilité que { $winner } corresponde mieux à ces réponses que { $rival } est de { why-chance }.

why-flip = { $challenger } dépasserait { $winner } si { $target } avait environ { $after } % de l’importance au lieu de { $before } %, aux dépens de { $sources }.
why-flip-rank =
    { $end ->
        [worst] { $challenger } dépasserait { $winner } si le pire résultat avait environ { $after } % du poids au lieu de { $before } %.
        [best] { $challenger } dépasserait { $winner } si le meilleur résultat avait environ { $after } % du poids au lieu de { $before } %.
       *[between] { $challenger } dépasserait { $winner } si le résultat numéro { $rank }, en partant du pire, avait environ { $after } % du poids au lieu de { $before } %.
    }
why-flip-slight = L’avance est mince : avec des priorités à peine différentes, { $challenger } dépasserait { $winner }.
why-flip-unlikely = C’est peu probable, car cela irait à l’encontre des réponses données.
why-flip-none = Aucun changement de priorités ne permettrait à une autre option de dépasser { $winner }.
why-inquiry = De tout ce qui est incertain dans le tableau, c’est { $criterion } pour { $name } qui pourrait le plus changer le choix.
why-inquiry-rating = Parmi les notes manquantes, c’est { $criterion } pour { $name } qui pourrait le plus changer le choix.
why-robust-all = { $name } a le meilleur résultat dans le pire des cas, la meilleure moyenne, et laisse le moins de regrets après coup.
why-robust =
    { $merit ->
        [worst] Le meilleur résultat dans le pire des cas : { $name }.
        [mean] La meilleure moyenne : { $name }.
        [regret] Le moins de regrets après coup : { $name }.
       *[chosen] Les réponses favorisent { $name }.
    }

why-priorities = Ce qui compte le plus est { $criterion }, avec { $share } % de l’importance (probablement de { $low } % à { $high } %), devant { $next }.
why-priorities-exact = Ce qui compte le plus est { $criterion }, avec { $share } % de l’importance, devant { $next }.
why-priorities-unclear = Aucun critère n’est nettement le plus important. Les estimations les plus hautes concernent { $leading }.
why-priorities-even = Aucun critère ne compte nettement plus que les autres.
why-priorities-one = { $criterion } est le seul critère.
why-priorities-group = Parmi les groupes de critères, c’est { $group } qui compte le plus, avec { $share } %.
why-published =
    { $published ->
        [fixed] Ce sont les poids publiés, que les réponses ne pouvaient pas modifier.
       *[start] Les poids publiés n’étaient qu’un point de départ, que les réponses pouvaient modifier.
    }
why-both = Il faut à la fois { $first } et { $second } : bien faire sur un point compte moins sans l’autre.
why-either = { $first } et { $second } se remplacent : bien faire sur l’un des deux points suffit en grande partie.
why-curve =
    { $shape ->
        [diminishing] Sur { $criterion }, s’éloigner du pire compte le plus.
        [growing] Sur { $criterion }, s’approcher du meilleur compte le plus.
       *[straight] Rien n’indique clairement que, sur { $criterion }, certains progrès comptent plus que d’autres.
    }
why-curve-best = Sur { $criterion }, ce qui plaît le plus se situe autour de { $amount }.
why-curve-set = Sur { $criterion }, le tableau fixe l’idéal à { $amount }.
why-levels = Sur { $criterion }, « { $best } » vaut { why-points } de plus que « { $worst } ».
why-levels-unclear = Sur { $criterion }, aucun niveau ne vaut nettement plus qu’un autre.
why-ideal =
    { $count ->
        [one] Pour { $criterion }, l’idéal semble être d’environ { $first }.
       *[other] Pour { $criterion }, l’idéal de la plupart des gens semble être d’environ { $first }.
    }
why-ideals =
    { $count ->
        [one] Pour { $criterion }, l’idéal n’est pas encore clair. Le plus probable est environ { $first } ou { $second }.
       *[other] Pour { $criterion }, aucune valeur n’est clairement l’idéal de la plupart des gens. Environ { $first } et { $second } s’en approchent le plus.
    }
why-disputed =
    { $direction ->
        [max] Selon le tableau, plus c’est mieux pour { $criterion }, mais une partie des réponses dit le contraire.
        [min] Selon le tableau, moins c’est mieux pour { $criterion }, mais une partie des réponses dit le contraire.
        [ideal] Le tableau fixe un même idéal pour { $criterion }, mais une partie des réponses en indique un autre.
       *[levels] Le tableau range les niveaux de { $criterion } dans un ordre qu’une partie des réponses contredit.
    }
why-risk =
    { $leaning ->
        [average] Les réponses se fondent surtout sur la moyenne.
        [worst] Les réponses se fondent surtout sur le pire des cas.
       *[both] Les réponses se fondent en partie sur la moyenne et en partie sur le pire des cas.
    } Elles se situent à { $caution } (probablement de { $low } à { $high }) sur une échelle où 0 est la seule moyenne et 100 le seul pire des cas.
why-inequality =
    { $leaning ->
        [average] Les réponses se fondent surtout sur la moyenne.
        [worst] Les réponses se fondent surtout sur la partie la moins bien lotie.
       *[both] Les réponses se fondent à la fois sur la moyenne et sur la partie la moins bien lotie.
    } Elles se situent à { $caution } (probablement de { $low } à { $high }) sur une échelle où 0 est la seule moyenne et 100 la seule partie la moins bien lotie.

why-random = Ces réponses se contredisent si souvent qu’elles ont peut-être été données au hasard.
why-against-weights = Ces réponses ne suivent pas les poids fixés.
why-consistent =
    { $count ->
        [0] Rien ne laisse penser que les réponses aient été données au hasard.
        [one] Les réponses sont cohérentes, sauf une.
       *[other] Les réponses sont cohérentes dans l’ensemble, sauf { $count }.
    }
why-conflict = La réponse { $number } a préféré { $chosen } à { $other }. D’après les autres réponses, la probabilité en était de { why-chance }.
why-conflict-unnamed = La réponse { $number } va à l’encontre des autres. D’après celles-ci, sa probabilité était de { why-chance }.
why-standing = Pour cette personne, le choix du groupe est en retrait du meilleur de { why-points } sur 100.

why-agreement =
    { $extent ->
        [largely] Les avis se rejoignent largement.
        [partly] Les avis se rejoignent en partie.
        [little] Les avis divergent fortement.
       *[unknown] Jusqu’ici, les réponses ne montrent pas de désaccord marqué.
    }
why-choosing =
    { $count ->
        [0] Aucune des { $members } personnes ne semble mettre { $name } en tête : c’est un compromis.
        [one] On estime qu’une personne sur { $members } mettrait { $name } en tête.
       *[other] On estime que { $count } personnes sur { $members } mettraient { $name } en tête.
    }
why-choosing-shortlist =
    { $count ->
        [0] Aucune des { $members } personnes ne semble avoir son premier choix dans la présélection : c’est un compromis.
        [one] On estime que la présélection contient le premier choix d’une personne sur { $members }.
       *[other] On estime que la présélection contient le premier choix de { $count } personnes sur { $members }.
    }
why-content =
    { $count ->
        [one] Pour environ une personne qui a un autre favori, le choix du groupe est presque aussi bon.
       *[other] Pour environ { $count } personnes qui ont un autre favori, le choix du groupe est presque aussi bon.
    }
why-camps =
    { $count ->
        [one] Jusqu’ici, les réponses ne font pas apparaître de camps distincts.
       *[other] Il y a { $count } camps aux avis différents. Leurs effectifs sont de { $sizes }.
    }
why-camp =
    { $size ->
        [one] Cette personne mettrait { $name } en tête.
       *[other] En moyenne, ce camp préfère { $name }, qui est le premier choix de { $count } de ses { $size } membres.
    }
why-camp-loss =
    { $size ->
        [one] { why-standing }
       *[other] Pour ces personnes, le choix du groupe est en retrait de leur meilleur choix de { why-points } en moyenne.
    }
why-rule =
    { $rule ->
        [mean] La règle qui cherche le meilleur choix en moyenne
        [fair] La règle qui donne plus de poids à qui perd davantage
        [worst-off] La règle qui protège la personne qui perd le plus
       *[other] La règle « { $rule } »
    }
why-rule-other = { why-rule } choisirait plutôt { $name }.
why-rule-shortlist = { why-rule } retiendrait { $added } à la place de { $removed }.
why-rule-order = { why-rule } classerait { $name } devant { $other }.
why-rule-too = { why-rule } ferait de même.
why-rules-same = Toutes les règles font le même choix.
why-losers = La personne qui cède le plus avec le choix du groupe perd { why-points } sur 100.
why-no-losers = Jusqu’ici, personne n’a rien cédé.
why-random-members =
    { $count ->
        [0] Personne ne semble répondre au hasard.
        [one] Une personne répond peut-être au hasard.
       *[other] { $count } personnes répondent peut-être au hasard.
    }
why-ratings =
    { $about ->
        [facts] Le désaccord porte surtout sur les faits : les notes diffèrent plus que les priorités.
        [priorities] Le désaccord porte surtout sur ce qui compte : les priorités diffèrent plus que les notes.
        [both] Le désaccord porte à la fois sur les faits, dans les notes, et sur ce qui compte.
       *[neither] Chacun voit les faits à peu près de la même façon, et les pèse à peu près de même.
    }
why-ratings-cell = Les notes s’écartent le plus pour { $name } sur { $criterion }.

why-segment-criterion =
    { $way ->
        [more] { $criterion } compte plus pour « { $segment } » que pour les autres : { $share } % de l’importance contre { $others } %.
       *[less] { $criterion } compte moins pour « { $segment } » que pour les autres : { $share } % de l’importance contre { $others } %.
    }
why-segment-option =
    { $way ->
        [more] Les personnes de « { $segment } » apprécient { $name } plus que les autres, de { why-points } sur 100.
       *[less] Les personnes de « { $segment } » apprécient { $name } moins que les autres, de { why-points } sur 100.
    }
why-segment-caution =
    { $way ->
        [more] Les personnes de « { $segment } » se fondent plus que les autres sur le pire résultat : { $share } contre { $others }, sur une échelle de 100.
       *[less] Les personnes de « { $segment } » se fondent moins que les autres sur le pire résultat : { $share } contre { $others }, sur une échelle de 100.
    }
why-segments-alike = Jusqu’ici, aucun sous-groupe ne diffère des autres personnes plus que ne le ferait le hasard.
why-segments-none = Il n’y a rien à comparer tant que des personnes de sous-groupes différents n’ont pas répondu.
why-segments-held-back = Un sous-groupe est omis quand il permettrait, directement ou par déduction, de reconnaître une ou deux personnes.
