import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { firefox, webkit } from "./drivers.js";
import { build, engineSnapshot, inFolder, probing, write } from "./support.js";

/** The page, with an ear for errors from its first line on. */
function listening(name, flags) {
	build(name, flags);
	const ear = "<script>errors = []; onerror = onunhandledrejection = (error) => errors.push(String(error));</script>";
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
		await browser.click("#roll");
		await inPage("while (all('#history tbody tr').length < 2) await nextFrame()");
		const rolls = await inPage(
			"while (!one('#state').dataset.winner) rollTimes(1); await still(); return rollsSoFar()",
		);
		await agreesWith(`--preset chutes --rolls ${rolls}`);
		assert.equal(await inPage("return location.hash"), `#rolls=${rolls}&computer=2`);
		assert.equal(
			await inPage("one('.log').scrollIntoView(); return isInView(one('#history tbody tr:last-child'))"),
			true,
		);
	});
}
