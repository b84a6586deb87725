import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import { addressOf, chromium, inTests, run, snakes, watchedTab, write } from "./support.js";

const browser = await chromium();
after(() => browser.close());

function poster(name, game) {
	write(`${name}.json`, JSON.stringify(game));
	snakes(`export poster ${name}.json -o ${name}.html`);
}

const prompt = "Tell the group about a time when you felt proud of something that you had made.";
snakes("export poster --preset habits -o habits.html");
snakes("export svg --preset habits -o habits.svg");
poster("prompts", {
	board: { rows: 10, columns: 10, ladders: { 4: 25 }, squares: { 4: prompt, 5: prompt, 25: "أحسنت!" } },
	rules: { die: 8 },
});
poster("wide", {
	board: { rows: 5, columns: 9, ladders: { 3: 16 }, snakes: { 16: 2 }, squares: { 3: "Kindness" } },
	rules: { dice_per_roll: 2, roll_again_on: "doubles", third_in_a_row: "undo", overshoot: "bounce", enter_on: [7] },
});
snakes("export poster --preset habits --set look.theme=jungle --sheets 2x2 -o tiled.html");
const posters = ["tiled.html", "habits.html", "prompts.html", "wide.html"];

test("the Nu checker finds nothing in a poster, nor in a figure with words", () => {
	const checker = ["-jar", inTests("node_modules/vnu-jar/build/dist/vnu.jar"), "--stdout", "--exit-zero-always"];
	assert.equal(run("java", ...checker, "--also-check-svg", ...posters, "habits.svg"), "");
});

test("axe finds no violation in a poster, and a phone need not scroll it sideways", async () => {
	const { tab, errors } = await watchedTab(browser, 360, 740);
	for (const name of posters) {
		await tab.goto(addressOf(name));
		await tab.evaluate(axe.source);
		const { violations, passes } = await tab.evaluate("axe.run()");
		assert.deepEqual(violations, [], name);
		assert.ok(passes.length > 0);
		assert.equal(await tab.evaluate("document.documentElement.scrollWidth"), 360);
	}
	assert.deepEqual(errors, []);
});

test("each part of a poster prints on one sheet, and a short list of words shares that of the rules", async () => {
	const { tab } = await watchedTab(browser);
	const sheets = {};
	for (const name of posters) {
		await tab.goto(addressOf(name));
		sheets[name] = [];
		for (const format of ["A4", "Letter", "A3"]) {
			const pdf = await tab.pdf({ format, landscape: name === "wide.html" });
			sheets[name].push(
				Buffer.from(pdf)
					.toString("latin1")
					.match(/\/Type \/Page\b/g).length,
			);
		}
	}
	assert.deepEqual(sheets, {
		"tiled.html": [6, 6, 6],
		"habits.html": [3, 3, 3],
		"prompts.html": [2, 2, 2],
		"wide.html": [2, 2, 2],
	});
});
