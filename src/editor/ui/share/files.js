// Asking the engine for a file. The pictures go beside the game, where they need no parsing.
/** @import { Engine } from "../engine/engine.js" */

import { field } from "../base/dom.js";
import { addresses, standInsOf } from "../base/stand-ins.js";

/**
 * @param {Engine} engine
 * @param {string} game
 * @param {string} kind
 */
export function exported(engine, game, kind) {
	const [rows, columns] = field("#sheets").value.split("x").map(Number);
	const pictures = standInsOf(game).flatMap((standIn) => [standIn, addresses.get(standIn)]);
	return engine.ask("export", { game, kind, sheets: [rows, columns] }, new TextEncoder().encode(pictures.join("\n")));
}
