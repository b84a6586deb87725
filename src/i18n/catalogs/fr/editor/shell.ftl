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
