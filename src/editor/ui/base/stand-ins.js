// The pictures themselves. The game in hand, its steps and its drafts hold only their stand-ins: see stand_ins.rs.

/** It cannot match inside the user's text, where the quotation marks would be escaped. */
const STAND_IN = /(?<="(?:picture|logo)": )"(picture:\w+)"/g;

/** Each stand-in's `data:` address. @type {Map<string, string>} */
export const addresses = new Map();
/** @type {Map<string, string>} */
const shortAddresses = new Map();

/** @param {Record<string, string>} pictures */
export function addAddresses(pictures) {
	for (const [standIn, address] of Object.entries(pictures)) addresses.set(standIn, address);
}

/** @param {string} game */
export function standInsOf(game) {
	return [...new Set(Array.from(game.matchAll(STAND_IN), ([, standIn]) => standIn))];
}

/**
 * The game file as it may leave the editor.
 * @param {string} game
 */
export function withPictures(game) {
	return game.replace(STAND_IN, (_, standIn) => JSON.stringify(addresses.get(standIn) ?? null));
}

/**
 * How many characters its pictures take.
 * @param {string} game
 */
export function weightOf(game) {
	return standInsOf(game).reduce((sum, standIn) => sum + (addresses.get(standIn)?.length ?? 0), 0);
}

/** @param {string} base64 */
export function bytesOf(base64) {
	const text = atob(base64);
	const bytes = new Uint8Array(text.length);
	for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
	return bytes;
}

/** @param {string} address Of the kind `data:`, in base64. */
export function blobOf(address) {
	const [head, base64] = address.split(",");
	return new Blob([bytesOf(base64)], { type: head.slice("data:".length).split(";")[0] });
}

/**
 * An address to show a picture by, which is quick to pass on at every key.
 * @param {string} standIn
 */
export function shortAddress(standIn) {
	const address = shortAddresses.get(standIn) ?? URL.createObjectURL(blobOf(addresses.get(standIn) ?? ","));
	shortAddresses.set(standIn, address);
	return address;
}

/**
 * @param {HTMLElement} holder
 * @param {string | null} [standIn] None hides it.
 */
export function showPicture(holder, standIn) {
	holder.hidden = !standIn;
	holder.style.backgroundImage = standIn ? `url("${shortAddress(standIn)}")` : "";
}
