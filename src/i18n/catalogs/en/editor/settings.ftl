## The editor: how long a game takes

editor-length-heading = How long a game takes
editor-length =
    { $minutes ->
        [one] About { $minutes } minute
       *[other] About { $minutes } minutes
    }
editor-length-short = Under a minute
# Eight games in ten end within this range. $most is at least 2.
editor-length-usual = Most games take { $least } to { $most } minutes, at { $seconds } seconds a turn.
editor-length-pace = That is at { $seconds } seconds a turn.
# $seconds and $question are numbers of seconds.
editor-length-pace-asking =
    That is at { $seconds } seconds a turn and { $question } a question, if { $percent } in 100 answers are right.
# All players' questions together, until one wins.
editor-length-asks =
    { $count ->
        [one] A game asks about { $count } question.
       *[other] A game asks about { $count } questions.
    }
editor-length-endless = It may never end
editor-length-unknown = Too long to work out
editor-minutes = Minutes you have
# A button: lays out the ladders and snakes so that a game takes that many minutes.
editor-fit = Make it last that long
# A button, when a game cannot be made that long or that short on a board of this size.
editor-fit-offer = Do it on a board of { $rows } by { $columns }
editor-needs-minutes = Write how many minutes a game should last.
# A button: other places for the ladders and snakes.
editor-another = Another layout
editor-laid-out = The ladders and snakes have been laid out afresh.
editor-counts = How many ladders and snakes
editor-counts-about = For the next layout. Leave these empty to keep as many as there are now.
# Over the three fields below, on which the length depends.
editor-assume = How fast your class plays
editor-assume-turn = Seconds for a turn
editor-assume-question = Seconds more for a question
editor-assume-right = Right answers out of 100
editor-ladders = Ladders
editor-snakes = Snakes

## The editor: the game

editor-game-heading = Board and players
editor-rows = Rows
editor-columns = Columns
# $finish is the number of the last square, and $list is such as "28→84, 36→44".
editor-resize-connections = On a board that ends at { $finish }, these ladders and snakes will not fit: { $list }.
editor-resize-words = On a board that ends at { $finish }, the words on these squares will not fit: { $list }.
editor-resize-actions = On a board that ends at { $finish }, what these squares do will not fit: { $list }.
editor-resize-offer = Lay it out afresh on { $rows } by { $columns }
# After a change of size, above the offer to lay the board out afresh.
editor-resized = The ladders, snakes and words are still on the same numbers.
editor-players = Players
editor-player-name = Name of player { $number }
editor-game-language = Language of the game
editor-intro = Introduction for the players

## The editor: the rules

editor-rules-heading = Rules
editor-dice = Dice
editor-dice-one = One die
editor-dice-two = Two dice
editor-overshoot = When a roll goes past the finish
editor-overshoot-stay = The token stays where it is
editor-overshoot-bounce = The token bounces back
editor-overshoot-win = The player wins
# Over a row of numbers to tick.
editor-roll-again = Rolls that earn another roll
# Both dice show the same.
editor-doubles = Doubles
editor-more-rules = More rules
editor-third = The third roll in a row to earn another
editor-third-play = It counts like any other
editor-third-void = It does not count
editor-third-undo = It undoes the whole turn
editor-third-restart = It sends the token back to the start
editor-sides = Sides of the die
editor-faces = Numbers on the die
editor-start = Where tokens start
editor-start-off-board = Off the board
editor-start-on-one = On square 1
editor-enter-on = Rolls that let a token onto the board (any, if none is chosen)
editor-chain = If a ladder or snake ends where another starts, the token goes on
