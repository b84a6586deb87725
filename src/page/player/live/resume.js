// Keeps the live game in the browser, where that is allowed, and offers it on another day.
import { begin, views } from "../cursor.js";
import { $, data, words } from "../page.js";
import { game, isOver, replaceGame } from "./game.js";
import { gameIn, gameText } from "./links.js";

const KEY = `snakes-${data.live.key}`;

/**
 * @param {(storage: Storage) => string | null | void} use
 * @returns {string} what it read
 */
function withStorage(use) {
	try {
		return use(localStorage) ?? "";
	} catch {
		// A sandbox, a setting or a full disk forbids it, and all else works.
		return "";
	}
}

const stored = withStorage((storage) => storage.getItem(KEY));
const lastGame = gameIn(new URLSearchParams(stored));
let offered = lastGame?.rows && !isOver(lastGame) ? lastGame : undefined;
let isOpening = true;

views.push(() => {
	// A game that is already open needs no offer.
	if (isOpening && gameText(game) === stored) offered = undefined;
	$("#resume").hidden = !offered || game.rows > 0;
	// Neither opening a link, nor a game with no moves, nor one stray roll replaces a game that was played.
	const isStray = game.rows === 1 && Number(offered?.rows) > 1;
	const kept = [isStray ? offered : game, game.earlier, offered].find((candidate) => candidate?.rows);
	if (!isOpening && (kept || game.moves.length)) withStorage((storage) => storage.setItem(KEY, gameText(kept ?? game)));
	isOpening = false;
});

$("#resume").onclick = () => {
	const resumed = offered;
	offered = undefined;
	if (resumed) begin(replaceGame(resumed), words.resumed);
	$("#roll").focus({ preventScroll: true });
};
