problem-cards-without-deck = Ce jeu n’a pas de pioche de questions : il n’y a pas de cartes à imprimer.
problem-cards-without-deck-advice = Ajoutez des questions au jeu. Celles de ses cases sont sur l’affiche.
problem-copies-count = Un lot de cette fiche peut compter de 1 à { $most } fiches, pas { $asked }.
problem-copies-all =
    Il n’existe que { $found ->
        [one] { $found } fiche
       *[other] { $found } fiches différentes
    } avec les mêmes événements et à peu près autant de lancers : c’est le nombre créé, et non { $asked }.
problem-copies-found =
    On n’a trouvé que { $found ->
        [one] { $found } fiche
       *[other] { $found } fiches différentes
    } avec les mêmes événements et à peu près autant de lancers : c’est le nombre créé, et non { $asked }.
problem-copies-advice = Un scénario avec plus de lancers, ou moins d’événements à montrer, en permet davantage.

problem-sheets-count =
    Une affiche peut compter de 1 à { $most } lignes et de 1 à { $most } colonnes de feuilles, pas { $rows } ×
    { $columns }.
problem-sheets-wasted =
    Le plateau serait aussi grand avec moins de feuilles : { $rows } × { $columns } (lignes × colonnes).
problem-words-listed =
    { $count ->
        [one] Le texte de { $count } case n’y tient pas : il est dans la liste des textes de l’affiche.
       *[other] Les textes de { $count } cases n’y tiennent pas : ils sont dans la liste des textes de l’affiche.
    }
problem-words-listed-paper-advice = Tous tiennent si vous l’imprimez sur du papier A3, ou sur plusieurs feuilles.
problem-words-listed-sheets-advice = Tous tiennent si vous l’imprimez sur { $rows } × { $columns } feuilles.
problem-words-listed-advice =
    Raccourcissez les textes. Un papier plus grand, ou davantage de feuilles, peut aussi aider.
problem-page-is-for-paper =
    { $name } est une affiche, une fiche d’exercices ou des cartes que snakes a créées pour l’impression. Un tel fichier
    ne contient pas son jeu.
problem-page-is-for-paper-advice = Prenez plutôt la « Page de jeu » : elle seule contient le jeu.

problem-homework-without-answers = Un devoir demande une partie libre qui pose des questions ayant une bonne réponse.
problem-homework-without-answers-advice =
    Donnez leurs réponses aux questions, choisissez des règles qui les posent, et activez la partie libre.
