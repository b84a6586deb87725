import { isCalm } from "../board/motion.js";
import { play, views } from "../player/cursor.js";
import { $, data, dieShowing, refill } from "../player/page.js";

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

views.push(({ cause, rest }) => {
	const dice = (play.moves[play.step - 1]?.faces ?? Array(data.live.dice).fill("?")).map(dieShowing);
	refill($("#dice"), dice);
	if (cause !== "roll" || rest || isCalm()) return;
	for (const die of dice)
		die.animate({ transform: ["rotate(-200deg) scale(.5)", "none"] }, { duration: 280, easing: "ease-out" });
});
