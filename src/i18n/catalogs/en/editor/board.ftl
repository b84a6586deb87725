## The editor: the board

editor-title = Title of the game
editor-board = The board
editor-hint-draw = Drag from square to square: up for a ladder, down for a snake. Drag an end to move it.
editor-hint-touch = Tap a square to write on it. To draw a ladder or a snake, or to move one, press, hold, and then drag.
editor-hint-connect = Now choose where it ends: higher for a ladder, lower for a snake.
editor-hint-move = Now choose the square to move this end to.
editor-hint-keys = The arrow keys choose a square. Enter writes on it, and Delete removes its ladder or snake.
editor-square-heading = Words and pictures
editor-square-none = Choose any square on the board to write on it, or to change its ladder or snake.
editor-clear-words = Clear the words of all squares
editor-square = Square { $square }
# The place beside the board where tokens wait.
editor-square-start = Start area
editor-square-text = Words or a question
editor-square-answer = Hidden answer, if it is a question
editor-ladder = Ladder from { $from } to { $to }
editor-snake = Snake from { $from } to { $to }
editor-connect = Add a ladder or snake from here
# An end of a ladder or of a snake.
editor-move-end = Move this end
editor-remove = Remove
# $connection is such as "Ladder from 4 to 15".
editor-removed = Removed: { $connection }.
editor-now-ladder = It goes up now, so the snake has become a ladder.
editor-now-snake = It goes down now, so the ladder has become a snake.
editor-words-traded = The words of squares { $from } and { $to } have changed places.
editor-words-stay = The words of square { $square } stay where they were.
# A ladder or a snake that is being moved whole.
editor-off-the-board = One of its ends would be off the board there.
editor-ends-meet = Its other end is here. Choose a different square.

## The editor: what a square does. The entries of the menu speak to the player who lands there.

editor-action = On landing here
editor-action-none = Nothing happens
# These two are followed by a field for the number of squares.
editor-action-on = Go forward
editor-action-back = Go back
editor-action-steps = Squares
editor-action-start = Go back to the start
editor-action-miss = Miss a turn
editor-action-again = Roll again
editor-action-on-by =
    { $count ->
        [one] Go forward { $count } square
       *[other] Go forward { $count } squares
    }
editor-action-back-by =
    { $count ->
        [one] Go back { $count } square
       *[other] Go back { $count } squares
    }
editor-action-idle = Words alone do not change a move. Should this square do what they say?
# A button. $action is such as "Miss a turn".
editor-action-offer = Make it so: { $action }
# $list is of squares' numbers, and may be only one.
editor-actions-idle = Words alone do not change a move. These squares do not yet do what they say: { $list }.
editor-actions-offer = Make them do it
