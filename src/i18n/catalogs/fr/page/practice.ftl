## Practice

practice-offer = Entraînement : prévois chaque coup
practice-question = { $actor } est sur { $from } et fait { $faces }.
practice-question-right = { $actor } est sur { $from }, fait { $faces } et répond juste à la question.
practice-question-wrong = { $actor } est sur { $from }, fait { $faces } et répond mal à la question.
practice-field = Écris ou touche la case finale
practice-opening = Dis où { $actor } finira ce coup, puis appuie sur Lancer pour vérifier.
practice-skip = Passer
practice-afresh = Repartir de zéro
practice-begun-afresh = Le score est effacé.
practice-guessed = Ta réponse est { $guess } ; appuie sur Lancer pour vérifier.
practice-no-guess = Écris ou touche d’abord une case.
practice-not-a-square = Ce n’est pas une case de ce plateau. Réessaie.
practice-right = Oui, { $guess } !
practice-miss = Pas { $guess } : recompte à partir de { $from }.
practice-miss-waiting = Pas { $guess }, car un lancer de { $roll } ne fait pas entrer le pion.
practice-miss-third = Pas { $guess }, car la troisième fois de suite, on n’avance pas.
practice-miss-stay = Pas { $guess }, car ce lancer dépasse l’arrivée, et il faut arriver pile.
practice-miss-bounce = Pas { $guess }, car ce lancer dépasse l’arrivée, et le pion recule.
practice-miss-past-finish = Pas { $guess }, car ce lancer dépasse l’arrivée, et ici cela fait gagner.
practice-miss-passing = Pas { $guess }, car passer par-dessus une échelle ou un serpent ne fait rien.
practice-miss-reversed = Pas { $guess }, car une échelle ou un serpent ne marche que dans un sens.
practice-miss-chain = Pas { $guess }, car un coup ne prend qu’une liaison.
practice-miss-ladder = Pas { $guess }, car tu t’arrêtes au pied de l’échelle, et là le pion monte.
practice-miss-snake = Pas { $guess }, car tu t’arrêtes sur la tête du serpent, et là le pion glisse.
practice-miss-returned = Pas { $guess }, car après une mauvaise réponse le pion retourne là où il était.
practice-miss-safe = Pas { $guess }, car une bonne réponse évite au pion de reculer.
practice-miss-no-climb = Pas { $guess }, car après une mauvaise réponse le pion ne monte pas.
practice-miss-step-on = Pas { $guess }, car cette case envoie le pion plus loin.
practice-miss-step-back = Pas { $guess }, car cette case fait reculer le pion.
practice-miss-passing-step = Pas { $guess }, car une case ne déplace que le pion qui tombe dessus.
practice-miss-one-effect = Pas { $guess }, car il ne se passe plus rien sur la case où le pion est déposé.
practice-seen-before = Tu as déjà vu ce coup, donc le score ne change pas.
practice-score = Réussis au premier essai : { $right } sur { $total }
practice-score-skipped = Réussis au premier essai : { $right } sur { $total } ; sans réponse : { $skipped }
practice-ending = C’était le dernier lancer. Réussis au premier essai : { $right } sur { $all }.

course-grade = Ta note dans le cours est de { $grade } sur 100.
course-grade-so-far = Pour l’instant, tu as { $grade } sur 100.
course-right-so-far = Bonnes réponses pour l’instant : { $right } sur { $total }.
course-scenarios-left = Reste à jouer : { $left } sur { $all }, en commençant par « { $name } ».
course-win-left = Joue une partie jusqu’au bout pour terminer l’activité.
course-questions-left = Questions restantes : { $left } sur { $all }.
course-take-rest = Répondre au reste sans jouer
course-next-question = Question suivante
course-alone = Juste moi
course-against-computer = L’ordinateur et moi
course-pupil = Élève
course-rival = Robot
course-complete = Tu as terminé l’activité.
course-review = Cette visite n’est pas enregistrée, car le cours a ouvert la page en simple consultation.
course-unreachable =
    Ton travail n’est pas enregistré, car cette page n’arrive pas à se connecter au cours. Retourne au cours pour la
    rouvrir.
course-elsewhere =
    Ton travail n’est plus enregistré ici, car tu as ouvert cette page dans un autre onglet ou une autre fenêtre.
    Continue là-bas, ou retourne au cours pour la rouvrir.
course-failed =
    Le cours n’a pas enregistré ton dernier travail. Vérifie ta connexion et appuie sur « Réessayer ». Si cela ne suffit
    pas, rouvre cette page plus tard depuis le cours, dans ce même navigateur.
course-retry = Réessayer
course-saved = Ton travail est enregistré.

plain-keys = Avance et recule avec les flèches bas et haut.
plain-cut = Cet aperçu s’arrête au coup { $move }. La suite est dans le tableau ci-dessous.
plain-real-die =
    Pour jouer tout de suite, prends { $dice ->
        [one] un vrai dé
       *[other] deux vrais dés
    } et un pion par joueur, et suis les règles ci-dessous.
