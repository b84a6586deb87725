// A game that travels as a link: made in the editor, and opened by someone else.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { deflateSync } from "node:zlib";
import axe from "axe-core";
import { firefox, webkit } from "./drivers.js";
import { editing, editorSource, opening, withPaint } from "./editing.js";
import { chromium, inTests, probing, snakes, watchedTab, write } from "./support.js";

const ONLINE = "https://school.example/editor.html";
const onDisk = write("editor.html", editorSource);
const browser = await chromium();
after(() => browser.close());

const fragmentOf = (game) => `#game=${deflateSync(game).toString("base64url")}`;
const lesson = snakes("convert --preset lesson");

/** A tab with storage of its own, in which the test answers for the editor's host. */
async function visitor(context, address, before = "") {
	const profile = await browser.createBrowserContext();
	const { tab, errors } = await watchedTab(profile, 390, 720);
	context.after(() => profile.close().then(() => assert.deepEqual(errors, [])));
	await tab.setRequestInterception(true);
	tab.on("request", (request) =>
		request.url().startsWith("https:")
			? request.respond({ contentType: "text/html", body: editorSource })
			: request.continue(),
	);
	tab.on("dialog", (dialog) => dialog.accept());
	await tab.evaluateOnNewDocument(before);
	await tab.goto(address);
	const run = (body) => tab.evaluate(editing(body));
	const follow = async (link) => {
		await Promise.all([
			tab.waitForFunction("!window.isOld"),
			tab.evaluate((to) => {
				window.isOld = true;
				location.href = to;
			}, link),
		]);
		await tab.waitForSelector("#linked:not([hidden])");
	};
	return { tab, run, follow };
}

const MAKE_LINK =
	"one('#make-link').click(); await settled(); return [one('#play-link').value, one('#link-warnings').innerText]";
const STORED = "return JSON.stringify([{ ...localStorage }, await indexedDB.databases()])";

