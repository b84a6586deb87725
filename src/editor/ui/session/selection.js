// The chosen square, and the second square that a connection or a moved end is waiting for.
/** @import { Change, ConnectionView } from "../engine/api.js" */

import { dismissRefusal, edit, releaseFields, session, showViews } from "./session.js";

/**
 * An end that is in the air: of a new connection, or of one that is being moved.
 * @typedef {{ anchor: number, origin: number, moved?: ConnectionView }} Aim
 */

export const choice = {
	/** @type {number | undefined} */
	square: undefined,
	/** @type {Aim | undefined} */
	aim: undefined,
	/** Where the keyboard is pointing that end. @type {number | undefined} */
	target: undefined,
};

/**
 * The connections with an end on a square. The one that starts there is first.
 * @param {number | undefined} square
 */
export function connectionsAt(square) {
	const connections = session.view?.connections ?? [];
	return [...connections.filter(({ from }) => from === square), ...connections.filter(({ to }) => to === square)];
}

/**
 * @param {number} origin
 * @param {ConnectionView} [moved] The connection whose end on `origin` is picked up. None begins a new one.
 * @returns {Aim}
 */
export function aimFrom(origin, moved) {
	return { origin, moved, anchor: moved ? (moved.from === origin ? moved.to : moved.from) : origin };
}

/** @param {number} [square] */
export function choose(square) {
	Object.assign(choice, { square, aim: undefined, target: undefined });
	session.refusal = undefined;
	releaseFields();
	showViews();
}

/** @param {Aim} [aim] */
export function takeAim(aim) {
	Object.assign(choice, { aim, target: aim?.origin });
	dismissRefusal();
	showViews();
}

/**
 * @param {Aim} aim
 * @param {number} square
 */
export async function land({ origin, moved }, square) {
	/** @type {Change} */
	const change = moved
		? { kind: "move-end", start: moved.from, from: origin, to: square }
		: { kind: "connect", from: origin, to: square };
	takeAim();
	if (await edit(change, { place: "board", square })) choose(moved ? square : origin);
}

/**
 * What a tap or Enter does.
 * @param {number} square
 */
export function pick(square) {
	if (choice.aim) land(choice.aim, square);
	else choose(square);
}

/**
 * An undo or a new size may take the chosen square, or the connection in hand, away.
 * @param {import("../engine/types.js").View} view
 */
export function dropStaleChoice({ file: { board } }) {
	const { square, aim } = choice;
	const isGone = (/** @type {ConnectionView} */ moved) => !connectionsAt(moved.from).some(({ to }) => to === moved.to);
	if (square !== undefined && square > board.rows * board.columns)
		Object.assign(choice, { square: undefined, aim: undefined });
	if (aim?.moved && isGone(aim.moved)) choice.aim = undefined;
}
