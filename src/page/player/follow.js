// On a board too large to see at once, keeps the last move in view. Only the board's own window
// scrolls, never the page.
import { squares } from "./board.js";
import { now, standing, views } from "./cursor.js";
import { $ } from "./page.js";

views.push(() => {
	const square = now.play.moves[now.step - 1]?.to ?? standing().positions[now.play.first];
	requestAnimationFrame(() => {
		const [target, view] = [squares[square], $("#window")].map((element) => element.getBoundingClientRect());
		$("#window").scrollBy(target.left - view.left - view.width / 2, target.top - view.top - view.height / 2);
	});
});
