### A result, as every page shows it. The participant’s page loads this file, so the rest is in dashboard.ftl.
### This translation is model-made.

## The choice, and how sure it is

result-subject-winner = Die Wahl der Gruppe
result-subject-shortlist = Die engere Wahl
result-subject-ranking = Die Rangfolge der Gruppe
result-subject-portfolio = Die beste Verwendung des Budgets
result-subject-points = Die Punkte der Gruppe
result-subject-so-far = Bisher vorn
result-nothing-fits = Nichts passt
result-tie-headline = Gleichstand: { $names }
result-ranking-headline = { $name } liegt auf Platz eins
result-points-headline = „{ $criterion }“ bringt die meisten Punkte
result-status =
    { $status ->
        [settled] Entschieden
        [too_close] Zu knapp
        [question_cap] Keine Fragen mehr
        [random] Kein klares Muster
       *[open] Nicht entschieden
    }
result-meaning =
    { $status ->
        [settled] Weitere Antworten dürften nichts deutlich Besseres ergeben.
        [too_close] Die Führenden liegen so dicht beieinander, dass weitere Fragen sie kaum trennen würden.
        [question_cap] Die Fragen gingen aus, bevor das Ergebnis feststand.
        [closed] Die Sitzung wurde geschlossen, bevor das Ergebnis feststand.
        [random] Diese Antworten sind von zufälligen nicht zu unterscheiden. Verlassen Sie sich nicht auf dieses Ergebnis.
       *[open] Weitere Antworten könnten das noch ändern.
    }
result-meaning-points =
    { $status ->
        [settled] Die Punkte sind genau genug, um sie zu verwenden.
        [too_close] Weitere Fragen würden die Punkte kaum genauer machen.
       *[other] { result-meaning }
    }
result-close = Eine andere Option ist vielleicht etwas besser, aber kaum so sehr, dass es ins Gewicht fällt.
result-waiting =
    { $count ->
        [one] Eine Person hat noch nicht geantwortet.
       *[other] { $count } Personen haben noch nicht geantwortet.
    }
result-waiting-for = Es fehlen noch die Antworten von { $names }.
result-tied = Es herrscht Gleichstand: Stattdessen { $names } zu wählen, wäre genauso gut.
result-tied-unnamed = Es herrscht Gleichstand: Eine andere Option wäre genauso gut.
result-chance-best = Chance, die beste Wahl zu sein
result-chance-belonging = Chance, eine richtige Wahl zu sein
result-chance-least = Chance, dass die unsicherste Wahl ({ $name }) richtig ist
result-budget = Bei einem Budget von { $limit }
result-people =
    { $count ->
        [one] { $count } Person
       *[other] { $count } Personen
    }
result-answers =
    { $count ->
        [one] { $count } Antwort insgesamt
       *[other] { $count } Antworten insgesamt
    }
result-ratings-alone = Nur Bewertungen
result-skipped =
    { $count ->
        [one] Eine Frage wurde übersprungen und zählt nicht.
       *[other] { $count } Fragen wurden übersprungen und zählen nicht.
    }
result-simulated =
    { $count ->
        [one] Dieses Ergebnis enthält eine simulierte Person mit erfundenen Vorlieben.
       *[other] Dieses Ergebnis enthält { $count } simulierte Personen mit erfundenen Vorlieben.
    }
result-unequal = Manche Personen zählen mehr als andere. Bei gleichem Gewicht für alle wäre die Wahl dieselbe.
result-unequal-points = Manche Personen zählen mehr als andere.
result-weights-decided = Manche Personen zählen mehr als andere, und das gab den Ausschlag: Bei gleichem Gewicht für alle fiele die Wahl anders aus.
result-revealing = Die Einzelheiten werden nicht gezeigt, weil sie die Ansichten einer einzelnen Person verraten würden.

## The ranking

result-score = Punktzahl
result-score-heading = Punktzahl mit wahrscheinlicher Spanne
result-added-heading = Beigetragene Punkte mit wahrscheinlicher Spanne
result-likely = Wahrscheinlich { $low } bis { $high }.
result-shortlisted = In der engeren Wahl
result-in-portfolio = Im Portfolio
result-tie-mark = Gleichstand

## What matters

result-priorities-key = Der Anteil jedes Kriteriums an der Entscheidung. Die dünne Linie ist die wahrscheinliche Spanne.
# A portfolio’s total of levels: “Risk (points: Low 0, Medium 1, High 2)”.
result-level-points = { $name } (Punkte: { $key })
result-published = veröffentlicht: { $share }
result-by-average = Nach dem Durchschnitt
result-by-worst = Nur nach dem Schlechtesten
result-points-range = wahrscheinlich { $low } bis { $high }
result-points-key = Zählen Sie die Punkte eines Falls zusammen, eine Zahl je Kriterium. Die höchste Summe ist 100. Die dünne Linie ist die wahrscheinliche Spanne.
result-not-additive = Die Antworten passen nicht zu einer Tabelle, die sich einfach addiert: Was ein Kriterium wert ist, scheint von einem anderen abzuhängen. Nehmen Sie die Summen als groben Anhalt.
