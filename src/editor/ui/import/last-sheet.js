// The columns of the last sheet of questions, for further rows of it that are pasted without their header.
/** @import { ImportPreview } from "../engine/api.js" */
import { KEYS, withStorage } from "../storage/formats.js";

/** For a browser that stores nothing. @type {string[]} */
let last = [];

/** @param {ImportPreview} understood Of a sheet that was accepted. */
export function rememberColumns({ columns }) {
	if (columns.length === 0) return;
	last = columns.map(({ meaning }) => meaning);
	withStorage(() => localStorage.setItem(KEYS.columns, last.join()));
}

/**
 * Those columns, if the rows could be more of that sheet.
 * @param {string} text
 * @param {ImportPreview} understood What it makes by itself.
 */
export function inheritedColumns(text, { shape, isSound, hasHeader }) {
	if (hasHeader || (shape === "board" && isSound)) return undefined;
	const columns = withStorage(() => localStorage.getItem(KEYS.columns))?.split(",") ?? last;
	// A spreadsheet copies its empty cells too, but the last few columns may not have been selected.
	const width = text.split("\n").reduce((most, line) => Math.max(most, line.split("\t").length), 0);
	const isSpare = (/** @type {string} */ meaning) => !["question", "answer"].includes(meaning);
	const isCutShort = width > 2 && width < columns.length && columns.slice(width).every(isSpare);
	return width === columns.length || isCutShort ? columns : undefined;
}
