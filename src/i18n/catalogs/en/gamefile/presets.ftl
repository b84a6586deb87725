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

## The preset `quiz`, for children of about eight. A question's answers follow it, the right one first; those that are
## numbers are not here. No two answers to one question may be the same.

preset-quiz-title = The great quiz race
preset-quiz-intro = Roll, and answer the question. Get it right to keep your move, or to escape a snake!
preset-quiz-honey = Which of these makes honey?
preset-quiz-honey-answer = A bee
preset-quiz-honey-ant = An ant
preset-quiz-honey-spider = A spider
preset-quiz-tadpole = What does a tadpole grow into?
preset-quiz-tadpole-answer = A frog
preset-quiz-tadpole-fish = A fish
preset-quiz-tadpole-snail = A snail
preset-quiz-caterpillar = What does a caterpillar turn into?
preset-quiz-caterpillar-answer = A butterfly
preset-quiz-caterpillar-worm = A worm
preset-quiz-caterpillar-beetle = A beetle
preset-quiz-tallest = Which animal is the tallest?
preset-quiz-tallest-answer = A giraffe
preset-quiz-tallest-elephant = An elephant
preset-quiz-tallest-camel = A camel
preset-quiz-air = Which sea animal must come up to breathe air?
preset-quiz-air-answer = A whale
preset-quiz-air-shark = A shark
preset-quiz-air-octopus = An octopus
preset-quiz-flightless = Which bird cannot fly?
preset-quiz-flightless-answer = A penguin
preset-quiz-flightless-eagle = An eagle
preset-quiz-flightless-parrot = A parrot
preset-quiz-water = Which part of a plant takes in water from the soil?
preset-quiz-water-answer = The root
preset-quiz-water-leaf = The leaf
preset-quiz-water-flower = The flower
preset-quiz-blood = What pumps blood around your body?
preset-quiz-blood-answer = The heart
preset-quiz-blood-lungs = The lungs
preset-quiz-blood-stomach = The stomach
preset-quiz-star = Which of these is a star?
preset-quiz-star-answer = The Sun
preset-quiz-star-moon = The Moon
preset-quiz-star-earth = The Earth
preset-quiz-red-planet = Which planet is called the red planet?
preset-quiz-red-planet-answer = Mars
preset-quiz-red-planet-venus = Venus
preset-quiz-red-planet-jupiter = Jupiter
preset-quiz-largest-planet = Which is the largest planet?
preset-quiz-largest-planet-saturn = Saturn
preset-quiz-orbit = How long does the Earth take to go around the Sun?
preset-quiz-orbit-answer = A year
preset-quiz-orbit-day = A day
preset-quiz-orbit-month = A month
preset-quiz-sunrise = Where does the Sun rise?
preset-quiz-sunrise-answer = In the east
preset-quiz-sunrise-west = In the west
preset-quiz-sunrise-north = In the north
preset-quiz-ocean = Which ocean is the largest?
preset-quiz-ocean-answer = The Pacific
preset-quiz-ocean-atlantic = The Atlantic
preset-quiz-ocean-arctic = The Arctic
preset-quiz-magnet = Which of these does a magnet pull?
preset-quiz-magnet-answer = Iron
preset-quiz-magnet-wood = Wood
preset-quiz-magnet-glass = Glass
preset-quiz-paint = What do you get when you mix blue and yellow paint?
preset-quiz-paint-answer = Green
preset-quiz-paint-purple = Purple
preset-quiz-paint-brown = Brown
preset-quiz-shape = Which shape has no corners?
preset-quiz-shape-answer = A circle
preset-quiz-shape-square = A square
preset-quiz-shape-triangle = A triangle
preset-quiz-thermometer = What does a thermometer measure?
preset-quiz-thermometer-answer = Temperature
preset-quiz-thermometer-weight = Weight
preset-quiz-thermometer-speed = Speed
preset-quiz-even = Which of these numbers is even?
preset-quiz-largest-number = Which of these numbers is the largest?
preset-quiz-cube = How many faces does a cube have?
preset-quiz-minutes = How many minutes are there in half an hour?
preset-quiz-week = How many days are there in two weeks?
preset-quiz-hours = How many hours are there in a day and a night?
preset-quiz-spider = How many legs does a spider have?
preset-quiz-half = What is half of 18?
preset-quiz-pattern = Which number comes next: 5, 10, 15, 20?
preset-quiz-apples = Three children share 12 apples equally. How many does each get?
preset-quiz-wheels = How many wheels do five bicycles have?
# A child types this answer, so it must be the one word that she would think of.
preset-quiz-ice = What is frozen water called? Answer with one word.
preset-quiz-ice-answer = Ice
# Another answer that counts as right.
preset-quiz-ice-also = Ice cubes

