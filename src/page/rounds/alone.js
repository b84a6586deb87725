// In homework, the verdict after a round is on the pupil's own answer, though the computer moved last.
import { game } from "../live/game.js";
import { play, tell, views } from "../player/cursor.js";
import { data } from "../player/page.js";
import { showVerdict } from "../quiz/asking.js";
import { cardWith } from "../quiz/deck.js";

views.push(({ status }) => {
	const moves = play === game ? play.moves.slice(0, play.step) : [];
	const round = moves.slice(moves.reduce((found, move, index) => (move.follows ? found : index), 0));
	const asked = round.length > 1 && cardWith(round[0].asked?.card);
	if (!asked) return;
	showVerdict(asked, round[0].answer === "right", round[0].asked?.response);
	if (status.move) status.move = round.map((move) => tell(data.tellings[move.telling].status, move)).join(" ");
});
