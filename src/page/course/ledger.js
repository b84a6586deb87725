// A pupil's first answers, in the 4,096 characters that a course keeps, in a form that outlasts an edit of the deck.
//
// A question is known by a hash of its identity. The record is `cards.COUNT.SEAL.MARKS.PLACES`, in the order of the hashes:
// SEAL tells whether the deck is as it was, MARKS has a mark for each question, and PLACES has as many leading bits of
// each hash as there is room for. After an edit, those find the questions that are still there.
import { LEDGER_OF_RELEASE_3 } from "../earlier/course-records.js";

/** @import { Card } from "../player/types.js" */

/** @import { Attempt } from "../homework/attempts.js" */

const [UNASKED, RIGHT, WRONG, NEAR_MISS] = [0, 1, 2, 3];

const ROOM = 4096;
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
/** An edit so large that a new question is likelier than this to be taken for an old one begins the deck again. */
const RISK = 0.01;

/**
 * @param {string} text
 * @returns {number} from 0 to 1, in 52 bits
 */
function hashOf(text) {
	const [high, low] = [0x9e3779b1, 0x85ebca6b].map((factor) => {
		let hash = text.length;
		for (const letter of `${text}   `) {
			hash = Math.imul(hash ^ Number(letter.codePointAt(0)), factor);
			hash ^= hash >>> 15;
		}
		return hash >>> 6;
	});
	return (high + low / 2 ** 26) / 2 ** 26;
}

const sealOf = (/** @type {number[]} */ hashes) => Math.floor(hashOf(hashes.join()) * 2 ** 40).toString(36);
const inOrder = (/** @type {number[]} */ hashes) => [...hashes.keys()].sort((a, b) => hashes[a] - hashes[b]);

/**
 * Digits in `base`, `width` of them to a letter.
 * @type {(digits: string, base: number, width: number) => string}
 */
const packed = (digits, base, width) =>
	digits.replace(RegExp(`.{1,${width}}`, "g"), (group) => LETTERS[Number.parseInt(group.padEnd(width, "0"), base)]);

/** @type {(letters: string, base: number, width: number) => string} */
const unpacked = (letters, base, width) =>
	letters.replace(/./g, (letter) => LETTERS.indexOf(letter).toString(base).padStart(width, "0"));

/**
 * How many bits of a hash are kept, beyond those that its rank implies. Each question takes 2 more, and a third of a
 * letter for its mark. Below 1, there is no room for any.
 * @param {number} count
 */
const bitsFor = (count) => Math.min(Math.floor(((ROOM - 30 - count / 3) * 6) / count) - 2, 30);

/** By the record's first word. */
const LEDGER_FORMS = { cards: { base: 4, keyOf: (/** @type {Card} */ { id }) => id }, quiz: LEDGER_OF_RELEASE_3 };

/** @param {Attempt | undefined} attempt */
function markOf(attempt) {
	if (attempt?.isRight === undefined) return attempt ? NEAR_MISS : UNASKED;
	return attempt.isRight ? RIGHT : WRONG;
}

/**
 * @param {Card[]} questions
 * @param {Map<string, Attempt>} attempts by card
 */
export function writeLedger(questions, attempts) {
	const { base, keyOf } = LEDGER_FORMS.cards;
	const hashes = questions.map(keyOf).map(hashOf);
	const [order, bits] = [inOrder(hashes), bitsFor(hashes.length)];
	// Each place is a 0 for each span that it lies beyond the one before, a 1, and where it lies in its span.
	let [places, lastSpan] = ["", 0];
	for (const number of bits > 0 ? order : []) {
		const place = Math.floor(hashes[number] * hashes.length * 2 ** bits);
		const span = Math.floor(place / 2 ** bits);
		places += `${"0".repeat(span - lastSpan)}1${(place % 2 ** bits).toString(2).padStart(bits, "0")}`;
		lastSpan = span;
	}
	const sorted = order.map((number) => markOf(attempts.get(questions[number].id))).join("");
	return ["cards", hashes.length, sealOf(hashes), packed(sorted, base, 3), packed(places, 2, 6)].join(".");
}

/**
 * @param {number[]} places
 * @param {number[]} items one for each place
 */
function byPlace(places, items) {
	/** @type {Map<number, number[]>} */
	const groups = new Map();
	for (const [index, place] of places.entries()) groups.set(place, [...(groups.get(place) ?? []), items[index]]);
	return groups;
}

/**
 * @param {string[]} parts of a record, after its first word
 * @param {number} base
 * @param {number[]} hashes
 * @returns {{ marks: number[], isRenumbered: boolean }} by the questions' numbers of today
 */
function marksIn([size, seal, packedMarks, packedPlaces], base, hashes) {
	const marks = hashes.map(() => UNASKED);
	const [count, kept] = [Number(size), [...unpacked(packedMarks, base, 3)].map(Number)];
	if (sealOf(hashes.slice(0, count)) === seal) {
		for (const [rank, number] of inOrder(hashes.slice(0, count)).entries()) marks[number] = kept[rank] ?? UNASKED;
		return { marks, isRenumbered: false };
	}

	const [order, bits] = [inOrder(hashes), bitsFor(count)];
	let span = 0;
	const places = [...unpacked(packedPlaces, 2, 6).matchAll(RegExp(`(0*)1(.{${bits}})`, "g"))].map(([, gap, within]) => {
		span += gap.length;
		return span * 2 ** bits + Number.parseInt(within, 2);
	});
	const before = byPlace(places, kept);
	const now = byPlace(
		order.map((number) => Math.floor(hashes[number] * count * 2 ** bits)),
		order,
	);
	// Where questions share a place, they are told apart by their order, and so only if they are as many as before.
	const found = [...now].flatMap(([place, numbers]) => {
		const theirs = before.get(place);
		return theirs?.length === numbers.length ? numbers.map((number, index) => [number, theirs[index]]) : [];
	});
	const risk = ((count - found.length) * (hashes.length - found.length)) / (count * 2 ** bits);
	for (const [number, mark] of risk <= RISK ? found : []) marks[number] = mark ?? UNASKED;
	return { marks, isRenumbered: true };
}

/**
 * @param {string} record any that the course kept, also of another kind of work
 * @param {Card[]} questions
 * @returns {{ attempts: Attempt[], isRenumbered: boolean }}
 */
export function readLedger(record, questions) {
	const [, form, ...parts] = record.match(/^(cards|quiz)\.(\d+)\.(\w+)\.([\w-]*)\.([\w-]*)$/) ?? [];
	if (!form) return { attempts: [], isRenumbered: false };
	const { base, keyOf } = LEDGER_FORMS[/** @type {"cards" | "quiz"} */ (form)];
	const { marks, isRenumbered } = marksIn(parts, base, questions.map(keyOf).map(hashOf));
	const attempts = questions.flatMap(({ id }, number) => {
		if (marks[number] === UNASKED) return [];
		return marks[number] === NEAR_MISS ? { card: id, tried: "" } : { card: id, isRight: marks[number] === RIGHT };
	});
	return { attempts, isRenumbered };
}
