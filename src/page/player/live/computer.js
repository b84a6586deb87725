// Rolls for the players that are left to the computer, once the board is still.
import { now, roll, standing, views } from "../cursor.js";
import { running, whenStill } from "../motion.js";
import { fill, say, words } from "../page.js";
import { keepAddress } from "./address.js";
import { party } from "./game.js";
import { after } from "./pause.js";
import { seatFields } from "./seats.js";

/** After Back the computer waits for Roll, or nobody could go back past its move. */
let isWaiting = false;
/** @type {Animation | undefined} */
let thinking;

function considerRolling() {
	if (thinking) thinking.onfinish = null;
	const isDue = now.play.extend && party.computers.has(standing().next ?? -1);
	if (isDue && !isWaiting && !running) thinking = after(700, roll);
}

for (const [seat, [, box]] of seatFields.entries()) {
	box.onchange = () => {
		party.computers[box.checked ? "add" : "delete"](seat);
		say(fill(box.checked ? words.computer : words.human, { name: party.names[seat] }));
		isWaiting = false;
		considerRolling();
		keepAddress();
	};
}

whenStill.push(considerRolling);
views.push(({ cause }) => {
	isWaiting = cause === "back";
	considerRolling();
});
