// The rolls so far, as a scenario for a game file.
import { play, views } from "../cursor.js";
import { $, words } from "../page.js";

views.push(() => {
	const moves = play.moves.slice(0, play.step);
	const rolls = moves.map(({ faces }) => (faces.length > 1 ? faces : faces[0]));
	const expect = { finals: moves.map((move) => move.to) };
	$("#keep").hidden = !play.extend;
	$("#kept").textContent = JSON.stringify({ name: words.keptName, rolls, expect });
});
