// All that a pupil has answered, over any number of games and visits. Only first answers count. Her marks, her list of
// missed questions, her result and a course's report all come from this one list.
import { fill, words } from "../player/page.js";
import { cards, distinct } from "../quiz/deck.js";
import { gradeOf } from "./grade.js";

/** @import { Card } from "../player/types.js" */

/**
 * An answer, or a near miss. `time` is in milliseconds since 1970.
 * @typedef {{ card: string, isRight?: boolean, response?: string, tried?: string, time?: number }} Attempt
 */

export const isGraded = (/** @type {Card} */ { answer }) => answer !== undefined;
export const graded = distinct(cards.filter(isGraded));

/**
 * Oldest first.
 * @type {Attempt[]}
 */
export const attempts = [];

/**
 * Hook: she has made an attempt, which may have been her last answer.
 * @type {((hasJustFinished: boolean) => void)[]}
 */
export const whenAttempted = [];

/** By card: her first answer, or else her near miss. */
export function firstAttempts() {
	/** @type {Map<string, Attempt>} */
	const firsts = new Map();
	for (const attempt of attempts) {
		if (firsts.get(attempt.card)?.isRight === undefined) firsts.set(attempt.card, attempt);
	}
	return firsts;
}

export function firstAnswers() {
	return [...firstAttempts().values()].flatMap(({ isRight, ...answer }) =>
		isRight === undefined ? [] : { ...answer, isRight, seat: 0 },
	);
}

export function unanswered() {
	const firsts = firstAttempts();
	return graded.filter(({ id }) => firsts.get(id)?.isRight === undefined);
}

const rightCount = () => firstAnswers().filter(({ isRight }) => isRight).length;

/** There is none before her first answer. */
export const gradeEarned = () => (firstAnswers().length ? gradeOf(rightCount(), graded.length) : undefined);

export const saySoFar = () => fill(words.rightSoFar, { right: rightCount(), total: firstAnswers().length });

/** It is empty once she has answered all. */
export function sayWhatIsLeft() {
	const left = unanswered().length;
	return left ? fill(words.questionsLeft, { left, all: graded.length }) : "";
}
