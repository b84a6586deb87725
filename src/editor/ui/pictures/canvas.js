// What the browser's own decoders and canvas do for pictures.

/**
 * Upright, as its metadata asks. None if the browser cannot read it.
 * @param {string} src
 * @returns {Promise<HTMLImageElement | undefined>}
 */
export async function imageAt(src) {
	const image = Object.assign(new Image(), { src });
	const { type } = await new Promise((settle) => Object.assign(image, { onload: settle, onerror: settle }));
	return type === "load" ? image : undefined;
}

/**
 * @param {HTMLImageElement | HTMLCanvasElement} source
 * @param {number} width
 * @param {number} height
 */
export function drawn(source, width, height) {
	const [across, down] = [width, height].map((side) => Math.max(1, Math.round(side)));
	const canvas = Object.assign(document.createElement("canvas"), { width: across, height: down });
	const pen = penOf(canvas);
	pen.imageSmoothingQuality = "high";
	pen.drawImage(source, 0, 0, across, down);
	return canvas;
}

/** @param {HTMLCanvasElement} canvas */
export function penOf(canvas) {
	return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {string} type
 * @param {number} [quality]
 * @returns {Promise<Blob>}
 */
export function encoded(canvas, type, quality) {
	return new Promise((resolve, reject) => canvas.toBlob((blob) => (blob ? resolve(blob) : reject()), type, quality));
}

/**
 * An iPhone has room for few canvases, and is slow to notice those that are done with.
 * @param {HTMLCanvasElement} canvas
 */
export function discard(canvas) {
	Object.assign(canvas, { width: 0, height: 0 });
}
