import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { chrome, firefox, webkit } from "./drivers.js";
import { build, inFolder, probing, write } from "./support.js";

const [ON_A_SQUARE, LOGO] = [
	[250, 0, 250],
	[0, 250, 250],
];

/** A JPEG of one colour, long enough to be broken over many lines. */
const painting = (colour) => `
	const canvas = Object.assign(document.createElement('canvas'), { width: 600, height: 600 });
	Object.assign(canvas.getContext('2d'), { fillStyle: 'rgb(${colour})' }).fillRect(0, 0, 600, 600);
	return canvas.toDataURL('image/jpeg')`;

/** Whether a screenshot has a patch of each colour. */
const finding = (screenshot, colours) => `
	const picture = Object.assign(new Image(), { src: 'data:image/png;base64,${Buffer.from(screenshot).toString("base64")}' });
	await picture.decode();
	const canvas = Object.assign(document.createElement('canvas'), { width: picture.width, height: picture.height });
	canvas.getContext('2d').drawImage(picture, 0, 0);
	const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
	return ${JSON.stringify(colours)}.map((colour) => {
		let count = 0;
		for (let at = 0; at < data.length; at += 4) count += colour.every((part, index) => Math.abs(part - data[at + index]) < 25);
		return count > 300;
	})`;

for (const [name, start] of Object.entries({ Chromium: chrome, Firefox: firefox, WebKit: webkit })) {
	test(`${name} shows a page's pictures: alone, and in a sandboxed frame where no script runs`, async (context) => {
		const browser = await start();
		context.after(() => browser.close());
		const blank = write("blank.html", "<!DOCTYPE html><title>Blank</title>");
		await browser.open(blank);
		const [picture, logo] = [
			await browser.evaluate(probing(painting(ON_A_SQUARE))),
			await browser.evaluate(probing(painting(LOGO))),
		];
		const board = { rows: 5, columns: 5, squares: { 23: { picture } } };
		write("game.json", JSON.stringify({ board, look: { theme: "jungle", logo } }));
		const page = build("page.html", "game.json");
		const source = readFileSync(inFolder("page.html"), "utf8").replaceAll("&", "&amp;").replaceAll('"', "&quot;");
		const host = write(
			"host.html",
			`<!DOCTYPE html><iframe sandbox width="900" height="650" srcdoc="${source}"></iframe>`,
		);

		for (const address of [page, host]) {
			await browser.open(address);
			let found = [];
			// A picture may be painted some frames after the page has loaded.
			for (let looks = 0; looks < 5 && found.join() !== "true,true"; looks++) {
				found = await browser.evaluate(probing(finding(await browser.screenshot(), [ON_A_SQUARE, LOGO])));
			}
			assert.deepEqual(found, [true, true], address);
		}
	});
}
