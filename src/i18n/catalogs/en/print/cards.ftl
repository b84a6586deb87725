## The question cards, to print and cut out

# Shown on the screen only.
cards-print-hint = Print this page on one side of the paper, and cut along the dashed lines.
cards-key-heading = Answer key to the cards
# The six marks of a question's choices, in order, with a space between them.
cards-choice-letters = A B C D E F
# $answers is a list, such as "1/2 or a half".
cards-also = Also right: { $answers }
