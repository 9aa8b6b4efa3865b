### Translated from the English file by a language model.

## Shared controls

language = Sprache
loading = Wird geladen…
try-again = Erneut versuchen
cancel = Abbrechen
dismiss = Schließen
offline = Keine Verbindung. Neuer Versuch…
server-unreachable = Der Server ist nicht erreichbar. Prüfen Sie Ihre Verbindung.
request-malformed = Eine Ihrer Eingaben ist nicht verwendbar, daher wurde nichts geändert. Prüfen Sie sie und versuchen Sie es erneut.
session-untitled = Eine Gruppenentscheidung
link-copy = Kopieren
link-copied = Kopiert
select-placeholder = Auswählen…
field-missing = Füllen Sie dieses Feld aus.
field-not-a-number = Geben Sie eine Zahl ein.
field-at-least = Geben Sie mindestens { $least } ein.
field-at-most = Geben Sie höchstens { $most } ein.
field-step =
    { $step ->
        [1] Geben Sie eine ganze Zahl ein.
       *[other] Geben Sie eine Zahl in Schritten von { $step } ein.
    }
pager-search = { $noun } durchsuchen
pager-previous = { $noun }: vorige Seite
pager-next = { $noun }: nächste Seite
pager-range = { $first }–{ $last } von { $count }
pager-none = Nichts gefunden
money = { $amount } { $currency }
percentage = { $amount } %
list-rest = { $count } weitere
back = Zurück
needs-javascript = eitheror benötigt JavaScript.
browser-too-old = Dieser Browser ist zu alt für eitheror. Aktualisieren Sie ihn oder öffnen Sie diesen Link auf einem anderen Gerät. Nötig ist mindestens Safari 15.4 (iOS 15.4), Chrome 108 oder Firefox 101.

## Joining

join-title = An einer Entscheidung teilnehmen
join-code = Der Code auf dem Bildschirm
join-continue = Weiter
join-how = Sie sehen jeweils zwei Optionen und tippen auf die, die Ihnen lieber ist. Es gibt keine falschen Antworten.
join-closed = Diese Sitzung ist geschlossen und nimmt keine Antworten mehr an.
join-anonymous = Diese Sitzung ist anonym. Ihr Name wird nicht erfragt, und es werden keine Uhrzeiten gespeichert.
join-name = Ihr Name
join-name-hint = Nur die Moderation sieht Ihren Namen und Ihre Antworten.
join-rather-not = Keine Angabe
join-segments-hint = Das ist freiwillig. So lässt sich das Ergebnis zwischen Gruppen von mindestens drei Personen vergleichen.
join-start = Starten
join-again = Erneut teilnehmen
twice-title = Sind Sie { $name }?
twice-text = Auf diesem Gerät nimmt schon jemand unter diesem Namen teil. Waren Sie das, gehen Ihre Antworten auf Ihren persönlichen Link über, damit Sie nur einmal zählen.
twice-same = Ja, das war ich
twice-other = Nein, das war jemand anderes
closes-at = Geöffnet bis { $time }.
introduction-open = Über diese Entscheidung
removed-title = Sie wurden aus dieser Sitzung entfernt
removed-text = Die Moderation hat Sie entfernt. Ihre Antworten wurden gelöscht und zählen nicht mehr. Falls das ein Versehen ist, sagen Sie es der Moderation.
lapsed-title = Dieser Link funktioniert nicht mehr
lapsed-text = Vielleicht wurde die Sitzung gelöscht, oder der Link ist unvollständig. Bitten Sie die Moderation um einen neuen.

## Questions

progress-label = Fortschritt
progress-question = Frage { $number }
progress-position = { $position } von höchstens { $most }
question-default = Was wäre Ihnen lieber?
question-weights = Welcher Fall soll Vorrang haben?
question-stakeholders = Was ist insgesamt besser?
question-again = Das Ergebnis steht noch nicht fest, und eine weitere Antwort von Ihnen würde helfen.
question-slow = Einen Moment…
question-choosing = Ihre Frage wird ausgewählt…
hint-all-you-know = Urteilen Sie nach diesen Zeilen und allem, was Sie sonst wissen.
hint-lines-only = Urteilen Sie nur nach diesen Zeilen.
hint-what-if = Ein „Beispiel“ ist erfunden, um zu erfahren, was Ihnen wichtig ist.
hint-alike = Nehmen Sie an, dass alles andere gleich ist.
hint-cases = Beide Fälle sind erfunden. Nehmen Sie an, dass alles andere gleich ist.
hint-scenarios = Nur eines dieser Szenarien tritt ein, und niemand weiß, welches. Wägen Sie alle ab, nicht nur das, das Sie erwarten.
hint-stakeholders = Antworten Sie für die ganze Organisation, nicht für Ihr eigenes Team. Jede Zeile zeigt, wie es einer Gruppe erginge.
reply-choose = { $letter } wählen
reply-strongly = Eindeutig { $letter }
reply-equal = Etwa gleich
reply-undo = Rückgängig
reply-skip = Auslassen
key-left = links
key-right = rechts
key-shift = Umschalt
key-strongly = eindeutig
key-equal = gleich
key-skip = auslassen
key-undo = rückgängig

