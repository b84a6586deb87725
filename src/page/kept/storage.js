// The games that this browser keeps. Each has a record of its own, so that none can take another's place.
import { recordOfRelease2, withoutCardNumbers } from "../earlier/kept-games.js";
import { $, consult, data } from "../player/page.js";

/**
 * @typedef {object} Kept
 * @property {string} id
 * @property {string} text The game, as a link writes it.
 * @property {number} time When it was last played, or 0 if that is not known.
 * @property {string} prints Of the words on its board.
 */

/**
 * Hook: the key of the one person whose games these are. While it is empty, none is stored.
 * @type {(() => string)[]}
 */
export const owners = [];

function boardKey() {
	const owner = consult(owners) ?? "snakes";
	if (!owner) throw new Error("The games have no owner yet.");
	return `${owner}-${data.live.key}`;
}

const ownPrints = `${$("#games").dataset.prints}`;

/**
 * What storage refused lasts as long as the page: a sandbox, a setting or a full disk can forbid it.
 * @type {Map<string, Kept>}
 */
const unstored = new Map();

/**
 * @template T
 * @param {() => T} use
 */
function attempt(use) {
	try {
		return use();
	} catch {
		return undefined;
	}
}

/**
 * In the editor's frame for a link, the editor is the storage. It hands over what it has as the frame's name.
 * @type {Record<string, string> | undefined}
 */
const lent = attempt(() => JSON.parse(window.name.split(" snakes-kept:")[1]));

/**
 * @param {string} id
 * @param {string} [record] None removes it.
 */
function storeRecord(id, record) {
	const key = `${boardKey()}-${id}`;
	if (lent) {
		lent[key] = record ?? "";
		parent.postMessage({ kept: key, record }, "*");
	} else if (record) localStorage.setItem(key, record);
	else localStorage.removeItem(key);
}

/**
 * A game outlasts a mended spelling, but one with mostly other words is another game.
 * @param {string} prints
 */
function hasTheseWords(prints) {
	const [own, other] = [ownPrints.split(" "), prints.split(" ")];
	return 2 * own.filter((print) => other.includes(print)).length > Math.max(own.length, other.length);
}

/**
 * @param {string} key
 * @returns {Kept | undefined}
 */
function recordAt(key) {
	const stored = `${lent ? lent[key] : localStorage.getItem(key)}`;
	if (key === boardKey()) return recordOfRelease2(stored, ownPrints);
	if (!key.startsWith(`${boardKey()}-`)) return;
	const { text, time, prints } = JSON.parse(stored);
	const trusted = prints === ownPrints ? `${text}` : withoutCardNumbers(`${text}`);
	if (hasTheseWords(prints)) return { id: key.slice(boardKey().length + 1), text: trusted, time: time || 0, prints };
}

/** The latest comes first, and those with exactly this page's words come before the rest. */
export function keptGames() {
	const keys = attempt(() => Object.keys(lent ?? localStorage).sort()) ?? [];
	const stored = keys.flatMap((key) => attempt(() => recordAt(key)) ?? []);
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
		storeRecord(id, JSON.stringify(record));
		unstored.delete(id);
	});
}

/** @param {string} id */
export function dropGame(id) {
	unstored.delete(id);
	attempt(() => storeRecord(id));
}
