// Prints the figures of `repair` and `design`: whole processes, on the program that SNAKES names.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { program } from "../web/support.js";

const CASES = 40;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const rounded = (value) => Number(value.toPrecision(3));
const each = (count, make) => Array.from({ length: count }, (_, index) => make(index));

function timed(words, game, worst = 1) {
	const began = performance.now();
	const ran = spawnSync(program, words.split(" "), { input: JSON.stringify(game), encoding: "utf8" });
	assert.ok(ran.status <= worst, ran.stderr);
	return { ...ran, ms: performance.now() - began };
}

function figures(runs) {
	const times = runs.map(({ ms }) => ms);
	const saying = (words) => runs.filter(({ stderr }) => stderr.includes(words)).length;
	return {
		runs: runs.length,
		"median, ms": rounded(median(times)),
		"slowest, ms": rounded(Math.max(...times)),
		"not proved nearest": saying("at its limit"),
		"gave up": saying("gave up"),
	};
}

let state = 1;
function below(limit) {
	state = (state * 48271) % 2147483647;
	return state % limit;
}

const chutes = JSON.parse(timed("convert --preset chutes").stdout);
const forFour = (scenario) => ({ ...chutes, players: ["A", "B", "C", "D"], scenarios: [scenario] });
const tapes = each(CASES, () => forFour({ rolls: each(20, () => 1 + below(6)) }));

/** The first connection that the tape takes ends two squares further on. */
function withOneChange(game) {
	const { moves } = JSON.parse(timed("trace - --json", game).stdout).scenarios[0];
	const { kind, from, to } = moves.flatMap(({ connections }) => connections)[0] ?? { kind: "climb", from: 1, to: 38 };
	return timed(`repair - --set board.${kind === "climb" ? "ladders" : "snakes"}.${from}=${to + 2}`, game);
}

function onAnotherBoard(game, seed) {
	const { board } = JSON.parse(timed(`design --preset chutes --turns 39 --seed ${seed}`).stdout);
	return timed(`repair - --set board=${JSON.stringify(board)}`, game);
}

function fromEvents() {
	const events = ["climb", "slide", "pass", "endpoint", "six", "share"];
	const shows = [...each(8, () => events[below(events.length)]), "overshoot", "win"];
	return timed("repair -", forFour({ rolls: [], expect: { shows } }));
}

const seeds = (count, order) => each(count, (seed) => timed(`design ${order} --seed ${seed}`));
const benchmarks = {
	"repair: the lesson, with a ladder moved": () =>
		each(CASES, () => timed("repair --preset lesson --set board.ladders.3=13")),
	"repair: classic, with a ladder gone": () =>
		each(CASES, () => timed("repair --preset classic --unset board.ladders.6")),
	"repair: 20 rolls for four, one connection changed": () => tapes.map(withOneChange),
	"repair: 20 rolls for four, on another board": () => tapes.map(onAnotherBoard),
	"repair: 10 events for four, from no rolls": () => each(CASES, fromEvents),
	"design: 10 by 10, --turns 30": () => seeds(CASES, "--turns 30"),
	"design: 10 by 10, --minutes 10": () => seeds(CASES, "--minutes 10"),
	"design: a length out of reach": () =>
		[
			"--turns 2",
			"--turns 4",
			"--minutes 0.2",
			"--preset chutes --turns 5",
			"--preset habits --minutes 90",
			"--preset quiz --minutes 60",
			"--preset class --minutes 90",
		].map((order) => {
			const refusal = timed(`design ${order}`, undefined, 2);
			assert.equal(refusal.status, 2, order);
			return refusal;
		}),
	"design: 20 by 20": () => seeds(5, "--size 20x20 --turns 110"),
	"design: 50 by 50": () => seeds(1, "--size 50x50 --turns 700"),
};
console.table(Object.fromEntries(Object.entries(benchmarks).map(([name, runs]) => [name, figures(runs())])));
