// A live game: draws faces, looks the result up in the engine's table, and keeps the books.
import { begin, standing } from "../cursor.js";
import { $, data, words } from "../page.js";
import { randomFace } from "./die.js";

/** @import { LiveGame, Play } from "../types.js" */

const { live } = data;
const traps = new Set(live.traps.map(Number));
export const MOST_PLAYERS = Math.max(...Object.keys(data.waiting).map(Number));

/** It goes on while a scenario is shown. */
export let game = newGame(data.names, []);

/** @param {string[]} names */
export function areGoodNames(names) {
	const isGood = (/** @type {string} */ name) => name.trim() && [...name].length <= 40;
	return names.length <= MOST_PLAYERS && names.every(isGood) && new Set(names).size === names.length;
}

/**
 * Whether no token can finish, between two turns.
 * @param {Play} of
 */
export function isTrapped(of) {
	return !of.moves[of.step - 1]?.streak && standing(of.step, of).positions.every((square) => traps.has(square));
}

/** @param {Play} of */
export function isOver(of) {
	return Boolean(standing(of.step, of).winner) || isTrapped(of);
}

/**
 * Adds a move, unless the game is won or the dice cannot show `faces`.
 * @param {Play} to
 * @param {number[]} faces
 */
export function addMove(to, faces) {
	const { positions, next: actor } = standing(to.moves.length, to);
	const areOnDice = faces.length === live.dice && faces.every((face) => live.faces.map(Number).includes(face));
	if (actor === null || !areOnDice) return false;

	const roll = faces.reduce((sum, face) => sum + face);
	const column = live.columns[faces[0] === faces[1] ? `${roll}=` : roll];
	const from = positions[actor];
	const last = to.moves[to.moves.length - 1];
	const noted = { from, began: last?.streak ? Number(last.began) : from };
	const turn = live.turns[last?.streak ?? 0][column];
	const [tentative, landing, via, end, wins, telling] = live.effects[turn.effect ?? Number(live.moves[from][column])];
	const follower = turn.streak ? actor : (actor + 1) % positions.length;
	to.moves.push({
		...noted,
		actor,
		faces,
		roll,
		tentative,
		landing,
		via,
		telling,
		to: typeof end === "number" ? end : noted[end],
		streak: turn.streak,
		next: wins ? null : follower,
		turn: wins ? live.win : turn.words,
	});
	return true;
}

/**
 * @param {string[]} names
 * @param {Iterable<number>} computers their seats
 */
export function newGame(names, computers) {
	/** @type {LiveGame} */
	const made = {
		id: "live",
		names,
		computers: new Set([...computers].filter((seat) => seat in names)),
		start: names.map(() => live.start),
		first: 0,
		opening: words.opening,
		moves: [],
		step: 0,
		rows: 0,
		extend(isFresh) {
			if (isFresh) made.moves.length = made.step;
			if (made.step < made.moves.length || isTrapped(made)) return;
			addMove(made, Array.from({ length: live.dice }, randomFace));
		},
		restart: () => (made.rows ? startOver(newGame(made.names, made.computers)) : begin(made)),
	};
	return made;
}

/**
 * Makes `next` the live game. Back, from its start, returns to the last one that had moves.
 * @param {LiveGame} next
 */
export function replaceGame(next) {
	const earlier = game.rows ? game : (game.earlier ?? game);
	next.earlier = earlier;
	next.undo = () => {
		game = earlier;
		begin(game, words.restored);
	};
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
