// The die: it draws the faces, can be tapped, and tumbles before a token sets off.
import { whenSetOff, whenStill, windUps } from "../board/motion.js";
import { roll } from "../player/controls.js";
import { play, views } from "../player/cursor.js";
import { $, after, data, dieShowing, refill } from "../player/page.js";

/** @import { Move } from "../player/types.js" */

/** In milliseconds: long enough to hope, and shorter where a whole round's throws follow one another. */
const [TUMBLE, BRISK_TUMBLE] = [700, 300];
const TIME_OF_A_FACE = 90;

/**
 * Hook: whether the players have thrown a real die already.
 * @type {(() => boolean)[]}
 */
export const realDice = [];

/** @type {Animation | undefined} */
let nextFace;

/**
 * Draws again above the last whole multiple of `count`, where low numbers would be favoured.
 * @param {number} count
 */
export function randomBelow(count) {
	const limit = 2 ** 32 - (2 ** 32 % count);
	const draw = new Uint32Array(1);
	do crypto.getRandomValues(draw);
	while (draw[0] >= limit);
	return draw[0] % count;
}

export const randomFace = () => Number(data.live.faces[randomBelow(data.live.faces.length)]);

/** A round's question comes before its throw, and a wrong answer there has none. @param {Move | undefined} move */
const wasThrown = (move) => Boolean(move && (move.path.length > 0 || (!move.isOpen && move.answer !== "wrong")));

/** @param {Move | undefined} move */
function showFaces(move) {
	if (nextFace) nextFace.onfinish = null;
	document.body.classList.remove("tumbling");
	refill($("#dice"), (move && wasThrown(move) ? move.faces : Array(data.live.dice).fill("?")).map(dieShowing));
}

/** @param {Move} move */
function tumbleTime(move) {
	const [first] = move.path;
	const isSecondHalf = first && "walk" in first && first.walk === move.from && move.asked;
	if (!play.live || !wasThrown(move) || isSecondHalf || realDice.some((isReal) => isReal())) return 0;
	return move.follows || play.moves[play.moves.indexOf(move) + 1]?.follows ? BRISK_TUMBLE : TUMBLE;
}

windUps.push(tumbleTime);

// The faces in passing draw on no chance, which is kept for the throws. The journey's clock may be hurried.
whenSetOff.push((move, _, journey) => {
	const time = tumbleTime(move);
	const turn = (passed = 0) => {
		if (Number(journey.currentTime) >= time || journey.playState !== "running") return showFaces(move);
		const { faces } = data.live;
		refill(
			$("#dice"),
			move.faces.map((_, die) => dieShowing(faces[(5 * passed + 2 * die + move.from) % faces.length])),
		);
		document.body.classList.add("tumbling");
		nextFace = after(TIME_OF_A_FACE, () => turn(passed + 1));
	};
	showFaces(move);
	turn();
});

whenStill.push(() => showFaces(play.moves[play.step - 1]));
views.push(() => showFaces(play.moves[play.step - 1]));

$("#dice").onclick = roll;
