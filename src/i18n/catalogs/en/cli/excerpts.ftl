## What is seen only beside the text of a file or of an edit, in a terminal or by a program. No other language has it.
## Labels, under the place that a message points at

problem-label-again = again here
problem-label-first = first here
problem-label-ladder = ladder { $from } to { $to }
problem-label-snake = snake { $from } to { $to }
problem-label-leads = { $from } leads to { $to }
problem-label-no-zero = so there is no square 0
problem-label-start = they start here
problem-label-one-face = for two dice, set "dice_per_roll" to 2 under "rules"
problem-label-two-faces = write each roll as a sum, such as 3+4, or in a file as a pair, such as [3, 4]
problem-label-never-played = never played
problem-label-end = it ends here
problem-label-open = this is still open
problem-label-curly = a word processor's quote

## Edits, and other arguments

problem-edit-without-value = This needs a path, "=" and a value.
problem-edit-without-value-advice = For example: { $lead }rules.overshoot=bounce
problem-edit-bad-path = This is not a path in a game.
problem-edit-bad-path-advice = For example: board.ladders.3
problem-edit-nothing-inside = { $key } is { $value }, so nothing is inside it.
problem-edit-not-here = The game has no { $name } here.
problem-edit-list-length =
    This list has { $items ->
        [one] { $items } item
       *[other] { $items } items
    }, numbered from 0.
problem-edit-removed = An earlier edit has removed this item.
problem-edit-removed-advice = Positions are those of the file, whatever is removed before them.
problem-edit-read-as-text-advice =
    This is not valid JSON, so it was read as text; in any shell, quote it like "players=['Ana','Ben']".
problem-no-such-preset = There is no preset { $name }.
problem-dice-cannot-show = The dice cannot show { $roll }.
