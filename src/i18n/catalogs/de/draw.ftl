## The board

board-start = Start
board-finish = Ziel
board-description =
    Spielbrett, { $rows } mal { $columns }, mit { $ladders ->
        [one] { $ladders } Leiter
       *[other] { $ladders } Leitern
    } und { $snakes ->
        [one] { $snakes } Schlange
       *[other] { $snakes } Schlangen
    }

picture-label = Bild
picture-logo-label = Logo
