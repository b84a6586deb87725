// Tells the course each first answer, so that a teacher sees which questions her class missed.
import { cards, cardWith } from "../quiz/deck.js";

/** @import { Attempt } from "./ledger.js" */
/** @import { Session } from "./session.js" */

/** The cards whose answers this visit has told the course. */
const itemized = new Set();

/**
 * As printed on its card, and then its first words, or else its answer's. A course takes no space in it, and only ASCII.
 * @param {number} number
 */
function interactionId(number) {
	const { text, answer = "" } = cards[number];
	const gist =
		(text || answer)
			.normalize("NFD")
			.replace(/\p{M}/gu, "")
			.match(/[A-Za-z]+/g) ?? [];
	return [`Q${number + 1}`, ...gist].join("_").slice(0, 60);
}

/**
 * An interaction's index is its question's number. A course makes its report's columns by index, and refuses one that
 * leaves a gap, so all the questions are listed before the first is answered.
 * @param {Session} session
 * @param {Map<string, Attempt>} attempts by card
 * @param {boolean} isRenumbered whether the course has results under numbers that now mean other questions
 * @returns {boolean} whether the course has them now
 */
export function itemize({ peek, offer }, attempts, isRenumbered) {
	const unsent = [...attempts.values()].filter((attempt) => attempt.response && !itemized.has(attempt.card));
	if (unsent.length === 0 && !isRenumbered) return true;
	// A course need not keep interactions at all.
	const listed = Number.parseInt(peek("interactions._count"), 10);
	if (Number.isNaN(listed)) return false;
	/** @type {(number: number, field: string, value: string | number) => boolean} */
	const tell = (number, field, value) => offer(`interactions.${number}.${field}`, value);
	/** @param {number} number */
	const resultOf = (number) => {
		const isRight = attempts.get(cards[number]?.id)?.isRight;
		if (isRight === undefined) return "neutral";
		return isRight ? "correct" : "wrong";
	};

	for (let number = isRenumbered ? 0 : listed; number < Math.max(listed, cards.length); number++) {
		if (!tell(number, "id", cards[number] ? interactionId(number) : "removed")) return false;
		tell(number, "weighting", Number(cards[number]?.answer !== undefined));
		if (number < listed) tell(number, "student_response", "");
		if (number < listed || resultOf(number) !== "neutral") tell(number, "result", resultOf(number));
	}

	for (const { card: id, response = "" } of unsent) {
		const number = Number(cardWith(id)?.number);
		// It holds 255 characters, which must not end in half of one.
		const fitted = response.replace(/\s+/g, " ").slice(0, 255);
		tell(number, "type", "fill-in");
		tell(number, "student_response", fitted.replace(/\p{Cs}$/u, ""));
		tell(number, "result", resultOf(number));
		itemized.add(id);
	}
	return true;
}
