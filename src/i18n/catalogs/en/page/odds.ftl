## The odds: figures

# How a percentage is written.
odds-percent = { $number }%
# A chance that would round to 0% or to 100%, but is neither.
odds-percent-under = under { $percent }
odds-percent-over = over { $percent }
# In a table, for a mean that has no end.
odds-infinite = infinite

## The odds: the headlines. A turn is one player's go. A match is a game for all the players.

odds-heading = The odds
odds-method = These figures are computed from the rules, not simulated, for random rolls from the start.
odds-turn-is-a-roll = Under these rules, a turn is one roll.
odds-turn-can-be-missed = A turn is all of one player's rolls until the die passes, and a missed turn counts as one too.
odds-turn-has-rolls = A turn is all of one player's rolls until the die passes, so there are more rolls than turns.
odds-finish-heading = Chance to finish
odds-finish = One token finishes in { $chance } of games.
# $squares is a list, such as "7 to 9 and 12".
odds-trapped = In { $chance } it is trapped for ever, on { $squares }.
# $square is the lowest of too many squares to list.
odds-trapped-from = In { $chance } it is trapped for ever, on squares from { $square } up.
odds-mean-heading = Mean
# $turns and $rolls mostly have decimals, as in 39.23.
odds-mean = One token takes { $turns } turns on average to finish.
odds-mean-with-rolls = One token takes { $turns } turns, or { $rolls } rolls, on average to finish.
odds-median-heading = Median
odds-median =
    Half of one token's games are over within { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }.
odds-mode =
    The likeliest length is { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }.
odds-shortest-heading = Shortest game
odds-shortest =
    One token needs at least { $rolls ->
        [one] { $rolls } roll
       *[other] { $rolls } rolls
    }.
# $example is a list of rolls.
odds-shortest-with-example =
    One token needs at least { $rolls ->
        [one] { $rolls } roll
       *[other] { $rolls } rolls
    }, such as { $example }.
odds-win-heading = Chance to win
# $first and $name are players' names, of any gender. The second sentence is said for each player.
odds-win = { $first } goes first.
odds-win-share = { $name } wins { $chance } of matches.
odds-win-rest = In the rest, every token is trapped.
odds-match-heading = Whole match
# There are at least 2 players.
odds-match = A match of { $players } players lasts { $turns } turns on average, counting everyone's.
odds-questions-heading = Questions
odds-questions =
    A match asks { $questions ->
        [one] { $questions } question
       *[other] { $questions } questions
    } on average, counting everyone's.
# $right is a percentage.
odds-assumed = All these figures assume that { $right } of the answers are right.
odds-time-heading = Time to play
# The next three stand in large type.
odds-time-range = { $least } to { $most } minutes
odds-time-about =
    { $minutes ->
        [one] About { $minutes } minute
       *[other] About { $minutes } minutes
    }
odds-time-under =
    { $minutes ->
        [one] Under { $minutes } minute
       *[other] Under { $minutes } minutes
    }
odds-usual-range = Eight matches in ten take { $least } to { $most } turns.
odds-usual-one-length =
    A match usually takes { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }.
# One of the next three follows that. $seconds is usually 10.
odds-pace-range = At { $seconds } seconds a turn, that is { $least } to { $most } minutes.
odds-pace-about =
    At { $seconds } seconds a turn, that is about { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }.
odds-pace-under =
    At { $seconds } seconds a turn, that is under { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }.
odds-pace-questions = That is an average, which allows { $seconds } seconds for each question.

## The odds: in place of a figure

odds-none-cannot-be-won = There is no figure: the finish cannot be reached.
odds-none-can-be-trapped = There is no figure: a token can get trapped, so the mean is infinite.
odds-none-endless = There is no figure: a trapped token comes back for ever, so the mean is infinite.
odds-none-half-never-finish = There is no figure: no more than half of all games ever end.
odds-none-no-clear-peak = There is no figure: many lengths are equally likely, as far as can be computed.
odds-none-out-of-range = There is no figure: it needs numbers too large or too small to compute to 9 digits.
odds-none-too-few-matches-end = There is no figure: too many matches never end.
odds-none-too-long = There is no figure: games last too long to follow turn by turn.
odds-none-too-much-work = There is no figure: it would take too long to compute for this board.

## The odds: the chart of lengths

odds-length-heading = How long one token takes
# The two axes. Each has room for about 40 letters.
odds-length-axis = Turns for one token to finish
odds-length-share = Share of finishing games
# Labels on lines in the chart, with room for about 25 letters.
odds-length-mean = Mean { $turns }
odds-length-median = Median { $turns }
# Where some games never finish, and the chart leaves them out.
odds-length-median-shown = Median of these: { $turns }
odds-length-finishing-only = The chart shows only the games that finish: { $chance } of all.
odds-length-bar =
    Each bar covers { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }.
odds-length-beyond = The chance of finishing after turn { $turn } is { $chance }.
odds-as-table = The figures as a table
# The headings of that table. The last is the running total.
odds-length-turns = Turns
odds-length-chance = Chance
odds-length-total = Finished by then

## The odds: the heat map and its slider

odds-heat-heading = Where a token spends its turns
odds-heat-caption =
    The mean number of turns that one token begins on each square, per game. No turn begins on a blank square.
# At the dark end of the key to the shades, with room for about 7 letters.
odds-heat-more = more
odds-heat-square = Square
odds-heat-visits = Turns begun there
odds-heat-turns-left = Turns left from there
odds-slider = Slide to follow one token, turn by turn
# $turn can be any number, so no word may depend on it.
odds-slider-finished = After turn { $turn }, the chance that it has finished is { $chance }.
odds-slider-likeliest = Short of the finish, the likeliest square is { $square }, at { $chance }.
# Another square is just as likely.
odds-slider-likeliest-tied = Short of the finish, no square is likelier than { $square }, at { $chance }.
odds-slider-off-board = The chance that it is off the board is { $chance }.
odds-slider-caption = The chance that the token stands on each square, rounded. It cannot be on a blank square.
# A button that brings back the map of the whole game.
odds-slider-whole-game = Show the whole game

## The odds: the connections

odds-uses-heading = The connections that matter most
odds-uses-caption = How often one token takes each, on average per game, and the squares gained or lost that way.
# $times has decimals, as in 0.67.
odds-most-hit-snake =
    The most-hit snake runs from { $from } to { $to }. One token slides down it { $times } times a game on average.
odds-most-hit-snake-endless =
    The most-hit snake runs from { $from } to { $to }. A trapped token slides down it again and again.
odds-uses-connection = Connection
odds-uses-times = Uses
odds-uses-gained = Squares gained
odds-uses-ladder = Ladder { $from } to { $to }
odds-uses-snake = Snake { $from } to { $to }
