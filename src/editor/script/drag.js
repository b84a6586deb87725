// The pointer on the board: a tap chooses a square, and a drag makes a connection or moves an end.
/** @import { Aim } from "./choice.js" */
import { canvas, mark, squareOf, stretchRope } from "./board.js";
import { aimFrom, choice, connectionsAt, land, pick } from "./choice.js";
import { $ } from "./dom.js";
import { dismissRefusal, session } from "./session.js";

/** A finger wobbles. */
const SHORTEST_DRAG = 8;

/** @type {{ aim: Aim, start: PointerEvent, hasMoved: boolean } | undefined} */
let drag;
let wasDragged = false;

/** @param {PointerEvent} pointer */
function squareUnder({ clientX, clientY }) {
	return squareOf(document.elementFromPoint(clientX, clientY));
}

export function endDrag() {
	drag = undefined;
	canvas.classList.remove("dragging");
	stretchRope();
	mark("#target");
}

canvas.onpointerdown = (start) => {
	const square = squareOf(start.target);
	wasDragged = false;
	if (drag) return endDrag();
	if (square === undefined || start.button !== 0 || choice.aim) return;
	drag = { aim: aimFrom(square, connectionsAt(square)[0]), start, hasMoved: false };
};

addEventListener("pointermove", (pointer) => {
	if (!drag) {
		const square = squareOf(pointer.target);
		if (square === undefined) return;
		canvas.classList.toggle("grip", connectionsAt(square).length > 0);
		mark("#target", choice.aim && square);
		return stretchRope(choice.aim?.anchor, pointer);
	}
	const distance = Math.hypot(pointer.clientX - drag.start.clientX, pointer.clientY - drag.start.clientY);
	if (!drag.hasMoved && distance < SHORTEST_DRAG) return;
	// One under the board stays, or the board would grow beneath the pointer.
	if (session.refusal?.square !== undefined) dismissRefusal();
	drag.hasMoved = true;
	canvas.classList.add("dragging");
	mark("#target", squareUnder(pointer));
	stretchRope(drag.aim.anchor, pointer);
});

addEventListener("pointerup", (pointer) => {
	if (!drag) return;
	const { aim, hasMoved } = drag;
	const square = squareUnder(pointer);
	endDrag();
	wasDragged = hasMoved && square !== aim.origin;
	if (wasDragged && square !== undefined) land(aim, square);
});

addEventListener("pointercancel", endDrag);

canvas.onclick = ({ target }) => {
	const square = squareOf(target);
	if (square !== undefined && !wasDragged) pick(square);
	if (square === choice.square && !wasDragged) $("#text").scrollIntoView({ block: "nearest" });
	wasDragged = false;
};

canvas.ondblclick = () => $("#text").focus();
