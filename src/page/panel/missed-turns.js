// Marks each player who must miss a turn, on the token and beside the name.
import { tokens } from "../board/board.js";
import { play, views } from "../player/cursor.js";
import { $, every, fill, fromTemplate, words } from "../player/page.js";

views.push(({ status }) => {
	const { missing = [], skipped = [] } = play.moves[play.step - 1] ?? {};
	if (status.move) status.skipped = skipped.map((seat) => fill(words.skipped, { name: play.names[seat] }));
	for (const [seat, item] of every("#state li").entries()) {
		$(".pause", tokens[seat])?.remove();
		if (!missing.includes(seat)) continue;
		tokens[seat].append($(".pause", fromTemplate("#pause")));
		item.classList.add("missing");
		$("small", item).textContent = words.missing;
	}
});
