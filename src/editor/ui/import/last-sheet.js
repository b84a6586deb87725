// The columns of the last sheet of questions, for further rows of it that are pasted without their header.
/** @import { Understood } from "../engine/types.js" */
import { withStorage } from "../storage/drafts.js";

const KEY = "snakes-editor-columns";

/** For a browser that stores nothing. @type {string[]} */
let last = [];

/** @param {Understood} understood Of a sheet that she has accepted. */
export function rememberColumns({ columns }) {
	if (columns.length === 0) return;
	last = columns.map(({ meaning }) => meaning);
	withStorage(() => localStorage.setItem(KEY, last.join()));
}

/**
 * Those columns, if the rows could be more of that sheet.
 * @param {string} text
 * @param {Understood} understood What it makes by itself.
 */
export function inheritedColumns(text, { shape, isSound, hasHeader }) {
	if (hasHeader || (shape === "board" && isSound)) return undefined;
	const columns = withStorage(() => localStorage.getItem(KEY))?.split(",") ?? last;
	// A spreadsheet copies its empty cells too, but she may not have selected the last few columns.
	const width = text.split("\n").reduce((most, line) => Math.max(most, line.split("\t").length), 0);
	const isSpare = (/** @type {string} */ meaning) => !["question", "answer"].includes(meaning);
	const isCutShort = width > 2 && width < columns.length && columns.slice(width).every(isSpare);
	return width === columns.length || isCutShort ? columns : undefined;
}
