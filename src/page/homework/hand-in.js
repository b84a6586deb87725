// Hand in: her result, to copy, share or save at any point.
import { views } from "../player/cursor.js";
import { $, bringIntoView, words } from "../player/page.js";
import { cardWith } from "../quiz/deck.js";
import { firstAttempts, unanswered, whenAttempted } from "./attempts.js";
import { entryFor, titleChecksum, writtenResult } from "./result.js";

/** @import { Attempt } from "./attempts.js" */

/**
 * Hook: whose result may be handed in now, if anybody's.
 * @type {(() => { name: string, attempt: number } | undefined)[]}
 */
export const handers = [];

/** @type {HTMLDetailsElement} */
export const handing = $("#handing");
/** @type {HTMLTextAreaElement} */
const resultField = $("#hand-in");
export const homeworkTitle = titleChecksum($("h1 bdi").textContent);

/**
 * A course keeps only the marks of what she answered on another device.
 * @param {Attempt} attempt
 */
export function entriesOf({ card, isRight, response }) {
	const asked = cardWith(card);
	if (!asked) return [];
	return isRight === undefined
		? { card, isNearMiss: true }
		: entryFor(asked, response ?? (isRight ? `${asked.answer}` : ""));
}

export function showResult() {
	const hander = handers.map((find) => find()).find(Boolean);
	handing.hidden = !hander;
	if (!hander) return;
	const firsts = [...firstAttempts().values()];
	const time = Math.max(0, ...firsts.map(({ time = 0 }) => time));
	const text = writtenResult({ ...hander, title: homeworkTitle, time, entries: firsts.flatMap(entriesOf) });
	if (text === resultField.value) return;
	resultField.value = text;
	$("#handed").textContent = "";
	$("#save-result").setAttribute("href", `data:text/plain,${text}`);
	$("#save-result").setAttribute("download", `${hander.name.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-")}.txt`);
	handing.classList.toggle("due", unanswered().length === 0);
}

whenAttempted.push((hasJustFinished) => {
	showResult();
	handing.open ||= hasJustFinished;
});
views.push(showResult);

handing.ontoggle = () => handing.contains(document.activeElement) && bringIntoView(handing);
resultField.onfocus = () => resultField.select();

$("#copy-result").onclick = () => {
	resultField.select();
	$("#handed").textContent = document.execCommand("copy") ? words.resultCopied : words.copyResult;
};

$("#share-result").hidden = !navigator.share;
$("#share-result").onclick = () =>
	navigator.share({ text: resultField.value }).catch(({ name }) => name === "AbortError" || $("#copy-result").click());
