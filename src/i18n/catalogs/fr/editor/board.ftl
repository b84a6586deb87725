editor-title = Titre du jeu
editor-board = Le plateau
editor-hint-draw =
    Faites glisser d’une case à l’autre : vers le haut pour une échelle, vers le bas pour un serpent. Faites glisser une
    extrémité pour la déplacer.
editor-hint-touch =
    Touchez une case pour y écrire. Pour tracer ou déplacer une échelle ou un serpent, appuyez longuement, puis faites
    glisser.
editor-hint-connect = Choisissez maintenant la fin : plus haut pour une échelle, plus bas pour un serpent.
editor-hint-move = Choisissez maintenant la case où déplacer cette extrémité.
editor-hint-keys =
    Les flèches choisissent une case. Entrée permet d’y écrire, et Suppr retire son échelle ou son serpent.
editor-square-heading = Textes et images
editor-square-none = Choisissez une case du plateau pour y écrire, ou pour modifier son échelle ou son serpent.
editor-clear-words = Effacer le texte de toutes les cases
editor-square = Case { $square }
editor-square-start = Zone de départ
editor-square-text = Texte ou question
editor-square-answer = Réponse cachée, si c’est une question
editor-ladder = Échelle de { $from } à { $to }
editor-snake = Serpent de { $from } à { $to }
editor-connect = Ajouter une échelle ou un serpent à partir d’ici
editor-move-end = Déplacer cette extrémité
editor-remove = Supprimer
editor-removed = Élément supprimé : { $connection }.
editor-now-ladder = Le serpent monte maintenant : il est donc devenu une échelle.
editor-now-snake = L’échelle descend maintenant : elle est donc devenue un serpent.
editor-words-traded = Les textes des cases { $from } et { $to } ont été échangés.
editor-words-stay = Le texte de la case { $square } reste où il était.
editor-off-the-board = À cet endroit, un des bouts sortirait du plateau.
editor-ends-meet = Son autre extrémité est ici. Choisissez une autre case.

editor-action = En tombant ici
editor-action-none = Il ne se passe rien
editor-action-on = Avance
editor-action-back = Recule
editor-action-steps = Cases
editor-action-start = Retourne au départ
editor-action-miss = Passe ton tour
editor-action-again = Rejoue
editor-action-on-by =
    Avance de { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }
editor-action-back-by =
    Recule de { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }
editor-action-idle = Le texte seul ne change pas un coup. Cette case doit-elle faire ce qu’elle dit ?
editor-action-offer = Appliquer : { $action }
editor-actions-idle = Le texte seul ne change pas un coup. Ces cases ne font pas encore ce qu’elles disent : { $list }.
editor-actions-offer = Appliquer leur texte
