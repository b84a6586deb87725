import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { after, test } from "node:test";
import { chromium, inFolder, inTests, probing, run, serve, snakes, watchedTab, write } from "./support.js";

const browser = await chromium();
after(() => browser.close());
const origin = await serve();
copyFileSync(inTests("node_modules/scorm-again/dist/scorm12.js"), inFolder("scorm12.js"));
write(
	"between.html",
	'<!DOCTYPE html><title>Player</title><iframe src="index.html" width="800" height="500"></iframe>',
);

function unpack(flags) {
	snakes(`export scorm -o package.zip ${flags}`.trim());
	run("unzip", "-o", "package.zip");
}

/** Launches the package two frames below scorm-again, or in a window of its own. */
async function course(record = {}, inWindow = false) {
	write(
		"course.html",
		`<!DOCTYPE html><title>Course</title><script src="scorm12.js"></script><script>
			API = new Scorm12API({ logLevel: 5 });
			API.loadFromJSON(${JSON.stringify(record)}, "cmi");
			calls = [];
			for (const name of ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
				const call = API[name].bind(API);
				API[name] = (...words) => {
					const answer = call(...words);
					calls.push([name, API.LMSGetLastError(), words[0]]);
					return answer;
				};
			}
		</script>${inWindow ? "" : '<iframe src="between.html" width="900" height="600"></iframe>'}`,
	);
	const { tab, errors } = await watchedTab(browser);
	await tab.goto(`${origin}/course.html`);
	const popup = inWindow && new Promise((opened) => tab.once("popup", opened));
	if (inWindow) await tab.evaluate("void open('index.html')");
	const page = (await popup) || tab.frames().find((frame) => frame.url().endsWith("index.html"));
	await page.waitForSelector("[data-position-of]");
	return {
		play: (steps) => page.evaluate(probing(steps)),
		read: (key) => tab.evaluate(`JSON.parse(JSON.stringify(API.cmi)).${key}`),
		count: (name) => tab.evaluate(`calls.filter((call) => call.includes("${name}")).length`),
		async leave() {
			await page.goto("about:blank");
			await tab.waitForFunction("calls.at(-1)[0] === 'LMSFinish'", { polling: 50 });
			assert.deepEqual([await this.count("LMSInitialize"), await this.count("LMSFinish")], [1, 1]);
			assert.deepEqual([...errors, ...(await tab.evaluate("calls.filter(([, error]) => error !== '0')"))], []);
		},
	};
}

const playOut = (id, rolls) => `one('[data-scenario=${id}]').click(); rollTimes(${rolls});`;
const answer = (id, ...guesses) =>
	`one('[data-scenario=${id}]').click(); for (const guess of [${guesses}]) { choose('#guess', guess); rollTimes(1); }`;
const ALL_RIGHT = answer("main", 11, 1, 6, 7, 17, 11) + answer("exact", 25) + answer("overshoot", 23);
const result = async (lms) => [await lms.read("core.lesson_status"), await lms.read("core.score.raw")];

/** A new visit, with what the course kept of the one before. */
async function revisit(earlier, core = {}) {
	const [lesson_status, raw] = await result(earlier);
	return course({ suspend_data: await earlier.read("suspend_data"), core: { lesson_status, score: { raw }, ...core } });
}

test("the grade is first guesses right out of all moves, and completion is committed at once", async () => {
	unpack("--set page.practice=true");
	const lms = await course();
	await lms.play(`${answer("main", 11)} await pause(700);`);
	await lms.play(playOut("exact", 1) + playOut("overshoot", 1) + playOut("main", 5));
	assert.deepEqual(await result(lms), ["incomplete", "13"]);
	const commits = await lms.count("LMSCommit");
	await lms.play("rollTimes(1)");
	assert.deepEqual([...(await result(lms)), await lms.count("LMSCommit")], ["completed", "13", commits + 1]);
	await lms.leave();
	assert.match(await lms.read("core.session_time"), /^00:\d\d:\d\d/);
	assert.equal(await lms.count("cmi.core.session_time"), await lms.count("LMSCommit"));
});

