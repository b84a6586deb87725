import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import {
	build,
	chromium,
	engineSnapshot,
	inFolder,
	probing,
	run,
	serve,
	snakes,
	watchedTab,
	write,
} from "./support.js";

const browser = await chromium();
after(() => browser.close());
const origin = await serve();
build("lesson.html");
build("classic.html", "--preset classic");

const sources = {
	src: (page) => `src="${page}"`,
	srcdoc: (page) =>
		`srcdoc="${readFileSync(inFolder(page), "utf8").replaceAll("&", "&amp;").replaceAll('"', "&quot;")}"`,
};

async function host(body) {
	write("host.html", `<!DOCTYPE html><title>Host</title>${body}`);
	const { tab, errors } = await watchedTab(browser, 1000, 1100);
	await tab.goto(`${origin}/host.html`);
	const frames = await Promise.all((await tab.$$("iframe")).map((frame) => frame.contentFrame()));
	return { tab, errors, frames };
}

for (const [kind, source] of Object.entries(sources)) {
	for (const sandbox of ["", 'sandbox="allow-scripts"']) {
		test(`two pages play side by side in ${kind} frames ${sandbox}`, async () => {
			const frame = (page) => `<iframe ${source(page)} ${sandbox} width="800" height="500"></iframe>`;
			const { tab, errors, frames } = await host(frame("lesson.html") + frame("classic.html"));
			for (const index of [0, 1, 0, 1, 0]) await frames[index].click("#roll");
			const rolls = await frames[1].evaluate(probing("return rollsSoFar()"));
			for (const [index, flags] of ["--rolls 3,1,3", `--preset classic --rolls ${rolls}`].entries()) {
				assert.deepEqual(
					await frames[index].evaluate(probing("await still(); return snapshot()")),
					engineSnapshot(flags),
				);
				const inView = await frames[index].evaluate(probing("return some('#board, #roll, #status').map(isInView)"));
				assert.deepEqual(inView, [true, true, true]);
			}
			assert.equal(await tab.evaluate("location.hash + history.length"), "2");
			assert.deepEqual(errors, []);
			await tab.close();
		});
	}
}

test("a page far down its host takes no focus and scrolls nothing", async () => {
	const frames = ["lesson.html#scenario=main&step=6", "classic.html#rolls=1,2,3"].map(
		(page) => `<iframe src="${page}"></iframe>`,
	);
	const { tab, ...hosted } = await host(`<input autofocus><div style="height:3000px"></div>${frames.join("")}`);
	await tab.focus("input");
	for (const frame of hosted.frames) await frame.evaluate(probing("rollTimes(20); one('#reset').click()"));
	await pause(500);
	assert.deepEqual(await tab.evaluate("[scrollY, document.activeElement.tagName]"), [0, "INPUT"]);
	await tab.close();
});

for (const width of [360, 800]) {
	test(`the height that it reports settles, at a width of ${width}`, async () => {
		const resizer = `<script>heights = []; onmessage = ({ data }) => {
			const { subject, height } = JSON.parse(data);
			if (subject === "lti.frameResize") heights.push(document.querySelector("iframe").height = height);
		};</script>`;
		const { tab, frames } = await host(`${resizer}<iframe src="classic.html" width="${width}" height="150"></iframe>`);
		await frames[0].waitForFunction(
			"innerHeight === Math.ceil(document.documentElement.getBoundingClientRect().height)",
		);
		await pause(1000);
		const heights = await tab.evaluate("heights");
		assert.ok(heights.length >= 1 && heights.length <= 5, `${heights}`);
		assert.equal(await frames[0].evaluate("document.documentElement.scrollHeight <= innerHeight"), true);
		await tab.close();
	});
}

test("the exported snippet shows the board, the controls and the history", async () => {
	const { tab, frames } = await host(snakes("export iframe --src lesson.html"));
	const shown = await frames[0].evaluate(
		probing("return some('#board, #roll, #status, .log, #panel .choices').every(isInView)"),
	);
	assert.equal(shown, true);
	await tab.close();
});

test("in a frame, a button leads to the rules, and keys step without scrolling the host", async () => {
	const frame = `<iframe ${sources.srcdoc("lesson.html")} sandbox="allow-scripts" width="800" height="500"></iframe>`;
	const { tab, errors, frames } = await host(`${frame}<div style="height:3000px"></div>`);
	const inFrame = (body) => frames[0].evaluate(probing(body));
	await frames[0].click("#board");
	await tab.keyboard.press("PageDown");
	assert.deepEqual(await inFrame("return [rollsSoFar(), isInView(one('#to-rules')), isInView(one('#rules h2'))]"), [
		"3",
		true,
		false,
	]);
	await frames[0].click("#to-rules");
	assert.equal(await inFrame("return isInView(one('#rules h2'))"), true);
	await frames[0].click("#link");
	assert.equal(await inFrame("return one('#address').value"), "#scenario=main&step=1");
	assert.deepEqual([await tab.evaluate("scrollY"), errors], [0, []]);
	await tab.close();
});

test("printing the host prints every table whole", async () => {
	const { tab, frames } = await host(snakes("export iframe --src lesson.html"));
	await frames[0].click("#roll");
	await tab.pdf({ path: inFolder("host.pdf"), format: "A4" });
	const printed = run("pdftotext", "host.pdf", "-").replace(/\s+/g, " ");
	for (const ending of ["A on 17, B on 11", "A on 25, B on 0", "A on 23, B on 0. B is next"])
		assert.ok(printed.includes(ending), ending);
	await tab.close();
});
