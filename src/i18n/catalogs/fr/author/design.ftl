## Laying out a board

problem-design-length = La durée doit être supérieure à 0, et d’au plus { $most } tours.
problem-design-size =
    On peut composer un plateau de 2 à { $squares } cases, sur au plus { $side } lignes et { $side } colonnes.
problem-design-too-many =
    Sur ce plateau, le nombre total d’échelles et de serpents est d’au plus { $most }, pas { $asked }.
problem-design-too-many-advice = Demandez-en moins, ou un plateau plus grand.
problem-design-too-many-words = { $worded } cases ont un texte ou une image, et ce plateau n’en a que { $squares }.
problem-design-too-many-words-advice = Choisissez un plateau plus grand, ou supprimez des textes ou des images.
problem-design-bounce = Un lancer de { $roll } pourrait faire reculer un pion hors d’un plateau de { $squares } cases.
problem-design-bounce-advice = Choisissez un plateau plus grand, un dé plus petit ou une autre règle pour l’arrivée.
problem-design-too-much-work = Ce plateau est trop grand pour être composé avec ces dés.
problem-design-too-much-work-advice = Choisissez un plateau plus petit, ou des dés avec moins de faces.
problem-design-trapped = Avec ces règles, un pion pourrait rester bloqué pour toujours dans chaque disposition essayée.
problem-design-trapped-advice = Laissez gagner un pion qui dépasse l’arrivée, ou prenez un dé qui peut faire 1.
problem-design-fewer =
    Les échelles et les serpents encombreraient ce plateau : il y en a donc maintenant { $new }, et non { $old }.
problem-design-turns-out-of-reach =
    Aucune disposition trouvée où un pion met { $target ->
        [one] { $target } tour
       *[other] { $target } tours
    }. Dans celles trouvées, il en met de { $least } à { $most }.
problem-design-minutes-out-of-reach =
    Aucune disposition trouvée où une partie dure { $target ->
        [one] { $target } minute
       *[other] { $target } minutes
    }. Dans celles trouvées, elle dure de { $least } à { $most } min.
problem-design-shorter-advice =
    Pour une partie plus courte, choisissez un plateau plus petit, plus d’échelles ou moins de serpents.
problem-design-longer-advice =
    Pour une partie plus longue, choisissez un plateau plus grand, plus de serpents ou moins d’échelles.
problem-design-finer-advice = Davantage d’échelles et de serpents permettent un réglage plus fin.
problem-design-action-off = L’action de la case { $square } ne tient pas sur un plateau qui finit à { $finish }.
problem-design-action-off-advice = Choisissez un plateau plus grand, ou déplacez cette action.

problem-design-already = Le jeu a déjà cette durée : rien n’a été changé.
problem-design-afresh = Aucun petit changement ne donne cette durée : les échelles et les serpents ont été redisposés.
problem-design-ladder-moved = L’échelle de { $from } à { $to } va maintenant de { $start } à { $end }.
problem-design-snake-moved = Le serpent de { $from } à { $to } va maintenant de { $start } à { $end }.
problem-design-words-followed = Les textes de ces cases ont suivi leurs échelles et serpents : { $moves }.
problem-design-way = de { $from } à { $to }
problem-design-words-displaced = Ces textes n’ont pas pu rester sur leurs cases et ont été déplacés : { $moves }.
problem-design-words-way = « { $words } » de { $from } à { $to }
problem-design-words-parted = Plus aucune échelle ni aucun serpent ne relie ces textes : { $pairs }.
problem-design-words-pair = « { $cause } » sur { $from } et « { $effect } » sur { $to }
problem-design-words-parted-advice =
    Pour les garder ensemble, choisissez un plateau plus grand, ou plus d’échelles et de serpents.
