// The chosen square: its marks on the board, its words, and the connections that touch it.
/** @import { View } from "../engine/types.js" */

import { $, fromTemplate, showEach, showText } from "../base/dom.js";
import { say } from "../base/i18n.js";
import { BLANK, showCardForm } from "../cards/card-form.js";
import { aimFrom, choice, connectionsAt, takeAim } from "../session/selection.js";
import { edit } from "../session/session.js";
import { canvas, mark, stretchRope } from "./board.js";

/** @param {number} square */
function squareName(square) {
	return square === 0 ? say("editor-square-start") : say("editor-square", { square });
}

/** @param {import("../session/selection.js").Aim} [aim] */
function aimOnBoard(aim) {
	takeAim(aim);
	if (!aim) return;
	canvas.focus({ preventScroll: true });
	canvas.scrollIntoView({ block: "nearest" });
}

/** @param {number} square */
function showEnds(square) {
	const make = () => fromTemplate("#end-row");
	showEach($("#ends"), connectionsAt(square), make, (row, connection, index) => {
		const isInHand = choice.aim?.moved?.from === connection.from;
		const [move, remove] = [$(".move", row), $(".remove", row)];
		$("b", row).textContent = connection.label;
		row.className = connection.kind;
		showText(move, say(isInHand ? "editor-cancel" : "editor-move-end"));
		move.onclick = () => aimOnBoard(isInHand ? undefined : aimFrom(square, connection));
		if (index === 0) remove.id = "remove";
		remove.onclick = () => {
			canvas.focus({ preventScroll: true });
			edit({ kind: "disconnect", start: connection.from }, { place: "square" });
		};
	});
}

/** @param {View} view */
export function showSquare({ words, actions }) {
	const { square, aim, target } = choice;
	const [first] = connectionsAt(square);
	mark("#halo", square);
	mark("#chosen", square);
	mark("#other", first && (first.from === square ? first.to : first.from));
	mark("#target", aim && target);
	if (!aim && !canvas.classList.contains("dragging")) stretchRope();
	canvas.classList.toggle("aiming", Boolean(aim));
	const drawing = matchMedia("(pointer: coarse)").matches ? "editor-hint-touch" : "editor-hint-draw";
	showText($("#hint"), say(aim ? (aim.moved ? "editor-hint-move" : "editor-hint-connect") : drawing));

	$("#no-square").hidden = square !== undefined;
	const hasWords = Object.values(words).some(({ fields }) => fields.text || fields.answer);
	$("#clear-words").hidden = square !== undefined || !hasWords;
	$("#square-form").hidden = square === undefined;
	$("#square-name").textContent = square === undefined ? say("editor-square-heading") : squareName(square);
	if (square === undefined) return;
	$("#square-words").hidden = square === 0;
	showCardForm({ on: "square", at: square }, words[square] ?? BLANK);
	showEnds(square);
	$("#connect").hidden = square === 0 || square in actions;
	showText($("#connect"), say(aim && !aim.moved ? "editor-cancel" : "editor-connect"));

	if (document.activeElement !== canvas) return;
	const pointed = target ?? square;
	const effects = [...connectionsAt(pointed), actions[pointed]];
	const { fields, picture } = words[pointed] ?? BLANK;
	const about = [squareName(pointed), ...effects.flatMap((effect) => effect?.label ?? []), fields.text];
	if (picture) about.push(say("editor-picture-alone"));
	showText($("#spoken"), [...(aim?.origin === pointed ? [$("#hint").textContent] : []), ...about].join("\n"));
}

$("#connect").onclick = () => {
	const { square, aim } = choice;
	aimOnBoard(square === undefined || (aim && !aim.moved) ? undefined : aimFrom(square));
};

$("#clear-words").onclick = () => {
	canvas.focus({ preventScroll: true });
	edit({ kind: "clear-words" }, { place: "board" });
};
