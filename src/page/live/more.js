// What a live game folds away: the history, the link, and the rolls so far as a scenario for a game file.
import { play, views } from "../player/cursor.js";
import { $, every, keepInView, words } from "../player/page.js";
import { game } from "./game.js";
import { writtenRoll } from "./links.js";

const more = $("#more");
const folded = every("#more > .log, #more > .sharing");

more.ontoggle = () => keepInView($(".log"), $("#history [aria-current]"));

views.push(({ cause }) => {
	// A scenario is studied by its history, so there it lies open.
	if (cause === "open" && more.hidden === (play === game)) {
		more.hidden = play !== game;
		$(more.hidden ? "#tools" : "#keep").before(...folded);
	}
	const moves = play.moves.slice(0, play.step).filter((move) => !move.isOpen);
	const rolls = moves.map((move) =>
		move.answer === "wrong" ? writtenRoll(move) : move.faces[1] ? move.faces : move.roll,
	);
	const expect = { finals: moves.map((move) => move.to) };
	$("#kept").textContent = JSON.stringify({ name: words.keptName, rolls, expect });
});
