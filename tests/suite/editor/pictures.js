// Pictures that the tests paint inside the editor, and the ways that she hands them over. Needs desk.js.
import { settled } from "./desk.js";

/** Its left half has the colour, and its right half is clear, which a JPEG makes black. Grain makes it a photo. */
export async function painted(name, color, { width = 60, height = 40, grain = false } = {}) {
	const canvas = Object.assign(document.createElement("canvas"), { width, height });
	const pen = canvas.getContext("2d");
	pen.fillStyle = color;
	pen.fillRect(0, 0, width / 2, height);
	for (let at = 0, state = 1; grain && at < 20000; at++) {
		state = (state * 48271) % 2147483647;
		pen.fillStyle = `#${(state % 4096).toString(16).padStart(3, "0")}`;
		pen.fillRect(width * (0.5 + (at % 100) / 200), (height * Math.floor(at / 100)) / 200, width / 200, height / 200);
	}
	const type = name.endsWith(".png") ? "image/png" : "image/jpeg";
	return new File([await new Promise((made) => canvas.toBlob(made, type))], name, { type });
}

/** As a phone saves it: on its side, with a note to turn it a quarter clockwise, and where it was taken. */
export async function phonePhoto(name, color = "red") {
	const jpeg = await painted(name, color, { width: 2000, height: 1500, grain: true });
	const exif = "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0GPS of our house";
	const segment = [0xff, 0xe1, 0, exif.length + 2, ...new TextEncoder().encode(exif)];
	return new File([jpeg.slice(0, 2), new Uint8Array(segment), jpeg.slice(2)], name, { type: jpeg.type });
}

function transferWith(files) {
	const transfer = new DataTransfer();
	for (const file of files) transfer.items.add(file);
	return transfer;
}

export function chooseFiles(selector, ...files) {
	const input = document.querySelector(selector);
	input.files = transferWith(files).files;
	input.dispatchEvent(new Event("change"));
	return settled();
}

export function dropFiles(selector, ...files) {
	const drop = new DragEvent("drop", { dataTransfer: transferWith(files), bubbles: true, cancelable: true });
	document.querySelector(selector).dispatchEvent(drop);
	return settled();
}

export function pasteFiles(selector, text, ...files) {
	const clipboardData = transferWith(files);
	clipboardData.setData("text/plain", text);
	const paste = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
	document.querySelector(selector).dispatchEvent(paste);
	return settled();
}

export function tap(square) {
	document.querySelector(`#canvas [data-square="${square}"]`).dispatchEvent(new Event("click", { bubbles: true }));
}

export function addressOf(file) {
	const reader = new FileReader();
	reader.readAsDataURL(file);
	return new Promise((read) => reader.addEventListener("load", () => read(reader.result)));
}

/** Such as `60x40 red clear`: its size, and what it shows at these fractions of its width and height. */
export async function described(address, ...spots) {
	const image = Object.assign(new Image(), { src: address });
	await image.decode();
	const { width, height } = image;
	const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d", {
		willReadFrequently: true,
	});
	pen.drawImage(image, 0, 0);
	const names = ["black", "blue", "lime", "cyan", "red", "magenta", "yellow", "white"];
	const colorAt = ([x, y]) => {
		const [red, green, blue, alpha] = pen.getImageData(x * width, y * height, 1, 1).data.map((level) => level >> 7);
		return alpha ? names[4 * red + 2 * green + blue] : "clear";
	};
	return [`${width}x${height}`, ...spots.map(colorAt)].join(" ");
}

/** Changes the browser's stored pictures, and returns how many there are then. */
export async function inAlbum(change = () => {}) {
	const answer = (request) => new Promise((done) => request.addEventListener("success", () => done(request.result)));
	const database = await answer(indexedDB.open("snakes-editor"));
	const store = database.transaction("pictures", "readwrite").objectStore("pictures");
	for (const key of await answer(store.getAllKeys())) change(store, key, await answer(store.get(key)));
	const count = await answer(store.count());
	await new Promise((done) => store.transaction.addEventListener("complete", done));
	database.close();
	return count;
}
