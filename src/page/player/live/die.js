import { now, views } from "../cursor.js";
import { $, data, dieShowing } from "../page.js";

/** Draws again above the last whole multiple of the faces, where low ones would be favoured. */
export function randomFace() {
	const { faces } = data.live;
	const limit = 2 ** 32 - (2 ** 32 % faces.length);
	const draw = new Uint32Array(1);
	do crypto.getRandomValues(draw);
	while (draw[0] >= limit);
	return Number(faces[draw[0] % faces.length]);
}

views.push(() => {
	const faces = now.play.moves[now.step - 1]?.faces ?? Array(data.live.dice).fill("?");
	$("#dice").replaceChildren(...faces.map(dieShowing));
});
