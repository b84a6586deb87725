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

## The live game

live-name = Partie libre
live-setup = lancers au hasard
live-origin = Tous les lancers se font au hasard.
live-opening = Appuie sur Lancer pour jeter le dé. { $next } commence.
live-new-game = Nouvelle partie ! Appuie sur Retour si tu veux celle d’avant.
live-restored = Voici la partie d’avant.
live-resumed = Voici ta dernière partie.
live-trapped = Plus personne ne peut atteindre l’arrivée, donc la partie est finie.
live-whose-turn = À toi, { $name } !
live-computer-turn = L’ordinateur joue pour { $name }.
live-computer-waits = Appuie sur Lancer, et l’ordinateur joue pour { $name }.
live-game-over = La partie est finie.
live-looking-back = Tu revois le coup { $move } sur { $all }
live-tape-over = C’était le dernier lancer.
live-already-won = { $winner } a gagné ! Appuie sur « Nouvelle partie » pour rejouer.
kept-heading = Tes parties précédentes
more-heading = Coups et lien
button-full-screen = Plein écran
button-leave-full-screen = Quitter le plein écran
button-again = Nouvelle partie
button-resume = Continuer ta dernière partie

players-heading = Joueurs
players-count = Combien ?
players-name = Nom du joueur { $number }
players-computer = Ordinateur
players-computer-label = L’ordinateur joue pour le joueur { $number }
players-renamed = Le joueur { $number } s’appelle maintenant { $name }.
players-name-taken = Chaque joueur doit avoir son propre nom, donc le nom reste { $name }.
players-computer-on = L’ordinateur joue maintenant pour { $name }.
players-computer-off = L’ordinateur ne joue plus pour { $name }.

keep-heading = Garder cette partie comme scénario
keep-help =
    Pour faire une leçon de ces lancers, collez ceci dans "scenarios" d’un fichier de jeu ayant le même nombre de
    joueurs.
keep-label = Cette partie comme scénario
keep-name = Une partie à garder

## Words on squares

words-heading = Textes des cases
words-answer = Réponse :
words-hint = Choisis une case pour lire son texte.
button-reveal = Voir la réponse

question-whose = Ta question, { $name } !
question-field = Écris ta réponse
question-check = Vérifier
question-right = C’est juste
question-wrong = Pas tout à fait
question-go-on = C’est fait
question-response = Ta réponse :
question-last-try = Tu n’étais pas loin la dernière fois. Essaie encore une fois.
question-correction = La bonne réponse est : { $answer }.
question-reopened = Revoici la question. Appuie encore sur Retour pour annuler le lancer.
question-marks = { $right } sur { $total }
question-marks-label = Bonnes réponses
question-list-heading = Questions
question-missed-heading = Questions à revoir ({ $count })
question-missed-with = { $name } a répondu : { $response }
question-missed-by = Erreur de { $name }
question-print = Imprimer cette liste
