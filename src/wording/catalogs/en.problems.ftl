## What is wrong with a game, and how to mend it. An id that ends in -advice follows the message before it.

problem-worksheet-without-scenarios = A worksheet is made of scenarios, and this game has none.

