## The poster

poster-print-hint = Imprimez cette page ou enregistrez-la en PDF. Le plateau s’agrandit pour remplir le papier choisi.
poster-large-hint = Sur du papier A3, davantage de textes tiennent dans leur case.
poster-cards-hint = Les cartes-questions s’impriment à part.
poster-rules-heading = Comment jouer
poster-guide-roll = Lance et avance
poster-guide-question = Réponds à la question
poster-guide-ladder = Monte à l’échelle
poster-guide-snake = Descends le serpent
poster-guide-forward = Avance
poster-guide-back = Recule
poster-guide-start = Retour au départ
poster-guide-roll-again = Rejoue
poster-guide-miss-turn = Passe ton tour
poster-guide-win = Le premier à { $finish } gagne
poster-sheets-hint =
    Imprimez cette page en taille réelle, en recto seul, sur du papier A4 ou Lettre. Une fois assemblée, l’affiche mesure
    { $width } cm de large et { $height } cm de haut.
poster-sheet-place = Feuille { $number } sur { $count } : ligne { $row }, colonne { $column }
poster-sheet-instruction = Découpez le long des pointillés, puis collez les feuilles dans l’ordre de leurs numéros.
poster-sheet-glue = Collez ici la feuille { $number }
poster-need-heading = Matériel
poster-need-counters = Il faut un pion par joueur.
poster-need-die = Il faut aussi un dé.
poster-need-dice = Il faut aussi deux dés.
poster-need-die-sides = Il faut aussi un dé avec les nombres de 1 à { $sides }.
poster-need-dice-sides = Il faut aussi deux dés, chacun avec les nombres de 1 à { $sides }.
poster-need-die-listed = Il faut aussi un dé avec ces nombres : { $faces }.
poster-need-dice-listed = Il faut aussi deux dés, chacun avec ces nombres : { $faces }.
poster-need-cards = Prépare aussi les cartes-questions.
poster-start-heading = Pour commencer
poster-start-off-board = Pose tous les pions sur « { $start } », juste avant la case 1.
poster-start-on-one = Pose tous les pions sur la case 1.
poster-start-order = On choisit qui commence, puis on joue à tour de rôle.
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
poster-signs-heading = Symboles
poster-sign-forward = Avance d’autant de cases que l’indique la flèche.
poster-sign-back = Recule d’autant de cases que l’indique la flèche.
poster-sign-start = Retourne au départ.
poster-sign-roll-again = Rejoue.
poster-sign-miss-turn = Passe ton prochain tour.
poster-signs-chain-on = Si un symbole, une échelle ou un serpent te mène à un autre, suis-le aussi.
poster-signs-chain-off = Si un symbole, une échelle ou un serpent te mène à un autre, reste là.
poster-signs-one-roll = Si un symbole et ton lancer te font tous deux rejouer, tu ne rejoues qu’une fois.
poster-signs-count-afresh = Après un symbole qui fait rejouer, compte tes lancers comme si un nouveau tour commençait.
poster-signs-no-roll = Si tu dois passer un tour, tu ne rejoues pas, quel que soit ton lancer.
poster-questions-heading = Questions
poster-ask-landings = Où que ton lancer te mène, réponds d’abord à une question.
poster-ask-own-landings = Si ton lancer te mène sur une case avec une question, réponds-y d’abord.
poster-ask-connections =
    Si ton lancer te mène au pied d’une échelle ou sur la tête d’un serpent, réponds d’abord à une question.
poster-ask-own-connections =
    Si ton lancer te mène au pied d’une échelle ou sur la tête d’un serpent, et qu’il y a une question, réponds-y
    d’abord.
poster-ask-cards =
    Mélange les cartes et pose-les face cachée. Un autre joueur prend celle du dessus et te la lit. Quand toutes ont
    servi, mélange-les de nouveau.
poster-ask-key = Le corrigé donne chaque réponse avec le numéro de sa carte.
poster-ask-judge = Si une carte n’a pas de réponse prévue, les autres décident si tu as réussi.
poster-ask-own-first = Si la case a sa propre question, réponds à celle-là et ne prends pas de carte.
poster-ask-own-answers = Les réponses aux questions des cases sont sur la feuille des réponses.
poster-answering-heading = Juste ou faux
poster-answer-snake =
    Sur la tête d’un serpent, une bonne réponse te sauve : reste là. Si tu te trompes, glisse jusqu’en bas.
poster-answer-step-back =
    Sur un symbole qui fait reculer, une bonne réponse te sauve : reste là. Si tu te trompes, suis le symbole.
poster-answer-ladder = Au pied d’une échelle, monte si tu réponds juste. Si tu te trompes, reste au pied.
poster-answer-elsewhere =
    Partout ailleurs, joue normalement si tu réponds juste. Si tu te trompes, retourne là où tu étais avant de lancer.
poster-answer-anywhere =
    Si tu réponds juste, joue normalement. Si tu te trompes, retourne là où tu étais avant de lancer.
poster-answer-finish = Pour gagner, tu dois aussi répondre juste sur la dernière case.
poster-answer-ends-turn = Une mauvaise réponse termine ton tour : tu ne rejoues pas.
poster-reading-heading = Textes
poster-reading-aloud = Quand tu arrives sur une case avec un texte, même en montant ou en glissant, lis-le à voix haute.
poster-reading-signs = Si elle montre une bulle, cherche son numéro dans la liste des textes.
poster-reading-questions =
    Si c’est une question, essaie de répondre, puis regarde la feuille des réponses. Juste ou faux, tu ne perds pas de
    tour.
poster-reading-other-questions =
    Les questions des autres cases sont juste pour s’amuser : regarde la feuille des réponses, mais juste ou faux, tu ne
    perds rien.
poster-reading-choices = Si la question d’une case a des choix, ils sont dans la liste des textes.
poster-winning-heading = Pour gagner
poster-winning = Le premier joueur qui atteint la case { $finish } gagne.
poster-overshoot-stay = Il faut le nombre exact : si tu fais trop, reste où tu es.
poster-overshoot-bounce =
    Il faut le nombre exact : si tu fais trop, avance jusqu’à { $finish }, puis recule du nombre de cases en trop.
poster-overshoot-win = Pas besoin du nombre exact.
poster-traps =
    Depuis { $squares }, un pion ne peut jamais atteindre l’arrivée. Si tous sont bloqués, la partie est finie.
poster-unwinnable = Sur ce plateau, aucun pion ne peut atteindre l’arrivée.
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

poster-ask-rounds =
    Chaque manche commence par une question pour tout le monde. Écris ta réponse, et montre-la en même temps que les
    autres.
poster-ask-round-cards =
    Mélange les cartes et pose-les face cachée. Quelqu’un prend celle du dessus et la lit à voix haute. Quand toutes ont
    servi, mélange-les de nouveau.
poster-answer-rounds =
    Si tu réponds juste, joue ton tour dans cette manche. Si tu te trompes, reste où tu es. Aucune réponse ne te sauve
    d’un serpent, et si tu rejoues, il n’y a pas de nouvelle question.
