### A model-made translation of en/explanations.ftl.

why-quoted = „{ $name }“
why-more = { $count } weitere
why-share = { $name } ({ $share } %)
why-points =
    { $points ->
        [0] weniger als einen Punkt
        [one] einen Punkt
       *[other] { $points } Punkte
    }
why-chance =
    { $chance ->
        [0] unter 1 %
        [100] über 99 %
       *[other] { $chance } %
    }
# These stand only as subjects and direct objects, where they do not change.
why-portfolio =
    { $change ->
        [swap] die Kombination mit { $added } (statt { $removed })
        [add] die um { $added } ergänzte Kombination
        [remove] die Kombination ohne { $removed }
       *[none] die gewählte Kombination
    }
why-portfolio-other = die andere
why-without = Ohne { $names }
why-side-portfolio =
    { $count ->
        [0] gar nichts
        [one] nur { $names }
       *[other] die Kombination aus { $names }
    }
why-side-made-up = eine erfundene Option

why-first = { $name } liegt vorn.
why-ranking = { $name } liegt vorn, gefolgt von { $next }.
why-shortlist = In der engeren Wahl sind { $names }.
why-budget =
    { $count ->
        [0] Am besten wird nichts vom Budget ausgegeben.
       *[other] Das Budget wird am besten für { $names } ausgegeben.
    }
why-tie-first = { $names } liegen gleichauf an der Spitze.
why-tie-other =
    { $count ->
        [one] Es gibt einen Gleichstand: { $names } könnte ebenso gut einen Platz bekommen.
       *[other] Es gibt einen Gleichstand: { $names } könnten wahlweise ebenso gut einen Platz bekommen.
    }
why-chance-best = Die Wahrscheinlichkeit, dass { $name } wirklich die beste Wahl ist, liegt bei { why-chance }.
why-chance-belongs =
    { $count ->
        [one] Die Wahrscheinlichkeit, dass die Wahl von { $name } richtig ist, liegt bei { why-chance }.
       *[other] Am wenigsten sicher ist { $name }. Die Wahrscheinlichkeit, dass diese Wahl richtig ist, liegt bei { why-chance }.
    }
why-own-shortlist = Zu diesen Antworten passt am besten eine engere Wahl mit { $names }.
why-own-budget =
    { $count ->
        [0] Zu diesen Antworten passt es am besten, nichts vom Budget auszugeben.
       *[other] Zu diesen Antworten passt es am besten, das Budget für { $names } auszugeben.
    }
why-own-chance-best = Die Wahrscheinlichkeit, dass { $name } am besten zu diesen Antworten passt, liegt bei { why-chance }.
why-own-chance-belongs =
    { $count ->
        [one] Die Wahrscheinlichkeit, dass die Wahl von { $name } zu diesen Antworten passt, liegt bei { why-chance }.
       *[other] Am wenigsten sicher ist { $name }. Die Wahrscheinlichkeit, dass diese Wahl zu diesen Antworten passt, liegt bei { why-chance }.
    }
why-from-answers =
    { $count ->
        [0] Es gibt noch keine Antworten, daher ist das nur eine erste Schätzung.
        [one] Das beruht auf einer Antwort.
       *[other] Das beruht auf { $count } Antworten.
    }
why-from-members =
    { $count ->
        [one] Das beruht auf den Antworten einer Person.
       *[other] Das beruht auf den Antworten von { $count } Personen.
    }
why-skipped =
    { $count ->
        [one] Eine Frage wurde übersprungen und zählt nicht.
       *[other] { $count } Fragen wurden übersprungen und zählen nicht.
    }
why-not-credible = Es gibt noch zu wenige eindeutige Antworten, um Zufall auszuschließen. Verlassen Sie sich daher nicht auf dieses Ergebnis.
why-own-not-credible = Es gibt noch zu wenige eindeutige Antworten, um zu sagen, wie sicher das ist.
why-table = { $criterion } bringt die meisten Punkte: bis zu { $points } von 100 (wahrscheinlich { $low } bis { $high }).
why-not-additive = Die Antworten passen nicht zu einer Tabelle, deren Punkte sich einfach addieren: Was ein Kriterium wert ist, scheint von einem anderen abzuhängen. Vorsicht bei knappen Punktzahlen.
why-table-held-back = Die Punkte erscheinen, sobald so viele geantwortet haben, dass niemand erkennbar ist.

