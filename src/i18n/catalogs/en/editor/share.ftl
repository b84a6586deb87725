## The editor: trying and saving

editor-preview = The page, as players will see it
editor-preview-about = This is the real page. Playing here changes nothing.
editor-back = Back to the board
editor-share-heading = Save and share
editor-kept-saved = Nothing new to save. A saved page is your real copy: open it here to change it again.
editor-kept-draft = Not saved yet. This browser keeps a draft for now, but the saved page is your real copy.
editor-kept-nowhere = Not saved yet, and this browser cannot keep a draft. The saved page is your real copy.
# $name is a file's.
editor-saved = Look for { $name } in your downloads.
editor-saved-whole = Look for { $name } in your downloads. It is your real copy: open it here to change it again.
editor-saved-instead = The page could not be made, so your work was saved as the game file { $name }, which opens here.
editor-export-page = Page to play
editor-export-page-about = Send it as an attachment. For an iPhone or iPad, put it online and send the link.
editor-export-poster = Poster
editor-export-poster-about = Open it and print it, or print it to a PDF to send.
editor-export-worksheet = Worksheet
editor-export-worksheet-about = The scenarios to fill in, with an answer key. Print it.
editor-export-cards = Question cards
editor-export-cards-about = The questions to cut out, with the answers apart. Print it.
editor-export-scorm = SCORM package
editor-export-scorm-about =
    Upload it to your course platform, without unzipping it. There, set Maximum grade to 100, and let the first attempt
    count.
editor-export-svg = Drawing (SVG)
editor-export-svg-about = The board alone, sharp at any size, for a document.
editor-export-game = Game file
editor-export-game-about = The game as plain text, to send to another author.
editor-export-more = More kinds of file
editor-export-iframe = Code for a website
editor-export-iframe-about = Paste its text into your site, and upload the page beside it.
editor-export-matrix = Transition matrix
editor-export-matrix-about = One turn's chances as a table, for a spreadsheet or a program.

## The editor: a large poster, and the board as a picture

editor-sheets = Size of the poster
editor-sheets-one = One sheet
# Sheets of paper that are joined into one poster. There are at least two.
editor-sheets-tiled = { $rows } by { $columns } sheets
editor-export-png = Picture (PNG)
editor-export-png-about = The board alone, for a slide or a message.

## In the editor: making a link that holds the whole game

editor-link-make = Link to play
editor-link-make-about = It opens in a browser, with no file to download.
editor-link-about = The link holds the whole game, and nothing is stored online. After a change, make a new link.
editor-link-copy = Copy the link
# A button that opens the link in a new tab.
editor-link-try = Try the link
editor-link-copied = The link is copied. Paste it into a message.
editor-link-copy-yourself = This browser did not copy the link. It is selected, so that you can copy it yourself.
editor-link-local =
    This editor is on your own device, so the link works for nobody else. Make the link in an editor that is online, or
    send the saved page.
editor-link-long =
    This link is too long for some messages, which would cut it short (characters: { $length }). Try it before you pass
    it on, or send the saved page.
editor-link-impossible = This game is too large for a link. Send the saved page instead.
# A short button beside Save. It opens the device's own list of ways to share.
editor-send = Share
editor-send-failed = This browser could not share it. Press Share again, or save the page and send that.

## For someone who opens such a link, who may be a child or a parent

# A small button below the game.
editor-link-edit = Open this game in the editor
editor-link-make-own = Make a game of your own
editor-link-cut-short = This link was cut short or damaged, so the game cannot be opened.
editor-link-cut-short-advice = Copy the whole link into your browser, or ask for the game to be sent again, as a file.
editor-link-too-large = This link holds more than a game may, so it was not opened.
editor-link-refused = The game in this link cannot be played.

## Homework with no course platform

editor-export-homework = Homework
editor-export-homework-about = One file for all your pupils. Each sends you back a short result.
editor-homework-link = Link to the homework

## The class's results. Each $count, $right, $total, $missed and $asked can be any number, so no word may depend on them.

editor-results = Results of the class
editor-results-about = Paste what your pupils sent, and see who needs help.
editor-results-paste = Paste or drop whatever came back. Other text does no harm.
editor-results-files = Choose files
editor-results-read = Results read: { $count }.
editor-results-none = There is no result in that. A result is a long row of letters that begins with “snakesresult”.
editor-results-empty-file = { $name } holds no result.
editor-results-damaged = The result of { $name } is cut short or damaged. Ask for it again.
editor-results-of-another = The result of { $name } is from another game.
editor-results-newer = One result was made by a newer version. Open it in the latest editor.
editor-results-too-many = One game can have { $most } results, so none of these was added.
editor-results-too-large = That is more than { $megabytes } MB at once, so it was not read.
editor-results-unkept = This browser cannot keep all the results. Save the table before you close the editor.
editor-results-others = Results for these questions that you pasted under another title, or for another deck: { $count }.
editor-results-show-others = Show them here too
editor-results-csv = Save for a spreadsheet (CSV)
editor-results-delete = Delete the results
editor-results-deleted = The results are deleted.
editor-results-pupils = Pupils, with the fewest right answers first
editor-results-questions = Questions, with the most missed first
# Three headings of columns.
editor-results-name = Name
editor-results-right = Right
editor-results-answered = Answered
editor-results-score = { $right } of { $total }
editor-results-attempt = { $name } (attempt { $number })
# The heading of a column in a spreadsheet. It must begin with a letter.
editor-results-question = Question { $number }: { $text }
editor-results-missed = Missed by { $missed } of { $asked }
editor-results-answer = Answer: { $answer }
# Beside a wrong answer that the teacher finds fair.
editor-results-accept = Accept
editor-results-accepted = “{ $response }” now counts as right, and everyone is marked again. Save the game to keep that.
editor-results-more = More answers ({ $count })
