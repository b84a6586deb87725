## The editor

editor-name = Éditeur de plateaux
editor-window-title = { $title } – Éditeur de plateaux
editor-cannot-run =
    L’éditeur de plateaux ne peut pas fonctionner ici. Téléchargez ce fichier, ou demandez un lien, et ouvrez-le dans
    une version récente de Chrome, Edge, Firefox ou Safari, avec JavaScript et WebAssembly activés.
editor-private = Tout se passe sur cet appareil. Rien de ce que vous écrivez ou ouvrez n’est envoyé ailleurs.
editor-own-language = Langue de cet éditeur

editor-new = Nouveau
editor-open = Ouvrir
editor-undo = Annuler
editor-redo = Rétablir
editor-try = Essayer
editor-print = Imprimer
editor-save = Enregistrer

editor-close = Fermer
editor-cancel = Annuler
editor-working = Calcul en cours…
editor-stop = Arrêter
editor-stopped = Arrêté. Votre plateau n’a pas changé.
editor-too-slow =
    C’était trop long, le calcul a donc été arrêté. Votre plateau n’a pas changé, et vous pouvez toujours l’enregistrer.
editor-failed =
    Une erreur s’est produite dans l’éditeur. Votre plateau n’a pas changé, et vous pouvez toujours l’enregistrer.
editor-fix = Corriger
editor-needs-numbers = N’écrivez ici que des nombres.
editor-needs-whole-number = Écrivez ici un nombre entier.
editor-needs-number-between = Écrivez ici un nombre entier de { $least } à { $most }.

editor-start-heading = Commencer un nouveau plateau
editor-preset-empty-title = Plateau vide
editor-preset-empty = Dessinez le vôtre, ou laissez l’éditeur en composer un.
editor-preset-habits = Un petit plateau avec des textes et des questions sur ses cases.
editor-preset-quiz = Trente questions. Une bonne réponse valide le coup.
editor-preset-speaking = Des sujets de conversation, et des cases qui font avancer ou reculer.
editor-preset-classic = Cent cases, prêt à jouer.
editor-preset-chutes = Une disposition bien connue, avec les graphiques de ses probabilités.
editor-preset-lesson = Une courte leçon qui montre les règles pas à pas.
editor-paste-about =
    Une ligne par échelle ou serpent : sa case de début, sa case de fin et, si vous voulez, des textes pour ces deux
    cases.
editor-paste-list =
    Une simple liste convient aussi : un mot par ligne, ou une question et sa réponse dans deux colonnes.
editor-choose-file = Ouvrir une page enregistrée ou une feuille de calcul…
editor-drop = Déposez une page enregistrée, un fichier de jeu ou une feuille de calcul pour l’ouvrir.
editor-pasted = le texte collé
editor-opened = Voici le plateau que vous avez ouvert. « Annuler » ramène le précédent.
editor-list-spread =
    La liste n’indiquait aucun numéro de case : ses textes sont donc répartis sur un nouveau plateau. « Annuler » ramène
    le précédent.
editor-open-failed = Impossible d’ouvrir { $name }. Votre plateau n’a pas changé.
editor-paste-failed = Impossible de lire le texte collé comme un plateau. Votre plateau n’a pas changé.
editor-at-line = Ligne { $line } : { $problem }
editor-at-row = Ligne { $row } : { $problem }
editor-at-cell = Ligne { $row }, colonne { $column } : { $problem }
editor-drafts = Brouillons non enregistrés dans ce navigateur
editor-draft-undone = Version d’avant l’annulation, { $time }
editor-draft-synopsis = { $rows } × { $columns } · Questions : { $questions } · Images : { $pictures }
editor-draft-discard = Supprimer
editor-draft-discard-sure = Supprimer définitivement le brouillon « { $title } » ?
editor-resumed = Voici le brouillon sur lequel vous travailliez. Il n’est pas encore enregistré.
editor-other-drafts = Ce navigateur contient d’autres brouillons non enregistrés. Ils se trouvent sous « Nouveau ».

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

