## The board

board-start = Início
board-finish = Chegada
board-description =
    Tabuleiro de { $rows } por { $columns } com { $ladders ->
        [1] { $ladders } escada
       *[other] { $ladders } escadas
    } e { $snakes ->
        [1] { $snakes } cobra
       *[other] { $snakes } cobras
    }

picture-label = Imagem
picture-logo-label = Logotipo
