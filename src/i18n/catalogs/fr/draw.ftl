## The board

board-start = Départ
board-finish = Arrivée
board-description =
    Plateau de { $rows } sur { $columns } avec { $ladders ->
        [one] { $ladders } échelle
       *[other] { $ladders } échelles
    } et { $snakes ->
        [one] { $snakes } serpent
       *[other] { $snakes } serpents
    }

picture-label = Image
picture-logo-label = Logo
