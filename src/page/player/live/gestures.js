// In a live game one gesture is one roll, or the next child's turn would be played for her.
import { holds, play } from "../cursor.js";
import { game } from "./game.js";

holds.push((event) => {
	const isRepeat = event instanceof KeyboardEvent ? event.repeat : event.detail > 1;
	// Walking through moves that the history lists plays nothing.
	return play === game && isRepeat && play.step === play.rows;
});

// A held Enter clicks again and again, also on whichever button the focus moves to.
addEventListener("keydown", (event) => {
	if (play === game && event.repeat && event.key === "Enter") event.preventDefault();
});
