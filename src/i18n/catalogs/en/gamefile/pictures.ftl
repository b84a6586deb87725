## Pictures and colours that a game cannot use.

problem-picture-unknown = { $name } is not a PNG, JPEG, GIF or WebP picture.
problem-picture-heic = { $name } is a HEIC photo, which most browsers cannot show.
problem-picture-heic-advice = Save it as a JPEG. An iPhone takes JPEG photos when Settings, Camera, Formats is set to Most Compatible.
problem-picture-svg = { $name } is an SVG drawing, which a game cannot hold.
problem-picture-convert-advice = Open it in a program for pictures, and save it as a PNG or a JPEG.
problem-picture-damaged = The picture { $name } is damaged or cut off.
problem-picture-damaged-advice = Copy it again from the original, or save it again as a PNG or a JPEG.
problem-picture-too-large = The picture { $name } is too large. One may have { $megabytes } MiB and { $megapixels } megapixels.
problem-picture-unready = The picture { $name } must first be shrunk, or saved with no metadata.
problem-picture-shrink-advice = Save a smaller copy. A game needs only { $pixels } pixels on the longer side.
problem-picture-no-folder = The picture { $name } cannot be read, because this game came without a folder.
problem-picture-no-folder-advice = Build from a game file that lies beside its pictures, or add the picture in the editor.
problem-pictures-too-large = The game's pictures pass the limit of { $megabytes } MiB, which counts a picture each time that it is used.
problem-pictures-too-large-advice = Use fewer pictures, or make two games.
problem-color-count = A game can have 1 to { $most } colours, not { $given }.
problem-wanted-color = a colour such as "#ffd95e"
