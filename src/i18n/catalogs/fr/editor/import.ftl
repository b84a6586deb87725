editor-import-paste = Ou collez une liste, vos questions ou un plateau, depuis un document ou un tableur
editor-import-look = Voir le résultat
editor-import-example-item-1 = Cite trois fruits.
editor-import-example-item-2 = Qu’as-tu fait aujourd’hui ?
editor-import-example-question-1 = Que fabriquent les abeilles ?
editor-import-example-answer-1 = Du miel
editor-import-example-question-2 = Combien font 7 × 8 ?
editor-import-example-ladder = Tu aides un ami
editor-import-example-snake = Tu jettes un papier par terre

editor-import-heading = Est-ce bien ce que vous vouliez ?
editor-import-shape = Le lire comme
editor-import-list = Une liste
editor-import-questions = Des questions
editor-import-board = Un plateau
editor-import-use = L’utiliser pour
editor-import-new = Créer un nouveau plateau
editor-import-add-items = Ajouter les éléments à mon plateau
editor-import-add-from = Écrire les éléments à partir de la case { $square }
editor-import-add-cards = Ajouter les questions à mon plateau
editor-import-stays = Les joueurs et les règles ne changent pas.
editor-import-covers =
    Cela remplace le texte de { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }.
editor-import-accept = Utiliser
editor-import-source = Votre original
editor-import-more = Afficher la suite (encore { $number })
editor-import-marked = À vérifier : { $number }
editor-import-pictures = Choisir ses images…
editor-import-as-one = Coller en un seul texte
editor-import-inherited = Ces lignes n’ont pas d’en-tête et reprennent donc les colonnes de votre dernière feuille.
editor-import-column = Contenu de la colonne { $column }
editor-import-has-header = Avec une ligne d’en-tête
editor-import-in-column = Colonne { $column } : { $problem }
editor-import-made = Le résultat ({ $number })
editor-import-question = Question
editor-import-answer = Bonne réponse
editor-import-choice = Choix
editor-import-wrong = Mauvaise réponse
editor-import-also = Aussi accepté
editor-import-explanation = Explication
editor-import-picture = Image
editor-import-unused = Non utilisée
editor-import-from = Case de départ
editor-import-to = Case d’arrivée
editor-import-bottom = Case du bas
editor-import-top = Case du haut
editor-import-end-words = Texte à l’arrivée
editor-import-kind = Type
editor-import-choices = Tous les choix
editor-import-square = Case
editor-import-words = Texte
editor-import-effect = Effet
editor-import-in-deck = Une carte de la pioche
editor-import-back = Recule de { $count }
editor-import-forward = Avance de { $count }
editor-import-to-start = Retour au départ
editor-import-miss-turn = Passe ton tour
editor-import-roll-again = Rejoue

editor-import-added-items =
    { $count ->
        [one] { $count } élément a été écrit
       *[other] { $count } éléments ont été écrits
    } sur votre plateau.
editor-import-added-cards =
    { $count ->
        [one] { $count } nouvelle question a été ajoutée
       *[other] { $count } nouvelles questions ont été ajoutées
    } à votre pioche.
editor-import-no-room =
    La liste a { $count } éléments, et il y a de la place pour { $room }. Créez un nouveau plateau, ou ajoutez d’abord
    des lignes au vôtre.
