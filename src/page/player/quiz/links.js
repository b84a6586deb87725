// The questions in a link. `cards` has a number, or a gap, for each move that asked; `open` is a roll that awaits its
// answer.
import { links } from "../links.js";
import { lookUp } from "../live/game.js";
import { facesIn, linkExtras } from "../live/links.js";
import { deck, ownQuestion } from "./deck.js";
import { shuffled } from "./sheet.js";
import { firstHalf } from "./waiting.js";

/** @import { Move } from "../types.js" */

links.keys.push("cards", "open");

linkExtras.write = (moves) => {
	const numbers = moves.filter((move) => move.answer || move.isOpen).map((move) => move.asked?.question.number);
	const waiting = moves.find((move) => move.isOpen);
	const cards = numbers.some((number) => number !== undefined) ? `&cards=${numbers.join()}` : "";
	return cards + (waiting ? `&open=${waiting.faces.join("+")}` : "");
};

linkExtras.read = (found, link) => {
	const numbers = link.get("cards")?.split(",") ?? [];
	/** @param {Move} move */
	const nextAsked = (move) => {
		const number = numbers.shift();
		if (number === "" || (number === undefined && found.computers.has(move.actor))) return;
		const question = ownQuestion(move.landing) ?? deck[Number(number)];
		return question && shuffled(question);
	};
	for (const move of found.moves) if (move.answer) move.asked = nextAsked(move);

	// If the teacher has since taken its card away, the roll is simply thrown again.
	const move = lookUp(found, facesIn(link.get("open") ?? ""));
	const asked = move?.answer && nextAsked(move);
	if (asked) found.moves.push(firstHalf(move, asked, found.moves.at(-1)));
};
