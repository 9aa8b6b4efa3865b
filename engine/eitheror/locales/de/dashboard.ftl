### The dashboard, the report, the observer’s page and the projector. What phones show too is in results.ftl.
### This translation is model-made.

## The observer and the projector

watch-incomplete = Dieser Link ist unvollständig
watch-ask-again = Bitten Sie die Moderation, ihn noch einmal zu senden.
watch-read-only = Nur lesen
watch-report = Bericht
watch-back = Zurück zu den Ergebnissen
projector-full-screen = Vollbild
projector-personal-links = Öffnen Sie Ihren persönlichen Link, um teilzunehmen
projector-closed = Die Befragung ist geschlossen
invite-how = Scannen Sie den Code, oder öffnen Sie { $address } und geben Sie dies ein:
invite-qr = QR-Code des Links zur Teilnahme
turnout-title = Beteiligung
turnout-joined = Dabei
turnout-finished = Fertig
turnout-answers = Antworten
turnout-progress = Teilnehmende, die fertig sind
turnout-expected =
    { $count ->
        [one] Eine Person wird erwartet.
       *[other] { $count } Personen werden erwartet.
    }
turnout-closes = Schließt am { $time }.
turnout-simulated = { $count } simuliert

## The dashboard

dashboard-waiting = Warten auf die erste Antwort
dashboard-nobody = Niemand hat geantwortet
dashboard-to-come = Das Ergebnis erscheint hier und bewegt sich mit jeder Antwort.
dashboard-working = Die Gründe werden ermittelt…
dashboard-held-back = Die Gründe erscheinen, sobald so viele geantwortet haben, dass niemand erkennbar ist.
fold-why = Warum diese Wahl vorn liegt
fold-why-hint = Wo sie gegenüber jeder anderen Option gewinnt und verliert
fold-matters = Was am meisten zählt
fold-matters-hint = Worauf die Antworten am meisten Gewicht legen
fold-group = Wo man sich einig ist und wo nicht
fold-group-hint = Gemeinsame Ansichten, Lager, und was andere Regeln wählen würden
fold-segments = Teilgruppen
fold-segments-hint = Das Ergebnis nach Rolle oder Standort, und wo es sich wirklich unterscheidet
fold-sure = Wie sicher das ist
fold-sure-hint = Was verloren gehen könnte, und was das Ergebnis ändern würde
fold-changes-hint = Was nach der Eröffnung der Sitzung geändert wurde
ranking-title = Rangfolge
ranking-show-all = Alle zeigen
ranking-show-leaders = Die Führenden zeigen
ranking-noun = Optionen
points-title = Punkte je Stufe
points-live = Diese Punkte folgen den Antworten. Fälle werden mit der festgeschriebenen Kopie bewertet.
points-frozen = Diese Tabelle ist festgeschrieben: Spätere Antworten ändern sie nicht.

## Why

margin-title = { $winner } gegen { $other }
margin-compare = Vergleichen mit
margin-decide = Einen Posten probeweise aufnehmen oder streichen
margin-runner-up = Der nächste Verfolger
margin-cells = { $winner } gegenüber { $other }
margin-same = { $value } bei beiden
margin-ratings = Im Schnitt etwa { $cells }
margin-few-ratings = Zu wenige Bewertungen, um ihren Schnitt zu zeigen
margin-points-for = Punkte für { $name }
margin-unexplained = Jenseits der Tabelle
margin-unexplained-note = Was keine Spalte zeigt
disputed-button = Bei „{ $criterion }“ verschiedene Vorlieben zulassen
spending-title = Was das Budget ermöglicht
spending-total = Damit werden { $spent } von { $limit } ausgegeben.
spending-item = Posten
spending-cost = Kosten
spending-sum = Summe
comparison-title = Die Führenden im Vergleich
comparison-detail = { $name } (nicht bewertet)
outcomes-title = Wenn es schlecht läuft
outcomes-alternative = Option
outcomes-worst = Schlechtester Fall
outcomes-mean = Durchschnitt
outcomes-regret = Größtes Bedauern
outcomes-best = (am besten)
outcomes-chosen = Gewählt
outcomes-chart = Der schlechteste Fall jeder Option gegenüber ihrem Durchschnitt, die gewählte ist markiert
outcomes-key = Der beste Wert jeder Spalte ist fett. Bedauern ist der Rückstand einer Option auf die, die sich als beste erweist. Der große Punkt ist die gewählte.

## What matters

