// What tells a draft from others of the same title.
/** @import { Draft } from "../storage/formats.js" */

import { isolated, say, vocabulary } from "../base/i18n.js";
import { standInsOf } from "../base/stand-ins.js";

const MOST_QUOTED = 3;
/** In characters. */
const QUOTED = 40;

/**
 * @param {unknown} part Of a game file.
 * @returns {string[]}
 */
function textsIn(part) {
	if (typeof part === "string") return [part];
	return Object.entries(part ?? {}).flatMap(([key, inner]) => (["picture", "id"].includes(key) ? [] : textsIn(inner)));
}

/**
 * A draft that cannot be read is still listed.
 * @param {string} game
 */
function contentsOf(game) {
	try {
		const { board, questions = [], players } = JSON.parse(game);
		const ends = Object.entries({ ...board.ladders, ...board.snakes });
		// An arrow points from the start to the end in any script.
		const connections = ends.map(([from, to]) => `\u2066${from}→${to}\u2069`);
		return {
			counts: { rows: board.rows, columns: board.columns, questions: questions.length },
			details: [...textsIn([questions, board.squares, players]), ...connections],
		};
	} catch {
		return { details: [] };
	}
}

/**
 * Its size, and the first things in it that set it apart.
 * @param {Draft} draft
 * @param {{ game: string, title: string }[]} all
 */
export function synopsisOf({ game, title }, all) {
	const { counts, details } = contentsOf(game);
	if (!counts) return "";
	const namesakes = all.filter((other) => other.title === title && other.game !== game);
	const theirs = namesakes.map((other) => new Set(contentsOf(other.game).details));
	const sharers = (/** @type {string} */ detail) => theirs.filter((their) => their.has(detail)).length;
	const telling = [...new Set(details)].filter((detail) => sharers(detail) < theirs.length);
	const quoted = telling.sort((a, b) => sharers(a) - sharers(b)).slice(0, MOST_QUOTED);
	const numbers = Object.entries({ ...counts, pictures: standInsOf(game).length });
	const values = numbers.map(([name, number]) => [name, Number(number).toLocaleString(vocabulary.language)]);
	return [say("editor-draft-synopsis", Object.fromEntries(values)), ...quoted.map(shortened)].join(" · ");
}

/** @param {string} text */
function shortened(text) {
	const characters = [...text];
	return isolated(characters.length > QUOTED ? `${characters.slice(0, QUOTED).join("")}…` : text);
}
