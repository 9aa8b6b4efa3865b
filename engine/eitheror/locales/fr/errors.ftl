## One message for each of the API's error codes.

error-invalid-request = La requête est mal formée.
error-unauthorized = Le lien ou la clé est absent, erroné ou révoqué.
error-forbidden = Ce lien ou cette clé ne le permet pas.
error-results-hidden = La personne qui anime n’a pas encore affiché les résultats.
error-not-found = Cette session, cette personne ou cette réponse n’existe pas.
error-unknown-join-code = Aucune session ne correspond à ce code.
error-method-not-allowed = Cette adresse n’accepte pas cette méthode.
error-stale-question = Cette question n’est plus ouverte.
error-session-closed = La session est close.
error-session-full = La session est complète.
error-log-full = Vous avez atteint le nombre de modifications permis dans une session.
error-conflict = La session a changé entre-temps. Réessayez.
error-too-large = La requête est trop volumineuse.
error-invalid-problem = Le problème ou ses réglages sont inutilisables.
error-invalid-table = Le fichier ne peut pas être lu comme un tableau.
error-rate-limited = Trop de requêtes. Patientez un instant, puis réessayez.
error-computation-failed = Le calcul a échoué sur le serveur. Toutes les réponses sont conservées.
error-internal = Une erreur s’est produite sur le serveur.
error-unavailable = Le serveur ne peut pas le faire pour l’instant. Réessayez.
error-storage-full = Le stockage du serveur est plein : rien n’a été enregistré. Son administrateur doit libérer de la place.

## Reasons, which tell cases of one code apart.

error-removed = La personne qui anime vous a retiré de cette session, avec vos réponses.
error-link-lapsed = Ce lien ne fonctionne plus : il a été remplacé, ou sa session a été supprimée.
error-joining-stopped = Cette session n’est accessible que par un lien personnel ou un ticket.
error-ticket-used = Ce ticket a déjà servi. Chacun n’admet qu’une personne, une seule fois.
error-too-many-guesses = Trop de codes erronés sont venus de cette adresse. Patientez une minute.
error-finalised = La session est finalisée et ne peut plus être modifiée.
error-edited-meanwhile = Quelqu’un d’autre a modifié ceci entre-temps : rien n’a été enregistré. Rechargez, puis refaites votre modification.
error-too-few = Ceci n’est pas affiché, car on y verrait l’avis de personnes en particulier.
error-no-result = Le résultat est encore en cours de calcul. Réessayez.
error-next-question-failed = Le serveur n’a pas pu calculer la question suivante. Toutes les réponses sont conservées, et la personne qui anime peut relancer le calcul.
error-no-such-answer = Vous n’avez pas répondu à cette question.
error-no-such-session = Cette session n’existe pas.
error-no-such-participant = Ce participant n’existe pas.
error-no-such-key = Cette clé n’existe pas.
error-too-many-keys = Le serveur a atteint son nombre maximal de clés. Révoquez-en une d’abord.

## A session's warnings.

warning-local-server = Les téléphones ne peuvent pas ouvrir ce lien, qui ne fonctionne que sur cet ordinateur. Démarrez le serveur avec --host 0.0.0.0 pour admettre les appareils de votre réseau.
warning-local-address = Les téléphones ne peuvent pas ouvrir ce lien, qui ne fonctionne que sur cet ordinateur. Ouvrez cette page à l’adresse réseau de l’ordinateur, ou définissez EITHEROR_PUBLIC_URL.
warning-no-persistence = Le Redis de ce serveur ne tient pas de journal sur disque : un redémarrage peut faire perdre des réponses.
