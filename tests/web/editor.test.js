import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import axe from "axe-core";
import { firefox, webkit } from "./drivers.js";
import { editing, editorSource, opening, square, withPaint } from "./editing.js";
import { wander } from "./editor-wandering.js";
import { addressOf, chromium, inFolder, inTests, run, serve, snakes, watchedTab, write } from "./support.js";

const editor = write("editor.html", editorSource);
const browser = await chromium();
after(() => browser.close());

/** A tab with storage of its own. */
async function freshTab(context, width = 1280) {
	const profile = await browser.createBrowserContext();
	context.after(() => profile.close());
	return { profile, ...(await watchedTab(profile, width)) };
}

for (const [name, start] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
	test(`${name} opens a page, edits it, and saves what the command line builds`, async (context) => {
		const other = await start();
		context.after(() => other.close());
		const inEditor = (body) => other.evaluate(editing(body));
		const ear = "<script>errors = []; onerror = onunhandledrejection = (error) => errors.push(String(error));</script>";
		await other.open(write("heard.html", editorSource.replace("<body>", `<body>${ear}`)));

		snakes("build --preset chutes -o mailed.html");
		await inEditor(opening("mailed.html", readFileSync(inFolder("mailed.html"), "utf8")));
		for (const selector of [square(42), "#connect", square(77)]) {
			await other.click(selector);
			await inEditor("");
		}
		await inEditor("enter('#text', 'Zoë'); enter('#title', 'Ours')");

		const flags = "mailed.html --set board.ladders.42=77 --set board.squares.42=Zoë --set title=Ours -o -";
		assert.equal(await inEditor("return offeredBy('#save')"), snakes(`build ${flags}`));
		assert.equal(await inEditor("return one('#preview').srcdoc"), snakes(`build ${flags}`));
		assert.equal(await inEditor("return offeredBy('[data-export=poster]')"), snakes(`export poster ${flags}`));

		const pictured = await inEditor(
			withPaint(`await chooseFiles('#picture', await phonePhoto('IMG_1.jpg', 'magenta'));
				await chooseFiles('#logo', await painted('logo.png', 'blue', { width: 1600, height: 400 }));
				enter('#title', 'Pictured'); await settled();
				const game = await offeredBy('[data-export=game]');
				const { board, look } = JSON.parse(game);
				const spots = Array.from({ length: 3600 }, (_, at) => [(at % 60) / 60, Math.floor(at / 60) / 60]);
				const png = await described('data:image/png;base64,' + btoa(await offeredBy('[data-export=png]')), ...spots);
				const seen = [await described(board.squares[42].picture, [0.9, 0.1]), await described(look.logo, [0.9, 0.5])];
				return [game, ...seen, png.includes('magenta')]`),
		);
		assert.deepEqual(pictured.slice(1), ["600x800 magenta", "800x200 clear", true]);
		assert.deepEqual(await inEditor("return errors"), []);
		write("pictured.json", Buffer.from(pictured[0], "latin1"));
		await other.reload();
		assert.equal(await inEditor("return offeredBy('#save')"), snakes("build pictured.json -o -"));
	});
}

test("from a host it asks for nothing more, and its preview plays", async (context) => {
	const { tab, errors } = await freshTab(context);
	const requests = [];
	tab.on("request", (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url()));
	const address = `${await serve()}/editor.html`;
	await tab.goto(address);
	await tab.evaluate(editing("one('#new').click(); await settled(); one('[data-preset=lesson]').click()"));
	await tab.click("#try");
	const preview = await (await tab.$("#preview")).contentFrame();
	await preview.locator("#roll").click();
	await preview.waitForSelector("#history tbody tr");
	assert.equal(await preview.evaluate("origin"), "null");
	assert.deepEqual([requests, errors], [[address], []]);
});

test("two tabs keep a draft each", async (context) => {
	const { profile, tab: first } = await freshTab(context);
	const { tab: second } = await watchedTab(profile);
	const inTab = (tab, body) => tab.bringToFront().then(() => tab.evaluate(editing(body)));
	for (const [tab, title] of [
		[first, "First"],
		[second, "Second"],
	]) {
		tab.on("dialog", (dialog) => dialog.accept());
		await tab.goto(editor);
		await inTab(tab, `enter("#title", "${title}")`);
	}
	for (const [tab, titles] of [
		[first, ["First", "Second"]],
		[second, ["Second", "First"]],
	]) {
		await tab.reload();
		await inTab(tab, "one('#new').click()");
		const held = await inTab(tab, "return [one('#title').value, ...all('#drafts b').map((b) => b.textContent)]");
		assert.deepEqual(held, titles);
	}
});

test("whatever she makes in two tabs can still be reached, wherever she wanders", async (context) => {
	const profile = await browser.createBrowserContext();
	context.after(() => profile.close());
	await wander(profile, editor, Number(process.env.SEED ?? 1), 45);
});

