// Prints the figures of docs/performance.md. Arguments choose among: build, batch, roll, odds, limits, photos.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { linkSync, readFileSync, statSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";
import {
	build,
	chromium,
	inFolder,
	inTests,
	probing,
	program,
	run,
	snakes,
	watchedTab,
	write,
} from "../web/support.js";
import { hardGames, largeQuiz, longGames, randomBoard } from "./boards.js";

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const rounded = (value) => Number(value.toPrecision(3));

/** A whole process: the median of its wall times, and its peak memory. */
function cost(words, runs, { expected = 0, env = {} } = {}) {
	const options = {
		cwd: inFolder(""),
		stdio: ["ignore", "ignore", "pipe"],
		encoding: "utf8",
		env: { ...process.env, ...env },
	};
	const timed = (command, ...before) => {
		const began = performance.now();
		const { status, stderr } = spawnSync(command, [...before, ...words.split(" ")], options);
		assert.equal(status, expected, stderr);
		return [performance.now() - began, stderr];
	};
	const [first, said] = timed("/usr/bin/time", "-f", "%M", program);
	const times = runs > 1 ? Array.from({ length: runs }, () => timed(program)[0]) : [first];
	return { ms: rounded(median(times)), MB: rounded(said.trim().split("\n").at(-1) * 0.001024) };
}

function saved(game) {
	write("game.json", JSON.stringify(game));
	return "game.json";
}

const benchmarks = {
	build() {
		const built = (game, runs = 31) => ({
			...cost(`build ${game} -o page.html`, runs),
			bytes: statSync(inFolder("page.html")).size,
			gzipped: Number(run("sh", "-c", "gzip < page.html | wc -c")),
			Brotli: brotliCompressSync(readFileSync(inFolder("page.html"))).length,
		});
		const presets = ["lesson", "classic", "chutes", "habits", "quiz", "class", "tables"];
		const table = Object.fromEntries(presets.map((name) => [name, built(`--preset ${name}`)]));
		for (const [rows, columns] of [
			[10, 10],
			[25, 40],
			[100, 100],
		]) {
			const board = randomBoard({ rows, columns, connections: (rows * columns) / 10 });
			table[`${rows * columns} squares`] = built(saved({ board }));
			const dense = saved({ board: randomBoard({ rows, columns, connections: rows * columns * 0.8 }) });
			table[`${rows * columns} squares, dense`] = built(dense, 3);
		}
		return table;
	},

	batch() {
		const game = JSON.parse(snakes("convert --preset quiz"));
		const names = Array.from({ length: 120 }, (_, week) => `week-${week}.json`);
		for (const title of names) write(title, JSON.stringify({ ...game, title }));
		const words = `build ${names.join(" ")} --force -o site`;
		return { "on all cores": cost(words, 5), "on one": cost(words, 5, { env: { RAYON_NUM_THREADS: "1" } }) };
	},

	async roll() {
		const browser = await chromium();
		const { tab } = await watchedTab(browser);
		await tab.goto(build("page.html", "--preset chutes"));
		// A browser that has just started is busy with itself.
		await new Promise((rested) => setTimeout(rested, 5000));
		const times = await tab.evaluate(
			probing(`scriptDie(() => 5);
				const times = [];
				while (times.length < 1020) {
					const began = performance.now();
					rollTimes(1);
					await null;
					const state = performance.now() - began;
					document.body.getBoundingClientRect();
					times.push([state, performance.now() - began]);
					await nextFrame();
					if (one('#state').dataset.winner) throw new Error('sixes alone should never finish');
				}
				return times`),
		);
		await browser.close();
		const around = (first) => {
			const [state, laidOut] = [0, 1].map((kind) => times.slice(first, first + 20).map((pair) => pair[kind]));
			return {
				"state, ms": rounded(median(state)),
				"slowest state": rounded(Math.max(...state)),
				"with layout, ms": rounded(median(laidOut)),
				"slowest with layout": rounded(Math.max(...laidOut)),
			};
		};
		return { "moves 1 to 20": around(0), "moves 1,001 to 1,020": around(1000) };
	},

	odds() {
		const table = { chutes: cost("analyze --preset chutes --json", 31) };
		const games = [...Object.entries(longGames).map(([name, board]) => [name, { board }]), ["quiz", largeQuiz()]];
		for (const [name, game] of games) {
			const ours = cost(`analyze ${saved(game)} --json`, 7);
			const { turns } = JSON.parse(snakes("analyze game.json --json"));
			const baselines = [1, 2, 3].map(() =>
				JSON.parse(run(process.env.PYTHON, inTests("bench/baseline.py"), "game.json")),
			);
			const { mean, distribution } = baselines[0];
			const agree = (a, b) => Math.abs(a - b) <= 1e-9 * b + 1e-280;
			assert.ok(agree(turns.mean, mean));
			assert.ok(
				turns.distribution.slice(0, distribution.length).every((chance, turn) => agree(chance, distribution[turn])),
			);
			const scipy = 1000 * median(baselines.map(({ seconds }) => seconds));
			table[name] = { ...ours, mean: Math.round(mean), "SciPy, ms": rounded(scipy), ratio: rounded(scipy / ours.ms) };
		}
		return table;
	},

	photos() {
		const names = run(process.env.PYTHON, inTests("bench/photos.py")).trim().split("\n");
		const squares = Object.fromEntries(names.map((picture, index) => [index + 2, { picture }]));
		const built = (game) => ({
			...cost(`build ${game} -o photos.html`, 3),
			bytes: statSync(inFolder("photos.html")).size,
		});
		const given = names.reduce((sum, name) => sum + statSync(inFolder(name)).size, 0);
		const table = { "twenty photos": { ...built(saved({ board: { rows: 5, columns: 5, squares } })), given } };
		const byVips = () => {
			const began = performance.now();
			run("vipsthumbnail", ...names, "--size", "800", "-o", "small-%s.jpg[Q=80,strip]");
			return performance.now() - began;
		};
		table.vipsthumbnail = { ms: rounded(median([1, 2, 3].map(byVips))) };
		run("cp", "photos.html", "earlier.html");
		table["their page, built again"] = built("earlier.html");

		const questions = Array.from({ length: 200 }, (_, copy) => ({ text: `${copy}?`, picture: `copy-${copy}.jpg` }));
		for (const [copy, { picture }] of questions.entries()) linkSync(inFolder(names[copy % 20]), inFolder(picture));
		table["200 photos, refused"] = cost(`build ${saved({ board: {}, questions })} -o photos.html`, 1, { expected: 2 });
		return table;
	},

	limits() {
		const measured = ([name, [game, ...flags]]) => [name, cost(["analyze", saved(game), ...flags].join(" "), 1)];
		return Object.fromEntries(Object.entries(hardGames).map(measured));
	},
};

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(benchmarks)) {
	console.log(name);
	console.table(await benchmarks[name]());
}
