## Hints after a near miss. Each tells a child what to look at, and never gives the answer.

hint-notation = Look at the points and commas in your number, and try once more.
hint-form = Can you write that in another way? Read the question, and try once more.
hint-unit = What does your number count or measure? Check the unit, and try once more.
hint-digits = Write the number in digits, and try once more.
hint-accents = Look at the accents and special letters, and try once more.
hint-spacing = Look at your spaces, apostrophes and other signs, and try once more.
hint-article = Look at the little word that goes in front, and try once more.
hint-part = Something is still missing. Try once more, with the whole answer.
hint-more = That is more than we need. Try once more, with just the answer.
