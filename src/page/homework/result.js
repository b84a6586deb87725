// A pupil's result as one piece of text, which the page writes and the editor reads. Teachers keep these, so the format
// must never change: another takes the next number after `snakesresult`.
//
// After that heading come bytes, five bits to a letter or a digit. Nothing else counts, so a mail may wrap and quote it.
//
//     length (3)  attempt (3)  title's checksum (2)  seconds since 1970 (5)  name  responses  checksum (4)
//
// A text is its length (2) and its UTF-8. A response is its card's identity (6), and then its kind and what that needs.
import { markTyped } from "../quiz/marker.js";

/**
 * @typedef {{ id: string, answer?: string, also?: string[], choices?: string[], exact?: boolean, within?: number }} Marked
 *
 * @typedef {object} Entry What she first did with one card. With no `response` or `choice`, she gave its own answer.
 * @property {string} card
 * @property {string} [response]
 * @property {number} [choice] The checksum of a long choice.
 * @property {boolean} [isNearMiss] She has yet to answer it.
 *
 * @typedef {{ name: string, attempt: number, title: number, time: number, entries: Entry[] }} Result
 * @typedef {{ result: Result, text: string } | { fault: "damaged" | "newer", name: string }} Found
 */

const HEADING = "snakesresult";
const DIGITS = "abcdefghijklmnopqrstuvwxyz234567";
/** The kinds of response. A short text has `SHORT_TEXT` plus its length as its kind. */
const [THE_ANSWER, LONG_CHOICE, NEAR_MISS_ONLY, LONG_TEXT, SHORT_TEXT] = [0, 1, 2, 3, 4];
const LONGEST_SPELT_CHOICE = 10;

/** @param {string} text */
const bytesOf = (text) => [...new TextEncoder().encode(text)];

/** FNV-1a. @param {number[]} bytes */
const checksumOf = (bytes) => bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0;

/** @param {string} text */
const tidied = (text) => text.normalize().trim().replace(/\s+/g, " ");

/** @param {string} choice */
export const choiceChecksum = (choice) => checksumOf(bytesOf(tidied(choice))) >>> 8;

/** @param {string} title */
export const titleChecksum = (title) => checksumOf(bytesOf(tidied(title))) >>> 16;

/** One pupil may type her name in several ways. @param {string} name */
export const nameKey = (name) =>
	tidied(
		name
			.normalize("NFKC")
			.toLowerCase()
			.replace(/\p{Cf}/gu, ""),
	);

/** @type {(number: number, size: number) => number[]} */
const inBytes = (number, size) =>
	Array.from({ length: size }, (_, at) => Math.floor(number / 256 ** (size - 1 - at)) % 256);

/** @param {number[]} bytes */
const counted = (bytes) => [...inBytes(bytes.length, 2), ...bytes];

/**
 * The same bits, in groups of another size. The last is filled up with zeros.
 * @type {(groups: number[], from: number, to: number) => number[]}
 */
function regrouped(groups, from, to) {
	const made = [];
	let [held, bits] = [0, 0];
	for (const group of groups) {
		held = ((held << from) | group) & 0xffff;
		for (bits += from; bits >= to; bits -= to) made.push((held >> (bits - to)) % 2 ** to);
	}
	return bits ? [...made, (held << (to - bits)) % 2 ** to] : made;
}

/**
 * @param {Marked} asked
 * @param {string} response
 * @returns {Entry}
 */
export function entryFor({ id, answer, choices }, response) {
	if (response === answer) return { card: id };
	const isLongChoice = choices?.includes(response) && bytesOf(response).length > LONGEST_SPELT_CHOICE;
	return isLongChoice ? { card: id, choice: choiceChecksum(response) } : { card: id, response };
}

/**
 * @param {Marked} asked
 * @param {Entry} entry
 * @param {Marked[]} all A choice that was made from another card's answer may no longer be offered.
 */
export function responseIn(asked, { response, choice }, all) {
	if (choice === undefined) return response ?? `${asked.answer}`;
	const isIt = (/** @type {string | undefined} */ text) => choiceChecksum(text ?? "") === choice;
	return asked.choices?.find(isIt) ?? all.find(({ answer }) => isIt(answer))?.answer ?? "";
}

