## Repairing a scenario

problem-repair-changed = Dans le scénario { $scenario }, le lancer { $number } est maintenant { $new }, et non { $old }.
problem-repair-added = Dans le scénario { $scenario }, le lancer { $number } est nouveau : c’est { $new }.
problem-repair-dropped = Dans le scénario { $scenario }, l’ancien lancer { $number } est supprimé : c’était { $old }.
problem-repair-moved = Dans le scénario { $scenario }, { $player } commence maintenant sur { $new }.
problem-repair-new-tape = Dans le scénario { $scenario }, les lancers sont maintenant { $rolls }.
problem-repair-refreshed = Le scénario { $scenario } attend maintenant le résultat que donnent ses lancers.
problem-repair-not-nearest =
    Pour le scénario { $scenario }, la recherche a atteint sa limite : moins de changements suffiraient peut-être.
problem-repair-impossible = Le scénario { $scenario } ne peut pas montrer { $event }. { $why }
problem-repair-impossible-advice = Changez le plateau ou les règles, ou retirez cela de ce que montre le scénario.
problem-repair-wrong-order =
    Le scénario { $scenario } ne peut pas montrer { $event } dans l’ordre indiqué, après { $earlier }.
problem-repair-wrong-order-advice = Mettez-les dans un autre ordre, ou dans deux scénarios.
problem-repair-gave-up =
    La recherche s’est arrêtée avant que le scénario { $scenario } ne montre { $events }, mais c’est peut-être possible.
problem-repair-gave-up-advice =
    Divisez le scénario en scénarios plus courts, ou placez ses pions plus près de ce qu’il montre.
problem-why-no-ladder = Il n’y a pas d’échelle.
problem-why-no-snake = Il n’y a pas de serpent.
problem-why-bare-board = Il n’y a ni échelle ni serpent.
problem-why-none-meet = Aucune échelle ni aucun serpent ne finit là où une autre liaison commence.
problem-why-no-chaining = Avec ces règles, un coup prend au plus une échelle ou un serpent.
problem-why-chaining = Avec ces règles, un pion enchaîne les échelles et les serpents.
problem-why-one-player = Il n’y a qu’un joueur.
problem-why-no-six = Aucun lancer n’est un seul dé qui montre 6.
problem-why-extra-rolls = Avec ces règles, certains lancers font rejouer.
problem-why-no-extra-rolls = Avec ces règles, aucun lancer ne fait rejouer.
problem-why-no-penalty = Avec ces règles, la troisième fois de suite se joue comme les autres.
problem-why-free-entry = Avec ces règles, tout lancer fait entrer sur le plateau.
problem-why-no-step = Aucune case ne fait avancer ou reculer un pion.
problem-why-no-miss = Aucune case ne fait passer un tour.
problem-why-no-extra = Aucune case ne fait rejouer.
problem-why-no-questions = Aucune case ne pose de question.
problem-why-out-of-reach = Aucun pion ne peut parvenir à un coup qui le montre.
