/** @import { Change } from "./types.js" */

/** A status is some news, which move is looked at, and then the move's sentence and the turn's, if it tells of a move. */
export const MOVE_SENTENCE = 2;

/**
 * Adds sentences between what the move did and who is next.
 * @param {Change} change
 * @param {string[]} remarks
 */
export function sayAfterMove({ status }, ...remarks) {
	if (status.length > MOVE_SENTENCE + 1) status.splice(MOVE_SENTENCE + 1, 0, ...remarks);
}
