## The board

# These two are drawn small: one short word is best.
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

## What a screen reader says for a picture that has no text of its own.

picture-label = Picture
picture-logo-label = Logo
