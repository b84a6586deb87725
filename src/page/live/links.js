// A live game as text: its events and its players. Links, the address and the kept games all use it.
import { play } from "../player/cursor.js";
import { linkForms, linkKeys, scenarioLink, seek } from "../player/links.js";
import { data } from "../player/page.js";
import { areGoodNames, game, newGame, openWith, replaceGame, seekEvent } from "./game.js";
import { movesOf, nextRest } from "./record.js";

/** @import { LiveGame, Move, PlayEvent } from "../player/types.js" */

const scenarioKeys = [...linkKeys];
linkKeys.push("rolls", "player", "computer", "figures", "back", "ended");

/**
 * Hook: the text of events other than throws. `read` is given a game with its throws and marks, and gives all its events.
 * @type {{ write: (moves: Move[]) => string, read: (link: URLSearchParams, bare: LiveGame) => PlayEvent[] }[]}
 */
export const eventForms = [];

/** @param {Move} move */
export const writtenRoll = ({ faces, answer }) => faces.join("+") + (answer === "wrong" ? "x" : "");

/**
 * In an address, the + between two dice reads as a space.
 * @param {string} roll
 * @returns {PlayEvent[]}
 */
export function eventsOfRoll(roll) {
	const faces = roll.replace(/x$/i, "").trim().split(/[ +]/).map(Number);
	/** @type {PlayEvent[]} */
	const events = [{ kind: "throw", faces }];
	return /x$/i.test(roll) ? [...events, { kind: "judgement", isRight: false }] : events;
}

/**
 * @param {LiveGame} of
 * @param {number} [length] how many of its events to write
 */
export function gameText({ events, start, names, computers, figures, isEnded }, length = events.length) {
	const moves = movesOf(events.slice(0, length), start);
	const tape = moves.filter((move) => !move.isOpen).map(writtenRoll);
	const areUsual = JSON.stringify(names) === JSON.stringify(data.names);
	const players = areUsual ? [] : names.map((name) => `&${new URLSearchParams({ player: name })}`);
	const seats = [...computers].map((seat) => `&computer=${seat + 1}`);
	const states = [figures.some(Boolean) ? `&figures=${figures.join()}` : "", isEnded ? "&ended=1" : ""];
	const details = [tape.join(), ...eventForms.map((form) => form.write(moves)), ...players, ...seats, ...states].join(
		"",
	);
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
	const found = newGame(
		names,
		computers,
		link
			.get("figures")
			?.replace(/[^a-z,]/g, "")
			.split(","),
	);
	found.isEnded = link.has("ended");
	const rolls = link.get("rolls")?.split(",").filter(Boolean) ?? [];
	found.events = rolls.flatMap(eventsOfRoll);
	seekEvent(found, found.events.length);
	if (found.rows < rolls.length) return;
	for (const form of eventForms) found.events = form.read(link, found);

	let cursor = found.events.length;
	for (let backs = Number(link.get("back")); backs > 0 && cursor > 0; backs--) {
		cursor = nextRest(found.events, cursor, -1);
	}
	seekEvent(found, cursor);
	found.step = found.rows;
	return found;
}

/** How many presses of Back lead from the record's end to its cursor. */
function backsTaken() {
	let backs = 0;
	for (let place = game.cursor; place < game.events.length; backs++) place = nextRest(game.events, place, 1);
	return backs;
}

linkForms.push({
	read(link) {
		const givesGame = linkKeys.some((key) => link.has(key) && !scenarioKeys.includes(key));
		const id = link.get("scenario") ?? (givesGame || !Number(link.get("step")) ? "live" : null);
		const linked = gameIn(link);
		const shown = id === "live" ? linked && seek(linked, link) : scenarioLink.read(link);
		if (!linked || !shown) return;
		if (givesGame || id === "live") (play ? replaceGame : openWith)(linked);
		return shown;
	},
	write(isWhole) {
		const backs = isWhole ? backsTaken() : 0;
		const text = backs ? `${gameText(game)}&back=${backs}` : gameText(game, game.cursor);
		// The address keeps the live game while a scenario is shown, too.
		if (play !== game) return scenarioLink.write() + (isWhole && text ? `&${text}` : "");
		return text && `#${text}${game.step < game.rows ? `&step=${game.step}` : ""}`;
	},
});
