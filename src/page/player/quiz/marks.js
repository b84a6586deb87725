// Each player's right answers, up to the cursor.
import { showToken } from "../board.js";
import { play, views } from "../cursor.js";
import { $, fill, fromTemplate, refill, words } from "../page.js";

views.push(() => {
	const items = play.names.map((name, seat) => {
		const answers = play.moves.slice(0, play.step).filter((move) => move.actor === seat && move.answer);
		const score = { right: answers.filter((move) => move.answer === "right").length, total: answers.length };
		const item = fromTemplate("#mark");
		showToken(item, seat);
		Object.assign(item.dataset, { player: name, ...score });
		$("bdi", item).textContent = name;
		$("b", item).textContent = fill(words.marks, score);
		return item;
	});
	refill($("#marks"), items);
});
