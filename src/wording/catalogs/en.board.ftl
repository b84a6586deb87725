## The board

board-start = Start
board-finish = Finish
# For those who cannot see it.
board-description =
    { $rows } by { $columns } board with { $ladders ->
        [one] { $ladders } ladder
       *[other] { $ladders } ladders
    } and { $snakes ->
        [one] { $snakes } snake
       *[other] { $snakes } snakes
    }

