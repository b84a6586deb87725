// The pointer on the board: a tap chooses a square, and a drag makes a connection, or moves one or its end.
/** @import { Aim } from "../session/selection.js" */
/** @import { Change, ConnectionView } from "../engine/api.js" */

import { $ } from "../base/dom.js";
import { aimFrom, choice, choose, connectionsAt, land, pick } from "../session/selection.js";
import { dismissRefusal, edit, session } from "../session/session.js";
import { canvas, carryRope, connectionUnder, mark, squareOf, stretchRope } from "./board.js";

/** A finger wobbles. */
const SHORTEST_DRAG = 8;
/** A finger that moves sooner is scrolling. */
const HOLD = 350;

/** @type {{ aim: Aim, whole?: ConnectionView, start: PointerEvent, hasMoved: boolean } | undefined} */
let drag;
let wasDragged = false;

/** @param {PointerEvent} pointer */
function squareUnder({ clientX, clientY }) {
	return squareOf(document.elementFromPoint(clientX, clientY));
}

/** @param {Event} event */
function isHeld({ timeStamp }) {
	return drag !== undefined && (drag.start.pointerType === "mouse" || timeStamp - drag.start.timeStamp >= HOLD);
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
	const [end] = connectionsAt(square);
	drag = { aim: aimFrom(square, end), whole: end ? undefined : connectionUnder(start), start, hasMoved: false };
	if (start.pointerType === "mouse") return;
	setTimeout(() => drag?.start === start && !drag.hasMoved && mark("#target", square), HOLD);
};

addEventListener("pointermove", (pointer) => {
	if (!drag) {
		const square = squareOf(pointer.target);
		if (square === undefined) return;
		canvas.classList.toggle("grip", connectionsAt(square).length > 0 || connectionUnder(pointer) !== undefined);
		mark("#target", choice.aim && square);
		return stretchRope(choice.aim?.anchor, pointer);
	}
	const distance = Math.hypot(pointer.clientX - drag.start.clientX, pointer.clientY - drag.start.clientY);
	if (!drag.hasMoved && distance < SHORTEST_DRAG) return;
	if (!isHeld(pointer)) return endDrag();
	// One under the board stays, or the board would grow beneath the pointer.
	if (session.refusal?.square !== undefined) dismissRefusal();
	drag.hasMoved = true;
	canvas.classList.add("dragging");
	if (drag.whole) return carryRope(drag.whole, drag.aim.origin, squareUnder(pointer));
	mark("#target", squareUnder(pointer));
	stretchRope(drag.aim.anchor, pointer);
});

addEventListener("pointerup", async (pointer) => {
	if (!drag) return;
	const { aim, whole, hasMoved } = drag;
	const square = squareUnder(pointer);
	endDrag();
	wasDragged = hasMoved && square !== aim.origin;
	if (!wasDragged || square === undefined) return;
	if (!whole) return land(aim, square);
	/** @type {Change} */
	const change = { kind: "move-whole", start: whole.from, from: aim.origin, to: square };
	if (await edit(change, { place: "board", square })) choose();
});

addEventListener("pointercancel", endDrag);
canvas.addEventListener("touchmove", (event) => isHeld(event) && event.preventDefault(), { passive: false });
canvas.addEventListener("contextmenu", (event) => drag?.start.pointerType === "touch" && event.preventDefault());

canvas.onclick = ({ target }) => {
	const square = squareOf(target);
	if (square !== undefined && !wasDragged) pick(square);
	if (square === choice.square && !wasDragged) $("#text").scrollIntoView({ block: "nearest" });
	wasDragged = false;
};

canvas.ondblclick = () => $("#text").focus();
