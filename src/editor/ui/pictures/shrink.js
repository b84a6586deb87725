// Turns the user's files into pictures that a game can hold. The engine checks each result.

import { isolated, say, vocabulary } from "../base/i18n.js";
import { notify, whileWorking } from "../base/notices.js";
import { engines } from "../engine/engine.js";
import { discard, drawn, encoded, imageAt, penOf } from "./canvas.js";

const QUALITIES = [0.82, 0.7, 0.55];
/** A drawing is sharper as a PNG. What takes more bytes than this as one is a photo. */
const LARGEST_DRAWING = 60_000;

/** @param {File} file */
export function isPicture({ type, name }) {
	return type.startsWith("image/") || /\.(jpe?g|jfif|png|gif|webp|avif|hei[cf]|svg|bmp|tiff?)$/i.test(name);
}

/** @param {Blob} file */
function imageOf(file) {
	const address = URL.createObjectURL(file);
	return imageAt(address).finally(() => URL.revokeObjectURL(address));
}

/** @param {HTMLCanvasElement} canvas */
function isOpaque(canvas) {
	const { data } = penOf(canvas).getImageData(0, 0, canvas.width, canvas.height);
	for (let alpha = 3; alpha < data.length; alpha += 4) if (data[alpha] < 255) return false;
	return true;
}

/**
 * By halves, since some browsers skip pixels in a longer step.
 * @param {HTMLImageElement} image
 * @param {number} longest
 */
function scaled(image, longest) {
	const scale = Math.min(1, longest / Math.max(image.width, image.height));
	let times = scale <= 1 / 4 ? 4 : scale <= 1 / 2 ? 2 : 1;
	let canvas = drawn(image, image.width * scale * times, image.height * scale * times);
	while (times > 1) {
		times /= 2;
		const larger = canvas;
		canvas = drawn(larger, image.width * scale * times, image.height * scale * times);
		discard(larger);
	}
	return canvas;
}

/**
 * None if it takes too many bytes at this size.
 * @param {HTMLCanvasElement} canvas
 */
async function packed(canvas) {
	const { mostBytes } = vocabulary.pictureLimits;
	const png = await encoded(canvas, "image/png");
	if (png.size <= LARGEST_DRAWING || !isOpaque(canvas)) return png.size <= mostBytes ? png : undefined;
	for (const quality of QUALITIES) {
		const jpeg = await encoded(canvas, "image/jpeg", quality);
		if (jpeg.size <= mostBytes) return jpeg;
	}
}

/** @param {HTMLImageElement} image */
async function shrunk(image) {
	for (let longest = vocabulary.pictureLimits.longestSide; ; longest *= 0.8) {
		const canvas = scaled(image, longest);
		const blob = await packed(canvas).finally(() => discard(canvas));
		if (blob) return blob;
	}
}

/**
 * @param {Blob} file
 * @param {boolean} isRedrawn
 */
async function inspected(file, isRedrawn) {
	return engines.editing.ask("picture", { isRedrawn }, new Uint8Array(await file.arrayBuffer()));
}

/**
 * Its stand-in, or else the id of the message that says why it has none.
 * @param {Blob} file
 * @returns {Promise<{ standIn?: string, fault?: string }>}
 */
async function fit(file) {
	const { largestFile, mostPixels } = vocabulary.pictureLimits;
	if (file.size > largestFile) return { fault: "editor-picture-too-large" };
	const first = await inspected(file, false);
	if ("refusal" in first) return {};
	const obstacle = "kind" in first ? first.kind : undefined;
	if (obstacle === "svg") return { fault: "editor-picture-svg" };
	if (obstacle === "huge") return { fault: "editor-picture-too-large" };
	const image = obstacle === "damaged" ? undefined : await imageOf(file);
	if (!image) return obstacle === "heic" ? { fault: "editor-picture-heic" } : {};
	if (image.width * image.height > mostPixels) return { fault: "editor-picture-too-large" };
	const last = obstacle ? await inspected(await shrunk(image), true) : first;
	return "standIn" in last ? last : {};
}

/**
 * @param {File} file
 * @returns {Promise<{ standIn: string } | { fault: string }>}
 */
async function prepared(file) {
	/** @type {{ standIn?: string, fault?: string }} */
	const { standIn, fault = "editor-picture-damaged" } = await fit(file).catch(() => ({}));
	return standIn ? { standIn } : { fault: say(fault, { name: isolated(file.name) }) };
}

/** More would push the board out of sight. */
const MOST_FAULTS = 4;

/**
 * The pictures that could be read, and what to say of the others. If it is stopped, there are none.
 * They are prepared one at a time, since each takes much of a phone's memory.
 * @param {File[]} files
 */
export function preparedAll(files) {
	let isStopped = false;
	const stop = () => {
		isStopped = true;
	};
	const prepare = async () => {
		/** @type {[Map<File, string>, string[]]} */
		const [standIns, faults] = [new Map(), []];
		for (const [index, file] of files.entries()) {
			if (files.length > 1) notify([say("editor-pictures-preparing", { number: index + 1, count: files.length })]);
			const one = await prepared(file);
			if (isStopped) return { standIns: new Map(), faults: [say("editor-stopped")] };
			if ("fault" in one) faults.push(one.fault);
			else standIns.set(file, one.standIn);
		}
		const untold = faults.splice(MOST_FAULTS).length;
		return { standIns, faults: untold ? [...faults, say("editor-pictures-more-unread", { count: untold })] : faults };
	};
	return whileWorking({ stop }, prepare());
}
