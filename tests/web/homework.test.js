// A game with questions, as one pupil's homework.
import assert from "node:assert/strict";
import { test } from "node:test";
import { course, inMoodle, result, revisit } from "./course.js";
import { BEE, interactions, pupil, sum, unpackQuiz } from "./pupil.js";

test("she plays alone or against the computer, and never judges herself", async () => {
	unpackQuiz([sum(1)], { squares: { 5: { text: "Half of 8?", answer: "4" } } });
	const lms = await course();
	const seats = () => lms.play("return all('#state li').map((seat) => seat.classList.contains('computer'))");
	assert.deepEqual(await seats(), [false]);
	await lms.play("choose('#count', 2)");
	assert.deepEqual([await seats(), await lms.play("return all('#count option').length")], [[false, true], 2]);
	assert.deepEqual(await lms.play("return all('#state bdi').map((name) => name.textContent)"), ["Player", "Robot"]);
	await lms.play("await goTo('player=Ana&player=Ben&player=Cy&computer=1')");
	assert.deepEqual(await seats(), [false, true]);

	await lms.page.click("[data-square='5']");
	assert.equal(await lms.shown("#reveal"), null);
	await pupil(lms, "rollTimes(1)");
	const offered = await lms.play("return ['#typed', '#reveal', '#right', '#wrong', '#deck'].filter(isShown)");
	assert.deepEqual(offered, ["#typed"]);
});

test("the grade is her first answers out of all that have one, and each is reported under its number", async () => {
	unpackQuiz([sum(1), "Describe your street.", BEE, sum(2)], { squares: { 8: sum(7) } });
	const lms = await inMoodle();
	assert.deepEqual(
		[await result(lms), await lms.shown("#progress")],
		[["incomplete", ""], "Questions still to answer: 4 of 4."],
	);
	await pupil(
		lms,
		"turn(() => false); one('#back').click(); respond(); turn(); turn((text) => !text.includes('miel'))",
	);
	assert.deepEqual(await result(lms), ["incomplete", "50"]);

	// The deck is through, so the card that she missed comes again, and counts no more.
	assert.equal(await pupil(lms, "return turn()"), sum(1).text);
	await pupil(lms, "scriptDie(() => 5); turn()");
	assert.deepEqual([await result(lms), await lms.shown("#banner")], [["incomplete", "50"], "Mia wins!"]);
	await lms.page.click("#rest");
	assert.equal(await pupil(lms, "return respond()"), sum(7).text);
	assert.deepEqual([await result(lms), await lms.shown("#rest")], [["completed", "75"], null]);
	await lms.leave();
	assert.deepEqual(await interactions(lms), [
		{ id: "Q1_What_is_1_+_1", student_response: "-5", result: "wrong" },
		{ id: "Q2_Describe_your_street" },
		{ id: "Q3_Que_animal_hace_miel", student_response: "La abeja", result: "correct" },
		{ id: "Q4_What_is_2_+_1", student_response: "3", result: "correct" },
		{ id: "Q5_What_is_7_+_1", student_response: "8", result: "correct" },
	]);
});

test("the deck goes on over games and visits, under scorm-again", async () => {
	unpackQuiz([1, 2, 3, 4, 5, 6].map(sum));
	const first = await course();
	const asked = await pupil(
		first,
		"const early = turn(); one('#reset').click(); return [early, turn(() => false), turn()]",
	);
	await first.leave();
	assert.deepEqual([...(await result(first)), await first.read("core.exit")], ["incomplete", "33", "suspend"]);

	const second = await revisit(first);
	assert.equal(await second.shown("#progress"), "Right so far: 2 of 3. Questions still to answer: 3 of 6.");
	asked.push(...(await pupil(second, "return [1, 2, 3].map(() => { one('#rest').click(); return respond(); })")));
	await second.leave();
	assert.deepEqual([new Set(asked).size, await result(second)], [6, ["completed", "83"]]);
	assert.equal(await second.read("interactions[1].result"), "wrong");
});

test("an open question outlasts a reload of the frame, and is counted once", async () => {
	unpackQuiz([1, 2, 3].map(sum));
	const lms = await inMoodle();
	const open = await pupil(lms, "turn(); rollTimes(1); await nextFrame(); return one('#prompt').textContent");
	await lms.reloadFrame();
	assert.equal(await pupil(lms, "return respond()"), open);
	assert.deepEqual(await result(lms), ["incomplete", "67"]);
});

