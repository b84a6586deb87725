// Typing on the chosen square. Dead keys and input methods compose only in a field, so one waits on the board.

import { $, element, field } from "../base/dom.js";
import { say } from "../base/i18n.js";
import { choice } from "../session/selection.js";
import { canvas } from "./board.js";

const catcher = Object.assign(element("textarea"), { tabIndex: -1, rows: 1, dir: "auto" });
// Its style is here, since the style sheets do not reach into its tree.
catcher.style.cssText = `position: fixed; z-index: 2; top: 0; opacity: 0; font: inherit; resize: none;
	pointer-events: none; -webkit-user-select: text; user-select: text`;
// To the rest of the editor, the focus is on the board.
canvas.attachShadow({ mode: "open" }).append(element("slot"), catcher);

/** On a touch screen a field would call up the keyboard at every tap. */
let isTouched = false;
let isComposing = false;

export function awaitTyping() {
	catcher.ariaLabel = say("editor-square-text");
	if (document.activeElement !== canvas) return;
	(choice.square && !choice.aim && !isTouched ? catcher : canvas).focus({ preventScroll: true });
}

/** Some input methods begin the next letter as they end one, so this waits for a pause. */
function handOver() {
	if (isComposing || !catcher.value) return;
	catcher.value = "";
	if (document.activeElement === canvas) field("#text").focus();
}

catcher.oninput = (event) => {
	event.stopPropagation();
	field("#text").value = catcher.value;
	field("#text").dispatchEvent(new Event("input", { bubbles: true }));
	handOver();
};

catcher.addEventListener("compositionstart", () => {
	const { x, y } = $("#chosen").getBoundingClientRect();
	Object.assign(catcher.style, { left: `${x}px`, top: `${y}px`, opacity: 1 });
	isComposing = true;
});

catcher.addEventListener("compositionend", () => {
	catcher.style.opacity = "0";
	isComposing = false;
	setTimeout(handOver);
});

catcher.onpaste = (event) => event.preventDefault();

canvas.addEventListener("pointerdown", ({ pointerType }) => {
	isTouched = pointerType !== "mouse";
	canvas.classList.remove("keyed");
});

canvas.addEventListener("keydown", () => {
	isTouched = false;
	canvas.classList.add("keyed");
});

canvas.addEventListener("focus", () => setTimeout(awaitTyping));
