// Nothing that a pupil earned is lost to an outage, and nothing of hers reaches the next pupil.
import assert from "node:assert/strict";
import { test } from "node:test";
import { inMoodle, result, unpack } from "./course.js";
import { moodle } from "./moodle.js";
import { interactions, pupil, sum, unpackQuiz } from "./pupil.js";

const OUTAGES = ["offline", "503", "stopped", "unseen"];

async function setOutage(lms, kind, isOn) {
	if (kind !== "offline") return lms.tab.evaluate(`API.outage = "${isOn ? kind : ""}"`);
	await lms.tab.setOfflineMode(isOn);
	await lms.page.waitForFunction(`navigator.onLine === ${!isOn}`, { polling: 20 });
}

/** She gets the second of three questions wrong. */
const answerOne = (lms) => pupil(lms, "turn((text) => !text.includes('2 +')); await pause(60)");
const REPORT = [
	{ id: "Q1_What_is_1_+_1", student_response: "2", result: "correct" },
	{ id: "Q2_What_is_2_+_1", student_response: "-5", result: "wrong" },
	{ id: "Q3_What_is_3_+_1", student_response: "4", result: "correct" },
];

for (const kind of OUTAGES) {
	for (const lost of [0, 1, 2]) {
		test(`${kind} at answer ${lost + 1}: the course ends up with all that she earned`, async () => {
			unpackQuiz([1, 2, 3].map(sum));
			const first = await inMoodle();
			for (const number of [0, 1, 2]) {
				if (number === lost) await setOutage(first, kind, true);
				await answerOne(first);
				if (number !== lost) continue;
				if (kind !== "unseen") assert.match(await first.shown("#unrecorded"), /did not save/);
				if (kind !== "unseen") assert.equal(await first.shown("#progress"), "");
				if (lost < 2) await setOutage(first, kind, false);
			}
			await first.leave();
			const last = lost < 2 ? first : await inMoodle(await first.kept());
			assert.deepEqual([await result(last), await interactions(last)], [["completed", "67"], REPORT]);
		});
	}

	test(`${kind} until she reloads the frame: the lost answer is sent again`, async () => {
		unpackQuiz([1, 2, 3].map(sum));
		const lms = await inMoodle();
		await setOutage(lms, kind, true);
		await answerOne(lms);
		await setOutage(lms, kind, false);
		await lms.reloadFrame();
		if (kind !== "unseen") assert.deepEqual(await result(lms), ["incomplete", "33"]);
		await answerOne(lms);
		await answerOne(lms);
		assert.deepEqual([await result(lms), await interactions(lms)], [["completed", "67"], REPORT]);
	});

	test(`${kind} at the end of a lesson: her next visit brings the grade`, async () => {
		unpack("--set page.practice=true --unset scenarios.main");
		const guess = (id, square) => `one('[data-scenario=${id}]').click(); choose('#guess', ${square}); rollTimes(1);`;
		const first = await inMoodle();
		await setOutage(first, kind, true);
		await first.play(guess("exact", 25) + guess("overshoot", 24));
		await first.leave();
		assert.deepEqual(await result(first), ["incomplete", ""]);
		assert.deepEqual(await result(await inMoodle(await first.kept())), ["completed", "50"]);
	});
}

test("Try again says that her work is saved only once it is", async () => {
	unpackQuiz([1, 2, 3].map(sum));
	const lms = await inMoodle();
	const retry = () => lms.play("one('#retry').click(); await pause(600); return one('#status').textContent");
	await setOutage(lms, "stopped", true);
	for (const _ of REPORT) await answerOne(lms);
	assert.match(await retry(), /did not save/);
	assert.match(await lms.play("return isShown('#handing') && one('#hand-in').value"), /^snakesresult1/);
	await setOutage(lms, "stopped", false);
	assert.equal(await retry(), "Your work is saved.");
	assert.deepEqual([await result(lms), await interactions(lms)], [["completed", "67"], REPORT]);
});

test("a visit whose every commit was lost is made up for, but a new attempt begins afresh", async () => {
	unpackQuiz([1, 2, 3].map(sum));
	const first = await inMoodle({}, "API.outage = '503'");
	await answerOne(first);
	await first.leave();
	const second = await inMoodle(await first.kept());
	assert.deepEqual(await result(second), ["incomplete", "33"]);
	await second.leave();
	const afresh = await inMoodle();
	assert.deepEqual([await result(afresh), await afresh.shown("#resume")], [["incomplete", ""], null]);
});

test("the next pupil at the computer gets nothing of the last one's, who gets it all back", async () => {
	unpackQuiz([1, 2, 3].map(sum));
	const seen = "return [all('[data-kept]').length, one('#state bdi').textContent, all('#missed .miss span').length]";
	const mia = await inMoodle();
	await answerOne(mia);
	await setOutage(mia, "503", true);
	await answerOne(mia);
	const kept = await mia.kept();

	// Even the address and the state that her frame had.
	const another = { "cmi.core.student_id": "leo", "cmi.core.student_name": "Costa, Leo" };
	await mia.tab.evaluate(`API.LMSFinish(""); API = (${moodle})(${JSON.stringify(another)}); 0`);
	await mia.reloadFrame();
	for (const leo of [mia, await inMoodle(another)]) {
		await leo.tab.bringToFront();
		assert.deepEqual([await leo.play(seen), await leo.play("return rollsSoFar()")], [[0, "Leo", 0], ""]);
		assert.deepEqual(await result(leo), ["incomplete", ""]);
	}

	const again = await inMoodle(kept);
	assert.deepEqual(await again.play(seen), [1, "Mia", 1]);
	assert.match(await again.play("return one('.miss span').textContent"), /Mia said: -5/);
});
