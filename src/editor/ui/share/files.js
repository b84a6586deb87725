// Asking the engine for a file. It gets the real pictures, and would refuse a stand-in.
/** @import { Engine } from "../engine/engine.js" */

import { field } from "../base/dom.js";
import { withPictures } from "../base/stand-ins.js";

/**
 * @param {Engine} engine
 * @param {string} game
 * @param {string} kind
 */
export function exported(engine, game, kind) {
	const [rows, columns] = field("#sheets").value.split("x").map(Number);
	return engine.ask("export", { game: withPictures(game), kind, sheets: [rows, columns] });
}
