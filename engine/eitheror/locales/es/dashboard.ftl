### The dashboard, the report, the observer’s page and the projector. What phones show too is in results.ftl.
### This translation is model-made.

## The observer and the projector

watch-incomplete = Este enlace está incompleto
watch-ask-again = Pida a quien modera que lo envíe de nuevo.
watch-read-only = Solo lectura
watch-report = Informe
watch-back = Volver a los resultados
projector-full-screen = Pantalla completa
projector-personal-links = Abra su enlace personal para participar
projector-closed = Las preguntas están cerradas
invite-how = Escanee el código, o vaya a { $address } y escriba esto:
invite-qr = Código QR del enlace para participar
turnout-title = Participación
turnout-joined = Inscritos
turnout-finished = Han terminado
turnout-answers = Respuestas
turnout-progress = Participantes que han terminado
turnout-expected =
    { $count ->
        [one] Se espera a una persona.
       *[other] Se espera a { $count } personas.
    }
turnout-closes = Se cierra el { $time }.
turnout-simulated = Simulados: { $count }

## The dashboard

dashboard-waiting = A la espera de la primera respuesta
dashboard-nobody = Nadie respondió
dashboard-to-come = El resultado aparece aquí y cambia con cada respuesta.
dashboard-working = Calculando los motivos…
dashboard-held-back = Los motivos aparecen cuando hayan respondido tantas personas que no se pueda identificar a nadie.
fold-why = Por qué gana
fold-why-hint = Dónde gana y dónde pierde frente a cualquier otra opción
fold-matters = Lo que más importa
fold-matters-hint = A qué dan más peso las respuestas
fold-group = Acuerdos y desacuerdos
fold-group-hint = Opiniones compartidas, bandos y lo que elegirían otras reglas
fold-segments = Segmentos
fold-segments-hint = El resultado por función o sede, y dónde difieren de verdad
fold-sure = Hasta qué punto es seguro
fold-sure-hint = Lo que podría perderse y lo que cambiaría el resultado
fold-changes-hint = Lo que se cambió después de abrir la sesión
ranking-title = Clasificación
ranking-show-all = Mostrar todo
ranking-show-leaders = Mostrar las primeras
ranking-noun = opciones
points-title = Puntos de cada nivel
points-live = Estos puntos siguen las respuestas. Los casos se puntúan con la copia que se fijó.
points-frozen = Esta tabla está fijada: las respuestas posteriores no la cambian.

## Why

margin-title = { $winner } frente a { $other }
margin-compare = Comparar con
margin-decide = Probar a añadir o quitar un elemento
margin-runner-up = El rival más cercano
margin-cells = { $winner } frente a { $other }
margin-same = { $value } en ambos casos
margin-ratings = De media, más o menos { $cells }
margin-few-ratings = Muy pocas valoraciones para mostrar su media
margin-points-for = Puntos para { $name }
margin-unexplained = Fuera de la tabla
margin-unexplained-note = Lo que ninguna columna muestra
disputed-button = Permitir gustos distintos en «{ $criterion }»
spending-title = Lo que cubre el presupuesto
spending-total = Se gastan { $spent } de { $limit }.
spending-item = Partida
spending-cost = Coste
spending-sum = Suma
comparison-title = Las primeras opciones, comparadas
comparison-detail = { $name } (no se valora)
outcomes-title = Si las cosas van mal
outcomes-alternative = Opción
outcomes-worst = Peor caso
outcomes-mean = Media
outcomes-regret = Mayor arrepentimiento
outcomes-best = (lo mejor)
outcomes-chosen = Elegida
outcomes-chart = El peor caso de cada opción frente a su media, con la elegida destacada
outcomes-key = Lo mejor de cada columna está en negrita. El arrepentimiento es lo que una opción queda por detrás de la que resulta mejor. El punto grande es la elegida.

## What matters

priorities-title = Importancia de cada criterio
priorities-groups-title = Importancia de cada grupo de criterios
levels-title = Lo que vale cada nivel
levels-key = En puntos sobre 100, contados desde el nivel que menos gusta. La línea fina es el intervalo probable.
ideals-title = Lo que la gente preferiría
ideals-key = La proporción de personas que previsiblemente prefiere cada cantidad.
risk-title = Actitud ante el riesgo
risk-inequality-title = Actitud ante la desigualdad
risk-worst = El peor
risk-best = El mejor
risk-rank = N.º { $rank }
risk-weight = Peso
risk-chart = Pesos de los resultados, del peor al mejor: { $weights }
interaction-title = Criterios que no se suman sin más
interaction-either = Basta con uno
interaction-both = Hacen falta los dos
interaction-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
curve-title = Lo que vale cada paso
curve-key = El valor, de la peor cantidad a la mejor, con su intervalo probable. En una línea recta, cada paso cuenta lo mismo.
curve-show-all = Mostrar los { $count } criterios
curve-unclear = Las respuestas no muestran una curvatura clara.

## The group

agreement-title = Hasta qué punto coincide el grupo
agreement-count = { $choosing } de { $people }
agreement-choosing =
    { $choosing ->
        [one] obtiene su opción favorita, según la estimación
       *[other] obtienen su opción favorita, según la estimación
    }
camp-title = Bandos
camp-name = Bando { $number }
rule-title = Con otras reglas
rule-in-force = En vigor
rule-mean = Lo mejor de media
rule-mean-hint = La mayor satisfacción total.
rule-fair = Equitativa
rule-fair-hint = Quienes perderían más cuentan más.
rule-worst-off = Proteger a quien sale peor
rule-worst-off-hint = La persona menos satisfecha pierde lo menos posible.
ratings-title = Dónde divergen las valoraciones
ratings-cell = { $name }: { $criterion }
ratings-key = Cuántas personas dieron cada valoración.
subgroup-size =
    { $count ->
        [one] { $name }: una persona
       *[other] { $name }: { $count } personas
    }