priorities-title = Wichtigkeit jedes Kriteriums
priorities-groups-title = Wichtigkeit jeder Kriteriengruppe
levels-title = Was jede Stufe wert ist
levels-key = In Punkten von 100, gezählt ab der unbeliebtesten Stufe. Die dünne Linie ist die wahrscheinliche Spanne.
ideals-title = Was den Leuten am liebsten wäre
ideals-key = Der Anteil der Personen, denen der jeweilige Wert voraussichtlich am liebsten ist.
risk-title = Haltung zum Risiko
risk-inequality-title = Haltung zur Ungleichheit
risk-worst = Schlechtestes
risk-best = Bestes
risk-rank = Nr. { $rank }
risk-weight = Gewicht
risk-chart = Gewichte der Ausgänge, vom schlechtesten zum besten: { $weights }
interaction-title = Kriterien, die sich nicht einfach addieren
interaction-either = Eines genügt
interaction-both = Beide sind nötig
interaction-points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
curve-title = Was jeder Schritt wert ist
curve-key = Der Wert vom schlechtesten zum besten Betrag, mit wahrscheinlicher Spanne. Auf einer Geraden zählt jeder Schritt gleich.
curve-show-all = Alle { $count } Kriterien zeigen
curve-unclear = Die Antworten zeigen keine klare Krümmung.

## The group

agreement-title = Wie einig die Gruppe ist
agreement-count = { $choosing } von { $people }
agreement-choosing =
    { $choosing ->
        [one] bekommt schätzungsweise den eigenen Favoriten
       *[other] bekommen schätzungsweise ihren eigenen Favoriten
    }
camp-title = Lager
camp-name = Lager { $number }
rule-title = Nach anderen Regeln
rule-in-force = In Kraft
rule-mean = Im Schnitt am besten
rule-mean-hint = Die größte Zufriedenheit insgesamt.
rule-fair = Gerecht
rule-fair-hint = Wer mehr verlieren würde, zählt mehr.
rule-worst-off = Die Schlechtestgestellten schützen
rule-worst-off-hint = Die unzufriedenste Person verliert so wenig wie möglich.
ratings-title = Wo die Bewertungen auseinandergehen
ratings-cell = { $name }: { $criterion }
ratings-key = Wie viele Personen jede Bewertung gegeben haben.
subgroup-size =
    { $count ->
        [one] { $name }: eine Person
       *[other] { $name }: { $count } Personen
    }
losers-title = Wer am meisten verzichtet
losers-key = In Punkten von 100. Nur Sie sehen das, und es steht nicht im Bericht.

## How sure

sure-title = Was verloren gehen könnte
sure-shortfall = Wären die Ansichten aller genau bekannt, könnte sich eine andere Wahl als besser erweisen. Dies eingerechnet, bleibt diese voraussichtlich um { $points } von 100 Punkten hinter der besten zurück.
sure-shortfall-tiny = Wären die Ansichten aller genau bekannt, wäre eine andere Wahl kaum besser: Diese bleibt voraussichtlich um weniger als einen Zehntelpunkt von 100 zurück.
sure-random = Solange die Antworten zufällig wirken, lässt sich keine Zahl angeben.
sure-tolerance = Ein Ergebnis kann als entschieden gelten, sobald der erwartete Rückstand höchstens { $points } von 100 Punkten beträgt.
sure-no-gap = Die Suche hat die beste Kombination gefunden, die ins Budget passt.
sure-gap = Die Suche konnte nicht jede Kombination prüfen. Eine übersehene wäre höchstens um { $gap } besser.
inquiry-title = Was sich am meisten zu klären lohnt
flip-title = Was das Ergebnis ändern würde
flip-now = Jetzige Prioritäten
flip-needed = Prioritäten, die es ändern würden
flip-move = { $label } von { $before } auf { $after }

## The record of changes

change-title = Änderungsprotokoll
change-none = Nach der Eröffnung der Sitzung wurde nichts geändert.
change-when = Wann
change-subject = Was
change-old = Vorher
change-new = Nachher
change-yes = Ja
change-no = Nein
change-word =
    { $value ->
        [open] Offen
        [closed] Geschlossen
        [max] Mehr ist besser
        [min] Weniger ist besser
        [any] Die Vorlieben sind verschieden
       *[other] { $value }
    }
