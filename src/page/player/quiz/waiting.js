// A move that asks is played in two halves. The first ends on the landing, and an answer replaces it with the whole.
import { go, holds, play, slotsOf, views } from "../cursor.js";
import { randomBelow } from "../live/die.js";
import { game, lookUp, throwing } from "../live/game.js";
import { $, data, fill, say, words } from "../page.js";
import { MOVE_SENTENCE, sayAfterMove } from "../remarks.js";
import { dealing } from "./dealing.js";
import { ownQuestion, questions } from "./deck.js";
import { attendToSheet, closeSheet, onSheet, openSheet, shuffled } from "./sheet.js";
import { showVerdict, verdictCard } from "./verdict.js";

/** @import { Asked, Move, Question } from "../types.js" */

const RIGHT_PERCENT = Number($("#deck").dataset.rightPercent);

/**
 * @param {Move} move
 * @param {Asked} asked
 * @param {Move | undefined} before
 * @returns {Move}
 */
export function firstHalf(move, asked, before) {
	const sofar = { to: Number(move.landing), next: move.actor, missing: before?.missing, via: [], onward: [] };
	return { ...move, ...sofar, asked, isOpen: true, answer: undefined, skipped: undefined };
}

/** @param {Move} move */
const questionFor = (move) => ownQuestion(move.landing) ?? questions[dealing.next() ?? -1];

throwing.moveOf = (of, faces) => {
	const move = /** @type {Move} */ (lookUp(of, faces));
	if (!move.answer) return move;
	if (of.computers.has(move.actor)) return /** @type {Move} */ (lookUp(of, faces, randomBelow(100) >= RIGHT_PERCENT));
	const question = questionFor(move);
	return question ? firstHalf(move, shuffled(question), of.moves.at(-1)) : move;
};

// Back reopens the question, so that a judgement can be corrected.
throwing.takeBackPart = ({ moves, step }) => {
	const { asked, isOpen } = moves[step - 1];
	if (!asked || isOpen) return false;
	moves.splice(step - 1, Infinity, firstHalf(moves[step - 1], asked, moves[step - 2]));
	go("back", step, words.askedAgain);
	return true;
};

/** @param {boolean} isRight */
function finishMove(isRight) {
	const [{ faces, asked, to }] = game.moves.splice(game.step - 1);
	const whole = { .../** @type {Move} */ (lookUp(game, faces, !isRight)), asked };
	game.moves.push(whole);
	go("roll", game.step, "", { ...whole, from: to, path: [{ walk: to }] });
}

/**
 * A long answer is left to the verdict.
 * @param {Question} question
 */
const correction = ({ answer }) => (answer && answer.length <= 60 ? fill(words.correction, { answer }) : "");

/**
 * Asks a question that decides no move. It is dropped if the cursor moves first.
 * @param {number} number
 * @param {(isRight: boolean) => void} then
 */
export function ask(number, then) {
	const asked = shuffled(questions[number]);
	verdictCard.hidden = true;
	openSheet(asked, (isRight) => {
		showVerdict(asked, isRight);
		say(isRight ? words.answerRight : `${words.answerWrong} ${correction(asked.question)}`);
		then(isRight);
	});
	attendToSheet();
}

holds.push(() => {
	if (onSheet) attendToSheet();
	return Boolean(onSheet);
});

views.push((change) => {
	const move = play.moves[play.step - 1];
	verdictCard.hidden = true;
	if (!move?.isOpen) closeSheet();
	if (!move?.asked) return;
	const { asked, isOpen, answer } = move;
	if (isOpen) {
		openSheet(asked, finishMove);
		change.status.splice(MOVE_SENTENCE, Infinity, fill(`${data.tellings[move.telling].asking}`, slotsOf(move)));
		if (change.cause !== "open") attendToSheet();
	} else {
		showVerdict(asked, answer === "right");
		if (answer === "wrong") sayAfterMove(change, correction(asked.question));
		const reading = answer === "wrong" ? 4000 + 80 * verdictCard.textContent.length : 1000;
		play.readingTime = (play.readingTime ?? 0) + reading;
	}
});