why-lead = { $winner } übertrifft { $rival } um { why-points } von 100.
why-lead-last = Beim letzten Platz der engeren Wahl übertrifft { $winner } { $rival } um { why-points } von 100.
why-lead-average = Das ergibt die geltende Regel. Im Durchschnitt beträgt der Vorsprung { why-points }.
why-lead-by-rule = Im Durchschnitt ist { $rival } um { why-points } von 100 besser, doch nach der geltenden Regel liegt { $winner } vorn.
why-level = { $winner } und { $rival } liegen so gut wie gleichauf.
why-reasons =
    { $kind ->
        [scenarios] { $name } ist im Fall von { $pros } besser.
        [stakeholders] { $name } ist für { $pros } besser.
       *[criteria] { $name } ist bei { $pros } besser.
    }
why-reasons-both =
    { $kind ->
        [scenarios] { $winner } ist im Fall von { $pros } besser, { $rival } im Fall von { $cons }.
        [stakeholders] { $winner } ist für { $pros } besser, { $rival } für { $cons }.
       *[criteria] { $winner } ist bei { $pros } besser, { $rival } bei { $cons }.
    }
why-beyond = { $name } gewinnt { why-points } durch etwas, das die Tabelle nicht zeigt.
why-beyond-decides = Allein nach der Tabelle läge { $rival } vorn: { $winner } gewinnt anscheinend durch etwas, das sie nicht zeigt.
why-chance-better = Die Wahrscheinlichkeit, dass { $winner } wirklich besser ist als { $rival }, liegt bei { why-chance }.
why-own-chance-better = Die Wahrscheinlichkeit, dass { $winner } besser zu diesen Antworten passt als { $rival }, liegt bei { why-chance }.

why-flip = { $challenger } würde { $winner } überholen, wenn { $target } etwa { $after } % statt { $before } % der Wichtigkeit hätte, auf Kosten von { $sources }.
why-flip-rank =
    { $end ->
        [worst] { $challenger } würde { $winner } überholen, wenn der schlechteste Ausgang etwa { $after } % statt { $before } % des Gewichts hätte.
        [best] { $challenger } würde { $winner } überholen, wenn der beste Ausgang etwa { $after } % statt { $before } % des Gewichts hätte.
       *[between] { $challenger } würde { $winner } überholen, wenn Ausgang Nummer { $rank }, vom schlechtesten an gezählt, etwa { $after } % statt { $before } % des Gewichts hätte.
    }
why-flip-slight = Der Vorsprung ist knapp: { $challenger } würde schon bei leicht anderen Prioritäten { $winner } überholen.
why-flip-unlikely = Das ist unwahrscheinlich, denn es widerspräche den gegebenen Antworten.
why-flip-none = Keine Änderung der Prioritäten ließe eine andere Option { $winner } überholen.
why-inquiry = Von allem Unsicheren in der Tabelle könnte { $criterion } für { $name } die Wahl am stärksten ändern.
why-inquiry-rating = Von den fehlenden Bewertungen könnten die für { $name } bei { $criterion } die Wahl am stärksten ändern.
why-robust-all = { $name } ist im schlimmsten Fall und im Durchschnitt am besten und lässt im Nachhinein am wenigsten zu bereuen.
why-robust =
    { $merit ->
        [worst] Im schlimmsten Fall am besten: { $name }.
        [mean] Der beste Durchschnitt: { $name }.
        [regret] Im Nachhinein am wenigsten zu bereuen: { $name }.
       *[chosen] Die Antworten sprechen für { $name }.
    }

why-priorities = Am wichtigsten ist { $criterion }, mit { $share } % der Wichtigkeit (wahrscheinlich { $low } % bis { $high } %), gefolgt von { $next }.
why-priorities-exact = Am wichtigsten ist { $criterion }, mit { $share } % der Wichtigkeit, gefolgt von { $next }.
why-priorities-unclear = Kein Kriterium ist eindeutig am wichtigsten. Am höchsten geschätzt werden { $leading }.
why-priorities-even = Kein Kriterium ist deutlich wichtiger als die anderen.
why-priorities-one = { $criterion } ist das einzige Kriterium.
why-priorities-group = Unter den Gruppen von Kriterien ist { $group } am wichtigsten, mit { $share } %.
why-published =
    { $published ->
        [fixed] Das sind die veröffentlichten Gewichte, die die Antworten nicht verändern konnten.
       *[start] Die veröffentlichten Gewichte waren nur ein Ausgangspunkt, den die Antworten verändern konnten.
    }
