## One message for each of the API's error codes.

error-invalid-request = Die Anfrage ist fehlerhaft.
error-unauthorized = Der Link oder Schlüssel fehlt, ist falsch oder wurde widerrufen.
error-forbidden = Dieser Link oder Schlüssel erlaubt das nicht.
error-results-hidden = Die Moderation hat die Ergebnisse noch nicht freigegeben.
error-not-found = Diese Sitzung, Person oder Antwort gibt es nicht.
error-unknown-join-code = Zu diesem Code gibt es keine Sitzung.
error-method-not-allowed = Diese Adresse nimmt diese Methode nicht an.
error-stale-question = Diese Frage ist nicht mehr offen.
error-session-closed = Die Sitzung ist geschlossen.
error-session-full = Die Sitzung ist voll.
error-log-full = Sie haben so viele Änderungen vorgenommen, wie eine Sitzung erlaubt.
error-conflict = Die Sitzung hat sich inzwischen geändert. Versuchen Sie es erneut.
error-too-large = Die Anfrage ist zu groß.
error-invalid-problem = Das Problem oder seine Einstellungen sind nicht verwendbar.
error-invalid-table = Die Datei lässt sich nicht als Tabelle lesen.
error-rate-limited = Zu viele Anfragen. Warten Sie kurz und versuchen Sie es erneut.
error-computation-failed = Die Berechnung auf dem Server ist fehlgeschlagen. Alle Antworten bleiben erhalten.
error-internal = Auf dem Server ist ein Fehler aufgetreten.
error-unavailable = Der Server kann das gerade nicht. Versuchen Sie es erneut.
error-storage-full = Der Speicher des Servers ist voll, daher wurde nichts gespeichert. Der Betreiber muss Platz schaffen.

## Reasons, which tell cases of one code apart.

error-removed = Die Moderation hat Sie und Ihre Antworten aus dieser Sitzung entfernt.
error-link-lapsed = Dieser Link funktioniert nicht mehr: Er wurde ersetzt, oder seine Sitzung wurde gelöscht.
error-joining-stopped = Diese Sitzung ist nur mit persönlichem Link oder Ticket zugänglich.
error-ticket-used = Dieses Ticket wurde schon verwendet. Jedes gilt einmal, für eine Person.
error-too-many-guesses = Von dieser Adresse kamen zu viele falsche Codes. Warten Sie eine Minute.
error-finalised = Die Sitzung ist endgültig abgeschlossen und lässt sich nicht mehr ändern.
error-edited-meanwhile = Jemand anderes hat dies inzwischen geändert, daher wurde nichts gespeichert. Laden Sie es neu und wiederholen Sie Ihre Änderung.
error-too-few = Dies wird nicht angezeigt, weil es die Meinung einzelner Personen verraten würde.
error-no-result = Das Ergebnis wird noch berechnet. Versuchen Sie es erneut.
error-next-question-failed = Der Server konnte die nächste Frage nicht berechnen. Alle Antworten bleiben erhalten, und die Moderation kann einen neuen Versuch starten.
error-no-such-answer = Sie haben diese Frage nicht beantwortet.
error-no-such-session = Diese Sitzung gibt es nicht.
error-no-such-participant = Diese Person nimmt nicht teil.
error-no-such-key = Diesen Schlüssel gibt es nicht.
error-too-many-keys = Der Server hat die Höchstzahl an Schlüsseln erreicht. Widerrufen Sie zuerst einen.

## A session's warnings.

warning-local-server = Handys erreichen diesen Link nicht, er funktioniert nur auf diesem Computer. Starten Sie den Server mit --host 0.0.0.0, um Geräte in Ihrem Netzwerk zuzulassen.
warning-local-address = Handys erreichen diesen Link nicht, er funktioniert nur auf diesem Computer. Öffnen Sie diese Seite unter der Netzwerkadresse des Computers, oder setzen Sie EITHEROR_PUBLIC_URL.
warning-no-persistence = Das Redis dieses Servers führt kein Protokoll auf der Festplatte, daher können bei einem Neustart Antworten verloren gehen.
