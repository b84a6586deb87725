//! What makes a new game from a game.
