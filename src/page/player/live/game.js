// A live game: draws faces, looks the result up in the engine's table, and keeps the books.
import { begin, standing, views } from "../cursor.js";
import { $, data, words } from "../page.js";
import { randomFace } from "./die.js";

/** @import { LiveGame, Move, Play } from "../types.js" */

const { live } = data;
const traps = live.traps.map((squares) => new Set(squares.map(Number)));
export const MOST_PLAYERS = Math.max(...Object.keys(data.waiting).map(Number));

/** A course decides who may play. */
export const seatPlan = {
	/** @type {(names: string[], computers: number[]) => [string[], number[]]} */
	of: (names, computers) => [names, computers],
};

/** Questions change what a throw leads to, and what Back takes. */
export const throwing = {
	moveOf: (/** @type {LiveGame} */ of, /** @type {number[]} */ faces) => /** @type {Move} */ (lookUp(of, faces)),
	takeBackPart: (/** @type {LiveGame} */ _) => false,
};

/** It goes on while a scenario is shown. */
export let game = newGame(data.names, []);

/** @param {string[]} names */
export function areGoodNames(names) {
	const isGood = (/** @type {string} */ name) => name.trim() && [...name].length <= 40;
	return names.length <= MOST_PLAYERS && names.every(isGood) && new Set(names).size === names.length;
}

/**
 * Whether no token can finish.
 * @param {Play} of
 */
export function isTrapped(of) {
	const last = of.moves[of.step - 1];
	return !last?.isOpen && standing(of.step, of).positions.every((square) => traps[last?.streak ?? 0].has(square));
}

/** @param {Play} of */
export function isOver(of) {
	return Boolean(standing(of.step, of).winner) || isTrapped(of);
}

/**
 * The move that would come after the last one, from the engine's tables. There is none if the game is won or the dice
 * cannot show `faces`.
 * @param {Play} of
 * @param {number[]} faces
 * @param {boolean} [isWrong] how its question is answered, if it asks one
 * @returns {Move | undefined}
 */
export function lookUp(of, faces, isWrong) {
	const { positions, next: actor } = standing(of.moves.length, of);
	const column = live.columns[faces.join("+")];
	if (actor === null || column === undefined) return;
	const { streak = 0, row = 0 } = of.moves[of.moves.length - 1] ?? {};
	const from = positions[actor];
	const byDice = live.turns[streak][column];
	const right = live.effects[byDice.effect ?? Number(live.moves[from][column])];
	const {
		to,
		turn = byDice,
		wrong,
		...shown
	} = isWrong && right.wrong !== undefined ? live.effects[right.wrong] : right;
	const handover = turn.handover === null ? undefined : live.handovers[positions.length][row][turn.handover];
	const seatOf = (/** @type {number} */ ahead) => (actor + ahead) % positions.length;
	return {
		...shown,
		actor,
		from,
		faces,
		roll: Number(live.rolls[column]),
		to: typeof to === "number" ? to : (of.moves[of.moves.length - to.back]?.from ?? from),
		turn: turn.words,
		next: handover ? seatOf(handover.next) : null,
		skipped: handover?.skipped?.map(seatOf),
		missing: handover?.missing?.map(seatOf),
		streak: turn.streak,
		row: handover?.row,
	};
}

/**
 * @param {string[]} wanted the players' names
 * @param {Iterable<number>} seats those that the computer is to play
 */
export function newGame(wanted, seats) {
	const [names, computers] = seatPlan.of(wanted, [...seats]);
	/** @type {LiveGame} */
	const made = {
		id: "live",
		names,
		computers: new Set(computers.filter((seat) => seat in names)),
		start: names.map(() => live.start),
		first: 0,
		opening: words.opening,
		moves: [],
		step: 0,
		rows: 0,
		extend(isFresh) {
			if (isFresh) made.moves.length = made.step;
			if (made.step < made.moves.length || isTrapped(made)) return;
			made.moves.push(throwing.moveOf(made, Array.from({ length: live.dice }, randomFace)));
		},
		takeBackPart: () => throwing.takeBackPart(made),
		restart: () => (made.rows ? startOver(newGame(made.names, made.computers)) : begin(made)),
	};
	return made;
}

/**
 * Makes `next` the live game. Back, from its start, returns to the last one that had moves.
 * @param {LiveGame} next
 */
export function replaceGame(next) {
	const earlier = game.rows ? game : game.earlier;
	if (earlier) {
		next.earlier = earlier;
		next.undo = () => {
			game = earlier;
			begin(game, words.restored);
		};
	}
	game = next;
	return next;
}

/** @param {LiveGame} next */
export function startOver(next) {
	begin(replaceGame(next), words.newGame);
}

/**
 * Takes up the game that a page opens with, which replaces none.
 * @param {LiveGame} opened
 */
export function openWith(opened) {
	game = opened;
	return opened;
}

$("[data-scenario=live]").onclick = () => begin(game);

// The views that show words then add the time that they need.
views.push(() => {
	game.readingTime = 0;
});
