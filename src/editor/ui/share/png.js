// The board's figure as a PNG.

import { pause } from "../base/busy.js";
import { discard, drawn, encoded, imageAt } from "../pictures/canvas.js";

/** Fills a slide, and stays sharp when a message is zoomed. */
const USUAL_SIDE = 2400;
/** An iPhone's canvas holds 4,096 by 4,096 pixels. */
const LONGEST_SIDE = 4096;
/** Safari draws a figure's own pictures only some time after it was first drawn. */
const PICTURES_LAG = 300;

/**
 * @param {ArrayBuffer} figure
 * @param {boolean} hasPictures
 */
export async function pngOf(figure, hasPictures) {
	const image = await imageAt(`data:image/svg+xml,${encodeURIComponent(new TextDecoder().decode(figure))}`);
	if (!image) throw new Error("the figure cannot be drawn");
	const side = Math.max(image.width, image.height);
	const scale = Math.min(Math.max(USUAL_SIDE, 2 * side), LONGEST_SIDE) / side;
	if (hasPictures) {
		discard(drawn(image, image.width * scale, image.height * scale));
		await pause(PICTURES_LAG);
	}
	const canvas = drawn(image, image.width * scale, image.height * scale);
	return encoded(canvas, "image/png").finally(() => discard(canvas));
}
