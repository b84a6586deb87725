import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import axe from "axe-core";
import {
	addressOf,
	build,
	chromium,
	illustrated,
	inFolder,
	probing,
	run,
	snakes,
	watchedTab,
	write,
} from "./support.js";

const browser = await chromium();
after(() => browser.close());

const everything = build("all.html", "--preset classic --set page.odds=true --set page.practice=true");
snakes("export worksheet -o worksheet.html");
const quiz = build("quiz.html", "--preset quiz");
snakes("export scorm --preset quiz -o quiz.zip");
run("unzip", "-o", "quiz.zip");
const withoutScript = readFileSync(inFolder("all.html"), "utf8").replace(/<script>.*<\/script>/s, "");
const unfold = "for (const details of all('details')) details.open = true;";
const views = {
	"the lesson at its start": [build("lesson.html"), ""],
	"the lesson mid-game": [addressOf("lesson.html"), "rollTimes(3)"],
	"a win": [`${addressOf("lesson.html")}#scenario=exact&step=1`, ""],
	"practice and odds": [
		`${everything}#scenario=one-connection`,
		`one('#practice').click(); one('#guess').value = 16; rollTimes(1); ${unfold}`,
	],
	"a live game of eight": [everything, `choose('#count', 8); seedDie(3); rollTimes(40); ${unfold}`],
	"a live win": [everything, "seedDie(3); while (!one('#state').dataset.winner) rollTimes(1)"],
	"a question on the card": [
		build("habits.html", "--preset habits"),
		"seedDie(3); while (one('#reveal').hidden) one(one('#state').dataset.winner ? '#again' : '#roll').click()",
	],
	"an open question with choices": [quiz, "seedDie(3); rollTimes(1); some('#question [data-choice]')"],
	"a missed question": [
		quiz,
		`seedDie(3); while (one('#missed').hidden) { rollTimes(1); one('[data-choice="1"], #wrong').click(); } ${unfold}`,
	],
	"a question to type or judge": [
		build("typed.html", '--preset quiz --set questions=[{"text":"1+1?","answer":"2"}]'),
		"rollTimes(1); if (!isShown('#typed')) throw new Error('nothing is asked')",
	],
	homework: [addressOf("index.html"), "seedDie(3); rollTimes(1)"],
	"a scenario with no script": [write("plain.html", withoutScript), "one('#at2').click()"],
	Arabic: [
		`${build("arabic.html", "--preset classic --set page.odds=true --set page.practice=true --set language=ar")}#scenario=one-connection`,
		`one('#practice').click(); choose('#guess', 16); rollTimes(1); ${unfold}`,
	],
	"words in Arabic": [build("arabic-habits.html", "--preset habits --set language=ar"), "seedDie(3); rollTimes(3)"],
	"a large board": [build("large.html", "--preset classic --set board.rows=22"), "rollTimes(2)"],
	...Object.fromEntries(
		["jungle", "space", "ink"].map((theme) => [
			`a question with a picture, in ${theme}`,
			[
				build(`${theme}.html`, `${illustrated()} --set look.theme=${theme}`),
				"rollTimes(1); some('#question .picture')",
			],
		]),
	),
	"the worksheet": [addressOf("worksheet.html"), ""],
};

for (const [name, [address, steps]] of Object.entries(views)) {
	test(`axe finds no violation in ${name}, light or dark, wide or narrow`, async () => {
		for (const [scheme, width] of [
			["light", 1280],
			["dark", 1280],
			["light", 320],
		]) {
			const { tab, errors } = await watchedTab(browser, width);
			await tab.emulateMediaFeatures([
				{ name: "prefers-color-scheme", value: scheme },
				{ name: "prefers-reduced-motion", value: "reduce" },
			]);
			await tab.goto(address);
			await tab.evaluate(probing(`${steps}; await still()`));
			await tab.evaluate(axe.source);
			const { violations } = await tab.evaluate("axe.run({ rules: { 'target-size': { enabled: true } } })");
			const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].target} ${nodes[0].failureSummary}`);
			assert.deepEqual([...found, ...errors], [], `${scheme}, ${width} wide`);
			await tab.close();
		}
	});
}
