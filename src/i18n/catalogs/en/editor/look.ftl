## The editor: pictures on squares and questions

editor-picture-add = Add a picture
editor-picture-change = Change the picture
editor-picture-take = Take a photo
editor-picture-remove = Remove the picture
# Stands in the list for a question that has a picture and no text.
editor-picture-alone = Picture
editor-pictures-add = Add pictures
editor-pictures-about = Several at once fill the squares in order. You can also drop or paste them.
editor-pictures-clear = Remove the pictures of all squares
editor-drop-squares = Drop a picture on a square. Several fill the squares in order.
editor-drop-cards = A picture goes to the open question. Any others make new questions.
editor-pictures-preparing = Preparing picture { $number } of { $count }…
editor-picture-placed = The picture is on square { $square }.
# $list is of squares' numbers.
editor-pictures-placed = The pictures are on these squares: { $list }.
# $list is of files' names, and may be only one.
editor-pictures-no-square =
    No square was left for these pictures: { $list }. Choose an earlier square, or make the board larger.
editor-picture-asked = The picture is on question { $number }.
# $list is of questions' numbers.
editor-pictures-asked = The pictures are on these questions: { $list }.
editor-picture-removed = The picture was removed.
editor-pictures-cleared = The squares have no pictures now.

## The editor: pictures that cannot be used. $name is a file's.

editor-picture-damaged =
    { $name } is damaged, or is not a picture that this browser can read. Save it again as a JPEG or PNG, and add that.
editor-picture-heic =
    { $name } is a HEIC photo, which this browser cannot read. Save it as a JPEG, or take a screenshot of it, and add
    that.
editor-picture-svg =
    { $name } is an SVG drawing, which a game cannot hold. Save it as a PNG, or take a screenshot of it, and add that.
editor-picture-too-large =
    { $name } is too large a picture to read. Save a smaller copy, or take a screenshot of it, and add that.
editor-pictures-more-unread = Other files that could not be read: { $count }.
# Stands in place of a file's name, for a picture inside a game file.
editor-picture-enclosed = A picture inside it
# $list is of files' names, and may be only one.
editor-pictures-beside = It needs these pictures, which the editor cannot fetch by itself: { $list }.
editor-pictures-beside-advice =
    Put them in one folder with the game file, each with a name of its own, and open them all at once. Or open a page
    that was made from it.
editor-pictures-lost =
    This browser has lost pictures of this draft, so it is shown without them (missing: { $count }). Add them again, or
    open your saved page.
editor-kept-without-pictures =
    Not saved yet, and this browser cannot keep the pictures in a draft. The saved page is your real copy.
editor-link-pictures =
    With its pictures, this game is too large for a link. Send the saved page instead, or put that page online.

## The editor: the look

editor-look-heading = Look
editor-theme = Theme
editor-theme-plain = Plain
editor-theme-jungle = Jungle
editor-theme-space = Space
# Black on white, for a photocopier and for colouring in.
editor-theme-ink = Ink
editor-colors = Your own colours for the squares
editor-color = Colour { $number }
editor-color-add = Add a colour
editor-color-remove = Remove colour { $number }
editor-colors-of-theme = Use the theme's colours
editor-logo-add = Add a logo
editor-logo-change = Change the logo
editor-logo-remove = Remove the logo