## Cards

side-hidden = Option { $number }
side-case = Fall { $letter }
side-portfolio = Portfolio { $letter }
side-what-if = Beispiel { $letter }
side-only = Nur hier: { $names }
side-cost = Kostet { $cost } von { $limit }
cards-in-both =
    { $count ->
        [one] { $count } Eintrag in beiden Portfolios
       *[other] { $count } Einträge in beiden Portfolios
    }
cards-same = Bei beiden gleich: { $names }
cards-more = Unten geht es weiter
cards-meanings = Was die Zeilen bedeuten
line-scenario = { $name } (zu { $share } wahrscheinlich)
line-stakeholder = { $name } (zählt { $share })
cell-unknown = Unbekannt
cell-not-rated = Nicht bewertet
cell-range = { $low } bis { $high }
lead-better = besser
lead-points = mehr Punkte
lead-more = { $amount } mehr
lead-less = { $amount } weniger
lead-closer = näher an { $ideal }

## Ratings

ratings-how = Bewerten Sie zuerst jede Option aus Ihrer Sicht. Sie können eine Bewertung später ändern.
ratings-how-later = Jede Änderung wird sofort gespeichert und zählt für das Ergebnis.
ratings-position = { $number } von { $count }
ratings-unknown = Weiß nicht
ratings-previous = Zurück
ratings-next = Weiter
ratings-jump = Gehe zu
ratings-saving = Wird gespeichert…
ratings-saved = Gespeichert
ratings-missing =
    { $count ->
        [one] { $count } Bewertung ist noch leer. Sie zählt als „Weiß nicht“.
       *[other] { $count } Bewertungen sind noch leer. Sie zählen als „Weiß nicht“.
    }
ratings-start = Weiter zu den Fragen
ratings-done = Fertig
ratings-open = Bewertungen ändern

## The review

review-open = Antworten ansehen
review-title = Ihre Antworten
review-change = Ändern
review-change-label = Antwort { $number } ändern
review-changing = { $said }. Diese Antwort gilt, bis Sie eine neue geben.
review-conflict = Widerspricht Ihren anderen Antworten
review-pair = { $left } oder { $right }
review-only = Nur hier
review-cost = Budget
review-both = In beiden: { $names }
said-chose = Sie haben { $name } gewählt
said-strongly = Sie haben { $name } eindeutig bevorzugt
said-equal = Sie fanden beide etwa gleich gut
said-skip = Sie haben diese Frage ausgelassen

## The end

end-thanks = Das war’s, vielen Dank
end-closed = Diese Sitzung ist geschlossen
end-stopped = Ihre Fragen endeten vorzeitig
end-failure = Der Server konnte Ihre nächste Frage nicht berechnen. Alle Antworten bleiben erhalten, und die Moderation kann einen neuen Versuch starten.
end-saved =
    { $count ->
        [0] Sie haben keine Antwort gegeben.
        [one] Wir haben Ihre Antwort gespeichert.
       *[other] Wir haben Ihre { $count } Antworten gespeichert.
    }
end-skipped =
    { $count ->
        [one] Sie haben { $count } Frage ausgelassen.
       *[other] Sie haben { $count } Fragen ausgelassen.
    }
end-hidden = Das Ergebnis der Gruppe erscheint hier, sobald die Moderation es zeigt.
end-undo = Letzte Antwort zurücknehmen
end-no-result = Es gibt kein Ergebnis, da niemand geantwortet hat.
hand-over = Dieses Gerät weitergeben
hand-over-question = Soll jemand anderes auf diesem Gerät teilnehmen? Ihre Antworten zählen weiter, aber Sie sehen sie hier nicht mehr.
own-working = Ihre Antworten werden ausgewertet…
own-nothing = Sie haben jede Frage ausgelassen, daher lässt sich nichts über Ihre Vorlieben sagen.
own-rough =
    { $count ->
        [one] Das Folgende ist eine grobe Schätzung aus einer einzigen Antwort. Sie kann von Ihrer eigenen Wahl abweichen.
       *[other] Das Folgende ist eine grobe Schätzung aus { $count } Antworten. Sie kann von Ihrer eigenen Wahl abweichen.
    }
own-with-group = Da die Ergebnisse nun gezeigt werden, stützt sich Ihre Schätzung auch auf die Antworten der anderen. Sie kann von dem abweichen, was Sie vorher gesehen haben.
own-priorities = Was Ihnen wichtig ist
own-risk = Wie Sie den schlimmsten Fall gewichten
own-ranking = Ihre eigene Rangfolge
own-points = Ihre eigenen Punkte
comment-label = Möchten Sie etwas ergänzen? (freiwillig)
comment-named = Nur die Moderation sieht Ihren Kommentar, mit Ihrem Namen.
comment-anonymous = Nur die Moderation sieht Ihren Kommentar, ohne Ihren Namen. Was Sie schreiben, könnte Sie trotzdem verraten.
comment-send = Kommentar senden
comment-sent = Ihr Kommentar ist gespeichert.