## Why each of those answers is right, in one short sentence.

preset-quiz-honey-why = Bees make honey from the sweet nectar of flowers.
preset-quiz-tadpole-why = A tadpole grows four legs and loses its tail.
preset-quiz-caterpillar-why = It changes inside a case called a chrysalis.
preset-quiz-tallest-why = A giraffe can be over five metres tall.
preset-quiz-air-why = A whale has lungs, like you. It is not a fish.
preset-quiz-flightless-why = A penguin uses its wings to swim.
preset-quiz-water-why = Tiny hairs on the roots soak up the water.
preset-quiz-blood-why = The heart is a muscle that squeezes all day and all night.
preset-quiz-star-why = The Sun makes its own light. It looks big because it is nearer than any other star.
preset-quiz-red-planet-why = Rusty dust covers the ground on Mars.
preset-quiz-largest-planet-why = More than a thousand Earths would fit inside Jupiter.
preset-quiz-orbit-why = One trip around the Sun takes about 365 days.
preset-quiz-sunrise-why = The Earth turns towards the east, so we see the Sun there first.
preset-quiz-ocean-why = The Pacific is larger than all the land put together.
preset-quiz-magnet-why = A magnet pulls iron and steel, but not wood or glass.
preset-quiz-paint-why = Green lies between yellow and blue in a rainbow, too.
preset-quiz-shape-why = A circle is one curve that goes all the way round.
preset-quiz-thermometer-why = It shows how hot or cold something is.
preset-quiz-even-why = 14 splits into two equal halves: 7 and 7.
preset-quiz-largest-number-why = 90 and 91 both have nine tens, and 91 has one more.
preset-quiz-cube-why = Think of a die: a top, a bottom and four sides.
preset-quiz-minutes-why = An hour has 60 minutes, and half of 60 is 30.
preset-quiz-week-why = Each week has 7 days, and 7 + 7 = 14.
preset-quiz-hours-why = The short hand goes round the clock twice: 12 + 12 = 24.
preset-quiz-spider-why = A spider has four legs on each side, and an insect has three on each.
preset-quiz-half-why = Two equal parts make 18, because 9 + 9 = 18.
preset-quiz-pattern-why = Each number is 5 more than the one before.
preset-quiz-apples-why = Three groups of four make twelve: 4 + 4 + 4 = 12.
preset-quiz-wheels-why = Each bicycle has 2 wheels, so count in twos: 2, 4, 6, 8, 10.
preset-quiz-ice-why = Water turns into ice at 0 degrees Celsius.

## The preset `speaking`: prompts to talk about, for a language class. Keep the emoji first, and each to 45 letters.

preset-speaking-title = Let's talk!
preset-speaking-intro = Roll, read your square aloud, and say as much as you can. The others may ask you one question.
preset-speaking-name = 👋 Say hello, and tell us your name
preset-speaking-food = 🍎 What do you love to eat?
preset-speaking-morning = 🌞 Tell us about your morning
preset-speaking-animal = 🐾 Describe an animal for us to guess
preset-speaking-weather = ⛅ What is the weather like today?
preset-speaking-friend = 🤝 What makes a good friend?
preset-speaking-game = 🎲 Explain a game that you like
preset-speaking-room = 👀 Name five things in this room
preset-speaking-way = 🚶 How do you get to school?
preset-speaking-laugh = 😄 What makes you laugh?
preset-speaking-ask = 💬 Ask another player a question
preset-speaking-yesterday = 📅 What did you do yesterday?
preset-speaking-skill = ⭐ What are you good at?
preset-speaking-travel = 🌍 Where would you like to go?
preset-speaking-story = 📖 Tell us about a story you love
preset-speaking-job = 🔧 Which job would you like?
preset-speaking-power = ✨ Choose a magic power. Why that one?
preset-speaking-kind = 💖 Say something kind to a player
preset-speaking-finish = Well said!

## The preset `tables`, and games made of number facts

preset-tables-title = Number race
preset-tables-intro = Roll, and work it out. Get it right to keep your move, or to escape a snake!

## The preset `class`. Its six teams must have six different names.

preset-class-title = The class race
preset-class-intro = Every team answers every question. Get it right, and your team rolls!
preset-class-foxes = Foxes
preset-class-owls = Owls
preset-class-frogs = Frogs
preset-class-pandas = Pandas
preset-class-lions = Lions
preset-class-rabbits = Rabbits