editor-show-board = Plateau
editor-questions = Questions
editor-cards-none = Il n’y a pas encore de questions. Ajoutez-en, et il faudra répondre juste pour valider un coup.
editor-cards-bring = Elles sont dans un document ou un tableur ? Collez-les sur cette page, ou appuyez sur Ouvrir.
editor-cards-find = Chercher une question
editor-cards-none-found = Aucune question ne contient ces mots.
editor-cards-unfinished = Il manque le texte ou la bonne réponse à ces questions : { $list }.
editor-card-add = Ajouter une question
editor-card-new = Nouvelle question
editor-card-text = Question
editor-card-answer = Bonne réponse
editor-card-wrong = Mauvaises réponses, une par ligne
editor-card-also = Autres réponses acceptées, une par ligne
editor-square-choices = Choix multiple et autres réponses
editor-card-chosen = Les joueurs choisissent parmi la bonne réponse et les mauvaises, présentées dans le désordre.
editor-card-typed =
    Si vous n’indiquez pas de mauvaises réponses, les joueurs tapent la réponse ou la disent à voix haute.
editor-card-judged = Si vous n’indiquez pas de bonne réponse, c’est la classe qui valide ce que dit le joueur.
editor-card-chosen-in-order = Les joueurs choisissent parmi la bonne réponse et les mauvaises, présentées dans votre ordre.
editor-card-keeps-order = Garder les choix dans mon ordre
editor-card-answer-place = Place de la bonne réponse
editor-card-answer-first = En premier
editor-card-answer-after = Après « { $choice } »
editor-card-exact = Exiger l’orthographe exacte, avec majuscules et accents
editor-card-within = Écart toléré pour un nombre
editor-card-explanation = Explication de la réponse, si vous le souhaitez
editor-card-accept-halves = Accepter aussi { $list } séparément
editor-card-try = Essayez une réponse, comme un joueur la taperait
editor-card-try-right = Juste.
editor-card-try-again = Presque. Le joueur a un autre essai, avec cet indice :
editor-card-try-wrong = Faux.
editor-card-place = Numéro
editor-card-up = Monter
editor-card-down = Descendre
editor-card-removed = Question { $number } supprimée : { $text }
editor-ask = Quand pose-t-on une question ?
editor-ask-landings = Sur chaque case
editor-ask-landings-about = Une mauvaise réponse annule le coup. Une bonne sauve d’un serpent.
editor-ask-connections = Seulement aux échelles et aux serpents
editor-ask-connections-about = Une bonne réponse fait monter à l’échelle, ou sauve du serpent.
editor-ask-never = Jamais
editor-ask-never-about = Seuls les dés décident.
editor-ask-own = Une case dont le texte a une réponse pose sa propre question.