why-both = { $first } und { $second } werden zusammen gebraucht: Das eine zählt ohne das andere weniger.
why-either = { $first } und { $second } ersetzen einander: Schon eines von beiden bringt viel.
why-curve =
    { $shape ->
        [diminishing] Bei { $criterion } zählt am meisten, vom Schlechtesten wegzukommen.
        [growing] Bei { $criterion } zählt am meisten, dem Besten nahezukommen.
       *[straight] Nichts zeigt klar, dass bei { $criterion } manche Schritte mehr zählen als andere.
    }
why-curve-best = Bei { $criterion } gefällt etwa { $amount } am besten.
why-curve-set = Bei { $criterion } setzt die Tabelle das Ideal auf { $amount }.
why-levels = Bei { $criterion } ist „{ $best }“ um { why-points } mehr wert als „{ $worst }“.
why-levels-unclear = Bei { $criterion } ist keine Stufe deutlich mehr wert als eine andere.
why-ideal =
    { $count ->
        [one] Bei { $criterion } scheint das Ideal bei etwa { $first } zu liegen.
       *[other] Bei { $criterion } scheint das Ideal der meisten bei etwa { $first } zu liegen.
    }
why-ideals =
    { $count ->
        [one] Bei { $criterion } ist das Ideal noch nicht klar. Am wahrscheinlichsten ist etwa { $first } oder { $second }.
       *[other] Bei { $criterion } ist kein Wert klar das Ideal der meisten. Etwa { $first } und { $second } kommen dem am nächsten.
    }
why-disputed =
    { $direction ->
        [max] Laut Tabelle ist bei { $criterion } mehr besser, doch ein Teil der Antworten sagt etwas anderes.
        [min] Laut Tabelle ist bei { $criterion } weniger besser, doch ein Teil der Antworten sagt etwas anderes.
        [ideal] Die Tabelle setzt für { $criterion } ein Ideal fest, doch ein Teil der Antworten deutet auf ein anderes.
       *[levels] Die Tabelle bringt die Stufen von { $criterion } in eine Reihenfolge, der ein Teil der Antworten widerspricht.
    }
why-risk =
    { $leaning ->
        [average] Die Antworten richten sich vor allem nach dem Durchschnitt.
        [worst] Die Antworten richten sich vor allem nach dem schlimmsten Fall.
       *[both] Die Antworten richten sich teils nach dem Durchschnitt und teils nach dem schlimmsten Fall.
    } Sie liegen bei { $caution } (wahrscheinlich { $low } bis { $high }) auf einer Skala, auf der 0 allein den Durchschnitt und 100 allein den schlimmsten Fall meint.
why-inequality =
    { $leaning ->
        [average] Die Antworten richten sich vor allem nach dem Durchschnitt.
        [worst] Die Antworten richten sich vor allem danach, wer am schlechtesten dasteht.
       *[both] Die Antworten richten sich teils nach dem Durchschnitt und teils danach, wer am schlechtesten dasteht.
    } Sie liegen bei { $caution } (wahrscheinlich { $low } bis { $high }) auf einer Skala, auf der 0 allein den Durchschnitt und 100 allein die am schlechtesten Gestellten meint.

why-random = Diese Antworten widersprechen sich so oft, dass sie zufällig gegeben sein könnten.
why-against-weights = Diese Antworten folgen nicht den festen Gewichten.
why-consistent =
    { $count ->
        [0] Nichts deutet darauf hin, dass die Antworten zufällig gegeben wurden.
        [one] Die Antworten passen bis auf eine zusammen.
       *[other] Die Antworten passen bis auf { $count } weitgehend zusammen.
    }
why-conflict = Antwort { $number } wählte { $chosen } und nicht { $other }. Nach den übrigen Antworten lag die Wahrscheinlichkeit dafür bei { why-chance }.
why-conflict-unnamed = Antwort { $number } widerspricht den übrigen. Nach diesen lag ihre Wahrscheinlichkeit bei { why-chance }.
why-standing = Für diese Person bleibt die Wahl der Gruppe um { why-points } von 100 hinter der besten zurück.

why-agreement =
    { $extent ->
        [largely] Die Gruppe ist sich weitgehend einig.
        [partly] Die Gruppe ist sich teilweise einig.
        [little] Die Meinungen gehen weit auseinander.
       *[unknown] Die bisherigen Antworten zeigen keine deutliche Uneinigkeit.
    }
why-choosing =
    { $count ->
        [0] Keine der { $members } Personen scheint { $name } an die Spitze zu setzen: Es ist ein Kompromiss.
        [one] Geschätzt eine der { $members } Personen würde { $name } an die Spitze setzen.
       *[other] Geschätzt { $count } der { $members } Personen würden { $name } an die Spitze setzen.
    }
