import { advance, afresh, back, begin, holds, play } from "./cursor.js";
import { $, data } from "./page.js";

/** @param {UIEvent} event */
export function roll(event) {
	if (!holds.some((holdsBack) => holdsBack(event))) advance();
}

$("#roll").onclick = roll;
$("#back").onclick = back;
$("#reset").onclick = () => (play.live ? play.live.restart() : begin(afresh(data.scenarios[0])));

// A presenter's clicker sends Page Up and Page Down. Once the game is scrolled away, they scroll as usual.
/** @param {KeyboardEvent} event */
export function stepByKey(event) {
	const isBack = /^(ArrowLeft|PageUp)$/.test(event.key);
	const isStep = isBack || /^(ArrowRight|PageDown)$/.test(event.key);
	const isTaken = /** @type {Element} */ (document.activeElement).matches(
		"input:not([type=checkbox]), select, textarea, .stage > [tabindex]",
	);
	if (!isStep || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
	if ($(".game").getBoundingClientRect().bottom < innerHeight / 3 && scrollY) return;
	event.preventDefault();
	if (isBack) back();
	else if (!play.live?.forward()) roll(event);
}
