## What only the command line says. It speaks English alone, so no other language has this file.
## Flags

problem-flag-of-another-export = { $flag } is only for `export { $kind }`.
problem-sheets-flag-advice = For several sheets, give --sheets their rows and columns, such as --sheets 2x2.
problem-export-as-command = { $kind } is a kind of export.
problem-export-as-command-advice = Run: snakes export { $kind }
problem-needs-a-page-on-disk = --check, --watch and --open need a page on disk.
problem-needs-a-page-on-disk-advice = Give -o a file's name.
problem-nothing-to-check = There is no { $file } here to check against.
problem-nothing-to-check-advice = Name a game file, or use --preset.
problem-nothing-to-watch = --watch needs a game file.
problem-nothing-to-watch-advice = `snakes init` writes one to edit.
problem-standard-input-twice = Only one game can come from standard input.
problem-address-unknown = The page's address is not known.
problem-address-unknown-advice = Give it with --src.
problem-no-such-scenario = There is no scenario { $id }.
problem-no-such-catalog = There is no catalog for the language { $tag }.
problem-no-such-catalog-advice = The languages are { $tags }.
problem-exact-too-large = --exact has a limit of { $most } squares, and this board has { $squares }.
problem-exact-advice = Without --exact, the figures are still right to 9 digits.
problem-add-a-scenario-advice = Add one, such as with --set "scenarios.main.rolls=[3,1,3]".

## Files

problem-cannot-read = Cannot read { $file }: { $cause }.
problem-preset-as-file-advice = For the built-in game, use --preset { $preset }.
problem-cannot-write = Cannot write { $file }: { $cause }.
problem-cannot-print = Cannot write to standard output: { $cause }.
problem-picture-unreadable = Cannot read the picture { $name }: { $cause }.
problem-picture-unreadable-advice = Put it in the game file's folder, or correct its name.
problem-picture-like-advice = There is a file called { $like }. Is that the one?
problem-picture-outside = The picture { $name } lies outside the game file's folder, and so is not read.
problem-picture-outside-advice = Copy it into that folder, and give only its name, such as "cat.jpg".
problem-cannot-watch = Cannot watch { $file }: { $cause }.
problem-cannot-watch-this = Cannot watch { $file }: it is not a file.
problem-output-is-a-folder = Cannot write { $file }: that is the name of a folder.
problem-output-is-a-folder-advice = Add a file's name.
problem-output-is-read-only = Cannot write { $file }: it is read-only.
problem-output-is-read-only-advice = Choose another name, or make it writable.
problem-output-is-the-input = { $file } is the file that this command reads, so it is not replaced.
problem-output-is-the-input-advice = Choose another name with -o.
problem-output-is-a-game = { $file } is a game file, so it is not replaced.
problem-output-is-a-game-advice = -o names the file to write; the game to read comes without a flag.
problem-output-is-a-pdf = snakes writes no PDF, so it cannot write { $file }.
problem-output-is-a-pdf-advice = Write a page or a worksheet as .html, and print that to PDF from a browser.
problem-output-is-a-picture = snakes writes no picture of that kind, so it cannot write { $file }.
problem-output-is-a-picture-advice =
    `snakes export svg` draws the board as .svg, which word processors, slides and drawing programs take.
problem-output-misnamed = This command writes { $format }, so the program that opens { $file } may refuse it.
problem-output-misnamed-advice = Choose a name that ends in .{ $extension }.
problem-output-is-a-sheet = convert writes a game file and no sheet, so { $file } is not replaced or made.
problem-output-is-a-sheet-advice = Choose a name that ends in .json.
problem-output-exists = { $file } exists already.
problem-output-exists-advice = Choose another name, or replace it with --force.
problem-output-exists-as-a-page-advice =
    This names the game file to write; to get the game out of a page, use `snakes extract PAGE -o FILE`.
problem-output-needs-a-name = A game from { $origin } needs a name to be written under.
problem-output-needs-a-name-advice = Add -o new{ $ending }, or -o - to print it.
problem-saved-meanwhile = { $file } was saved while it was being repaired, so it is left as it was saved.
problem-saved-meanwhile-advice = Run the command again.
problem-not-in-place = --write changes only a game file on disk, and { $origin } is none.
problem-cannot-say-in-place = --write cannot make this change in the way that { $origin } is written.
problem-not-in-place-advice = Write a new game file with -o { $file }.

## Several games at once

problem-two-inputs-one-output = { $first } and { $second } would both write { $file }, so nothing was written.
problem-two-inputs-one-output-advice = Give each game once, and under a name of its own.
problem-several-need-a-folder = With several games, -o names a folder, and { $file } is none.
problem-several-need-a-folder-advice = Give it one such as site/, or leave it out.
problem-several-need-write = Several games can only be repaired in their own files.
problem-several-need-write-advice = Add --write, or name one game.
problem-one-address-for-several = --src is the address of one page, and there are several games.
problem-one-address-for-several-advice = Name one game, or leave --src out to use each page's file name.

## What the library says of things that the editor does not offer

problem-cannot-be-verified = The page of this game cannot be checked: { $cause }.
problem-cannot-package = Cannot make the package: { $cause }.
problem-matrix-too-large = The matrix has a limit of { $most } squares, and this board has { $squares }.
problem-matrix-too-large-advice = `snakes analyze --json` gives the figures of any board.
problem-no-matrix = There is no matrix: { $cause }.
problem-exact-matrix-too-large =
    The matrix in fractions has a limit of { $most } squares, and this board has { $squares }.
problem-exact-matrix-too-long = The matrix's fractions are too long, because so many rolls earn another.
problem-exact-matrix-advice = Without --exact, the chances are still right to 9 digits.
problem-fractions-become-dates = A spreadsheet that opens this file takes a fraction such as 1/6 for a date.
problem-fractions-become-dates-advice =
    Import it from within the spreadsheet, with Text as the type of every column; or leave out --exact, for decimals.

problem-bank-outside = The question bank { $name } lies outside the game file's folder, and so is not read.
problem-bank-outside-advice = Copy it into that folder, and give only its name, such as "week09.csv".
