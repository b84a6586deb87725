// The lesson where no script runs.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { chrome, firefox, webkit } from "./drivers.js";
import { build, chromium, inFolder, probing, snakes, watchedTab, write } from "./support.js";

const browser = await chromium();
after(() => browser.close());

function changedPage(name, flags, change) {
	build(name, flags);
	return write(name, change(readFileSync(inFolder(name), "utf8")));
}

/** A policy is the one way to turn a page's scripts off that all three drivers can still look through. */
const withoutScripts = (name, flags) =>
	changedPage(name, flags, (page) => page.replace("script-src 'unsafe-inline'", "script-src 'none'"));

async function tabWithoutScripts(address, width, height) {
	const { tab } = await watchedTab(browser, width, height);
	await tab.setJavaScriptEnabled(false);
	await tab.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
	await tab.goto(address);
	return tab;
}

const LOOK = `
	const shown = (selector) => all(selector).filter((part) => part.getBoundingClientRect().width > 0);
	const control = (name) => shown('[data-plain="' + name + '"]')[0];
	const look = () => {
		for (const animation of document.getAnimations()) animation.finish();
		return {
			tokens: all("#board [data-token]").map((token) => squareAt(middle(token))),
			lit: all("#board .way").filter((way) => getComputedStyle(way).opacity > 0).map((way) => way.parentNode.dataset.connection).sort(),
			controls: shown("[data-plain], button").length,
			said: one(".said").innerText.trim(),
		};
	};`;

/** What the page says and shows with its script, at each step and after one Roll more, is the engine's already. */
const SCRIPTED = `const seen = {};
	for (const { id, length } of scenarios) {
		one('[data-scenario="' + id + '"]').click();
		seen[id] = [one("#status").textContent];
		for (let roll = 0; roll <= length; roll++) { rollTimes(1); seen[id].push(one("#status").textContent); }
	}
	return seen;`;

/** Each scenario's id, and what must be seen at each of its steps. */
function fromTheEngine(flags) {
	return JSON.parse(snakes(`trace --json ${flags}`.trim())).scenarios.map(({ id, moves, positions }) => {
		const at = { ...positions };
		const steps = moves.toReversed().map(({ actor, from, connections }) => {
			const step = { tokens: Object.values(at), lit: connections.map((taken) => `${taken.from}-${taken.to}`).sort() };
			at[actor] = from;
			return step;
		});
		return { id, length: moves.length, steps: [{ tokens: Object.values(at), lit: [] }, ...steps.reverse()] };
	});
}

write(
	"crowded.json",
	JSON.stringify({
		players: ["Ana", "Ben", "Cy"],
		board: { rows: 5, columns: 6, ladders: { 4: 15 }, snakes: { 21: 8 }, actions: { 7: "miss-turn", 12: -3 } },
		rules: { dice_per_roll: 2, overshoot: "bounce", ask: "connections" },
		questions: [{ text: "1 + 1?", answer: "2" }],
		scenarios: [
			{ id: "long", rolls: ["1+3x", [2, 2], [3, 4], [2, 1], [3, 3], [6, 6], [2, 3], [5, 6], [1, 1]] },
			{ id: "none", rolls: [] },
		],
	}),
);
const GAMES = ["", "--preset classic", "crowded.json"];

const expected = [];
for (const [index, flags] of GAMES.entries()) {
	const scenarios = fromTheEngine(flags);
	const { tab } = await watchedTab(browser);
	await tab.goto(build("scripted.html", flags));
	const sentences = await tab.evaluate(probing(`const scenarios = ${JSON.stringify(scenarios)}; ${SCRIPTED}`));
	assert.equal(
		await tab.evaluate(probing("return some('[data-plain], [name=at]').some((part) => part.checkVisibility())")),
		false,
	);
	expected.push({ address: withoutScripts(`plain-${index}.html`, flags), scenarios, sentences });
	await tab.close();
}

