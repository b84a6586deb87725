// The drafts' pictures, each once, in the browser's database. The drafts' own storage holds only about 5 MB.
import { pause } from "./busy.js";
import { storedDrafts } from "./drafts.js";
import { shelf, standInsOf } from "./shelf.js";

const [DATABASE, STORE, BY_TIME] = ["snakes-editor", "pictures", "time"];
/** So long after a picture was last in hand, another tab's Undo may still want it. */
const GRACE = 24 * 60 * 60 * 1000;
/** A database that never answers must not stop the editor. */
const PATIENCE = 10_000;

/** Those of the game in hand that are known to be stored. @type {Set<string>} */
let kept = new Set();
/** @type {string[]} */
let inHand = [];

/**
 * Returns whether it was done. Storage may be forbidden or full.
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => void} use
 * @returns {Promise<boolean>}
 */
function withAlbum(mode, use) {
	const done = new Promise((resolve, reject) => {
		const opening = indexedDB.open(DATABASE);
		opening.onupgradeneeded = () => opening.result.createObjectStore(STORE).createIndex(BY_TIME, "time");
		opening.onsuccess = () => resolve(opening.result);
		opening.onerror = reject;
	}).then((/** @type {IDBDatabase} */ database) => {
		const transaction = database.transaction(STORE, mode);
		database.close();
		use(transaction.objectStore(STORE));
		return new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: reject }));
	});
	return Promise.race([done.then(Boolean, () => false), pause(PATIENCE).then(() => false)]);
}

/**
 * Stores the pictures that come into hand with a game, and those that leave it, whose grace begins now.
 * @param {string} game
 */
export async function keepPictures(game) {
	const [before, now] = [inHand, standInsOf(game)];
	const moved = [...now.filter((one) => !before.includes(one)), ...before.filter((one) => !now.includes(one))];
	inHand = now;
	if (moved.length === 0) return;
	const due = new Set([...moved, ...now.filter((one) => !kept.has(one))]);
	const isStored = await withAlbum("readwrite", (store) => {
		for (const standIn of due) store.put({ address: shelf.get(standIn), time: Date.now() }, standIn);
	});
	kept = new Set(now.filter((one) => isStored || !due.has(one)));
}

export function arePicturesKept() {
	return inHand.every((standIn) => kept.has(standIn));
}

/**
 * Puts a stored game's pictures on the shelf, and returns those that the browser has lost.
 * @param {string} game
 */
export async function recallPictures(game) {
	const absent = () => standInsOf(game).filter((standIn) => !shelf.has(standIn));
	if (absent().length === 0) return [];
	await withAlbum("readonly", (store) => {
		for (const standIn of absent()) {
			const reading = store.get(standIn);
			reading.onsuccess = () => reading.result && shelf.set(standIn, reading.result.address);
		}
	});
	return absent();
}

/**
 * Removes the pictures that no draft has, and that no tab has had in hand of late.
 * @param {string[]} games Those that this tab's Undo and Redo can reach.
 */
export function sweepPictures(games) {
	return withAlbum("readwrite", (store) => {
		const old = store.index(BY_TIME).getAllKeys(IDBKeyRange.upperBound(Date.now() - GRACE));
		old.onsuccess = () => {
			const used = new Set([...games, ...storedDrafts().map(({ game }) => game)].flatMap(standInsOf));
			for (const standIn of old.result) if (!used.has(`${standIn}`)) store.delete(standIn);
		};
	});
}
