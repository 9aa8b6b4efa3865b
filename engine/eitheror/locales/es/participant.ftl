### Translated from the English file by a language model.

## Shared controls

language = Idioma
loading = Cargando…
try-again = Reintentar
cancel = Cancelar
dismiss = Cerrar
offline = Sin conexión. Reintentando…
server-unreachable = No se puede contactar con el servidor. Compruebe su conexión.
request-malformed = Algo de lo que ha introducido no se puede usar, así que no se ha cambiado nada. Revíselo e inténtelo de nuevo.
session-untitled = Una decisión en grupo
link-copy = Copiar
link-copied = Copiado
select-placeholder = Elegir…
field-missing = Rellene este campo.
field-not-a-number = Escriba un número.
field-at-least = Escriba { $least } o más.
field-at-most = Escriba { $most } o menos.
field-step =
    { $step ->
        [1] Escriba un número entero.
       *[other] Escriba un número en pasos de { $step }.
    }
pager-search = Buscar { $noun }
pager-previous = { $noun }: página anterior
pager-next = { $noun }: página siguiente
pager-range = { $first }–{ $last } de { $count }
pager-none = Sin resultados
money = { $amount } { $currency }
percentage = { $amount } %
list-rest = { $count } más
back = Volver
needs-javascript = eitheror necesita JavaScript.
browser-too-old = Este navegador es demasiado antiguo para eitheror. Actualícelo o abra este enlace en otro dispositivo. Se necesita al menos Safari 15.4 (iOS 15.4), Chrome 108 o Firefox 101.

## Joining

join-title = Participar en una decisión
join-code = El código de la pantalla
join-continue = Continuar
join-how = Verá dos opciones cada vez y tocará la que prefiera. No hay respuestas incorrectas.
join-closed = Esta sesión está cerrada y ya no admite respuestas.
join-anonymous = Esta sesión es anónima. No se le pide el nombre y no se guarda ninguna hora.
join-name = Su nombre
join-name-hint = Solo quien modera ve su nombre y sus respuestas.
join-rather-not = Prefiero no decirlo
join-segments-hint = Es opcional. Permite comparar el resultado entre grupos de tres personas o más.
join-start = Empezar
join-again = Volver a participar
twice-title = ¿Es usted { $name }?
twice-text = Alguien ya se unió con ese nombre en este dispositivo. Si fue usted, sus respuestas pasan a su enlace personal, para que cuente una sola vez.
twice-same = Sí, fui yo
twice-other = No, fue otra persona
closes-at = Abierta hasta el { $time }.
introduction-open = Acerca de esta decisión
removed-title = Se le ha retirado de esta sesión
removed-text = Quien modera le ha retirado. Sus respuestas se han borrado y ya no cuentan. Si es un error, dígaselo.
lapsed-title = Este enlace ya no funciona
lapsed-text = Puede que la sesión se haya borrado o que el enlace esté incompleto. Pida uno nuevo a quien modera.

## Questions

progress-label = Progreso
progress-question = Pregunta { $number }
progress-position = { $position } de { $most } como máximo
question-default = ¿Qué prefiere?
question-weights = ¿Qué caso debe ir primero?
question-stakeholders = ¿Qué es mejor para el conjunto?
question-again = El resultado aún no está decidido, y una respuesta más por su parte ayudaría.
question-slow = Un momento…
question-choosing = Eligiendo su pregunta…
hint-all-you-know = Juzgue por estas líneas y por todo lo demás que sepa.
hint-lines-only = Juzgue solo por estas líneas.
hint-what-if = Un «supuesto» es inventado, para saber qué le importa.
hint-alike = Suponga que todo lo demás es igual.
hint-cases = Los dos casos son inventados. Suponga que todo lo demás es igual.
hint-scenarios = Solo uno de estos futuros se cumplirá, y nadie sabe cuál. Sopéselos todos, no solo el que espera.
hint-stakeholders = Responda por toda la organización, no por su propio equipo. Cada línea muestra cómo le iría a un grupo.
reply-choose = Elegir { $letter }
reply-strongly = Claramente { $letter }
reply-equal = Casi igual
reply-undo = Deshacer
reply-skip = Saltar
key-left = izquierda
key-right = derecha
key-shift = Mayús
key-strongly = claramente
key-equal = igual
key-skip = saltar
key-undo = deshacer

## Cards

