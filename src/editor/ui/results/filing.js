// The results that this browser keeps. They are no part of the game, so they never enter a page, a link or a draft.
/** @import { Result } from "../../../page/homework/result.js" */
/** @import { FiledResult } from "../storage/formats.js" */
import { resultsIn } from "../../../page/homework/result.js";
import { KEYS, newKey, withStorage } from "../storage/formats.js";

/** @typedef {FiledResult & { key: string, result: Result }} Filed */

const SAMPLE = 24;

/**
 * By key, also those that storage refused.
 * @type {Map<string, Filed & { isStored: boolean }>}
 */
const known = new Map();

/** @param {Set<string>} ids */
export const sampleOf = (ids) => [...ids].sort().slice(0, SAMPLE);

/**
 * Whether it was filed for this homework, and not for another week's with some of the same cards.
 * @param {Filed} filed
 * @param {string} title
 * @param {string[]} sample
 */
export function isFiledUnder(filed, title, sample) {
	const shared = filed.sample.filter((id) => sample.includes(id)).length;
	return filed.title === title && 2 * shared >= Math.max(sample.length, filed.sample.length);
}

/** Another tab may have added or deleted some. */
export function allFiled() {
	const keys = new Set(withStorage(() => Object.keys(localStorage).filter((key) => key.startsWith(KEYS.result))));
	for (const [key, { isStored }] of known) if (isStored && !keys.has(key)) known.delete(key);
	for (const key of [...keys].filter((key) => !known.has(key))) {
		/** @type {FiledResult | undefined} */
		const stored = withStorage(() => JSON.parse(localStorage[key]));
		const [found] = resultsIn(`${stored?.text}`);
		if (stored && found && "result" in found) known.set(key, { ...stored, key, result: found.result, isStored: true });
	}
	return [...known.values()];
}

/**
 * @param {FiledResult} filed
 * @param {Result} result
 */
export function file({ text, title, sample }, result) {
	const key = newKey(KEYS.result);
	withStorage(() => localStorage.setItem(key, JSON.stringify({ text, title, sample })));
	known.set(key, { text, title, sample, key, result, isStored: withStorage(() => key in localStorage) ?? false });
}

/** @param {Filed} filed */
export function discard({ key }) {
	known.delete(key);
	withStorage(() => localStorage.removeItem(key));
}
