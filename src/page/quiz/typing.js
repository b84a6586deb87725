// Answering the open question by typing.
import { back, play } from "../player/cursor.js";
import { $, words } from "../player/page.js";
import { plainForm } from "./deck.js";
import { keyboardFor, markTyped } from "./marker.js";
import { answerLanguage, onFirstClick, onSheet, respond, typedField, whenSheetOpens } from "./sheet.js";

/** @import { Card } from "../player/types.js" */

/** In milliseconds. An Enter so soon after a near miss is the first one bouncing, and must not spend her last try. */
const BOUNCE = 1000;

let lastEnter = { text: "", time: 0 };

/** @param {Card} asked */
const inPlainForm = ({ answer = "", also = [], ...rest }) => ({
	...rest,
	answer: plainForm(answer),
	also: also.map(plainForm),
});

/** @type {(asked: Card, typed: string) => ReturnType<typeof markTyped>} */
const verdictOn = (asked, typed) => markTyped(inPlainForm(asked), answerLanguage(asked), typed);

whenSheetOpens.push(({ card: asked, tried }) => {
	typedField.inputMode = keyboardFor(inPlainForm(asked), answerLanguage(asked));
	$("#hint").textContent = tried === undefined ? "" : (words[`hint-${verdictOn(asked, tried).hint}`] ?? words.lastTry);
});

function checkTyped() {
	const typed = typedField.value.trim();
	if (!onSheet || !typed) return typedField.focus({ preventScroll: true });
	const { verdict } = verdictOn(onSheet.card, typed);
	const hasAnotherTry = verdict === "again" && onSheet.tried === undefined;
	if (!hasAnotherTry) return respond({ kind: "response", response: typed, isRight: verdict === "right" });
	respond({ kind: "near miss", tried: typed });
	typedField.focus({ preventScroll: true });
	typedField.select();
}

$("#check").onclick = onFirstClick(checkTyped);

// A presenter's clicker must not be caught in the field, nor the arrows while they have no text to move through.
typedField.addEventListener("keydown", (event) => {
	const [backKey, forwardKey] = typedField.value ? [/PageUp/, /PageDown/] : [/PageUp|ArrowLeft/, /PageDown|ArrowRight/];
	if (!backKey.test(event.key) && !forwardKey.test(event.key)) return;
	event.preventDefault();
	event.stopPropagation();
	if (backKey.test(event.key)) back();
	else play.live?.forward();
});

typedField.addEventListener("keydown", (event) => {
	if (event.key !== "Enter" || event.repeat || event.isComposing) return;
	// The rest of this keystroke would press Roll, where the focus goes next.
	event.preventDefault();
	const isBounce = typedField.value === lastEnter.text && event.timeStamp - lastEnter.time < BOUNCE;
	lastEnter = { text: typedField.value, time: event.timeStamp };
	if (!isBounce) checkTyped();
});

typedField.oninput = () => {
	lastEnter.text = "";
};