why-choosing-shortlist =
    { $count ->
        [0] Keine der { $members } Personen scheint ihre erste Wahl in der engeren Wahl zu haben: Es ist ein Kompromiss.
        [one] Geschätzt eine der { $members } Personen hat ihre erste Wahl in der engeren Wahl.
       *[other] Geschätzt { $count } der { $members } Personen haben ihre erste Wahl in der engeren Wahl.
    }
why-content =
    { $count ->
        [one] Für etwa eine Person mit einem anderen Favoriten ist die Wahl der Gruppe fast ebenso gut.
       *[other] Für etwa { $count } Personen mit einem anderen Favoriten ist die Wahl der Gruppe fast ebenso gut.
    }
why-camps =
    { $count ->
        [one] Die bisherigen Antworten zeigen keine getrennten Lager.
       *[other] Es gibt { $count } Lager mit verschiedenen Ansichten. Ihre Größen sind { $sizes }.
    }
why-camp =
    { $size ->
        [one] Diese Person würde { $name } an die Spitze setzen.
       *[other] Im Durchschnitt bevorzugt dieses Lager { $name }; für { $count } seiner { $size } Personen ist das die erste Wahl.
    }
why-camp-loss =
    { $size ->
        [one] { why-standing }
       *[other] Für sie bleibt die Wahl der Gruppe im Durchschnitt um { why-points } hinter ihrer eigenen besten zurück.
    }
why-rule =
    { $rule ->
        [mean] Die Regel, die das im Durchschnitt Beste sucht,
        [fair] Die Regel, die größere Verluste stärker gewichtet,
        [worst-off] Die Regel, die schützt, wer am meisten verliert,
       *[other] Die Regel „{ $rule }“
    }
why-rule-other = { why-rule } würde stattdessen { $name } wählen.
why-rule-shortlist = { why-rule } würde { $added } statt { $removed } in die engere Wahl nehmen.
why-rule-order = { why-rule } würde { $name } vor { $other } setzen.
why-rule-too = { why-rule } würde dasselbe tun.
why-rules-same = Alle Regeln wählen dasselbe.
why-losers = Wer durch die Wahl der Gruppe am meisten aufgibt, verliert { why-points } von 100.
why-no-losers = Bisher hat niemand etwas aufgegeben.
why-random-members =
    { $count ->
        [0] Niemand scheint zufällig zu antworten.
        [one] Eine Person antwortet möglicherweise zufällig.
       *[other] { $count } Personen antworten möglicherweise zufällig.
    }
why-ratings =
    { $about ->
        [facts] Uneinig ist die Gruppe vor allem über die Fakten: Die Bewertungen unterscheiden sich stärker als die Prioritäten.
        [priorities] Uneinig ist die Gruppe vor allem darüber, was wichtig ist: Die Prioritäten unterscheiden sich stärker als die Bewertungen.
        [both] Uneinig ist die Gruppe sowohl über die Fakten, in den Bewertungen, als auch darüber, was wichtig ist.
       *[neither] Alle sehen die Fakten ähnlich und gewichten sie ähnlich.
    }
why-ratings-cell = Am weitesten liegen die Bewertungen für { $name } bei { $criterion } auseinander.

why-segment-criterion =
    { $way ->
        [more] { $criterion } ist für „{ $segment }“ wichtiger als für die anderen: { $share } % der Wichtigkeit gegenüber { $others } %.
       *[less] { $criterion } ist für „{ $segment }“ weniger wichtig als für die anderen: { $share } % der Wichtigkeit gegenüber { $others } %.
    }
why-segment-option =
    { $way ->
        [more] Die Personen in „{ $segment }“ schätzen { $name } um { why-points } von 100 höher ein als die anderen.
       *[less] Die Personen in „{ $segment }“ schätzen { $name } um { why-points } von 100 niedriger ein als die anderen.
    }
why-segment-caution =
    { $way ->
        [more] Die Personen in „{ $segment }“ richten sich stärker als die anderen nach dem schlechtesten Ausgang: { $share } gegenüber { $others } auf einer Skala bis 100.
       *[less] Die Personen in „{ $segment }“ richten sich weniger als die anderen nach dem schlechtesten Ausgang: { $share } gegenüber { $others } auf einer Skala bis 100.
    }
why-segments-alike = Bisher unterscheidet sich keine Teilgruppe mehr als zufällig von den übrigen Personen.
why-segments-none = Es gibt nichts zu vergleichen, bis Personen aus verschiedenen Teilgruppen geantwortet haben.
why-segments-held-back = Teilgruppen fehlen, wenn sie oder das, was sich aus ihnen errechnen ließe, eine oder zwei Personen erkennbar machen würden.