/**
 * The mark that the page gives a final response.
 * @param {Marked} asked
 * @param {string} response
 * @param {string} language
 * @param {(text: string) => string} plain gives a text's plain form
 */
export function isRightResponse({ answer = "", also = [], choices = [], exact, within }, response, language, plain) {
	if (response === answer || also.includes(response)) return true;
	const typed = { answer: plain(answer), also: also.map(plain), exact, within };
	return !choices.includes(response) && markTyped(typed, language, response).verdict === "right";
}

/** @param {Entry} entry */
function entryBytes({ card, response, choice, isNearMiss }) {
	const id = inBytes(Number.parseInt(card, 36), 6);
	if (isNearMiss) return [...id, NEAR_MISS_ONLY];
	if (choice !== undefined) return [...id, LONG_CHOICE, ...inBytes(choice, 3)];
	if (response === undefined) return [...id, THE_ANSWER];
	const text = bytesOf(response);
	return SHORT_TEXT + text.length < 256
		? [...id, SHORT_TEXT + text.length, ...text]
		: [...id, LONG_TEXT, ...counted(text)];
}

/** @param {Result} result */
export function writtenResult({ name, attempt, title, time, entries }) {
	const head = [...inBytes(attempt, 3), ...inBytes(title, 2), ...inBytes(Math.floor(time / 1000), 5)];
	const body = [...head, ...counted(bytesOf(name)), ...entries.flatMap(entryBytes)];
	const bytes = [...inBytes(body.length, 3), ...body, ...inBytes(checksumOf(body), 4)];
	return `${HEADING}1${Array.from(regrouped(bytes, 8, 5), (digit) => DIGITS[digit]).join("")}`;
}

/**
 * @param {string} letters all that follows a heading and its number
 * @returns {Found}
 */
function resultIn(letters) {
	const own = letters.match(/^[a-z2-7]*/)?.[0] ?? "";
	const bytes = regrouped(
		Array.from(own, (letter) => DIGITS.indexOf(letter)),
		5,
		8,
	);
	let place = 0;
	const take = (/** @type {number} */ size) => {
		place += size;
		return bytes.slice(place - size, place);
	};
	const number = (/** @type {number} */ size) => take(size).reduce((sum, byte) => sum * 256 + byte, 0);
	const text = (/** @type {number} */ size) => new TextDecoder().decode(new Uint8Array(take(size)));

	const end = 3 + number(3);
	const [attempt, title, time, name] = [number(3), number(2), number(5) * 1000, text(number(2))];
	const isWhole = `${inBytes(checksumOf(bytes.slice(3, end)), 4)}` === `${bytes.slice(end, end + 4)}`;
	if (!isWhole) return { fault: "damaged", name: name.replace(/[\p{C}\ufffd].*/su, "").slice(0, 80) };

	/** @type {Entry[]} */
	const entries = [];
	while (place < end) {
		const [card, kind] = [number(6).toString(36), number(1)];
		if (kind === THE_ANSWER) entries.push({ card });
		else if (kind === NEAR_MISS_ONLY) entries.push({ card, isNearMiss: true });
		else if (kind === LONG_CHOICE) entries.push({ card, choice: number(3) });
		else entries.push({ card, response: text(kind === LONG_TEXT ? number(2) : kind - SHORT_TEXT) });
	}
	const result = { name, attempt, title, time, entries };
	return { result, text: writtenResult(result) };
}

/**
 * Every result in a text, whatever else that holds.
 * @param {string} text
 * @returns {Found[]}
 */
export function resultsIn(text) {
	const parts = text
		.toLowerCase()
		.replace(/[^a-z0-9]+/g, "")
		.split(HEADING);
	return parts.slice(1).flatMap((part) => {
		if (/^[2-9][a-z2-7]{20}/.test(part)) return { fault: "newer", name: "" };
		return part.startsWith("1") ? resultIn(part.slice(1)) : [];
	});
}
