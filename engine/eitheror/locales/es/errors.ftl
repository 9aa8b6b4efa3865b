## One message for each of the API's error codes.

error-invalid-request = La solicitud está mal formada.
error-unauthorized = El enlace o la clave falta, es incorrecto o se ha revocado.
error-forbidden = Este enlace o esta clave no permite hacer eso.
error-results-hidden = La persona que modera aún no ha mostrado los resultados.
error-not-found = No existe esa sesión, persona o respuesta.
error-unknown-join-code = Ninguna sesión corresponde a este código.
error-method-not-allowed = Esta dirección no admite ese método.
error-stale-question = Esta pregunta ya no está abierta.
error-session-closed = La sesión está cerrada.
error-session-full = La sesión está completa.
error-log-full = Ha alcanzado el número de cambios que permite una sesión.
error-conflict = La sesión ha cambiado entretanto. Inténtelo de nuevo.
error-too-large = La solicitud es demasiado grande.
error-invalid-problem = El problema o sus ajustes no se pueden usar.
error-invalid-table = El archivo no se puede leer como una tabla.
error-rate-limited = Demasiadas solicitudes. Espere un momento e inténtelo de nuevo.
error-computation-failed = El cálculo ha fallado en el servidor. Se conservan todas las respuestas.
error-internal = Se ha producido un error en el servidor.
error-unavailable = El servidor no puede hacerlo en este momento. Inténtelo de nuevo.
error-storage-full = El almacenamiento del servidor está lleno y no se ha guardado nada. Su administrador debe liberar espacio.

## Reasons, which tell cases of one code apart.

error-removed = La persona que modera le ha retirado de esta sesión, junto con sus respuestas.
error-link-lapsed = Este enlace ya no funciona: se ha sustituido o su sesión se ha eliminado.
error-joining-stopped = A esta sesión solo se accede con un enlace personal o una entrada.
error-ticket-used = Esta entrada ya se ha usado. Cada una admite a una sola persona, una vez.
error-too-many-guesses = Han llegado demasiados códigos incorrectos desde esta dirección. Espere un minuto.
error-finalised = La sesión está finalizada y ya no se puede modificar.
error-edited-meanwhile = Otra persona lo ha cambiado entretanto, así que no se ha guardado nada. Vuelva a cargarlo y repita su cambio.
error-too-few = Esto no se muestra, porque revelaría la opinión de personas concretas.
error-no-result = El resultado aún se está calculando. Inténtelo de nuevo.
error-next-question-failed = El servidor no ha podido calcular la siguiente pregunta. Se conservan todas las respuestas, y la persona que modera puede volver a intentarlo.
error-no-such-answer = No ha respondido a esta pregunta.
error-no-such-session = Esa sesión no existe.
error-no-such-participant = Ese participante no existe.
error-no-such-key = No existe esa clave.
error-too-many-keys = El servidor ha alcanzado su número máximo de claves. Revoque una primero.

## A session's warnings.

warning-local-server = Los teléfonos no pueden abrir este enlace, que solo funciona en este ordenador. Inicie el servidor con --host 0.0.0.0 para admitir los dispositivos de su red.
warning-local-address = Los teléfonos no pueden abrir este enlace, que solo funciona en este ordenador. Abra esta página en la dirección de red del ordenador, o defina EITHEROR_PUBLIC_URL.
warning-no-persistence = El Redis de este servidor no guarda un registro en disco, así que un reinicio puede hacer perder respuestas.