test("a second tab takes over, and the first says so and sends the course nothing more", async () => {
	unpackQuiz([1, 2, 3].map(sum));
	const first = await inMoodle();
	await pupil(first, "turn()");
	const second = await inMoodle(await first.kept());
	await first.page.waitForFunction("!document.querySelector('#unrecorded').hidden", { polling: 50 });
	assert.match(await first.shown("#unrecorded"), /^Your work here .* another tab .* open it again\.$/);
	assert.equal(await first.shown("#progress"), null);

	const calls = await first.tab.evaluate("calls.length");
	await first.tab.bringToFront();
	await pupil(first, "turn()");
	await first.page.goto("about:blank");
	assert.equal(await first.tab.evaluate("calls.length"), calls);

	await second.tab.bringToFront();
	await pupil(second, "turn(); turn()");
	assert.deepEqual([await result(second), await second.shown("#unrecorded")], [["completed", "100"], null]);
});

test("neither a review nor another pupil's visit takes over", async () => {
	unpackQuiz([1, 2].map(sum));
	const lms = await inMoodle();
	await inMoodle({ "cmi.core.lesson_status": "completed" });
	await inMoodle({ "cmi.core.student_id": "another" });
	await lms.tab.bringToFront();
	await pupil(lms, "await nextFrame(); turn()");
	assert.deepEqual([await result(lms), await lms.shown("#unrecorded")], [["incomplete", "50"], null]);
});

test("after the teacher edits the deck, no card has another's mark, in the record or in the report", async () => {
	unpackQuiz([1, 2, 3, 4].map(sum));
	const first = await inMoodle();
	await pupil(first, "turn(); turn(() => false); turn()");
	await first.leave();

	// The first card is reworded, a new one goes in front, and the others change places.
	unpackQuiz([BEE, sum(4), sum(3), sum(2), sum(10)]);
	const second = await inMoodle(await first.kept());
	const results = async () => (await interactions(second)).map((row) => row.result ?? "neutral");
	assert.deepEqual(await results(), ["neutral", "neutral", "correct", "wrong", "neutral"]);
	assert.deepEqual((await interactions(second))[0], {
		id: "Q1_Que_animal_hace_miel",
		student_response: "",
		result: "neutral",
	});
	assert.deepEqual(await pupil(second, "return [turn(), turn(), turn()]"), [BEE.text, sum(4).text, sum(10).text]);
	await second.leave();
	assert.deepEqual(await result(second), ["completed", "80"]);
	assert.deepEqual(await results(), ["correct", "correct", "correct", "wrong", "correct"]);
});

test("the largest deck fits the record, and the record of an earlier release opens with its grade", async () => {
	unpackQuiz(Array.from({ length: 2000 }, (_, number) => sum(number)));
	const earlier = {
		"cmi.suspend_data": "main:1:6",
		"cmi.core.lesson_status": "incomplete",
		"cmi.core.score.raw": "75",
	};
	const first = await inMoodle(earlier);
	await pupil(first, "turn(); turn()");
	await first.leave();
	const second = await inMoodle(await first.kept());
	assert.equal(await second.shown("#progress"), "Right so far: 2 of 2. Questions still to answer: 1998 of 2000.");
	assert.deepEqual(await result(second), ["incomplete", "75"]);
});

test("with prompts alone there is nothing to mark, and a win completes it", async () => {
	unpackQuiz(["Describe your street."]);
	const lms = await inMoodle();
	await lms.play("while (!one('#state').dataset.winner) { rollTimes(1); one('#go-on').click(); }");
	assert.deepEqual([await result(lms), await interactions(lms)], [["completed", "100"], []]);
});

