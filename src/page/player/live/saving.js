// Keeps the live game whenever it changes.
import { views } from "../cursor.js";
import { game, isOver } from "./game.js";
import { gameIn, gameText } from "./links.js";
import { dropGame, keepGame, keptGames, newId } from "./shelf.js";

/** @import { LiveGame } from "../types.js" */

const MOST_KEPT = 20;
const ALWAYS_KEPT = 5;

/**
 * What each game of this page was when it was last shown, and the record that it was then kept in.
 * @type {WeakMap<LiveGame, { id?: string, text: string }>}
 */
const lastShown = new WeakMap();
let previous = game;

/** @param {string} text */
export const gameKeptAs = (text) => gameIn(new URLSearchParams(text));

/** @param {string} text */
const idOf = (text) => keptGames().find((record) => record.text === text)?.id;

/** Of the older games, a finished one goes first, or else the shortest. */
function makeRoom() {
	const records = keptGames();
	if (records.length < MOST_KEPT) return;
	const older = records.slice(ALWAYS_KEPT).map(({ id, text }) => {
		const kept = gameKeptAs(text);
		return { id, worth: kept && !isOver(kept) ? kept.rows : -1 };
	});
	dropGame(older.reduce((least, other) => (other.worth <= least.worth ? other : least)).id);
}

/**
 * @param {string} text
 * @param {number} time
 */
function keepAnew(text, time) {
	const id = newId();
	makeRoom();
	keepGame(id, text, time);
	return id;
}

views.push(() => {
	// It came by a link, or another tab has since played on in its record.
	const left = previous !== game && previous.rows > 0 ? gameText(previous) : "";
	if (left && !idOf(left)) lastShown.set(previous, { id: keepAnew(left, 0), text: left });
	previous = game;

	// Merely showing a game writes nothing, so an idle tab harms no other.
	const text = gameText(game);
	const last = lastShown.get(game) ?? { id: idOf(text), text };
	if (text !== last.text) {
		const own = keptGames().find((record) => record.id === last.id && record.text === last.text);
		if (own) keepGame(own.id, text, Date.now());
		else if (text) last.id = keepAnew(text, Date.now());
	}
	lastShown.set(game, { id: last.id, text });
});