test("a grade is kept over visits by scenario id, and never lowered", async () => {
	unpack("--set page.practice=true");
	const first = await course();
	await first.play(answer("exact", 25) + answer("main", 11, 1, 14));
	await first.leave();
	assert.deepEqual([...(await result(first)), await first.read("core.exit")], ["incomplete", "38", "suspend"]);

	unpack("--set page.practice=true --unset scenarios.main");
	const second = await revisit(first);
	await second.play(answer("overshoot", 23));
	assert.deepEqual(await result(second), ["completed", "100"]);

	const third = await revisit(second);
	await third.play(answer("exact", 24));
	await third.leave();
	assert.deepEqual(await result(third), ["completed", "100"]);
});

test("a hundred scenarios with the longest ids fit the record, and stay apart in it", async () => {
	const scenarios = Array.from({ length: 100 }, (_, index) => ({ id: `${index}`.padStart(40, "x"), rolls: [1] }));
	write("many.json", JSON.stringify({ board: {}, scenarios }));
	unpack("many.json");
	const lms = await course();
	await lms.play("rollTimes(1)");
	const record = await lms.read("suspend_data");
	assert.deepEqual([record.length <= 4096, new Set(record.split(";")).size], [true, 100]);
});

test("progress and a score stored by version 0.1 still count", async () => {
	unpack("--set page.practice=true");
	const lms = await course({ suspend_data: "101", core: { lesson_status: "incomplete", score: { raw: "67" } } });
	await lms.play(answer("exact", 25));
	assert.deepEqual(await result(lms), ["completed", "67"]);
});

test("without practice, completion over two visits is full marks", async () => {
	unpack("");
	const first = await course();
	await first.play(playOut("main", 6));
	await first.leave();
	assert.deepEqual(await result(first), ["incomplete", ""]);
	const second = await revisit(first);
	await second.play(playOut("exact", 1) + playOut("overshoot", 1));
	await second.leave();
	assert.deepEqual([...(await result(second)), await second.read("core.exit")], ["completed", "100", ""]);
});

test("a review, or a visit for no credit, writes nothing", async () => {
	unpack("--set page.practice=true");
	for (const core of [{ lesson_mode: "review" }, { credit: "no-credit" }]) {
		const lms = await course({ core });
		await lms.play(ALL_RIGHT);
		await lms.leave();
		assert.deepEqual([await lms.count("LMSSetValue"), await lms.count("LMSCommit")], [0, 0]);
	}
});

test("failed stays until the pass mark is reached", async () => {
	unpack("--set page.practice=true");
	const failed = { suspend_data: "111", core: { lesson_status: "failed", score: { raw: "10" } } };
	for (const [student_data, earned] of [
		[{ mastery_score: "80" }, "passed"],
		[{}, "completed"],
	]) {
		const lms = await course({ ...failed, student_data });
		await lms.play(answer("main", 11, 1, 6, 7, 17, 11));
		assert.deepEqual(await result(lms), ["failed", "75"]);
		await lms.play(answer("exact", 25) + answer("overshoot", 23));
		assert.deepEqual(await result(lms), [earned, "100"]);
	}
});

test("it goes on reporting after a spell in the back/forward cache", async () => {
	unpack("--set page.practice=true");
	const lms = await course();
	await lms.play(
		"for (const name of ['pagehide', 'pageshow']) dispatchEvent(new PageTransitionEvent(name, { persisted: true }))",
	);
	await lms.play(ALL_RIGHT);
	await lms.leave();
	assert.deepEqual(await result(lms), ["completed", "100"]);
});

test("with no scenario a win completes it, also in a window of its own", async () => {
	unpack("--preset chutes");
	const lms = await course({}, true);
	await lms.play("rollTimes(6)");
	assert.equal(await lms.read("core.lesson_status"), "incomplete");
	await lms.play("while (!one('#state').dataset.winner) rollTimes(1)");
	assert.deepEqual(await result(lms), ["completed", "100"]);
});

test("with no course around it, or one that it may not see, it just plays", async () => {
	unpack("");
	write("walled.html", '<!DOCTYPE html><title>Host</title><iframe src="index.html" sandbox="allow-scripts"></iframe>');
	for (const address of ["index.html", "walled.html"]) {
		const { tab, errors } = await watchedTab(browser);
		await tab.goto(`${origin}/${address}`);
		const rows = await tab.frames().at(-1).evaluate(probing("rollTimes(6); return snapshot().rows.length"));
		assert.deepEqual([rows, errors], [6, []]);
	}
});
