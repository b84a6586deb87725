import { play, views } from "../cursor.js";
import { isCalm } from "../motion.js";
import { $, data, dieShowing, refill } from "../page.js";

/** Draws again above the last whole multiple of the faces, where low ones would be favoured. */
export function randomFace() {
	const { faces } = data.live;
	const limit = 2 ** 32 - (2 ** 32 % faces.length);
	const draw = new Uint32Array(1);
	do crypto.getRandomValues(draw);
	while (draw[0] >= limit);
	return Number(faces[draw[0] % faces.length]);
}

views.push(({ cause }) => {
	const dice = (play.moves[play.step - 1]?.faces ?? Array(data.live.dice).fill("?")).map(dieShowing);
	refill($("#dice"), dice);
	if (cause !== "roll" || isCalm()) return;
	for (const die of dice)
		die.animate({ transform: ["rotate(-200deg) scale(.5)", "none"] }, { duration: 280, easing: "ease-out" });
});
