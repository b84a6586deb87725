## Problems

problem-board-rows = Un plateau a de 1 à { $most } lignes, pas { $given }.
problem-board-columns = Un plateau a de 1 à { $most } colonnes, pas { $given }.
problem-board-too-small = Un plateau doit avoir au moins 2 cases, pas 1.

problem-ladder-off-board = L’échelle de { $from } à { $to } ne tient pas : { $square } est hors du plateau.
problem-snake-off-board = Le serpent de { $from } à { $to } ne tient pas : { $square } est hors du plateau.
problem-off-board-advice = La première case est la 1.
problem-ladder-past-finish = L’échelle de { $from } à { $to } ne tient pas : { $square } dépasse l’arrivée, { $finish }.
problem-snake-past-finish = Le serpent de { $from } à { $to } ne tient pas : { $square } dépasse l’arrivée, { $finish }.
problem-past-finish-advice = Choisissez une case du plateau, ou ajoutez des lignes ou des colonnes.
problem-ladder-goes-nowhere = L’échelle de { $from } à { $to } finit là où elle commence.
problem-snake-goes-nowhere = Le serpent de { $from } à { $to } finit là où il commence.
problem-goes-nowhere-advice = Changez une extrémité, ou supprimez cette liaison.
problem-ladder-goes-down = L’échelle de { $from } à { $to } descend.
problem-snake-goes-up = Le serpent de { $from } à { $to } monte.
problem-snake-on-finish = Le serpent de { $from } à { $to } commence sur l’arrivée.
problem-snake-on-finish-advice = Un pion qui y arrive a gagné : faites commencer le serpent sur une case précédente.
problem-snake-ends-off-board =
    Le serpent de { $from } à { $to } finit hors du plateau, mais les pions partent de la case 1.
problem-snake-ends-off-board-advice = Faites-le finir sur 1, ou faites commencer les pions hors du plateau.
problem-shared-start = Deux liaisons commencent sur { $square }.
problem-shared-start-advice = D’une case part au plus une échelle ou un serpent : déplacez ou supprimez une liaison.
problem-chain-loop = Avec les enchaînements, un pion tournerait sans fin dans la boucle { $squares }.
problem-chain-too-long = Un enchaînement a au plus { $most } liaisons, mais celui-ci continue : { $squares }.
problem-chain-advice = Déplacez une de ces extrémités, ou désactivez les enchaînements.

problem-words-off-board = La case { $square } a un texte, mais le plateau va de 1 à { $finish }.
problem-words-off-board-advice = Déplacez ou supprimez ce texte, ou ajoutez des lignes ou des colonnes.
problem-words-differ = La case { $square } a deux textes différents.
problem-words-too-long = Le texte de la case { $square } peut avoir jusqu’à { $most } caractères, pas { $count }.
problem-answer-too-long = La réponse de la case { $square } peut avoir jusqu’à { $most } caractères, pas { $count }.
problem-answer-without-question = La case { $square } a une réponse, mais pas de question.
problem-answer-without-question-advice = Écrivez le texte de la case, ou supprimez la réponse.

problem-player-count = Un jeu a de 1 à { $most } joueurs, pas { $given }.
problem-name-empty = Chaque joueur doit avoir un nom.
problem-name-too-long = Le nom d’un joueur a de 1 à { $most } caractères, pas { $given }.
problem-name-twice = Le nom { $name } est donné deux fois.
problem-name-twice-advice = Donnez à chaque joueur son propre nom.
problem-no-such-player = Aucun joueur ne s’appelle { $name }.
problem-no-such-player-advice = Modifiez le scénario qui nomme ce joueur, ou ajoutez de nouveau le joueur.

problem-die-faces = Un dé a de 1 à { $most } faces, pas { $given }.
problem-face-range = Une face porte un nombre de 1 à { $most }, pas { $given }.
problem-doubles-with-one-die = On ne peut pas faire de double avec un seul dé.
problem-doubles-with-one-die-advice = Jouez avec deux dés, ou choisissez une autre règle pour rejouer.
problem-roll-again-impossible = Un lancer de { $roll } est impossible, donc il ne peut pas faire rejouer.
problem-enter-impossible =
    Un lancer de { $roll } est impossible, donc il ne peut faire entrer aucun pion sur le plateau.
problem-impossible-roll-advice = Changez cette règle, ou les dés.
problem-every-roll-again = Tous les lancers font rejouer, donc le tour ne passerait jamais.
problem-every-roll-again-advice = Laissez au moins un lancer qui termine le tour.
problem-enter-from-one =
    Les pions partent de la case 1, donc ils n’ont besoin d’aucun lancer pour entrer sur le plateau.
problem-enter-from-one-advice =
    Faites commencer les pions hors du plateau, ou laissez-les entrer avec n’importe quel lancer.
problem-bounce-off-board =
    Un lancer de { $roll } pourrait faire reculer un pion hors d’un plateau dont l’arrivée est { $finish }.
problem-bounce-off-board-advice =
    Prenez un plateau plus grand ou un dé plus petit, ou une autre règle pour le dépassement de l’arrivée.

