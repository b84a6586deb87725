## The poster: a paper board, with rules for children who play at a table

# Shown on the screen only.
poster-print-hint = Print this page, or save it as a PDF. The board grows to fill the paper that you choose.
poster-large-hint = On A3 paper, more of the words fit on their squares.
poster-cards-hint = The question cards are printed separately.
poster-rules-heading = How to play
# Around the board, each under a small picture: two or three short words are best.
poster-guide-roll = Roll and move
poster-guide-question = Answer a question
poster-guide-ladder = Up the ladders
poster-guide-snake = Down the snakes
poster-guide-forward = Go forward
poster-guide-back = Go back
poster-guide-start = Back to the start
poster-guide-roll-again = Roll again
poster-guide-miss-turn = Miss a turn
poster-guide-win = First to { $finish } wins
# A poster across several sheets. The hint is shown on the screen only. Rows and columns count from the top left.
poster-sheets-hint =
    Print this page on one side of A4 or Letter paper, at its actual size. Joined, the poster is { $width } cm wide and
    { $height } cm high.
poster-sheet-place = Sheet { $number } of { $count }: row { $row }, column { $column }
poster-sheet-instruction = Cut along the dashed lines. Then glue the sheets together in the order of their numbers.
poster-sheet-glue = Glue sheet { $number } here
poster-need-heading = You need
# A counter is the piece that a player moves.
poster-need-counters = Each player needs a counter.
poster-need-die = You also need one die.
poster-need-dice = You also need two dice.
poster-need-die-sides = You also need one die with the numbers 1 to { $sides }.
poster-need-dice-sides = You also need two dice, each with the numbers 1 to { $sides }.
# $faces is a list, such as "1, 1, 2 and 3".
poster-need-die-listed = You also need one die with these numbers: { $faces }.
poster-need-dice-listed = You also need two dice, each with these numbers: { $faces }.
poster-need-cards = Have the question cards ready, too.
poster-start-heading = To begin
# $start is the caption of the start area, board-start.
poster-start-off-board = Put all the counters on “{ $start }”, just before square 1.
poster-start-on-one = Put all the counters on square 1.
poster-start-order = Choose who goes first, and then take turns.
# $rolls is a list, such as "1 or 6".
poster-start-entry = To get onto the board you must roll { $rolls }. Then move that many squares.
poster-turn-heading = On your turn
poster-turn-die = Roll the die, and move forward that many squares, following the numbers.
poster-turn-dice = Roll both dice, add them up, and move forward that many squares, following the numbers.
poster-turn-sharing = Counters may share a square.
poster-again-doubles = If both dice show the same number, roll again, even if you could not move.
poster-again-rolls = If you roll { $rolls }, roll again, even if you could not move.
# "It" and "that" are a roll that earns another.
poster-third-play = It can happen any number of times in a row.
poster-third-void = But the third time that happens in one turn, do not move: your turn is over.
poster-third-undo = But the third time that happens in one turn, go back to where you began the turn: it is over.
poster-third-restart = But the third time that happens in one turn, go back to the start: your turn is over.
poster-landing-heading = Up and down
poster-landing-ladder = If you land at the foot of a ladder, climb to its top.
poster-landing-snake = If you land on a snake's head, slide down to its tail.
poster-chains-on = If that brings you to another ladder's foot or snake's head, take that one too.
poster-chains-off = If that brings you to another ladder's foot or snake's head, stay there.
# A sign is the small picture on a square that does something. Each of the next five sentences stands beside its picture.
poster-signs-heading = Signs
poster-sign-forward = Go forward as many squares as the arrow shows.
poster-sign-back = Go back as many squares as the arrow shows.
poster-sign-start = Go back to the start.
poster-sign-roll-again = Roll again.
poster-sign-miss-turn = Miss your next turn.
poster-signs-chain-on = If a sign, a ladder or a snake takes you to another one, follow that too.
poster-signs-chain-off = If a sign, a ladder or a snake takes you to another one, just stay there.
poster-signs-one-roll = If both a sign and your roll let you roll again, you roll only once more.
poster-signs-count-afresh = After a sign to roll again, count your rolls as if a new turn began.
poster-signs-no-roll = If you must miss a turn, you do not roll again, whatever you rolled.
poster-questions-heading = Questions
poster-ask-landings = Wherever your roll lands you, first answer a question.
poster-ask-own-landings = If your roll lands you on a square with a question, first answer it.
poster-ask-connections = If your roll lands you at the foot of a ladder or on a snake's head, first answer a question.
poster-ask-own-connections =
    If your roll lands you at the foot of a ladder or on a snake's head, and there is a question there, first answer it.
