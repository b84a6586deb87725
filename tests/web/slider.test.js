// The slider on the heat map, as a reader works it.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { build, chromium, snakes, watchedTab, write } from "./support.js";

const browser = await chromium();
after(() => browser.close());
const chutes = build("chutes.html", "--preset chutes");

const isShown = (tab, selector) =>
	tab.$eval(
		selector,
		(part) => part.getBoundingClientRect().width > 0 && getComputedStyle(part).visibility === "visible",
	);
const figures = (tab) => tab.$$eval("#frame text", (texts) => texts.map((text) => text.textContent));
const reached = (tab) => tab.$eval("#reached", (line) => line.textContent);

async function slide(tab, ...keys) {
	await tab.focus("#turn");
	for (const key of keys) await tab.keyboard.press(key);
}

test("its keys show where a token is, and leave the game alone", async () => {
	const { tab, errors } = await watchedTab(browser);
	await tab.goto(chutes);
	assert.equal(await isShown(tab, "#frame"), false);
	const place = () => tab.$eval("#turn", (slider) => slider.getBoundingClientRect().top + scrollY);
	const before = await place();

	await slide(tab, "ArrowRight");
	assert.deepEqual(await figures(tab), Array(6).fill("17%"));
	assert.deepEqual(
		[await isShown(tab, "#frame"), await isShown(tab, "#map .whole"), await place()],
		[true, false, before],
	);

	await slide(tab, ...Array(19).fill("ArrowRight"));
	const { distribution } = JSON.parse(snakes("analyze --preset chutes --json")).turns;
	const finished = 100 * distribution.slice(0, 20).reduce((sum, chance) => sum + chance);
	assert.ok(
		(await reached(tab)).startsWith(`After turn 20, the chance that it has finished is ${finished.toFixed(2)}%.`),
	);
	assert.equal(await tab.$eval("#turn", (slider) => slider.getAttribute("aria-valuetext")), await reached(tab));
	assert.equal((await tab.$$("#history tbody tr")).length, 0);

	await slide(tab, "Home");
	assert.match(await reached(tab), /off the board is 100%/);
	await tab.click("#map button");
	assert.deepEqual([await isShown(tab, "#frame"), await isShown(tab, "#map .whole")], [false, true]);
	assert.deepEqual(errors, []);
});

test("it names and rings the likeliest square, and 4% is darker than 2%", async () => {
	const { tab } = await watchedTab(browser);
	await tab.goto(chutes);
	await slide(tab, "ArrowRight");
	assert.match(await reached(tab), /no square is likelier than 2, at 16.67%/);

	// One turn is one roll here, so the chances follow from the exported matrix.
	const [[, ...squares], ...rows] = snakes("export matrix --preset chutes -o -")
		.trim()
		.split(/\r?\n/)
		.map((row) => row.split(",").map(Number));
	let chances = squares.map((square) => Number(square === 0));
	for (let turn = 0; turn < 10; turn++) {
		chances = squares.map((_, to) => rows.reduce((sum, row, from) => sum + chances[from] * row[to + 1], 0));
	}
	const most = Math.max(...chances.slice(0, -1));
	const likeliest = squares[chances.indexOf(most)];
	await slide(tab, ...Array(9).fill("ArrowRight"));
	assert.match(await reached(tab), new RegExp(`the likeliest square is ${likeliest}, at ${(100 * most).toFixed(2)}%`));
	const corner = (selector) =>
		tab.$eval(selector, ({ x, y }) => [x, y].map((at) => Math.floor(at.baseVal.value / 100)));
	assert.deepEqual(await corner("#frame .likeliest"), await corner(`#board [data-square="${likeliest}"]`));

	const fills = await tab.$$eval("#frame text", (texts) =>
		Object.fromEntries(texts.map((text) => [text.textContent, text.previousSibling.getAttribute("fill")])),
	);
	assert.equal(new Set([fills["1%"], fills["2%"], fills["4%"], undefined]).size, 4);
});

test("print, a saved copy and a page with no script show the whole game", async () => {
	const { tab, errors } = await watchedTab(browser);
	await tab.goto(chutes);
	await slide(tab, "End");
	const saved = write("saved.html", await tab.content());
	await tab.emulateMediaType("print");
	const shown = () => Promise.all(["#map .whole", "#frame", "#turn"].map((part) => isShown(tab, part)));
	assert.deepEqual(await shown(), [true, false, false]);

	await tab.emulateMediaType("screen");
	await tab.goto(saved);
	assert.deepEqual(await shown(), [true, false, true]);
	assert.match(snakes("verify saved.html"), /agrees with its game/);

	await tab.setJavaScriptEnabled(false);
	await tab.goto(chutes);
	assert.deepEqual(await shown(), [true, false, false]);
	assert.deepEqual(errors, []);
});
