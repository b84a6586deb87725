import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { chrome, firefox, webkit } from "./drivers.js";
import { build, engineSnapshot, inFolder, probing, write } from "./support.js";

/** The page, with an ear for errors from its first line on. */
function listening(name, flags, first = "") {
	build(name, flags);
	const ear = `<script>errors = []; onerror = onunhandledrejection = (error) => errors.push(String(error)); ${first}</script>`;
	return write(name, readFileSync(inFolder(name), "utf8").replace("<body>", `<body>${ear}`));
}

for (const [name, start] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
	test(`${name} plays the lesson and a live game as the engine does`, async (context) => {
		const browser = await start();
		context.after(() => browser.close());
		const inPage = (body) => browser.evaluate(probing(body));
		const agreesWith = async (flags) => {
			assert.deepEqual(await inPage("await still(); return snapshot()"), engineSnapshot(flags));
			assert.deepEqual(await inPage("return errors"), []);
		};

		await browser.open(listening("lesson.html"));
		const tape = [3, 1, 3, 6, 2, 4];
		for (let step = 1; step <= tape.length; step++) {
			await browser.click("#roll");
			await agreesWith(`--rolls ${tape.slice(0, step)}`);
		}
		assert.equal(await inPage("return document.activeElement.id"), "roll");
		for (const scenario of ["exact", "overshoot"]) {
			await browser.click(`[data-scenario="${scenario}"]`);
			await browser.click("#roll");
			await agreesWith(`--scenario ${scenario}`);
		}

		await browser.open(listening("live.html", "--preset chutes"));
		await browser.click("#seats summary");
		await browser.click('[aria-label="Computer rolls for player 2"]');
		await browser.click("#seated");
		await browser.click("#roll");
		await inPage("while (all('#history tbody tr').length < 2) await nextFrame()");
		assert.equal(await inPage("await null; return location.hash === '#rolls=' + rollsSoFar() + '&computer=2'"), true);
		const rolls = await inPage(
			"all('.seat [type=checkbox]')[1].click(); while (!one('#state').dataset.winner) rollTimes(1); await still(); return rollsSoFar()",
		);
		await agreesWith(`--preset chutes --rolls ${rolls}`);
		assert.equal(await inPage("return location.hash"), `#rolls=${rolls}`);
		await browser.click("#more > summary");
		assert.equal(
			await inPage(
				"await pause(300); one('.log').scrollIntoView(); return isInView(one('#history tbody tr:last-child'))",
			),
			true,
		);
	});
}

const FORBID = `for (const [holder, name] of [[window, "localStorage"], [history, "replaceState"]]) {
	Object.defineProperty(holder, name, { get() { throw new DOMException("", "SecurityError"); } });
}`;

for (const [name, start] of Object.entries({ Chromium: chrome, Firefox: firefox, WebKit: webkit })) {
	test(`${name} keeps a game over a reload, offers it later, and plays where it may keep nothing`, async (context) => {
		const browser = await start();
		context.after(() => browser.close());
		const inPage = (body) => browser.evaluate(probing(body));
		const seen = () => inPage("return [rollsSoFar(), snapshot().positions[0][0], one('#resume').hidden, errors]");
		const page = listening("kept.html", "--preset classic");

		await browser.open(`${page}#player=Mia&player=Leo`);
		await inPage("scriptDie(() => 1); rollTimes(3); await still()");
		await browser.click("[data-scenario=overshoot]");
		assert.equal(await inPage("return document.activeElement.dataset.scenario"), "overshoot");
		await browser.reload();
		await browser.click("[data-scenario=live]");
		assert.deepEqual(await seen(), ["2,2,2", "Mia", true, []]);

		await browser.open("about:blank");
		await browser.open(page);
		assert.deepEqual(await seen(), ["", "A", false, []]);
		await browser.click("#resume");
		assert.deepEqual(await seen(), ["2,2,2", "Mia", true, []]);

		await browser.open(listening("walled.html", "--preset classic", FORBID));
		await inPage("scriptDie(() => 3); rollTimes(2); one('#reset').click(); one('#back').click()");
		await browser.click("#more summary");
		await browser.click("#link");
		assert.deepEqual(await seen(), ["4,4", "A", true, []]);
		assert.deepEqual(await inPage("return [location.hash, one('#address').value.split('#')[1]]"), ["", "rolls=4,4"]);
	});
}
