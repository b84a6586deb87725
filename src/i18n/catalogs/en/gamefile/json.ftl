## A game file that is not sound JSON. Each is shown with its line.

problem-not-json = This file is not JSON: a game file begins with {"{"}
problem-not-json-preamble = This file is not JSON: something stands before the opening {"{"}
problem-not-json-markup = This file is not JSON: it looks like HTML or XML.
problem-not-json-advice = A game file is JSON in plain text; the editor and `snakes init` both write one to start from.
problem-json-too-deep = This is nested more than { $most } levels deep, the limit.
problem-json-too-many-values = This holds more values than any game within the limits.
problem-json-cut-off = The file ends too soon: it was cut off, or a closing bracket is missing.
problem-json-open-comment = This comment is never closed: end it with */
problem-json-open-text = This text has no closing quote: it is missing, or the file was cut off.
problem-json-backslash = This backslash begins no valid escape: write \\ for a backslash.
problem-json-more = There is more after the end of the game.
problem-json-more-advice = Remove it, or look for a {"}"} too many above.
problem-json-comma = A comma is missing here.
problem-json-comma-advice = Or else a quote or a bracket is missing before it.
problem-json-colon = A colon is missing before this.
problem-json-bare-word = This word needs double quotes around it.
problem-json-hash = "#" does not begin a comment in JSON: use //
problem-json-stray-character = The character { $code } does not belong here: delete it, or retype it.
problem-json-stray = { $given } does not belong here.
problem-json-stray-advice = Look for a missing or extra value, comma or bracket.
problem-json-curly = Curly quotes are not JSON's quotes.
problem-json-curly-advice = Replace each curly quote with a straight ", and edit the file in a plain text editor.