test("her marks, her missed list and the course agree with her first answers, whatever she presses", async () => {
	const deck = Array.from({ length: 24 }, (_, number) => sum(number));
	unpackQuiz(deck);
	let [state, lms] = [7, await inMoodle()];
	const pick = (count) => {
		state = (state * 48271) % 2147483647;
		return state % count;
	};
	const firsts = new Map();
	const met = { again: 0, outside: 0, visits: 0 };
	const press = (selector) => lms.play(`if (isShown("${selector}")) one("${selector}").click()`);

	for (let step = 0; step < 220; step++) {
		const [action, open] = [pick(20), await lms.shown("#prompt")];
		if (action < 2) await press("#back");
		else if (action === 2) await press(["#forward", "#reset"][pick(2)]);
		else if (action === 3 && pick(3) === 0) {
			await lms.leave();
			lms = await inMoodle(await lms.kept());
			met.visits++;
		} else if (open) {
			const isRight = pick(2) === 0;
			met.again += firsts.has(open);
			if (!firsts.has(open)) firsts.set(open, isRight);
			await pupil(lms, `respond(() => ${isRight})`);
		} else if (pick(2) === 0 && (await lms.shown("#rest"))) {
			met.outside++;
			await press("#rest");
		} else await lms.play(`seedDie(${step + 1}); rollTimes(1)`);

		const right = [...firsts.values()].filter(Boolean).length;
		const shown = await lms.play(`const { right, total } = one("#marks li").dataset;
			return [Number(right), Number(total), all("#missed li > bdi").map((text) => text.textContent)]`);
		const missed = deck.map(({ text }) => text).filter((text) => firsts.get(text) === false);
		assert.deepEqual(shown, [right, firsts.size, missed], `step ${step}`);
		assert.equal((await result(lms))[1], firsts.size ? `${Math.round((100 * right) / deck.length)}` : "");
		const reported = (await interactions(lms)).map((row) => ({ correct: true, wrong: false })[row.result]);
		if (firsts.size)
			assert.deepEqual(
				reported,
				deck.map(({ text }) => firsts.get(text)),
			);
		if (firsts.size === deck.length) break;
	}
	assert.ok(
		Object.values(met).every((count) => count >= 2),
		JSON.stringify(met),
	);
});

test("a near miss is no mark, and neither Reset nor another visit gives her a further try", async () => {
	unpackQuiz([{ text: "Year?", answer: "año" }]);
	const tryOnce = "rollTimes(1); choose('#typed', 'ano'); one('#check').click();";
	const first = await inMoodle();
	await first.play(`${tryOnce} one('#reset').click(); rollTimes(1)`);
	assert.match(await first.shown("#hint"), /accents/);
	await first.leave();
	assert.deepEqual([await result(first), await interactions(first)], [["incomplete", ""], []]);
	const second = await inMoodle(await first.kept());
	await second.play(tryOnce);
	assert.deepEqual(await result(second), ["completed", "0"]);
});

test("the teacher's report shows each question's numbers and signs, and its right answer", async () => {
	const texts = ["What is 7 × 8?", "Größe: 1½ − 3²?", "ما ناتج ٤ ÷ ٢؟", 'Is "3.5" < 4, really?'];
	unpackQuiz(texts.map((text) => ({ text, answer: "56" })));
	const lms = await inMoodle();
	await pupil(lms, "turn(() => false)");
	assert.deepEqual(
		(await interactions(lms)).map(({ id }) => id),
		["Q1_What_is_7_x_8", "Q2_Grosse_1_1/2_-_3^2", "Q3_4_/_2", "Q4_Is_3.5_<_4_really"],
	);
	assert.equal(await lms.read("interactions.0.correct_responses.0.pattern"), "56");
});

test("on a phone, her tap brings the question into the view of the course's page", async () => {
	unpackQuiz([sum(1)], { rows: 6, columns: 6 });
	const lms = await inMoodle();
	await lms.tab.setViewport({ width: 390, height: 720 });
	await lms.tab.evaluate(() => {
		const [outer] = document.querySelectorAll("iframe");
		const [inner] = outer.contentDocument.querySelectorAll("iframe");
		outer.style = "width: 380px; height: 700px; margin-top: 270px";
		inner.style = "width: 350px; height: 666px";
	});
	assert.equal(await lms.tab.evaluate("scrollY"), 0);
	await pupil(lms, "rollTimes(1)");
	const { y, height } = await (await lms.page.$("#question")).boundingBox();
	assert.ok(y >= 0 && y + height <= 721, `${y}, ${height}`);
});
