### A model-made translation of en/explanations.ftl.

why-quoted = «{ $name }»
why-more = { $count } más
why-share = { $name } ({ $share } %)
why-points =
    { $points ->
        [0] menos de un punto
        [one] { $points } punto
       *[other] { $points } puntos
    }
why-chance =
    { $chance ->
        [0] de menos del 1 %
        [100] de más del 99 %
       *[other] del { $chance } %
    }
why-portfolio =
    { $change ->
        [swap] la combinación con { $added } (en lugar de { $removed })
        [add] la combinación que añade { $added }
        [remove] la combinación sin { $removed }
       *[none] la combinación elegida
    }
why-portfolio-other = la otra
why-without = Sin { $names }
why-side-portfolio =
    { $count ->
        [0] la combinación vacía
        [one] solo { $names }
       *[other] la combinación de { $names }
    }
why-side-made-up = una opción inventada

why-first = { $name } queda en primer lugar.
why-ranking = { $name } queda en primer lugar, por delante de { $next }.
why-shortlist = La preselección incluye: { $names }.
why-budget =
    { $count ->
        [0] Lo mejor es no gastar nada del presupuesto.
       *[other] Lo mejor es destinar el presupuesto a { $names }.
    }
why-tie-first = { $names } empatan en el primer lugar.
why-tie-other =
    { $count ->
        [one] Hay un empate: { $names } podría ocupar una plaza igual de bien.
       *[other] Hay un empate: cualquiera entre { $names } podría ocupar una plaza igual de bien.
    }
why-chance-best = La probabilidad de que { $name } sea de verdad la mejor elección es { why-chance }.
why-chance-belongs =
    { $count ->
        [one] La probabilidad de que elegir { $name } sea un acierto es { why-chance }.
       *[other] La elección menos segura es { $name }. La probabilidad de que esa elección sea acertada es { why-chance }.
    }
why-own-shortlist = La preselección que mejor encaja con estas respuestas incluye: { $names }.
why-own-budget =
    { $count ->
        [0] Lo que mejor encaja con estas respuestas es no gastar nada del presupuesto.
       *[other] Lo que mejor encaja con estas respuestas es destinar el presupuesto a { $names }.
    }
why-own-chance-best = La probabilidad de que { $name } sea lo que mejor encaja con estas respuestas es { why-chance }.
why-own-chance-belongs =
    { $count ->
        [one] La probabilidad de que elegir { $name } encaje con estas respuestas es { why-chance }.
       *[other] La elección menos segura es { $name }. La probabilidad de que esa elección encaje con estas respuestas es { why-chance }.
    }
why-from-answers =
    { $count ->
        [0] Aún no hay respuestas, así que es solo una primera estimación.
        [one] Esto se basa en una respuesta.
       *[other] Esto se basa en { $count } respuestas.
    }
why-from-members =
    { $count ->
        [one] Esto se basa en las respuestas de una persona.
       *[other] Esto se basa en las respuestas de { $count } personas.
    }
why-skipped =
    { $count ->
        [one] Se saltó una pregunta, que no cuenta.
       *[other] Se saltaron { $count } preguntas, que no cuentan.
    }
why-not-credible = Aún no hay suficientes respuestas claras para descartar el azar, así que no se fíe de este resultado.
why-own-not-credible = Aún no hay suficientes respuestas claras para decir hasta qué punto es seguro.
why-table = Lo que más puntos da es { $criterion }: hasta { $points } de los 100 (probablemente de { $low } a { $high }).
why-not-additive = Las respuestas no encajan en un baremo cuyos puntos simplemente se suman: lo que vale un criterio parece depender de otro. Tome con cautela las puntuaciones cercanas.
why-table-held-back = Los puntos se mostrarán cuando hayan respondido tantas personas que no se pueda reconocer a nadie.

