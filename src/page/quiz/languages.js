// A deck in two languages: a card says which is wanted, and offers that language's accented letters as keys.
import { $, data, every, refill } from "../player/page.js";
import { whenCardShown } from "./deck.js";

/** @param {string} letter */
function keyFor(letter) {
	/** @type {HTMLInputElement} */
	const field = $("#typed");
	const key = Object.assign(document.createElement("button"), { textContent: letter, tabIndex: 0 });
	// The field keeps the focus, so that a phone's keyboard stays up.
	key.onmousedown = (event) => event.preventDefault();
	key.onclick = () => {
		field.setRangeText(letter, field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
		field.dispatchEvent(new Event("input"));
		field.focus({ preventScroll: true });
	};
	return key;
}

whenCardShown.push((holder, { languages, choices }) => {
	const [asked, wanted] = languages ?? [document.documentElement.lang, document.documentElement.lang];
	for (const part of every(".prompt, .asked", holder)) part.lang = asked;
	for (const part of every(".options, .answer bdi, .response bdi, #typed, #letters", holder)) part.lang = wanted;
	if (holder !== $("#question")) return;
	const keyboard = languages && data.quiz.keyboards[wanted];
	$("#wanted").textContent = keyboard?.wanted ?? "";
	$("#wanted").hidden = !keyboard?.wanted;
	refill($("#letters"), keyboard?.keys.map(keyFor));
	$("#letters").hidden = Boolean(choices) || !keyboard?.keys.length;
});
