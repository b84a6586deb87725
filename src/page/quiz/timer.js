// The countdown on an open question. It only shows the time: what happens then is for the teacher to say.
import { $, after, data, words } from "../player/page.js";
import { whenCardShown } from "./deck.js";

/**
 * Hook: the time is up.
 * @type {(() => void)[]}
 */
export const whenTimeIsUp = [];

const countdown = $("#countdown");
/** @type {Animation | undefined} */
let nextTick;

/** @param {number} deadline by the clock, since a hidden tab runs no animations */
function tick(deadline) {
	const left = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
	const isRunning = !$("#question").hidden && $("#question .answer").hidden && !$("#question.revealed");
	countdown.hidden = !isRunning;
	countdown.dataset.left = `${left}`;
	countdown.style.setProperty("--left", `${left / data.quiz.timer}`);
	$("b", countdown).textContent = left ? `${left}` : words.timeIsUp;
	if (isRunning && left) nextTick = after((deadline - Date.now()) % 1000 || 1000, () => tick(deadline));
	else if (isRunning) for (const listener of whenTimeIsUp) listener();
}

whenCardShown.push((holder) => {
	if (holder !== $("#question")) return;
	if (nextTick) nextTick.onfinish = null;
	// The question is not yet on show.
	queueMicrotask(() => tick(Date.now() + 1000 * data.quiz.timer));
});
