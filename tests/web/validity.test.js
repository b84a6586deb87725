import assert from "node:assert/strict";
import { test } from "node:test";
import { build, chromium, illustrated, inTests, probing, run, snakes, watchedTab, write } from "./support.js";

const nu = (...words) =>
	run("java", "-jar", inTests("node_modules/vnu-jar/build/dist/vnu.jar"), "--stdout", "--exit-zero-always", ...words);

test("the Nu checker finds nothing in any kind of page, nor in the figure", () => {
	build("lesson.html");
	build("chutes.html", "--preset chutes");
	build("everything.html", inTests("fixtures/format-1.json"));
	build("large.html", "--preset classic --set board.rows=30 --set rules.start=1");
	snakes("export worksheet -o worksheet.html");
	snakes("export svg -o figure.svg");
	const files = ["lesson.html", "chutes.html", "everything.html", "large.html", "worksheet.html", "figure.svg"];
	build("arabic.html", "--preset classic --set page.odds=true --set page.practice=true --set language=ar");
	build("habits.html", "--preset habits --set language=ar");
	assert.equal(nu("--also-check-svg", ...files, "arabic.html", "habits.html"), "");

	write("broken.html", "<!DOCTYPE html><p><div></span>");
	assert.match(nu("broken.html"), /error/);
});

test("the Nu checker finds nothing in a quiz: as built, with a question open, in a course, and on cards", async (context) => {
	const browser = await chromium();
	context.after(() => browser.close());
	const { tab } = await watchedTab(browser);
	await tab.goto(build("quiz.html", "--preset quiz"));
	await tab.evaluate(probing("seedDie(3); rollTimes(1); some('#question [data-choice]')"));
	// The script sets this on purpose, where markup may not have it, so that a reload puts back no tick.
	await tab.evaluate(probing("for (const box of all('[type=checkbox]')) box.removeAttribute('autocomplete')"));
	write("open.html", await tab.content());
	build("speaking.html", "--preset speaking");
	snakes("export cards --preset quiz -o cards.html");
	snakes("export scorm --preset quiz -o quiz.zip");
	run("unzip", "-o", "quiz.zip");
	assert.equal(nu("quiz.html", "open.html", "speaking.html", "cards.html", "index.html"), "");
});

test("the Nu checker finds nothing in any theme with pictures, on screen or on paper", () => {
	const kinds = {
		"page.html": "build",
		"poster.html": "export poster",
		"sheets.html": "export poster --sheets 2x2",
		"cards.html": "export cards",
		"figure.svg": "export svg",
	};
	const files = ["plain", "jungle", "space", "ink"].flatMap((theme) =>
		Object.entries(kinds).map(([name, command]) => {
			snakes(`${command} ${illustrated()} --set look.theme=${theme} -o ${theme}-${name}`);
			return `${theme}-${name}`;
		}),
	);
	assert.equal(nu("--also-check-svg", ...files), "");
});

test("the figure and the manifest are well-formed XML, whatever the title", () => {
	write("odd.json", JSON.stringify({ title: "</title>&]]>\u0001\uffff🐍", board: {} }));
	snakes("export svg odd.json -o odd.svg");
	snakes("export scorm odd.json -o odd.zip");
	run("unzip", "-o", "odd.zip");
	for (const file of ["odd.svg", "imsmanifest.xml"]) {
		assert.equal(run("xmllint", "--xpath", "string(//*[local-name()='title'])", file).trim(), "</title>&]]>��🐍");
	}
});
