// The record of a pupil's first answers, apart from any page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readLedger, writeLedger } from "../../src/page/course/ledger.js";

const deckOf = (count, name = "") => Array.from({ length: count }, (_, number) => `${name}${number} + 1?`);
const markOf = (card) => [...card].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % 4;
const UNASKED = 0;
/** By mark. */
const ATTEMPTS = [undefined, { isRight: true }, { isRight: false }, { tried: "" }];
const cardsOf = (deck) => deck.map((id) => ({ id }));
const recordOf = (deck) => writeLedger(cardsOf(deck), new Map(deck.map((id) => [id, ATTEMPTS[markOf(id)]])));

function read(record, deck) {
	const { attempts, isRenumbered } = readLedger(record, cardsOf(deck));
	const marks = new Map(attempts.map(({ card, isRight }) => [card, [true, false, undefined].indexOf(isRight) + 1]));
	return { marks: deck.map((id) => marks.get(id) ?? UNASKED), isRenumbered };
}

const marksIn = (record, deck) => read(record, deck).marks;

test("any number of questions fits a course's record, in plain letters, and is read back exactly", () => {
	// The last is the largest deck, with a question on every square of the largest board.
	for (const count of [1, 2, 3, 30, 600, 700, 1999, 2000, 2100, 4800, 5000, 12000]) {
		const deck = deckOf(count);
		assert.match(recordOf(deck), /^[\w.-]{1,4096}$/, `${count}`);
		assert.deepEqual(marksIn(recordOf(deck), deck), deck.map(markOf), `${count}`);
	}
});

test("after an edit each mark stays with its own card, and a new card has none", () => {
	for (const count of [3, 60, 2000]) {
		for (let trial = 0; trial < 20; trial++) {
			const deck = deckOf(count, `${trial}: `);
			const fresh = deckOf(2, `new ${trial}: `);
			const edited = [fresh[0], ...deck.slice(2).reverse(), fresh[1]];
			const right = edited.map((card) => (fresh.includes(card) ? UNASKED : markOf(card)));
			assert.deepEqual(marksIn(recordOf(deck), edited), right);
		}
	}
});

test("another deck, or half of another, takes no mark that is not its own", () => {
	for (const count of [30, 2000, 12000]) {
		for (const kept of [0, count / 2]) {
			const deck = deckOf(count);
			const marks = marksIn(recordOf(deck), [...deckOf(count - kept, "other "), ...deck.slice(0, kept)]);
			assert.ok(marks.slice(0, count - kept).every((mark) => mark === UNASKED));
		}
	}
});

test("cards that are added at the end renumber nothing, and other records give no marks", () => {
	const deck = deckOf(5);
	assert.deepEqual(read(recordOf(deck), deckOf(6)), { marks: [...deck.map(markOf), UNASKED], isRenumbered: false });
	assert.equal(read(recordOf(deck), deck.toReversed()).isRenumbered, true);
	for (const record of ["", "101", "main:1:6;exact:0:0", "won", recordOf(deck).slice(0, 14)]) {
		assert.deepEqual(read(record, deck).marks, Array(5).fill(UNASKED));
	}
});

test("a record that version 0.3 wrote keeps its marks, also in another order", () => {
	const cards = [
		{ id: "c", text: "", answer: "cat", picture: {} },
		{ id: "a", text: "1 + 1?", answer: "2" },
		{ id: "b", text: "Honey?", answer: "Bee", choices: ["Bee", "Ant"] },
	];
	assert.deepEqual(readLedger("quiz.3.1s6hcqyi.O.tPiJcs_HCPCwGIp8", cards).attempts, [
		{ card: "c", isRight: true },
		{ card: "a", isRight: true },
		{ card: "b", isRight: false },
	]);
});
