## The page

page-source-comment =
    Ceci est un jeu de plateau. Si vous voyez son code source, enregistrez le fichier et ouvrez-le dans un navigateur.
    Il fonctionne sans connexion.
page-without-script =
    Ceci est un aperçu. Pour le jeu complet, ouvre cette page dans un navigateur à jour, ou depuis un lien sur un
    téléphone.
button-roll = Lancer
button-back = Retour
button-forward = Avancer
button-reset = Au début
button-link = Lien vers ce coup
button-rules = Règles plus bas
button-odds = Probabilités
button-now = Revenir au dernier coup
label-positions = Positions
label-tape = Série
label-history = Historique
label-choices = À quoi jouer
label-scrolling-board = Le plateau, qui défile
label-row = Aller au coup { $move }
legend-from = Case quittée
legend-tentative = Case provisoire
legend-final = Case finale
history-hint =
    Chaque lancer ajoute une ligne ; choisis-en une pour aller à son coup. Les flèches gauche et droite reculent et
    avancent.
tape-used = Joués : { $used } sur { $all }
player-next = va jouer
player-missing = passe un tour
player-winner = a gagné
banner-winner = { $winner } a gagné !
status-tape-spent = Il n’y a plus de lancer : la démonstration se termine sans gagnant.
status-already-won = Il n’y a plus de lancer : { $winner } a gagné.
status-taken-back = Le coup { $move } est annulé ; c’est à { $next }.
status-nothing-to-take-back = Il n’y a aucun lancer à annuler.
status-nothing-to-play-again = Il n’y a aucun lancer à rejouer.
status-looking = Coup { $move } sur { $all }.
status-bad-link = Ce lien ne correspond pas à cette page.
status-link-copied = Le lien est copié.
status-link-shown = Le lien est prêt à copier.
status-link-local = Il ne marche que sur cet ordinateur.
status-link-part = Ajoute-le à la fin de l’adresse de cette page.

plain-keys = Avance et recule avec les flèches bas et haut.
plain-cut = Cet aperçu s’arrête au coup { $move }. La suite est dans le tableau ci-dessous.
plain-real-die =
    Pour jouer tout de suite, prends { $dice ->
        [one] un vrai dé
       *[other] deux vrais dés
    } et un pion par joueur, et suis les règles ci-dessous.

page-editor-opens-it = Pour modifier ce jeu, ouvrir ce fichier dans l’éditeur de snakes.
