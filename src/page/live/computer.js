// Rolls for the players that are left to the computer, once the board is still and there has been time to read.

import { running, whenStill } from "../board/motion.js";
import { advance, holds, play, readingTimes, standing, views } from "../player/cursor.js";
import { after } from "../player/page.js";
import { game, hasMore, isOver } from "./game.js";

/** In milliseconds: about what a child needs for the sentence of her own move. */
const PAUSE = 2400;
const LONGEST_READING = 30000;

/**
 * Hook: whether a person must press Roll, though the computer's seat is next.
 * @type {((next: number) => boolean)[]}
 */
export const pauses = [];

/** After Back the computer waits for Roll, or nobody could go back past its move. */
let isWaiting = false;
/** @type {Animation | undefined} */
let thinking;

const readingTime = () => readingTimes.reduce((sum, time) => sum + time(), 0);

/** Whether the card shows a question that a person is to answer. */
const isAnswerDue = () => readingTime() === Infinity && !game.computers.has(game.moves[game.step - 1]?.actor);

/** What the computer is doing, if it is next. While someone looks back or answers, it waits. */
export function computerState() {
	const next = standing().next ?? -1;
	const isNext = play === game && game.computers.has(next) && !isOver(game) && !pauses.some((waits) => waits(next));
	if (isNext && !game.moves[game.step - 1]?.isOpen)
		return isWaiting || game.step < game.rows || isAnswerDue() ? "waiting" : "rolling";
}

function considerRolling() {
	if (thinking) thinking.onfinish = null;
	if (computerState() !== "rolling" || running) return;
	thinking = after(PAUSE + Math.min(readingTime(), LONGEST_READING), advance);
}

// Otherwise a double click would play the computer's turn.
holds.push(() => computerState() === "rolling");
whenStill.push(considerRolling);
views.push(({ cause }) => {
	isWaiting = cause !== "roll" && hasMore();
	considerRolling();
});
