## The editor: lessons

editor-lessons-heading = Lessons
editor-lessons-about = A scenario is a fixed run of rolls that shows the class one point, the same way every time.
editor-scenario-add = Add a scenario
editor-scenario-remove = Remove this scenario
editor-scenario-gone = That scenario is no longer there.
editor-scenario-name = Name
editor-scenario-shows = What it should show, in order
editor-scenario-show-more = Add something to show…
# Read aloud for a button. $event is such as "An exact finish".
editor-scenario-show-less = Remove: { $event }
editor-scenario-rolls = Rolls, such as 3 1 4
editor-scenario-pairs = Rolls, such as 3+1 2+2
# Keep the letter x.
editor-scenario-wrong = Put an x after a roll whose question is answered wrong, such as 4x.
editor-needs-pairs = With two dice, each roll is two numbers, such as 3+1.
editor-move = { $name } rolls { $roll }: from { $from } to { $to }.
editor-scenario-more = Note and starting squares
editor-scenario-note = Note for the class
editor-scenario-first = Who rolls first
editor-scenario-start = Starting squares (empty for the usual start)
editor-repair = Repair the scenarios
# A button, under the reasons why some scenarios cannot be repaired.
editor-unmended-offer =
    { $count ->
        [one] Remove that scenario
       *[other] Remove those scenarios
    }
editor-scenarios-misfit = The scenarios have rolls, squares or players that this change would take away.
editor-scenarios-misfit-offer = Change it and repair the scenarios
# Over three boxes to tick.
editor-page = What the page offers
editor-page-live = A game to play, with random rolls
editor-page-practice = Practice: guessing each move of a scenario
editor-page-odds = Charts of the board's chances
