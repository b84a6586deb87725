// The work of answering every question once, over any number of games and visits. Only first answers count.
import { play, views } from "../cursor.js";
import { randomBelow } from "../live/die.js";
import { game, isOver } from "../live/game.js";
import { $, bringIntoView, fill, words } from "../page.js";
import { dealing } from "../quiz/dealing.js";
import { questions } from "../quiz/deck.js";
import { onSheet, whenAnswered } from "../quiz/sheet.js";
import { ask } from "../quiz/waiting.js";
import { itemize } from "./interactions.js";
import { hashOf, RIGHT, readLedger, UNASKED, WRONG, writeLedger } from "./ledger.js";
import { assign, gradeOf, report } from "./report.js";

/** @import { Question } from "../types.js" */

const graded = questions.filter(({ answer }) => answer !== undefined);
const gradedCards = graded.filter(({ square }) => square === undefined);
const hashes = questions.map(({ text, answer, choices }) =>
	hashOf(JSON.stringify([text, answer, [...choices].sort()])),
);
const firstMarks = questions.map(() => UNASKED);
/** @type {import("./interactions.js").Unsent} */
const unsent = { responses: new Map(), isRenumbered: false };
/** The cards that have come again in this round. */
const revised = new Set();

const marked = (/** @type {number} */ mark) => graded.filter(({ number }) => firstMarks[number] === mark);
const anyOf = (/** @type {Question[]} */ some) => (some.length ? some[randomBelow(some.length)].number : undefined);

assign({
	recall({ record }) {
		const kept = readLedger(record, hashes);
		unsent.isRenumbered = kept.isRenumbered;
		for (const [number, mark] of kept.marks.entries()) {
			if (mark === UNASKED) continue;
			firstMarks[number] = mark;
			unsent.responses.delete(number);
		}
	},
	record: () => writeLedger(hashes, firstMarks),
	grade: () => (marked(UNASKED).length < graded.length ? gradeOf(marked(RIGHT).length, graded.length) : undefined),
	left() {
		const left = marked(UNASKED).length;
		return left ? fill(words.questionsLeft, { left, all: graded.length }) : "";
	},
	itemize: (session) => itemize(session, firstMarks, unsent),
});

whenAnswered.push((number, isRight, response) => {
	if (questions[number].answer === undefined || firstMarks[number] !== UNASKED) return;
	firstMarks[number] = isRight ? RIGHT : WRONG;
	unsent.responses.set(number, response);
	report(marked(UNASKED).length === 0);
});

// Once she has answered every card they come round again, the missed ones first. A card with no answer is never dealt.
dealing.next = () => {
	if (gradedCards.every((card) => revised.has(card.number))) revised.clear();
	const due = gradedCards.filter(({ number }) => !revised.has(number));
	const [fresh, missed] = [UNASKED, WRONG].map((mark) =>
		anyOf(due.filter(({ number }) => firstMarks[number] === mark)),
	);
	if (fresh !== undefined) return fresh;
	const again = missed ?? anyOf(due);
	revised.add(again);
	return again;
};

const restButton = $("#rest");

/** The rest is offered once a game is over, and to one who comes back to it. */
function offerRest(isUnderWay = false) {
	const left = marked(UNASKED).length;
	const isBetweenGames = play === game && (isOver(game) || (game.rows === 0 && left < graded.length));
	restButton.hidden = left === 0 || !isBetweenGames || Boolean(onSheet);
	restButton.textContent = isUnderWay ? words.nextQuestion : words.takeRest;
}

restButton.onclick = (event) => {
	if (event.detail > 1) return;
	ask(Number(anyOf(marked(UNASKED))), () => {
		offerRest(true);
		if (restButton.hidden) return;
		restButton.focus({ preventScroll: true });
		bringIntoView(restButton);
	});
	offerRest();
};

views.push(({ cause }) => {
	if (!$("#unrecorded").hidden) report();
	offerRest();
	if (cause === "roll" && !restButton.hidden) requestAnimationFrame(() => bringIntoView(restButton));
});