editor-length-heading = Durée d’une partie
editor-length =
    Environ { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
editor-length-short = Moins d’une minute
editor-length-usual = La plupart des parties durent de { $least } à { $most } minutes, à { $seconds } secondes par tour.
editor-length-pace = En comptant { $seconds } secondes par tour.
editor-length-pace-asking =
    En comptant { $seconds } secondes par tour et { $question } secondes par question, si { $percent } réponses sur 100
    sont justes.
editor-length-asks =
    Une partie compte environ { $count ->
        [one] { $count } question
       *[other] { $count } questions
    }.
editor-length-endless = Elle peut ne jamais finir
editor-length-unknown = Trop longue pour être calculée
editor-minutes = Minutes disponibles
editor-fit = Ajuster à cette durée
editor-fit-offer = Le faire sur un plateau de { $rows } sur { $columns }
editor-needs-minutes = Indiquez combien de minutes une partie doit durer.
editor-another = Autre disposition
editor-laid-out = Les échelles et les serpents ont été redisposés.
editor-counts = Nombre d’échelles et de serpents
editor-counts-about = Pour la prochaine disposition. Laissez vide pour en garder autant qu’à présent.
editor-assume = Le rythme de votre classe
editor-assume-turn = Secondes par tour
editor-assume-question = Secondes en plus par question
editor-assume-right = Pourcentage de bonnes réponses
editor-ladders = Échelles
editor-snakes = Serpents

editor-game-heading = Plateau et joueurs
editor-rows = Lignes
editor-columns = Colonnes
editor-resize-connections =
    Sur un plateau qui finit à { $finish }, ces échelles et serpents ne tiendront pas : { $list }.
editor-resize-words = Sur un plateau qui finit à { $finish }, les textes de ces cases ne tiendront pas : { $list }.
editor-resize-actions = Sur un plateau qui finit à { $finish }, les actions de ces cases ne tiendront pas : { $list }.
editor-resize-offer = Recomposer en { $rows } sur { $columns }
editor-resized = Les échelles, les serpents et les textes sont restés sur les mêmes numéros.
editor-players = Joueurs
editor-player-name = Nom du joueur { $number }
editor-game-language = Langue du jeu
editor-intro = Introduction pour les joueurs

editor-rules-heading = Règles
editor-dice = Dés
editor-dice-one = Un dé
editor-dice-two = Deux dés
editor-overshoot = Quand un lancer dépasse l’arrivée
editor-overshoot-stay = Le pion ne bouge pas
editor-overshoot-bounce = Le pion recule du nombre de cases en trop
editor-overshoot-win = Le joueur gagne
editor-roll-again = Lancers qui font rejouer
editor-doubles = Doubles
editor-more-rules = Plus de règles
editor-third = Le troisième lancer de suite qui fait rejouer
editor-third-play = Il compte comme les autres
editor-third-void = Il ne compte pas
editor-third-undo = Il annule tout le tour
editor-third-restart = Il renvoie le pion au départ
editor-sides = Faces du dé
editor-faces = Nombres sur le dé
editor-start = D’où partent les pions
editor-start-off-board = Hors du plateau
editor-start-on-one = De la case 1
editor-enter-on = Lancers qui font entrer un pion sur le plateau (tous, si aucun n’est choisi)
editor-chain = Si une échelle ou un serpent finit là où une autre liaison commence, le pion continue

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

editor-preview = La page, telle que les joueurs la verront
editor-preview-about = C’est la vraie page. Jouer ici ne change rien.
editor-back = Retour au plateau
editor-share-heading = Enregistrer et partager
editor-kept-saved =
    Rien de nouveau à enregistrer. La page enregistrée est votre original : ouvrez-la ici pour la modifier de nouveau.
editor-kept-draft =
    Pas encore enregistré. Ce navigateur garde un brouillon pour l’instant, mais votre original est la page enregistrée.
editor-kept-nowhere =
    Pas encore enregistré, et ce navigateur ne peut pas garder de brouillon. Votre original est la page enregistrée.
editor-saved = Cherchez { $name } dans vos téléchargements.
editor-saved-whole =
    Cherchez { $name } dans vos téléchargements. C’est votre original : ouvrez-le ici pour le modifier de nouveau.
editor-saved-instead =
    La page n’a pas pu être créée : votre travail a été enregistré dans le fichier de jeu { $name }, qui s’ouvre ici.
editor-export-page = Page de jeu
editor-export-page-about = Envoyez-la en pièce jointe. Pour un iPhone ou un iPad, mettez-la en ligne et envoyez le lien.
editor-export-poster = Affiche
editor-export-poster-about = Ouvrez-la et imprimez-la, ou faites-en un PDF à envoyer.
editor-export-worksheet = Fiche d’exercices
editor-export-worksheet-about = Les scénarios à compléter, avec un corrigé. À imprimer.
editor-export-cards = Cartes-questions
editor-export-cards-about = Les questions à découper, avec les réponses à part. À imprimer.
editor-export-scorm = Paquet SCORM
editor-export-scorm-about =
    Déposez-le sur votre plateforme de cours, sans le décompresser. Réglez-y la note maximale sur 100, et faites compter
    la première tentative.
editor-export-svg = Dessin (SVG)
editor-export-svg-about = Le plateau seul, net à toutes les tailles, pour un document.
editor-export-game = Fichier de jeu
editor-export-game-about = Le jeu en texte brut, à envoyer à un autre auteur.
editor-export-more = Autres types de fichiers
editor-export-iframe = Code pour un site web
editor-export-iframe-about = Collez son texte dans votre site, et déposez la page à côté.
editor-export-matrix = Matrice de transition
editor-export-matrix-about = Les probabilités d’un tour en tableau, pour un tableur ou un programme.
