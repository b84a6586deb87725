// Where tokens and marks go on the board that is already drawn.
import { $, consult, copy, data, every, refill } from "../player/page.js";

/** @import { Move } from "../player/types.js" */

export const tokens = $("#tokens").children;

/** @type {Element[]} */
export const squares = [];
for (const shape of every("[data-square]")) {
	squares[Number(shape.dataset.square)] = shape;
}

const sides = ["x", "y", "width", "height"];

/** @param {number} square */
export function boxOf(square) {
	return sides.map((side) => Number(squares[square].getAttribute(side)));
}

/**
 * Hook: a token's place within its square, if not the usual one.
 * @type {((seat: number, positions: number[]) => number[] | undefined)[]}
 */
export const slotFinders = [];

/**
 * Each of two players keeps to one side, so that neither has to make room.
 * @param {number} seat
 * @param {number[]} positions
 */
function usualSlot(seat, positions) {
	const square = positions[seat];
	const crowd = [...positions.keys()].filter((other) => positions.length < 3 || positions[other] === square);
	return square ? data.crowds[crowd.length][crowd.indexOf(seat)] : data.waiting[positions.length][seat];
}

/**
 * A token's x, y and size.
 * @param {number} seat
 * @param {number[]} positions
 */
export function placeOf(seat, positions) {
	const slot = consult(slotFinders, seat, positions) ?? usualSlot(seat, positions);
	const [x, y] = boxOf(positions[seat]);
	return [x + slot[0], y + slot[1], slot[2] / 100];
}

/** @param {number[]} positions */
export function placeTokens(positions) {
	for (const seat of positions.keys()) {
		const [x, y, size] = placeOf(seat, positions);
		tokens[seat].setAttribute("transform", `translate(${x} ${y}) scale(${size})`);
	}
}

/**
 * Draws a player's token in `element`'s own picture.
 * @param {Element} element
 * @param {number} seat
 */
export function showToken(element, seat) {
	refill($("svg", element), copy(tokens[seat]).children);
}

/** @param {number} start */
export function connectionFrom(start) {
	return $(`[data-connection^="${start}-"]`);
}

/**
 * @param {Element} mark
 * @param {number | null | undefined} square
 * @param {number} inset
 */
export function frame(mark, square, inset) {
	const shown = squares[square ?? -1];
	mark.classList.toggle("on", Boolean(shown));
	if (!shown) return;
	for (const [index, value] of boxOf(Number(square)).entries()) {
		mark.setAttribute(sides[index], `${value + (index < 2 ? inset : -2 * inset)}`);
	}
}

/** @param {Move | undefined} move */
export function markMove(move) {
	const [left, tentative, final, past] = $(".marks").children;
	// A token that wins is on the finish, whose label must stay.
	const beyond = Boolean(move && move.next !== null && data.tellings[move.telling].overshoots);
	frame(left, move?.from, 6);
	frame(tentative, move?.landing, move?.landing === move?.to ? 8 : 3);
	frame(final, move?.to, 1);
	past.classList.toggle("on", beyond);
	$("text", past).textContent = beyond ? `${move?.tentative}` : "";
	for (const lit of every(".lit")) lit.classList.remove("lit");
	for (const start of move?.via ?? []) connectionFrom(start).classList.add("lit");
}
