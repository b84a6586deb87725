// On a square with words or a picture, tokens stand in the places that were left for them.
import { slotFinders } from "../board/board.js";
import { data } from "../player/page.js";

slotFinders.push((seat, positions) => {
	const crowd = [...positions.keys()].filter((other) => positions[other] === positions[seat]);
	return data.aside?.[positions[seat]]?.[crowd.length - 1]?.[crowd.indexOf(seat)];
});