problem-scenario-count = Un jeu a au plus { $most } scénarios, pas { $given }.
problem-too-many-rolls = Les scénarios ont en tout plus de { $most } lancers, la limite.
problem-roll-needs-one-face = Avec un dé, un lancer a un seul nombre.
problem-roll-needs-two-faces = Avec deux dés, un lancer a deux nombres.
problem-face-not-on-die = { $face } n’est pas sur un dé aux faces { $faces }.
problem-rolls-advice = Changez les lancers du scénario, ou les dés.
problem-place-off-board = { $square } est hors du plateau, dont l’arrivée est { $finish }.
problem-staged-past-finish = Impossible d’y placer un pion : { $square } dépasse l’arrivée, { $finish }.
problem-staged-on-finish = Impossible de placer un pion sur l’arrivée : il aurait déjà gagné.
problem-staged-on-zero = Les pions partent de la case 1, donc il n’y a pas de case 0.
problem-staged-advice = Choisissez une case de { $first } à { $last }.
problem-practice-without-scenarios =
    L’entraînement porte sur les scénarios, et ce jeu n’en a pas : sa page ne le proposera donc pas.
problem-worksheet-without-scenarios = Une fiche d’exercices est faite de scénarios, et ce jeu n’en a pas.
problem-worksheet-without-scenarios-advice = Ajoutez un scénario sous « Leçons ».

problem-game-too-large = En fichier, ce jeu ferait { $megabytes } Mo, trop pour être rouvert.
problem-page-too-large = Cette page ferait { $megabytes } Mo, trop pour être rouverte.
problem-size-advice = Raccourcissez les textes les plus longs, ou utilisez moins de scénarios.
problem-too-large-to-mail =
    Cette page fait { $megabytes } Mo, peut-être trop pour un e-mail : beaucoup de serveurs s’arrêtent à { $most } Mo.
problem-too-large-to-mail-advice = Envoyez un lien, ou raccourcissez ses textes et ses scénarios.
problem-file-empty = Il n’y a rien dedans.
problem-page-without-game =
    Il ne contient aucun jeu. Une affiche, une fiche d’exercices ou une image ne peut pas être rouverte : ouvrez la
    « Page à jouer » ou le fichier de jeu.

## What a move can show

problem-event-pass = un passage sur une échelle ou un serpent sans s’y arrêter
problem-event-overshoot = un lancer qui dépasse l’arrivée
problem-event-exact = une arrivée pile
problem-event-climb = une montée à l’échelle
problem-event-slide = une glissade sur un serpent
problem-event-chain = un enchaînement d’échelles ou de serpents
problem-event-no-chain = une seule échelle ou un seul serpent par coup
problem-event-endpoint = un arrêt en haut d’une échelle ou sur la queue d’un serpent
problem-event-waiting = une attente pour entrer sur le plateau
problem-event-penalty = la pénalité de la troisième fois de suite
problem-event-share = deux pions sur une case
problem-event-six = un six qui ne fait pas rejouer
problem-event-again = un lancer en plus
problem-event-win = une victoire
problem-event-with-keyword = "{ $keyword }" ({ $name })

## What only playing shows

problem-cannot-be-won =
    Impossible de gagner sur ce plateau : on ne peut pas atteindre l’arrivée, { $finish }, depuis { $squares }.
problem-live-game-cannot-be-won =
    Impossible de gagner une partie libre sur ce plateau : on ne peut pas atteindre l’arrivée, { $finish }, depuis
    { $squares }.
problem-can-be-trapped =
    Un pion peut rester bloqué pour toujours : on ne peut pas atteindre l’arrivée, { $finish }, depuis { $squares }.
problem-trapped-advice =
    Cherchez une suite de serpents qu’aucun lancer ne peut sauter, ou une arrivée qu’aucun lancer n’atteint pile.
problem-trapped-by-overshoot-advice =
    Le plus petit lancer, { $roll }, dépasse l’arrivée depuis { $square }. Faites gagner un lancer qui dépasse
    l’arrivée.
problem-nothing-to-play = Cette page n’aurait rien à jouer : ni scénario ni partie libre.
problem-nothing-to-play-advice = Ajoutez un scénario, ou activez la partie libre.
problem-idle-rolls =
    Dans le scénario { $scenario }, { $player } gagne au coup { $number }, ce qui laisse { $left ->
        [one] { $left } lancer
       *[other] { $left } lancers
    } dans la série.
problem-idle-rolls-advice = Arrêtez la série à la victoire.
problem-point-lost = Le scénario { $scenario } ne montre plus ceci : { $events }.
problem-point-without-rolls =
    Le scénario { $scenario } n’a pas encore de lancers, donc il ne montre pas ceci : { $events }.
problem-point-lost-advice = La réparation trouve les lancers les plus proches qui le montrent.
problem-claims-stale = Le scénario { $scenario } ne donne plus le résultat qu’il attend.
problem-claims-stale-advice = Si le changement est voulu, la réparation le met à jour.
