// The work of answering every question once, over any number of games and visits. Her marks, her list of missed
// questions and the course's report all come from one list of what she has answered, in which only first answers count.
import { randomBelow } from "../live/die.js";
import { game, isOver } from "../live/game.js";
import { play, views } from "../player/cursor.js";
import { $, bringIntoView, fill, words } from "../player/page.js";
import { ask, earlierTries } from "../quiz/asking.js";
import { dealers, preferring } from "../quiz/dealing.js";
import { cards, cardWith, deck, distinct } from "../quiz/deck.js";
import { answerCounters, showMarks } from "../quiz/marks.js";
import { missedList, showMissed } from "../quiz/missed.js";
import { onSheet, whenAnswered } from "../quiz/sheet.js";
import { interactions } from "./interactions.js";
import { readLedger, writeLedger } from "./ledger.js";
import { visit } from "./pupil.js";
import { assign, gradeOf, report } from "./report.js";

/** @import { Card } from "../player/types.js" */
/** @import { Attempt } from "./ledger.js" */

const isGraded = (/** @type {Card} */ { answer }) => answer !== undefined;
const graded = distinct(cards.filter(isGraded));

/**
 * Oldest first.
 * @type {Attempt[]}
 */
const attempts = [];
let isRenumbered = false;

/** By card: her first answer, or else her near miss. */
function firstAttempts() {
	/** @type {Map<string, Attempt>} */
	const firsts = new Map();
	for (const attempt of attempts) {
		if (firsts.get(attempt.card)?.isRight === undefined) firsts.set(attempt.card, attempt);
	}
	return firsts;
}

function firstAnswers() {
	return [...firstAttempts().values()].flatMap(({ isRight, ...answer }) =>
		isRight === undefined ? [] : { ...answer, isRight, seat: 0 },
	);
}

function unanswered() {
	const firsts = firstAttempts();
	return graded.filter(({ id }) => firsts.get(id)?.isRight === undefined);
}

assign({
	recall([record], details = []) {
		const kept = readLedger(record, cards);
		const inBrowser = /** @type {Attempt[]} */ (details).filter((attempt) => cardWith(attempt.card));
		const byCard = new Map(inBrowser.map((attempt) => [attempt.card, attempt]));
		// The course's mark stands, since it may be from another device. The browser knows what she typed.
		const fuller = (/** @type {Attempt} */ attempt) => {
			const own = byCard.get(attempt.card);
			return own && own.isRight === attempt.isRight ? own : attempt;
		};
		isRenumbered = kept.isRenumbered;
		attempts.unshift(...kept.attempts.map(fuller), ...inBrowser);
	},
	details: () => [...firstAttempts().values()],
	record: () => writeLedger(cards, firstAttempts()),
	grade() {
		const answers = firstAnswers();
		return answers.length ? gradeOf(answers.filter(({ isRight }) => isRight).length, graded.length) : undefined;
	},
	left() {
		const left = unanswered().length;
		return left ? fill(words.questionsLeft, { left, all: graded.length }) : "";
	},
	soFar() {
		const answers = firstAnswers();
		return fill(words.rightSoFar, { right: answers.filter(({ isRight }) => isRight).length, total: answers.length });
	},
	fields: (session) => interactions(session, firstAttempts(), isRenumbered),
});

whenAnswered.push((asked, event) => {
	if (!isGraded(asked)) return;
	const wasUnfinished = unanswered().length > 0;
	attempts.push({ ...event, card: asked.id });
	const hasJustFinished = wasUnfinished && unanswered().length === 0;
	if (hasJustFinished) missedList.open = true;
	report(hasJustFinished);
});

answerCounters.push((shown) => (play === game ? [...firstAnswers(), ...shown.filter(({ seat }) => seat > 0)] : shown));
earlierTries.push(({ id }) => firstAttempts().get(id)?.tried);

// Once she has answered every card they come round again. A card with no answer is never dealt.
dealers.push(() => {
	const firsts = firstAttempts();
	return preferring(deck.filter(isGraded), ({ id }) => firsts.get(id)?.isRight === undefined);
});

const restButton = $("#rest");

/** The rest is offered once a game is over, and to one who comes back to it. */
function offerRest(isUnderWay = false) {
	const left = unanswered().length;
	const isBetweenGames = play === game && (isOver(game) || (game.rows === 0 && left < graded.length));
	restButton.hidden = left === 0 || !isBetweenGames || Boolean(onSheet);
	restButton.textContent = isUnderWay ? words.nextQuestion : words.takeRest;
}

/** @param {boolean} [isUnderWay] */
function showWork(isUnderWay) {
	offerRest(isUnderWay);
	showMarks();
	showMissed();
}

restButton.onclick = (event) => {
	if (event.detail > 1) return;
	const left = unanswered();
	ask(left[randomBelow(left.length)], () => {
		showWork(true);
		if (restButton.hidden) return;
		restButton.focus({ preventScroll: true });
		restButton.scrollIntoView({ block: "nearest" });
	});
	showWork();
};

missedList.open = unanswered().length === 0;

views.push(({ cause }) => {
	if (!visit) report();
	showWork();
	if (cause === "roll" && !restButton.hidden) requestAnimationFrame(() => bringIntoView(restButton));
});
