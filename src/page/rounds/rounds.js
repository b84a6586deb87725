// Rounds in the record. One card serves a round, and one press plays all its moves. The engine's table says which moves
// ask, what an answer does, and who is next.
import { pauses } from "../live/computer.js";
import { randomBelow } from "../live/die.js";
import { finishMove, game, randomFaces, recordFromCursor, sequels } from "../live/game.js";
import { eventForms } from "../live/links.js";
import { movesOf, nextRest, rollsIn } from "../live/record.js";
import { consult, data } from "../player/page.js";
import { framers } from "../quiz/asking.js";
import { nextDeal } from "../quiz/dealing.js";

/** @import { Judgement, LiveGame, Move, PlayEvent, Reply } from "../player/types.js" */

/**
 * Hook: gives the faces of a player's throw later, where they are not to be random.
 * @type {((seat: number, then: (faces: number[]) => void) => true | undefined)[]}
 */
export const throwers = [];

/**
 * Whether play comes round to an earlier seat after this move, or the game ends.
 * @param {Move} move
 */
export function endsRound({ actor, skipped = [], next, stage }) {
	const seats = [actor, ...skipped, next ?? -1];
	return !stage && seats.some((seat, place) => place > 0 && seat <= seats[place - 1]);
}

/**
 * The seats that have a turn in the round which this move begins.
 * @param {Move[]} before
 * @param {number} first
 */
export function seatsInRound(before, first, { names } = game) {
	return [...names.keys()].filter((seat) => seat >= first && !before.at(-1)?.missing?.includes(seat));
}

/** The computer plays a round that has no person in it as it plays any move. */
const hasAPerson = (/** @type {number[]} */ seats, { computers } = game) => seats.some((seat) => !computers.has(seat));

/**
 * The moves of the round that the record has after the cursor, if Back has reopened it.
 * @returns {Move[]}
 */
export function roundOnRecord() {
	const end = game.cursor < game.events.length ? nextRest(game.events, game.cursor, 1) : game.cursor;
	return movesOf(game.events.slice(0, end), game.start)
		.slice(game.rows - 1)
		.filter((move) => !move.isOpen);
}

/** @type {(round: Move[], seat: number) => boolean} */
export const wasRight = (round, seat) =>
	round.some(({ actor, answer, late }) => (actor === seat && answer === "right") || late?.[seat]);

/**
 * Plays the open round. A player keeps the throws that she had in it before, so putting a tick right rolls nothing anew.
 * @param {(seat: number) => Reply | Judgement} answerOf a person
 */
export function playRound(answerOf) {
	const [{ cursor, events }, earlier] = [game, roundOnRecord()];
	const open = rollsIn(events.slice(0, cursor))[game.rows - 1];
	/** @type {PlayEvent[]} */
	const made = [];
	const movesNow = (/** @type {PlayEvent[]} */ more = []) => movesOf([...before, ...made, ...more], game.start);
	const before = events.slice(0, cursor);
	const opening = before.length - (open.tried === undefined ? 2 : 3);

	const first = game.moves[game.rows - 1].actor;
	const people = seatsInRound(game.moves.slice(0, -1), first).filter((seat) => !game.computers.has(seat));
	// With the same marks, she has gone back to tap a real die again.
	const hasOtherMarks = people.some((seat) => answerOf(seat).isRight !== wasRight(earlier, seat));

	/** @param {number} seat */
	function answerBy(seat) {
		if (!game.computers.has(seat)) return answerOf(seat);
		const old = earlier.find(({ actor }) => actor === seat);
		const isRight = old ? old.answer === "right" : randomBelow(100) < data.quiz.rightPercent;
		return /** @type {Judgement} */ ({ kind: "judgement", isRight });
	}

	/** @type {(seat: number, counts: boolean, then: (faces: number[]) => void) => void} */
	function throwFor(seat, counts, then) {
		const nth = movesNow().filter(
			(move, index) => index >= game.rows - 1 && move.actor === seat && !move.isOpen,
		).length;
		const old = earlier.filter(({ actor }) => actor === seat)[nth];
		const isKept = old && old.answer !== "wrong" && hasOtherMarks;
		if (counts && !isKept && !game.computers.has(seat) && consult(throwers, seat, then)) return;
		then(old?.faces ?? (nth === 0 && seat === first ? open.faces : randomFaces()));
	}

	function goOn() {
		const last = /** @type {Move} */ (movesNow().at(-1));
		const late = game.names.map((_, seat) =>
			seat > last.actor && people.includes(seat) ? answerOf(seat).isRight : null,
		);
		if (last.next === null && late.some((mark) => mark !== null)) made.push({ kind: "late marks", late });
		if (endsRound(last)) return finish();
		const seat = Number(last.next);
		const answer = last.stage ? undefined : answerBy(seat);
		throwFor(seat, answer?.isRight ?? true, (faces) => {
			made.push({ kind: "throw", faces, follows: true });
			if (answer && !game.computers.has(seat))
				made.push({ kind: "deal", card: `${open.card}`, round: open.round ?? 1 });
			if (answer) made.push(answer);
			goOn();
		});
	}

	/** The round is recorded from its first throw, whose faces may only now be known. */
	function finish() {
		game.cursor = opening;
		recordFromCursor([...before.slice(opening), ...made]);
		game.cursor = cursor;
		finishMove();
	}

	const answer = answerBy(first);
	throwFor(first, answer.isRight, (faces) => {
		before[opening] = { kind: "throw", faces };
		made.push(answer);
		goOn();
	});
}

sequels.unshift(({ answer, actor }) => {
	const deal = answer && hasAPerson(seatsInRound(game.moves, actor)) && nextDeal();
	return deal ? [deal] : undefined;
});

// A pupil alone answers on the screen.
framers.push((question) => ({
	...question,
	answered: (event) => ("isRight" in event ? playRound(() => event) : question.answered(event)),
}));

// Only a person opens a round that has a person in it.
pauses.push((next) => !game.moves.at(-1)?.stage && hasAPerson(seatsInRound(game.moves, next)));

/**
 * A link does not say which moves one press played.
 * @param {URLSearchParams} _
 * @param {LiveGame} read
 */
function eventsInRounds(_, { events, start }) {
	const moves = movesOf(events, start);
	let [index, isInRound] = [-1, false];
	return events.map((event) => {
		if (event.kind !== "throw") return event;
		index++;
		const follows = isInRound && !endsRound(moves[index - 1]);
		isInRound = follows || Boolean(moves[index].asked);
		return follows ? { ...event, follows } : event;
	});
}

eventForms.push({ write: () => "", read: eventsInRounds });
