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
