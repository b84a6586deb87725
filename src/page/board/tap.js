// Choosing a square on the board.

import { $ } from "../player/page.js";
import { boxOf, squares } from "./board.js";

/**
 * Hook: a square was chosen.
 * @type {((square: number) => void)[]}
 */
export const whenTapped = [];

/** @type {SVGSVGElement} */
const picture = $("#board");

// By position, because the art and the tokens lie over the squares.
picture.onclick = (event) => {
	const tap = new DOMPoint(event.clientX, event.clientY).matrixTransform(picture.getScreenCTM()?.inverse());
	const tapped = squares.findIndex((shape, square) => {
		if (!shape || squares.includes(/** @type {Element} */ (event.target))) return shape === event.target;
		const [x, y, width, height] = boxOf(square);
		return tap.x >= x && tap.x < x + width && tap.y >= y && tap.y < y + height;
	});
	if (tapped >= 0) for (const listener of whenTapped) listener(tapped);
};
