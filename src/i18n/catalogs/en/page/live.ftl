## The live game, with a random die. Its players may be seven years old.

live-name = Live game
live-setup = random rolls
live-origin = Every roll is random.
live-opening = Press Roll to throw the die. { $next } goes first.
live-new-game = A new game! Press Back if you want the one before.
live-restored = Here is the game from before.
live-resumed = Here is your last game.
live-trapped = Nobody can reach the finish now, so the game is over.
# Above the Roll button.
live-whose-turn = Your turn, { $name }!
live-computer-turn = The computer rolls for { $name }.
live-computer-waits = Press Roll, and the computer plays for { $name }.
live-game-over = The game is over.
live-looking-back = Looking back at move { $move } of { $all }
live-tape-over = That was the last roll.
live-already-won = { $winner } has won! Press Play again for a new game.
# Above a list of the games that this browser has saved.
kept-heading = Your earlier games
# It unfolds the table of moves, and the button that makes a link.
more-heading = Moves and link
# Beside the title. At most 26 letters fit.
button-full-screen = Full screen
button-leave-full-screen = Leave full screen
button-again = Play again
button-resume = Go on with your last game
players-heading = Players
players-count = How many?
players-name = Name of player { $number }
# Beside a checkbox, and beside the name of a player that the computer plays.
players-computer = Computer
players-computer-label = Computer rolls for player { $number }
players-renamed = Player { $number } is now called { $name }.
players-name-taken = Each player needs a name of their own, so this one stays { $name }.
players-computer-on = The computer now rolls for { $name }.
players-computer-off = The computer no longer rolls for { $name }.
# For authors. Leave "scenarios" as it is.
keep-heading = Keep this game as a scenario
keep-help =
    To make a lesson of the rolls so far, paste this into the "scenarios" of a game file with the same number of players.
keep-label = This game as a scenario
keep-name = A game worth keeping

## Ending a game, and the switches under it. Keep those short.

button-end = End the game
button-play-on = Play on
live-ended = The game has ended here. Press Play on to take it up again.
# For screen readers: the players, with the best first.
podium-label = Final places
option-sound = Sound
option-read-aloud = Read aloud
# The class throws a real die, and taps what it showed.
option-own-die = Our own die
live-tap-face = Throw your die, and tap what it shows.

## Choosing the players. The figures' names are for screen readers.

players-ready = Ready!
players-figure = Choose a figure for player { $number }
figure-cat = Cat
figure-dog = Dog
figure-fox = Fox
figure-panda = Panda
figure-frog = Frog
figure-pig = Pig
figure-owl = Owl
figure-rabbit = Rabbit
figure-lion = Lion
figure-fish = Fish
figure-rocket = Rocket
figure-robot = Robot
figure-letter = Your letter
# On that button: the first letters of the alphabet.
figure-letter-sign = Ab
