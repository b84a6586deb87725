// A live game in a link: its rolls and its players. The address keeps it while a scenario is shown, too.
import { play } from "../cursor.js";
import { links, seek } from "../links.js";
import { data } from "../page.js";
import { addMove, areGoodNames, game, newGame, openWith, replaceGame } from "./game.js";

/** @import { LiveGame } from "../types.js" */

const LIVE_KEYS = ["rolls", "player", "computer"];
const tapeLinks = { ...links };

/** @param {LiveGame} of */
export function gameText({ moves, rows, names, computers }) {
	const tape = moves.slice(0, rows).map((move) => move.faces.join("+"));
	const areUsual = JSON.stringify(names) === JSON.stringify(data.names);
	const players = areUsual ? [] : names.map((name) => `&${new URLSearchParams({ player: name })}`);
	const details = [tape.join(), ...players, ...[...computers].map((seat) => `&computer=${seat + 1}`)].join("");
	return details && `rolls=${details}`;
}

/**
 * The game that a link gives, at its last move. Without players, it means the page's own.
 * @param {URLSearchParams} link
 */
export function gameIn(link) {
	const names = link.has("player") ? link.getAll("player") : data.names;
	const computers = link.getAll("computer").map((seat) => Number(seat) - 1);
	const found = newGame(names, computers);
	// In an address, the + between two dice reads as a space.
	const tape = link.get("rolls")?.split(",").filter(Boolean) ?? [];
	if (!areGoodNames(names) || !tape.every((roll) => addMove(found, roll.trim().split(/[ +]/).map(Number)))) return;
	found.step = found.rows = tape.length;
	return found;
}

links.keys.push(...LIVE_KEYS);

links.read = (link) => {
	const givesGame = LIVE_KEYS.some((key) => link.has(key));
	const id = link.get("scenario") ?? (givesGame || !Number(link.get("step")) ? "live" : null);
	const linked = gameIn(link);
	const shown = id === "live" ? linked && seek(linked, link) : tapeLinks.read(link);
	if (!linked || !shown) return;
	if (givesGame || id === "live") (play ? replaceGame : openWith)(linked);
	return shown;
};

links.write = (isWhole) => {
	const text = gameText(game);
	if (play !== game) return tapeLinks.write() + (isWhole && text ? `&${text}` : "");
	return text && `#${text}${game.step < game.rows ? `&step=${game.step}` : ""}`;
};
