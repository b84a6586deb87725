// A live game: draws faces, looks the result up in the engine's table, and keeps the books.
import { now, openers, standing } from "../cursor.js";
import { data, words } from "../page.js";
import { randomFace } from "./die.js";

/** @import { Play } from "../types.js" */

const { live } = data;
export const MOST_PLAYERS = Math.max(...Object.keys(data.waiting).map(Number));

/** Who plays the live game. They stay seated from one game to the next. */
export const party = { names: [...data.names], computers: new Set(/** @type {number[]} */ ([])) };

/** @param {string[]} names */
export function areGoodNames(names) {
	const isGood = (/** @type {string} */ name) => name.trim() && [...name].length <= 40;
	return names.length <= MOST_PLAYERS && names.every(isGood) && new Set(names).size === names.length;
}

/**
 * Adds a move, unless the game is won or the dice cannot show `faces`.
 * @param {Play} play
 * @param {number[]} faces
 */
function addMove(play, faces) {
	const { positions, next: actor } = standing(play.moves.length, play);
	const areOnDice = faces.length === live.dice && faces.every((face) => live.faces.map(Number).includes(face));
	if (actor === null || !areOnDice) return false;

	const roll = faces.reduce((sum, face) => sum + face);
	const column = live.columns[faces[0] === faces[1] ? `${roll}=` : roll];
	const from = positions[actor];
	const last = play.moves[play.moves.length - 1];
	const noted = { from, began: last?.streak ? Number(last.began) : from };
	const turn = live.turns[last?.streak ?? 0][column];
	const [tentative, landing, via, to, wins, deed] = live.effects[turn.effect ?? Number(live.moves[from][column])];
	const follower = turn.streak ? actor : (actor + 1) % positions.length;
	play.moves.push({
		...noted,
		actor,
		faces,
		roll,
		tentative,
		landing,
		via,
		deed,
		to: typeof to === "number" ? to : noted[to],
		streak: turn.streak,
		next: wins ? null : follower,
		close: wins ? live.win : turn.close,
	});
	return true;
}

openers.set("live", (link) => {
	// A link that gives the rolls gives the whole game, so without players it means the page's own.
	const usual = link.has("rolls") ? { names: [...data.names], computers: new Set() } : party;
	const names = link.has("player") ? link.getAll("player") : usual.names;
	const asksForLive = ["rolls", "scenario", "player", "computer"].some((key) => link.has(key)) || `${link}` === "";
	if (!asksForLive || Number(link.get("step")) !== 0 || !areGoodNames(names)) return;

	/** @type {Play} */
	const play = { id: "live", names, start: names.map(() => live.start), first: 0, opening: words.newGame, moves: [] };
	play.extend = () => {
		play.moves.length = now.step;
		addMove(play, Array.from({ length: live.dice }, randomFace));
	};
	// In an address, the + between two dice reads as a space.
	const tape = link.get("rolls")?.split(",").filter(Boolean) ?? [];
	if (!tape.every((roll) => addMove(play, roll.trim().split(/[ +]/).map(Number)))) return;
	party.names = names;
	party.computers = link.has("computer")
		? new Set(link.getAll("computer").map((seat) => Number(seat) - 1))
		: usual.computers;
	return [play, tape.length];
});
