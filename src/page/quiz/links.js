// The questions in a game's text. `cards` has an entry, or a gap, for each move that asked: the card's identity, and after
// a dot any round but the first. `open` is a roll that awaits its answer. `tried` and `said` are a near miss and a
// response, each after its move's number and a colon.
import { eventForms, eventsOfRoll } from "../live/links.js";
import { movesOf } from "../live/record.js";
import { linkKeys } from "../player/links.js";
import { cards, cardWith, ownQuestion } from "./deck.js";

/** @import { LiveGame, Move, PlayEvent } from "../player/types.js" */

linkKeys.push("cards", "open", "tried", "said");

/** @param {Move[]} moves */
function questionsText(moves) {
	const entryOf = (/** @type {Move} */ { asked }) => asked && asked.card + (asked.round > 1 ? `.${asked.round}` : "");
	const entries = moves.filter((move) => move.answer || move.isOpen).map(entryOf);
	const waiting = moves.find((move) => move.isOpen);
	const typed = new URLSearchParams();
	for (const [index, { asked }] of moves.entries()) {
		if (asked?.tried) typed.append("tried", `${index + 1}:${asked.tried}`);
		if (asked?.response) typed.append("said", `${index + 1}:${asked.response}`);
	}
	const parts = [entries.some(Boolean) && `cards=${entries.join()}`, waiting && `open=${waiting.faces.join("+")}`];
	return ["", ...[...parts, `${typed}`].filter(Boolean)].join("&");
}

/** @param {string[]} entries */
function byMoveNumber(entries) {
	return new Map(entries.map((entry) => [Number.parseInt(entry, 10), entry.slice(entry.indexOf(":") + 1)]));
}

/**
 * A link that is written by hand gives a card's number, or leaves a square's own question unsaid.
 * @param {string | undefined} name
 * @param {Move} move
 * @param {LiveGame} bare
 */
function cardNamed(name, { actor, landing }, { computers }) {
	if (name === undefined) return computers.has(actor) ? undefined : ownQuestion(landing);
	if (!/^\d+$/.test(name)) return cardWith(name, landing);
	const numbered = cards[Number(name)];
	return ownQuestion(landing) ?? (numbered?.square === undefined ? numbered : undefined);
}

/**
 * @param {URLSearchParams} link
 * @param {LiveGame} bare
 */
function eventsWithQuestions(link, bare) {
	const entries = link.get("cards")?.split(",") ?? [];
	const [tries, responses] = ["tried", "said"].map((key) => byMoveNumber(link.getAll(key)));
	const moves = movesOf([...bare.events, ...eventsOfRoll(link.get("open") ?? "")], bare.start);
	return moves.flatMap((move, index) => {
		const [name, round] = (move.answer && entries.shift()?.split(".")) || [];
		const asked = move.answer && cardNamed(name, move, bare);
		const [tried, response] = asked ? [tries.get(index + 1), responses.get(index + 1)] : [];
		const isOpen = index === bare.rows;
		const isRight = move.answer === "right";
		// If the teacher has since taken the open question away, the roll is thrown again.
		if (isOpen && !asked) return [];

		/** @type {PlayEvent[]} */
		const events = [{ kind: "throw", faces: move.faces }];
		if (asked) events.push({ kind: "deal", card: asked.id, round: Number.parseInt(round, 10) || 1 });
		if (tried) events.push({ kind: "near miss", tried });
		if (isOpen || !move.answer) return events;
		events.push(response ? { kind: "response", response, isRight } : { kind: "judgement", isRight });
		return events;
	});
}

eventForms.push({ write: questionsText, read: eventsWithQuestions });
