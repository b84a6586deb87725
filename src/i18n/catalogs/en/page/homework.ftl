## In an online course, such as Moodle, which keeps the pupil's grade. $grade is a number from 0 to 100.

course-grade = Your grade in the course is { $grade } out of 100.
course-grade-so-far = So far you have { $grade } of the 100 points.
# Her right answers, and all her answers, while there are questions left.
course-right-so-far = Right so far: { $right } of { $total }.
# $name is a scenario's name. $left and $all can be any numbers, so no word may depend on them.
course-scenarios-left = Still to play: { $left } of { $all }, beginning with “{ $name }”.
course-win-left = Play a game to its end to complete this.
course-questions-left = Questions still to answer: { $left } of { $all }.
# Two buttons. The first asks the questions that are left, one after another, with no game.
course-take-rest = Answer the rest with no game
course-next-question = Next question
# The two answers to "How many?", under Players.
course-alone = Just me
course-against-computer = Me and the computer
# Two players' names: the pupil's, where the course gives none, and the computer's.
course-pupil = Player
course-rival = Robot
course-complete = You have completed this.
course-review = This visit is not recorded, because the course opened it only for you to look at.
course-unreachable =
    Your work is not being recorded, because this page cannot reach the course. Go back to the course, and open it
    again from there.
course-elsewhere =
    Your work here is no longer recorded, because you have opened this page in another tab or window. Carry on there, or
    go back to the course and open it again.
course-failed =
    The course did not save your latest work. Check your connection, and press “Try again”. If that does not help, open
    this again from the course later, in this same browser.
course-retry = Try again
course-saved = Your work is saved.

## Homework with no course platform. The pupil may be eight years old.

homework-name = Your first and last name
homework-begin = Begin
homework-same-name = If you have begun already, type the same name to go on.
homework-needs-name = Type your name first.
homework-unkept = This browser cannot keep your work. Before you close the page, open “Hand in” and copy your result.
homework-other-device = I began on another device
homework-brought = Paste your result from “Hand in” here, and press Begin.
homework-result-damaged = That result is not whole. Copy all of it, and paste it again.
homework-result-of-another = That result is from other homework.
homework-grade = You have finished! Your grade is { $grade } out of 100. Now hand it in.
homework-hand-in = Hand in
homework-hand-in-help = Send this result to your teacher. You can do that at any time, and again later.
homework-copy = Copy
homework-share = Share
homework-save = Save as a file
homework-copied = It is copied. Now paste it into a message to your teacher.
homework-copy-yourself = Copy the letters in the box, and paste them into a message to your teacher.
# It hides her work from the next pupil at the computer.
homework-sign-out = Leave, for the next pupil
