editor-length-heading = Durée d’une partie
editor-length =
    Environ { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
editor-length-short = Moins d’une minute
editor-length-usual = La plupart des parties durent de { $least } à { $most } minutes, à { $seconds } secondes par tour.
editor-length-pace = En comptant { $seconds } secondes par tour.
editor-length-pace-asking =
    En comptant { $seconds } secondes par tour et { $question } secondes par question, si { $percent } réponses sur 100
    sont justes.
editor-length-asks =
    Une partie compte environ { $count ->
        [one] { $count } question
       *[other] { $count } questions
    }.
editor-length-endless = Elle peut ne jamais finir
editor-length-unknown = Trop longue pour être calculée
editor-minutes = Minutes disponibles
editor-fit = Ajuster à cette durée
editor-fit-offer = Le faire sur un plateau de { $rows } sur { $columns }
editor-needs-minutes = Indiquez combien de minutes une partie doit durer.
editor-another = Autre disposition
editor-laid-out = Les échelles et les serpents ont été redisposés.
editor-counts = Nombre d’échelles et de serpents
editor-counts-about = Pour la prochaine disposition. Laissez vide pour en garder autant qu’à présent.
editor-assume = Le rythme de votre classe
editor-assume-turn = Secondes par tour
editor-assume-question = Secondes en plus par question
editor-assume-right = Pourcentage de bonnes réponses
editor-ladders = Échelles
editor-snakes = Serpents

editor-game-heading = Plateau et joueurs
editor-rows = Lignes
editor-columns = Colonnes
editor-resize-connections =
    Sur un plateau qui finit à { $finish }, ces échelles et serpents ne tiendront pas : { $list }.
editor-resize-words = Sur un plateau qui finit à { $finish }, les textes de ces cases ne tiendront pas : { $list }.
editor-resize-actions = Sur un plateau qui finit à { $finish }, les actions de ces cases ne tiendront pas : { $list }.
editor-resize-offer = Recomposer en { $rows } sur { $columns }
editor-resized = Les échelles, les serpents et les textes sont restés sur les mêmes numéros.
editor-players = Joueurs
editor-player-name = Nom du joueur { $number }
editor-game-language = Langue du jeu
editor-intro = Introduction pour les joueurs

editor-rules-heading = Règles
editor-dice = Dés
editor-dice-one = Un dé
editor-dice-two = Deux dés
editor-overshoot = Quand un lancer dépasse l’arrivée
editor-overshoot-stay = Le pion ne bouge pas
editor-overshoot-bounce = Le pion recule du nombre de cases en trop
editor-overshoot-win = Le joueur gagne
editor-roll-again = Lancers qui font rejouer
editor-doubles = Doubles
editor-more-rules = Plus de règles
editor-third = Le troisième lancer de suite qui fait rejouer
editor-third-play = Il compte comme les autres
editor-third-void = Il ne compte pas
editor-third-undo = Il annule tout le tour
editor-third-restart = Il renvoie le pion au départ
editor-sides = Faces du dé
editor-faces = Nombres sur le dé
editor-start = D’où partent les pions
editor-start-off-board = Hors du plateau
editor-start-on-one = De la case 1
editor-enter-on = Lancers qui font entrer un pion sur le plateau (tous, si aucun n’est choisi)
editor-chain = Si une échelle ou un serpent finit là où une autre liaison commence, le pion continue