why-lead = { $winner } aventaja a { $rival } en { why-points } sobre 100.
why-lead-last = Por la última plaza de la preselección, { $winner } aventaja a { $rival } en { why-points } sobre 100.
why-lead-average = Eso es según la regla vigente. De media, la ventaja es de { why-points }.
why-lead-by-rule = De media, { $winner } queda por detrás de { $rival } en { why-points } sobre 100, pero va por delante según la regla vigente.
why-level = { $winner } y { $rival } están prácticamente a la par.
why-reasons =
    { $kind ->
        [scenarios] { $name } es mejor en caso de { $pros }.
        [stakeholders] { $name } es mejor para { $pros }.
       *[criteria] { $name } es mejor en { $pros }.
    }
why-reasons-both =
    { $kind ->
        [scenarios] { $winner } es mejor en caso de { $pros }, y { $rival } en caso de { $cons }.
        [stakeholders] { $winner } es mejor para { $pros }, y { $rival } para { $cons }.
       *[criteria] { $winner } es mejor en { $pros }, y { $rival } en { $cons }.
    }
why-beyond = { $name } gana { why-points } por algo que la tabla no muestra.
why-beyond-decides = Solo por la tabla, { $rival } iría por delante: { $winner } parece ganar por algo que no aparece en ella.
why-chance-better = La probabilidad de que { $winner } sea de verdad mejor que { $rival } es { why-chance }.
why-own-chance-better = La probabilidad de que { $winner } encaje con estas respuestas mejor que { $rival } es { why-chance }.

why-flip = { $challenger } adelantaría a { $winner } si { $target } tuviera cerca del { $after } % de la importancia en vez del { $before } %, a costa de { $sources }.
why-flip-rank =
    { $end ->
        [worst] { $challenger } adelantaría a { $winner } si el peor resultado tuviera cerca del { $after } % del peso en vez del { $before } %.
        [best] { $challenger } adelantaría a { $winner } si el mejor resultado tuviera cerca del { $after } % del peso en vez del { $before } %.
       *[between] { $challenger } adelantaría a { $winner } si el resultado número { $rank }, contando desde el peor, tuviera cerca del { $after } % del peso en vez del { $before } %.
    }
why-flip-slight = La ventaja es escasa: con prioridades apenas distintas, { $challenger } adelantaría a { $winner }.
why-flip-unlikely = Es poco probable, porque iría contra las respuestas dadas.
why-flip-none = Ningún cambio de prioridades permitiría a otra opción adelantar a { $winner }.
why-inquiry = De todo lo incierto en la tabla, { $criterion } de { $name } es lo que más podría cambiar la elección.
why-inquiry-rating = De las valoraciones que faltan, la de { $criterion } para { $name } es la que más podría cambiar la elección.
why-robust-all = { $name } tiene el mejor resultado en el peor caso y la mejor media, y deja menos que lamentar después.
why-robust =
    { $merit ->
        [worst] El mejor resultado en el peor caso: { $name }.
        [mean] La mejor media: { $name }.
        [regret] Menos que lamentar después: { $name }.
       *[chosen] Las respuestas favorecen a { $name }.
    }

why-priorities = Lo que más importa es { $criterion }, con el { $share } % de la importancia (probablemente del { $low } % al { $high } %), por delante de { $next }.
why-priorities-exact = Lo que más importa es { $criterion }, con el { $share } % de la importancia, por delante de { $next }.
why-priorities-unclear = Ningún criterio es claramente el más importante. Las estimaciones más altas son las de { $leading }.
why-priorities-even = Ningún criterio importa claramente más que los demás.
why-priorities-one = { $criterion } es el único criterio.
why-priorities-group = Entre los grupos de criterios, el que más importa es { $group }, con el { $share } %.
why-published =
    { $published ->
        [fixed] Son los pesos publicados, que las respuestas no podían modificar.
       *[start] Los pesos publicados eran solo un punto de partida, que las respuestas podían modificar.
    }
