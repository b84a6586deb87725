// The drafts' pictures, each once, in the browser's database. The drafts' own storage holds only about 5 MB.

import { pause } from "../base/busy.js";
import { addresses, standInsOf } from "../base/stand-ins.js";
import { storedDrafts } from "./drafts.js";
import { PICTURES } from "./formats.js";
import { steps } from "./history.js";

const HOUR = 60 * 60 * 1000;
/** How long an unused picture is kept. A tab may wake or be restored, and its Undo may then need the picture. */
const GRACE = 30 * 24 * HOUR;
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
function withPictureStore(mode, use) {
	const done = new Promise((resolve, reject) => {
		const opening = indexedDB.open(PICTURES.database);
		opening.onupgradeneeded = () =>
			opening.result.createObjectStore(PICTURES.store).createIndex(PICTURES.byTime, "time");
		opening.onsuccess = () => resolve(opening.result);
		opening.onerror = reject;
	}).then((/** @type {IDBDatabase} */ database) => {
		const transaction = database.transaction(PICTURES.store, mode);
		database.close();
		use(transaction.objectStore(PICTURES.store));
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
	const isStored = await withPictureStore("readwrite", (store) => {
		for (const standIn of due) store.put({ address: addresses.get(standIn), time: Date.now() }, standIn);
	});
	kept = new Set(now.filter((one) => isStored || !due.has(one)));
}

export function arePicturesKept() {
	return inHand.every((standIn) => kept.has(standIn));
}

/**
 * Loads a stored game's pictures, and returns those that the browser has lost.
 * @param {string} game
 */
export async function recallPictures(game) {
	const absent = () => standInsOf(game).filter((standIn) => !addresses.has(standIn));
	if (absent().length === 0) return [];
	await withPictureStore("readonly", (store) => {
		for (const standIn of absent()) {
			const reading = store.get(standIn);
			reading.onsuccess = () => reading.result && addresses.set(standIn, reading.result.address);
		}
	});
	return absent();
}

/**
 * Renews the grace of this tab's pictures, and removes those that are past theirs and in no draft.
 * @param {string[]} games All that this tab can reach.
 */
function sweepPictures(games) {
	return withPictureStore("readwrite", (store) => {
		const olderThan = (/** @type {number} */ age) =>
			store.index(PICTURES.byTime).getAllKeys(IDBKeyRange.upperBound(Date.now() - age));
		const [aging, old] = [olderThan(24 * HOUR), olderThan(GRACE)];
		old.onsuccess = () => {
			const reached = new Set(games.flatMap(standInsOf));
			for (const standIn of aging.result.filter((one) => reached.has(`${one}`))) {
				const reading = store.get(standIn);
				reading.onsuccess = () => store.put({ ...reading.result, time: Date.now() }, standIn);
			}
			const used = new Set([...reached, ...storedDrafts().flatMap(({ game }) => standInsOf(game))]);
			for (const standIn of old.result) if (!used.has(`${standIn}`)) store.delete(standIn);
		};
	});
}

/** No tab can see another's Undo, so each renews its own pictures for as long as it is open. */
export function sweepPicturesHourly() {
	const sweep = () => sweepPictures([...steps.past, steps.now, ...steps.future].map((step) => step?.game ?? ""));
	sweep();
	setInterval(sweep, HOUR);
}
