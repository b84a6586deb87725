## Repairing a scenario

problem-repair-changed = En el escenario { $scenario }, la tirada { $number } ahora es { $new }, no { $old }.
problem-repair-added = En el escenario { $scenario }, la tirada { $number } es nueva: es { $new }.
problem-repair-dropped = En el escenario { $scenario }, se quitó la que era la tirada { $number }: era { $old }.
problem-repair-moved = En el escenario { $scenario }, { $player } ahora empieza en { $new }.
problem-repair-new-tape = En el escenario { $scenario }, las tiradas ahora son { $rolls }.
problem-repair-refreshed = El escenario { $scenario } ahora espera el resultado que dan sus tiradas.
problem-repair-not-nearest =
    En el escenario { $scenario }, la búsqueda llegó a su límite, así que quizá basten menos cambios.
problem-repair-impossible = El escenario { $scenario } no puede mostrar { $event }. { $why }
problem-repair-impossible-advice = Cambia el tablero o las reglas, o quita eso de lo que muestra el escenario.
problem-repair-wrong-order =
    El escenario { $scenario } no puede mostrar { $event } en el orden indicado, tras { $earlier }.
problem-repair-wrong-order-advice = Ponlos en otro orden o en dos escenarios.
problem-repair-gave-up =
    La búsqueda se detuvo antes de que el escenario { $scenario } mostrara { $events }, aunque quizá sea posible.
problem-repair-gave-up-advice =
    Divide el escenario en otros más cortos, o coloca sus fichas más cerca de lo que muestra.
problem-why-no-ladder = No hay escaleras.
problem-why-no-snake = No hay serpientes.
problem-why-bare-board = No hay escaleras ni serpientes.
problem-why-none-meet = Ninguna escalera o serpiente termina donde empieza otra.
problem-why-no-chaining = Con estas reglas, una jugada usa como máximo una escalera o serpiente.
problem-why-chaining = Con estas reglas, una ficha sigue de una escalera o serpiente a la siguiente.
problem-why-one-player = Solo hay un jugador.
problem-why-no-six = Ninguna tirada es un solo dado que muestre un 6.
problem-why-extra-rolls = Con estas reglas, algunas tiradas dan otra.
problem-why-no-extra-rolls = Con estas reglas, ninguna tirada da otra.
problem-why-no-penalty = Con estas reglas, la tercera vez seguida se juega como cualquier otra.
problem-why-free-entry = Con estas reglas, se entra al tablero con cualquier tirada.
problem-why-no-step = Ninguna casilla hace avanzar o retroceder a una ficha.
problem-why-no-miss = Ninguna casilla hace perder un turno.
problem-why-no-extra = Ninguna casilla da otra tirada.
problem-why-no-questions = En ninguna casilla se hace una pregunta.
problem-why-out-of-reach = Ninguna ficha puede llegar a una jugada que lo muestre.
