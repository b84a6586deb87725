## The presets' own texts

# The game's usual name. It is also the title of a game that gives none.
preset-title = Snakes and ladders
preset-lesson-title = Snakes and ladders: the landing rule
preset-chutes-title = Snakes and ladders, with the odds
preset-main-sequence = Main sequence
preset-exact-finish = Exact finish
# A roll that would go past the finish.
preset-overshoot = Overshoot
preset-one-connection = One connection per move
# The names of scenarios that give none: the first, and the others.
scenario-main = Main
scenario-numbered = Scenario { $number }

