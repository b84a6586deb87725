// The questions that this game's players missed, with their answers. The list unfolds when the game ends.
import { play, views } from "../cursor.js";
import { game, isOver } from "../live/game.js";
import { $, copy, every, fill, refill, words } from "../page.js";

/** @type {HTMLDetailsElement} */
const missedList = $("#missed");
const printedQuestions = every("#deck li");
let hadEnded = false;

/** While the list lies open, it is what the page prints. */
function chooseWhatToPrint() {
	document.body.classList.toggle("revising", missedList.open && !missedList.hidden);
}

missedList.ontoggle = chooseWhatToPrint;
$("#print-missed").onclick = () => print();

views.push(() => {
	const wrong = play.moves.slice(0, play.step).filter((move) => move.answer === "wrong");
	const numbers = new Set(wrong.flatMap((move) => move.asked?.question.number ?? []).sort((a, b) => a - b));
	const items = [...numbers].map((number) =>
		Object.assign(copy(printedQuestions[number]), { hidden: false, value: number + 1 }),
	);
	const hasEnded = play === game && isOver(game);
	refill($("ol", missedList), items);
	$("summary", missedList).textContent = fill(words.missed, { count: items.length });
	missedList.hidden = items.length === 0 || Boolean(play.moves[play.step - 1]?.isOpen);
	if (hasEnded !== hadEnded) missedList.open = hasEnded;
	hadEnded = hasEnded;
	chooseWhatToPrint();
});