for (const [name, start] of Object.entries({ Chromium: chrome, Firefox: firefox, WebKit: webkit })) {
	test(`${name} shows every position as the engine has it, with no script`, async (context) => {
		const driver = await start();
		context.after(() => driver.close());
		const inPage = (body) => driver.evaluate(probing(`${LOOK} ${body}`));
		for (const { address, scenarios, sentences } of expected) {
			await driver.open(address);
			for (const { id, length, steps } of scenarios) {
				await driver.click(`[data-plain-scenario="${id}"]`);
				const presses = [...Array(length + 2).fill("roll"), ...Array(length + 1).fill("back")];
				const seen = await inPage(
					`return [look(), ...${JSON.stringify(presses)}.map((name) => { control(name).click(); return look(); })]`,
				);
				const forth = [...steps.keys(), length + 1, length + 1];
				const visited = [...forth, ...[...steps.keys()].reverse().map((step) => Math.max(step - 1, 0))];
				for (const [index, step] of visited.entries()) {
					const { said, ...rest } = seen[index];
					assert.deepEqual(rest, { ...steps[Math.min(step, length)], controls: 3 }, `${id}, press ${index}`);
					// The script may go on to suggest the next scenario.
					assert.ok(said && sentences[id][step].startsWith(said), `${said} is not ${sentences[id][step]}`);
				}
			}
			assert.deepEqual((await inPage("control('reset').click(); return look()")).tokens, scenarios[0].steps[0].tokens);
		}
	});
}

test("on a phone the board, Roll and the sentence stay in view, and Roll stays under the finger", async () => {
	for (const flags of ["", "--set language=de", "--set language=ar", "--preset classic"]) {
		const tab = await tabWithoutScripts(build("phone.html", flags), 390, 720);
		const place = probing(
			`${LOOK} return [control("roll"), one("#board"), ...shown(".said")].every(isInView) && middle(control("roll"))`,
		);
		const first = await tab.evaluate(place);
		for (let press = 0; press < 7; press++) {
			await tab.mouse.click(...first);
			assert.deepEqual(await tab.evaluate(place), first, `${flags}, press ${press}`);
		}
		assert.equal(await tab.evaluate(probing(`${LOOK} return control("roll").htmlFor === one(":checked").id`)), true);
		await tab.close();
	}
});

test("the arrow keys step through it, and a screen reader is given each sentence", async () => {
	const tab = await tabWithoutScripts(build("keys.html"));
	const heard = async () => (await tab.accessibility.snapshot({ root: await tab.$(":focus") })).name;
	await tab.keyboard.press("Tab");
	assert.match(await heard(), /^Main sequence.*Press Roll/);
	assert.equal(await tab.evaluate(probing("return isShown('.keys')")), true);
	for (const key of ["ArrowDown", "ArrowRight", "ArrowDown", "ArrowUp"]) await tab.keyboard.press(key);
	assert.match(await heard(), /^B rolled 1/);
	assert.deepEqual((await tab.evaluate(probing(`${LOOK} return look()`))).tokens, [11, 1]);
});

test("of more than 100 moves only the longest tape is cut, and it says where", async () => {
	const scenarios = [
		{ id: "long", rolls: Array(150).fill(1) },
		{ id: "short", rolls: [1, 2, 3] },
	];
	write("long.json", JSON.stringify({ board: { rows: 10, columns: 10, ladders: {}, snakes: {} }, scenarios }));
	const tab = await tabWithoutScripts(build("long.html", "long.json"));
	const end = (id) =>
		tab.evaluate(
			probing(`${LOOK} one("[data-plain-scenario=${id}]").click();
			for (let press = 0; press < 200; press++) control("roll").click();
			return look()`),
		);
	const [long, short] = [await end("long"), await end("short")];
	assert.deepEqual(
		[long.tokens, long.said],
		[[49, 48], "This preview stops at move 97. The table below has the rest."],
	);
	assert.deepEqual(short.tokens, [4, 2]);
});

test("a live game says how to play it with a real die, and how to get the one that rolls", async () => {
	const tab = await tabWithoutScripts(build("live.html", "--preset chutes"), 390, 720);
	const [line, isSeen] = await tab.evaluate(probing("return [one('.preview').innerText, isInView(one('.preview'))]"));
	assert.match(line, /open this page in an up-to-date web browser.*a real die/);
	assert.equal(isSeen, true);
});

test("a browser that is too old for the script and the newer style still shows the tables", async () => {
	const aged = (page) =>
		page
			.replace('"use strict";', "a syntax that it does not know")
			.replace(/<style>.*<\/style>/s, (style) =>
				style.replace(
					/\b(clamp|min|max)\(|:(is|where|focus-visible)\b|\b(gap|inset|contain)(?=:)|-(inline|block)\b/g,
					"-x-$&",
				),
			);
	const { tab } = await watchedTab(browser, 390, 720);
	await tab.goto(changedPage("aged.html", "", aged));
	const cells = `return some("#transcript td, #rules td").every((cell) => {
		const { left, right, height } = cell.getBoundingClientRect();
		return left >= 0 && right <= innerWidth && height >= 12;
	})`;
	assert.equal(await tab.evaluate(probing(cells)), true);
});
