// The keyboard: on the board, and the usual shortcuts anywhere.

import { $, field, isField } from "../base/dom.js";
import { choice, choose, connectionsAt, pick, takeAim } from "../session/selection.js";
import { dismissRefusal, edit, session, showViews } from "../session/session.js";
import { canvas, squareBeside } from "./board.js";
import { endDrag } from "./drag.js";

/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {number[]} direction */
function moveCursor(direction) {
	if (choice.aim) {
		choice.target = squareBeside(choice.target ?? choice.aim.origin, direction);
		showViews();
	} else {
		choose(choice.square === undefined ? 1 : squareBeside(choice.square, direction));
	}
	$(choice.aim ? "#target" : "#chosen").scrollIntoView({ block: "nearest", inline: "nearest" });
}

function enterSquare() {
	if (choice.aim) return pick(choice.target ?? choice.aim.origin);
	if (choice.square === undefined) choose(1);
	$("#text").focus();
}

function removeEffect() {
	const [first] = connectionsAt(choice.square);
	if (first) edit({ kind: "disconnect", start: first.from }, { place: "board" });
	else if (choice.square) edit({ kind: "act", square: choice.square, action: "", steps: "" }, { place: "board" });
}

canvas.onkeydown = (event) => {
	if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
	const direction = ARROWS[event.key];
	const isLetter = /^\S$/u.test(event.key);
	const erases = event.key === "Backspace" && field("#text").value !== "";
	const composes = ["Dead", "Process"].includes(event.key) && !canvas.shadowRoot?.activeElement;
	if ((isLetter || erases || composes) && !choice.aim) {
		// The key follows the focus and, as in a spreadsheet, takes the place of what was there.
		$("#text").focus();
		return field("#text").select();
	}
	if (direction) moveCursor(direction);
	else if (event.key === "Enter" || event.key === " ") enterSquare();
	else if (event.key === "Delete" || event.key === "Backspace") removeEffect();
	else return;
	event.preventDefault();
};

/** @param {KeyboardEvent} event */
function shortcutButton({ key, code, shiftKey }) {
	// On a keyboard for another script, the letter's place is what counts.
	const letter = /^[a-z]$/i.test(key) ? key.toLowerCase() : code.replace("Key", "").toLowerCase();
	return { z: shiftKey ? "#redo" : "#undo", y: "#redo", s: "#save", p: "#print" }[letter];
}

addEventListener("keydown", (event) => {
	const { target } = event;
	if ($("#start").hasAttribute("open") || $("#editor").hidden || event.isComposing) return;
	if (event.key === "Escape") {
		// With nothing else to cancel, it lets go of the square.
		if (!choice.aim && !session.refusal && (target === canvas || target === document.body)) choose();
		endDrag();
		takeAim();
		dismissRefusal();
		if (target instanceof Node && $("#square").contains(target)) canvas.focus();
	}
	const button = (event.ctrlKey || event.metaKey) && !event.altKey && shortcutButton(event);
	if (!button) return;
	event.preventDefault();
	// What is half typed counts, as it would for a click.
	if (isField(target) && target instanceof HTMLElement) {
		target.blur();
		target.focus();
	}
	$(button).click();
});