poster-ask-cards =
    Shuffle the cards, and put them face down. Another player takes the top card and reads it to you. When all have
    been used, shuffle them again.
poster-ask-key = The answer key has each answer by its card's number.
poster-ask-judge = If a card has no set answer, the other players decide whether you did well.
poster-ask-own-first = If the square has a question of its own, answer that one and take no card.
poster-ask-own-answers = The sheet of answers has the answers to the questions on the squares.
poster-answering-heading = Right or wrong
poster-answer-snake = On a snake's head, a right answer saves you: stay there. If you are wrong, slide down.
poster-answer-step-back = On a sign that sends you back, a right answer saves you: stay there. If you are wrong, follow the sign.
poster-answer-ladder = At the foot of a ladder, climb if you are right. If you are wrong, stay at the foot.
poster-answer-elsewhere = Anywhere else, play your move as usual if you are right. If you are wrong, go back to where you were before the roll.
poster-answer-anywhere = If you are right, play your move as usual. If you are wrong, go back to where you were before the roll.
poster-answer-finish = To win, you must answer right on the last square too.
poster-answer-ends-turn = A wrong answer ends your turn, so you do not roll again.
poster-reading-heading = Words
poster-reading-aloud = When you land on a square with words, or climb or slide to one, read them aloud.
poster-reading-signs = If it shows a speech bubble, find its number in the list of words.
poster-reading-questions =
    If they ask a question, try to answer it, and then check the sheet of answers. Right or wrong, you lose no move.
poster-reading-other-questions =
    Questions on other squares are just for fun: check the sheet of answers, but right or wrong, you lose no move.
poster-reading-choices = If a square's question has choices, they are in the list of words.
poster-winning-heading = To win
poster-winning = The first player to reach { $finish } wins.
poster-overshoot-stay = You need the exact number: if you roll too many, stay where you are.
poster-overshoot-bounce =
    You need the exact number: if you roll too many, count up to { $finish } and then backward, and land where the
    count ends.
poster-overshoot-win = You do not need the exact number.
# $squares is a list, such as "7 or 12 to 15".
poster-traps = A counter on { $squares } can never get there. If all are stuck, the game is over.
poster-unwinnable = On this board, no counter can get there.
poster-cutouts-heading = Cut out
poster-cutouts-counters = Cut out a counter for each player.
poster-cutouts-die = To make a die, cut along the solid line, fold along the dashed lines, and glue the tabs inside.
poster-cutouts-cards =
    If you have no such die, cut out these cards and mix them in a cup. For each die that you would roll, draw one card
    without looking, and put it back.
# Over the words that did not fit on their squares.
poster-list-heading = List of words
poster-answers-heading = Answers
poster-answers-note = Keep this sheet face down, or give it to someone who is not playing.

poster-ask-rounds = Begin each round with one question for everybody. Write your answers down, and show them together.
poster-ask-round-cards =
    Shuffle the cards, and put them face down. One of you takes the top card and reads it out. When all have been used,
    shuffle them again.
poster-answer-rounds =
    If you are right, take your turn in this round. If you are wrong, stay where you are. No answer saves you from a
    snake, and a further roll needs no question.