side-hidden = Opción { $number }
side-case = Caso { $letter }
side-portfolio = Cartera { $letter }
side-what-if = Supuesto { $letter }
side-only = Solo aquí: { $names }
side-cost = Cuesta { $cost } de { $limit }
cards-in-both =
    { $count ->
        [one] { $count } elemento en ambas carteras
       *[other] { $count } elementos en ambas carteras
    }
cards-same = Igual en ambos lados: { $names }
cards-more = Sigue más abajo
cards-meanings = Qué significan las líneas
line-scenario = { $name } ({ $share } de probabilidad)
line-stakeholder = { $name } (cuenta un { $share })
cell-unknown = Se desconoce
cell-not-rated = Sin valorar
cell-range = de { $low } a { $high }
lead-better = mejor
lead-points = más puntos
lead-more = { $amount } más
lead-less = { $amount } menos
lead-closer = más cerca de { $ideal }

## Ratings

ratings-how = Primero, valore cada opción según su criterio. Podrá cambiar una valoración más tarde.
ratings-how-later = Cada cambio se guarda al momento y cuenta para el resultado.
ratings-position = { $number } de { $count }
ratings-unknown = No lo sé
ratings-previous = Anterior
ratings-next = Siguiente
ratings-jump = Ir a
ratings-saving = Guardando…
ratings-saved = Guardado
ratings-missing =
    { $count ->
        [one] Queda { $count } valoración vacía. Cuenta como «No lo sé».
       *[other] Quedan { $count } valoraciones vacías. Cuentan como «No lo sé».
    }
ratings-start = Pasar a las preguntas
ratings-done = Hecho
ratings-open = Cambiar sus valoraciones

## The review

review-open = Revisar sus respuestas
review-title = Sus respuestas
review-change = Cambiar
review-change-label = Cambiar la respuesta { $number }
review-changing = { $said }. Esa respuesta se mantiene hasta que dé otra.
review-conflict = Contradice sus otras respuestas
review-pair = { $left } o { $right }
review-only = Solo aquí
review-cost = Presupuesto
review-both = En ambas: { $names }
said-chose = Eligió { $name }
said-strongly = Prefirió claramente { $name }
said-equal = Le parecieron casi iguales
said-skip = Se saltó esta pregunta

## The end

end-thanks = Eso es todo, gracias
end-closed = Esta sesión está cerrada
end-stopped = Sus preguntas han terminado antes de tiempo
end-failure = El servidor no ha podido calcular su siguiente pregunta. Todas las respuestas se conservan, y quien modera puede hacer que lo intente de nuevo.
end-saved =
    { $count ->
        [0] No ha dado ninguna respuesta.
        [one] Hemos guardado su respuesta.
       *[other] Hemos guardado sus { $count } respuestas.
    }
end-skipped =
    { $count ->
        [one] Se ha saltado { $count } pregunta.
       *[other] Se ha saltado { $count } preguntas.
    }
end-hidden = El resultado del grupo aparecerá aquí cuando quien modera lo muestre.
end-undo = Deshacer su última respuesta
end-no-result = No hay resultado, porque nadie ha respondido.
hand-over = Pasar este dispositivo a otra persona
hand-over-question = ¿Dejar que otra persona participe en este dispositivo? Sus respuestas siguen contando, pero no volverá a verlas aquí.
own-working = Analizando sus respuestas…
own-nothing = Se ha saltado todas las preguntas, así que no se puede decir nada de sus preferencias.
own-rough =
    { $count ->
        [one] Lo que sigue es una estimación aproximada a partir de una sola respuesta. Puede no coincidir con lo que usted elegiría.
       *[other] Lo que sigue es una estimación aproximada a partir de { $count } respuestas. Puede no coincidir con lo que usted elegiría.
    }
own-with-group = Ahora que se muestran los resultados, su estimación se apoya también en las respuestas de los demás. Puede diferir de lo que vio antes.
own-priorities = Lo que le importa
own-risk = Cuánto pesa para usted el peor caso
own-ranking = Su propia clasificación
own-points = Sus propios puntos
comment-label = ¿Algo que añadir? (opcional)
comment-named = Solo quien modera ve su comentario, con su nombre.
comment-anonymous = Solo quien modera ve su comentario, sin su nombre. Aun así, lo que escriba podría identificarle.
comment-send = Enviar el comentario
comment-sent = Su comentario se ha guardado.
