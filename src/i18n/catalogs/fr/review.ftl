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
problem-event-step = une case qui fait avancer ou reculer
problem-event-miss = un tour passé
problem-event-extra = une case qui fait rejouer
problem-event-right = une bonne réponse
problem-event-wrong = une mauvaise réponse
problem-event = { $name }
problem-event-with-keyword = "{ $keyword }" ({ $name })

## What only playing shows

problem-cannot-be-won =
    Impossible de gagner sur ce plateau : on ne peut pas atteindre l’arrivée, { $finish }, depuis { $squares }.
problem-live-game-cannot-be-won =
    Impossible de gagner une partie libre sur ce plateau : on ne peut pas atteindre l’arrivée, { $finish }, depuis
    { $squares }.
problem-live-game-cannot-be-won-advice = Ou donnez à la page un scénario à la place de la partie libre.
problem-can-be-trapped =
    Un pion peut rester bloqué pour toujours : on ne peut pas atteindre l’arrivée, { $finish }, depuis { $squares }.
problem-trapped-advice =
    Cherchez une suite de serpents qu’aucun lancer ne peut sauter, ou une arrivée qu’aucun lancer n’atteint pile.
problem-trapped-by-overshoot-advice =
    Le plus petit lancer, { $roll }, dépasse l’arrivée depuis { $square }. Laissez gagner un pion qui dépasse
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
problem-claims-stale = Le scénario { $scenario } ne donne plus le résultat qu’il attend : { $differences }.
problem-claims-stale-advice = Si le changement est voulu, mettez à jour le résultat attendu.
problem-claims-stale-too-advice = La réparation met aussi cela à jour.
problem-claims-keep-point-advice = Pour garder son intérêt, listez les événements qu’il montre, puis réparez-le.
problem-claims = { $others } ; { $last }
problem-claim-move = le coup { $number } mène { $player } sur { $is }, pas sur { $was }
problem-claim-length =
    il a { $is ->
        [one] { $is } coup
       *[other] { $is } coups
    }, pas { $was }
problem-claim-end = { $player } finit sur { $is }, pas sur { $was }
problem-claim-end-after = { $player } finit sur { $is }, pas sur { $was } (coup { $number })
problem-claim-next = à jouer après le coup { $number } : { $is } (attendu : { $was })
problem-claim-winner = victoire après le coup { $number } : { $is } (attendu : { $was })
problem-claim-nobody = personne

problem-few-choices =
    Il y a trop peu de réponses différentes pour { $count } choix, donc ces questions en ont moins : { $list }.
