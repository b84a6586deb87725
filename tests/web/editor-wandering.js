// A seeded walk through the editor in two tabs. Whatever she makes stays reachable, unless she herself discards it.
import assert from "node:assert/strict";
import { editing, withPaint } from "./editing.js";
import { watchedTab } from "./support.js";

const marksIn = (text) => text.match(/mark\d+x/g) ?? [];
const listed = "one('#new').click(); await settled();";

/** Each is given a word that stands nowhere else, and a number below 1,000. It says whether the word was written. */
const DEEDS = {
	write: (mark, number) => `const count = all('#canvas [data-square]').length - 2;
		one('#canvas [data-square="' + (1 + (${number} % count)) + '"]').dispatchEvent(new Event('click', { bubbles: true }));
		enter('#text', one('#text').value + ' ${mark}');
		return true`,
	// The picture's width tells which mark it came with.
	picture: (mark, number) =>
		withPaint(`tap(1 + (${number} % 9));
		while (!one('#remove-picture').hidden) tap(Number(one('#square-name').textContent.match(/\\d+/)) + 1);
		await chooseFiles('#picture', await painted('a.png', 'red', { width: 100 + ${mark.match(/\d+/)} }));
		enter('#text', one('#text').value + ' ${mark} pictured' + ${mark.match(/\d+/)});
		return true`),
	paste: (mark) => `${listed} enter('#cells', '4\\t15\\t${mark}\\tUp');
		for (const time of [1, 2]) {
			one('#read-cells').click(); await settled();
			if (one('#accept')?.checkVisibility()) one('#accept').click();
			await settled();
		}
		return true`,
	undo: (_, number) => `for (let time = 0; time <= ${number % 3}; time++) one('#undo').click()`,
	redo: () => "one('#redo').click()",
	preset: () => `${listed} one('[data-preset=empty]').click()`,
	draft: (_, number) => `${listed} const drafts = all('#drafts .file');
		const chosen = drafts[${number} % drafts.length] ?? one('#close');
		chosen.click(); chosen.click()`,
};
const STEPS = [
	"write",
	"write",
	"picture",
	"paste",
	"undo",
	"undo",
	"redo",
	"preset",
	"draft",
	"draft",
	"reload",
	"close",
];

export async function wander(profile, address, seed, length) {
	let state = seed;
	const below = (count) => {
		state = (state * 48271) % 2147483647;
		return (state >> 8) % count;
	};
	const open = async () => {
		const { tab, errors } = await watchedTab(profile);
		tab.on("dialog", (dialog) => dialog.accept());
		await tab.goto(address);
		const run = (body) => tab.bringToFront().then(() => tab.evaluate(editing(body)));
		await run("");
		return { tab, errors, run };
	};
	const close = async ({ tab, errors }) => {
		assert.deepEqual(errors, []);
		// A tab that is killed gets no chance to tidy up.
		if (below(2)) await tab.goto("about:blank");
		await tab.close();
	};

	const [desks, made, story] = [[await open(), await open()], [], []];
	while (story.length < length) {
		const [at, step, mark] = [below(2), STEPS[below(STEPS.length)], `mark${story.length}x`];
		story.push(`${story.length}: ${step} in ${at}`);
		if (step === "reload") await desks[at].tab.reload();
		else if (step === "close") desks[at] = await close(desks[at]).then(open);
		else if (await desks[at].run(DEEDS[step](mark, below(1000)))) made.push(mark);
		const unsaved = "Object.values(localStorage).filter((draft) => draft.includes('\"isSaved\":false')).join()";
		const stored = marksIn(await desks[at].run(`return ${unsaved}`));
		const lost = made.filter((one) => !stored.includes(one));
		assert.deepEqual(lost, [], `seed ${seed}: ${story.join(", ")}`);
	}

	// What is stored must also be on offer, once both tabs are gone. Each draft that is saved leaves the list.
	for (const desk of desks) await close(desk);
	const { run } = await open();
	const reached = await run(`const games = [await offeredBy('[data-export=game]')];
		for (;;) {
			${listed}
			(one('#drafts .file') ?? one('#close')).click(); await settled();
			const game = await offeredBy('[data-export=game]');
			if (games.includes(game)) return games;
			games.push(game);
		}`);
	assert.ok(made.length >= 5);
	assert.deepEqual(new Set(marksIn(reached.join())), new Set(made), `seed ${seed}`);
	const squares = reached.flatMap((game) => Object.values(JSON.parse(game).board.squares ?? {}));
	const pictured = squares.filter((words) => /pictured/.test(words.text ?? words));
	assert.ok(pictured.length > 0);
	for (const { text, picture } of pictured) {
		const width = Buffer.from(picture.split(",")[1], "base64").readUInt32BE(16);
		assert.equal(`pictured${width - 100}`, text.match(/pictured\d+/)[0], `seed ${seed}`);
	}
}
