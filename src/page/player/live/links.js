// A live game in a link: its rolls and its players. The address keeps it while a scenario is shown, too.
import { play } from "../cursor.js";
import { links, seek } from "../links.js";
import { data } from "../page.js";
import { areGoodNames, game, lookUp, newGame, openWith, replaceGame } from "./game.js";

/** @import { LiveGame, Move } from "../types.js" */

const tapeLinks = { ...links, keys: [...links.keys] };

/** Questions add to a link. */
export const linkExtras = {
	write: (/** @type {Move[]} */ _) => "",
	/** @type {(found: LiveGame, link: URLSearchParams) => void} */
	read() {},
};

/** @param {Move} move */
export const writtenRoll = ({ faces, answer }) => faces.join("+") + (answer === "wrong" ? "x" : "");

/**
 * In an address, the + between two dice reads as a space.
 * @param {string} roll
 */
export const facesIn = (roll) => roll.replace(/x$/i, "").trim().split(/[ +]/).map(Number);

/** @param {LiveGame} of */
export function gameText({ moves, rows, names, computers }) {
	const listed = moves.slice(0, rows);
	const tape = listed.filter((move) => !move.isOpen).map(writtenRoll);
	const areUsual = JSON.stringify(names) === JSON.stringify(data.names);
	const players = areUsual ? [] : names.map((name) => `&${new URLSearchParams({ player: name })}`);
	const seats = [...computers].map((seat) => `&computer=${seat + 1}`);
	const details = [tape.join(), linkExtras.write(listed), ...players, ...seats].join("");
	return details && `rolls=${details}`;
}

/**
 * The game that a link gives, at its last move. Without players, it means the page's own.
 * @param {URLSearchParams} link
 */
export function gameIn(link) {
	const names = link.has("player") ? link.getAll("player") : data.names;
	const computers = link.getAll("computer").map((seat) => Number(seat) - 1);
	if (!areGoodNames(names)) return;
	const found = newGame(names, computers);
	for (const roll of link.get("rolls")?.split(",").filter(Boolean) ?? []) {
		const move = lookUp(found, facesIn(roll), /x$/i.test(roll));
		if (!move) return;
		found.moves.push(move);
	}
	linkExtras.read(found, link);
	found.step = found.rows = found.moves.length;
	return found;
}

links.keys.push("rolls", "player", "computer");

links.read = (link) => {
	const givesGame = links.keys.some((key) => link.has(key) && !tapeLinks.keys.includes(key));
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