test("a swipe over the board scrolls, and a finger that holds first draws a ladder", async (context) => {
	const { tab } = await freshTab(context);
	await tab.setViewport({ width: 390, height: 720, hasTouch: true, isMobile: true });
	await tab.goto(editor);
	await tab.evaluate(editing(opening("bare.json", '{ "board": { "rows": 6, "columns": 6 } }')));
	const input = await tab.createCDPSession();
	/** Each event carries its own time, so a busy machine makes no hold of a swipe. */
	const slide = async (seconds) => {
		const ends = `scrollTo(0, 0); return [middle(one('${square(2)}')), middle(one('${square(23)}'))]`;
		const [[x, from], [, to]] = await tab.evaluate(editing(ends));
		const began = Date.now() / 1000 - seconds;
		const touch = (type, after, ...ys) =>
			input.send("Input.dispatchTouchEvent", {
				type,
				timestamp: began + after,
				touchPoints: ys.map((y) => ({ x, y })),
			});
		await touch("touchStart", 0, from);
		for (const y of [(from + to) / 2, to]) await touch("touchMove", seconds, y);
		await touch("touchEnd", seconds);
		return tab.evaluate(editing("await nextFrame(); return [drawnConnections(), scrollY > 0]"));
	};
	assert.deepEqual(await slide(0.5), ["2-23", false]);
	assert.deepEqual(await slide(0.05), ["2-23", true]);
});

test("Print puts the poster on paper, and nothing of the editor", async (context) => {
	const { tab } = await freshTab(context);
	await tab.goto(editor);
	await tab.evaluate(editing("window.print = () => {}; one('#print').click()"));
	const printed = async (name) => {
		await tab.pdf({ path: inFolder(name), format: "A4" });
		return run("pdftotext", "-layout", name, "-");
	};
	const fromEditor = await printed("editor.pdf");
	snakes("export poster --preset habits -o poster.html");
	await tab.goto(addressOf("poster.html"));
	assert.equal(fromEditor, await printed("poster.pdf"));
});

test("a quiz is printed with its cards, and the browser's own Print follows the poster's size", async (context) => {
	const { tab } = await freshTab(context);
	const printed = async (name) => {
		await tab.pdf({ path: inFolder(name), format: "A4", preferCSSPageSize: true });
		return run("pdftotext", "-layout", name, "-");
	};
	await tab.goto(editor);
	await tab.evaluate(
		editing(`one('#new').click(); await settled(); one('[data-preset=quiz]').click(); await settled();
			window.print = () => {}; one('#print').click(); await settled(); enter('#sheets', '2x1')`),
	);
	const fromEditor = await printed("quiz.pdf");
	let wanted = "";
	for (const kind of ["poster --sheets 2x1", "cards"]) {
		snakes(`export ${kind} --preset quiz --force -o part.html`);
		await tab.goto(addressOf("part.html"));
		wanted += await printed("part.pdf");
	}
	assert.equal(fromEditor, wanted);
});

const click = (number) => `one('${square(number)}').dispatchEvent(new Event('click', { bubbles: true }));`;
const troubled = `one('#new').click(); await settled(); one('[data-preset=lesson]').click(); await settled();
	${click(11)} one('#ends .move').click(); ${click(13)} await settled();
	for (const details of all('details')) details.open = true;
	enter('#rows', '2')`;
const views = {
	"its first screen": "",
	"the ways to begin": "enter('#title', 'Draft'); one('#new').click()",
	"an open question": `one('#new').click(); await settled(); one('[data-preset=quiz]').click(); await settled();
		one('#show-deck').click(); one('#cards button').click(); one('#assumed').open = true; enter('#answer', '')`,
	"a square's picture, a logo and colours": withPaint(`tap(2); one('#add-color').click();
		for (const input of ['#picture', '#logo']) await chooseFiles(input, await painted('a.png', 'red'))`),
	"a square that could act": `${click(2)} enter('#text', 'Go back 1')`,
	"a spoilt lesson, a refusal and every control": troubled,
	"the same in its last language": `enter('#editor-language', all('#editor-language option').at(-1).value); await settled(); ${troubled}`,
};

for (const [name, steps] of Object.entries(views)) {
	test(`axe finds no violation in ${name}, light or dark, wide or narrow`, async (context) => {
		for (const [scheme, width] of [
			["light", 1280],
			["dark", 900],
			["light", 320],
		]) {
			const { tab, errors } = await freshTab(context, width);
			await tab.emulateMediaFeatures([{ name: "prefers-color-scheme", value: scheme }]);
			await tab.goto(editor);
			await tab.evaluate(editing(`${steps}; await settled(); scrollTo(0, 0)`));
			await tab.evaluate(axe.source);
			// The page in the preview has tests of its own.
			const options = "{ iframes: false, rules: { 'target-size': { enabled: true } } }";
			const { violations } = await tab.evaluate(`axe.run(${options})`);
			const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].target} ${nodes[0].failureSummary}`);
			assert.deepEqual([...found, ...errors], [], `${scheme}, ${width} wide`);
			assert.ok(await tab.evaluate("document.documentElement.scrollWidth <= innerWidth"), `it overflows at ${width}`);
			await tab.close();
		}
	});
}

test("the Nu checker finds nothing in the file, nor in what it becomes", async (context) => {
	const { tab } = await freshTab(context);
	await tab.goto(editor);
	await tab.evaluate(editing(troubled));
	write("running.html", await tab.content());
	const checker = inTests("node_modules/vnu-jar/build/dist/vnu.jar");
	assert.equal(run("java", "-jar", checker, "--stdout", "--exit-zero-always", "editor.html", "running.html"), "");
});
