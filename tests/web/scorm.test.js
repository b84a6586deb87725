import assert from "node:assert/strict";
import { test } from "node:test";
import { browser, course, inMoodle, origin, result, revisit, unpack } from "./course.js";
import { probing, watchedTab, write } from "./support.js";

const playOut = (id, rolls) => `one('[data-scenario=${id}]').click(); rollTimes(${rolls});`;
const skipping = (id, moves) =>
	`one('[data-scenario=${id}]').click(); for (let move = 0; move < ${moves}; move++) one('#skip').click();`;
const answer = (id, ...guesses) =>
	`one('[data-scenario=${id}]').click(); for (const guess of [${guesses}]) { choose('#guess', guess); rollTimes(1); }`;
const ALL_RIGHT = answer("main", 11, 1, 6, 7, 17, 11) + answer("exact", 25) + answer("overshoot", 23);

test("the grade is first guesses right out of all moves, and completion is committed at once", async () => {
	unpack("--set page.practice=true");
	const lms = await course();
	await lms.play(answer("main", 11));
	await lms.play(skipping("exact", 1) + skipping("overshoot", 1) + skipping("main", 5));
	assert.deepEqual(await result(lms), ["incomplete", "13"]);
	const commits = await lms.count("LMSCommit");
	await lms.play("one('#skip').click()");
	assert.deepEqual([...(await result(lms)), await lms.count("LMSCommit")], ["completed", "13", commits + 2]);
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

test("a review, or a visit for no credit, writes nothing and says so", async () => {
	unpack("--set page.practice=true");
	for (const core of [{ lesson_mode: "review" }, { credit: "no-credit" }]) {
		const lms = await course({ core });
		await lms.play(ALL_RIGHT);
		assert.equal(await lms.play("await nextFrame(); return isInView(one('#unrecorded'))"), true);
		assert.match(await lms.shown("#unrecorded"), /^This visit is not recorded[^.]*\.$/);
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

test("with no course around it, it just plays; in a frame that hides the course, it also says so", async () => {
	unpack("");
	write("walled.html", '<!DOCTYPE html><title>Host</title><iframe src="index.html" sandbox="allow-scripts"></iframe>');
	for (const address of ["index.html", "walled.html"]) {
		const { tab, errors } = await watchedTab(browser);
		await tab.goto(`${origin}/${address}`);
		const steps = "rollTimes(6); return [snapshot().rows.length, isShown('#unrecorded')]";
		assert.deepEqual(
			[await tab.frames().at(-1).evaluate(probing(steps)), errors],
			[[6, address === "walled.html"], []],
		);
	}
});

test("a returning pupil sees her grade and what is left, and in review the grade that stands", async () => {
	unpack("--set page.practice=true");
	const first = await inMoodle();
	assert.equal(await first.shown("#progress"), "Still to play: 3 of 3, beginning with “Main sequence”.");
	await first.play(`rollTimes(2); ${answer("main", 11, 1, 6, 7, 17, 3)}`);
	assert.deepEqual([await first.shown("#afresh"), await first.shown("#unrecorded")], [null, null]);
	await first.leave();

	const second = await inMoodle(await first.kept());
	const left = "Still to play: 2 of 3, beginning with “Exact finish”.";
	assert.equal(await second.shown("#progress"), `So far you have 63 of the 100 points. ${left}`);
	assert.deepEqual(await second.play("return all('.played').map((button) => button.dataset.scenario)"), ["main"]);
	await second.play(answer("exact", 25) + answer("overshoot", 24));
	await second.leave();

	const third = await inMoodle(await second.kept());
	await third.play(ALL_RIGHT);
	assert.equal(await third.shown("#progress"), "Your grade in the course is 75 out of 100. You have completed this.");
	assert.doesNotMatch(await third.shown("#unrecorded"), /attempt/);
	assert.deepEqual(await result(third), ["completed", "75"]);
});

test("work that the course failed to save is said to be unsaved, until a later try gets through", async () => {
	unpack("--set page.practice=true");
	const lms = await inMoodle();
	await lms.tab.evaluate("API.outage = '503'");
	await lms.play(`${ALL_RIGHT} one('#retry').click()`);
	assert.match(await lms.shown("#unrecorded"), /did not save/);
	assert.deepEqual([await result(lms), await lms.shown("#progress")], [["incomplete", ""], ""]);

	await lms.tab.evaluate("API.outage = ''");
	await lms.page.click("#retry");
	assert.deepEqual([await result(lms), await lms.shown("#unrecorded")], [["completed", "100"], null]);
});

test("a record that could not be read is not written over, and joins the new work once it can be", async () => {
	unpack("--set page.practice=true");
	const kept = { "cmi.suspend_data": "main:1:6", "cmi.core.lesson_status": "incomplete", "cmi.core.score.raw": "75" };
	const broken =
		"read = API.LMSGetValue; isBroken = true; API.LMSGetValue = (key) => { if (isBroken) throw new Error(); return read(key); }";
	const lms = await inMoodle(kept, broken);
	await lms.play(answer("exact", 25));
	assert.match(await lms.shown("#unrecorded"), /cannot reach the course/);
	assert.equal(await lms.count("LMSSetValue"), 0);

	await lms.tab.evaluate("isBroken = false");
	await lms.play(answer("overshoot", 23));
	assert.deepEqual([await result(lms), await lms.shown("#unrecorded")], [["completed", "100"], null]);
});

test("after a reload of the frame alone it goes on recording, or says that it cannot", async () => {
	unpack("--set page.practice=true");
	const neverFinished = async () => {
		const lms = await course();
		await lms.tab.evaluate("API.LMSFinish = () => 'false'; 0");
		return lms;
	};
	for (const [start, canGoOn] of [
		[inMoodle, true],
		[neverFinished, true],
		[course, false],
	]) {
		const lms = await start();
		await lms.play(answer("main", 11, 1, 6, 7, 17, 11));
		await lms.reloadFrame();
		await lms.play(answer("exact", 25) + answer("overshoot", 23));
		assert.deepEqual(await result(lms), canGoOn ? ["completed", "100"] : ["incomplete", "75"]);
		assert.equal(/open (it|this) again/.test(await lms.shown("#unrecorded")), !canGoOn);
	}
});
