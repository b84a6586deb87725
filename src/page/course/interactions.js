// Each first answer as an interaction, so that a teacher sees which questions her class missed.
import { plainDigits } from "../player/digits.js";
import { cards, plainForm } from "../quiz/deck.js";

/** @import { Card } from "../player/types.js" */
/** @import { Field } from "./delivery.js" */
/** @import { Attempt } from "../homework/attempts.js" */
/** @import { Session } from "./session.js" */

/** @type {[RegExp, string][]} */
const ASCII_SPELLINGS = [
	[/[\u00d7\u00b7]/g, "x"],
	[/[\u00f7\u2044]/g, "/"],
	[/[\u2212\u2013]/g, "-"],
	[/\u2264/g, "<="],
	[/\u2265/g, ">="],
	[/\u221a/g, "sqrt"],
	[/\u00df/g, "ss"],
	[/\u0153/g, "oe"],
	[/[\p{M}'"\\\u2019]/gu, ""],
];

/**
 * As printed on its card, and then its first words, or else its answer's. A course takes no space in it, and only ASCII.
 * @param {Card} asked
 */
function interactionId({ number, text, answer = "" }) {
	const spacedOut = plainDigits(plainForm(text || answer))
		.replace(/[\u00b2\u00b3\u00b9\u2070-\u207b]+/g, "^$&")
		.replace(/[\u00bc-\u00be\u2150-\u215e]/g, " $&");
	const ascii = ASCII_SPELLINGS.reduce((spelt, pair) => spelt.replace(...pair), spacedOut.normalize("NFKD"));
	const gist = (ascii.match(/[!-~]+/g) ?? []).map((word) => word.replace(/[?.,:;]+$/, "")).filter(Boolean);
	return [`Q${number + 1}`, ...gist].join("_").slice(0, 100);
}

const interactionIds = cards.map(interactionId);

/**
 * A course holds 255 characters, which must not end in half of one.
 * @param {string} text
 */
function fitted(text) {
	const cut = plainForm(text).replace(/\s+/g, " ").slice(0, 255);
	return cut.replace(/\p{Cs}$/u, "");
}

/** @type {number | undefined} */
let listedBefore;

/**
 * An interaction's index is its question's number. A course makes its report's columns by index, and refuses one that
 * leaves a gap, so all the questions are listed with the first answer.
 * @param {Session} session
 * @param {Map<string, Attempt>} attempts by card
 * @param {boolean} isRenumbered whether the course has results under numbers that now mean other questions
 * @returns {Field[]}
 */
export function interactions(session, attempts, isRenumbered) {
	listedBefore ??= Number.parseInt(session.peek("interactions._count"), 10);
	const stale = isRenumbered ? listedBefore : 0;
	const hasAnswers = [...attempts.values()].some(({ isRight }) => isRight !== undefined);
	// A course need not keep interactions at all.
	if (Number.isNaN(listedBefore) || !(hasAnswers || stale)) return [];

	return Array.from({ length: Math.max(stale, cards.length) }).flatMap((_, number) => {
		const { id, answer } = cards[number] ?? {};
		const { isRight, response } = attempts.get(id) ?? {};
		const isAnswered = isRight !== undefined;
		const name = interactionIds[number] ?? "removed";
		/** @type {(part: string, value: string | number, decoy: string | number) => Field} */
		const field = (part, value, decoy) => ({ key: `interactions.${number}.${part}`, value, decoy });

		const fields = [field("id", name, `${name}_`), field("weighting", answer ? 1 : 0, answer ? 0 : 1)];
		if (!isAnswered && number >= stale) return fields;
		fields.push(field("type", "fill-in", "performance"));
		fields.push(field("correct_responses.0.pattern", fitted(answer ?? ""), ""));
		// One that she gave on another device stays as the course has it.
		if (response || number < stale) fields.push(field("student_response", fitted(response ?? ""), ""));
		const result = isRight ? "correct" : "wrong";
		return [...fields, field("result", isAnswered ? result : "neutral", "unanticipated")];
	});
}
