// Tells the course each first answer, so that a teacher sees which questions her class missed.
import { questions } from "../quiz/deck.js";

/** @import { Session } from "./session.js" */

/**
 * @typedef {object} Unsent
 * @property {Map<number, string>} responses By question.
 * @property {boolean} isRenumbered Whether the course has results under numbers that now mean other questions.
 */

/** By mark. */
const RESULTS = ["neutral", "correct", "wrong"];

/**
 * As printed on its card, and then its first words, or else its answer's. A course takes no space in it, and only ASCII.
 * @param {number} number
 */
function interactionId(number) {
	const { text, answer = "" } = questions[number];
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
 * @param {number[]} marks
 * @param {Unsent} unsent
 */
export function itemize({ peek, offer }, marks, unsent) {
	if (unsent.responses.size === 0 && !unsent.isRenumbered) return;
	// A course need not keep interactions at all.
	const listed = Number.parseInt(peek("interactions._count"), 10);
	if (Number.isNaN(listed)) return;
	/** @type {(number: number, field: string, value: string | number) => boolean} */
	const tell = (number, field, value) => offer(`interactions.${number}.${field}`, value);

	for (let number = unsent.isRenumbered ? 0 : listed; number < Math.max(listed, marks.length); number++) {
		if (!tell(number, "id", questions[number] ? interactionId(number) : "removed")) return;
		tell(number, "weighting", Number(questions[number]?.answer !== undefined));
		if (number < listed) tell(number, "student_response", "");
		if (number < listed || marks[number]) tell(number, "result", RESULTS[marks[number] ?? 0]);
	}
	unsent.isRenumbered = false;

	for (const [number, response] of unsent.responses) {
		tell(number, "type", "fill-in");
		// It holds 255 characters, which must not end in half of one.
		tell(
			number,
			"student_response",
			response
				.replace(/\s+/g, " ")
				.slice(0, 255)
				.replace(/\p{Cs}$/u, ""),
		);
		tell(number, "result", RESULTS[marks[number]]);
		unsent.responses.delete(number);
	}
}
