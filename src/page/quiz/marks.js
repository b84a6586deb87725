// Each player's right answers.
import { showToken } from "../board/board.js";
import { play, views } from "../player/cursor.js";
import { $, consult, fill, fromTemplate, refill, words } from "../player/page.js";

/** @import { Answer } from "../player/types.js" */

/**
 * Hook: the answers that count, if they are not simply those of the moves shown.
 * @type {((shown: Answer[]) => Answer[] | undefined)[]}
 */
export const answerCounters = [];

/** The marks and the list of missed questions are both made of these. */
export function countedAnswers() {
	const answered = play.moves.slice(0, play.step).filter((move) => move.answer);
	/** @type {Answer[]} */
	const shown = answered.map(({ actor, answer, asked }) => ({ ...asked, seat: actor, isRight: answer === "right" }));
	return consult(answerCounters, shown) ?? shown;
}

export function showMarks() {
	const answers = countedAnswers();
	const items = play.names.map((name, seat) => {
		const own = answers.filter((answer) => answer.seat === seat);
		const score = { right: own.filter(({ isRight }) => isRight).length, total: own.length };
		const item = fromTemplate("#mark");
		showToken(item, seat);
		Object.assign(item.dataset, { player: name, ...score });
		$("bdi", item).textContent = name;
		$("b", item).textContent = fill(words.marks, score);
		return item;
	});
	refill($("#marks"), items);
}

views.push(showMarks);
