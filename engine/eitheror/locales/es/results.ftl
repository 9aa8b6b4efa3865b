### A result, as every page shows it. The participant’s page loads this file, so the rest is in dashboard.ftl.
### This translation is model-made.

## The choice, and how sure it is

result-subject-winner = La elección del grupo
result-subject-shortlist = La preselección
result-subject-ranking = La clasificación del grupo
result-subject-portfolio = El mejor uso del presupuesto
result-subject-points = Los puntos del grupo
result-subject-so-far = En cabeza por ahora
result-nothing-fits = Nada encaja
result-tie-headline = Empate: { $names }
result-ranking-headline = { $name } queda en primer lugar
result-points-headline = «{ $criterion }» es lo que más puntos da
result-status =
    { $status ->
        [settled] Decidido
        [too_close] Demasiado igualado
        [question_cap] Sin más preguntas
        [random] Sin tendencia clara
       *[open] Sin decidir
    }
result-meaning =
    { $status ->
        [settled] Es poco probable que más respuestas den con algo mucho mejor.
        [too_close] Las primeras opciones están tan igualadas que más preguntas apenas las distinguirían.
        [question_cap] Las preguntas se agotaron antes de que el resultado quedara decidido.
        [closed] La sesión se cerró antes de que el resultado quedara decidido.
        [random] Estas respuestas no se distinguen de elecciones al azar, así que no confíe en este resultado.
       *[open] Más respuestas podrían cambiar este resultado.
    }
result-meaning-points =
    { $status ->
        [settled] Los puntos son lo bastante precisos para usarlos.
        [too_close] Más preguntas apenas harían los puntos más precisos.
       *[other] { result-meaning }
    }
result-close = Puede que otra opción sea algo mejor, pero difícilmente tanto como para que importe.
result-waiting =
    { $count ->
        [one] Falta una persona por responder.
       *[other] Faltan { $count } personas por responder.
    }
result-waiting-for = Aún se espera a { $names }.
result-tied = Hay empate: elegir { $names } en su lugar sería igual de bueno.
result-tied-unnamed = Hay empate: otra opción sería igual de buena.
result-chance-best = Probabilidad de ser la mejor opción
result-chance-belonging = Probabilidad de ser un acierto
result-chance-least = Probabilidad de que la opción menos segura ({ $name }) sea un acierto
result-budget = De un presupuesto de { $limit }
result-people =
    { $count ->
        [one] { $count } persona
       *[other] { $count } personas
    }
result-answers =
    { $count ->
        [one] { $count } respuesta en total
       *[other] { $count } respuestas en total
    }
result-ratings-alone = Solo valoraciones
result-skipped =
    { $count ->
        [one] Se omitió una pregunta, que no cuenta.
       *[other] Se omitieron { $count } preguntas, que no cuentan.
    }
result-simulated =
    { $count ->
        [one] Este resultado incluye un participante simulado con gustos inventados.
       *[other] Este resultado incluye { $count } participantes simulados con gustos inventados.
    }
result-unequal = Algunas personas cuentan más que otras. Con el mismo peso para todas, la elección sería la misma.
result-unequal-points = Algunas personas cuentan más que otras.
result-weights-decided = Algunas personas cuentan más que otras, y eso fue decisivo: con el mismo peso para todas, la elección sería otra.
result-revealing = No se muestran los detalles, porque revelarían la opinión de una sola persona.

## The ranking

result-score = Puntuación
result-score-heading = Puntuación, con su intervalo probable
result-added-heading = Puntos que aporta, con su intervalo probable
result-likely = Probablemente de { $low } a { $high }.
result-shortlisted = En la preselección
result-in-portfolio = En la cartera
result-tie-mark = Empate

## What matters

result-priorities-key = La parte de cada criterio en la decisión. La línea fina es el intervalo probable.
# A portfolio’s total of levels: “Risk (points: Low 0, Medium 1, High 2)”.
result-level-points = { $name } (puntos: { $key })
result-published = peso publicado: { $share }
result-by-average = Según la media
result-by-worst = Solo según lo peor
result-points-range = probablemente de { $low } a { $high }
result-points-key = Sume los puntos de un caso, una cifra por criterio. El total máximo es 100. La línea fina es el intervalo probable.
result-not-additive = Las respuestas no encajan en una tabla que simplemente se sume: lo que vale un criterio parece depender de otro. Tome los totales como orientación.
