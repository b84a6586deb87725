## The board

board-start = Salida
board-finish = Meta
board-description =
    Tablero de { $rows } por { $columns } con { $ladders ->
        [one] { $ladders } escalera
       *[other] { $ladders } escaleras
    } y { $snakes ->
        [one] { $snakes } serpiente
       *[other] { $snakes } serpientes
    }

picture-label = Imagen
picture-logo-label = Logotipo
