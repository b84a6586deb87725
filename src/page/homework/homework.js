// The work of answering every question once: in a game, or else one after another.
import { randomBelow } from "../live/die.js";
import { game, isOver } from "../live/game.js";
import { play, views } from "../player/cursor.js";
import { $, bringIntoView, words } from "../player/page.js";
import { ask, earlierTries } from "../quiz/asking.js";
import { dealers, preferring } from "../quiz/dealing.js";
import { deck } from "../quiz/deck.js";
import { answerCounters, showMarks } from "../quiz/marks.js";
import { missedList, showMissed } from "../quiz/missed.js";
import { onSheet, whenAnswered } from "../quiz/sheet.js";
import { attempts, firstAnswers, firstAttempts, graded, isGraded, unanswered, whenAttempted } from "./attempts.js";

whenAnswered.push((asked, event) => {
	if (!isGraded(asked)) return;
	const wasUnfinished = unanswered().length > 0;
	attempts.push({ ...event, card: asked.id, time: Date.now() });
	const hasJustFinished = wasUnfinished && unanswered().length === 0;
	if (hasJustFinished) missedList.open = true;
	for (const listener of whenAttempted) listener(hasJustFinished);
});

answerCounters.push((shown) => (play === game ? [...firstAnswers(), ...shown.filter(({ seat }) => seat > 0)] : shown));
earlierTries.push(({ id }) => firstAttempts().get(id)?.tried);

// Once she has answered every card they come round again. A card with no answer is never dealt.
dealers.push(() => {
	const firsts = firstAttempts();
	return preferring(deck.filter(isGraded), ({ id }) => firsts.get(id)?.isRight === undefined);
});

const restButton = $("#rest");

/** The rest is offered once a game is over, and to one who comes back to it. */
function offerRest(isUnderWay = false) {
	const left = unanswered().length;
	const isBetweenGames = play === game && (isOver(game) || (game.rows === 0 && left < graded.length));
	restButton.hidden = left === 0 || !isBetweenGames || Boolean(onSheet);
	restButton.textContent = isUnderWay ? words.nextQuestion : words.takeRest;
}

/** @param {boolean} [isUnderWay] */
export function showWork(isUnderWay) {
	offerRest(isUnderWay);
	showMarks();
	showMissed();
}

restButton.onclick = (event) => {
	if (event.detail > 1) return;
	const left = unanswered();
	ask(left[randomBelow(left.length)], () => {
		showWork(true);
		if (restButton.hidden) return;
		restButton.focus({ preventScroll: true });
		restButton.scrollIntoView({ block: "nearest" });
	});
	showWork();
};

missedList.open = unanswered().length === 0;

views.push(({ cause }) => {
	showWork();
	if (cause === "roll" && !restButton.hidden) requestAnimationFrame(() => bringIntoView(restButton));
});
