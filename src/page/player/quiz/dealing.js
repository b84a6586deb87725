// Which card comes next: none again until all have been asked, and then the missed ones first. It goes on from one game
// to the next.
import { randomBelow } from "../live/die.js";
import { game } from "../live/game.js";
import { deck } from "./deck.js";
import { whenAnswered } from "./sheet.js";

const tallies = deck.map((_, number) => ({ number, times: 0, isMissed: false }));

/** A game from a link or from the list has asked cards that this page never dealt. */
function countGameSoFar() {
	const times = deck.map(() => 0);
	for (const { asked, answer } of game.moves) {
		const tally = tallies[asked?.question.number ?? -1];
		if (!tally || ++times[tally.number] <= tally.times) continue;
		Object.assign(tally, { times: times[tally.number], isMissed: answer === "wrong" });
	}
}

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => boolean} isBetter
 */
const preferring = (items, isBetter) => (items.some(isBetter) ? items.filter(isBetter) : items);

/** A course deals in its own way. With no card to give, the move is played as after a right answer. */
export const dealing = {
	/** @returns {number | undefined} */
	next() {
		countGameSoFar();
		const fewest = Math.min(...tallies.map(({ times }) => times));
		const latest = game.moves.filter(({ asked }) => asked).pop()?.asked?.question.number;
		const due = tallies.filter(({ times }) => times === fewest);
		const missedFirst = preferring(due, ({ isMissed }) => isMissed);
		const best = preferring(missedFirst, ({ number }) => number !== latest);
		const tally = best[randomBelow(best.length)];
		tally.times++;
		return tally.number;
	},
};

whenAnswered.push((number, isRight) => {
	if (tallies[number]) tallies[number].isMissed = !isRight;
});
