// The record of a live game is a list of events. These pure functions give its moves, from the engine's table.
import { data } from "../player/page.js";

/** @import { Asked, Move, PlayEvent } from "../player/types.js" */

/** @typedef {{ faces: number[], isRight?: boolean } & Partial<Asked>} Roll A throw, with all that followed it. */

/** @param {PlayEvent[]} events */
export function rollsIn(events) {
	/** @type {Roll[]} */
	const rolls = [];
	for (const event of events) {
		if (event.kind === "throw") rolls.push({ faces: event.faces });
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
function lookUp(before, positions, { faces, isRight }) {
	const { live } = data;
	const { next: actor = 0, streak = 0, row = 0 } = before[before.length - 1] ?? {};
	const column = live.columns[faces.join("+")];
	if (actor === null || column === undefined) return;
	const from = positions[actor];
	const byDice = live.turns[streak][column];
	const ifRight = live.effects[byDice.effect ?? Number(live.moves[from][column])];
	const effect = isRight === false && ifRight.wrong !== undefined ? live.effects[ifRight.wrong] : ifRight;
	const { to, turn = byDice, wrong, ...shown } = effect;
	const handover = turn.handover === null ? undefined : live.handovers[positions.length][row][turn.handover];
	const seatOf = (/** @type {number} */ ahead) => (actor + ahead) % positions.length;
	return {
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
		streak: turn.streak,
		row: handover?.row,
	};
}

/**
 * The first half of a move, which ends on the landing and waits there for the answer.
 * @param {Move} move
 * @param {Move | undefined} before
 * @returns {Move}
 */
function firstHalf(move, before) {
	const waiting = { to: Number(move.landing), next: move.actor, missing: before?.missing, via: [], onward: [] };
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
 * The cursor rests between two moves, and wherever a person is to answer. This is the next such place.
 * @param {PlayEvent[]} events
 * @param {number} cursor
 * @param {1 | -1} direction
 */
export function nextRest(events, cursor, direction) {
	/** @param {number} place */
	function isRest(place) {
		const [before, coming] = [events[place - 1], events[place]];
		return !coming || coming.kind === "throw" || ("isRight" in coming && before.kind !== "throw");
	}
	let place = cursor + direction;
	while (!isRest(place)) place += direction;
	return place;
}
