// Each player's right answers.
import { play, views } from "../player/cursor.js";
import { $, consult, every, fill, words } from "../player/page.js";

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
	for (const [seat, line] of every("#marks li").entries()) {
		const own = answers.filter((answer) => answer.seat === seat);
		const score = { right: own.filter(({ isRight }) => isRight).length, total: own.length };
		Object.assign(line.dataset, { player: play.names[seat], ...score });
		$(".score", line).textContent = fill(words.marks, score);
	}
}

views.push(showMarks);
