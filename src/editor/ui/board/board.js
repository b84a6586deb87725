// The engine's drawing of the board, and the marks that the editor lays over it.
/** @import { ConnectionView } from "../engine/api.js" */
/** @import { View } from "../engine/types.js" */

import { $, all, element } from "../base/dom.js";
import { shortAddress } from "../base/stand-ins.js";
import { session } from "../session/session.js";

/** @typedef {{ x: number, y: number, width: number, height: number }} Box */

export const canvas = $("#canvas");
/** @type {SVGSVGElement} */
const picture = $("#board");
/** @type {SVGSVGElement} */
const overlay = $("#overlay");
/** @type {Map<number, Box>} */
const boxes = new Map();
let drawn = "";

/** @param {View} view */
export function showBoard({ board, scrolls, file }) {
	if (board === drawn) return;
	drawn = board;
	const parsed = document.createElement("template");
	parsed.innerHTML = board;
	const fresh = $("svg", parsed.content);

	for (const image of all("image", fresh)) image.setAttribute("href", shortAddress(image.getAttribute("href") ?? ""));

	boxes.clear();
	for (const shape of all("[data-square]", fresh)) {
		const [x, y, width, height] = ["x", "y", "width", "height"].map((name) => Number(shape.getAttribute(name)));
		boxes.set(Number(shape.dataset.square), { x, y, width, height });
	}

	// Laying out a large board is slow, and most of its layers stay the same.
	const unused = [...picture.children];
	const layers = [...fresh.children].map((layer) => {
		const same = unused.findIndex((old) => old.isEqualNode(layer));
		return same < 0 ? layer : unused.splice(same, 1)[0];
	});
	for (const old of unused) old.remove();
	layers.forEach((layer, index) => {
		if (picture.children[index] !== layer) picture.insertBefore(layer, picture.children[index]);
	});
	for (const { name, value } of fresh.attributes)
		if (picture.getAttribute(name) !== value) picture.setAttribute(name, value);

	const { width, height } = picture.viewBox.baseVal;
	const viewBox = picture.getAttribute("viewBox") ?? "";
	if (viewBox === overlay.getAttribute("viewBox")) return;
	overlay.setAttribute("viewBox", viewBox);
	canvas.classList.toggle("scrolls", scrolls);
	canvas.style.cssText = `--shape: ${width / height}; --columns: ${file.board.columns}`;
	// Square 1 is at the bottom.
	if (scrolls) requestAnimationFrame(() => canvas.scrollTo(0, canvas.scrollHeight));
}

/**
 * @param {EventTarget | null} target
 * @returns {number | undefined}
 */
export function squareOf(target) {
	const square = target instanceof Element && canvas.contains(target) && target.getAttribute("data-square");
	return square ? Number(square) : undefined;
}

/**
 * The square that lies next to one, as they are drawn.
 * @param {number} square
 * @param {number[]} direction
 */
export function squareBeside(square, [right, down]) {
	const from = boxes.get(square);
	if (!from) return square;
	const step = from.height * 0.9;
	const x = right > 0 ? from.x + from.width + 1 : from.x + (right < 0 ? -1 : 1);
	const y = from.y + from.height / 2 + down * step;
	const holds = (/** @type {Box} */ box) => x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
	return [...boxes].find(([, box]) => holds(box))?.[0] ?? square;
}

/**
 * @param {string} selector
 * @param {number} [square] None takes the mark away.
 */
export function mark(selector, square) {
	const box = square === undefined ? undefined : boxes.get(square);
	for (const [name, value] of Object.entries(box ?? { width: 0, height: 0 }))
		$(selector).setAttribute(name, `${value}`);
}

/**
 * A line from a square to the pointer.
 * @param {number} [square]
 * @param {PointerEvent} [pointer]
 */
export function stretchRope(square, pointer) {
	const box = square === undefined ? undefined : boxes.get(square);
	if (!box || !pointer) return $("#rope").removeAttribute("d");
	const { x, y } = new DOMPoint(pointer.clientX, pointer.clientY).matrixTransform(overlay.getScreenCTM()?.inverse());
	$("#rope").setAttribute("d", `M${box.x + box.width / 2} ${box.y + box.height / 2}L${x} ${y}`);
}

/**
 * A line where a connection would lie, if it were carried as far as from one square to another.
 * @param {ConnectionView} connection
 * @param {number} from
 * @param {number} [to]
 */
export function carryRope(connection, from, to = from) {
	const [taken, put, ...ends] = [from, to, connection.from, connection.to].flatMap((square) => boxes.get(square) ?? []);
	const moved = ends.map(({ x, y, width, height }) => [
		x + width / 2 + put.x - taken.x,
		y + height / 2 + put.y - taken.y,
	]);
	$("#rope").setAttribute("d", `M${moved.join("L")}`);
}

/**
 * The uppermost ladder or snake that is drawn under the pointer.
 * @param {PointerEvent} pointer
 */
export function connectionUnder({ clientX, clientY }) {
	const point = new DOMPoint(clientX, clientY).matrixTransform(picture.getScreenCTM()?.inverse());
	/** @type {SVGPathElement[]} */
	const ways = all("[data-connection] > .way", picture);
	const name = ways.reverse().find((way) => way.isPointInStroke(point))?.parentElement?.dataset.connection;
	return session.view?.connections.find(({ from, to }) => `${from}-${to}` === name);
}

/** Says why a move was refused, at its square. */
export function showBubble() {
	document.querySelector("#bubble")?.remove();
	const { refusal } = session;
	if (refusal?.square === undefined) return;
	const bubble = Object.assign(element("p", refusal.reasons.join(" ")), {
		id: "bubble",
		dir: "auto",
		ariaHidden: "true",
	});
	$(".bench").append(bubble);
	const [bench, spot] = [".bench", `#board [data-square="${refusal.square}"]`].map((part) =>
		$(part).getBoundingClientRect(),
	);
	const middle = spot.x + spot.width / 2 - bench.x;
	const left = Math.max(0, Math.min(middle - bubble.offsetWidth / 2, bench.width - bubble.offsetWidth));
	const isAbove = spot.y - bench.y > bubble.offsetHeight + 12;
	const top = isAbove ? spot.y - bench.y - bubble.offsetHeight : spot.bottom - bench.y;
	bubble.className = isAbove ? "above" : "below";
	bubble.style.cssText = `left: ${left}px; top: ${top}px; --point: ${middle - left}px`;
}
