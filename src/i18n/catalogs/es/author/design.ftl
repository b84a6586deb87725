## Laying out a board

problem-design-length = La duración debe ser mayor que 0 y de { $most } turnos como máximo.
problem-design-size =
    Se puede generar un tablero de 2 a { $squares } casillas, con { $side } filas y { $side } columnas como máximo.
problem-design-too-many = En este tablero, el máximo de escaleras y serpientes en total es { $most }, no { $asked }.
problem-design-too-many-advice = Pide menos, o un tablero más grande.
problem-design-too-many-words = Hay { $worded } casillas con texto o imagen, y este tablero solo tiene { $squares }.
problem-design-too-many-words-advice = Elige un tablero más grande o quita algunos textos o imágenes.
problem-design-bounce = Una tirada de { $roll } podría rebotar hasta salirse de un tablero de { $squares } casillas.
problem-design-bounce-advice = Elige un tablero más grande, un dado más pequeño u otra regla para la meta.
problem-design-too-much-work = Este tablero es demasiado grande para generarlo con estos dados.
problem-design-too-much-work-advice = Elige un tablero más pequeño o dados con menos caras.
problem-design-trapped =
    Con estas reglas, una ficha podría quedar atrapada para siempre en todas las distribuciones probadas.
problem-design-trapped-advice = Deja que gane quien se pase de la meta, o usa un dado que pueda sacar 1.
problem-design-fewer =
    Las escaleras y serpientes llenarían demasiado este tablero, así que ahora hay { $new }, no { $old }.
problem-design-turns-out-of-reach =
    No se encontró una distribución en la que una ficha tarde { $target ->
        [one] { $target } turno
       *[other] { $target } turnos
    }. En las encontradas tarda de { $least } a { $most }.
problem-design-minutes-out-of-reach =
    No se encontró una distribución en la que una partida dure { $target ->
        [one] { $target } minuto
       *[other] { $target } minutos
    }. En las encontradas dura de { $least } a { $most }.
problem-design-shorter-advice =
    Para una partida más corta, elige un tablero más pequeño, más escaleras o menos serpientes.
problem-design-longer-advice =
    Para una partida más larga, elige un tablero más grande, más serpientes o menos escaleras.
problem-design-finer-advice = Con más escaleras y serpientes se puede ajustar mejor la duración.
problem-design-action-off = La acción de la casilla { $square } no cabe en un tablero que termina en { $finish }.
problem-design-action-off-advice = Elige un tablero más grande, o mueve esa acción.

problem-design-already = El juego ya tiene esa duración, así que no se cambió nada.
problem-design-afresh =
    Ningún cambio pequeño logra esa duración, así que las escaleras y serpientes se distribuyeron de nuevo.
problem-design-ladder-moved = La escalera de { $from } a { $to } ahora va de { $start } a { $end }.
problem-design-snake-moved = La serpiente de { $from } a { $to } ahora va de { $start } a { $end }.
problem-design-words-followed = Los textos de estas casillas se movieron con sus escaleras y serpientes: { $moves }.
problem-design-way = de { $from } a { $to }
problem-design-words-displaced = Estos textos no pudieron quedarse en sus casillas y se movieron: { $moves }.
problem-design-words-way = «{ $words }» de { $from } a { $to }
problem-design-words-parted = Ya ninguna escalera ni serpiente une estos textos: { $pairs }.
problem-design-words-pair = «{ $cause }» en { $from } y «{ $effect }» en { $to }
problem-design-words-parted-advice = Para mantenerlos juntos, elige un tablero más grande, o más escaleras y serpientes.
