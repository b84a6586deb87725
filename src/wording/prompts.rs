//! What the player says between moves, and the help beside its controls.

/// A key in the player's `words`, and its template.
pub type Prompt = (&'static str, &'static str);

pub const ALWAYS: &[Prompt] = &[
    ("spent", "No roll is available: the demonstration is over with no winner."),
    ("won", "No roll is available: {winner} is the winner."),
    ("back", "Move {move} is taken back; {next} is next."),
    ("noBack", "There is no roll to take back."),
    ("badLink", "That link does not fit this page, which has opened as usual."),
    ("replay", "Move {move} again: {sentence}"),
    ("replayButton", "Show move {move} again"),
    ("used", "{used} of {all} used"),
    ("next", "next"),
    ("winner", "winner"),
    ("banner", "{winner} wins!"),
];

pub const LIVE: &[Prompt] = &[
    ("newGame", "A new game: press Roll, {next} first."),
    ("renamed", "Player {seat} is now called {name}."),
    ("badName", "Each player needs a name of their own, so this one stays {name}."),
    ("computer", "The computer rolls for {name}."),
    ("human", "The computer no longer rolls for {name}."),
    ("keptName", "A game worth keeping"),
];

pub const HISTORY_HINT: &str = "Each roll adds a row here; choose one to see its move again. \
    On the buttons, the left and right arrow keys step back and forward.";
pub const NEW_COUNT: &str = "Another number of players starts a new game.";
pub const KEEP: &str = "To make a lesson of the rolls so far, paste this into the \"scenarios\" of a game file \
    with the same number of players.";
pub const WORKSHEET_TASK: &str = "Play each roll by the rules. Fill in the tentative landing, the connection (Climb, Slide \
    or None) and the final square.";
pub const TOP_COMMENT: &str = "This is a Snakes and Ladders page. If you are looking at its source,\n\
    download the file and open it in a web browser. It needs no connection.";