losers-title = Quién cede más
losers-key = En puntos sobre 100. Solo usted lo ve, y no figura en el informe.

## How sure

sure-title = Lo que podría perderse
sure-shortfall = Si se conociera con exactitud la opinión de todos, otra elección podría resultar mejor. Teniéndolo en cuenta, se espera que esta quede por debajo de la mejor en { $points } de 100 puntos.
sure-shortfall-tiny = Si se conociera con exactitud la opinión de todos, otra elección apenas sería mejor: se espera que esta quede por debajo en menos de una décima de punto sobre 100.
sure-random = No se puede dar una cifra mientras las respuestas parezcan elecciones al azar.
sure-tolerance = Un resultado puede darse por decidido cuando la pérdida esperada es como mucho { $points } de 100 puntos.
sure-no-gap = La búsqueda encontró la mejor combinación que cabe en el presupuesto.
sure-gap = La búsqueda no pudo probar todas las combinaciones. Una que se le escapara sería como mucho un { $gap } mejor.
inquiry-title = Lo que más conviene averiguar
flip-title = Lo que cambiaría el resultado
flip-now = Prioridades actuales
flip-needed = Prioridades que lo cambiarían
flip-move = { $label } de { $before } a { $after }

## The record of changes

change-title = Registro de cambios
change-none = No se cambió nada después de abrir la sesión.
change-when = Cuándo
change-subject = Qué
change-old = Antes
change-new = Después
change-yes = Sí
change-no = No
change-word =
    { $value ->
        [open] Abierta
        [closed] Cerrada
        [max] Más es mejor
        [min] Menos es mejor
        [any] Los gustos difieren
       *[other] { $value }
    }
change-what =
    { $kind ->
        [cell] { $subject }: { $field }
        [detail] { $subject }: { $field }
        [name] El nombre de una opción
        [added] Se añadió { $subject }
        [withdrawn] Se retira { $subject }
        [must_haves] Los requisitos
        [budget] El presupuesto
        [status] La sesión
        [weight] El peso de { $subject }
        [weight-unnamed] El peso de un participante
        [removal] Se eliminó a { $subject }, con este número de respuestas
        [removal-unnamed] Se eliminó a un participante, con este número de respuestas
        [removal-merged] Alguien que se había unido dos veces cuenta ahora una vez
        [status-closes_at] La sesión, a su hora de cierre
        [finalised] El resultado se hizo definitivo
        [frozen] Los puntos están fijados
       *[more] Más cambios en la misma edición
    }
change-criterion =
    { $field ->
        [direction] Qué extremo de { $subject } es mejor
        [ideal] El ideal de { $subject }
        [weight] El peso de { $subject }
        [group] El grupo de { $subject }
        [description] La descripción de { $subject }
       *[name] El nombre de un criterio
    }
change-setting =
    { $field ->
        [title] El título
        [introduction] La introducción
        [question] La pregunta
        [closes_at] La hora de cierre
        [rule] La regla en caso de desacuerdo
        [shortlist] Plazas en la preselección
        [min_questions] Mínimo de preguntas por persona
        [max_questions] Máximo de preguntas por persona
        [tolerance] La pérdida que se da por aceptable
        [expected] Personas esperadas
        [what_if] Se permiten opciones inventadas
        [table_only] Solo cuenta la tabla
        [fixed_weights] Los pesos publicados son fijos
        [personal_links_only] Solo se entra con enlace personal
        [goal] De quién se busca el resultado
        [model] El modelo de preferencias
       *[other] El ajuste «{ $field }»
    }

## The report

report-nothing = No hay nada de que informar hasta que alguien responda.
report-writing = Redactando el informe…
report-fit-to-send = El informe no nombra a ningún participante ni muestra las prioridades de nadie, así que puede reenviarse.
report-print = Imprimir o guardar como PDF
report-heading = Informe de decisión · { $day }
report-finalised = Este resultado es definitivo. Se conserva tal como quedó y ya no puede cambiarse.
report-provisional = Aún hay personas respondiendo, así que esto puede cambiar.
report-first = Las primeras { $shown } de { $count }.
method-title = Cómo se decidió
method-who =
    { $people ->
        [one] Una persona de { $joined } comparó las opciones de dos en dos.
       *[other] { $people } personas de las { $joined } inscritas compararon las opciones de dos en dos, en { $answers } respuestas.
    }
method-how = A partir de las respuestas, eitheror estimó lo que importa a cada persona, contando con los despistes, y lo combinó con la regla «{ $rule }».
method-how-points = A partir de las respuestas, eitheror estimó los puntos de cada persona, contando con los despistes, y calculó su media.
method-rated = Cada persona valoró las opciones en { $criteria }, y sus propias valoraciones se usaron con sus propias prioridades.
method-weight = { $name } { $share }
method-weights-fixed = Los pesos publicados eran fijos, así que las respuestas no podían moverlos: { $weights }.
method-weights-start = Los pesos publicados eran solo un punto de partida, que las respuestas podían mover: { $weights }.
method-table-only = Solo podía contar lo que figura en la tabla.
method-budget = El presupuesto era de { $limit }.
method-at-least = «{ $name }» debía ser al menos { $value }.
method-at-most = «{ $name }» debía ser como mucho { $value }.
method-levels = En «{ $name }» solo se admitía esto: { $levels }.
method-scale = La puntuación va de 0, lo peor en todo, a 100, lo mejor en todo.
method-scale-list = La puntuación va de 0 a 100. Indica cuánto gusta al grupo una opción frente a las demás de esta lista.
method-ranges = Un intervalo probable contiene la cifra verdadera nueve de cada diez veces.