why-both = { $first } y { $second } hacen falta a la vez: destacar en un criterio cuenta menos sin el otro.
why-either = { $first } y { $second } se sustituyen entre sí: destacar en cualquiera de los dos criterios ya vale mucho.
why-curve =
    { $shape ->
        [diminishing] En { $criterion }, lo que más cuenta es alejarse de lo peor.
        [growing] En { $criterion }, lo que más cuenta es acercarse a lo mejor.
       *[straight] No hay indicios claros de que, en { $criterion }, unos pasos cuenten más que otros.
    }
why-curve-best = En { $criterion }, lo que más gusta está en torno a { $amount }.
why-curve-set = En { $criterion }, la tabla fija el ideal en { $amount }.
why-levels = En { $criterion }, «{ $best }» vale { why-points } más que «{ $worst }».
why-levels-unclear = En { $criterion }, ningún nivel vale claramente más que otro.
why-ideal =
    { $count ->
        [one] En { $criterion }, lo ideal parece estar en torno a { $first }.
       *[other] En { $criterion }, lo ideal para la mayoría parece estar en torno a { $first }.
    }
why-ideals =
    { $count ->
        [one] En { $criterion }, lo ideal aún no está claro. Lo más probable es en torno a { $first } o { $second }.
       *[other] En { $criterion }, ningún valor es claramente el ideal de la mayoría. Los que más se acercan son { $first } y { $second }.
    }
why-disputed =
    { $direction ->
        [max] Según la tabla, en { $criterion } más es mejor, pero parte de las respuestas dice otra cosa.
        [min] Según la tabla, en { $criterion } menos es mejor, pero parte de las respuestas dice otra cosa.
        [ideal] La tabla fija un mismo ideal para { $criterion }, pero parte de las respuestas apunta a otro.
       *[levels] La tabla pone los niveles de { $criterion } en un orden que parte de las respuestas contradice.
    }
why-risk =
    { $leaning ->
        [average] Las respuestas se guían sobre todo por la media.
        [worst] Las respuestas se guían sobre todo por el peor caso.
       *[both] Las respuestas se guían en parte por la media y en parte por el peor caso.
    } Se sitúan en { $caution } (probablemente de { $low } a { $high }) en una escala donde 0 es solo la media y 100 solo el peor caso.
why-inequality =
    { $leaning ->
        [average] Las respuestas se guían sobre todo por la media.
        [worst] Las respuestas se guían sobre todo por quien sale peor parado.
       *[both] Las respuestas se guían en parte por la media y en parte por quien sale peor parado.
    } Se sitúan en { $caution } (probablemente de { $low } a { $high }) en una escala donde 0 es solo la media y 100 solo quien sale peor parado.

why-random = Estas respuestas se contradicen tanto que quizá se dieron al azar.
why-against-weights = Estas respuestas no siguen los pesos fijos.
why-consistent =
    { $count ->
        [0] Nada indica que las respuestas se dieran al azar.
        [one] Las respuestas encajan entre sí, salvo una.
       *[other] Las respuestas encajan en general, salvo { $count }.
    }
why-conflict = La respuesta { $number } prefirió { $chosen } a { $other }. Según las demás respuestas, la probabilidad de ello era { why-chance }.
why-conflict-unnamed = La respuesta { $number } contradice a las demás. Según estas, su probabilidad era { why-chance }.
why-standing = Para esta persona, la elección del grupo queda a { why-points } sobre 100 de la mejor.

why-agreement =
    { $extent ->
        [largely] Hay un amplio acuerdo.
        [partly] Hay un acuerdo parcial.
        [little] Hay un amplio desacuerdo.
       *[unknown] Por ahora, las respuestas no muestran un desacuerdo marcado.
    }
why-choosing =
    { $count ->
        [0] Ninguna de las { $members } personas parece poner { $name } en primer lugar: es un término medio.
        [one] Se estima que una de las { $members } personas pondría { $name } en primer lugar.
       *[other] Se estima que { $count } de las { $members } personas pondrían { $name } en primer lugar.
    }
