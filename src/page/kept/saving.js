// Keeps the live game whenever its record changes. Merely showing a game writes nothing, so an idle tab harms no other.

import { game, isOver, whenRecorded, whenSetAside } from "../live/game.js";
import { gameIn, gameText } from "../live/links.js";
import { views } from "../player/cursor.js";
import { dropGame, keepGame, keptGames, newId } from "./storage.js";

const MOST_KEPT = 20;
const ALWAYS_KEPT = 5;

/**
 * The kept game that the live one continues, as this tab last saw it. It is null if there is none, and undefined until
 * it has been looked for.
 * @type {{ id: string, text: string } | null | undefined}
 */
let ownRecord;

/** @param {string} text */
export const gameKeptAs = (text) => gameIn(new URLSearchParams(text));

/** The kept games that can be played on this page, each with its text as it would be written today. */
export function playableGames() {
	return keptGames().flatMap((stored) => {
		const kept = gameKeptAs(stored.text);
		return kept ? { stored, kept, text: gameText(kept) } : [];
	});
}

/** @param {string} text */
const recordOf = (text) => playableGames().find((playable) => playable.text === text)?.stored;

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

whenRecorded.push(() => {
	const text = gameText(game);
	// Another tab may since have played on in that record.
	const own = keptGames().find((stored) => stored.id === ownRecord?.id && stored.text === ownRecord.text);
	if (own) keepGame(own.id, text, Date.now());
	ownRecord = own || text ? { id: own?.id ?? keepAnew(text, Date.now()), text } : null;
});

whenSetAside.push(() => {
	// It may have come by a link, and so be kept nowhere.
	const text = game.events.length ? gameText(game) : "";
	if (text && !recordOf(text)) keepAnew(text, 0);
	ownRecord = undefined;
});

views.push(() => {
	if (ownRecord === undefined) ownRecord = recordOf(gameText(game)) ?? null;
});
