// The live game: its record, and all that changes it. Back and Forward only move the record's cursor.
import { roll } from "../player/controls.js";
import { advance, begin, go, holds, play, standing, views } from "../player/cursor.js";
import { $, consult, data, say, words } from "../player/page.js";
import { randomFace } from "./die.js";
import { movesOf, nextRest } from "./record.js";

/** @import { Judgement, LiveControls, LiveGame, Move, NearMiss, Play, PlayEvent, Reply } from "../player/types.js" */

const traps = data.live.traps.map((squares) => new Set(squares.map(Number)));
export const MOST_PLAYERS = Math.max(...Object.keys(data.waiting).map(Number));

/**
 * Hook: who plays, and which seats the computer has, if not those that were asked for.
 * @type {((names: string[], computers: number[]) => [string[], number[]])[]}
 */
export const seatPlans = [];

/**
 * Hook: the events that a new throw brings with it, such as a card.
 * @type {((move: Move) => PlayEvent[] | undefined)[]}
 */
export const sequels = [];

/**
 * Hook: the game's events or its players have changed.
 * @type {(() => void)[]}
 */
export const whenRecorded = [];

/**
 * Hook: this line of play is about to give way to another.
 * @type {(() => void)[]}
 */
export const whenSetAside = [];

/** @type {LiveControls} */
const liveControls = {
	roll() {
		if (game.isEnded) record({ isEnded: false });
		if (!hasMore() && !isTrapped(game)) throwDice();
		if (hasMore()) seekEvent(game, nextRest(game.events, game.cursor, 1));
	},
	takeBack() {
		if (game.isEnded) record({ isEnded: false });
		seekEvent(game, nextRest(game.events, game.cursor, -1));
	},
	forward() {
		if (!canGoForward()) return false;
		if (game.moves[game.step - 1]?.isOpen) finishMove();
		else advance();
		return true;
	},
	restart: () => (game.events.length ? startOver(newGame(game.names, game.computers, game.figures)) : begin(game)),
	undo() {
		if (!game.earlier || game.events.length) return false;
		setAside();
		game = game.earlier;
		begin(game, words.restored);
		return true;
	},
};

/** It goes on while a scenario is shown. */
export let game = newGame(data.names, []);

/**
 * @param {string[]} wanted the players' names
 * @param {Iterable<number>} seats those that the computer is to play
 * @param {string[]} figures
 * @returns {LiveGame}
 */
export function newGame(wanted, seats, figures = []) {
	const [names, computers] = consult(seatPlans, wanted, [...seats]) ?? [wanted, [...seats]];
	return {
		id: "live",
		names,
		computers: new Set(computers.filter((seat) => seat in names)),
		figures: figures.slice(0, names.length),
		start: names.map(() => data.live.start),
		first: 0,
		opening: words.opening,
		events: [],
		cursor: 0,
		moves: [],
		step: 0,
		rows: 0,
		live: liveControls,
	};
}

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
	return !last?.isOpen && standing(of.step, of).positions.every((square) => traps[last?.stage ?? 0].has(square));
}

/** @param {LiveGame} of */
export function isOver(of) {
	return Boolean(standing(of.step, of).winner) || (Boolean(of.isEnded) && of.step === of.rows) || isTrapped(of);
}

/** Whether the record goes on past its cursor. */
export const hasMore = () => game.cursor < game.events.length;

const canGoForward = () => play.step < play.moves.length || (play === game && hasMore());

/**
 * @param {LiveGame} of
 * @param {number} cursor
 */
export function seekEvent(of, cursor) {
	of.cursor = cursor;
	of.moves = movesOf(of.events.slice(0, cursor), of.start);
	of.rows = of.moves.length;
}

/** @param {Partial<LiveGame>} changes */
function record(changes) {
	Object.assign(game, changes);
	for (const listener of whenRecorded) listener();
}

function setAside() {
	for (const listener of whenSetAside) listener();
}

export const randomFaces = () => Array.from({ length: data.live.dice }, randomFace);

/**
 * Puts `events` after the cursor. If the record goes on otherwise, that line of play is set aside.
 * @param {PlayEvent[]} events
 */
export function recordFromCursor(events) {
	const later = game.events.slice(game.cursor, game.cursor + events.length);
	if (JSON.stringify(later) === JSON.stringify(events)) return;
	if (hasMore()) setAside();
	record({ events: [...game.events.slice(0, game.cursor), ...events] });
}

export function throwDice(faces = randomFaces()) {
	/** @type {PlayEvent} */
	const thrown = { kind: "throw", faces };
	const move = movesOf([...game.events.slice(0, game.cursor), thrown], game.start)[game.rows];
	recordFromCursor([thrown, ...(consult(sequels, move) ?? [])]);
}

/** Plays the second half of the move that waits for its answer, and all that follow it. */
export function finishMove() {
	const { to, path } = game.moves[game.step - 1];
	seekEvent(game, nextRest(game.events, game.cursor, 1));
	const move = game.moves[game.step - 1];
	go("roll", game.step, "", path.length ? { ...move, from: to, path: [{ walk: to }] } : move);
	while (game.step < game.rows) go("roll", game.step + 1);
}

/**
 * Records an answer to the open question. One that differs from the answer on record begins a new line of play, which
 * keeps the later moves only if its mark is the same.
 * @param {NearMiss | Reply | Judgement} event
 */
export function recordAnswer(event) {
	const [old, ...later] = game.events.slice(game.cursor);
	const hasSameMark = old && "isRight" in old && "isRight" in event && old.isRight === event.isRight;
	recordFromCursor([event, ...(hasSameMark ? later : [])]);
	if ("isRight" in event) return finishMove();
	seekEvent(game, game.cursor + 1);
	go("open", game.step);
}

/** @param {Partial<LiveGame>} changes */
export function reseat(changes) {
	record(changes);
	begin(game);
}

/**
 * Makes `next` the live game. Until it has a roll, Back returns to the last one that had any.
 * @param {LiveGame} next
 */
export function replaceGame(next) {
	setAside();
	next.earlier = game.events.length ? game : game.earlier;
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
$("#forward").onclick = (event) => {
	if (!canGoForward()) say(words.noForward);
	else if (!play.live?.forward()) roll(event);
};

views.push(() => {
	$("#forward").tabIndex = canGoForward() ? 0 : -1;
	$("#forward").setAttribute("aria-disabled", `${!canGoForward()}`);
});

// One gesture is one roll, or the next child's turn would be played for her.
holds.push((event) => {
	const isRepeat = event instanceof KeyboardEvent ? event.repeat : event.detail > 1;
	// Walking through moves that the history lists plays nothing.
	return play === game && isRepeat && play.step === play.rows;
});

// A held Enter clicks again and again, also on whichever button the focus moves to.
addEventListener("keydown", (event) => {
	if (play === game && event.repeat && event.key === "Enter") event.preventDefault();
});