change-what =
    { $kind ->
        [cell] { $subject }: { $field }
        [detail] { $subject }: { $field }
        [name] Der Name einer Option
        [added] { $subject } wurde hinzugefügt
        [withdrawn] { $subject } ist zurückgezogen
        [must_haves] Die Muss-Kriterien
        [budget] Das Budget
        [status] Die Sitzung
        [weight] Das Gewicht von { $subject }
        [weight-unnamed] Das Gewicht einer Person
        [removal] { $subject } wurde entfernt, mit so vielen Antworten
        [removal-unnamed] Eine Person wurde entfernt, mit so vielen Antworten
        [removal-merged] Jemand, der zweimal beigetreten war, zählt jetzt einmal
        [status-closes_at] Die Sitzung, zur Schlusszeit
        [finalised] Das Ergebnis wurde abgeschlossen
        [frozen] Die Punkte sind festgeschrieben
       *[more] Weitere Änderungen in derselben Bearbeitung
    }
change-criterion =
    { $field ->
        [direction] Welches Ende von { $subject } besser ist
        [ideal] Das Ideal für { $subject }
        [weight] Das Gewicht von { $subject }
        [group] Die Gruppe von { $subject }
        [description] Die Beschreibung von { $subject }
       *[name] Der Name eines Kriteriums
    }
change-setting =
    { $field ->
        [title] Der Titel
        [introduction] Die Einleitung
        [question] Die Frage
        [closes_at] Die Schlusszeit
        [rule] Die Regel bei Uneinigkeit
        [shortlist] Plätze in der engeren Wahl
        [min_questions] Mindestzahl an Fragen je Person
        [max_questions] Höchstzahl an Fragen je Person
        [tolerance] Der Rückstand, der als entschieden gilt
        [expected] Erwartete Personen
        [what_if] Erfundene Optionen sind erlaubt
        [table_only] Nur die Tabelle zählt
        [fixed_weights] Die veröffentlichten Gewichte sind fest
        [personal_links_only] Zutritt nur mit persönlichem Link
        [goal] Wessen Ergebnis gesucht wird
        [model] Das Modell der Vorlieben
       *[other] Die Einstellung „{ $field }“
    }

## The report

report-nothing = Es gibt nichts zu berichten, solange niemand geantwortet hat.
report-writing = Der Bericht wird erstellt…
report-fit-to-send = Der Bericht nennt keine Teilnehmenden und zeigt niemandes eigene Prioritäten. Er kann also weitergegeben werden.
report-print = Drucken oder als PDF speichern
report-heading = Entscheidungsbericht · { $day }
report-finalised = Dieses Ergebnis ist endgültig. Es ist so gespeichert, wie es stand, und lässt sich nicht mehr ändern.
report-provisional = Es wird noch geantwortet, das Ergebnis kann sich also ändern.
report-first = Die ersten { $shown } von { $count }.
method-title = Wie entschieden wurde
method-who =
    { $people ->
        [one] Eine von { $joined } Personen hat je zwei Optionen verglichen.
       *[other] { $people } der { $joined } beigetretenen Personen haben je zwei Optionen verglichen, in { $answers } Antworten.
    }
method-how = Aus den Antworten hat eitheror geschätzt, was jeder Person wichtig ist, Versehen eingerechnet, und dies nach der Regel „{ $rule }“ zusammengeführt.
method-how-points = Aus den Antworten hat eitheror die Punkte jeder Person geschätzt, Versehen eingerechnet, und ihren Durchschnitt gebildet.
method-rated = Jede Person hat die Optionen nach { $criteria } bewertet, und ihre eigenen Bewertungen wurden mit ihren eigenen Prioritäten verwendet.
method-weight = { $name } { $share }
method-weights-fixed = Die veröffentlichten Gewichte waren fest, die Antworten konnten sie also nicht verschieben: { $weights }.
method-weights-start = Die veröffentlichten Gewichte waren nur ein Ausgangspunkt, den die Antworten verschieben konnten: { $weights }.
method-table-only = Nur was in der Tabelle steht, durfte zählen.
method-budget = Das Budget betrug { $limit }.
method-at-least = „{ $name }“ musste mindestens { $value } sein.
method-at-most = „{ $name }“ durfte höchstens { $value } sein.
method-levels = Bei „{ $name }“ war nur dies erlaubt: { $levels }.
method-scale = Die Punktzahl reicht von 0, in allem am schlechtesten, bis 100, in allem am besten.
method-scale-list = Die Punktzahl reicht von 0 bis 100. Sie sagt, wie sehr die Gruppe eine Option im Vergleich zu den anderen dieser Liste mag.
method-ranges = Eine wahrscheinliche Spanne enthält den wahren Wert in neun von zehn Fällen.
