// The questions that were missed: each with its answer, and who said what. The list unfolds when the game ends.

import { showToken } from "../board/board.js";
import { game, isOver } from "../live/game.js";
import { play, views } from "../player/cursor.js";
import { $, fill, fromTemplate, refill, words } from "../player/page.js";
import { cardWith, drawingsOf, finishShowing, plainForm, showText } from "./deck.js";
import { countedAnswers } from "./marks.js";
import { onSheet } from "./sheet.js";

/** @import { Answer, Card } from "../player/types.js" */

/** @type {HTMLDetailsElement} */
export const missedList = $("#missed");
let hadEnded = false;

/** While the list lies open, it is what the page prints. */
function chooseWhatToPrint() {
	document.body.classList.toggle("revising", missedList.open && !missedList.hidden);
}

missedList.ontoggle = chooseWhatToPrint;
$("#print-missed").onclick = () => print();

/** @param {Answer} miss */
function missLine({ seat, response }) {
	const line = fromTemplate("#miss");
	showToken(line, seat);
	$("span", line).textContent = fill(response ? words.missedWith : words.missedBy, {
		name: play.names[seat],
		response: plainForm(response ?? ""),
	});
	return line;
}

/** @param {[Card, Answer[]]} missed */
function missedItem([missed, misses]) {
	const item = Object.assign(fromTemplate("#missed-card"), { value: missed.number + 1 });
	showText($(".asked", item), missed.text);
	showText($(".answer bdi", item), missed.answer ?? "");
	$(".answer", item).hidden = missed.answer === undefined;
	for (const choice of missed.choices ?? []) {
		$(".options", item).append(" ");
		showText($(".options", item).appendChild(document.createElement("bdi")), choice);
	}
	item.prepend(...drawingsOf(missed));
	item.append(...misses.map(missLine));
	finishShowing(item, missed);
	return item;
}

export function showMissed() {
	/** @type {Map<Card, Answer[]>} */
	const misses = new Map();
	for (const answer of countedAnswers()) {
		const missed = !answer.isRight && cardWith(answer.card);
		if (missed) misses.set(missed, [...(misses.get(missed) ?? []), answer]);
	}
	const items = [...misses].sort(([one], [other]) => one.number - other.number).map(missedItem);
	refill($("ol", missedList), items);
	$("summary", missedList).textContent = fill(words.missed, { count: items.length });
	// It would give the open question's answer away.
	missedList.hidden = items.length === 0 || Boolean(onSheet);
	chooseWhatToPrint();
}

views.push(() => {
	const hasEnded = play === game && isOver(game);
	if (hasEnded !== hadEnded) missedList.open = hasEnded;
	hadEnded = hasEnded;
	showMissed();
});
