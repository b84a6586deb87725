// From the results that were handed in to a table of marks, against the deck as it is now.
/** @import { Entry, Result } from "../../../page/homework/result.js" */
/** @import { GradedCard } from "../engine/api.js" */
import { isRightResponse, nameKey, responseIn } from "../../../page/homework/result.js";

/**
 * @typedef {{ response: string, isRight: boolean }} Mark
 * @typedef {{ name: string, attempt?: number, marks: Map<string, Mark>, right: number }} Pupil
 * `attempt` counts from 1, where one name has several.
 * @typedef {{ card: GradedCard, asked: number, missed: number, wrong: [response: string, count: number][] }} Tally
 * @typedef {{ cards: GradedCard[], pupils: Pupil[], tallies: Tally[] }} Table
 */

/** @type {(card: GradedCard, text: string) => string} */
export const plainOf = ({ plain }, text) => (Object.hasOwn(plain, text) ? `${plain[text]}` : text);

/**
 * Whether a result is of this game. A teacher may have changed its title, or some of its cards, but hardly both at once.
 * @param {Result} result
 * @param {Set<string>} ids
 * @param {number} title its checksum
 */
export function isOfGame(result, ids, title) {
	const [asked, here] = [result.entries.length, result.entries.filter(({ card }) => ids.has(card)).length];
	return result.title === title ? here > 0 || asked === 0 : here > 0 && 2 * here >= asked;
}

/**
 * One for each attempt, oldest first. Where she handed one in twice, her first answers stand.
 * @param {Result[]} results
 */
function attemptsIn(results) {
	/** @type {Map<string, { name: string, entries: Map<string, Entry> }>} */
	const attempts = new Map();
	for (const { name, attempt, entries } of [...results].sort((one, other) => one.time - other.time)) {
		const key = `${attempt} ${nameKey(name)}`;
		const own = attempts.get(key) ?? { name, entries: new Map() };
		attempts.set(key, own);
		for (const entry of entries)
			if (!entry.isNearMiss && !own.entries.has(entry.card)) own.entries.set(entry.card, entry);
	}
	return [...attempts.values()];
}

/**
 * A class gives few different responses to a card, and each is marked once.
 * @param {GradedCard} card
 * @param {GradedCard[]} cards
 */
function markerOf(card, cards) {
	/** @type {Map<unknown, Mark>} */
	const known = new Map();
	return (/** @type {Entry} */ entry) => {
		const key = entry.choice ?? entry.response;
		const response = known.get(key)?.response ?? responseIn(card, entry, cards);
		const mark = known.get(key) ?? {
			response,
			isRight: isRightResponse(card, response, card.language, (text) => plainOf(card, text)),
		};
		known.set(key, mark);
		return mark;
	};
}

/**
 * @param {GradedCard} card
 * @param {Pupil[]} pupils
 * @returns {Tally}
 */
function tallyOf(card, pupils) {
	const marks = pupils.flatMap(({ marks }) => marks.get(card.id) ?? []);
	const misses = marks.filter(({ isRight }) => !isRight);
	/** @type {Map<string, [string, number]>} */
	const wrong = new Map();
	for (const { response } of misses.filter(({ response }) => response)) {
		const key = card.exact || card.choices.length ? response : response.toLowerCase();
		const [first, count] = wrong.get(key) ?? [response, 0];
		wrong.set(key, [first, count + 1]);
	}
	return {
		card,
		asked: marks.length,
		missed: misses.length,
		wrong: [...wrong.values()].sort((one, other) => other[1] - one[1]),
	};
}

/**
 * The pupils with the fewest right come first, and so do the questions that most missed.
 * @param {Result[]} results
 * @param {GradedCard[]} cards
 * @returns {Table}
 */
export function tableOf(results, cards) {
	const markers = new Map(cards.map((card) => [card.id, markerOf(card, cards)]));
	const attempts = attemptsIn(results);
	const keys = attempts.map(({ name }) => nameKey(name));
	const pupils = attempts.map(({ name, entries }, index) => {
		/** @type {Map<string, Mark>} */
		const marks = new Map();
		for (const [id, entry] of entries) {
			const mark = markers.get(id)?.(entry);
			if (mark) marks.set(id, mark);
		}
		const namesakes = [...keys.keys()].filter((other) => keys[other] === keys[index]);
		const attempt = namesakes.length > 1 ? namesakes.indexOf(index) + 1 : undefined;
		return { name, attempt, marks, right: [...marks.values()].filter(({ isRight }) => isRight).length };
	});
	pupils.sort((one, other) => one.right - other.right || one.name.localeCompare(other.name));
	const tallies = cards.map((card) => tallyOf(card, pupils)).sort((one, other) => other.missed - one.missed);
	return { cards, pupils, tallies };
}