why-choosing-shortlist =
    { $count ->
        [0] Ninguna de las { $members } personas parece tener su primera opción en la preselección: es un término medio.
        [one] Se estima que la preselección contiene la primera opción de una de las { $members } personas.
       *[other] Se estima que la preselección contiene la primera opción de { $count } de las { $members } personas.
    }
why-content =
    { $count ->
        [one] Para aproximadamente una persona con otra opción favorita, la elección del grupo es casi igual de buena.
       *[other] Para unas { $count } personas con otra opción favorita, la elección del grupo es casi igual de buena.
    }
why-camps =
    { $count ->
        [one] Por ahora, las respuestas no muestran bandos distintos.
       *[other] Hay { $count } bandos con opiniones distintas. Sus tamaños son { $sizes }.
    }
why-camp =
    { $size ->
        [one] Esta persona pondría { $name } en primer lugar.
       *[other] De media, este bando prefiere { $name }, que es la primera opción de { $count } de sus { $size } personas.
    }
why-camp-loss =
    { $size ->
        [one] { why-standing }
       *[other] Para ellas, la elección del grupo queda de media a { why-points } de su mejor opción.
    }
why-rule =
    { $rule ->
        [mean] La regla que busca lo mejor de media
        [fair] La regla que da más peso a quienes más pierden
        [worst-off] La regla que protege a quien más pierde
       *[other] La regla «{ $rule }»
    }
why-rule-other = { why-rule } elegiría en cambio { $name }.
why-rule-shortlist = { why-rule } preseleccionaría { $added } en lugar de { $removed }.
why-rule-order = { why-rule } pondría { $name } por delante de { $other }.
why-rule-too = { why-rule } haría lo mismo.
why-rules-same = Todas las reglas eligen lo mismo.
why-losers = Quien más cede con la elección del grupo pierde { why-points } sobre 100.
why-no-losers = Por ahora, nadie ha cedido nada.
why-random-members =
    { $count ->
        [0] Nadie parece responder al azar.
        [one] Puede que una persona responda al azar.
       *[other] Puede que { $count } personas respondan al azar.
    }
why-ratings =
    { $about ->
        [facts] El desacuerdo es sobre todo acerca de los hechos: las valoraciones difieren más que las prioridades.
        [priorities] El desacuerdo es sobre todo acerca de lo que importa: las prioridades difieren más que las valoraciones.
        [both] Hay desacuerdo tanto sobre los hechos, en las valoraciones, como sobre lo que importa.
       *[neither] Todos ven los hechos de forma parecida y los sopesan de forma parecida.
    }
why-ratings-cell = Donde más se alejan las valoraciones es en { $criterion } de { $name }.

why-segment-criterion =
    { $way ->
        [more] { $criterion } importa más a «{ $segment }» que a los demás: el { $share } % de la importancia frente al { $others } %.
       *[less] { $criterion } importa menos a «{ $segment }» que a los demás: el { $share } % de la importancia frente al { $others } %.
    }
why-segment-option =
    { $way ->
        [more] Las personas de «{ $segment }» valoran { $name } más que las demás, en { why-points } sobre 100.
       *[less] Las personas de «{ $segment }» valoran { $name } menos que las demás, en { why-points } sobre 100.
    }
why-segment-caution =
    { $way ->
        [more] Las personas de «{ $segment }» se guían más que las demás por el peor resultado: { $share } frente a { $others }, en una escala hasta 100.
       *[less] Las personas de «{ $segment }» se guían menos que las demás por el peor resultado: { $share } frente a { $others }, en una escala hasta 100.
    }
why-segments-alike = Por ahora, ningún segmento difiere de las demás personas más de lo que cabría por azar.
why-segments-none = No hay nada que comparar hasta que respondan personas de segmentos distintos.
why-segments-held-back = Se omiten los segmentos que permitirían, por sí mismos o por deducción, reconocer a una o dos personas.
