// The record of a live game is a list of events. These pure functions give its moves, from the engine's table.
import { data } from "../player/page.js";

/** @import { Asked, Move, PlayEvent } from "../player/types.js" */

/** @typedef {{ faces: number[], follows?: boolean, isRight?: boolean } & Partial<Asked & Pick<Move, "late">>} Roll A throw, with all that followed it. */

/** @param {PlayEvent[]} events */
export function rollsIn(events) {
	/** @type {Roll[]} */
	const rolls = [];
	for (const event of events) {
		if (event.kind === "throw") rolls.push({ faces: event.faces, follows: event.follows });
		else Object.assign(rolls[rolls.length - 1], event);
	}
	return rolls;
}

/**
 * The move that comes after `before`. There is none if the game is won, or if the dice cannot show those faces.
 * @param {Move[]} before
 * @param {number[]} positions
 * @param {Roll} roll
 * @returns {Move | undefined}
 */
function lookUp(before, positions, { faces, follows, isRight, late }) {
	const { live } = data;
	const { next: actor = 0, stage = 0, row = 0 } = before[before.length - 1] ?? {};
	const column = live.columns[faces.join("+")];
	if (actor === null || column === undefined) return;
	const from = positions[actor];
	const byDice = live.turns[stage][column];
	const ifRight = live.effects[byDice.effect ?? Number(live.moves[from][column])];
	const ifWrong = byDice.wrong ?? ifRight.wrong;
	const effect = isRight === false && ifWrong !== undefined ? live.effects[ifWrong] : ifRight;
	const { to, turn = byDice, wrong, ...shown } = effect;
	const handover = turn.handover === null ? undefined : live.handovers[positions.length][row][turn.handover];
	const seatOf = (/** @type {number} */ ahead) => (actor + ahead) % positions.length;
	return {
		answer: ifWrong === undefined ? undefined : "right",
		tentative: shown.landing,
		via: [],
		path: [{ walk: Number(shown.landing) }],
		onward: [],
		...shown,
		actor,
		from,
		faces,
		roll: Number(live.rolls[column]),
		to: typeof to === "number" ? to : (before[before.length - to.back]?.from ?? from),
		turn: turn.words,
		next: handover ? seatOf(handover.next) : null,
		skipped: handover?.skipped?.map(seatOf),
		missing: handover?.missing?.map(seatOf),
		stage: turn.stage,
		follows,
		late,
		row: handover?.row,
	};
}

/**
 * The first half of a move, which waits for the answer on the landing or, in a round, before it sets off.
 * @param {Move} move
 * @param {Move | undefined} before
 * @returns {Move}
 */
function firstHalf(move, before) {
	const isUnplayed = data.live.turns[before?.stage ?? 0][0].wrong !== undefined;
	const place = isUnplayed ? { to: move.from, landing: null, tentative: null, path: [] } : { to: Number(move.landing) };
	const waiting = { ...place, next: move.actor, missing: before?.missing, via: [], onward: [] };
	return { ...move, ...waiting, isOpen: true, answer: undefined, skipped: undefined };
}

/**
 * It stops short at a throw that cannot be played.
 * @param {PlayEvent[]} events
 * @param {number[]} start
 */
export function movesOf(events, start) {
	const positions = [...start];
	/** @type {Move[]} */
	const moves = [];
	for (const roll of rollsIn(events)) {
		const move = lookUp(moves, positions, roll);
		if (!move) break;
		if (roll.card) move.asked = /** @type {Asked} */ (roll);
		moves.push(roll.card && roll.isRight === undefined ? firstHalf(move, moves[moves.length - 1]) : move);
		positions[move.actor] = move.to;
	}
	return moves;
}

/**
 * The cursor rests before each press of Roll, and wherever a person is to answer. This is the next such place.
 * @param {PlayEvent[]} events
 * @param {number} cursor
 * @param {1 | -1} direction
 */
export function nextRest(events, cursor, direction) {
	/** @param {number} place */
	function isRest(place) {
		const [itsThrow, before, coming] = [events[place - 2], events[place - 1], events[place]];
		if (!coming || coming.kind === "throw") return !coming?.follows;
		return "isRight" in coming && before.kind !== "throw" && !(itsThrow.kind === "throw" && itsThrow.follows);
	}
	let place = cursor + direction;
	while (!isRest(place)) place += direction;
	return place;
}
