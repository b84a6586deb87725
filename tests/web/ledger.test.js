// The record of a pupil's first answers, apart from any page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { hashOf, readLedger, UNASKED, writeLedger } from "../../src/page/player/course/ledger.js";

const deckOf = (count, name = "") => Array.from({ length: count }, (_, number) => `${name}${number} + 1?`);
const markOf = (card) => [...card].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % 3;
const recordOf = (deck) => writeLedger(deck.map(hashOf), deck.map(markOf));
const marksIn = (record, deck) => readLedger(record, deck.map(hashOf)).marks;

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
	const read = (record, now) => readLedger(record, now.map(hashOf));
	assert.deepEqual(read(recordOf(deck), deckOf(6)), { marks: [...deck.map(markOf), UNASKED], isRenumbered: false });
	assert.equal(read(recordOf(deck), deck.toReversed()).isRenumbered, true);
	for (const record of ["", "101", "main:1:6;exact:0:0", "won", recordOf(deck).slice(0, 14)]) {
		assert.deepEqual(read(record, deck).marks, Array(5).fill(UNASKED));
	}
});
