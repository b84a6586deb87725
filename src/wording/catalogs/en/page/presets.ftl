## The presets' own texts

# The game's usual name. It is also the title of a game that gives none.
preset-title = Snakes and ladders
# What players are called until they are named: eight different names, with commas between. Give the first letters of
# your alphabet, as a school would number a list with them. A token shows a name's first letter.
players-default-names = A, B, C, D, E, F, G, H
preset-lesson-title = Snakes and ladders: the landing rule
preset-chutes-title = Snakes and ladders, with the odds
preset-main-sequence = Main sequence
preset-exact-finish = Exact finish
# A roll that would go past the finish.
preset-overshoot = Overshoot
preset-one-connection = One connection per move

## The preset `habits`, for children of about seven. Keep the emoji first. A cause and its effect must each fit a small
## square: at most 28 letters, in words of at most 13. A question may have 45. No two of these may be the same.

preset-habits-title = Healthy habits
preset-habits-intro =
    Good habits lift you up, and bad ones send you sliding. Read each square aloud, and answer the questions together.
preset-habits-hands-cause = 🧼 You wash your hands
preset-habits-hands-effect = ✨ The germs are gone
preset-habits-greens-cause = 🥦 You eat your greens
preset-habits-greens-effect = 💪 You grow strong
preset-habits-play-cause = ⚽ You play outside
preset-habits-play-effect = 💖 Your heart is happy
preset-habits-bed-cause = 🌙 You go to bed early
preset-habits-bed-effect = 🌞 You wake up fresh
preset-habits-sweets-cause = 🍭 Sweets for lunch
preset-habits-sweets-effect = 😖 Your tummy aches
preset-habits-teeth-cause = 🙈 You skip brushing
preset-habits-teeth-effect = 😬 Your tooth hurts
preset-habits-screens-cause = 📺 Screens until late
preset-habits-screens-effect = 😴 You yawn all day
preset-habits-drink-question = 💧 What is best to drink?
preset-habits-drink-answer = Water.
preset-habits-brushing-question = ⏰ How long do you brush your teeth?
preset-habits-brushing-answer = For two minutes, twice a day.
preset-habits-sneeze-question = 🤧 Where should a sneeze go?
preset-habits-sneeze-answer = Into a tissue, or into your elbow.
preset-habits-bike-question = 🚲 What do you wear on a bike?
preset-habits-bike-answer = A helmet.
preset-habits-finish = Fit and happy!
