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
					calls.push([name, API.LMSGetLastError()]);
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
		count: (name) => tab.evaluate(`calls.filter(([name]) => name === "${name}").length`),
		async leave() {
			await page.goto("about:blank");
			await tab.waitForFunction("calls.at(-1)[0] === 'LMSFinish'", { polling: 50 });
			assert.deepEqual([await this.count("LMSInitialize"), await this.count("LMSFinish")], [1, 1]);
			assert.deepEqual([...errors, ...(await tab.evaluate("calls.filter(([, error]) => error !== '0')"))], []);
		},
	};
}

const playOut = (id, rolls) => `one('[data-scenario=${id}]').click(); rollTimes(${rolls});`;

test("it is completed, and committed, once every scenario is played to its end", async () => {
	unpack("--set page.practice=true");
	const lms = await course();
	await lms.play(
		"one('#practice').click(); for (const guess of [11, 1, 14]) { one('#guess').value = guess; rollTimes(1); }",
	);
	await lms.play(playOut("exact", 1) + playOut("overshoot", 1) + playOut("main", 5));
	assert.equal(await lms.read("core.lesson_status"), "incomplete");
	const commits = await lms.count("LMSCommit");
	await lms.play("rollTimes(1)");
	assert.deepEqual([await lms.read("core.lesson_status"), await lms.read("core.score.raw")], ["completed", "67"]);
	assert.equal(await lms.count("LMSCommit"), commits + 1);
	await lms.play("one('#reset').click(); rollTimes(1)");
	await lms.leave();
	assert.equal(await lms.read("core.lesson_status"), "completed");
});

test("a later visit goes on from an earlier one, and never takes completed back", async () => {
	unpack("");
	const first = await course();
	await first.play(playOut("main", 6));
	await first.leave();
	assert.equal(await first.read("core.exit"), "suspend");

	const second = await course({
		suspend_data: await first.read("suspend_data"),
		core: { lesson_status: "incomplete" },
	});
	await second.play(playOut("exact", 1) + playOut("overshoot", 1));
	assert.deepEqual([await second.read("core.lesson_status"), await second.read("core.score.raw")], ["completed", ""]);

	const third = await course({ core: { lesson_status: "completed" } });
	await third.play("rollTimes(1)");
	await third.leave();
	assert.equal(await third.read("core.lesson_status"), "completed");
});

test("with no scenario a win completes it, also in a window of its own", async () => {
	unpack("--preset chutes");
	const lms = await course({}, true);
	await lms.play("rollTimes(6)");
	assert.equal(await lms.read("core.lesson_status"), "incomplete");
	await lms.play("while (!one('#state').dataset.winner) rollTimes(1)");
	assert.equal(await lms.read("core.lesson_status"), "completed");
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
