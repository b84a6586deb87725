## The worksheet

# The pupil's name.
worksheet-name = Name
worksheet-date = Date
worksheet-task =
    Play each roll by the rules, and fill in the empty cells. For the connection, write Climb, Slide or None.
worksheet-task-signs = Where a sign on the square acts, write what it does instead.
worksheet-task-answers = Where a question is asked, the roll says how it was answered.
# Over one of a class's set of different worksheets, and over its key.
worksheet-copy = Sheet { $number }
worksheet-copy-key = Answer key to sheet { $number }
# On each sheet of a set and on its key, to tell which belong together. $seed is the number that chose the set.
worksheet-set = Set { $seed } · Copies: { $copies }
worksheet-key = Answer key
