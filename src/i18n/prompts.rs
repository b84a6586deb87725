//! What the player says between moves.

/// A key in the player's `words`, and the id of its message.
pub type Prompt = (&'static str, &'static str);

pub const ALWAYS: &[Prompt] = &[
    ("won", "status-already-won"),
    ("back", "status-taken-back"),
    ("noBack", "status-nothing-to-take-back"),
    ("looking", "status-looking"),
    ("row", "label-row"),
    ("badLink", "status-bad-link"),
    ("copied", "status-link-copied"),
    ("shown", "status-link-shown"),
    ("local", "status-link-local"),
    ("part", "status-link-part"),
    ("next", "player-next"),
    ("winner", "player-winner"),
    ("banner", "banner-winner"),
];

pub const TAPES: &[Prompt] = &[("spent", "status-tape-spent"), ("used", "tape-used"), ("onward", "scenario-onward")];

pub const LIVE: &[Prompt] = &[
    ("opening", "live-opening"),
    ("newGame", "live-new-game"),
    ("noForward", "status-nothing-to-play-again"),
    ("restored", "live-restored"),
    ("resumed", "live-resumed"),
    ("trapped", "live-trapped"),
    ("whoseTurn", "live-whose-turn"),
    ("computerTurn", "live-computer-turn"),
    ("computerWaits", "live-computer-waits"),
    ("over", "live-game-over"),
    ("computer", "players-computer"),
    ("renamed", "players-renamed"),
    ("badName", "players-name-taken"),
    ("computerOn", "players-computer-on"),
    ("computerOff", "players-computer-off"),
    ("keptName", "keep-name"),
    ("token", "scenario-token"),
    ("liveWon", "live-already-won"),
    ("lookingBack", "live-looking-back"),
    ("tapeOver", "live-tape-over"),
    ("start", "board-start"),
    ("ended", "live-ended"),
    ("tapFace", "live-tap-face"),
    ("fullScreen", "button-full-screen"),
    ("leaveFullScreen", "button-leave-full-screen"),
];
