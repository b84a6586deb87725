## The worksheet

worksheet-name = Nom
worksheet-date = Date
worksheet-task =
    Joue chaque lancer selon les règles et complète le tableau. Pour la liaison, écris Monte, Glisse ou Aucune.
worksheet-key = Corrigé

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

## The poster

poster-print-hint = Imprimez cette page ou enregistrez-la en PDF. Le plateau s’agrandit pour remplir le papier choisi.
poster-large-hint = Sur du papier A3, davantage de textes tiennent dans leur case.
poster-rules-heading = Comment jouer

poster-need-heading = Matériel
poster-need-counters = Il faut un pion par joueur.
poster-need-die = Il faut aussi un dé.
poster-need-dice = Il faut aussi deux dés.
poster-need-die-sides = Il faut aussi un dé avec les nombres de 1 à { $sides }.
poster-need-dice-sides = Il faut aussi deux dés, chacun avec les nombres de 1 à { $sides }.
poster-need-die-listed = Il faut aussi un dé avec ces nombres : { $faces }.
poster-need-dice-listed = Il faut aussi deux dés, chacun avec ces nombres : { $faces }.

poster-start-heading = Pour commencer
poster-start-off-board = Pose tous les pions sur « { $start } », juste avant la case 1.
poster-start-on-one = Pose tous les pions sur la case 1.
poster-start-order = Choisissez qui commence, puis jouez à tour de rôle.
poster-start-entry = Pour entrer sur le plateau, tu dois faire { $rolls }. Avance alors d’autant de cases.

poster-turn-heading = À ton tour
poster-turn-die = Lance le dé et avance d’autant de cases, en suivant les nombres.
poster-turn-dice = Lance les deux dés, additionne-les et avance d’autant de cases, en suivant les nombres.
poster-turn-sharing = Les pions peuvent partager une case.
poster-again-doubles = Si les deux dés montrent le même nombre, rejoue, même si tu n’as pas pu bouger.
poster-again-rolls = Si tu fais { $rolls }, rejoue, même si tu n’as pas pu bouger.
poster-third-play = Cela peut arriver plusieurs fois de suite, sans limite.
poster-third-void = Mais la troisième fois dans le même tour, ne bouge pas : ton tour est fini.
poster-third-undo = Mais la troisième fois dans le même tour, retourne là où tu l’as commencé : ton tour est fini.
poster-third-restart = Mais la troisième fois dans le même tour, retourne au départ : ton tour est fini.

poster-landing-heading = Monter et descendre
poster-landing-ladder = Si tu tombes au pied d’une échelle, monte jusqu’en haut.
poster-landing-snake = Si tu tombes sur la tête d’un serpent, glisse jusqu’à sa queue.
poster-chains-on =
    Si cela t’amène au pied d’une autre échelle ou sur la tête d’un autre serpent, monte ou glisse encore.
poster-chains-off = Si cela t’amène au pied d’une autre échelle ou sur la tête d’un autre serpent, restes-y.

poster-reading-heading = Textes
poster-reading-aloud = Quand tu arrives sur une case avec un texte, même en montant ou en glissant, lis-le à voix haute.
poster-reading-signs = Si elle montre une bulle, cherche son numéro dans la liste des textes.
poster-reading-questions =
    Si c’est une question, essaie de répondre, puis regarde la feuille des réponses. Juste ou faux, tu ne perds pas de
    tour.

poster-winning-heading = Pour gagner
poster-winning = Le premier joueur qui atteint la case { $finish } gagne.
poster-overshoot-stay = Il faut le nombre exact : si le tien est trop grand, reste où tu es.
poster-overshoot-bounce =
    Il faut le nombre exact : si le tien est trop grand, compte jusqu’à { $finish } puis à reculons, et arrête-toi là où
    le compte finit.
poster-overshoot-win = Pas besoin du nombre exact.
poster-traps = Depuis { $squares }, un pion ne peut jamais y arriver. Si tous sont bloqués, la partie est finie.
poster-unwinnable = Sur ce plateau, aucun pion ne peut y arriver.

poster-cutouts-heading = À découper
poster-cutouts-counters = Découpe un pion pour chaque joueur.
poster-cutouts-die =
    Pour fabriquer un dé, coupe sur le trait plein, plie sur les pointillés et colle les languettes à l’intérieur.
poster-cutouts-cards =
    Si tu n’as pas un tel dé, découpe ces cartes et mélange-les dans un gobelet. Pour chaque dé à lancer, tire une carte
    sans regarder, puis remets-la.

poster-list-heading = Liste des textes
poster-answers-heading = Réponses
poster-answers-note = Garde cette feuille face cachée, ou donne-la à quelqu’un qui ne joue pas.
