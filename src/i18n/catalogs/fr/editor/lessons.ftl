editor-lessons-heading = Leçons
editor-lessons-about =
    Un scénario est une série de lancers fixés d’avance, qui montre une notion à la classe, toujours de la même façon.
editor-scenario-add = Ajouter un scénario
editor-scenario-remove = Supprimer ce scénario
editor-scenario-gone = Ce scénario n’existe plus.
editor-scenario-name = Nom
editor-scenario-shows = Ce qu’il doit montrer, dans l’ordre
editor-scenario-show-more = Ajouter un élément à montrer…
editor-scenario-show-less = Supprimer : { $event }
editor-scenario-rolls = Lancers, par exemple 3 1 4
editor-scenario-pairs = Lancers, par exemple 3+1 2+2
editor-scenario-wrong = Ajoutez un x après un lancer si la réponse à sa question est fausse, par exemple 4x.
editor-needs-pairs = Avec deux dés, chaque lancer a deux nombres, par exemple 3+1.
editor-move = { $name } fait { $roll } : de { $from } à { $to }.
editor-scenario-more = Note et cases de départ
editor-scenario-note = Note pour la classe
editor-scenario-first = Qui lance en premier
editor-scenario-start = Cases de départ (vide pour le départ habituel)
editor-repair = Réparer les scénarios
editor-unmended-offer =
    { $count ->
        [one] Supprimer ce scénario
       *[other] Supprimer ces scénarios
    }
editor-scenarios-misfit = Les scénarios ont des lancers, des cases ou des joueurs que ce changement supprimerait.
editor-scenarios-misfit-offer = Changer et réparer les scénarios
editor-page = Ce que propose la page
editor-page-live = Une partie à jouer, avec des lancers au hasard
editor-page-practice = Entraînement : prévoir chaque coup d’un scénario
editor-page-odds = Graphiques des probabilités du plateau
