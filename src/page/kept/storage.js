// The games that this browser keeps. Each has a record of its own, so that none can take another's place.
import { recordOfRelease2, withoutCardNumbers } from "../earlier/kept-games.js";
import { $, consult, data } from "../player/page.js";
import { attempt, store, storedAt, storedKeys } from "./browser.js";

/**
 * @typedef {object} Kept
 * @property {string} id
 * @property {string} text The game, as a link writes it.
 * @property {number} time When it was last played, or 0 if that is not known.
 * @property {string} prints Of the words on its board.
 */

/**
 * Hook: the key of the one person whose games these are. While it is empty, none is stored.
 * @type {(() => string | undefined)[]}
 */
export const owners = [];

function boardKey() {
	const owner = consult(owners) ?? "snakes";
	if (!owner) throw new Error("The games have no owner yet.");
	return `${owner}-${data.live.key}`;
}

export const ownPrints = `${$("#games").dataset.prints}`;

/**
 * What storage refused lasts as long as the page.
 * @type {Map<string, Kept>}
 */
const unstored = new Map();

/**
 * A game outlasts a mended spelling, but one with mostly other words is another game.
 * @param {string} prints
 */
export function hasTheseWords(prints) {
	const [own, other] = [ownPrints.split(" "), prints.split(" ")];
	return 2 * own.filter((print) => other.includes(print)).length > Math.max(own.length, other.length);
}

/**
 * @param {string} key
 * @returns {Kept | undefined}
 */
function recordAt(key) {
	const stored = storedAt(key);
	if (key === boardKey()) return recordOfRelease2(stored, ownPrints);
	if (!key.startsWith(`${boardKey()}-`)) return;
	const { text, time, prints } = JSON.parse(stored);
	const trusted = prints === ownPrints ? `${text}` : withoutCardNumbers(`${text}`);
	if (hasTheseWords(prints)) return { id: key.slice(boardKey().length + 1), text: trusted, time: time || 0, prints };
}

/** The latest comes first, and those with exactly this page's words come before the rest. */
export function keptGames() {
	const stored = storedKeys().flatMap((key) => attempt(() => recordAt(key)) ?? []);
	const records = new Map([...stored, ...unstored.values()].map((record) => [record.id, record]));
	const isExact = (/** @type {Kept} */ record) => Number(record.prints === ownPrints);
	return [...records.values()]
		.filter((record) => record.text)
		.sort((one, other) => isExact(other) - isExact(one) || other.time - one.time);
}

export const newId = () => `${Date.now()}-${performance.timeOrigin}-${performance.now()}`;

/**
 * @param {string} id
 * @param {string} text
 * @param {number} time
 */
export function keepGame(id, text, time) {
	const record = { text, time, prints: ownPrints };
	unstored.set(id, { id, ...record });
	attempt(() => {
		store(`${boardKey()}-${id}`, JSON.stringify(record));
		unstored.delete(id);
	});
}

/** @param {string} id */
export function dropGame(id) {
	unstored.delete(id);
	attempt(() => store(`${boardKey()}-${id}`));
}
