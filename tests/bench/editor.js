// Prints the editor's figures in docs/performance.md. SNAKES_EDITOR names another build.
import { setTimeout as pause } from "node:timers/promises";
import { editing, editorSource, opening, square, withPaint } from "../web/editing.js";
import { chromium, watchedTab, write } from "../web/support.js";
import { randomBoard } from "./boards.js";

const summary = (values) => {
	const sorted = values.toSorted((a, b) => a - b).map(Math.round);
	return { "median, ms": sorted[sorted.length >> 1], "slowest, ms": sorted.at(-1) };
};

const editor = write("editor.html", editorSource);
const browser = await chromium();
// A browser that has just started is busy with itself.
await pause(5000);

/** Notes when the editor is first on show, when the board and the length change, and the time between frames. */
function watch() {
	if (window !== top) return;
	window.seen = { gaps: [] };
	addEventListener("DOMContentLoaded", () => {
		for (const [part, selector, change] of [
			["ready", "#editor", { attributeFilter: ["hidden"] }],
			["board", "#board", { childList: true, subtree: true }],
			["length", "#length", { attributeFilter: ["data-turns"] }],
		]) {
			const target = document.querySelector(selector);
			new MutationObserver(() => {
				target.getBoundingClientRect();
				seen[part] = performance.now();
			}).observe(target, change);
		}
	});
	addEventListener("pointerup", () => Object.assign(seen, { released: performance.now() }), true);
	const onFrame = (last) =>
		requestAnimationFrame((now) => {
			seen.gaps.push(now - last);
			onFrame(now);
		});
	requestAnimationFrame(onFrame);
}

async function freshEditor() {
	const profile = await browser.createBrowserContext();
	const { tab } = await watchedTab(profile);
	await tab.evaluateOnNewDocument(watch);
	await pause(500);
	await tab.goto(editor);
	return { tab, profile, run: (body) => tab.evaluate(editing(body)) };
}

async function ready() {
	const times = [];
	while (times.length < 7) {
		const { profile, run } = await freshEditor();
		times.push(await run("return Math.max(seen.ready, seen.length)"));
		await profile.close();
	}
	return { "from opening it to the board and its length": summary(times) };
}

/** Drags a ladder's top to and fro. Times run from the release to the finished layout. */
async function edits(side, connections, count) {
	const { tab, profile, run } = await freshEditor();
	const board = randomBoard({ rows: side, columns: side, connections });
	const used = new Set([...Object.entries(board.ladders), ...Object.entries(board.snakes)].flat().map(Number));
	const free = (from) => (used.has(from) ? free(from + 1) : from);
	const ends = [free(2 * side + 2), free(4 * side + 2)];
	board.ladders[free(2)] = ends[0];
	await run(`seen.gaps = []; ${opening("game.json", JSON.stringify({ board }))}`);
	const opened = await run("await nextFrame(); await nextFrame(); return Math.max(...seen.gaps)");

	const times = { board: [], length: [], dragging: [], stall: [] };
	for (let edit = 0; edit < count; edit++) {
		const [from, to] = [square(ends[edit % 2]), square(ends[1 - (edit % 2)])];
		const [start, end] = await run(`one('${from}').scrollIntoView({ block: 'nearest', inline: 'center' });
			one('${to}').scrollIntoView({ block: 'nearest' });
			return [middle(one('${from}')), middle(one('${to}'))]`);
		await pause(300);
		await tab.mouse.move(...start);
		await tab.mouse.down();
		await tab.evaluate("seen.gaps = []");
		await tab.mouse.move(...end, { steps: 30 });
		times.dragging.push(...(await tab.evaluate("seen.gaps.splice(0)")));
		await tab.mouse.up();
		const { released, board: drawn, length, gaps } = await run("await nextFrame(); return seen");
		if (drawn < released || length < released) throw new Error("the drag changed nothing");
		times.board.push(drawn - released);
		times.length.push(length - released);
		times.stall.push(Math.max(...gaps));
	}
	await profile.close();
	const name = `${side} by ${side}`;
	return {
		[`${name}: longest frame while opening`]: summary([opened]),
		[`${name}: an edit on the board`]: summary(times.board),
		[`${name}: an edit in the length`]: summary(times.length),
		[`${name}: a frame while dragging`]: summary(times.dragging),
		[`${name}: longest frame after an edit`]: summary(times.stall),
	};
}

/** Types into a card's question. Times run from the key to the finished layout of its row. */
async function keys(cards) {
	const { profile, run } = await freshEditor();
	const questions = Array.from({ length: cards }, (_, card) => ({
		text: `What is ${card} + 1?`,
		answer: `${card + 1}`,
	}));
	await run(opening("game.json", JSON.stringify({ board: {}, questions })));
	await run("one('#show-deck').click(); one('#cards li > button').click()");
	const times = await run(`const [field, row, times] = [one('#text'), one('#cards .text'), []];
		field.focus();
		for (const letter of 'abcdefghijklmnopqrstu') {
			const shown = new Promise((changed) => new MutationObserver(changed).observe(row, { childList: true }));
			const began = performance.now();
			field.value += letter;
			field.dispatchEvent(new Event('input', { bubbles: true }));
			await shown;
			row.getBoundingClientRect();
			times.push(performance.now() - began);
			await pause(100);
		}
		return times`);
	await profile.close();
	return { [`a key, with ${cards} cards`]: summary(times) };
}

/** Each photo is noise, and so nearly as large as a picture may be. */
async function saving() {
	const { profile, run } = await freshEditor();
	await run(opening("game.json", JSON.stringify({ board: { rows: 11, columns: 11 } })));
	await run(
		withPaint(`const [canvas, photos] = [new OffscreenCanvas(800, 600), []];
		const noise = new ImageData(800, 600);
		while (photos.length < 100) {
			noise.data.forEach((_, at) => { noise.data[at] = at % 4 === 3 ? 255 : 90 + 85 * Math.random() });
			canvas.getContext('2d').putImageData(noise, 0, 0);
			photos.push(new File([await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.8 })], photos.length + '.jpg'));
		}
		await chooseFiles('#pictures', ...photos)`),
	);
	const [times, size] = await run(`const times = [];
		let size;
		URL.createObjectURL = (file) => { size = file.size };
		HTMLAnchorElement.prototype.click = () => {};
		while (times.length < 3) {
			const began = performance.now();
			one('#save').click();
			await settled();
			times.push(performance.now() - began);
		}
		return [times, size]`);
	await profile.close();
	return { [`Save with 100 photos, ${(size / 1e6).toFixed(1)} MB`]: summary(times) };
}

console.log(`${Buffer.byteLength(editorSource)} bytes`);
const figures = [await ready(), await edits(10, 18, 21), await edits(100, 200, 5), await keys(20), await keys(2000)];
console.table(Object.assign({}, ...figures, await saving()));
await browser.close();
