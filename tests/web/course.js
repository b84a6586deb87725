// A package in a course: under scorm-again, or under a stand-in for Moodle.
import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { after, beforeEach } from "node:test";
import { moodle } from "./moodle.js";
import { chromium, inFolder, inTests, probing, run, serve, snakes, watchedTab, write } from "./support.js";

export const browser = await chromium();
after(() => browser.close());
/** The visits of one test share a browser profile, with its storage. */
let profile;
beforeEach(async () => {
	await profile?.close();
	profile = await browser.createBrowserContext();
});
export const origin = await serve();
copyFileSync(inTests("node_modules/scorm-again/dist/scorm12.js"), inFolder("scorm12.js"));
write(
	"between.html",
	'<!DOCTYPE html><title>Player</title><iframe src="index.html" width="800" height="500"></iframe>',
);

export function unpack(flags) {
	snakes(`export scorm -o package.zip ${flags}`.trim());
	run("unzip", "-o", "package.zip");
}

/** Launches the package two frames below the `API` that `setup` makes, or in a window of its own. */
async function launch(setup, inWindow) {
	write(
		"course.html",
		`<!DOCTYPE html><meta charset="utf-8"><title>Course</title><script src="scorm12.js"></script><script>
			${setup};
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
	const { tab, errors } = await watchedTab(profile);
	await tab.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
	await tab.goto(`${origin}/course.html`);
	const popup = inWindow && new Promise((opened) => tab.once("popup", opened));
	if (inWindow) await tab.evaluate("void open('index.html')");
	const page = (await popup) || tab.frames().find((frame) => frame.url().includes("index.html"));
	await page.waitForSelector("[data-position-of]");
	const play = (steps) => page.evaluate(probing(steps));
	return {
		tab,
		page,
		play,
		/** The text of a part of the page, or null if it is not shown. */
		shown: (selector) => play(`return isShown("${selector}") ? one("${selector}").innerText.trim() : null`),
		count: (name) => tab.evaluate(`calls.filter((call) => call.includes("${name}")).length`),
		reloadFrame: () => Promise.all([page.waitForNavigation(), play("setTimeout(() => location.reload())")]),
		async leave() {
			await page.goto("about:blank");
			await tab.waitForFunction("calls.at(-1)[0] === 'LMSFinish'", { polling: 50 });
			assert.deepEqual([await this.count("LMSInitialize"), await this.count("LMSFinish")], [1, 1]);
			const faults = errors.filter((error) => !/Failed to load resource|page dismissal/.test(error));
			assert.deepEqual(
				[...faults, ...(await tab.evaluate("calls.filter(([, error]) => !/^(0|101)$/.test(error))"))],
				[],
			);
		},
	};
}

export async function course(record = {}, inWindow = false) {
	const setup = `API = new Scorm12API({ logLevel: 5 }); API.loadFromJSON(${JSON.stringify(record)}, "cmi")`;
	const visit = await launch(setup, inWindow);
	return { ...visit, read: (key) => visit.tab.evaluate(`JSON.parse(JSON.stringify(API.cmi)).${key}`) };
}

/** `kept` is what an earlier visit left, and `then` a script that runs before the package does. */
export async function inMoodle(kept = {}, then = "") {
	const visit = await launch(`API = (${moodle})(${JSON.stringify(kept)}, "/commit"); ${then}`);
	const read = (key) => visit.tab.evaluate(`API.kept["cmi.${key}"] ?? ""`);
	return { ...visit, read, kept: () => visit.tab.evaluate("API.kept") };
}

export const result = async (lms) => [await lms.read("core.lesson_status"), await lms.read("core.score.raw")];

/** A new visit, with what scorm-again kept of the one before. */
export async function revisit(earlier, core = {}) {
	const [lesson_status, raw] = await result(earlier);
	return course({ suspend_data: await earlier.read("suspend_data"), core: { lesson_status, score: { raw }, ...core } });
}