test("a link shows the very game alone, keeps its text as text, and leaves the drafts as they were", async (context) => {
	const title = `</title><img src=x onerror=alert(1)> "Zoë" 🐍`;
	const teacher = await visitor(context, ONLINE);
	await teacher.run(`${opening("lesson.json", lesson)} enter('#title', ${JSON.stringify(title)})`);
	const [link, warnings] = await teacher.run(MAKE_LINK);
	assert.match(link, /^https:\/\/school\.example\/editor\.html#game=[\w-]{100,900}[a-z\d]$/i);
	assert.equal(warnings, "");
	const page = await teacher.run("return offeredBy('#save')");
	assert.match(page, /open this file in the snakes editor/);
	assert.deepEqual(
		await teacher.run("enter('#title', 'Unsaved'); await settled(); return one('#play-link').value"),
		"",
	);

	await teacher.follow(`${link}).`);
	const drafts = await teacher.run(STORED);
	const shown = "const { width, height } = one('#play').getBoundingClientRect();";
	assert.deepEqual(
		await teacher.run(
			`${shown} return [one('#play').srcdoc, document.title, one('#editor').hidden, width, height > 680]`,
		),
		[page, title, true, 390, true],
	);
	const game = await (await teacher.tab.$("#play")).contentFrame();
	await game.locator("#roll").click();
	await game.waitForSelector("#history tbody tr");
	assert.equal(await game.evaluate("origin"), "null");
	await teacher.tab.reload();
	assert.equal(await teacher.run(STORED), drafts);

	await teacher.run("one('#to-editor').click()");
	assert.deepEqual(await teacher.run("return [one('#title').value, location.hash]"), [title, ""]);
	assert.match(await teacher.run("one('#new').click(); await settled(); return one('#drafts').innerText"), /Unsaved/);
	await teacher.tab.evaluate("history.back()");
	await teacher.tab.waitForSelector("#play");
});

test("in a linked game, a link to a move opens that game at that move", async (context) => {
	const inGame = async ({ tab, run }, body) => {
		await run("");
		return (await (await tab.$("#play")).contentFrame()).evaluate(probing(body));
	};
	const moment = "one('#link').click(); return [one('#address').value, all('#history tbody tr').length]";
	for (const game of [lesson, snakes("convert --preset classic")]) {
		const whole = ONLINE + fragmentOf(game);
		const first = await visitor(context, `${whole}).`);
		const [link, rows] = await inGame(first, `one('#roll').click(); await still(); ${moment}`);
		assert.ok(link.startsWith(`${whole}&`) && rows > 0, link);
		assert.deepEqual(await inGame(await visitor(context, `${link}.`), moment), [link, rows]);
	}
});

test("a pupil who opens a link has nothing stored, and one that cannot be played says why", async (context) => {
	const whole = fragmentOf(lesson);
	const pupil = await visitor(context, ONLINE + whole);
	assert.equal(await pupil.run(STORED), "[{},[]]");
	for (const [fragment, why] of [
		[whole.slice(0, -1), /cut short/],
		[whole.slice(0, 200), /cut short/],
		[whole.slice(0, 100) + whole.slice(104), /cut short or damaged/],
		["#game=", /cut short/],
		["#ga", /cut short/],
		[fragmentOf(Buffer.alloc(2 ** 28, " ")), /more than a game may/],
		[fragmentOf(lesson.replace('"3": 11', '"3": 99')), /cannot be played.*99/s],
	]) {
		await pupil.follow(ONLINE + fragment);
		assert.match(await pupil.run("return one('#link-fault').innerText"), why);
	}
	assert.equal(await pupil.run(STORED), "[{},[]]");
	await pupil.tab.evaluate(axe.source);
	assert.deepEqual((await pupil.tab.evaluate("axe.run({ runOnly: ['wcag2a', 'wcag2aa'] })")).violations, []);
	assert.equal(await pupil.run("one('#to-editor').click(); await settled(); return one('#editor').hidden"), false);
});

test("a linked game can be resumed after a reload, and nothing covers the teams on a phone", async (context) => {
	const { tab, run } = await visitor(
		context,
		ONLINE + fragmentOf(snakes('convert --preset quiz --set players=["A","B","C","D"]')),
	);
	const inGame = async (body) => {
		await run("");
		return (await (await tab.$("#play")).contentFrame()).evaluate(probing(body));
	};
	const [asked, isClear] = await inGame(`one('#roll').click(); await still();
		while (!one('#question').checkVisibility()) await nextFrame();
		return [one('#question').dataset.question, one('#to-rules').getBoundingClientRect().top - one('#panel').getBoundingClientRect().bottom >= 0]`);
	assert.equal(isClear, true);
	await tab.waitForFunction("localStorage.length > 0");
	await tab.reload();
	const resumed = await inGame(
		"one('#resume').click(); await still(); return [one('#question').dataset.question, origin]",
	);
	assert.deepEqual(resumed, [asked, "null"]);
	assert.match(await run("return Object.keys(localStorage).join()"), /^snakes-linked-[^,]+$/);
});

test("a link to homework keeps her work over visits, and does not lead to the answers", async (context) => {
	const { tab, run, follow } = await visitor(context, ONLINE);
	const game = { board: {}, questions: ["1", "2"].map((term) => ({ text: `${term} + 0`, answer: term })) };
	await run(`${opening("sums.json", JSON.stringify(game))} one('#homework-link').click()`);
	await follow(await run("return one('#play-link').value"));
	const asZoe = async (steps) => {
		assert.equal(await run("return isShown('#to-editor')"), false);
		const page = await (await tab.$("#play")).contentFrame();
		return page.evaluate(probing(`one('#pupil').value = 'Zoë'; one('#begin').click(); ${steps}`));
	};
	await asZoe(
		"rollTimes(1); await still(); one('#typed').value = one('#prompt').textContent[0]; one('#check').click()",
	);
	await tab.waitForFunction("JSON.stringify({ ...localStorage }).includes('Zo')");
	await tab.reload();
	assert.match(await asZoe("return one('#progress').innerText"), /1 of 1.*1 of 2/s);
});

test("each example on the front page opens in the editor, and a reload keeps her change to it", async (context) => {
	const links = readFileSync(inTests("../output/index.html"), "utf8").match(/#edit=[^"]+/g);
	assert.equal(links.length, 8);
	const { tab, run } = await visitor(context, ONLINE + links[0]);
	const page = readFileSync(inTests("../output/first-words.html"), "latin1");
	assert.ok((await run("return offeredBy('#save')")) === page);
	await run("enter('#title', 'Mine')");
	await tab.reload();
	assert.equal(await run("return one('#title').value"), "Mine");
});

const wordy = () => {
	const words = Array.from({ length: 99 }, (_, at) => [
		at + 1,
		[3, 5, 7].map((root) => (at + 2) ** (1 / root)).join(" "),
	]);
	return JSON.stringify({ board: { rows: 10, columns: 10, squares: Object.fromEntries(words) } });
};

test("the editor warns of a link from the disk and of a long one, and makes none that cannot be played", async (context) => {
	const { run } = await visitor(
		context,
		onDisk,
		"delete Navigator.prototype.share; delete Navigator.prototype.canShare",
	);
	assert.equal(await run("one('#send').click(); await settled(); return isInView(one('#play-link'))"), true);
	assert.match((await run(MAKE_LINK))[1], /^[^\n]*works for nobody else[^\n]*$/);
	assert.match((await run(opening("wordy.json", wordy()) + MAKE_LINK))[1], /too long for some messages/);
	const walled = { board: { rows: 3, columns: 3, snakes: { 4: 1, 5: 2 } }, rules: { die: 2 } };
	assert.equal((await run(opening("walled.json", JSON.stringify(walled)) + MAKE_LINK))[0], "");
	assert.match(await run("return one('#share .refusal').innerText"), /finish/);
});

test("a link carries a few pictures, and says when they are too many", async (context) => {
	const { tab, run, follow } = await visitor(context, ONLINE);
	const [link] = await run(withPaint(`await chooseFiles('#pictures', await painted('a.png', 'red')); ${MAKE_LINK}`));
	const page = await run("return offeredBy('#save')");
	const photos =
		"const photo = await phonePhoto('a.jpg'); await chooseFiles('#pictures', ...[...'abcdefgh'].map((name) => new File([photo], name + '.jpg')));";
	assert.equal((await run(withPaint(photos + MAKE_LINK)))[0], "");
	assert.match(await run("return one('#share .refusal').innerText"), /With its pictures, this game is too large/);

	await follow(link);
	assert.equal(await run("return one('#play').srcdoc"), page);
	assert.equal(await (await (await tab.$("#play")).contentFrame()).evaluate("document.fullscreenEnabled"), true);
	assert.equal(await run("one('#to-editor').click(); await settled(); return offeredBy('#save')"), page);
});

test("Share passes on a link that fits a message, and otherwise the page", async (context) => {
	const sharing = "navigator.canShare = () => true; navigator.share = async (data) => { window.shared = data };";
	const share = "one('#send').click(); await settled(); return shared.url ?? shared.files[0].text()";
	const online = await visitor(context, ONLINE, sharing);
	assert.equal(await online.run(share), (await online.run(MAKE_LINK))[0]);
	assert.equal(await online.run("return document.documentElement.scrollWidth"), 390);
	assert.equal(await online.run(opening("wordy.json", wordy()) + share), await online.run("return offeredBy('#save')"));
	assert.match(await (await visitor(context, onDisk, sharing)).run(share), /^<!DOCTYPE html>/);
});

for (const [name, start] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
	test(`${name} opens a link of the first format, and says when it is cut short`, async (context) => {
		const other = await start();
		context.after(() => other.close());
		const link = onDisk + readFileSync(inTests("fixtures/format-1.link"), "utf8").trim();
		await other.open(link);
		write("first.json", readFileSync(inTests("fixtures/format-1.json")));
		assert.equal(await other.evaluate(editing("return one('#play').srcdoc")), snakes("build first.json -o -"));
		await other.open("about:blank");
		await other.open(link.slice(0, -3));
		assert.match(await other.evaluate(editing("return one('#link-fault').innerText")), /cut short/);
	});
}
