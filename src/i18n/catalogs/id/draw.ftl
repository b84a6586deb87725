## The board

board-start = Mulai
board-finish = Finis
board-description = Papan { $rows } kali { $columns } dengan { $ladders } tangga dan { $snakes } ular

picture-label = Gambar
picture-logo-label = Logo
